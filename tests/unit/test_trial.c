/* Whole trials of bears, with solutions that are C functions and times that are made up. */
#include "report/score.h"
#include "serving.h"
#include "support.h"

#include <math.h>

#define SOLUTION(name) \
    static struct outcome name(struct fake_process *process, struct value arguments)
#define FOOD (arguments.items[0].integer)
#define SIDE (arguments.items[1].count)
#define ROOM(row, col) (arguments.items[1].items[row].items[col].integer)
#define RIGHT right_answer_to(process, arguments)

static struct judgement judged(struct arena *arena, fake_solution *solution, uint64_t seed) {
    struct plan plan = plan_of(arena, puzzle_problem(arena, &gauntlet_bears), seed, 2000);
    return judge_function(arena, &plan, solution);
}

static struct outcome taking(double seconds, int64_t number) {
    return (struct outcome){ANSWERED, integer_value(number), .seconds = seconds};
}

SOLUTION(cubic) {
    return taking(1e-6 * pow(SIDE, 3), RIGHT);
}

TEST(a_right_solution_passes_every_case_and_is_timed) {
    SCOPED_ARENA arena = {0};
    struct judgement judgement = judged(&arena, cubic, 1);
    assert_int_equal(judgement.verdict, ACCEPTED);
    assert_int_equal(judgement.passed, 2000);
    assert_int_equal(judgement.cases, 2000);
    assert_int_equal(judgement.mistakes.count, 0);
    assert_int_equal(judgement.growth.class, POLYNOMIAL);
    assert_float_equal(judgement.growth.degree, 3, 0.01);
}

SOLUTION(wrong_on_equal_rooms) {
    return answered(RIGHT + (SIDE >= 3 && ROOM(1, 1) >= 5 && ROOM(1, 1) == ROOM(2, 2)));
}

SOLUTION(wrong_on_one_food) {
    return answered(RIGHT + (SIDE >= 2 && FOOD == 137));
}

TEST(a_failure_is_shrunk_to_the_smallest_on_any_seed) {
    for (uint64_t seed = 1; seed <= 4; seed++) {
        SCOPED_ARENA arena = {0};
        assert_value(judged(&arena, wrong_on_equal_rooms, seed).smallest.result.test.arguments,
                     "[1, [[0, 1, 1], [1, 5, 1], [1, 1, 5]]]");
        assert_value(judged(&arena, wrong_on_one_food, seed).smallest.result.test.arguments,
                     "[137, [[0, 1], [1, 1]]]");
    }
}

SOLUTION(exhaustive) {
    return taking(1e-7 * pow(4, SIDE), RIGHT);
}

SOLUTION(stalls) {
    return taking(SIDE >= 9 ? 1e9 : 1e-6 * SIDE, RIGHT);
}

TEST(steady_growth_is_told_from_a_stall) {
    SCOPED_ARENA arena = {0};
    struct judgement slow = judged(&arena, exhaustive, 1), stalled = judged(&arena, stalls, 1);
    assert_int_equal(slow.verdict, TIME_LIMIT);
    assert_int_equal(slow.growth.class, EXPONENTIAL);
    assert_int_equal(slow.passed, slow.cases - 1);
    assert_int_equal(stalled.verdict, TIME_LIMIT);
    assert_int_equal(stalled.growth.class, UNCLEAR);
    assert_int_equal(stalled.smallest.result.test.arguments.items[1].count, 9);
}

SOLUTION(leaks) {
    return process->calls == 300 ? (struct outcome){OVER_MEMORY} : answered(RIGHT);
}

TEST(a_limit_that_only_an_old_process_reaches_is_not_held_against_it) {
    SCOPED_ARENA arena = {0};
    struct judgement judgement = judged(&arena, leaks, 1);
    assert_int_equal(judgement.verdict, ACCEPTED);
    assert_int_equal(judgement.passed, 2000);
}

SOLUTION(remembers) {
    bool is_misled = process->memory && SIDE == 4;
    process->memory |= SIDE == 3;
    return answered(RIGHT + is_misled);
}

SOLUTION(fails_once) {
    static bool has_failed_before;
    bool fails = process->calls == 50 && !has_failed_before;
    has_failed_before |= fails;
    return answered(RIGHT + fails);
}

