/* C++ as LeetCode writes it: a method of a class, which takes its vectors by reference. */
#include "languages/c/syntax.h"

static void write_cpp_type(struct text *out, struct type type) {
    static const char *const names[ELEMENTS] = {"int",  "long long", "double",
                                                "bool", "char",      "string"};
    text_repeat(out, "vector<", depth_of(type));
    text_add(out, names[element_of(type)]);
    text_repeat(out, ">", depth_of(type));
}

static const char *empty_result(struct type type) {
    static const char *const zeros[ELEMENTS] = {"0", "0", "0.0", "false", "' '", "\"\""};
    return depth_of(type) ? "{}" : zeros[element_of(type)];
}

static void write_function(struct text *out, const struct signature *signature) {
    bool returns = signature->changed == RETURNS;
    text_format(out,
                "#include <string>\n#include <vector>\nusing namespace std;\n\n"
                "class %s {\npublic:\n    ",
                signature->class_name);
    if (returns)
        write_cpp_type(out, signature->result);
    text_format(out, "%s %s(", returns ? "" : "void", signature->names[0]);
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
    text_add(out, "    }\n};\n");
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
    .write_function = write_function,
    .literal = cpp_literal,
};
