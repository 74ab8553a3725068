/* The exact search. One sweep from the first room finds the food that he can have left in each
 * room of the middle anti-diagonal; one from the last room finds the food that he can need.
 *
 * Food is counted in units of the bounds' step, relative to the known route: a room costs what it
 * takes beyond that route's room on the same anti-diagonal. That keeps the sets dense. */
#include "puzzles/bears/box.h"
#include "puzzles/bears/sets.h"

struct search {
    struct run *run;
    const struct box *box;
    const int64_t *known_costs; /* for each anti-diagonal */
    int64_t step, ceiling;
    int64_t target, floor;
    int64_t above_least, below_most; /* target - least and most - floor */

    const struct set_form *form;
    int64_t longest_allowed; /* a longer set gives the form up */
    bool gave_up;
};

/* The latest room swept in one column. */
struct column {
    struct set set;
    int64_t lowest, highest; /* over all routes to the room, before the set is cut */
};

struct sweep {
    bool backward;
    int64_t moves, count;
    struct column *columns; /* in the end, column i holds the room in row moves - i */
    struct set spare;
};

static const struct column wall = {{.low = 1}, INT64_MAX / 2, INT64_MIN / 2};

static void release_sweep(struct sweep *sweep) {
    for (int64_t i = 0; sweep->columns && i < sweep->count; i++) {
        gauntlet_release(sweep->columns[i].set.list);
        gauntlet_release(sweep->columns[i].set.bits);
    }
    gauntlet_release(sweep->spare.list);
    gauntlet_release(sweep->spare.bits);
    gauntlet_release(sweep->columns);
}

#define SCOPED_SWEEP __attribute__((cleanup(release_sweep))) struct sweep

static int64_t relative_cost(const struct search *search, struct square room, int64_t cost) {
    int64_t extra = cost - search->known_costs[room.row + room.col];
    return search->step == 1 ? extra : extra / search->step;
}

static int64_t cost_of(const struct box *box, struct square room) {
    return cost_on_diagonal(box, room.row + room.col, room.row);
}

/* Replaces the room above with the one below it, which can also be entered from `left`. `change` is
 * what it adds to the food left or needed. */
static bool enter_room(struct search *search, struct sweep *sweep, struct column *here,
                       const struct column *left, int64_t change) {
    here->lowest = min64(here->lowest, left->lowest) + change;
    here->highest = max64(here->highest, left->highest) + change;

    /* Paying x more than the cheapest way here ends at least x above the cheapest total, and
     * likewise for the dearest. So only a window of the set can end in [floor, target]. */
    struct set *out = &sweep->spare;
    int64_t below = sweep->backward ? search->below_most : search->above_least;
    int64_t above = sweep->backward ? search->above_least : search->below_most;
    out->low = max64(here->lowest, here->highest - below);
    out->high = min64(here->highest, here->lowest + above);
    if (!has_window(out) || (!has_window(&here->set) && !has_window(&left->set))) {
        here->set.low = here->set.high + 1;
        return true;
    }
    if (!search->form->merge(search->run, out, &here->set, &left->set, change))
        return false;
    struct set entered = *out;
    *out = here->set;
    here->set = entered;
    search->gave_up = entered.length > search->longest_allowed;
    return !search->gave_up;
}

/* The sweep counts rows and columns from its own corner. */
static bool sweep_room(struct search *search, struct sweep *sweep, int64_t row, int64_t col) {
    const struct box *box = search->box;
    struct square room = {sweep->backward ? box->rows - 1 - row : row,
                          sweep->backward ? box->cols - 1 - col : col};
    struct column *here = &sweep->columns[col];
    int64_t cost = cost_of(box, room);
    enter_rooms(search->run, box, room.row, room.col, 1);
    if (cost > search->ceiling) {
        here->lowest = wall.lowest;
        here->highest = wall.highest;
        here->set.low = here->set.high + 1;
        return true;
    }
    int64_t extra = relative_cost(search, room, cost);
    return enter_room(search, sweep, here, col ? here - 1 : &wall,
                      sweep->backward ? extra : -extra);
}