TEST(state_is_told_from_chance) {
    SCOPED_ARENA arena = {0};
    struct judgement stateful = judged(&arena, remembers, 1), flaky = judged(&arena, fails_once, 1);
    assert_string_equal(stateful.mistakes.items[0]->id, "keeps-state");
    assert_int_equal(stateful.smallest.calls.count, 1);
    assert_int_equal(stateful.smallest.calls.items[0].arguments.items[1].count, 3);
    assert_int_equal(flaky.verdict, WRONG_ANSWER);
    assert_int_equal(flaky.smallest.reliability, FAILED_ONCE);
    assert_int_equal(flaky.mistakes.count, 0);
}

SOLUTION(cannot_take_large_grids) {
    return SIDE > 10 ? (struct outcome){NOT_CALLABLE, .text = "why"} : answered(RIGHT);
}

TEST(a_call_that_cannot_be_made_is_not_judged) {
    SCOPED_ARENA arena = {0};
    struct judgement judgement = judged(&arena, cannot_take_large_grids, 1);
    assert_int_equal(judgement.verdict, NOT_JUDGED);
    assert_string_equal(judgement.reason, "why");
}

SOLUTION(wrong_then_crashes_then_slow) {
    if (SIDE == 3)
        return (struct outcome){CRASHED, .line = 7};
    return taking(1e-7 * pow(4, SIDE), RIGHT + (SIDE == 2));
}

TEST(each_kind_of_failure_has_its_own_smallest_case) {
    SCOPED_ARENA arena = {0};
    struct judgement judgement = judged(&arena, wrong_then_crashes_then_slow, 1);
    assert_int_equal(judgement.verdict, WRONG_ANSWER);
    assert_int_equal(judgement.others.count, 2);
    assert_int_equal(judgement.others.items[1].result.verdict, TIME_LIMIT);
    assert_int_equal(judgement.others.items[0].result.outcome.line, 7);
}

static double seconds_served;

static struct outcome counted(struct outcome outcome) {
    seconds_served += outcome.seconds;
    return outcome;
}

SOLUTION(crashes_then_dawdles) {
    return SIDE == 1 ? (struct outcome){CRASHED} : counted(taking(0.6, RIGHT));
}

SOLUTION(crashes_slowly) {
    return counted((struct outcome){CRASHED, integer_value(RIGHT), .seconds = 1.2});
}

SOLUTION(wrong_and_slow_from_a_size) {
    return counted(taking(SIDE < 4 ? 0 : 0.9, RIGHT + (SIDE >= 4)));
}

TEST(a_failure_is_not_kept_waiting) {
    static const struct {
        fake_solution *solution;
        enum verdict verdict;
    } rows[] = {{crashes_then_dawdles, RUNTIME_ERROR},
                {crashes_slowly, RUNTIME_ERROR},
                {wrong_and_slow_from_a_size, WRONG_ANSWER}};
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        SCOPED_ARENA arena = {0};
        seconds_served = 0;
        assert_int_equal(judged(&arena, rows[i].solution, 1).verdict, rows[i].verdict);
        assert_in_range((int)seconds_served, 1, 14);
    }
}

SOLUTION(crashes_at_both_ends) {
    return SIDE == 1 || SIDE == 20 ? (struct outcome){CRASHED} : counted(taking(0.6, RIGHT));
}

TEST(a_score_still_tries_every_group_when_time_has_run_out) {
    SCOPED_ARENA arena = {0};
    struct plan plan = plan_of(&arena, puzzle_problem(&arena, &gauntlet_bears), 1, 2000);
    seconds_served = 0;
    struct judgement judgement = judge_with(&arena, &plan, crashes_at_both_ends,
                                            (struct trial_options){2, .is_scored = true});
    struct score score = score_judgement(&judgement, (struct scoring){FULL_SCORE, true});
    assert_true(is_passed(&score.groups[GROUP_MEDIUM]));
    assert_false(is_passed(&score.groups[GROUP_LARGE]));
    assert_in_range((int)seconds_served, 1, 25);
}

/* Whether the case is one of a quarter, which are of all sizes and answers. */
static bool is_unlucky(struct value arguments) {
    return (FOOD * 7 + SIDE + ROOM(SIDE - 1, SIDE - 1)) % 4 == 0;
}

SOLUTION(wrong_if_unlucky) {
    return answered(RIGHT + is_unlucky(arguments));
}

SOLUTION(dies_if_unlucky) {
    return is_unlucky(arguments) ? (struct outcome){CRASHED, .lost_process = true}
                                 : answered(RIGHT);
}

