#include "puzzles/bears/teaching.h"
#include "puzzles/instance.h"

#include <string.h>

enum { MOST_SIDE = 6 };

/* The food that the route has left in a room, or -1 if it does not go there. */
static int64_t left_on_route(const gauntlet_instance *instance, const char *route,
                             struct square room) {
    struct square at = {0, 0};
    int64_t left = food_of(instance);
    for (int64_t i = 0; route && i < room.row + room.col; i++) {
        at = through_door(at, route[i]);
        left -= grid_at(&instance->grid, at.row, at.col);
    }
    return route && same_square(at, room) ? left : -1;
}

static void write_set(struct text *out, const struct leftover_table *table, struct square room,
                      int64_t marked) {
    const int64_t *end, *at = leftovers_in(table, room, &end);
    text_add(out, at == end ? " none" : "");
    for (; at < end; at++)
        text_format(out, *at == marked ? " **%" PRId64 "**" : " %" PRId64, *at);
}

/* About how wide the first `side` rows and columns would be in print. */
static int64_t width_of(const struct leftover_table *table, int64_t side) {
    int64_t width = (int64_t)strlen("| r / c |");
    for (int64_t col = 0; col < min64(side, table->cols); col++) {
        int64_t widest = 0;
        for (int64_t row = 0; row < min64(side, table->rows); row++) {
            const int64_t *end, *first = leftovers_in(table, (struct square){row, col}, &end);
            widest = max64(widest, first < end ? (end - first) * (digits_of(end[-1]) + 1) : 0);
        }
        width += widest + (int64_t)strlen("**** |");
    }
    return width;
}

static void write_tables(const gauntlet_instance *instance, const struct leftover_table *table,
                         const char *route, struct variables *variables) {
    /* Whole sets for fewer rooms, so that each can be checked by hand. The whole grid may be wider.
     */
    int64_t side = MOST_SIDE;
    while (side > 3 && width_of(table, side) >
                           (side >= max64(instance->grid.rows, instance->grid.cols) ? 130 : 90))
        side--;
    int64_t rows = min64(table->rows, side), cols = min64(table->cols, side);
    set_number(variables, "cut", rows < instance->grid.rows || cols < instance->grid.cols);
    for (int sets = 0; sets < 2; sets++) {
        SCOPED_TEXT out = {0};
        text_add(&out, "| r \\ c |");
        for (int64_t col = 0; col < cols; col++)
            text_format(&out, " %" PRId64 " |", col + 1);
        text_add(&out, "\n|-:|");
        text_repeat(&out, sets ? "-|" : "-:|", cols);
        for (struct square room = {0}; room.row < rows; room.row++) {
            text_format(&out, "\n| %" PRId64 " |", room.row + 1);
            for (room.col = 0; room.col < cols; room.col++) {
                if (sets)
                    write_set(&out, table, room, left_on_route(instance, route, room));
                else
                    text_format(&out, " %" PRId64, grid_at(&instance->grid, room.row, room.col));
                text_add(&out, " |");
            }
        }
        set_text(variables, sets ? "table" : "costs", &out);
    }
}

bool bears_explain(struct run *run, const gauntlet_instance *instance, const struct solution *best,
                   struct variables *variables) {
    const struct grid *grid = &instance->grid;
    SCOPED_LEFTOVERS table = {min64(grid->rows, MOST_SIDE), min64(grid->cols, MOST_SIDE)};
    SCOPED_SOLUTION cheapest = {0};
    if (!fill_leftover_table(run, instance, &table) ||
        !gauntlet_bears_cheapest(run, grid, &cheapest))
        return false;
    write_tables(instance, &table, best->route, variables);
    set_number(variables, "cheapest", cheapest.answer);
    set_number(variables, "missing", cheapest.answer - food_of(instance));
    if (grid->rows + grid->cols > 2) {
        int64_t last = grid_at(grid, grid->rows - 1, grid->cols - 1);
        set_number(variables, "has_moves", 1);
        set_number(variables, "last_cost", last);
        set_number(variables, "before_last", best->answer + last);
    }
    return true;
}
