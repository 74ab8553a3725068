/* The puzzles' plans: what they hold, and what they catch. */
#include "serving.h"
#include "support.h"

#include "judge/inquiry/diagnose.h"

#include <string.h>

/* What the judge would have seen of a variant of a mistake. */
static struct results results_of(struct arena *arena, const struct plan *plan, int mistake,
                                 int variant) {
    struct results results = {0};
    for (int64_t i = 0; i < plan->cases.count; i++) {
        struct test_case test = plan->cases.items[i];
        struct value got = plan->problem->methods->wrong_answer(
            plan->problem, &(struct variant){mistake, variant}, 1, test.arguments);
        ARENA_PUSH(arena, &results) =
            (struct result){test, .outcome = {ANSWERED, got}, .is_well_typed = true,
                            .verdict = values_agree(got, test.expected) ? ACCEPTED : WRONG_ANSWER};
    }
    return results;
}

static const struct known_mistake *diagnosis_of(struct arena *arena, const struct plan *plan,
                                                struct results results) {
    struct examiner examiner;
    struct diagnosis diagnosis = {results, plan};
    set_up_examiner(&examiner, arena, plan->problem, 2);
    assert_false(diagnose(&diagnosis, &examiner));
    return diagnosis.named.count == 1 ? diagnosis.named.items[0] : NULL;
}

static bool has_failure(struct results results) {
    for (int64_t i = 0; i < results.count; i++)
        if (has_failed(&results.items[i]))
            return true;
    return false;
}

TEST(every_variant_of_every_mistake_is_caught_and_in_a_function_named) {
    for (const struct puzzle *const *puzzle = gauntlet_puzzles; *puzzle; puzzle++) {
        SCOPED_ARENA arena = {0};
        const struct problem *problem = puzzle_problem(&arena, *puzzle);
        struct plan for_function = plan_of(&arena, problem, 1, usual_case_count(problem, true)),
                    for_program = plan_of(&arena, problem, 1, usual_case_count(problem, false));
        assert_int_equal(for_function.cases.count, 2000);
        for (int i = 0; i < problem->mistake_count; i++)
            for (int variant = 0; variant < problem->mistakes[i].variants; variant++) {
                SCOPED_ARENA scratch = {0};
                if (diagnosis_of(&scratch, &for_function,
                                 results_of(&scratch, &for_function, i, variant)) !=
                    &problem->mistakes[i])
                    fail_msg("%s, variant %d, is not named", problem->mistakes[i].id, variant);
                if (!has_failure(results_of(&scratch, &for_program, i, variant)))
                    fail_msg("%s, variant %d, passes as a program", problem->mistakes[i].id,
                             variant);
            }
    }
}

static int index_of(const struct problem *problem, const char *id) {
    int index = 0;
    while (strcmp(problem->mistakes[index].id, id) != 0)
        index++;
    return index;
}

static struct variant chosen[2];
static bool slips_on_one_room, has_own_mark;

static struct outcome makes_mistakes(struct fake_process *process, struct value arguments) {
    const struct problem *problem = process->problem;
    int64_t answer =
        problem->methods->wrong_answer(problem, chosen, 1 + (chosen[1].mistake >= 0), arguments)
            .integer;
    if (slips_on_one_room && case_size(problem, arguments) == 1)
        return (struct outcome){CRASHED};
    return answered(answer < 0 && has_own_mark ? 1000000 : answer);
}

