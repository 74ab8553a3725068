#include "report/calls.h"

#include "value/calls.h"

struct failure up_to_wrong_call(struct arena *arena, const struct problem *problem,
                                const struct failure *failure) {
    struct failure cut = *failure;
    struct test_case *test = &cut.result.test;
    struct value *got = &cut.result.outcome.answer;
    if (!is_class(&problem->signature) || problem->has_checker || got->kind != VALUE_LIST ||
        got->count != test->expected.count)
        return cut;
    for (int i = 0; i < got->count; i++) {
        if (are_same_result(problem, got->items[i], test->expected.items[i]))
            continue;
        struct value calls = test->arguments.items[0];
        calls.count = i + 1;
        test->arguments = case_of_calls(arena, calls);
        test->expected = test->expected.items[i];
        *got = got->items[i];
        break;
    }
    return cut;
}
