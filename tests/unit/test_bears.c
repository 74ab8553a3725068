#include "support.h"

#include "puzzles/bears/bounds.h"

static void set_food(gauntlet_instance *instance, int64_t food) {
    instance->settings.of[BEARS_FOOD].number = max64(food, 0);
}

static void check_food(gauntlet_instance *instance, int64_t food) {
    set_food(instance, food);
    assert_solves(instance, bears_oracle(instance));
}

/* Tests make grids of 64 bits a room; the reader makes them as narrow as it can. */
static void narrow(struct grid *grid) {
    struct run run = new_run();
    struct grid narrowed = empty_grid(8);
    for (int64_t row = 0; row < grid->rows; row++) {
        for (int64_t col = 0; col < grid->cols; col++)
            assert_true(gauntlet_grid_push(&run, &narrowed, grid_at(grid, row, col)));
        gauntlet_grid_close_row(&narrowed);
    }
    gauntlet_disown(narrowed.words);
    gauntlet_grid_release(grid);
    *grid = narrowed;
}

/* Rooms are base + step * k, for k up to `most`; `stray` in a hundred are one more. */
struct palette {
    int64_t base, step, most, stray;
};

static gauntlet_instance random_grid(struct random *random, int64_t least_side, int64_t most_side,
                                     struct palette palette) {
    int64_t rows = random_between(random, least_side, most_side);
    int64_t cols = random_between(random, least_side, most_side);
    gauntlet_instance instance = blank_instance(&gauntlet_bears, rows, cols);
    for (int64_t i = 1; i < rows * cols; i++) {
        int64_t cost = palette.base + palette.step * random_between(random, 0, palette.most);
        grid_put(&instance.grid, i / cols, i % cols, cost + random_chance(random, palette.stray));
    }
    return instance;
}

static int64_t random_total(struct random *random, const struct grid *grid) {
    int64_t total = 0;
    for (struct square at = {0, 0}; !same_square(at, last_room(grid));) {
        bool down =
            at.col == grid->cols - 1 || (at.row < grid->rows - 1 && random_chance(random, 50));
        at = through_door(at, down ? 'D' : 'R');
        total += grid_at(grid, at.row, at.col);
    }
    return total;
}

TEST(every_small_grid_with_every_food) {
    for (int64_t code = 0; code < 6561; code++) { /* eight rooms of 0, 1 or 3 */
        SCOPED_INSTANCE instance = blank_instance(&gauntlet_bears, 3, 3);
        for (int64_t i = 1, rest = code; i < 9; i++, rest /= 3)
            grid_put(&instance.grid, i / 3, i % 3, rest % 3 + rest % 3 / 2);
        for (int64_t food = 0; food <= 12; food++)
            check_food(&instance, food);
    }
}

TEST(random_grids_of_small_numbers) {
    static const struct palette palettes[] = {{1, 1, 9, 0},  {2, 2, 4, 0},  {2, 2, 4, 1},
                                              {1, 9, 1, 0},  {3, 0, 0, 5},  {0, 64, 2, 10},
                                              {5, 6, 30, 0}, {0, 1, 300, 0}};
    struct random random = {1};
    for (int i = 0; i < 600; i++) {
        SCOPED_INSTANCE instance =
            random_grid(&random, 1, i < 560 ? 12 : 70, PICK(&random, palettes));
        if (i % 4)
            narrow(&instance.grid);
        int64_t total = random_total(&random, &instance.grid);
        check_food(&instance, total + random_between(&random, -1, 1));
        check_food(&instance, total * random_between(&random, 50, 150) / 100);
    }
}

TEST(every_byte_as_a_room_and_as_the_food) {
    for (int64_t cost = 0; cost <= UINT8_MAX; cost++) {
        SCOPED_INSTANCE instance = blank_instance(&gauntlet_bears, 1, 2);
        grid_put(&instance.grid, 0, 1, cost);
        narrow(&instance.grid);
        for (int64_t food = 0; food <= UINT8_MAX; food++) {
            set_food(&instance, food);
            assert_solves(&instance, max64(food - cost, -1));
        }
    }
}

