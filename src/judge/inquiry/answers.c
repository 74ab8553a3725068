#include "judge/inquiry/answers.h"

#include <math.h>
#include <stdlib.h>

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

static bool has_one_list_for_answer(const struct problem *problem) {
    return levels_of(problem->signature.result) && !problem->has_checker &&
           !is_class(&problem->signature);
}

static bool means_none(const struct problem *problem, struct value answer) {
    return values_agree(answer, problem->no_answer);
}

/* This wraps round, which keeps it right modulo 2^32. */
static uint64_t excess_of(const struct result *result) {
    return (uint64_t)result->outcome.answer.integer - (uint64_t)result->test.expected.integer;
}

bool overflows(const struct evidence *evidence, struct text *sentence) {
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

bool is_out_of_range(const struct evidence *evidence, struct text *sentence) {
    enum { FAR = 1000 };
    if (!has_one_number_for_answer(evidence->problem) || !all_are_wrong_answers(evidence))
        return false;
    double largest_right = FAR / 2.0, least_wrong = INFINITY;
    bool may_have_wrapped = true;
    FOR_EACH (result, evidence->passes)
        largest_right = fmax(largest_right, fabs((double)result->test.expected.integer));
    FOR_EACH (result, evidence->failures) {
        double answer = (double)result->outcome.answer.integer;
        largest_right = fmax(largest_right, fabs((double)result->test.expected.integer));
        least_wrong = fmin(least_wrong, fabs(answer));
        may_have_wrapped &= answer >= INT32_MIN && answer < INT32_MIN / 2.0;
    }
    text_add(sentence, "Every wrong answer is far beyond any right one, so a stand-in for infinity "
                       "may have got into it");
    text_add(sentence,
             may_have_wrapped ? " (the largest int plus 1 wraps round to the least)." : ".");
    return least_wrong >= FAR * largest_right;
}

bool changes_nothing(const struct evidence *evidence, struct text *sentence) {
    const struct signature *signature = &evidence->problem->signature;
    if (signature->changed == RETURNS || !all_are_wrong_answers(evidence))
        return false;
    const struct results sides[] = {evidence->failures, evidence->passes};
    for (size_t i = 0; i < COUNT_OF(sides); i++)
        FOR_EACH (result, sides[i])
            if (!values_agree(result->outcome.answer,
                              result->test.arguments.items[signature->changed]))
                return false;
    text_format(sentence,
                "It never changes %s. The result is read from there, so changing a copy or "
                "returning one is not enough.",
                signature->parameters[signature->changed].name);
    return true;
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

bool is_in_wrong_order(const struct evidence *evidence, struct text *sentence) {
    if (!has_one_list_for_answer(evidence->problem) || !all_are_wrong_answers(evidence))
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

/* Whether `part` is `whole` with some items left out, in whatever order. */
static bool is_part_of(struct value part, struct value whole) {
    SCOPED_ARENA scratch = {0};
    part = copy_value(&scratch, part);
    whole = copy_value(&scratch, whole);
    sort_deeply(part);
    sort_deeply(whole);
    int found = 0;
    for (int i = 0; i < whole.count && found < part.count; i++)
        found += values_agree(part.items[found], whole.items[i]);
    return found == part.count && found < whole.count;
}

bool lacks_items(const struct evidence *evidence, struct text *sentence) {
    if (!has_one_list_for_answer(evidence->problem) || !all_are_wrong_answers(evidence))
        return false;
    bool is_empty = true;
    FOR_EACH (result, evidence->failures) {
        if (!is_part_of(result->outcome.answer, result->test.expected))
            return false;
        is_empty &= !result->outcome.answer.count;
    }
    text_add(sentence,
             is_empty ? "Every wrong answer is empty."
                      : "Every wrong answer lacks some items, and has none that do not belong.");
    return true;
}

bool has_extra_items(const struct evidence *evidence, struct text *sentence) {
    if (!has_one_list_for_answer(evidence->problem) || !all_are_wrong_answers(evidence))
        return false;
    FOR_EACH (result, evidence->failures)
        if (!is_part_of(result->test.expected, result->outcome.answer))
            return false;
    text_add(sentence, "Every wrong answer has all the right items, and some more.");
    return true;
}

bool has_constant_offset(const struct evidence *evidence, struct text *sentence) {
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
                    ? "Leaving aside a missing or mistaken -1, every wrong answer"
                    : "Every wrong answer",
                direction > 0 ? "high" : "low", direction > 0 ? "low" : "high");
    return compared >= 2 * ENOUGH_FAILURES && 4 * compared >= evidence->failures.count;
}

bool is_always_high(const struct evidence *evidence, struct text *sentence) {
    return always_errs(evidence, 1, sentence);
}

bool is_always_low(const struct evidence *evidence, struct text *sentence) {
    return always_errs(evidence, -1, sentence);
}
