#include "judge/inquiry/patterns.h"

#include "value/notation.h"

#include <stdlib.h>

/* With fewer cases than these on a side, a pattern could well be chance. */
enum { ENOUGH_FAILURES = 5, ENOUGH_PASSES = 20 };

#define FOR_EACH(result, results)                         \
    for (const struct result *(result) = (results).items; \
         (result) && (result) < (results).items + (results).count; (result)++)

static bool all_are_wrong_answers(const struct evidence *evidence) {
    FOR_EACH (result, evidence->failures)
        if (result->verdict != WRONG_ANSWER || !result->is_well_typed)
            return false;
    return evidence->failures.count >= ENOUGH_FAILURES;
}

/* With a checker, the reference's answer is only one of many, and the distance from it says
 * nothing. */
static bool has_one_number_for_answer(const struct problem *problem) {
    return kind_of(problem->signature.result) == VALUE_INTEGER && !problem->has_checker;
}

static bool means_none(const struct problem *problem, struct value answer) {
    return values_agree(answer, problem->no_answer);
}

/* This wraps round, which keeps it right modulo 2^32. */
static uint64_t excess_of(const struct result *result) {
    return (uint64_t)result->outcome.answer.integer - (uint64_t)result->test.expected.integer;
}

/* ---- What the wrong answers are ---- */

static bool overflows(const struct evidence *evidence, struct text *sentence) {
    if (!has_one_number_for_answer(evidence->problem) || !all_are_wrong_answers(evidence))
        return false;
    bool wraps = true, needs_more_bits = true;
    FOR_EACH (result, evidence->failures) {
        wraps &= (uint32_t)excess_of(result) == 0;
        needs_more_bits &= !fits_type(result->test.expected, (struct type){TYPE_INT});
    }
    text_add(sentence,
             wraps ? "Every wrong answer is right modulo 2^32, so a 32-bit number overflows."
                   : "It is wrong only when the answer needs more than 32 bits, so a "
                     "number may overflow.");
    return wraps || (needs_more_bits && evidence->passes.count >= ENOUGH_PASSES);
}

static int compare_items(const void *a, const void *b) {
    return compare_values(*(const struct value *)a, *(const struct value *)b);
}

/* Sorts the lists at every level. A string is sorted only if it is the whole answer. */
static void sort_deeply(struct value value) {
    for (int i = 0; i < value.count; i++)
        if (value.items[i].kind == VALUE_LIST)
            sort_deeply(value.items[i]);
    if (value.count)
        qsort(value.items, (size_t)value.count, sizeof *value.items, compare_items);
}

static bool is_in_wrong_order(const struct evidence *evidence, struct text *sentence) {
    const struct problem *problem = evidence->problem;
    if (!levels_of(problem->signature.result) || problem->has_checker ||
        !all_are_wrong_answers(evidence))
        return false;
    FOR_EACH (result, evidence->failures) {
        SCOPED_ARENA scratch = {0};
        struct value got = copy_value(&scratch, result->outcome.answer),
                     expected = copy_value(&scratch, result->test.expected);
        sort_deeply(got);
        sort_deeply(expected);
        if (!values_agree(got, expected))
            return false;
    }
    text_add(sentence, "Every wrong answer has the right items, in another order.");
    return true;
}

static bool has_constant_offset(const struct evidence *evidence, struct text *sentence) {
    const struct problem *problem = evidence->problem;
    if (!has_one_number_for_answer(problem) || !all_are_wrong_answers(evidence))
        return false;
    uint64_t offset = excess_of(evidence->failures.items);
    bool varies = false;
    FOR_EACH (result, evidence->failures) {
        if (excess_of(result) != offset)
            return false;
        varies |= !values_agree(result->test.expected, evidence->failures.items->test.expected);
    }
    bool spares_none = true;
    FOR_EACH (result, evidence->passes)
        spares_none &= means_none(problem, result->test.expected);
    bool is_high = (int64_t)offset > 0;
    text_format(sentence, "%s %" PRIu64 " too %s%s.",
                spares_none ? "Its answer is always" : "Every wrong answer is exactly",
                is_high ? offset : -offset, is_high ? "high" : "low",
                spares_none && evidence->passes.count ? ", unless the right one is -1" : "");
    return varies && (spares_none || evidence->failures.count >= 6 * ENOUGH_FAILURES);
}

/* "None" is neither high nor low, so the failures that involve it are set aside, and must be few.
 */
