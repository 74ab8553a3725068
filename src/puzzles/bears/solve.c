/* The dearest route that the food pays for: cheap proofs first, the exact search last. */
#include "puzzles/bears/box.h"

enum purpose {
    BEST_TOTAL,
    BEST_ROUTE,
    EXACT_ROUTE, /* some route is known to cost exactly the food */
};

static bool dearest_within(struct run *run, const struct box *box, int64_t food,
                           enum purpose purpose, struct route *best);

/* Finds the two halves of the route. The boxes halve, so this nests at most 15 deep. */
static bool join_halves(struct run *run, const struct box *box, struct crossing crossing,
                        struct route *route) {
    struct square room = crossing.room;
    struct box before = {box->grid, box->first, room.row + 1, room.col + 1};
    struct box after = {box->grid,
                        {box->first.row + room.row, box->first.col + room.col},
                        box->rows - room.row,
                        box->cols - room.col};
    struct route head = {.path = route->path}, tail = {.path = route->path + moves_across(&before)};
    if (!dearest_within(run, &before, crossing.before, EXACT_ROUTE, &head) ||
        !dearest_within(run, &after, crossing.after, EXACT_ROUTE, &tail))
        return false;
    for (int64_t moves = 0; moves <= moves_across(&after); moves++)
        tail.path[moves] += (int32_t)room.row;
    return true;
}

/* The first move of the stretch of that many which is nearest to a square, and so has most routes.
 */
static int64_t squarest_stretch(const struct box *box, const int32_t *path, int64_t moves) {
    int64_t best = 0, largest = -1;
    for (int64_t first = 0; first + moves <= moves_across(box); first++) {
        int64_t downs = path[first + moves] - path[first], area = downs * (moves - downs);
        best = area > largest ? first : best;
        largest = max64(largest, area);
    }
    return best;
}

/* Solves stretches of the route exactly, with the food that it has to spare. A stretch of 44 moves
 * has a million million routes, so this hits most targets that the flips miss. */
static bool mend_stretches(struct run *run, const struct box *box, int64_t target,
                           struct route *route) {
    enum { SHORTEST = 24, LONGEST = 44, GROWTH = 10 };
    for (int64_t moves = SHORTEST;
         moves <= min64(LONGEST, moves_across(box) - GROWTH) && route->total < target;
         moves += GROWTH) {
        int64_t first = squarest_stretch(box, route->path, moves), paid = 0;
        int32_t top = route->path[first], path[LONGEST + 1];
        int64_t downs = route->path[first + moves] - top;
        struct box part = {box->grid,
                           {box->first.row + top, box->first.col + first - top},
                           downs + 1,
                           moves - downs + 1};
        for (int64_t i = first + 1; i <= first + moves; i++)
            paid += cost_on_diagonal(box, i, route->path[i]);
        struct route mended = {.path = path};
        if (!dearest_within(run, &part, paid + target - route->total, BEST_ROUTE, &mended))
            return false;
        for (int64_t i = 0; i <= moves; i++)
            route->path[first + i] = top + path[i];
        route->total += mended.total - paid;
    }
    return true;
}

/* Brings a route near the target, from below. */
static bool aim(struct run *run, const struct box *box, const struct pattern *pattern,
                struct route *route, const struct route *dearer, int64_t target) {
    return gauntlet_bears_approach(run, box, pattern, route, dearer, target) &&
           mend_stretches(run, box, target, route);
}

/* The best total is between that of `best` and the target. */
struct goal {
    struct bounds bounds;
    int64_t target;
    struct route *best;
};

static void lower_target(struct goal *goal, int64_t limit) {
    goal->target = limit - (limit - goal->best->total) % goal->bounds.step;
}

