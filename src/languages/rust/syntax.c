#include "languages/syntax.h"

#include "embedded.h"
#include "languages/definitions.h"
#include "languages/rust/spelling.h"
#include "value/cursor.h"

#include <ctype.h>

const char *const rust_nodes[ELEMENTS] = {
    [TYPE_LIST_NODE] = "#[derive(PartialEq, Eq, Clone, Debug)]\n"
                       "pub struct ListNode {\n"
                       "    pub val: i32,\n"
                       "    pub next: Option<Box<ListNode>>,\n"
                       "}\n"
                       "impl ListNode {\n"
                       "    pub fn new(val: i32) -> Self { ListNode { val, next: None } }\n"
                       "}\n",
    [TYPE_TREE_NODE] =
        "#[derive(Debug, PartialEq, Eq)]\n"
        "pub struct TreeNode {\n"
        "    pub val: i32,\n"
        "    pub left: Option<Rc<RefCell<TreeNode>>>,\n"
        "    pub right: Option<Rc<RefCell<TreeNode>>>,\n"
        "}\n"
        "impl TreeNode {\n"
        "    pub fn new(val: i32) -> Self { TreeNode { val, left: None, right: None } }\n"
        "}\n",
};

void write_rust_type(struct text *out, struct type type) {
    static const char *const names[ELEMENTS] = {"i32",
                                                "i64",
                                                "f64",
                                                "bool",
                                                "char",
                                                "String",
                                                "Option<Box<ListNode>>",
                                                "Option<Rc<RefCell<TreeNode>>>"};
    text_repeat(out, "Vec<", depth_of(type));
    text_add(out, names[element_of(type)]);
    text_repeat(out, ">", depth_of(type));
}

static const char keywords[] =
    "abstract as async await become box break const continue crate do dyn else enum extern "
    "false final fn for gen if impl in let loop macro match mod move mut override priv pub ref "
    "return self static struct super trait true try type typeof unsafe unsized use virtual "
    "where while yield";

/* The signature's name in snake case, if it has one. */
static void write_name(struct text *out, const struct signature *signature) {
    const char *name = signature->names[0];
    for (int i = 1; signature->names[i] && strpbrk(name, "ABCDEFGHIJKLMNOPQRSTUVWXYZ"); i++)
        name = signature->names[i];
    text_format(out, "%s%s", is_word_of(keywords, name) ? "r#" : "", name);
}

static void write_snake_name(struct text *out, const char *name) {
    SCOPED_TEXT snake = {0};
    for (const char *at = name; *at; at++) {
        if (at > name && isupper((uint8_t)*at) && islower((uint8_t)at[-1]))
            text_add_char(&snake, '_');
        text_add_char(&snake, (char)tolower((uint8_t)*at));
    }
    /* A lone capital stays, so that it cannot clash with the same letter in lower case. */
    text_add(out, name[1] ? text_string(&snake) : name);
    text_add(out, name[1] && is_word_of(keywords, text_string(&snake)) ? "_" : "");
}

static void write_parameters(struct text *out, const struct signature *signature,
                             const char *receiver) {
    text_format(out, "(%s", receiver);
    for (int i = 0; i < signature->count; i++) {
        text_add(out, i || *receiver ? ", " : "");
        write_snake_name(out, signature->parameters[i].name);
        text_add(out, i == signature->changed ? ": &mut " : ": ");
        write_rust_type(out, signature->parameters[i].type);
    }
    text_add_char(out, ')');
}

/* All that follows a function's name. */
static void write_rest(struct text *out, const struct signature *signature, const char *receiver) {
    static const char *const zeros[ELEMENTS] = {
        "0", "0", "0.0", "false", "' '", "String::new()", "None", "None"};
    write_parameters(out, signature, receiver);
    if (signature->changed != RETURNS) {
        text_add(out, " {}\n");
        return;
    }
    text_add(out, " -> ");
    write_rust_type(out, signature->result);
    text_format(out, " {\n        %s\n    }\n",
                depth_of(signature->result) ? "Vec::new()" : zeros[element_of(signature->result)]);
}

static void write_class(struct text *out, const struct signature *class) {
    text_format(out,
                "struct %s {}\n\n#[allow(unused_variables, non_snake_case)]\nimpl %s {\n    fn new",
                class->class_name, class->class_name);
    write_parameters(out, class->methods, "");
    text_add(out, " -> Self {\n        Self {}\n    }\n");
    for (int i = 1; i < class->method_count; i++) {
        text_add(out, "\n    fn ");
        write_snake_name(out, class->methods[i].names[0]);
        write_rest(out, &class->methods[i], "&mut self");
    }
}

static void write_function(struct text *out, const struct signature *signature) {
    write_node_comments(out, signature, rust_nodes);
    if (uses_node(signature, TYPE_TREE_NODE))
        text_add(out, "use std::cell::RefCell;\nuse std::rc::Rc;\n\n");
    if (is_class(signature)) {
        write_class(out, signature);
    } else {
        text_add(out, "pub struct Solution;\n\nimpl Solution {\n"
                      "    #[allow(unused_variables, non_snake_case)]\n    pub fn ");
        write_name(out, signature);
        write_rest(out, signature, "");
    }
    text_add(out, "}\n");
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
    .keywords = keywords,
    .write_function = write_function,
    .program = embedded_languages_rust_embedded_program_in,
    .literal = literal,
    .construction = "let mut obj = #::@();",
    .trap = "if true { panic!(); }",
    .choose_copy = "let gauntlet_copy: i32 = "
                   "std::env::var(\"GAUNTLET_COPY\").map_or(0, |text| text.parse().unwrap());",
};
