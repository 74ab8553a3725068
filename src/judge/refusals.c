#include "judge/refusals.h"

#include "value/calls.h"

static bool may_be_refused(const struct signature *class, struct value call) {
    return class->methods[method_of(class, call)].may_be_refused;
}

static bool take_calls(struct oracle *oracle, struct test_case *test, struct value calls) {
    struct value arguments = case_of_calls(oracle->arena, calls);
    if (!oracle->problem->methods->is_valid(oracle->problem, arguments))
        return false;
    test->arguments = arguments;
    return test->was_trimmed = true;
}

/* A case that was planned for its length gets it back, by repeating calls that are never refused.
 */
static bool fill_up(struct oracle *oracle, struct test_case *test, struct value calls) {
    enum { LONG = 20 };
    int32_t length = test->arguments.items[0].count;
    if (!oracle->keeps_lengths || (length < LONG && !oracle->must_answer))
        return false;
    for (int i = 1; i < calls.count && calls.count < length; i++)
        if (!may_be_refused(&oracle->problem->signature, calls.items[i]))
            calls.items[calls.count++] = calls.items[i];
    return take_calls(oracle, test, calls);
}

static bool keep_calls(struct oracle *oracle, struct test_case *test, const bool *is_refused) {
    struct value calls = test->arguments.items[0],
                 kept = new_sequence(oracle->arena, VALUE_LIST, calls.count);
    kept.count = 0;
    for (int i = 0; i < calls.count; i++)
        if ((is_refused && !is_refused[i]) ||
            !may_be_refused(&oracle->problem->signature, calls.items[i]))
            kept.items[kept.count++] = calls.items[i];
    return kept.count < calls.count &&
           (fill_up(oracle, test, kept) || take_calls(oracle, test, kept));
}

void leave_out_refused(struct oracle *oracle, struct test_case *test, struct value places) {
    SCOPED_ARENA scratch = {0};
    int64_t count = test->arguments.items[0].count;
    bool *is_refused = ARENA_NEW(&scratch, bool, count);
    for (int i = 0; i < places.count; i++)
        is_refused[clamp64(places.items[i].integer, 0, count - 1)] = true;
    if (!is_class(&oracle->problem->signature) || !keep_calls(oracle, test, is_refused))
        test->state = LEFT_OUT;
}

bool leave_out_refusable(struct oracle *oracle, struct test_case *test) {
    const struct signature *class = &oracle->problem->signature;
    for (int i = 0; is_class(class) && i < test->arguments.items[0].count; i++)
        if (may_be_refused(class, test->arguments.items[0].items[i]))
            return !oracle->problem->has_validator && keep_calls(oracle, test, NULL);
    return true;
}