/* How many families cost less than the exact search would, and fit in half of the free memory. */
static int64_t families_worth_keeping(const struct run *run, const struct box *box,
                                      const struct goal *goal) {
    enum { SEARCH_WORK_FOR_ROOM = 64, WORK_FOR_FAMILY = 16, NEGLIGIBLE_WORK = 1 << 16 };
    const struct bounds *bounds = &goal->bounds;
    int64_t window = min64(goal->target - bounds->least, bounds->most - goal->best->total);
    int64_t work = SEARCH_WORK_FOR_ROOM + window / bounds->step / 64; /* in words of a bit set */
    if (work < NEGLIGIBLE_WORK / (box->rows * box->cols))
        return 0;
    uint64_t fit = memory_left(run) / 2 / (uint64_t)gauntlet_bears_family_bytes(box);
    return min64(min64(work / WORK_FOR_FAMILY, MOST_FAMILIES), (int64_t)fit);
}

/* Lowers the target to what some family allows, and aims at it within that family. */
static bool narrow_by_families(struct run *run, const struct box *box,
                               const struct pattern *pattern, struct goal *goal) {
    int64_t length = moves_across(box) + 1;
    SCOPED int32_t *paths = NEW(run, int32_t, 2 * length);
    if (!paths)
        return false;
    struct survey survey = {.below.path = paths, .above.path = paths + length};
    if (!gauntlet_bears_survey(run, box, pattern, goal->target,
                               families_worth_keeping(run, box, goal), &survey))
        return false;
    if (!survey.complete)
        return true;
    if (!survey.affords_heavy) {
        goal->bounds.ceiling = pattern->ceiling;
        goal->bounds.most = survey.most_light;
    }
    lower_target(goal, survey.target);
    if (goal->best->total == goal->target)
        return true;
    if (!aim(run, box, pattern, &survey.below, &survey.above, goal->target))
        return false;
    if (survey.below.total > goal->best->total)
        copy_route(box, goal->best, &survey.below);
    return true;
}

static int64_t dearest_room_on(const struct box *box, const struct route *route) {
    int64_t dearest = 0;
    for (int64_t moves = 1; moves <= moves_across(box); moves++)
        dearest = max64(dearest, cost_on_diagonal(box, moves, route->path[moves]));
    return dearest;
}

/* A few heavy rooms or strays spoil the bounds of the whole box, but not those of each family.
 * Should the guess make too many families, closing what the food cannot pay for makes just one. */
static bool allow_for_unusual_rooms(struct run *run, const struct box *box,
                                    const struct route *dearest, struct goal *goal) {
    if (families_worth_keeping(run, box, goal) == 0)
        return true;
    int64_t heaviest = dearest_room_on(box, dearest);
    struct pattern guess = gauntlet_bears_pattern(box, goal->target);
    if ((heaviest > guess.ceiling || guess.step > goal->bounds.step) &&
        !narrow_by_families(run, box, &guess, goal))
        return false;
    struct pattern plain = {.ceiling = goal->target, .step = 1};
    bool walls_remain = heaviest > plain.ceiling && heaviest <= goal->bounds.ceiling;
    return goal->best->total == goal->target || !walls_remain ||
           narrow_by_families(run, box, &plain, goal);
}

/* Any two routes with the food between their totals will do to start from. In a large box, greedy
 * ones may save the pass over every room. */
static bool greedy_routes_will_do(struct run *run, const struct box *box, int64_t food,
                                  struct route *cheap, struct route *dear) {
    enum { LEAST_SIDE = 64 };
    if (min64(box->rows, box->cols) < LEAST_SIDE)
        return false;
    gauntlet_bears_greedy(run, box, false, cheap);
    gauntlet_bears_greedy(run, box, true, dear);
    return cheap->total < food && food < dear->total;
}

