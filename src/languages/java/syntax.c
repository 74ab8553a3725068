#include "languages/java/syntax.h"

static const struct {
    const char *name, *zero;
} elements[ELEMENTS] = {
    [TYPE_INT] = {"int", "0"},      [TYPE_LONG] = {"long", "0"},
    [TYPE_FLOAT] = {"double", "0"}, [TYPE_BOOL] = {"boolean", "false"},
    [TYPE_CHAR] = {"char", "' '"},  [TYPE_STRING] = {"String", "\"\""},
};

static void write_name(struct text *out, const char *name) {
    static const char keywords[] =
        "_ abstract assert boolean break byte case catch char class const continue default do "
        "double else enum extends false final finally float for goto if implements import "
        "instanceof int interface long native new null package private protected public return "
        "short static strictfp super switch synchronized this throw throws transient true try "
        "void volatile while";
    write_unreserved(out, name, keywords);
}

static void write_java_type(struct text *out, struct type type) {
    text_add(out, elements[element_of(type)].name);
    text_repeat(out, "[]", depth_of(type));
}

/* A String cannot be changed, so one that must be is taken as its chars. */
static bool takes_chars(const struct signature *signature, int index) {
    return index == signature->changed &&
           kind_of(signature->parameters[index].type) == VALUE_STRING;
}

void write_java_declaration(struct text *out, const struct signature *signature) {
    if (signature->changed == RETURNS)
        write_java_type(out, signature->result);
    text_add(out, signature->changed == RETURNS ? " " : "void ");
    write_name(out, signature->names[0]);
    text_add_char(out, '(');
    for (int i = 0; i < signature->count; i++) {
        text_add(out, i ? ", " : "");
        write_java_type(out, takes_chars(signature, i) ? ARRAY_OF({TYPE_CHAR})
                                                       : signature->parameters[i].type);
        text_add_char(out, ' ');
        write_name(out, signature->parameters[i].name);
    }
    text_add_char(out, ')');
}

static void write_function(struct text *out, const struct signature *signature) {
    struct type result = signature->result;
    text_format(out, "class %s {\n    public ", signature->class_name);
    write_java_declaration(out, signature);
    text_add(out, " {\n");
    if (signature->changed == RETURNS && depth_of(result))
        text_format(out, "        return new %s[0]%s;\n", elements[element_of(result)].name,
                    depth_of(result) > 1 ? "[]" : "");
    else if (signature->changed == RETURNS)
        text_format(out, "        return %s;\n", elements[element_of(result)].zero);
    text_add(out, "    }\n}\n");
}

static void write_call_form(struct text *out, const struct signature *signature) {
    text_format(out, "[\"new %s().", signature->class_name);
    write_name(out, signature->names[0]);
    text_add_char(out, '"');
    for (int i = 0; i < signature->count; i++) {
        struct type type = signature->parameters[i].type;
        text_format(out, ", [%d, \"value\"", i);
        if (depth_of(type)) {
            text_add(out, ", \"new ");
            write_java_type(out, type);
            text_add(out, " {\", \"}\"");
            text_repeat(out, ", \"{\", \"}\"", depth_of(type) - 1);
        }
        text_add(out, element_of(type) == TYPE_LONG ? ", \"\", \"L\"" : "");
        text_add(out, takes_chars(signature, i) ? ", \"\", \".toCharArray()\"]" : "]");
    }
    text_add_char(out, ']');
}

const struct syntax java_syntax = {
    .name = "Java",
    .extensions = (const char *const[]){".java", NULL},
    .comment = "// ",
    .before_max = "Math.",
    .block_comments = BLOCK_COMMENTS,
    .quotes = (const struct quote[]){{"\"\"\"", .spans_lines = true}, {"\""}, {"'"}, {0}},
    .owner_words = "class interface enum record",
    .write_function = write_function,
    .write_call_form = write_call_form,
};
