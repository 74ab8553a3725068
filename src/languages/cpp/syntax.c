/* C++ as LeetCode writes it: a method of a class, which takes its vectors by reference. */
#include "languages/c/syntax.h"
#include "embedded.h"
#include "languages/definitions.h"

const char *const cpp_nodes[ELEMENTS] = {
    [TYPE_LIST_NODE] = "struct ListNode {\n    int val;\n    ListNode *next;\n"
                       "    ListNode() : val(0), next(nullptr) {}\n"
                       "    ListNode(int x) : val(x), next(nullptr) {}\n"
                       "    ListNode(int x, ListNode *next) : val(x), next(next) {}\n};\n",
    [TYPE_TREE_NODE] =
        "struct TreeNode {\n    int val;\n    TreeNode *left;\n    TreeNode *right;\n"
        "    TreeNode() : val(0), left(nullptr), right(nullptr) {}\n"
        "    TreeNode(int x) : val(x), left(nullptr), right(nullptr) {}\n"
        "    TreeNode(int x, TreeNode *left, TreeNode *right)\n"
        "        : val(x), left(left), right(right) {}\n};\n",
};

static void write_cpp_type(struct text *out, struct type type) {
    static const char *const names[ELEMENTS] = {"int",  "long long", "double",    "bool",
                                                "char", "string",    "ListNode*", "TreeNode*"};
    text_repeat(out, "vector<", depth_of(type));
    text_add(out, names[element_of(type)]);
    text_repeat(out, ">", depth_of(type));
}

static const char *empty_result(struct type type) {
    static const char *const zeros[ELEMENTS] = {"0",   "0",    "0.0",     "false",
                                                "' '", "\"\"", "nullptr", "nullptr"};
    return depth_of(type) ? "{}" : zeros[element_of(type)];
}

static void write_method(struct text *out, const struct signature *signature, bool is_constructor) {
    bool returns = signature->changed == RETURNS;
    text_add(out, "    ");
    if (returns)
        write_cpp_type(out, signature->result);
    text_format(out, "%s%s(", returns ? " " : is_constructor ? "" : "void ", signature->names[0]);
    for (int i = 0; i < signature->count; i++) {
        const struct parameter *each = &signature->parameters[i];
        text_add(out, i ? ", " : "");
        write_cpp_type(out, each->type);
        text_format(out, "%s %s%s", depth_of(each->type) ? "&" : "", each->name,
                    keyword_suffix(each->name));
    }
    text_add(out, ") {\n");
    if (returns)
        text_format(out, "        return %s;\n", empty_result(signature->result));
    text_add(out, "    }\n");
}

static void write_function(struct text *out, const struct signature *signature) {
    text_add(out, "#include <string>\n#include <vector>\nusing namespace std;\n\n");
    write_node_comments(out, signature, cpp_nodes);
    text_format(out, "class %s {\npublic:\n", signature->class_name);
    if (!is_class(signature))
        write_method(out, signature, false);
    for (int i = 0; i < signature->method_count; i++) {
        text_add(out, i ? "\n" : "");
        write_method(out, &signature->methods[i], i == 0);
    }
    text_add(out, "};\n");
}

static struct literal cpp_literal(struct arena *arena, const struct level *level) {
    return c_family_literal(arena, level, true);
}

const struct syntax cpp_syntax = {
    .name = "C++",
    .extensions = (const char *const[]){".cpp", ".cc", ".cxx", ".c++", ".C", NULL},
    .comment = "// ",
    .before_max = "std::",
    .block_comments = BLOCK_COMMENTS,
    .quotes = (const struct quote[]){{"\""}, {"'"}, {"\"", "R LR uR UR u8R", true, DELIMITED}, {0}},
    .has_preprocessor = true,
    .owner_words = "class struct union namespace",
    .keywords = c_family_keywords,
    .write_function = write_function,
    .program = embedded_languages_cpp_embedded_program_in,
    .literal = cpp_literal,
    .construction = "auto obj = #();",
    .trap = "__builtin_trap();",
    .choose_copy = C_CHOOSE_COPY,
};
