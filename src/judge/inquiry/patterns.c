#include "judge/inquiry/patterns.h"

#include "judge/inquiry/answers.h"
#include "value/cursor.h"
#include "value/notation.h"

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

/* The shrinker's candidates all come from one failure, so what they share may be chance. */
static int64_t count_independent(struct results failures) {
    int64_t count = 0;
    FOR_EACH (result, failures)
        count += !result->test.shape || strcmp(result->test.shape, "shrunk") != 0;
    return count;
}

static bool fails_on_one_value(const struct evidence *evidence, struct text *sentence) {
    int argument = find_fixed_argument(evidence);
    if (argument < 0)
        return false;
    text_format(sentence, "It fails only when %s is ",
                evidence->problem->signature.parameters[argument].name);
    write_value(sentence, evidence->failures.items->test.arguments.items[argument]);
    text_add_char(sentence, '.');
    return count_independent(evidence->failures) >= ENOUGH_FAILURES ||
           evidence->problem->signature.count == 1;
}

static bool fails_on_one_answer(const struct evidence *evidence, struct text *sentence) {
    enum { MOST_CELLS_SHOWN = 8 };
    struct value answer = evidence->failures.items->test.expected;
    int64_t others = 0;
    FOR_EACH (result, evidence->failures)
        if (answer.kind == VALUE_NONE || !values_agree(result->test.expected, answer))
            return false;
    FOR_EACH (result, evidence->passes)
        others += !values_agree(result->test.expected, answer);
    text_add(sentence, "It fails only when the answer is ");
    write_value(sentence, answer);
    text_add_char(sentence, '.');
    return count_independent(evidence->failures) >= ENOUGH_FAILURES && others >= ENOUGH_PASSES &&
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
                "It passed every case that was tried below size %" PRId64
                ", so look for something that "
                "only larger inputs use up or reach.",
                size);
    return evidence->failures.count >= ENOUGH_FAILURES && below >= ENOUGH_PASSES &&
           (size > problem->small_size ||
            (size > 2 && 10 * (evidence->passes.count - below) < evidence->failures.count));
}

/* What was printed before the right answer, or NULL if that is not how the output ends. */
static const char *text_before_answer(struct arena *arena, const struct result *result) {
    const char *output = result->outcome.output;
    SCOPED_TEXT right = {0};
    if (!output || result->test.expected.kind == VALUE_NONE)
        return NULL;
    write_printed(&right, result->test.expected);
    size_t length = strlen(output);
    while (length && is_space(output[length - 1]))
        length--;
    size_t tail = right.length - 1; /* without its line end */
    return length > tail && memcmp(output + length - tail, right.bytes, tail) == 0
               ? arena_bytes(arena, output, length - tail)
               : NULL;
}

static bool prints_prompts(const struct evidence *evidence, struct text *sentence) {
    SCOPED_ARENA scratch = {0};
    FOR_EACH (result, evidence->failures) {
        const char *before = text_before_answer(&scratch, result);
        if (!before || !before[strspn(before, "0123456789-. \n")])
            return false;
    }
    const char *first = text_before_answer(&scratch, evidence->failures.items);
    text_format(sentence,
                "Its answers are right, but it prints \"%.*s\" before them. A judge reads all the "
                "output, so leave out prompts and labels, as in input(\"n? \").",
                (int)min64((int64_t)strcspn(first, "\n"), 30), first);
    return !evidence->passes.count;
}

const struct pattern patterns[] = {
    {"prompt", prints_prompts, true, true},  {"overflow", overflows, true},
    {"unchanged", changes_nothing, true},    {"wrong-order", is_in_wrong_order, true},
    {"one-value", fails_on_one_value},       {"constant-offset", has_constant_offset, true},
    {"one-answer", fails_on_one_answer},     {"from-size", fails_from_a_size},
    {"out-of-range", is_out_of_range, true}, {"always-high", is_always_high, true},
    {"always-low", is_always_low, true},     {"missing-items", lacks_items, true},
    {"extra-items", has_extra_items, true},  {0},
};