/* The slower ways, for when the flips have missed the target. */
static bool search(struct run *run, const struct box *box, const struct route *dearest,
                   enum purpose purpose, struct goal *goal) {
    struct route *best = goal->best;
    if (!allow_for_unusual_rooms(run, box, dearest, goal))
        return false;
    if (best->total == goal->target)
        return true;
    struct crossing crossing;
    int64_t floor = purpose == EXACT_ROUTE ? goal->target : best->total + goal->bounds.step;
    if (!gauntlet_bears_meet(run, box, &goal->bounds, best, floor, goal->target, &crossing))
        return false;
    if (!crossing.found)
        return true;
    best->total = crossing.before + crossing.after;
    return purpose == BEST_TOTAL || join_halves(run, box, crossing, best);
}

/* Leaves the cheapest route in `best` if the food pays for none. */
static bool dearest_within(struct run *run, const struct box *box, int64_t food,
                           enum purpose purpose, struct route *best) {
    int64_t length = moves_across(box) + 1;
    SCOPED int32_t *paths = NEW(run, int32_t, 2 * length);
    if (!paths)
        return false;
    struct route cheap = {.path = paths}, dear = {.path = paths + length};
    bool greedy = greedy_routes_will_do(run, box, food, &cheap, &dear);
    if (!greedy && !gauntlet_bears_extremes(run, box, &cheap, &dear))
        return false;
    copy_route(box, best, food > cheap.total && food >= dear.total ? &dear : &cheap);
    if (food <= cheap.total || food >= dear.total)
        return true;

    struct goal goal = {.bounds.ceiling = INT64_MAX, .best = best};
    if (!gauntlet_bears_step(run, box, &goal.bounds.step))
        return false;
    lower_target(&goal, food);
    struct pattern affordable = {.ceiling = food, .step = 1};
    if (!aim(run, box, &affordable, best, &dear, goal.target))
        return false;
    if (best->total == goal.target)
        return true;

    if (greedy && !gauntlet_bears_extremes(run, box, &cheap, &dear))
        return false;
    goal.bounds.least = cheap.total;
    goal.bounds.most = dear.total;
    return search(run, box, &dear, purpose, &goal);
}

/* The solution's answer is the route's total. */
static bool search_grid(struct run *run, const struct grid *grid, int64_t food, bool with_route,
                        struct solution *solution) {
    struct box box = {.grid = grid, .rows = grid->rows, .cols = grid->cols};
    int64_t moves = moves_across(&box);
    SCOPED int32_t *path = NEW(run, int32_t, moves + 1);
    struct route best = {.path = path};
    *solution = (struct solution){.answer = -1};
    if (!path || !dearest_within(run, &box, food, with_route ? BEST_ROUTE : BEST_TOTAL, &best))
        return false;
    solution->answer = best.total;
    solution->route = with_route ? NEW(run, char, moves + 1) : NULL;
    for (int64_t i = 0; solution->route && i < moves; i++)
        solution->route[i] = path[i + 1] > path[i] ? 'D' : 'R';
    return run_ok(run);
}

bool gauntlet_bears_cheapest(struct run *run, const struct grid *grid, struct solution *solution) {
    return search_grid(run, grid, 0, true, solution);
}

bool gauntlet_bears_solve(struct run *run, const gauntlet_instance *instance, bool with_route,
                          struct solution *solution) {
    const struct grid *grid = &instance->grid;
    if (!with_route && food_of(instance) < SMALL_FOOD && grid->bits == 8 &&
        max64(grid->rows, grid->cols) <= SMALL_SIDE) {
        for (int64_t row = 0; row < grid->rows; row++)
            enter_stretch(run, (struct square){row, 0}, grid->cols, false);
        small_kernel *small = PICK_KERNEL(run, gauntlet_bears_small);
        *solution = (struct solution){.answer = small(grid, food_of(instance))};
        return true;
    }
    if (!search_grid(run, grid, food_of(instance), with_route, solution))
        return false;
    solution->answer = food_of(instance) - solution->answer;
    if (solution->answer < 0) {
        gauntlet_release(solution->route);
        *solution = (struct solution){.answer = -1};
    }
    return true;
}
