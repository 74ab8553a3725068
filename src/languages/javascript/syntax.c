#include "languages/syntax.h"

static void write_name(struct text *out, const char *name) {
    static const char keywords[] =
        "arguments await break case catch class const continue debugger default delete do else "
        "enum eval export extends false finally for function if implements import in instanceof "
        "interface let new null package private protected public return static super switch this "
        "throw true try typeof var void while with yield";
    write_unreserved(out, name, keywords);
}

static void write_annotation(struct text *out, struct type type) {
    static const char *const elements[ELEMENTS] = {"number",  "(number|bigint)", "number",
                                                   "boolean", "string",          "string"};
    text_format(out, "{%s", elements[element_of(type)]);
    text_repeat(out, "[]", depth_of(type));
    text_add_char(out, '}');
}

static void write_function(struct text *out, const struct signature *signature) {
    static const char *const zeros[ELEMENTS] = {"0", "0", "0", "false", "\" \"", "\"\""};
    struct type result = signature->result;
    text_add(out, "/**\n");
    for (int i = 0; i < signature->count; i++) {
        text_add(out, " * @param ");
        write_annotation(out, signature->parameters[i].type);
        text_add_char(out, ' ');
        write_name(out, signature->parameters[i].name);
        text_add(out, i == signature->changed ? " Change this in place.\n" : "\n");
    }
    text_add(out, " * @return ");
    if (signature->changed == RETURNS)
        write_annotation(out, result);
    else
        text_add(out, "{void}");
    text_format(out, "\n */\nfunction %s(", signature->names[0]);
    for (int i = 0; i < signature->count; i++) {
        text_add(out, i ? ", " : "");
        write_name(out, signature->parameters[i].name);
    }
    text_add(out, ") {\n");
    if (signature->changed == RETURNS)
        text_format(out, "  return %s;\n", depth_of(result) ? "[]" : zeros[element_of(result)]);
    text_add(out, "}\n");
}

const struct syntax javascript_syntax = {
    .name = "JavaScript",
    .extensions = (const char *const[]){".js", ".mjs", ".cjs", NULL},
    .comment = "// ",
    .before_max = "Math.",
    .block_comments = BLOCK_COMMENTS,
    .quotes = (const struct quote[]){{"\""}, {"'"}, {"`", NULL, true, TEMPLATE}, {0}},
    .has_regex_literals = true,
    .function_word = "function",
    .owner_words = "class",
    .parameter_form = NAME_COLON_TYPE,
    .has_assigned_functions = true,
    .write_function = write_function,
};
