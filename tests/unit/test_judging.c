#include "support.h"

#include "first_judge/diagnose.h"
#include "first_judge/growth.h"

#include <string.h>

static struct cases plan_for(const struct puzzle *puzzle, struct settings rules, int64_t count) {
    const struct testing *testing = testing_of(puzzle);
    struct run run = new_run();
    struct cases plan = {0};
    assert_true(make_plan(
        &run, &(struct plan_options){testing, rules, 1, testing->limits.most_size}, count, &plan));
    assert_int_equal(plan.count, count);
    return plan;
}

/* What the judge would have seen of that solution. */
static const struct mistake *diagnosis_of(const struct puzzle *puzzle, const struct cases *plan,
                                          const struct plain_solution *solution, int variant,
                                          int64_t *failed) {
    struct run run = new_run();
    SCOPED struct outcome *outcomes = NEW(&run, struct outcome, plan->count);
    struct plain plain;
    *failed = 0;
    for (int64_t i = 0; i < plan->count; i++) {
        assert_true(make_plain(&plan->items[i].instance, &plain));
        int64_t got = solution->answer(&plain, variant);
        bool wrong = got != plan->items[i].expected;
        outcomes[i] = (struct outcome){true, wrong ? WRONG_ANSWER : ACCEPTED, true, got};
        *failed += wrong;
    }
    return diagnose(testing_of(puzzle), plan, outcomes);
}

TEST(the_plan_for_a_function_catches_and_names_every_variant_of_every_mistake) {
    for (const struct puzzle *const *puzzle = gauntlet_puzzles; *puzzle; puzzle++) {
        SCOPED_CASES plan = plan_for(*puzzle, (struct settings){0}, 2000);
        for (const struct mistake *mistake = testing_of(*puzzle)->mistakes; mistake->id; mistake++)
            for (int variant = mistake->solution.first_variant;
                 variant <= mistake->solution.last_variant; variant++) {
                int64_t failed;
                if (diagnosis_of(*puzzle, &plan, &mistake->solution, variant, &failed) != mistake)
                    fail_msg("%s, variant %d, fails %" PRId64 " cases", mistake->id, variant,
                             failed);
            }
    }
}

TEST(the_plan_for_a_program_catches_them_too) {
    for (const struct puzzle *const *puzzle = gauntlet_puzzles; *puzzle; puzzle++) {
        SCOPED_CASES plan = plan_for(*puzzle, (struct settings){0}, 150);
        for (const struct mistake *mistake = testing_of(*puzzle)->mistakes; mistake->id; mistake++)
            for (int variant = mistake->solution.first_variant;
                 variant <= mistake->solution.last_variant; variant++) {
                int64_t failed;
                diagnosis_of(*puzzle, &plan, &mistake->solution, variant, &failed);
                if (!failed)
                    fail_msg("%s, variant %d, passes", mistake->id, variant);
            }
    }
}

TEST(the_plain_right_solution_passes_under_any_rules) {
    static const struct settings readings[] = {
        {{{true, 1}, {true, 3}, {true, 0}, {true, 1}}},
        {{{true, 7}, {true, 0}}},
        {{{true, 100000000000}, {true, 100000000000}}},
    };
    for (size_t i = 0; i < PUZZLE_COUNT + COUNT_OF(readings); i++) {
        const struct puzzle *puzzle = i < PUZZLE_COUNT ? gauntlet_puzzles[i] : &gauntlet_mario;
        SCOPED_CASES plan = plan_for(
            puzzle, i < PUZZLE_COUNT ? (struct settings){0} : readings[i - PUZZLE_COUNT], 600);
        int64_t failed;
        assert_null(diagnosis_of(puzzle, &plan, testing_of(puzzle)->right, 0, &failed));
        assert_int_equal(failed, 0);
    }
}

TEST(shapes_keep_their_word_at_every_contest_size) {
    for (const struct puzzle *const *puzzle = gauntlet_puzzles; *puzzle; puzzle++) {
        const struct testing *testing = testing_of(*puzzle);
        for (const struct shape *shape = testing->shapes; shape->name; shape++)
            for (int64_t size = testing->limits.least_size; size <= testing->limits.most_size;
                 size++) {
                struct run run = new_run();
                SCOPED_CASES made = {0};
                assert_true(
                    add_generated(&run, &(struct plan_options){testing}, shape, size, size, &made));
                assert_true(within_contest_limits(testing, &made.items[0].instance));
                int64_t answer = made.items[0].expected;
                if (size > 4 && strcmp(shape->name, "no-route") == 0)
                    assert_int_equal(answer, -1);
                if (strstr("planted wall decoy greedy-trap plenty equal parity", shape->name))
                    assert_true(answer >= 0);
            }
    }
}

static enum reading reading_of(double first, double factor, double limit) {
    static const int64_t sizes[] = {4, 5, 6, 7, 8, 10, 12, 15, 20};
    struct growth growth = {0};
    for (double work = first; growth.count < (int)COUNT_OF(sizes); work *= factor) {
        growth.rungs[growth.count] =
            (struct rung){sizes[growth.count], 1e-4 + (work < limit ? work : limit), work >= limit};
        if (growth.rungs[growth.count++].timed_out)
            break;
    }
    return read_growth(&growth);
}

TEST(growth_is_read_from_the_times) {
    assert_int_equal(reading_of(1e-6, 1.5, 2), TOO_QUICK);
    assert_int_equal(reading_of(1e-3, 2, 2), POLYNOMIAL);
    assert_int_equal(reading_of(1e-4, 8, 2), EXPONENTIAL);
    assert_int_equal(reading_of(1e-6, 1e9, 2), TOO_QUICK);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_plan_for_a_function_catches_and_names_every_variant_of_every_mistake),
        cmocka_unit_test(the_plan_for_a_program_catches_them_too),
        cmocka_unit_test(the_plain_right_solution_passes_under_any_rules),
        cmocka_unit_test(shapes_keep_their_word_at_every_contest_size),
        cmocka_unit_test(growth_is_read_from_the_times),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
