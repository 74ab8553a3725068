#include "present/document.h"
#include "puzzles/bears/teaching.h"
#include "puzzles/instance.h"

/* The sets are worked out for no more than this, which takes in every contest grid. */
enum { MOST_SIDE = 40, MOST_AMOUNTS = 100000 };

/* In characters: a set and all the sets of a whole table, and a set in a table that is cut. */
enum { LONGEST_SET = 600, LARGEST_TABLE = 60000, LONGEST_CUT_SET = 40 };

enum { NO_AMOUNT = -1 };

/* The table of the largest top-left corner that is quick to fill. Sets can double in each room. */
static bool fill_corner(struct run *run, const gauntlet_instance *instance,
                        struct leftover_table *table) {
    const struct grid *grid = &instance->grid;
    for (int64_t side = 1; side <= min64(max64(grid->rows, grid->cols), MOST_SIDE); side++) {
        release_leftover_table(table);
        *table = (struct leftover_table){min64(grid->rows, side), min64(grid->cols, side)};
        if (!fill_leftover_table(run, instance, table))
            return false;
        if (table->starts[table->rows * table->cols] > MOST_AMOUNTS)
            break;
    }
    return true;
}

/* Writes the amount at `at`, or the range that starts there, and returns what follows it. The
 * marked amount is never inside a range. */
static const int64_t *write_range(struct text *out, const int64_t *at, const int64_t *end,
                                  int64_t marked) {
    const int64_t *last = at;
    int64_t step = at + 1 < end ? at[1] - at[0] : 0;
    while (*at != marked && last + 1 < end && last[1] - last[0] == step && last[1] != marked)
        last++;
    if (last - at < (step == 1 ? 2 : 4)) {
        text_format(out, *at == marked ? "**%" PRId64 "**" : "%" PRId64, *at);
        return at + 1;
    }
    text_format(out, "%" PRId64 "..%" PRId64, *at, *last);
    if (step > 1)
        text_format(out, " by %" PRId64, step);
    return last + 1;
}

/* Past `room` characters, gives only the marked amount and a count. Returns whether it is whole. */
static bool write_set(struct text *out, const struct leftover_table *table, struct square cell,
                      int64_t marked, size_t room) {
    const int64_t *end, *first = leftovers_in(table, cell, &end), *at = first;
    size_t start = out->length;
    text_add(out, at == end ? "none" : "");
    while (at < end && out->length - start < room) {
        text_add(out, at > first ? ", " : "");
        at = write_range(out, at, end, marked);
    }
    if (at == end)
        return true;
    bool is_still_to_come = marked >= *at;
    if (is_still_to_come)
        text_format(out, ", **%" PRId64 "**", marked);
    if (end - at > is_still_to_come)
        text_format(out, " and %td more", end - at - is_still_to_come);
    return false;
}

/* The food that the route has left in a room, or NO_AMOUNT if it does not go there. */
static int64_t left_on_route(const gauntlet_instance *instance, const char *route,
                             struct square room) {
    struct square at = {0, 0};
    int64_t left = food_of(instance);
    for (int64_t i = 0; route && i < room.row + room.col; i++) {
        at = through_door(at, route[i]);
        left -= grid_at(&instance->grid, at.row, at.col);
    }
    return route && same_square(at, room) ? left : NO_AMOUNT;
}

/* Returns false if the table is too large to show. A worksheet, which has no `best`, gets half the
 * room, so that its key is whole even with the route marked in it. */
static bool write_all_sets(struct text *out, const gauntlet_instance *instance,
                           const struct leftover_table *table, const struct solution *best) {
    const char *route = best ? best->route : NULL;
    size_t divisor = best ? 1 : 2;
    bool whole = table->rows == instance->grid.rows && table->cols == instance->grid.cols;
    begin_table(out, "r \\ c", 1, table->cols, "-");
    for (struct square room = {0}; whole && room.row < table->rows; room.row++) {
        text_format(out, "\n| %" PRId64 " |", room.row + 1);
        for (room.col = 0; whole && room.col < table->cols; room.col++) {
            whole = write_set(out, table, room, left_on_route(instance, route, room),
                              LONGEST_SET / divisor);
            text_add_char(out, '|');
        }
    }
    return whole && out->length <= LARGEST_TABLE / divisor;
}

