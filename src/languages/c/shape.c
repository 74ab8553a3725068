#include "languages/c/shape.h"

#include "languages/c/embedded/shapes.h"

#include <string.h>

static struct declared_type cell_type(struct arena *arena, const struct gauntlet_shape *shape,
                                      bool is_cpp) {
#define CELL_NAME(name, type) [name] = #type,
    static const char *const names[] = {GAUNTLET_CELLS(CELL_NAME)};
    int cell = shape->cell;
    if (cell >= GAUNTLET_LIST_NODE)
        return cell == GAUNTLET_LIST_NODE
                   ? (struct declared_type){DECLARED_LIST_NODE, "ListNode *"}
                   : (struct declared_type){DECLARED_TREE_NODE, "TreeNode *"};
    const char *name = is_cpp && cell == GAUNTLET_BOOL ? "bool" : names[cell];
    return (struct declared_type){
        cell == GAUNTLET_BOOL    ? DECLARED_BOOL
        : cell <= GAUNTLET_UCHAR ? DECLARED_BYTE
        : cell <= GAUNTLET_UINT  ? DECLARED_INT
        : cell < GAUNTLET_FLOAT  ? DECLARED_LONG
                                 : DECLARED_FLOAT,
        arena_format(arena, "%s%s", shape->is_const ? "const " : "", name)};
}

/* The type that has the shape's innermost `levels`. Only the text has spellings and bounds. */
static struct declared_type level_type(struct arena *arena, const struct gauntlet_shape *shape,
                                       int levels, const struct declared_type *written,
                                       bool is_cpp) {
    if (!levels)
        return cell_type(arena, shape, is_cpp);
    struct declared_type type = {.spelling = written->spelling, .length = written->length};
    if (levels == 1 && shape->is_string) {
        type.kind = shape->needs_variable ? DECLARED_BUFFER : DECLARED_STRING;
        return type;
    }
    struct declared_type *item = ARENA_NEW(arena, struct declared_type, 1);
    *item = level_type(arena, shape, levels - 1, declared_item(written), is_cpp);
    type.kind = levels > shape->containers ? DECLARED_POINTER : DECLARED_SEQUENCE;
    type.item = item;
    return type;
}

static void take_shape(struct arena *arena, const struct gauntlet_shape *shape, bool is_cpp,
                       struct declared_type *type) {
    bool is_known =
        shape->cell != GAUNTLET_OTHER && (!shape->has_inline_rows || shape->levels == 2);
    *type = is_known
                ? level_type(arena, shape, shape->levels, type, is_cpp)
                : (struct declared_type){
                      type->kind == DECLARED_VOID ? DECLARED_VOID : DECLARED_OTHER, type->spelling};
    type->detail = shape;
}

void read_compiled_types(struct arena *arena, const struct text *executable, bool is_cpp,
                         struct declared_functions functions) {
    const char *at = text_string(executable), *end = at + executable->length;
    for (; (at = memmem(at, (size_t)(end - at), GAUNTLET_MARK, sizeof GAUNTLET_MARK)) &&
           (size_t)(end - at) >= sizeof(struct gauntlet_description);
         at++) {
        struct gauntlet_description *found = ARENA_NEW(arena, struct gauntlet_description, 1);
        memcpy(found, at, sizeof *found);
        if (found->candidate < 0 || found->candidate >= functions.count)
            continue;
        struct declared_function *function = &functions.items[found->candidate];
        take_shape(arena, &found->result, is_cpp, &function->result);
        for (int i = 0; i < function->count; i++)
            take_shape(arena, &found->parameters[i], is_cpp, &function->parameters[i].type);
    }
}