SOLUTION(dawdles_and_is_wrong_if_unlucky) {
    return taking(0.03, RIGHT + is_unlucky(arguments));
}

SOLUTION(hangs_if_unlucky) {
    return is_unlucky(arguments) ? taking(100, 0) : answered(RIGHT);
}

static int percent_of(fake_solution *solution) {
    SCOPED_ARENA arena = {0};
    struct plan plan = plan_of(&arena, puzzle_problem(&arena, &gauntlet_bears), 1, 2000);
    struct judgement judgement =
        judge_with(&arena, &plan, solution, (struct trial_options){2, .is_scored = true});
    return score_judgement(&judgement, (struct scoring){FULL_SCORE}).percent;
}

TEST(a_share_is_much_the_same_however_early_the_sweep_stops) {
    int usual = percent_of(wrong_if_unlucky);
    assert_in_range(usual, 45, 75);
    assert_in_range(percent_of(dies_if_unlucky), usual - 5, usual + 5);
    assert_in_range(percent_of(dawdles_and_is_wrong_if_unlucky), usual - 5, usual + 5);
    assert_in_range(percent_of(hangs_if_unlucky), 25, usual - 15);
}

TEST(a_rare_failure_still_costs_a_point) {
    assert_int_equal(percent_of(cubic), FULL_SCORE);
    assert_in_range(percent_of(wrong_on_one_food), 90, FULL_SCORE - 1);
}

SOLUTION(one_too_many) {
    return answered(RIGHT + (RIGHT >= 0));
}

SOLUTION(never_none) {
    return answered(RIGHT < 0 ? FOOD % 7 : RIGHT);
}

SOLUTION(wraps) {
    return answered(RIGHT - (FOOD % 2 ? INT64_C(1) << 32 : 0));
}

SOLUTION(runs_out) {
    return SIDE > 8 ? (struct outcome){CRASHED} : answered(RIGHT);
}

SOLUTION(errs_upwards) {
    return answered(RIGHT + (RIGHT >= 0 ? FOOD % 3 : 0));
}

SOLUTION(errs_upwards_and_stalls) {
    return taking(1e-7 * pow(4, SIDE), RIGHT + (RIGHT >= 0 ? FOOD % 3 : 0));
}

SOLUTION(adds_to_infinity) {
    return answered(FOOD % 3 ? RIGHT : INT32_MIN + SIDE);
}

SOLUTION(errs_both_ways) {
    return answered(RIGHT + (RIGHT > 1 ? FOOD % 3 - 1 : 0));
}

TEST(a_clue_is_given_only_where_it_holds) {
    static const struct {
        fake_solution *solution;
        const char *id, *text;
    } rows[] = {
        {one_too_many, "constant-offset",
         "Its answer is always 1 too high, unless the right one is -1."},
        {wrong_on_one_food, "one-value", "It fails only when food is 137."},
        {never_none, "one-answer", "It fails only when the answer is -1."},
        {wraps, "overflow"},
        {adds_to_infinity, "out-of-range"},
        {runs_out, "from-size"},
        {errs_upwards, "always-high"},
        {errs_upwards_and_stalls, "always-high"},
        {errs_both_ways},
        {exhaustive},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        SCOPED_ARENA arena = {0};
        struct clues clues = judged(&arena, rows[i].solution, 1).clues;
        assert_string_equal(clues.count ? clues.items[0].id : "", rows[i].id ? rows[i].id : "");
        if (rows[i].text)
            assert_string_equal(clues.items[0].text, rows[i].text);
    }
}

static enum growth_class class_of_program(double start, double first, double factor) {
    struct timing timings[] = {{4}, {5}, {6}, {7}, {8}, {10}, {12}, {15}, {20}};
    struct growth growth = {.timings = timings, .includes_start = true};
    for (bool timed_out = false; growth.count < (int)COUNT_OF(timings) && !timed_out;
         growth.count++) {
        double seconds = start + first * pow(factor, growth.count);
        timed_out = timings[growth.count].timed_out = seconds >= 2;
        timings[growth.count].seconds = fmin(seconds, 2);
    }
    classify_growth(&growth);
    return growth.class;
}

TEST(a_programs_growth_is_read_through_its_start_up_time) {
    assert_int_equal(class_of_program(0.04, 1e-6, 1.5), TOO_QUICK);
    assert_int_equal(class_of_program(0.04, 1e-3, 2), POLYNOMIAL);
    assert_int_equal(class_of_program(0.04, 1e-4, 8), EXPONENTIAL);
    assert_int_equal(class_of_program(0.04, 1e-6, 1e9), UNCLEAR);
}

