#include "judge/inquiry/tracing.h"

/* Traced code is slow, so only small cases are taken, and of those an even spread. */
static struct value choose_cases(struct arena *arena, struct results results, bool failing) {
    enum { MOST_CASES = 400, MOST_CELLS = 80 };
    struct value small = {VALUE_LIST}, chosen = {VALUE_LIST};
    for (int64_t i = 0; i < results.count; i++)
        if (has_failed(&results.items[i]) == failing &&
            !is_limit(results.items[i].outcome.ending) &&
            count_cells(results.items[i].test.arguments) <= MOST_CELLS)
            ARENA_PUSH(arena, &small) = results.items[i].test.arguments;
    for (int i = 0; i < small.count; i += small.count / MOST_CASES + 1)
        ARENA_PUSH(arena, &chosen) = small.items[i];
    return chosen;
}

struct value tracing_request(struct arena *arena, const struct judgement *judgement) {
    const struct failure *failure = &judgement->smallest;
    struct value calls = {VALUE_LIST}, request = new_sequence(arena, VALUE_LIST, 3);
    for (int64_t i = 0; i < failure->calls.count; i++)
        ARENA_PUSH(arena, &calls) = failure->calls.items[i].arguments;
    ARENA_PUSH(arena, &calls) = failure->result.test.arguments;
    request.items[0] = calls;
    request.items[1] = choose_cases(arena, judgement->results, false);
    request.items[2] = choose_cases(arena, judgement->results, true);
    return request;
}

const char *read_trace(struct arena *arena, const struct outcome *outcome, bool is_function) {
    if (is_function && outcome->answer.kind == VALUE_STRING)
        return letters_of(arena, outcome->answer);
    return outcome->prints ? outcome->prints
                           : "It reached a limit or ended its process before a trace was made.";
}
