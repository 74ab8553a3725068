#include "languages/syntax.h"

#include "value/cursor.h"

/* ---- Blanking ---- */

static void blank_span(char *at, const char *end) {
    for (; at < end; at++)
        *at = *at == '\n' ? '\n' : ' ';
}

/* These two start after the opening mark, and return the closing one or where they gave up. */

static char *regex_end(char *at) {
    for (bool in_class = false; *at && *at != '\n' && (in_class || *at != '/'); at++) {
        in_class = *at == '[' || (in_class && *at != ']');
        at += *at == '\\' && at[1];
    }
    return at;
}

static char *blank_code(char *at, int nesting);

static char *template_end(char *at, int nesting) {
    enum { DEEPEST = 32 };
    while (*at && *at != '`')
        if (starts_with(at, "${") && nesting < DEEPEST)
            at = blank_code(at + 2, nesting + 1);
        else
            at += *at == '\\' && at[1] ? 2 : 1;
    return at;
}

/* After such a token a slash divides. After any other, it starts a regular expression. */
static bool ends_value(const char *token) {
    static const char *const keywords[] = {"return", "typeof", "case", "else",  "in",
                                           "of",     "void",   "do",   "yield", "await"};
    for (size_t i = 0; i < COUNT_OF(keywords); i++)
        if (is_word(token, keywords[i]))
            return false;
    return is_word_char(*token) || strchr("$)]\"'`", *token) || (uint8_t)*token >= 0x80 ||
           starts_with(token, "++") || starts_with(token, "--");
}

/* Returns what follows the token. */
static char *blank_token(char *at, bool after_value, int nesting) {
    if (*at == '"' || *at == '\'')
        return blank_until(at + 1, *at == '"' ? "\"" : "'", true, true);
    if (*at == '`' || (*at == '/' && !after_value)) {
        char *end = *at == '`' ? template_end(at + 1, nesting) : regex_end(at + 1);
        blank_span(at + 1, end);
        return end + (*end != '\0');
    }
    return at + (starts_with(at, "++") || starts_with(at, "--") ? 2 : max64(word_length(at), 1));
}

/* Within a template, this stops at the brace that closes the ${. */
static char *blank_code(char *at, int nesting) {
    bool after_value = false;
    for (int braces = 0; *at && !(nesting && *at == '}' && !braces);) {
        char *start = at;
        if (starts_with(at, "//") || starts_with(at, "#!")) {
            at = blank_until(at, "\n", false, true);
        } else if (starts_with(at, "/*")) {
            at = blank_until(at + 2, "*/", false, false);
            blank_span(start, at);
        } else if (is_space(*at)) {
            at++;
        } else {
            braces += (*at == '{') - (*at == '}');
            at = blank_token(at, after_value, nesting);
            after_value = *start == '/' ? !after_value : ends_value(start);
        }
    }
    return at;
}

static void blank(char *code) {
    blank_code(code, 0);
}

/* ---- Starters ---- */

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

static void write_call_form(struct text *out, const struct signature *signature) {
    text_format(out, "[\"%s\"]", signature->names[0]);
}

const struct syntax javascript_syntax = {
    .name = "JavaScript",
    .extensions = (const char *const[]){".js", ".mjs", ".cjs", NULL},
    .comment = "// ",
    .before_max = "Math.",
    .blank = blank,
    .write_function = write_function,
    .write_call_form = write_call_form,
};