TEST(one_tick_of_a_coarse_clock_is_not_growth) {
    struct timing timings[] = {{16, 0}, {20, 0}, {25, 0.002}};
    struct growth growth = {"any", timings, COUNT_OF(timings), .tick = 0.002};
    classify_growth(&growth);
    assert_int_equal(growth.class, TOO_QUICK);
}

TEST(a_few_microseconds_give_no_degree) {
    struct timing timings[] = {{16, 1e-6}, {32, 2e-6}, {64, 9e-6}};
    struct growth growth = {"any", timings, COUNT_OF(timings)};
    classify_growth(&growth);
    assert_int_equal(growth.class, POLYNOMIAL);
    assert_true(growth.degree == 0);
}

TEST(growth_is_named_only_if_the_timings_bear_it_out) {
    static const struct {
        int64_t first_size; /* each later one is twice the last */
        double seconds[5];  /* 2 is a time-out */
        enum growth_class class;
    } rows[] = {
        {1000, {0.01, 0.04, 0.16, 0.64, 2}, POLYNOMIAL},
        {1000, {3e-4, 1e-4, 0.01, 0.04, 0.16}, POLYNOMIAL}, /* It warms up. */
        {1000, {2e-6, 4e-5, 8e-6, 2e-5, 3e-5}, POLYNOMIAL}, /* A cache miss is no rise. */
        {1000, {0.01, 0.3, 0.02, 0.1, 0.4}, UNCLEAR},
        {1000, {0.01, 0.1, 1, 0.001, 2}, UNCLEAR},
        {1000, {0.01, 0.02, 0.04, 0.08, 2}, UNCLEAR}, /* Linear time would not have run out. */
        {1000, {1.5, 1.6, 1.7, 1.8, 2}, UNCLEAR},
        {1000, {1e-4, 2e-4, 4e-4, 8e-4, 0.5}, UNCLEAR},
        {2, {1e-7, 2e-7, 1e-6, 1e-4, 1}, EXPONENTIAL},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        struct timing timings[COUNT_OF(rows->seconds)];
        for (size_t k = 0; k < COUNT_OF(timings); k++)
            timings[k] = (struct timing){rows[i].first_size << k, rows[i].seconds[k],
                                         rows[i].seconds[k] >= 2};
        struct growth growth = {"any", timings, COUNT_OF(timings)};
        classify_growth(&growth);
        assert_int_equal(growth.class, rows[i].class);
    }
}

SOLUTION(stalls_off_the_ladders) {
    return taking(SIDE == 9 || SIDE == 11 ? 1e9 : 1e-4 * SIDE, RIGHT);
}

TEST(quick_ladders_are_not_shown_beside_a_time_out) {
    SCOPED_ARENA arena = {0};
    struct judgement judgement = judged(&arena, stalls_off_the_ladders, 1);
    assert_int_equal(judgement.verdict, TIME_LIMIT);
    assert_int_equal(judgement.growth.class, NOT_TIMED);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_right_solution_passes_every_case_and_is_timed),
        cmocka_unit_test(a_failure_is_shrunk_to_the_smallest_on_any_seed),
        cmocka_unit_test(steady_growth_is_told_from_a_stall),
        cmocka_unit_test(a_limit_that_only_an_old_process_reaches_is_not_held_against_it),
        cmocka_unit_test(state_is_told_from_chance),
        cmocka_unit_test(a_call_that_cannot_be_made_is_not_judged),
        cmocka_unit_test(each_kind_of_failure_has_its_own_smallest_case),
        cmocka_unit_test(a_failure_is_not_kept_waiting),
        cmocka_unit_test(a_share_is_much_the_same_however_early_the_sweep_stops),
        cmocka_unit_test(a_rare_failure_still_costs_a_point),
        cmocka_unit_test(a_score_still_tries_every_group_when_time_has_run_out),
        cmocka_unit_test(a_clue_is_given_only_where_it_holds),
        cmocka_unit_test(a_programs_growth_is_read_through_its_start_up_time),
        cmocka_unit_test(one_tick_of_a_coarse_clock_is_not_growth),
        cmocka_unit_test(growth_is_named_only_if_the_timings_bear_it_out),
        cmocka_unit_test(quick_ladders_are_not_shown_beside_a_time_out),
        cmocka_unit_test(a_few_microseconds_give_no_degree),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