/* The route is the best, or if there is none the cheapest. That one has the most food possible
 * in each of its rooms, so a room's set is empty exactly when the route owes food there. */
static void write_route_sets(struct text *out, const gauntlet_instance *instance,
                             const struct leftover_table *table, const char *route) {
    const struct grid *grid = &instance->grid;
    int64_t left = food_of(instance), length = grid->rows + grid->cols - 2;
    struct square room = {0, 0};
    text_add(out, "| room | cost | set |\n|-:|-:|-|\n");
    for (int64_t i = 0; i <= length; room = through_door(room, route[i++])) {
        int64_t cost = grid_at(grid, room.row, room.col);
        left -= cost;
        if (!is_step_listed(i, length)) {
            text_add(out, i == FIRST_STEPS + 1 ? "| ... | | |\n" : "");
            continue;
        }
        text_format(out, "| %" PRId64 ",%" PRId64 " | %" PRId64 " | ", room.row + 1, room.col + 1,
                    cost);
        if (left < 0)
            text_add(out, "none");
        else if (room.row < table->rows && room.col < table->cols)
            write_set(out, table, room, left, LONGEST_CUT_SET);
        else
            text_format(out, "includes **%" PRId64 "**", left);
        text_add(out, " |\n");
    }
}

static void set_costs(struct variables *variables, const struct grid *grid) {
    SCOPED_TEXT out = {0};
    begin_table(&out, "r \\ c", 1, grid->cols, "-:");
    for (int64_t row = 0; row < grid->rows; row++) {
        text_format(&out, "\n| %" PRId64 " |", row + 1);
        for (int64_t col = 0; col < grid->cols; col++)
            text_format(&out, " %" PRId64 " |", grid_at(grid, row, col));
    }
    split_table(&out);
    set_text(variables, "costs", &out);
}

static void write_empty_sets(struct text *out, const struct grid *grid) {
    begin_table(out, "r \\ c", 1, grid->cols,
                grid->cols <= 3 ? "--------------------------" : "----------------");
    for (int64_t row = 0; row < grid->rows; row++) {
        text_format(out, "\n| %" PRId64 " |", row + 1);
        text_repeat(out, " |", grid->cols);
    }
}

static void set_ending(struct variables *variables, const gauntlet_instance *instance,
                       int64_t answer, int64_t cheapest) {
    struct square last = last_room(&instance->grid);
    int64_t cost = grid_at(&instance->grid, last.row, last.col);
    set_number(variables, "cheapest", cheapest);
    set_number(variables, "missing", cheapest - food_of(instance));
    set_number(variables, "last_cost", cost);
    set_number(variables, "before_last", answer + cost);
}

bool bears_explain(struct run *run, const gauntlet_instance *instance, const struct solution *best,
                   struct variables *variables) {
    SCOPED_LEFTOVERS table = {0};
    SCOPED_SOLUTION cheapest = {0};
    SCOPED_TEXT sets = {0};
    if (!fill_corner(run, instance, &table) ||
        !gauntlet_bears_cheapest(run, &instance->grid, &cheapest))
        return false;
    bool whole = write_all_sets(&sets, instance, &table, best);
    if (!best && !whole)
        return FAIL(run, GAUNTLET_TOO_LARGE,
                    "this grid's table is too large for a worksheet; give one with fewer rooms or "
                    "smaller costs");
    if (!best || !whole)
        text_truncate(&sets, 0);
    if (!best)
        write_empty_sets(&sets, &instance->grid);
    else
        set_ending(variables, instance, best->answer, cheapest.answer);

    if (whole) {
        split_table(&sets);
        set_costs(variables, &instance->grid);
    } else {
        write_route_sets(&sets, instance, &table, best->route ? best->route : cheapest.route);
    }
    set_text(variables, "table", &sets);
    set_number(variables, "cut", !whole);
    return true;
}
