#include "judge/shrink/edit.h"

static void list_cells(struct draft *draft, struct cell cell) {
    if (!has_items(*cell.value))
        draft->cells[draft->cell_count++] = cell;
    for (int i = 0; i < cell.value->count; i++)
        list_cells(draft, (struct cell){&cell.value->items[i], cell.domain, false});
}

struct draft new_draft(const struct problem *problem, struct arena *arena, struct value arguments) {
    struct draft draft = {problem, copy_value(arena, arguments),
                          ARENA_NEW(arena, struct cell, count_cells(arguments))};
    for (int i = 0; i < arguments.count; i++)
        list_cells(&draft, (struct cell){&draft.arguments.items[i], &problem->domains[i], true});
    return draft;
}