/* From a side of 64, the flips may start from greedy routes instead of the extremes. */
TEST(food_on_each_side_of_the_greedy_totals) {
    static const struct palette palettes[] = {
        {1, 1, 9, 0}, {2, 2, 4, 0}, {0, 7, 1, 1}, {4, 0, 0, 1}};
    struct random random = {11};
    for (int i = 0; i < 24; i++) {
        SCOPED_INSTANCE instance =
            random_grid(&random, 64, 72, palettes[i / 2 % COUNT_OF(palettes)]);
        narrow(&instance.grid);
        struct run run = new_run();
        struct box box = {&instance.grid, {0, 0}, instance.grid.rows, instance.grid.cols};
        int32_t path[144];
        struct route greedy = {path};
        gauntlet_bears_greedy(&run, &box, i % 2, &greedy);
        for (int64_t food = greedy.total - 2; food <= greedy.total + 2; food++)
            check_food(&instance, food);
    }
}

TEST(random_grids_of_huge_numbers) {
    static const struct palette palettes[] = {{0, 1, 1000000000000, 0},
                                              {7, 1000003, 1000, 0},
                                              {0, 1000000000000, 2, 50},
                                              {100000, 1, 40000, 0}};
    struct random random = {2};
    for (int i = 0; i < 300; i++) {
        SCOPED_INSTANCE instance = random_grid(&random, 2, 9, PICK(&random, palettes));
        int64_t total = random_total(&random, &instance.grid);
        check_food(&instance, total);
        check_food(&instance, total - 1);
    }
}

/* The flips hit most targets, so the exact search also gets them directly. */
TEST(the_exact_search_needs_no_help) {
    static const struct palette palettes[] = {{1, 1, 9, 0}, {0, 3, 500, 0}, {0, 1, 1 << 30, 0}};
    struct random random = {3};
    for (int i = 0; i < 300; i++) {
        SCOPED_INSTANCE instance = random_grid(&random, 3, 9, PICK(&random, palettes));
        struct run run = new_run();
        run.portable = i % 2;
        struct box box = {&instance.grid, {0, 0}, instance.grid.rows, instance.grid.cols};
        int32_t paths[2][20];
        struct route cheapest = {paths[0]}, dearest = {paths[1]};
        assert_true(gauntlet_bears_extremes(&run, &box, &cheapest, &dearest));
        struct bounds bounds = {cheapest.total, dearest.total, .ceiling = INT64_MAX};
        assert_true(gauntlet_bears_step(&run, &box, &bounds.step));
        int64_t steps = (bounds.most - bounds.least) / bounds.step;
        int64_t target = bounds.least + bounds.step * random_between(&random, 0, steps);

        struct crossing best;
        assert_true(
            gauntlet_bears_meet(&run, &box, &bounds, &dearest, bounds.least, target, &best));
        set_food(&instance, target);
        assert_true(best.found);
        assert_int_equal(target - best.before - best.after, bears_oracle(&instance));
    }
}

/* Gives up to `most` rooms other than the first a cost from `least` to `least + spread`. */
static void scatter(struct random *random, struct grid *grid, int64_t most, int64_t least,
                    int64_t spread) {
    for (int64_t count = random_between(random, 0, most); count > 0; count--) {
        int64_t room = random_between(random, 1, grid->rows * grid->cols - 1);
        grid_put(grid, room / grid->cols, room % grid->cols,
                 least + random_between(random, 0, spread));
    }
}

static const struct palette regular_palettes[] = {{1, 1, 9, 0},  {2, 2, 4, 0}, {7, 20, 5, 0},
                                                  {0, 30, 3, 0}, {5, 0, 0, 0}, {0, 50, 1, 0}};

/* With strays, heavy rooms of one size, and walls of many. */
static gauntlet_instance spoilt_grid(struct random *random, int64_t least_side, int64_t most_side) {
    gauntlet_instance instance =
        random_grid(random, least_side, most_side, PICK(random, regular_palettes));
    int64_t area = instance.grid.rows * instance.grid.cols;
    scatter(random, &instance.grid, 4, 0, 40);
    scatter(random, &instance.grid, 3, 2000, 0);
    scatter(random, &instance.grid, random_chance(random, 50) * area / 5, 1000000, 1000000000000);
    narrow(&instance.grid);
    return instance;
}

