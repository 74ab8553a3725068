#include "puzzles/bears/teaching.h"
#include "puzzles/instance.h"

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

/* Up to about `most` of its amounts: the least ones, the route's, and the greatest. */
static void write_set(struct text *out, const struct leftover_table *table, struct square room,
                      int64_t marked, int64_t most) {
    const int64_t *end, *first = leftovers_in(table, room, &end);
    bool skipping = false;
    text_add(out, first == end ? " none" : "");
    for (const int64_t *at = first; at < end; at++) {
        bool shown = at - first < most - 1 || at + 1 == end || *at == marked;
        if (shown)
            text_format(out, *at == marked ? " **%" PRId64 "**" : " %" PRId64, *at);
        else if (!skipping)
            text_add(out, " ..");
        skipping = !shown;
    }
}

static void write_tables(const gauntlet_instance *instance, const struct leftover_table *table,
                         const char *route, struct variables *variables) {
    int64_t most = max64(66 / table->cols / (digits_of(food_of(instance)) + 1), 2);
    for (int sets = 0; sets < 2; sets++) {
        SCOPED_TEXT out = {0};
        text_add(&out, "| r \\ c |");
        for (int64_t col = 0; col < table->cols; col++)
            text_format(&out, " %" PRId64 " |", col + 1);
        text_add(&out, "\n|-:|");
        text_repeat(&out, sets ? "-|" : "-:|", table->cols);
        for (struct square room = {0}; room.row < table->rows; room.row++) {
            text_format(&out, "\n| %" PRId64 " |", room.row + 1);
            for (room.col = 0; room.col < table->cols; room.col++) {
                if (sets)
                    write_set(&out, table, room, left_on_route(instance, route, room), most);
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
    SCOPED_TABLE table = {min64(grid->rows, MOST_SIDE), min64(grid->cols, MOST_SIDE)};
    SCOPED_SOLUTION cheapest = {0};
    if (!fill_leftover_table(run, instance, &table) ||
        !gauntlet_bears_cheapest(run, grid, &cheapest))
        return false;
    write_tables(instance, &table, best->route, variables);
    set_number(variables, "cut", table.rows < grid->rows || table.cols < grid->cols);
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
