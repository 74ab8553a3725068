#include "support.h"

#include "base/text.h"
#include "puzzles/mines/mines.h"

static void check_from(gauntlet_instance *instance, struct square from, struct square to) {
    if (grid_at(&instance->grid, from.row, from.col) == MINE)
        return;
    instance->settings.of[MINES_FROM].square = from;
    for (int goal = 0; goal < 2; goal++) {
        instance->settings.of[MINES_TO] = (struct setting){.given = goal, .square = to};
        assert_solves(instance, mines_oracle(instance));
    }
}

static struct square random_square(struct random *random, const struct grid *grid) {
    int64_t row = random_between(random, 0, grid->rows - 1);
    return (struct square){row, random_between(random, 0, grid->cols - 1)};
}

TEST(published_examples) {
    static const struct {
        const char *text;
        int64_t answer;
    } examples[] = {{"-M- --- M--", 1},
                    {"-M- -M- --M", 3},
                    {"--M- -MM- ---- ----", 12},
                    {"----- --M-M ----- -M--- ---M-", 21}};
    for (size_t i = 0; i < COUNT_OF(examples); i++) {
        SCOPED_INSTANCE instance = instance_from(&gauntlet_mines, examples[i].text);
        assert_solves(&instance, examples[i].answer);
    }
}

TEST(every_field_of_twelve_squares_or_fewer) {
    struct random random = {1};
    for (int64_t rows = 1; rows <= 4; rows++)
        for (int64_t cols = 1; cols <= 4 && rows * cols <= 12; cols++)
            for (int64_t mines = 0; mines < INT64_C(1) << rows * cols; mines++) {
                SCOPED_INSTANCE instance = blank_instance(&gauntlet_mines, rows, cols);
                for (int64_t i = 0; i < rows * cols; i++)
                    grid_put(&instance.grid, i / cols, i % cols, mines >> i & 1);
                struct square to = random_square(&random, &instance.grid);
                check_from(&instance, (struct square){0, 0}, to);
                check_from(&instance, random_square(&random, &instance.grid), to);
            }
}

static void check_random(struct random *random, int64_t rows, int64_t cols) {
    SCOPED_INSTANCE instance = blank_instance(&gauntlet_mines, rows, cols);
    int64_t mines = random_between(random, 0, 2 * (rows + cols));
    for (int64_t i = 0; i < mines; i++) {
        struct square at = random_square(random, &instance.grid);
        grid_put(&instance.grid, at.row, at.col, MINE);
    }
    struct square to = random_square(random, &instance.grid);
    check_from(&instance, (struct square){0, 0}, to);
    check_from(&instance, random_square(random, &instance.grid), to);
}

TEST(random_fields) {
    struct random random = {2};
    for (int i = 0; i < 400; i++) {
        int64_t rows = random_between(&random, 1, 70);
        check_random(&random, rows, random_between(&random, 1, 70));
    }
}

/* Clear lines through crowded fields open each other in turn, and lengthen runs many times. */
TEST(clear_lines_through_crowded_fields) {
    struct random random = {4};
    for (int i = 0; i < 1500; i++) {
        int64_t rows = random_between(&random, 2, i % 10 ? 12 : 80);
        int64_t cols = random_between(&random, 2, i % 10 ? 12 : 80);
        SCOPED_INSTANCE instance = blank_instance(&gauntlet_mines, rows, cols);
        for (int64_t k = 0; k < rows * cols; k++)
            grid_put(&instance.grid, k / cols, k % cols, random_chance(&random, 50));
        struct square at = {0};
        for (int64_t line = 0; line < rows + cols; line++) {
            enum direction way = (enum direction)random_between(&random, NORTH, WEST);
            at = random_square(&random, &instance.grid);
            for (struct square on = at; grid_has(&instance.grid, on); on = step(on, way))
                grid_put(&instance.grid, on.row, on.col, CLEAR);
        }
        check_from(&instance, at, random_square(&random, &instance.grid));
    }
}

static void collect(void *user, int64_t answer, const char *moves, size_t count) {
    assert_int_equal(answer, 1000 * 1000 - 1);
    text_add_bytes(user, moves, count);
}

TEST(a_long_route_is_passed_on_in_pieces) {
    SCOPED_INSTANCE instance = blank_instance(&gauntlet_mines, 1000, 1000);
    SCOPED_SOLUTION solution = {0};
    SCOPED_TEXT route = {0};
    struct run run = {.memory_limit = 512 << 10, .write_route = collect, .user = &route};
    grid_put(&instance.grid, 500, 500, MINE);
    assert_true(gauntlet_mines_solve(&run, &instance, true, &solution));
    text_add(&route, solution.route);
    release_solution(&solution);
    assert_route(&instance, route.bytes, solution.answer);
}

TEST(runs_long_enough_to_be_urgent) {
    struct random random = {3};
    for (int i = 0; i < 6; i++) {
        check_random(&random, 12, 1200);
        check_random(&random, 1200, 12);
    }
}

TEST(the_longest_side_fits_its_lanes) {
    const int64_t side = gauntlet_mines.max_side;
    for (int tall = 0; tall < 2; tall++) {
        SCOPED_INSTANCE instance =
            blank_instance(&gauntlet_mines, tall ? side : 2, tall ? 2 : side);
        assert_solves(&instance, 2 * side);
        grid_put(&instance.grid, instance.grid.rows - 1, instance.grid.cols - 1, MINE);
        assert_solves(&instance, 2 * side - 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(published_examples),
        cmocka_unit_test(every_field_of_twelve_squares_or_fewer),
        cmocka_unit_test(random_fields),
        cmocka_unit_test(clear_lines_through_crowded_fields),
        cmocka_unit_test(a_long_route_is_passed_on_in_pieces),
        cmocka_unit_test(runs_long_enough_to_be_urgent),
        cmocka_unit_test(the_longest_side_fits_its_lanes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