static struct extreme_totals extremes_of(const gauntlet_instance *instance) {
    struct run run = new_run();
    struct box box = {&instance->grid, {0, 0}, instance->grid.rows, instance->grid.cols};
    SCOPED int32_t *path = NEW(&run, int32_t, moves_across(&box) + 1);
    struct route cheapest = {path}, dearest = {path};
    assert_true(gauntlet_bears_extremes(&run, &box, &cheapest, &dearest));
    return (struct extreme_totals){cheapest.total, dearest.total};
}

TEST(grids_with_walls_and_strays) {
    struct random random = {6};
    for (int i = 0; i < 400; i++) {
        SCOPED_INSTANCE instance = spoilt_grid(&random, 2, i < 380 ? 30 : 70);
        int64_t least = min64(extremes_of(&instance).least, 3000);
        check_food(&instance, least + random_between(&random, 0, least + 50));
        check_food(&instance, least + random_between(&random, 0, 5000));
        /* The dearest total below the heavy rooms is known; just under it, totals are sparse. */
        set_food(&instance, 1999);
        check_food(&instance, 1999 - bears_oracle(&instance) - random_between(&random, 1, 3));
    }
}

static void assert_total(const struct box *box, const struct route *route) {
    int64_t total = 0;
    assert_int_equal(route->path[0], 0);
    assert_int_equal(route->path[moves_across(box)], box->rows - 1);
    for (int64_t moves = 1; moves <= moves_across(box); moves++) {
        assert_in_range(route->path[moves] - route->path[moves - 1], 0, 1);
        total += cost_on_diagonal(box, moves, route->path[moves]);
    }
    assert_int_equal(route->total, total);
}

TEST(lanes_give_the_same_bounds_and_routes) {
    static const struct palette palettes[] = {{1, 1, 9, 0},     {0, 255, 1, 0},   {3, 6, 40, 0},
                                              {0, 21845, 3, 0}, {9, 100, 600, 0}, {65535, 0, 0, 0}};
    struct random random = {10};
    for (int i = 0; i < 400; i++) {
        SCOPED_INSTANCE instance =
            random_grid(&random, 1, i % 4 ? 20 : 140, PICK(&random, palettes));
        struct grid *grid = &instance.grid;
        if (grid->rows * grid->cols > 1)
            scatter(&random, grid, 1, 0, 255);
        struct square first = {random_between(&random, 0, grid->rows / 2),
                               random_between(&random, 0, grid->cols / 2)};
        struct box box = {grid, first, grid->rows - first.row, grid->cols - first.col};
        struct {
            int32_t paths[2][280];
            int64_t least, most, step;
        } found[3] = {0};
        for (int way = 0; way < 3; way++) { /* singly, and then on each vector path */
            struct run run = new_run();
            run.portable = way == 2;
            if (way == 1)
                narrow(grid);
            struct route cheapest = {found[way].paths[0]}, dearest = {found[way].paths[1]};
            assert_true(gauntlet_bears_extremes(&run, &box, &cheapest, &dearest));
            assert_true(gauntlet_bears_step(&run, &box, &found[way].step));
            assert_total(&box, &cheapest);
            assert_total(&box, &dearest);
            found[way].least = cheapest.total;
            found[way].most = dearest.total;
            assert_memory_equal(&found[way], &found[0], sizeof found[0]);
        }
    }
}

/* The solver surveys only when that pays, and with a pattern that fits. Any pattern must be safe.
 */
