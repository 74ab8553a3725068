/* C as LeetCode writes it: each array is followed by its sizes, and those of the result come last.
 */
#include "languages/c/syntax.h"

#include "languages/c/embedded/shapes.h"
#include "value/cursor.h"

const char *keyword_suffix(const char *name) {
    static const char keywords[] =
        "alignas alignof and and_eq asm auto bitand bitor bool break case catch char class compl "
        "concept const const_cast consteval constexpr constinit continue decltype default delete "
        "do double dynamic_cast else enum explicit export extern false float for friend goto if "
        "inline int linux long mutable namespace new noexcept not not_eq nullptr operator or or_eq "
        "private protected public register requires restrict return short signed sizeof static "
        "static_assert static_cast string struct switch template this thread_local throw true try "
        "typedef typeid typename typeof union unix unsigned using vector virtual void volatile "
        "while xor xor_eq ";
    for (const char *at = keywords; *at; at += word_length(at) + 1)
        if (is_word(at, name))
            return "_";
    return "";
}

static const char *const cell_names[ELEMENTS] = {"int",  "long long", "double",
                                                 "bool", "char",      "char"};

/* With the space or the stars that come before a name. */
static const char *type_name(struct arena *arena, struct type type) {
    return arena_format(arena, "%s %.*s", cell_names[element_of(type)], levels_of(type), "***");
}

static bool uses_bool(const struct signature *signature) {
    bool found = element_of(signature->result) == TYPE_BOOL;
    for (int i = 0; i < signature->count; i++)
        found |= element_of(signature->parameters[i].type) == TYPE_BOOL;
    return found;
}

static void write_function(struct text *out, const struct signature *signature) {
    SCOPED_ARENA arena = {0};
    bool returns = signature->changed == RETURNS;
    int depth = returns ? depth_of(signature->result) : 0;
    text_format(out, "%s%s%s", uses_bool(signature) ? "#include <stdbool.h>\n" : "",
                depth ? "#include <stdlib.h>\n" : "", uses_bool(signature) || depth ? "\n" : "");
    text_format(out, "%s%s(", returns ? type_name(&arena, signature->result) : "void ",
                signature->names[0]);
    for (int i = 0; i < signature->count; i++) {
        const struct parameter *each = &signature->parameters[i];
        bool is_string = element_of(each->type) == TYPE_STRING && !depth_of(each->type);
        text_format(out, "%s%s%s%s%s", i ? ", " : "", is_string ? "const " : "",
                    type_name(&arena, each->type), each->name, keyword_suffix(each->name));
        if (depth_of(each->type) > 0)
            text_format(out, ", int %sSize", each->name);
        if (depth_of(each->type) > 1)
            text_format(out, ", int *%sColSize", each->name);
    }
    text_add(out, depth > 0 ? ", int *returnSize" : "");
    text_add(out, depth > 1 ? ", int **returnColumnSizes) {\n" : ") {\n");
    text_add(out, depth > 0 ? "    *returnSize = 0;\n" : "");
    text_add(out, depth > 1 ? "    *returnColumnSizes = NULL;\n" : "");
    enum type_kind element = element_of(signature->result);
    if (returns)
        text_format(out, "    return %s;\n",
                    depth                    ? "NULL"
                    : element == TYPE_STRING ? "\"\""
                    : element == TYPE_BOOL   ? "false"
                    : element == TYPE_CHAR   ? "' '"
                                             : "0");
    text_add(out, "}\n");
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
    .write_function = write_function,
    .literal = c_literal,
};
