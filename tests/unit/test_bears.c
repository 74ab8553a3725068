#include "support.h"

#include "puzzles/bears/box.h"

static void set_food(gauntlet_instance *instance, int64_t food) {
    instance->settings.of[BEARS_FOOD].number = max64(food, 0);
}

static void check_food(gauntlet_instance *instance, int64_t food) {
    set_food(instance, food);
    assert_solves(instance, bears_oracle(instance));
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
        int64_t total = random_total(&random, &instance.grid);
        check_food(&instance, total + random_between(&random, -1, 1));
        check_food(&instance, total * random_between(&random, 50, 150) / 100);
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
        struct bounds bounds = {cheapest.total, dearest.total};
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
        cmocka_unit_test(random_grids_of_huge_numbers),
        cmocka_unit_test(the_exact_search_needs_no_help),
        cmocka_unit_test(a_planted_route_among_billions),
        cmocka_unit_test(large_numbers_on_a_grid_too_large_to_search),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
