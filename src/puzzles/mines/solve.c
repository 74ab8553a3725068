#include "puzzles/mines/runs.h"

enum { SMALL_SIDE = 64 };

/* A row of a small field, with a bit for each square. */
struct small_row {
    uint64_t silent[DIRECTIONS], reached;
};

/* The squares that are west of the last of these. */
static inline uint64_t west_of_last(uint64_t squares) {
    return UINT64_MAX >> 1 >> __builtin_clzll(squares | 1);
}

/* He steps onto the squares, and walks along the row from them. Returns those that were new. */
static inline uint64_t step_into(struct small_row *row, uint64_t squares) {
    uint64_t fresh = squares & ~row->reached;
    row->reached |= fresh | (-(fresh & row->silent[EAST]) & row->silent[EAST]);
    if (fresh & row->silent[WEST])
        row->reached |= west_of_last(fresh & row->silent[WEST]);
    return fresh;
}

/* Takes the columns that he is `walking` along through one more row. What he finds along that row
 * waits for the next sweep, so that the processor can work on several rows at once. */
static inline uint64_t pass_through(struct small_row *row, enum direction way, uint64_t *walking) {
    uint64_t arriving = *walking;
    *walking = (arriving | row->reached) & row->silent[way];
    return step_into(row, arriving);
}

/* Where a row fits in a word, sweeping down and up until nothing changes costs less than keeping
 * the runs. */
static int64_t count_small(const struct grid *layout, struct square from) {
    struct small_row rows[SMALL_SIDE];
    const int64_t last = layout->rows - 1;
    const uint64_t all = UINT64_MAX >> (64 - layout->cols), *mines = layout->words;
    uint64_t north = all, south = all;
    for (int64_t i = 0; i <= last; i++) {
        rows[i].silent[NORTH] = north &= ~mines[i];
        rows[last - i].silent[SOUTH] = south &= ~mines[last - i];
        rows[i].silent[WEST] = all & ~mines[i] & (mines[i] - 1);
        rows[i].silent[EAST] = all & ~mines[i] & ~west_of_last(mines[i]);
        rows[i].reached = 0;
    }
    for (uint64_t fresh = step_into(&rows[from.row], UINT64_C(1) << from.col); fresh;) {
        fresh = north = south = 0;
        for (int64_t i = 0; i <= last; i++)
            fresh |= pass_through(&rows[i], SOUTH, &south);
        for (int64_t i = last; i >= 0; i--)
            fresh |= pass_through(&rows[i], NORTH, &north);
    }
    int64_t count = 0;
    for (int64_t i = 0; i <= last; i++)
        count += __builtin_popcountll(rows[i].reached);
    return count;
}

bool gauntlet_mines_solve(struct run *run, const gauntlet_instance *instance, bool with_route,
                          struct solution *solution) {
    const struct grid *layout = &instance->grid;
    struct square from = start_square(instance), goal = goal_square(instance);
    SCOPED_FIELD field = {0};
    *solution = (struct solution){.answer = -1};
    /* An observer is there to see the runs grow. */
    if (max64(layout->rows, layout->cols) <= SMALL_SIDE && !has_goal(instance) && !run->observer) {
        solution->answer = count_small(layout, from);
    } else if (!gauntlet_mines_survey(run, layout, &field) ||
               !gauntlet_mines_grow(run, &field, from)) {
        return false;
    } else if (has_goal(instance)) {
        return (!same_square(from, goal) && !is_reached(&field, goal)) ||
               gauntlet_mines_shortest(run, &field, from, goal, with_route, solution);
    } else {
        /* With a beep on every side the start is in no run, but he does stand on it. */
        solution->answer = gauntlet_mines_count(run, &field) + !is_reached(&field, from);
    }
    if (with_route)
        solution->route = gauntlet_mines_tour(run, instance, solution->answer);
    return run_ok(run);
}