TEST(a_survey_never_rules_out_the_best_total) {
    struct random random = {7};
    int complete = 0, closed = 0;
    for (int i = 0; i < 3000; i++) {
        SCOPED_INSTANCE instance = spoilt_grid(&random, 2, 8);
        int64_t least = extremes_of(&instance).least;
        if (least > 10000)
            continue;
        int64_t food = least + random_between(&random, 0, i % 3 ? 200 : 5000);
        set_food(&instance, food);
        int64_t best = food - bears_oracle(&instance), step = random_between(&random, 1, 12);
        struct run run = new_run();
        run.portable = i / 2 % 2;
        struct box box = {&instance.grid, {0, 0}, instance.grid.rows, instance.grid.cols};
        struct pattern pattern = {random_between(&random, 0, 200), step,
                                  random_between(&random, 0, step - 1)};
        if (i % 2)
            pattern = gauntlet_bears_pattern(&box, food);
        int32_t paths[2][16];
        struct survey survey = {.below.path = paths[0], .above.path = paths[1]};
        assert_true(gauntlet_bears_survey(&run, &box, &pattern, food, 20, &survey));
        assert_int_equal(run.memory_used, 0);
        if (!survey.complete)
            continue;
        complete++;
        assert_in_range(survey.target, best, food);
        assert_in_range(survey.target, survey.below.total, survey.above.total);
        assert_total(&box, &survey.below);
        assert_total(&box, &survey.above);
        if (survey.affords_heavy)
            continue;
        closed++;
        struct bounds bounds = {least, survey.most_light, 1, pattern.ceiling};
        struct crossing crossing;
        assert_true(gauntlet_bears_meet(&run, &box, &bounds, &survey.below, best, survey.target,
                                        &crossing));
        assert_true(crossing.found);
        assert_int_equal(crossing.before + crossing.after, best);
    }
    assert_true(complete > 1000 && closed > 500);
}

/* The exact search would need many times this much memory. */
static void assert_solves_in_a_mebibyte(const gauntlet_instance *instance, int64_t answer) {
    struct run run = new_run();
    run.memory_limit = 1 << 20;
    struct solution solution;
    assert_true(gauntlet_bears_solve(&run, instance, true, &solution));
    assert_int_equal(solution.answer, answer);
    assert_route(instance, solution.route, answer);
    release_solution(&solution);
}

TEST(a_wall_needs_no_search) {
    struct random random = {8};
    SCOPED_INSTANCE instance = random_grid(&random, 30, 30, (struct palette){1, 1, 1000000, 0});
    grid_put(&instance.grid, 29, 0, 0);
    int64_t most = extremes_of(&instance).most;
    set_food(&instance, 1000000000);
    for (int64_t wall = 999999999; wall < 1000000000000; wall *= 100) {
        grid_put(&instance.grid, 29, 0, wall);
        assert_solves_in_a_mebibyte(&instance, 1000000000 - most);
    }
}

TEST(a_stray_needs_no_search) {
    struct random random = {9};
    SCOPED_INSTANCE instance = random_grid(&random, 200, 200, (struct palette){1000, 1000, 9, 0});
    grid_put(&instance.grid, 70, 120, 5001);
    set_food(&instance, 2200500);
    assert_solves_in_a_mebibyte(&instance, 499);
}

TEST(a_planted_route_among_billions) {
    struct random random = {4};
    SCOPED_INSTANCE instance =
        random_grid(&random, 20, 20, (struct palette){0, 1, 1000000000000, 0});
    set_food(&instance, random_total(&random, &instance.grid));
    assert_solves(&instance, 0);
}

TEST(large_numbers_on_a_grid_too_large_to_search) {
    struct random random = {5};
    SCOPED_INSTANCE instance = random_grid(&random, 200, 200, (struct palette){0, 1, 10000000, 0});
    set_food(&instance, random_total(&random, &instance.grid));
    assert_solves(&instance, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_small_grid_with_every_food),
        cmocka_unit_test(random_grids_of_small_numbers),
        cmocka_unit_test(every_byte_as_a_room_and_as_the_food),
        cmocka_unit_test(food_on_each_side_of_the_greedy_totals),
        cmocka_unit_test(random_grids_of_huge_numbers),
        cmocka_unit_test(the_exact_search_needs_no_help),
        cmocka_unit_test(grids_with_walls_and_strays),
        cmocka_unit_test(lanes_give_the_same_bounds_and_routes),
        cmocka_unit_test(a_survey_never_rules_out_the_best_total),
        cmocka_unit_test(a_wall_needs_no_search),
        cmocka_unit_test(a_stray_needs_no_search),
        cmocka_unit_test(a_planted_route_among_billions),
        cmocka_unit_test(large_numbers_on_a_grid_too_large_to_search),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
