#include "support.h"

#include "puzzles/mario/sparse.h"

struct rules {
    int64_t jump, boost, start, overshoot;
};

static void check_under(gauntlet_instance *instance, struct rules rules) {
    struct setting *of = instance->settings.of;
    of[MARIO_JUMP].number = rules.jump;
    of[MARIO_BOOST].number = rules.boost;
    of[MARIO_START].number = grid_at(&instance->grid, 0, 0) == SPIKE ? 0 : rules.start;
    of[MARIO_OVERSHOOT].number = rules.overshoot;
    assert_solves(instance, mario_oracle(instance));
}

static void fill(gauntlet_instance *instance, int64_t first, int64_t end, int64_t cell) {
    for (int64_t i = first; i < end; i++)
        grid_put(&instance->grid, 0, i, cell);
}

TEST(every_landscape_of_eight_spaces_or_fewer) {
    static const struct rules readings[] = {{2, 1, 1, 0}, {2, 1, 0, 1}, {1, 2, 0, 0}, {3, 0, 1, 1}};
    for (int64_t length = 1, count = 3; length <= 8; length++, count *= 3)
        for (int64_t code = 0; code < count; code++) {
            SCOPED_INSTANCE instance = blank_instance(&gauntlet_mario, 1, length);
            for (int64_t i = 0, rest = code; i < length; i++, rest /= 3)
                grid_put(&instance.grid, 0, i, rest % 3);
            for (size_t i = 0; i < COUNT_OF(readings); i++)
                check_under(&instance, readings[i]);
        }
}

TEST(random_landscapes_under_random_rules) {
    static const int64_t jumps[] = {1, 2, 2, 2, 3, 17, 300, 100000000000};
    static const int64_t boosts[] = {0, 1, 1, 1, 1, 2, 40, 100000000000};
    static const int64_t percents[] = {0, 2, 10, 30, 60, 90};
    struct random random = {1};
    for (int i = 0; i < 1200; i++) {
        int64_t length = random_between(&random, 1, i < 900 ? 120 : 3000);
        int64_t mushrooms = PICK(&random, percents), spikes = PICK(&random, percents);
        SCOPED_INSTANCE instance = blank_instance(&gauntlet_mario, 1, length);
        for (int64_t k = 0; k < length; k++) {
            bool safe = k < length / 10 || k == length - 1 || !random_chance(&random, spikes);
            grid_put(&instance.grid, 0, k, safe ? random_chance(&random, mushrooms) : SPIKE);
        }
        if (random_chance(&random, 30)) {
            int64_t wall = random_between(&random, 0, length / 2);
            fill(&instance, length / 3, length / 3 + wall / 4, SPIKE);
        }
        struct rules rules = {.jump = PICK(&random, jumps)};
        rules.boost = PICK(&random, boosts);
        rules.start = random_chance(&random, 50);
        rules.overshoot = random_chance(&random, 30);
        check_under(&instance, rules);
    }
}

TEST(a_wall_that_takes_every_mushroom) {
    for (int64_t extra = 0; extra < 2; extra++) {
        SCOPED_INSTANCE instance = blank_instance(&gauntlet_mario, 1, 1403 + extra);
        fill(&instance, 1, 701, MUSHROOM);
        fill(&instance, 701, 1402 + extra, SPIKE);
        assert_solves(&instance, extra ? -1 : 701);
    }
}

/* The solver tries this only behind a wide wall, but it must be right on any landscape. */
TEST(the_search_of_live_states_agrees_with_the_oracle) {
    static const int64_t percents[] = {0, 10, 40, 80};
    struct random random = {2};
    for (int i = 0; i < 4000; i++) {
        int64_t length = random_between(&random, 2, 90), mushrooms = PICK(&random, percents);
        int64_t spikes = PICK(&random, percents) / 2, wall = random_between(&random, 0, length / 3);
        SCOPED_INSTANCE instance = blank_instance(&gauntlet_mario, 1, length);
        for (int64_t k = 1; k < length - 1; k++)
            grid_put(&instance.grid, 0, k,
                     random_chance(&random, spikes) ? SPIKE : random_chance(&random, mushrooms));
        fill(&instance, length / 2, length / 2 + wall * (i % 2), SPIKE);
        struct setting *of = instance.settings.of;
        of[MARIO_JUMP].number = random_between(&random, 1, 4);
        of[MARIO_BOOST].number = random_between(&random, 0, 3);
        of[MARIO_START].number = random_chance(&random, 50);
        of[MARIO_OVERSHOOT].number = random_chance(&random, 30);

        struct run run = new_run();
        struct landscape land = landscape_of(&instance);
        SCOPED_SWEEP sweep = {0};
        SCOPED_SOLUTION solution = {.answer = -1};
        assert_true(gauntlet_mario_prepare(&run, &land, &sweep));
        assert_true(gauntlet_mario_search_sparsely(&sweep, INT64_MAX, true, &solution));
        assert_int_equal(solution.answer, mario_oracle(&instance));
        assert_route(&instance, solution.route, solution.answer);
    }
}

TEST(a_wall_that_takes_nearly_every_mushroom) {
    for (int64_t spare = 0; spare < 700; spare = 3 * spare + 1) {
        SCOPED_INSTANCE instance = blank_instance(&gauntlet_mario, 1, 2400);
        fill(&instance, 1, 2399, MUSHROOM);
        fill(&instance, 1001, 2002 - spare, SPIKE);
        assert_solves(&instance, mario_oracle(&instance));
    }
}

TEST(answers_on_both_sides_of_sixteen_bits) {
    static const int64_t lengths[] = {58001, 65531, 65535, 131073, 200001};
    for (size_t i = 0; i < COUNT_OF(lengths); i++) {
        SCOPED_INSTANCE instance = blank_instance(&gauntlet_mario, 1, lengths[i]);
        assert_solves(&instance, lengths[i] / 2);
        fill(&instance, lengths[i] - 400, lengths[i] - 360, MUSHROOM);
        assert_solves(&instance, mario_oracle(&instance));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_landscape_of_eight_spaces_or_fewer),
        cmocka_unit_test(random_landscapes_under_random_rules),
        cmocka_unit_test(a_wall_that_takes_every_mushroom),
        cmocka_unit_test(the_search_of_live_states_agrees_with_the_oracle),
        cmocka_unit_test(a_wall_that_takes_nearly_every_mushroom),
        cmocka_unit_test(answers_on_both_sides_of_sixteen_bits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