static bool sweep_to_middle(struct search *search, struct sweep *sweep) {
    const struct box *box = search->box;
    sweep->count = min64(box->cols, sweep->moves + 1);
    sweep->columns = NEW(search->run, struct column, sweep->count);
    if (!sweep->columns)
        return false;
    for (int64_t col = 1; col < sweep->count; col++)
        sweep->columns[col] = wall;
    int64_t first = sweep->backward ? 0 : search->target;
    sweep->columns[0] = (struct column){{.low = first, .high = first}, first, first};
    if (!search->form->single(search->run, &sweep->columns[0].set))
        return false;

    int64_t rows = min64(box->rows, sweep->moves + 1);
    for (int64_t row = 0; row < rows; row++)
        for (int64_t col = row == 0; col < sweep->count && row + col <= sweep->moves; col++) {
            const struct column *here = &sweep->columns[col];
            if (!sweep_room(search, sweep, row, col) ||
                !keep_going(search->run, 20 + here->set.length * search->form->work_for_each,
                            sweep->backward * rows + row, 2 * rows))
                return false;
        }
    return true;
}

struct match {
    int64_t gap;  /* the food left at the end */
    int64_t left; /* the food left in the middle room */
};

/* Improves `best` if some food left exceeds some food needed by less than its gap. The middle
 * room's own cost is in both sets, so it is given back once. */
static bool match_sets(const struct search *search, const struct set *left,
                       const struct set *needed, int64_t cost, struct match *best) {
    const struct set_form *form = search->form;
    bool improved = false;
    int64_t has = left->high + 1, needs = needed->high;
    while (best->gap > 0) {
        has = form->at_most(left, min64(has - 1, needs - cost + best->gap - 1));
        if (has == NO_MEMBER || !keep_going(search->run, 20, 1, 1))
            break;
        needs = form->at_most(needed, min64(needs, has + cost));
        if (needs == NO_MEMBER)
            break;
        if (has + cost - needs < best->gap) {
            *best = (struct match){has + cost - needs, has};
            improved = true;
        }
    }
    return improved;
}

static bool search_with(struct search *search, const struct set_form *form, int64_t longest_allowed,
                        struct crossing *best) {
    const struct box *box = search->box;
    search->form = form;
    search->longest_allowed = longest_allowed;
    int64_t middle = moves_across(box) / 2;
    SCOPED_SWEEP forward = {.moves = middle};
    SCOPED_SWEEP backward = {.backward = true, .moves = moves_across(box) - middle};
    if (!sweep_to_middle(search, &forward) || !sweep_to_middle(search, &backward))
        return false;

    struct match match = {.gap = search->target - search->floor + 1};
    for (int64_t col = max64(0, middle - box->rows + 1); col < forward.count; col++) {
        struct square room = {middle - col, col};
        if (match_sets(search, &forward.columns[col].set,
                       &backward.columns[box->cols - 1 - col].set,
                       relative_cost(search, room, cost_of(box, room)), &match))
            *best =
                (struct crossing){true, room, search->target - match.left, match.left - match.gap};
    }
    return run_ok(search->run);
}

/* The length at which bit sets beat lists: early if they surely fit in memory, and otherwise
 * only once a list is the larger of the two. */
static int64_t longest_useful_list(const struct search *search) {
    int64_t words = min64(search->above_least, search->below_most) / 64;
    uint64_t sets = 3 * (uint64_t)search->box->cols; /* two sweeps, and room to grow */
    bool bits_fit = (uint64_t)words < memory_left(search->run) / sizeof(uint64_t) / sets;
    return bits_fit ? words / 8 : words;
}

bool gauntlet_bears_meet(struct run *run, const struct box *box, const struct bounds *bounds,
                         const struct route *known, int64_t floor, int64_t target,
                         struct crossing *best) {
    SCOPED int64_t *known_costs = NEW(run, int64_t, moves_across(box) + 1);
    if (!known_costs)
        return false;
    int64_t known_before = 0;
    for (int64_t moves = 1; moves <= moves_across(box); moves++) {
        known_costs[moves] = cost_on_diagonal(box, moves, known->path[moves]);
        known_before += moves <= moves_across(box) / 2 ? known_costs[moves] : 0;
    }
    struct search search = {
        .run = run,
        .box = box,
        .known_costs = known_costs,
        .step = bounds->step,
        .ceiling = bounds->ceiling,
        .target = (target - known->total) / bounds->step,
        .floor = (floor - known->total) / bounds->step,
        .above_least = (target - bounds->least) / bounds->step,
        .below_most = (bounds->most - floor) / bounds->step,
    };
    *best = (struct crossing){0};
    if (!search_with(&search, &gauntlet_bears_list_sets, longest_useful_list(&search), best) &&
        !(search.gave_up && search_with(&search, &gauntlet_bears_bit_sets, INT64_MAX, best)))
        return false;
    best->before = known_before + best->before * bounds->step;
    best->after = known->total - known_before + best->after * bounds->step;
    return true;
}
