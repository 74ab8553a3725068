#include "problem/draft.h"

#include "value/calls.h"
#include "value/tree.h"

#include <string.h>

static void take_apart(struct draft *draft, const struct limits *limits, struct type type,
                       struct value *value, int level, int index) {
    if (is_gap(*value))
        return;
    if (level == MOST_LEVELS || !levels_of(type)) {
        bool is_position = limits->positions.columns >> (index & 31) & 1;
        draft->cells[draft->cell_count++] =
            (struct cell){value, limits, !level, is_position ? limits->positions.axis : NO_AXIS};
        return;
    }
    for (int i = 0; i < value->count; i++)
        take_apart(draft, limits, item_type(type), &value->items[i], level + 1, i);
    ARENA_PUSH(draft->arena, &draft->lists) =
        (struct draft_list){value, limits->axes[level], !limits->is_uniform[level]};
}

static void take_calls_apart(struct draft *draft, struct value *calls) {
    const struct problem *problem = draft->problem;
    for (const struct value *call = calls->items; call < calls->items + calls->count; call++) {
        int method = method_of(&problem->signature, *call);
        for (int i = 0; i < call->count - 1; i++)
            take_apart(draft, &problem->limits[limits_of_method(method) + i],
                       problem->signature.methods[method].parameters[i].type, &call->items[1 + i],
                       0, 0);
    }
    ARENA_PUSH(draft->arena, &draft->lists) = (struct draft_list){calls, problem->limits->axes[0]};
}

struct draft new_draft(const struct problem *problem, struct arena *arena, struct value arguments) {
    struct draft draft = {problem, arena, copy_value(arena, arguments),
                          ARENA_NEW(arena, struct cell, count_cells(arguments))};
    if (is_class(&problem->signature))
        take_calls_apart(&draft, draft.arguments.items);
    for (int i = 0; !is_class(&problem->signature) && i < arguments.count; i++)
        take_apart(&draft, &problem->limits[i], problem->signature.parameters[i].type,
                   &draft.arguments.items[i], 0, 0);
    return draft;
}

/* Sums wrap round rather than overflow. A wrong one only makes a useless candidate. */
static uint64_t sum_of(struct value value) {
    uint64_t sum = value.kind == VALUE_INTEGER ? (uint64_t)value.integer : 0;
    for (int i = 0; i < value.count; i++)
        sum += sum_of(value.items[i]);
    return sum;
}

uint64_t remove_run(struct value *list, int64_t first, int64_t count) {
    if (first < 0 || first >= list->count)
        return 0;
    count = min64(count, list->count - first);
    uint64_t sum = sum_of((struct value){VALUE_LIST, (int32_t)count, .items = list->items + first});
    list->count -= (int32_t)count;
    memmove(list->items + first, list->items + first + count,
            (size_t)(list->count - first) * sizeof *list->items);
    return sum;
}

uint64_t cut_axis(struct draft *draft, int axis, int64_t first, int64_t count,
                  const struct value *spared) {
    uint64_t sum = 0;
    for (int64_t i = 0; i < draft->lists.count; i++)
        if (draft->lists.items[i].axis == axis && draft->lists.items[i].value != spared)
            sum += remove_run(draft->lists.items[i].value, first, count);
    for (int i = 0; i < draft->arguments.count; i++) {
        struct value *number = &draft->arguments.items[i];
        if (number->kind == VALUE_INTEGER && draft->problem->limits[i].axes[0] == axis)
            number->integer = max64(number->integer, count) - count;
    }
    return sum;
}

void shift_positions(struct draft *draft, int axis, int64_t first, int64_t count) {
    for (struct cell *cell = draft->cells; cell < draft->cells + draft->cell_count; cell++) {
        int64_t start = first + cell->limits->positions.first;
        if (cell->position_on == axis && cell->value->integer >= start)
            cell->value->integer = max64(cell->value->integer - count, start - (first > 0));
    }
}
