/* C as LeetCode writes it: each array is followed by its sizes, and those of the result come last.
 */
#include "languages/c/syntax.h"

#include "embedded.h"
#include "languages/c/embedded/shapes.h"
#include "languages/definitions.h"
#include "value/calls.h"
#include "value/cursor.h"

#include <ctype.h>

const char *const c_nodes[ELEMENTS] = {
    [TYPE_LIST_NODE] = "struct ListNode {\n    int val;\n    struct ListNode *next;\n};\n",
    [TYPE_TREE_NODE] = ("struct TreeNode {\n    int val;\n    struct TreeNode *left;\n    struct "
                        "TreeNode *right;\n};\n"),
};

const char c_family_keywords[] =
    "alignas alignof and and_eq asm auto bitand bitor bool break case catch char class compl "
    "concept const const_cast consteval constexpr constinit continue decltype default delete "
    "do double dynamic_cast else enum explicit export extern false float for friend goto if "
    "inline int linux long mutable namespace new noexcept not not_eq nullptr operator or or_eq "
    "private protected public register requires restrict return short signed sizeof static "
    "static_assert static_cast string struct switch template this thread_local throw true try "
    "typedef typeid typename typeof union unix unsigned using vector virtual void volatile "
    "while xor xor_eq";

const char *keyword_suffix(const char *name) {
    return is_word_of(c_family_keywords, name) ? "_" : "";
}

static const char *const cell_names[ELEMENTS] = {
    "int", "long long", "double", "bool", "char", "char", "struct ListNode", "struct TreeNode"};

/* With the space or the stars that come before a name. */
static const char *type_name(struct arena *arena, struct type type) {
    return arena_format(arena, "%s %.*s", cell_names[element_of(type)], levels_of(type), "***");
}

/* `object` is the parameter that comes before the problem's, or "". */
static void write_parameters(struct text *out, const struct signature *signature,
                             const char *object) {
    SCOPED_ARENA arena = {0};
    text_format(out, "(%s", *object || signature->count ? object : "void");
    for (int i = 0; i < signature->count; i++) {
        const struct parameter *each = &signature->parameters[i];
        bool is_string = element_of(each->type) == TYPE_STRING && !depth_of(each->type);
        text_format(out, "%s%s%s%s%s", i || *object ? ", " : "", is_string ? "const " : "",
                    type_name(&arena, each->type), each->name, keyword_suffix(each->name));
        if (depth_of(each->type) > 0)
            text_format(out, ", int %sSize", each->name);
        if (depth_of(each->type) > 1)
            text_format(out, ", int *%sColSize", each->name);
    }
}

static void write_definition(struct text *out, const struct signature *signature, const char *name,
                             const char *object) {
    SCOPED_ARENA arena = {0};
    bool returns = signature->changed == RETURNS;
    int depth = returns ? depth_of(signature->result) : 0;
    static const char *const names[][3] = {{"returnSize", "returnColumnSizes", "returnInnerSizes"},
                                           {"retSize", "retColSize", "retInnerSize"}};
    const char *const *sizes = names[*object != 0];
    text_format(out, "%s%s", returns ? type_name(&arena, signature->result) : "void ", name);
    write_parameters(out, signature, object);
    for (int i = 0; i < depth; i++)
        text_format(out, ", int %.*s%s", i + 1, "***", sizes[i]);
    text_add(out, ") {\n");
    for (int i = 0; i < depth; i++)
        text_format(out, "    *%s = %s;\n", sizes[i], i ? "NULL" : "0");
    enum type_kind element = element_of(signature->result);
    if (returns)
        text_format(out, "    return %s;\n",
                    depth || has_nodes(signature->result) ? "NULL"
                    : element == TYPE_STRING              ? "\"\""
                    : element == TYPE_BOOL                ? "false"
                    : element == TYPE_CHAR                ? "' '"
                                                          : "0");
    text_add(out, "}\n");
}

static void write_class(struct text *out, const struct signature *class) {
    SCOPED_ARENA arena = {0};
    const char *type = class->class_name, *object = arena_format(&arena, "%s *obj", type);
    const char *prefix = arena_format(&arena, "%c%s", tolower((unsigned char)*type), type + 1);
    text_format(out, "typedef struct {\n} %s;\n\n%s *%sCreate", type, type, prefix);
    write_parameters(out, class->methods, "");
    text_format(out, ") {\n    return calloc(1, sizeof(%s));\n}\n", type);
    for (int i = 1; i < class->method_count; i++) {
        const char *name = class->methods[i].names[0];
        text_add_char(out, '\n');
        write_definition(out, &class->methods[i],
                         arena_format(&arena, "%s%c%s", prefix, to_upper(*name), name + 1), object);
    }
    if (method_named(class, "free") < 1)
        text_format(out, "\nvoid %sFree(%s) {\n    free(obj);\n}\n", prefix, object);
}