TEST(mistakes_that_come_together_are_named_together) {
    static const struct {
        const struct puzzle *puzzle;
        const char *first, *second;
    } rows[] = {
        {&gauntlet_bears, "cheapest-route", "needs-leftover"},
        {&gauntlet_bears, "greedy", "single-room"},
        {&gauntlet_bears, "one-state-per-room", "no-route-value"},
        {&gauntlet_mario, "overshoots", "starts-before"},
        {&gauntlet_mines, "ignores-detector", "missing-direction"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        SCOPED_ARENA arena = {0};
        const struct problem *problem = puzzle_problem(&arena, rows[i].puzzle);
        slips_on_one_room = strcmp(rows[i].second, "single-room") == 0;
        has_own_mark = strcmp(rows[i].second, "no-route-value") == 0;
        chosen[0].mistake = index_of(problem, rows[i].first);
        chosen[1].mistake =
            slips_on_one_room || has_own_mark ? -1 : index_of(problem, rows[i].second);
        struct plan plan = plan_of(&arena, problem, 1, 1000);
        struct named_mistakes named = judge_function(&arena, &plan, makes_mistakes).mistakes;
        assert_int_equal(named.count, 2);
        assert_string_equal(named.items[0]->id, rows[i].first);
        assert_string_equal(named.items[1]->id, rows[i].second);
    }
}

static struct outcome stub(struct fake_process *process, struct value arguments) {
    (void)process, (void)arguments;
    return answered(-1);
}

TEST(a_stub_has_made_no_mistake) {
    for (const struct puzzle *const *puzzle = gauntlet_puzzles; *puzzle; puzzle++) {
        SCOPED_ARENA arena = {0};
        struct plan plan = plan_of(&arena, puzzle_problem(&arena, *puzzle), 1, 500);
        assert_int_equal(judge_function(&arena, &plan, stub).mistakes.count, 0);
    }
}

TEST(the_plain_right_solution_agrees_under_any_rules) {
    static const struct settings rules[] = {
        {{{true, 1}, {true, 3}, {true, 0}, {true, 1}}},
        {{{true, 7}, {true, 0}}},
        {{{true, 100000000000}, {true, 100000000000}}},
    };
    for (size_t i = 0; i < PUZZLE_COUNT + COUNT_OF(rules); i++) {
        SCOPED_ARENA arena = {0};
        const struct puzzle_problem *puzzle =
            i < PUZZLE_COUNT ? open_puzzle(&arena, gauntlet_puzzles[i], &(struct settings){0})
                             : open_puzzle(&arena, &gauntlet_mario, &rules[i - PUZZLE_COUNT]);
        struct plan plan = plan_of(&arena, &puzzle->problem, 1, 600);
        assert_int_equal(plan.cases.count, 600);
        for (const struct test_case *test = plan.cases.items; test < plan.cases.items + 600;
             test++) {
            struct plain plain;
            assert_true(puzzle->problem.methods->is_valid(&puzzle->problem, test->arguments));
            make_plain(puzzle, test->arguments, &plain);
            assert_int_equal(puzzle->testing->right->answer(&plain, 0), test->expected.integer);
        }
    }
}

TEST(every_amount_of_food_and_every_side_comes_up) {
    SCOPED_ARENA arena = {0};
    const struct problem *bears = puzzle_problem(&arena, &gauntlet_bears);
    for (int for_function = 0; for_function < 2; for_function++) {
        struct plan plan = plan_of(&arena, bears, 7, usual_case_count(bears, for_function));
        bool has_food[201] = {true};
        for (int64_t i = 0; i < plan.cases.count; i++)
            if (case_size(bears, plan.cases.items[i].arguments) > 1)
                has_food[plan.cases.items[i].arguments.items[0].integer] = true;
        assert_null(memchr(has_food, false, sizeof has_food));
    }
    struct plan plan = plan_of(&arena, puzzle_problem(&arena, &gauntlet_mines), 7, 2000);
    bool has_side[51] = {true, true};
    for (int64_t i = 0; i < plan.cases.count; i++)
        has_side[case_size(plan.problem, plan.cases.items[i].arguments)] = true;
    assert_null(memchr(has_side, false, sizeof has_side));
}

TEST(shapes_keep_their_word_at_every_contest_size) {
    for (const struct puzzle *const *puzzle = gauntlet_puzzles; *puzzle; puzzle++) {
        SCOPED_ARENA arena = {0};
        const struct problem *problem = puzzle_problem(&arena, *puzzle);
        for (const struct shape *shape = testing_of(*puzzle)->shapes; shape->name; shape++)
            for (int64_t size = problem->least_size; size <= problem->most_size; size++) {
                struct value made;
                assert_true(make_puzzle_case(problem, &arena, shape->name, size, 0, size, &made));
                assert_true(problem->methods->is_valid(problem, made));
                int64_t answer = problem->methods->answer(problem, made).integer;
                if (size > 4 && strcmp(shape->name, "no-route") == 0)
                    assert_int_equal(answer, -1);
                if (strstr("planted wall decoy greedy-trap plenty equal parity", shape->name))
                    assert_true(answer >= 0);
            }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_variant_of_every_mistake_is_caught_and_in_a_function_named),
        cmocka_unit_test(mistakes_that_come_together_are_named_together),
        cmocka_unit_test(a_stub_has_made_no_mistake),
        cmocka_unit_test(the_plain_right_solution_agrees_under_any_rules),
        cmocka_unit_test(every_amount_of_food_and_every_side_comes_up),
        cmocka_unit_test(shapes_keep_their_word_at_every_contest_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
