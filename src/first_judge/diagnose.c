#include "first_judge/diagnose.h"

#include <string.h>

const struct mistake keeps_state = {
    "keeps-state", "It answers this case correctly on its own, but not after the calls before it. "
                   "Something outlives a call, such as a global memo, a static field, a default "
                   "argument or memory that is used without being set; start it afresh each time."};

static const struct mistake recursion_depth = {
    "recursion-depth",
    "It is right until its recursion gets deeper than the language allows, which contest sizes do. "
    "Use a loop with your own stack or queue, or raise the limit."};

static const struct mistake no_route_value = {"no-route-value",
                                              "It is right whenever there is a route, but returns "
                                              "its own mark for \"none\" when there is not. "
                                              "Turn that mark into -1 before returning."};

static bool agrees(const struct plain_solution *solution, int variant, const struct cases *cases,
                   const struct outcome *outcomes) {
    struct plain plain;
    for (int64_t i = 0; i < cases->count; i++)
        if (outcomes[i].ran &&
            !(outcomes[i].is_number && make_plain(&cases->items[i].instance, &plain) &&
              solution->answer(&plain, variant) == outcomes[i].number))
            return false;
    return true;
}

static bool overflowed_stack(const struct outcome *outcome) {
    const char *detail = text_string(&outcome->detail);
    return outcome->verdict == RUNTIME_ERROR &&
           (strstr(detail, "maximum recursion depth") || strstr(detail, "StackOverflowError") ||
            strstr(detail, "Maximum call stack"));
}

/* On a small case, running out of stack means recursion without an end: another mistake. */
static bool only_overflows(const struct testing *testing, const struct cases *cases,
                           const struct outcome *outcomes) {
    for (int64_t i = 0; i < cases->count; i++)
        if (outcomes[i].verdict != ACCEPTED &&
            !(overflowed_stack(&outcomes[i]) &&
              size_of(&cases->items[i].instance) > 2 * testing->small_size))
            return false;
    return true;
}

/* The mark is the same every time, or moves with the required option, or could be no answer. */
static bool only_misnames_no_route(const struct cases *cases, const struct outcome *outcomes) {
    enum { BEYOND_ANY_ANSWER = 600 };
    int required = gauntlet_required_option(cases->items[0].instance.puzzle);
    const struct outcome *first = NULL;
    int64_t first_amount = 0;
    for (int64_t i = 0; i < cases->count; i++) {
        const struct outcome *outcome = &outcomes[i];
        if (!outcome->ran || (cases->items[i].expected >= 0 && outcome->verdict == ACCEPTED))
            continue;
        int64_t amount = required < 0 ? 0 : cases->items[i].instance.settings.of[required].number;
        first_amount = first ? first_amount : amount;
        first = first ? first : outcome;
        bool absurd = !outcome->is_number || outcome->number > BEYOND_ANY_ANSWER ||
                      outcome->number < -BEYOND_ANY_ANSWER;
        if (cases->items[i].expected >= 0 || outcome->verdict != WRONG_ANSWER ||
            (!absurd && outcome->number != first->number &&
             outcome->number != first->number + amount - first_amount))
            return false;
    }
    return true;
}

static bool fails_just_the_edge(const struct testing *testing, const struct cases *cases,
                                const struct outcome *outcomes) {
    for (int64_t i = 0; i < cases->count; i++)
        if (outcomes[i].ran && (outcomes[i].verdict != ACCEPTED) !=
                                   (size_of(&cases->items[i].instance) <= testing->edge_size))
            return false;
    return true;
}

const struct mistake *diagnose(const struct testing *testing, const struct cases *cases,
                               const struct outcome *outcomes) {
    enum { ENOUGH_CASES = 30 };
    int64_t ran = 0, failed = 0;
    for (int64_t i = 0; i < cases->count; i++) {
        ran += outcomes[i].ran;
        failed += outcomes[i].verdict != ACCEPTED;
    }
    if (ran < ENOUGH_CASES || failed == 0)
        return NULL;

    const struct mistake *found = NULL;
    for (const struct mistake *mistake = testing->mistakes; mistake->id; mistake++)
        for (int variant = mistake->solution.first_variant;
             variant <= mistake->solution.last_variant; variant++)
            if (found != mistake && agrees(&mistake->solution, variant, cases, outcomes)) {
                if (found)
                    return NULL;
                found = mistake;
            }
    if (found)
        return found;
    if (testing->edge_mistake && fails_just_the_edge(testing, cases, outcomes))
        return testing->edge_mistake;
    if (only_overflows(testing, cases, outcomes))
        return &recursion_depth;
    return only_misnames_no_route(cases, outcomes) ? &no_route_value : NULL;
}
