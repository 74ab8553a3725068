#include "languages/syntax.h"

#include "embedded.h"
#include "languages/definitions.h"
#include "value/cursor.h"

const char *const go_nodes[ELEMENTS] = {
    [TYPE_LIST_NODE] = "type ListNode struct {\n    Val  int\n    Next *ListNode\n}\n",
    [TYPE_TREE_NODE] =
        "type TreeNode struct {\n    Val   int\n    Left  *TreeNode\n    Right *TreeNode\n}\n",
};

static const struct {
    const char *name, *zero;
} elements[ELEMENTS] = {
    [TYPE_INT] = {"int", "0"},
    [TYPE_LONG] = {"int64", "0"},
    [TYPE_FLOAT] = {"float64", "0"},
    [TYPE_BOOL] = {"bool", "false"},
    [TYPE_CHAR] = {"byte", "' '"},
    [TYPE_STRING] = {"string", "\"\""},
    [TYPE_LIST_NODE] = {"*ListNode", "nil"},
    [TYPE_TREE_NODE] = {"*TreeNode", "nil"},
};

static const char keywords[] =
    "break case chan const continue default defer else fallthrough false for func go goto if "
    "import init interface main map nil package range return select struct switch type var";

static void write_go_type(struct text *out, struct type type) {
    text_repeat(out, "[]", depth_of(type));
    text_add(out, elements[element_of(type)].name);
}

/* A string cannot be changed, so one that must be is taken as its bytes. */
static bool takes_bytes(const struct signature *signature, int index) {
    return index == signature->changed &&
           kind_of(signature->parameters[index].type) == VALUE_STRING;
}

static void write_parameters(struct text *out, const struct signature *signature) {
    text_add_char(out, '(');
    for (int i = 0; i < signature->count; i++) {
        text_add(out, i ? ", " : "");
        write_unreserved(out, signature->parameters[i].name, keywords);
        text_add_char(out, ' ');
        write_go_type(out, takes_bytes(signature, i) ? ARRAY_OF({TYPE_CHAR})
                                                     : signature->parameters[i].type);
    }
    text_add(out, ") ");
}

/* All that follows a function's name. */
static void write_rest(struct text *out, const struct signature *signature) {
    struct type result = signature->result;
    write_parameters(out, signature);
    if (signature->changed != RETURNS) {
        text_add(out, "{\n}\n");
        return;
    }
    write_go_type(out, result);
    text_format(out, " {\n\treturn %s\n}\n",
                depth_of(result) ? "nil" : elements[element_of(result)].zero);
}

static void write_class(struct text *out, const struct signature *class) {
    text_format(out, "type %s struct {\n}\n\nfunc Constructor", class->class_name);
    write_parameters(out, class->methods);
    text_format(out, "%s {\n\treturn %s{}\n}\n", class->class_name, class->class_name);
    for (int i = 1; i < class->method_count; i++) {
        const char *name = class->methods[i].names[0];
        text_format(out, "\nfunc (this *%s) %c%s", class->class_name, to_upper(*name), name + 1);
        write_rest(out, &class->methods[i]);
    }
}

static void write_function(struct text *out, const struct signature *signature) {
    text_add(out, "package main\n\n");
    write_node_comments(out, signature, go_nodes);
    if (is_class(signature)) {
        write_class(out, signature);
        return;
    }
    text_add(out, "func ");
    write_unreserved(out, signature->names[0], keywords);
    write_rest(out, signature);
}

static struct literal literal(struct arena *arena, const struct level *level) {
    const char *type = level->type->spelling ? level->type->spelling : "";
    if (level->type->kind == DECLARED_STRING && level->element == TYPE_CHAR)
        return (struct literal){"string(", ")"};
    if (level->type->kind != DECLARED_SEQUENCE)
        return (struct literal){0};
    const char *spread = take(&type, "...") ? "..." : "", *slice = *spread ? "[]" : "";
    if (level->element == TYPE_STRING && declared_item(level->type)->kind == DECLARED_BYTE)
        return (struct literal){arena_format(arena, "%s%s(", slice, type),
                                arena_format(arena, ")%s", spread), true};
    return (struct literal){level->outer ? "{" : arena_format(arena, "%s%s{", slice, type),
                            arena_format(arena, "}%s", spread)};
}

const struct syntax go_syntax = {
    .name = "Go",
    .extensions = (const char *const[]){".go", NULL},
    .comment = "// ",
    .block_comments = BLOCK_COMMENTS,
    .quotes = (const struct quote[]){{"\""}, {"'"}, {"`", NULL, true, RAW}, {0}},
    .function_word = "func",
    .parameter_form = NAME_THEN_TYPE,
    .has_assigned_functions = true,
    .keywords = keywords,
    .write_function = write_function,
    .program = embedded_languages_go_embedded_program_in,
    .literal = literal,
    .construction = "obj := @()",
};
