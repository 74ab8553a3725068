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
    const struct signature *class = &oracle->problem->signature;
    for (int i = 0; is_class(class) && i < places.count; i++) {
        int64_t place = clamp64(places.items[i].integer, 0, count - 1);
        is_refused[place] = true;
        oracle->refused_methods |= UINT64_C(1)
                                   << method_of(class, test->arguments.items[0].items[place]);
    }
    if (!is_class(class) || !keep_calls(oracle, test, is_refused))
        test->state = LEFT_OUT;
}

bool leave_out_refusable(struct oracle *oracle, struct test_case *test) {
    const struct signature *class = &oracle->problem->signature;
    for (int i = 0; is_class(class) && i < test->arguments.items[0].count; i++)
        if (may_be_refused(class, test->arguments.items[0].items[i]))
            return !oracle->problem->has_validator && keep_calls(oracle, test, NULL);
    return true;
}

static bool calls_method(const struct signature *class, struct test_case test, int method) {
    struct value calls = test.arguments.items[0];
    for (int i = 0; i < calls.count; i++)
        if (method_of(class, calls.items[i]) == method)
            return true;
    return false;
}

void doubt_refusals(struct oracle *oracle, const struct plan *plan, struct test_case failing) {
    enum { ENOUGH_CASES = 10 };
    const struct problem *problem = oracle->problem;
    const struct signature *class = &problem->signature;
    /* The file's own code may have kept such calls from the reference. */
    if (plan->is_given || plan->lacks_reference || problem->has_validator || problem->has_generator)
        return;
    for (int method = 1; method < class->method_count; method++) {
        if (!class->methods[method].may_be_refused || plan->refused_methods >> method & 1 ||
            !calls_method(class, failing, method))
            continue;
        int64_t cases = 0;
        for (int64_t i = 0; i < plan->cases.count; i++)
            cases += calls_method(class, plan->cases.items[i], method);
        const char *cause = arena_format(
            oracle->arena,
            "never raises an error in %s, which may be refused, so the case that the solution "
            "fails may not be allowed. Make it raise one, or say instead when the call is allowed, "
            "as in `pop, top need more push than pop`",
            class->methods[method].names[0]);
        if (cases >= ENOUGH_CASES)
            blame_problem(oracle,
                          (struct problem_fault){cause, THE_REFERENCE, {failing.arguments}});
    }
}
