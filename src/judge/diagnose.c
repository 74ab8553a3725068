#include "judge/diagnose.h"

#include <math.h>

const struct known_mistake keeps_state = {
    "keeps-state", "It answers this case correctly on its own, but not after the calls before it. "
                   "Something outlives a call, such as a global memo, a static field, a default "
                   "argument or memory that is used without being set; start it afresh each time."};

static const struct known_mistake recursion_depth = {
    "recursion-depth",
    "It is right until its recursion gets deeper than the language allows, which large cases do. "
    "Use a loop with your own stack or queue, or raise the limit."};

static const struct known_mistake no_route_value = {
    "no-route-value", "It is right whenever there is a route, but returns its own mark for "
                      "\"none\" when there is not. Turn that mark into -1 before returning."};

static bool answers_like(const struct problem *problem, int mistake, int variant,
                         struct results results) {
    for (int64_t i = 0; i < results.count; i++) {
        const struct result *result = &results.items[i];
        if (!result->is_well_typed ||
            !values_agree(
                result->outcome.answer,
                problem->methods->wrong_answer(problem, mistake, variant, result->test.arguments)))
            return false;
    }
    return true;
}

static bool makes_mistake(const struct problem *problem, int mistake, struct results results) {
    for (int variant = 0; variant < problem->mistakes[mistake].variants; variant++)
        if (answers_like(problem, mistake, variant, results))
            return true;
    return false;
}

static bool fails_just_the_edge(const struct problem *problem, struct results results) {
    for (int64_t i = 0; i < results.count; i++)
        if (has_failed(&results.items[i]) !=
            (case_size(problem, results.items[i].test.arguments) <= problem->edge_size))
            return false;
    return true;
}

/* On a small case, running out of stack means recursion without an end, which is another mistake.
 */
static bool only_overflows_stack(const struct problem *problem, struct results results) {
    for (int64_t i = 0; i < results.count; i++) {
        const struct result *result = &results.items[i];
        if (has_failed(result) &&
            !(result->outcome.overflowed_stack &&
              case_size(problem, result->test.arguments) > 2 * problem->small_size))
            return false;
    }
    return true;
}

/* Whether two answers are the same, or differ by as much as one of their arguments does. */
static bool is_same_mark(const struct result *a, const struct result *b) {
    uint64_t difference = (uint64_t)a->outcome.answer.integer - (uint64_t)b->outcome.answer.integer;
    for (int i = 0; difference && i < a->test.arguments.count; i++) {
        struct value first = a->test.arguments.items[i], second = b->test.arguments.items[i];
        if (first.kind == VALUE_INTEGER &&
            (uint64_t)first.integer - (uint64_t)second.integer == difference)
            return true;
    }
    return !difference;
}

/* Its mark is the same every time, or moves with an argument, or is far beyond any real answer. */
static bool only_misnames_no_answer(const struct problem *problem, struct results results) {
    double largest = 0;
    for (int64_t i = 0; i < results.count; i++)
        largest = fmax(largest, fabs((double)results.items[i].test.expected.integer));
    const struct result *first = NULL;
    for (int64_t i = 0; i < results.count; i++) {
        const struct result *result = &results.items[i];
        bool has_none = values_agree(result->test.expected, problem->no_answer);
        if (result->verdict != (has_none ? WRONG_ANSWER : ACCEPTED))
            return false;
        if (!has_none || !result->is_well_typed ||
            fabs((double)result->outcome.answer.integer) > 2 * largest)
            continue;
        first = first ? first : result;
        if (!is_same_mark(first, result))
            return false;
    }
    return true;
}

const struct known_mistake *diagnose(const struct problem *problem, struct results results) {
    enum { ENOUGH_CASES = 30 };
    int64_t failures = 0;
    for (int64_t i = 0; i < results.count; i++)
        failures += has_failed(&results.items[i]);
    if (results.count < ENOUGH_CASES || !failures)
        return NULL;

    const struct known_mistake *found = NULL;
    for (int i = 0; i < problem->mistake_count; i++) {
        if (!makes_mistake(problem, i, results))
            continue;
        if (found)
            return NULL;
        found = &problem->mistakes[i];
    }
    if (found)
        return found;
    if (problem->edge_mistake && fails_just_the_edge(problem, results))
        return problem->edge_mistake;
    if (only_overflows_stack(problem, results))
        return &recursion_depth;
    return problem->no_answer.kind == VALUE_INTEGER && only_misnames_no_answer(problem, results)
               ? &no_route_value
               : NULL;
}