static void write_function(struct text *out, const struct signature *signature) {
    bool uses_bool = uses_node(signature, TYPE_BOOL);
    bool uses_null = signature->changed == RETURNS &&
                     (depth_of(signature->result) || has_nodes(signature->result));
    bool uses_stdlib = uses_null || is_class(signature);
    text_format(out, "%s%s%s", uses_bool ? "#include <stdbool.h>\n" : "",
                uses_stdlib ? "#include <stdlib.h>\n" : "", uses_bool || uses_stdlib ? "\n" : "");
    write_node_comments(out, signature, c_nodes);
    if (is_class(signature))
        write_class(out, signature);
    else
        write_definition(out, signature, signature->names[0], "");
}

/* As the type was written, without what makes it a reference. */
static const char *bare_name(struct arena *arena, const struct declared_type *type) {
    const char *start = type->spelling ? type->spelling : "", *end = start + strlen(start);
    while (end > start && strchr(" &", end[-1]))
        end--;
    return arena_bytes(arena, start, (size_t)(end - start));
}

/* What is left when the pointers are taken off, followed by a star for each of them. */
static const char *pointer_name(struct arena *arena, const struct declared_type *type) {
    return type->kind == DECLARED_POINTER
               ? arena_format(arena, "%s%s*", pointer_name(arena, declared_item(type)),
                              declared_item(type)->kind == DECLARED_POINTER ? "" : " ")
               : bare_name(arena, type);
}

static struct literal array_literal(struct arena *arena, const struct level *level,
                                    const struct gauntlet_shape *shape, bool is_cpp) {
    const struct declared_type *item = declared_item(level->type);
    bool is_flat = level->slot->passing == PASS_FLAT;
    bool is_string = item->kind < DECLARED_STRING &&
                     (level->element == TYPE_STRING || (is_flat && level->element == TYPE_CHAR));
    if (shape->has_inline_rows && level->outer)
        return is_string ? (struct literal){.is_quoted = true} : (struct literal){"{", "}"};
    /* A string literal cannot be changed. */
    if (is_string && level->slot->argument != level->binding->signature->changed)
        return (struct literal){.is_quoted = true};
    const char *type =
        !shape->has_inline_rows ? arena_format(arena, "%s[]", pointer_name(arena, item))
        : shape->width
            ? arena_format(arena, "%s[][%d]", declared_item(item)->spelling, shape->width)
            : arena_format(arena, "%s[][#]", declared_item(item)->spelling);
    return (struct literal){arena_format(arena, is_cpp ? "new %s{" : "(%s){", type), "}",
                            is_string};
}

struct literal c_family_literal(struct arena *arena, const struct level *level, bool is_cpp) {
    const struct declared_type *type = level->type, *whole = &level->slot->parameter->type;
    const struct gauntlet_shape written = {.needs_variable =
                                               whole->spelling && strchr(whole->spelling, '&')};
    const struct gauntlet_shape *shape = whole->detail ? whole->detail : &written;
    if (level->slot->passing >= PASS_RESULT_LENGTH)
        return (struct literal){arena_format(arena, is_cpp ? "new %s" : "&(%s){0}",
                                             pointer_name(arena, declared_item(type))),
                                ""};
    if (type->kind == DECLARED_POINTER)
        return array_literal(arena, level, shape, is_cpp);
    /* A file in C need not include the words for true and false. */
    if (level->element == TYPE_BOOL && type->kind < DECLARED_STRING)
        return is_cpp || !whole->detail ? (struct literal){0} : (struct literal){"1", "0"};
    if (shape->needs_variable && !level->outer)
        return (struct literal){arena_format(arena, "*new %s{", bare_name(arena, type)), "}"};
    return type->kind == DECLARED_SEQUENCE ? (struct literal){"{", "}"} : (struct literal){0};
}

static struct literal c_literal(struct arena *arena, const struct level *level) {
    return c_family_literal(arena, level, false);
}

const struct syntax c_syntax = {
    .name = "C",
    .extensions = (const char *const[]){".c", NULL},
    .comment = "// ",
    .block_comments = BLOCK_COMMENTS,
    .quotes = (const struct quote[]){{"\""}, {"'"}, {0}},
    .has_preprocessor = true,
    .keywords = c_family_keywords,
    .write_function = write_function,
    .program = embedded_languages_c_embedded_program_in,
    .literal = c_literal,
    .construction = "# *obj = @();",
    .trap = "__builtin_trap();",
    .choose_copy = C_CHOOSE_COPY,
};
