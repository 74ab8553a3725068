#include "languages/syntax.h"

static const char formatted[] = "f F fr fR Fr FR rf rF Rf RF t T tr rt";
static const struct quote quotes[] = {{"\"\"\"", formatted, true, FORMATTED},
                                      {"\"\"\"", NULL, true},
                                      {"'''", formatted, true, FORMATTED},
                                      {"'''", NULL, true},
                                      {"\"", formatted, false, FORMATTED},
                                      {"\""},
                                      {"'", formatted, false, FORMATTED},
                                      {"'"},
                                      {0}};

static void write_name(struct text *out, const char *name) {
    static const char keywords[] =
        "False None True and as assert async await break class continue def del elif else except "
        "finally for from global if import in is lambda nonlocal not or pass raise return try "
        "while with yield";
    write_unreserved(out, name, keywords);
}

static void write_annotation(struct text *out, struct type type) {
    static const char *const elements[ELEMENTS] = {"int", "int", "float", "bool", "str", "str"};
    text_repeat(out, "List[", depth_of(type));
    text_add(out, elements[element_of(type)]);
    text_repeat(out, "]", depth_of(type));
}

static void write_function(struct text *out, const struct signature *signature) {
    static const char *const zeros[ELEMENTS] = {"0", "0", "0.0", "False", "\" \"", "\"\""};
    struct type result = signature->result;
    bool has_lists = depth_of(result) > 0;
    for (int i = 0; i < signature->count; i++)
        has_lists |= depth_of(signature->parameters[i].type) > 0;
    text_format(out, "%s\ndef %s(", has_lists ? "from typing import List\n\n" : "",
                signature->names[0]);
    for (int i = 0; i < signature->count; i++) {
        text_add(out, i ? ", " : "");
        write_name(out, signature->parameters[i].name);
        text_add(out, ": ");
        write_annotation(out, signature->parameters[i].type);
    }
    text_add(out, ") -> ");
    if (signature->changed == RETURNS) {
        write_annotation(out, result);
        text_format(out, ":\n    return %s\n", depth_of(result) ? "[]" : zeros[element_of(result)]);
    } else {
        text_add(out, "None:\n    \"\"\"Change ");
        write_name(out, signature->parameters[signature->changed].name);
        text_add(out, " in place.\"\"\"\n");
    }
}

static struct literal literal(struct arena *arena, const struct level *level) {
    (void)arena;
    return level->type->kind == DECLARED_BOOL ? (struct literal){"True", "False"}
                                              : (struct literal){0};
}

const struct syntax python_syntax = {
    .name = "Python",
    .extensions = (const char *const[]){".py", NULL},
    .comment = "# ",
    .quotes = quotes,
    .function_word = "def",
    .owner_words = "class",
    .parameter_form = NAME_COLON_TYPE,
    .has_indented_blocks = true,
    .has_assigned_functions = true,
    .write_function = write_function,
    .literal = literal,
};
