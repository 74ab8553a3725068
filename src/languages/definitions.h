/* LeetCode's definitions of ListNode and TreeNode, which a toolchain supplies and a starter shows.
 * A language lists them as source text, in a table with an entry for each element. */
#pragma once

#include "languages/task.h"

#define EACH_NODE(kind) \
    for (enum type_kind kind = TYPE_LIST_NODE; (kind) <= TYPE_TREE_NODE; (kind)++)

extern const char *const go_nodes[ELEMENTS], *const java_nodes[ELEMENTS],
                                                 *const rust_nodes[ELEMENTS];

static inline void write_node_comments(struct text *out, const struct signature *signature,
                                       const char *const definitions[ELEMENTS]) {
    EACH_NODE (kind)
        if (uses_node(signature, kind)) {
            text_format(out, "// %s is already defined:\n", element_names[kind]);
            text_add_prefixed(out, "// ", definitions[kind]);
            text_add_char(out, '\n');
        }
}