static bool always_errs(const struct evidence *evidence, int direction, struct text *sentence) {
    const struct problem *problem = evidence->problem;
    enum value_kind kind = kind_of(problem->signature.result);
    if ((kind != VALUE_INTEGER && kind != VALUE_FLOAT) || problem->has_checker ||
        !all_are_wrong_answers(evidence))
        return false;
    int64_t compared = 0;
    FOR_EACH (result, evidence->failures) {
        if (means_none(problem, result->outcome.answer) ||
            means_none(problem, result->test.expected))
            continue;
        if (compare_values(result->outcome.answer, result->test.expected) != direction)
            return false;
        compared++;
    }
    text_format(sentence, "%s is too %s, never too %s.",
                compared < evidence->failures.count
                    ? "Apart from cases where one side says -1, a wrong answer"
                    : "Every wrong answer",
                direction > 0 ? "high" : "low", direction > 0 ? "low" : "high");
    return compared >= 2 * ENOUGH_FAILURES && 4 * compared >= evidence->failures.count;
}

static bool is_always_high(const struct evidence *evidence, struct text *sentence) {
    return always_errs(evidence, 1, sentence);
}

static bool is_always_low(const struct evidence *evidence, struct text *sentence) {
    return always_errs(evidence, -1, sentence);
}

/* ---- Where the failures are ---- */

static int64_t count_with(struct results results, int argument, struct value value) {
    int64_t count = 0;
    FOR_EACH (result, results)
        count += values_agree(result->test.arguments.items[argument], value);
    return count;
}

int find_fixed_argument(const struct evidence *evidence) {
    struct value first = evidence->failures.items->test.arguments;
    for (int i = 0; i < first.count; i++)
        if (!has_items(first.items[i]) &&
            count_with(evidence->failures, i, first.items[i]) == evidence->failures.count &&
            evidence->passes.count - count_with(evidence->passes, i, first.items[i]) >=
                ENOUGH_PASSES)
            return i;
    return -1;
}

static bool fails_on_one_value(const struct evidence *evidence, struct text *sentence) {
    int argument = find_fixed_argument(evidence);
    if (argument < 0)
        return false;
    text_format(sentence, "It fails only when %s is ",
                evidence->problem->signature.parameters[argument].name);
    write_value(sentence, evidence->failures.items->test.arguments.items[argument]);
    text_add_char(sentence, '.');
    return evidence->failures.count >= ENOUGH_FAILURES || evidence->problem->signature.count == 1;
}

static bool fails_on_one_answer(const struct evidence *evidence, struct text *sentence) {
    enum { MOST_CELLS_SHOWN = 8 };
    struct value answer = evidence->failures.items->test.expected;
    int64_t others = 0;
    FOR_EACH (result, evidence->failures)
        if (result->test.state != SOLVED || !values_agree(result->test.expected, answer))
            return false;
    FOR_EACH (result, evidence->passes)
        others += !values_agree(result->test.expected, answer);
    text_add(sentence, "It fails only when the answer is ");
    write_value(sentence, answer);
    text_add_char(sentence, '.');
    return evidence->failures.count >= 2 * ENOUGH_FAILURES && others >= ENOUGH_PASSES &&
           count_cells(answer) <= MOST_CELLS_SHOWN;
}

int64_t least_failing_size(const struct evidence *evidence) {
    int64_t least = INT64_MAX;
    FOR_EACH (result, evidence->failures)
        least = min64(least, case_size(evidence->problem, result->test.arguments));
    return least;
}

/* Most mistakes need a few items to show at all. So among small sizes this is worth saying only if
 * nearly everything fails from there on. A limit has its own part of the report. */
static bool fails_from_a_size(const struct evidence *evidence, struct text *sentence) {
    const struct problem *problem = evidence->problem;
    int64_t size = least_failing_size(evidence), below = 0;
    FOR_EACH (result, evidence->failures)
        if (is_limit(result->outcome.ending))
            return false;
    FOR_EACH (result, evidence->passes)
        below += case_size(problem, result->test.arguments) < size;
    text_format(sentence,
                "It passes every case below size %" PRId64 ", so look for something that "
                "only larger inputs use up or reach.",
                size);
    return evidence->failures.count >= ENOUGH_FAILURES && below >= ENOUGH_PASSES &&
           (size > problem->small_size ||
            (size > 2 && 10 * (evidence->passes.count - below) < evidence->failures.count));
}

const struct pattern patterns[] = {
    {"overflow", overflows, true},
    {"wrong-order", is_in_wrong_order, true},
    {"one-value", fails_on_one_value},
    {"constant-offset", has_constant_offset, true},
    {"one-answer", fails_on_one_answer},
    {"from-size", fails_from_a_size},
    {"always-high", is_always_high, true},
    {"always-low", is_always_low, true},
    {0},
};
