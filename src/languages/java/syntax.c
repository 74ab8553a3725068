#include "languages/syntax.h"

#include "embedded.h"
#include "languages/definitions.h"
#include "value/cursor.h"

const char *const java_nodes[ELEMENTS] = {
    [TYPE_LIST_NODE] =
        "class ListNode {\n"
        "    public int val;\n"
        "    public ListNode next;\n"
        "    public ListNode() {}\n"
        "    public ListNode(int val) { this.val = val; }\n"
        "    public ListNode(int val, ListNode next) { this.val = val; this.next = next; }\n"
        "}\n",
    [TYPE_TREE_NODE] = "class TreeNode {\n"
                       "    public int val;\n"
                       "    public TreeNode left, right;\n"
                       "    public TreeNode() {}\n"
                       "    public TreeNode(int val) { this.val = val; }\n"
                       "    public TreeNode(int val, TreeNode left, TreeNode right) {\n"
                       "        this.val = val; this.left = left; this.right = right;\n"
                       "    }\n"
                       "}\n",
};

static const struct {
    const char *name, *zero;
} elements[ELEMENTS] = {
    [TYPE_INT] = {"int", "0"},
    [TYPE_LONG] = {"long", "0"},
    [TYPE_FLOAT] = {"double", "0"},
    [TYPE_BOOL] = {"boolean", "false"},
    [TYPE_CHAR] = {"char", "' '"},
    [TYPE_STRING] = {"String", "\"\""},
    [TYPE_LIST_NODE] = {"ListNode", "null"},
    [TYPE_TREE_NODE] = {"TreeNode", "null"},
};

static const char keywords[] =
    "_ abstract assert boolean break byte case catch char class const continue default do "
    "double else enum extends false final finally float for goto if implements import "
    "instanceof int interface long native new null package private protected public return "
    "short static strictfp super switch synchronized this throw throws transient true try "
    "void volatile while";

static void write_name(struct text *out, const char *name) {
    write_unreserved(out, name, keywords);
}

static void write_java_type(struct text *out, struct type type) {
    text_add(out, elements[element_of(type)].name);
    text_repeat(out, "[]", depth_of(type));
}

static void write_method(struct text *out, const struct signature *signature, bool is_constructor) {
    struct type result = signature->result;
    text_add(out, "    public ");
    if (signature->changed == RETURNS)
        write_java_type(out, result);
    text_add(out, signature->changed == RETURNS ? " " : is_constructor ? "" : "void ");
    write_name(out, signature->names[0]);
    text_add_char(out, '(');
    for (int i = 0; i < signature->count; i++) {
        text_add(out, i ? ", " : "");
        write_java_type(out, signature->parameters[i].type);
        text_add_char(out, ' ');
        write_name(out, signature->parameters[i].name);
    }
    text_add(out, ") {\n");
    if (signature->changed == RETURNS && depth_of(result)) {
        text_format(out, "        return new %s[0]", elements[element_of(result)].name);
        text_repeat(out, "[]", depth_of(result) - 1);
        text_add(out, ";\n");
    } else if (signature->changed == RETURNS) {
        text_format(out, "        return %s;\n", elements[element_of(result)].zero);
    }
    text_add(out, "    }\n");
}

static void write_function(struct text *out, const struct signature *signature) {
    write_node_comments(out, signature, java_nodes);
    text_format(out, "class %s {\n", signature->class_name);
    if (!is_class(signature))
        write_method(out, signature, false);
    for (int i = 0; i < signature->method_count; i++) {
        text_add(out, i ? "\n" : "");
        write_method(out, &signature->methods[i], i == 0);
    }
    text_add(out, "}\n");
}

static bool is_java_array(const struct declared_type *type) {
    return type && type->spelling && strchr(type->spelling, '[');
}

/* The driver spells a list's type with its package if the file has not imported all of that. */
static struct literal list_literal(struct arena *arena, const struct declared_type *type) {
    const char *spelling = type->spelling ? type->spelling : "Object";
    const char *util = starts_with(spelling, "java.util.") ? "java.util." : "";
    const char *name = spelling + strlen(util);
    const char *made =
        is_word(name, "Vector") ? "Vector"
        : is_word(name, "LinkedList") || is_word(name, "Queue") || is_word(name, "Deque")
            ? "LinkedList"
            : "ArrayList";
    /* A lone array of objects would otherwise be taken for the list's items. */
    const char *hint =
        is_java_array(type->item) ? arena_format(arena, "<%s>", type->item->spelling) : "";
    return (struct literal){
        arena_format(arena, "new %s%s<>(%sArrays.%sasList(", util, made, util, hint), "))"};
}

static struct literal literal(struct arena *arena, const struct level *level) {
    static const struct {
        const char *type;
        struct literal literal;
    } scalars[] = {
        {"Long", {"", "L"}},
        {"float", {"", "f"}},
        {"Float", {"", "f"}},
        {"short", {"(short) ", ""}},
        {"Short", {"(short) ", ""}},
        {"byte", {"(byte) ", ""}},
        {"Byte", {"(byte) ", ""}},
        {"BigInteger", {"java.math.BigInteger.valueOf(", "L)"}},
        {"StringBuilder", {"new StringBuilder(", ")"}},
    };
    const struct declared_type *type = level->type;
    const char *spelling = type->spelling ? type->spelling : "";
    if (level->element == TYPE_STRING && strcmp(spelling, "char[]") == 0)
        return (struct literal){"", ".toCharArray()", .is_quoted = true};
    if (is_java_array(type))
        return (struct literal){
            is_java_array(level->outer) ? "{" : arena_format(arena, "new %s {", spelling), "}"};
    if (type->kind == DECLARED_SEQUENCE)
        return list_literal(arena, type);
    for (size_t i = 0; i < COUNT_OF(scalars); i++)
        if (strcmp(spelling, scalars[i].type) == 0)
            return scalars[i].literal;
    if (type->kind == DECLARED_LONG && level->element == TYPE_LONG)
        return (struct literal){"", "L"};
    if (type->kind == DECLARED_FLOAT && level->element != TYPE_FLOAT)
        return (struct literal){"", ".0"};
    return level->is_letter && type->kind == DECLARED_STRING
               ? (struct literal){"String.valueOf(", ")"}
               : (struct literal){0};
}

const struct syntax java_syntax = {
    .name = "Java",
    .extensions = (const char *const[]){".java", NULL},
    .comment = "// ",
    .before_max = "Math.",
    .block_comments = BLOCK_COMMENTS,
    .quotes = (const struct quote[]){{"\"\"\"", .spans_lines = true}, {"\""}, {"'"}, {0}},
    .owner_words = "class interface enum record",
    .keywords = keywords,
    .write_function = write_function,
    .program = embedded_languages_java_embedded_program_in,
    .literal = literal,
    .before_object = "new ",
    .construction = "# obj = new #();",
    .trap = "if (true) throw new Error();",
    .choose_copy = "long gauntlet_copy = new java.io.File(\"gauntlet_copy\").length();",
    .after_copies = "throw new Error();",
};
