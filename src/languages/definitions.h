/* LeetCode's definitions of ListNode and TreeNode, which a toolchain supplies and a starter shows.
 * A language lists them as source text, in a table with an entry for each element. */
#pragma once

#include "value/type.h"

#define EACH_NODE(kind) \
    for (enum type_kind kind = TYPE_LIST_NODE; (kind) <= TYPE_TREE_NODE; (kind)++)

extern const char *const go_nodes[ELEMENTS], *const java_nodes[ELEMENTS],
                                                 *const rust_nodes[ELEMENTS];

/* Whether the function, or any method of the class, takes or gives it. */
static inline bool passes_element(const struct signature *signature, enum type_kind element) {
    for (int i = 0; i < signature->method_count; i++)
        if (passes_element(&signature->methods[i], element))
            return true;
    return takes_element(signature, element) || element_of(signature->result) == element;
}

static inline void write_node_comments(struct text *out, const struct signature *signature,
                                       const char *const definitions[ELEMENTS]) {
    EACH_NODE (kind)
        if (passes_element(signature, kind)) {
            text_format(out, "// %s is already defined:\n", element_names[kind]);
            text_add_prefixed(out, "// ", definitions[kind]);
            text_add_char(out, '\n');
        }
}
