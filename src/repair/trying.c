/* What it takes to try an edit, and to show it. */
#include "repair/edits.h"

#include <string.h>

const char *apply_edit(struct arena *arena, const char *source, const struct source_edit *edit) {
    return arena_format(arena, "%.*s%s%s", edit->start, source, edit->replacement,
                        source + edit->end);
}

struct repair describe_edit(struct arena *arena, const char *source,
                            const struct source_edit *edit) {
    int first = edit->start;
    while (first > 0 && source[first - 1] != '\n')
        first--;
    const char *before = source + first, *after = apply_edit(arena, source, edit) + first;
    return (struct repair){edit->line, arena_bytes(arena, before, strcspn(before, "\r\n")),
                           arena_bytes(arena, after, strcspn(after, "\r\n"))};
}

/* Adds an even spread of the small cases that failed, or that passed. */
static void add_spread(struct arena *arena, struct results results, bool failed, int64_t most,
                       struct plan *plan) {
    struct cases small = {0};
    for (int64_t i = 0; i < results.count; i++)
        if (has_failed(&results.items[i]) == failed &&
            case_size(plan->problem, results.items[i].test.arguments) <= plan->problem->small_size)
            ARENA_PUSH(arena, &small) = results.items[i].test;
    for (int64_t i = 0; i < small.count; i += small.count / most + 1)
        ARENA_PUSH(arena, &plan->cases) = small.items[i];
}

struct plan screening_plan(struct arena *arena, const struct report *report) {
    const struct failure *failure = &report->judgement.smallest;
    const int64_t most = is_function(report) ? 40 : 3;
    struct plan plan = {report->problem, .is_given = true};
    for (int64_t i = 0; i < failure->calls.count; i++)
        ARENA_PUSH(arena, &plan.cases) = failure->calls.items[i];
    ARENA_PUSH(arena, &plan.cases) = failure->result.test;
    add_spread(arena, report->judgement.results, true, most, &plan);
    add_spread(arena, report->judgement.results, false, most, &plan);
    return plan;
}
