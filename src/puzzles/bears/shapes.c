#include "puzzles/bears/box.h"
#include "puzzles/testing.h"

struct totals {
    int64_t least, most;
};

static bool is_contest_size(const struct maker *maker) {
    return maker->size <= bears_testing.limits.most_size;
}

/* Rooms of least, least + step, and so on up to most. */
static struct totals fill(struct maker *maker, int64_t least, int64_t most, int64_t step) {
    struct grid *grid = &maker->instance->grid;
    for (int64_t row = 0; row < grid->rows; row++)
        for (int64_t col = row == 0; col < grid->cols; col++)
            grid_put(grid, row, col,
                     least + step * random_between(&maker->random, 0, (most - least) / step));

    struct box box = {.grid = grid, .rows = grid->rows, .cols = grid->cols};
    SCOPED int32_t *path = NEW(maker->run, int32_t, moves_across(&box) + 1);
    struct route cheapest = {path}, dearest = {path};
    if (path)
        gauntlet_bears_extremes(maker->run, &box, &cheapest, &dearest);
    return (struct totals){cheapest.total, dearest.total};
}

/* The dearest room that lets every route's total, and one more, stay within the contest's food. */
static int64_t dearest_room(const struct maker *maker) {
    int64_t moves = max64(2 * maker->size - 2, 1);
    return is_contest_size(maker) ? min64((bears_testing.limits.most_required - 1) / moves, 10)
                                  : 10;
}

static int64_t food_limit(const struct maker *maker) {
    return is_contest_size(maker) ? bears_testing.limits.most_required : INT64_MAX;
}

static void give_food(struct maker *maker, int64_t least, int64_t most) {
    most = clamp64(most, 1, food_limit(maker));
    maker->instance->settings.of[BEARS_FOOD].number =
        random_between(&maker->random, clamp64(least, 1, most), most);
}

static void make_random(struct maker *maker) {
    struct totals totals = fill(maker, 1, 10, 1);
    give_food(maker, totals.least, totals.most + 5);
}

static void make_lumpy(struct maker *maker) {
    int64_t dear = random_between(&maker->random, 5, 10);
    struct totals totals = fill(maker, 1, dear, dear - 1);
    give_food(maker, totals.least, totals.most + 3);
}

static void make_plenty(struct maker *maker) {
    struct totals totals = fill(maker, 1, dearest_room(maker), 1);
    give_food(maker, totals.most + 1, totals.most + 60);
}

static void make_cheapest(struct maker *maker) {
    struct totals totals = fill(maker, 1, 10, 1);
    give_food(maker, totals.least - 1, totals.least + 1);
}

static void make_dearest(struct maker *maker) {
    struct totals totals = fill(maker, 1, dearest_room(maker), 1);
    give_food(maker, totals.most - 1, totals.most + 1);
}

static void make_no_route(struct maker *maker) {
    struct totals totals = fill(maker, 1, 10, 1);
    give_food(maker, totals.least / 2, totals.least - 1);
}

static void make_equal(struct maker *maker) {
    int64_t cost = random_between(&maker->random, 1, dearest_room(maker));
    struct totals totals = fill(maker, cost, cost, 1);
    give_food(maker, totals.most, totals.most);
}

static void make_parity(struct maker *maker) {
    struct totals totals = fill(maker, 2, 8, 2);
    int64_t food = min64((totals.least + totals.most) / 2, food_limit(maker) - 1) | 1;
    give_food(maker, food, food);
}

const struct shape bears_shapes[] = {
    {"random", "rooms of 1 to 10, and food that pays for some route", make_random, 3},
    {"lumpy", "rooms of two values, so that totals have gaps", make_lumpy, 3},
    {"plenty", "more food than any route takes", make_plenty, 1},
    {"cheapest", "food within one of the cheapest total", make_cheapest, 1},
    {"dearest", "food within one of the dearest total", make_dearest, 1},
    {"no-route", "too little food", make_no_route},
    {"equal", "equal rooms, so that every route uses the food up", make_equal,
     .is_worst_case = true},
    {"parity", "even rooms and odd food, so that no route uses it up", make_parity, 1,
     .is_worst_case = true},
    {0},
};
