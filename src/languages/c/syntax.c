/* C as LeetCode writes it: each array is followed by its sizes, and those of the result come last.
 */
#include "languages/syntax.h"
#include "languages/c/keywords.h"

static const char *const cell_names[ELEMENTS] = {"int",  "long long", "double",
                                                 "bool", "char",      "char"};

/* With the space or the stars that come before a name. */
static const char *type_name(struct arena *arena, struct type type) {
    return arena_format(arena, "%s %.*s", cell_names[element_of(type)], levels_of(type), "***");
}

static bool uses_bool(const struct signature *signature) {
    bool found = element_of(signature->result) == TYPE_BOOL;
    for (int i = 0; i < signature->count; i++)
        found |= element_of(signature->parameters[i].type) == TYPE_BOOL;
    return found;
}

static int result_depth(const struct signature *signature) {
    return signature->changed == RETURNS ? depth_of(signature->result) : 0;
}

static void write_function(struct text *out, const struct signature *signature) {
    SCOPED_ARENA arena = {0};
    bool returns = signature->changed == RETURNS;
    int depth = result_depth(signature);
    text_format(out, "%s%s%s", uses_bool(signature) ? "#include <stdbool.h>\n" : "",
                depth ? "#include <stdlib.h>\n" : "", uses_bool(signature) || depth ? "\n" : "");
    text_format(out, "%s%s(", returns ? type_name(&arena, signature->result) : "void ",
                signature->names[0]);
    for (int i = 0; i < signature->count; i++) {
        const struct parameter *each = &signature->parameters[i];
        bool is_string = element_of(each->type) == TYPE_STRING && !depth_of(each->type);
        text_format(out, "%s%s%s%s%s", i ? ", " : "", is_string ? "const " : "",
                    type_name(&arena, each->type), each->name, keyword_suffix(each->name));
        if (depth_of(each->type) > 0)
            text_format(out, ", int %sSize", each->name);
        if (depth_of(each->type) > 1)
            text_format(out, ", int *%sColSize", each->name);
    }
    text_add(out, depth > 0 ? ", int *returnSize" : "");
    text_add(out, depth > 1 ? ", int **returnColumnSizes) {\n" : ") {\n");
    text_add(out, depth > 0 ? "    *returnSize = 0;\n" : "");
    text_add(out, depth > 1 ? "    *returnColumnSizes = NULL;\n" : "");
    enum type_kind element = element_of(signature->result);
    if (returns)
        text_format(out, "    return %s;\n",
                    depth                    ? "NULL"
                    : element == TYPE_STRING ? "\"\""
                    : element == TYPE_BOOL   ? "false"
                    : element == TYPE_CHAR   ? "' '"
                                             : "0");
    text_add(out, "}\n");
}

static void write_call_form(struct text *out, const struct signature *signature) {
    SCOPED_ARENA arena = {0};
    text_format(out, "[\"%s\"", signature->names[0]);
    for (int i = 0; i < signature->count; i++) {
        struct type type = signature->parameters[i].type;
        text_format(out, ", [%d, \"value\"", i);
        for (struct type rest = type; depth_of(rest); rest = item_type(rest))
            text_format(out, ", \"(%s[]){\", \"}\"", type_name(&arena, item_type(rest)));
        /* A string literal cannot be changed. */
        if (element_of(type) == TYPE_STRING && i == signature->changed)
            text_add(out, ", \"(char []){\", \"}\"");
        text_add(out, "]");
        if (depth_of(type) > 0)
            text_format(out, ", [%d, \"length\"]", i);
        if (depth_of(type) > 1)
            text_format(out, ", [%d, \"row-lengths\", \"(int []){\", \"}\"]", i);
    }
    text_add(out, result_depth(signature) > 0 ? ", [0, \"nothing\", \"&(int){0}\", \"\"]" : "");
    text_add(out, result_depth(signature) > 1 ? ", [0, \"nothing\", \"&(int *){0}\", \"\"]" : "");
    text_add(out, "]");
}

const struct syntax c_syntax = {
    .name = "C",
    .extensions = (const char *const[]){".c", NULL},
    .comment = "// ",
    .block_comments = BLOCK_COMMENTS,
    .quotes = (const struct quote[]){{"\""}, {"'"}, {0}},
    .has_preprocessor = true,
    .write_function = write_function,
    .write_call_form = write_call_form,
};
