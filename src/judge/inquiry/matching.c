#include "judge/inquiry/matching.h"

/* A second slip that needs no algorithm of its own, since it shows in a few cases that can be set
 * aside. */
enum excuse { NO_EXCUSE, SPECIAL_CASES, OWN_MARK, EXCUSES };

struct matcher {
    const struct problem *problem;
    struct results results;
    enum excuse excuse;
    int matches;
    struct named_mistakes named;
};

static bool is_special(const struct problem *problem, const struct result *result) {
    return case_size(problem, result->test.arguments) <= problem->edge_size;
}

/* Infinity, None, or a number far beyond any answer to a case of this size. */
static bool is_own_mark(const struct result *result) {
    enum { BEYOND_ANY_ANSWER = 900 };
    return result->verdict == WRONG_ANSWER &&
           (!result->is_well_typed || result->outcome.answer.integer > BEYOND_ANY_ANSWER);
}

/* The variants must also be wrong somewhere, and give more than one answer if cases are set aside:
 * a stub that always says -1 has made no mistake. */
static bool answers_like(const struct matcher *matcher, const struct variant *variants, int count) {
    const struct problem *problem = matcher->problem;
    struct value previous = {VALUE_NONE};
    bool is_wrong = false, varies = matcher->excuse == NO_EXCUSE;
    for (int64_t i = 0; i < matcher->results.count; i++) {
        const struct result *result = &matcher->results.items[i];
        if (matcher->excuse == SPECIAL_CASES && is_special(problem, result))
            continue;
        struct value answer =
            problem->methods->wrong_answer(problem, variants, count, result->test.arguments);
        if (matcher->excuse == OWN_MARK && values_agree(answer, problem->no_answer)
                ? !is_own_mark(result)
                : !result->is_well_typed || !values_agree(result->outcome.answer, answer))
            return false;
        is_wrong |= !values_agree(answer, result->test.expected);
        varies |= previous.kind != VALUE_NONE && !values_agree(answer, previous);
        previous = answer;
    }
    return is_wrong && varies;
}

/* Tries every variant of each of the mistakes, of which there are one or two. */
static void try_mistakes(struct matcher *matcher, int first, int second, int count) {
    const struct known_mistake *mistakes = matcher->problem->mistakes;
    for (int i = 0; i < mistakes[first].variants; i++)
        for (int k = 0; k < (count == 2 ? mistakes[second].variants : 1); k++)
            if (answers_like(matcher, (struct variant[]){{first, i}, {second, k}}, count)) {
                matcher->named =
                    (struct named_mistakes){{&mistakes[first], &mistakes[second]}, count};
                matcher->matches++;
                return;
            }
}

static void try_all(struct matcher *matcher, int count) {
    const struct problem *problem = matcher->problem;
    for (int first = 0; first < problem->mistake_count; first++)
        for (int second = first + count - 1;
             second < (count == 2 ? problem->mistake_count : first + 1); second++)
            if (&problem->mistakes[first] != problem->edge_mistake &&
                &problem->mistakes[second] != problem->edge_mistake)
                try_mistakes(matcher, first, second, count);
}

static bool fails_every_special_case(const struct matcher *matcher) {
    for (int64_t i = 0; i < matcher->results.count; i++)
        if (is_special(matcher->problem, &matcher->results.items[i]) &&
            !has_failed(&matcher->results.items[i]))
            return false;
    return true;
}

int match_mistakes(const struct problem *problem, struct results results,
                   struct named_mistakes *named) {
    struct matcher matcher = {problem, results};
    for (int step = 0; step < 2 * EXCUSES && !matcher.matches; step++) {
        matcher.excuse = step % EXCUSES;
        try_all(&matcher, 1 + step / EXCUSES);
    }
    *named = matcher.named;
    if (matcher.excuse == OWN_MARK)
        named->items[named->count++] = &no_route_value;
    else if (matcher.excuse == SPECIAL_CASES && problem->edge_mistake &&
             fails_every_special_case(&matcher))
        named->items[named->count++] = problem->edge_mistake;
    return matcher.matches;
}
