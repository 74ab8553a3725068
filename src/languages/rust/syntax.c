#include "languages/syntax.h"

#include "languages/rust/spelling.h"
#include "value/cursor.h"

#include <ctype.h>

void write_rust_type(struct text *out, struct type type) {
    static const char *const names[ELEMENTS] = {"i32", "i64", "f64", "bool", "char", "String"};
    text_repeat(out, "Vec<", depth_of(type));
    text_add(out, names[element_of(type)]);
    text_repeat(out, ">", depth_of(type));
}

static bool is_rust_keyword(const char *name) {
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

const char *rust_borrow(const char *spelling) {
    if (!spelling || !take(&spelling, "&"))
        return "";
    if (take(&spelling, "'"))
        spelling = skip_space(spelling + word_length(spelling));
    return is_word(spelling, "mut") ? "&mut " : "&";
}

static struct literal literal(struct arena *arena, const struct level *level) {
    const char *spelling = level->type->spelling ? level->type->spelling : "",
               *borrow = rust_borrow(spelling), *bracket = spelling + strcspn(spelling, "[(<");
    bool has_letters = level->element == TYPE_CHAR || level->element == TYPE_STRING;
    switch (level->type->kind) {
    case DECLARED_SEQUENCE:
        return (struct literal){arena_format(arena, "%s%s", borrow,
                                             *bracket == '('   ? "("
                                             : *bracket == '[' ? "["
                                                               : "vec!["),
                                *bracket == '('                ? ")"
                                : strstr(spelling, "VecDeque") ? "].into()"
                                                               : "]"};
    case DECLARED_STRING:
    case DECLARED_BUFFER:
        return strstr(spelling, "str") ? (struct literal){0}
                                       : (struct literal){borrow, ".to_string()"};
    case DECLARED_BOOL:
        return (struct literal){arena_format(arena, "%strue", borrow),
                                arena_format(arena, "%sfalse", borrow)};
    case DECLARED_BYTE:
        return (struct literal){arena_format(arena, "%s%s", borrow, has_letters ? "b" : ""), ""};
    default:
        return (struct literal){
            borrow,
            level->type->kind == DECLARED_FLOAT && level->element != TYPE_FLOAT ? ".0" : ""};
    }
}

const struct syntax rust_syntax = {
    .name = "Rust",
    .extensions = (const char *const[]){".rs", NULL},
    .comment = "// ",
    .before_max = "std::cmp::",
    .block_comments = NESTED_BLOCK_COMMENTS,
    .quotes =
        (const struct quote[]){
            {"\"", .spans_lines = true}, {"'"}, {"\"", "r br cr", true, HASHED}, {0}},
    .has_lifetimes = true,
    .function_word = "fn",
    .owner_words = "impl mod trait",
    .parameter_form = NAME_COLON_TYPE,
    .write_function = write_function,
    .literal = literal,
};
