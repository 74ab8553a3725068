#include "languages/syntax.h"

#include "languages/rust/spelling.h"
#include "value/cursor.h"

#include <ctype.h>

/* Block comments nest. */
static char *blank_comment(char *at) {
    int depth = 0;
    do {
        int step = starts_with(at, "/*") - starts_with(at, "*/");
        depth += step;
        for (int i = 0; i <= (step != 0); i++, at++)
            *at = *at == '\n' ? '\n' : ' ';
    } while (*at && depth);
    return at;
}

/* Passes a word, and the raw string that it opens if it is the r of r#"..."#. */
static char *blank_after_word(char *word) {
    char *at = word + word_length(word);
    size_t hashes = strspn(at, "#");
    if (at[hashes] != '"' || !(is_word(word, "r") || is_word(word, "br") || is_word(word, "cr")))
        return at;
    SCOPED_TEXT closer = {0};
    text_format(&closer, "\"%.*s", (int)hashes, at);
    return blank_until(at + hashes + 1, text_string(&closer), false, false);
}

/* A quote that is followed by a name, and not closed at once, starts a lifetime or a label. */
static bool starts_char(const char *at) {
    return *at == '\'' && !(is_word_char(at[1]) && at[2] != '\'');
}

static void blank(char *at) {
    while (*at) {
        if (starts_with(at, "//"))
            at = blank_until(at, "\n", false, true);
        else if (starts_with(at, "/*"))
            at = blank_comment(at);
        else if (*at == '"')
            at = blank_until(at + 1, "\"", true, false);
        else if (starts_char(at))
            at = blank_until(at + 1, "'", true, true);
        else if (is_word_char(*at))
            at = blank_after_word(at);
        else
            at++;
    }
}

void write_rust_type(struct text *out, struct type type) {
    static const char *const names[ELEMENTS] = {"i32", "i64", "f64", "bool", "char", "String"};
    text_repeat(out, "Vec<", depth_of(type));
    text_add(out, names[element_of(type)]);
    text_repeat(out, ">", depth_of(type));
}

bool is_rust_keyword(const char *name) {
    const char *keywords =
        "abstract as async await become box break const continue crate do dyn else enum extern "
        "false final fn for gen if impl in let loop macro match mod move mut override priv pub ref "
        "return self static struct super trait true try type typeof unsafe unsized use virtual "
        "where while yield";
    for (const char *at = keywords; *at; at = skip_space(at + word_length(at)))
        if (is_word(at, name))
            return true;
    return false;
}

/* The signature's name in snake case, if it has one. */
static void write_name(struct text *out, const struct signature *signature) {
    const char *name = signature->names[0];
    for (int i = 1; signature->names[i] && strpbrk(name, "ABCDEFGHIJKLMNOPQRSTUVWXYZ"); i++)
        name = signature->names[i];
    text_format(out, "%s%s", is_rust_keyword(name) ? "r#" : "", name);
}

static void write_parameter_name(struct text *out, const char *name) {
    SCOPED_TEXT snake = {0};
    for (const char *at = name; *at; at++) {
        if (at > name && isupper((uint8_t)*at) && islower((uint8_t)at[-1]))
            text_add_char(&snake, '_');
        text_add_char(&snake, (char)tolower((uint8_t)*at));
    }
    /* A lone capital stays, so that it cannot clash with the same letter in lower case. */
    text_add(out, name[1] ? text_string(&snake) : name);
    text_add(out, name[1] && is_rust_keyword(text_string(&snake)) ? "_" : "");
}

static void write_function(struct text *out, const struct signature *signature) {
    static const char *const zeros[ELEMENTS] = {"0", "0", "0.0", "false", "' '", "String::new()"};
    text_add(out, "pub struct Solution;\n\nimpl Solution {\n"
                  "    #[allow(unused_variables, non_snake_case)]\n    pub fn ");
    write_name(out, signature);
    text_add_char(out, '(');
    for (int i = 0; i < signature->count; i++) {
        text_add(out, i ? ", " : "");
        write_parameter_name(out, signature->parameters[i].name);
        text_add(out, i == signature->changed ? ": &mut " : ": ");
        write_rust_type(out, signature->parameters[i].type);
    }
    if (signature->changed != RETURNS) {
        text_add(out, ") {}\n}\n");
        return;
    }
    text_add(out, ") -> ");
    write_rust_type(out, signature->result);
    text_format(out, " {\n        %s\n    }\n}\n",
                depth_of(signature->result) ? "Vec::new()" : zeros[element_of(signature->result)]);
}

static void write_call_form(struct text *out, const struct signature *signature) {
    text_add(out, "[\"Solution::");
    write_name(out, signature);
    text_add_char(out, '"');
    for (int i = 0; i < signature->count; i++) {
        struct type type = signature->parameters[i].type;
        const char *borrow = i == signature->changed ? "&mut " : "";
        text_format(out, ", [%d, \"value\"", i);
        for (int level = 0; level < depth_of(type); level++, borrow = "")
            text_format(out, ", \"%svec![\", \"]\"", borrow);
        if (element_of(type) == TYPE_STRING)
            text_format(out, ", \"%s\", \".to_string()\"", borrow);
        text_add_char(out, ']');
    }
    text_add_char(out, ']');
}

const struct syntax rust_syntax = {
    .name = "Rust",
    .extensions = (const char *const[]){".rs", NULL},
    .comment = "// ",
    .before_max = "std::cmp::",
    .blank = blank,
    .write_function = write_function,
    .write_call_form = write_call_form,
};
