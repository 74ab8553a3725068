#include "judge/checker.h"

#include "base/coroutine.h"
#include "value/calls.h"
#include "value/cursor.h"
#include "value/notation.h"

void begin_checks(struct oracle *oracle, int64_t most) {
    begin_batch(oracle, THE_CHECKER, most, oracle->seconds);
    oracle->batch->count = 0;
    oracle->batch->keeps_prints = true;
}

static struct value printed(struct arena *arena, struct value answer) {
    SCOPED_TEXT text = {0};
    if (answer.kind != VALUE_NONE)
        write_printed(&text, answer);
    return string_value(arena, text_string(&text), text.length);
}

void add_check(struct oracle *oracle, const struct test_case *test, struct value answer) {
    const struct problem *problem = oracle->problem;
    struct arena *arena = oracle->arena;
    struct value all = problem->checks_text ? input_as_argument(oracle, test->arguments)
                                            : (struct value){VALUE_LIST};
    for (int i = 0; !problem->checks_text && i < test->arguments.count; i++)
        ARENA_PUSH(arena, &all) = test->arguments.items[i];
    ARENA_PUSH(arena, &all) = problem->checks_text ? printed(arena, answer) : answer;
    ARENA_PUSH(arena, &all) =
        problem->checks_text ? printed(arena, test->expected) : test->expected;
    oracle->batch->jobs[oracle->batch->count++].arguments = all;
}

bool take_check(struct oracle *oracle, const struct test_case *test, struct outcome *check) {
    if (conform_value(oracle->arena, &check->answer, (struct type){TYPE_BOOL}))
        return check->answer.integer;
    if (check->ending != CRASHED || check->failed_to_load || check->lacks_name)
        blame_problem(oracle,
                      (struct problem_fault){check->ending == ANSWERED ? "must return true or false"
                                             : is_limit(check->ending) ? "does not finish"
                                                                       : "fails",
                                             THE_CHECKER, *test, *check});
    return false;
}

const char *message_of_check(struct arena *arena, const struct outcome *check) {
    enum { LONGEST = 500 };
    const char *message = check->ending == CRASHED ? check->text : check->prints;
    message = skip_space(message ? message : "");
    size_t length = strnlen(message, LONGEST);
    while (length && is_space(message[length - 1]))
        length--;
    return length ? arena_bytes(arena, message, length) : NULL;
}

/* ---- Spoiled answers ---- */

/* Adds values of the same kind to a list: near ones, and far ones for a problem where nearly
 * anything is right. */
static void spoil(struct arena *arena, struct value value, struct value *spoiled) {
    enum { FAR = 1000000007 };
    const int64_t steps[] = {1, -1, FAR, -FAR};
    for (size_t i = 0; i < COUNT_OF(steps) && !has_items(value); i++) {
        struct value other = value;
        if (value.kind == VALUE_FLOAT)
            other.real += (double)steps[i];
        else if (value.kind == VALUE_INTEGER)
            other.integer = (int64_t)((uint64_t)value.integer + (uint64_t)steps[i]);
        else
            other.integer = value.kind == VALUE_BOOL ? !value.integer : "a0Z~"[i];
        ARENA_PUSH(arena, spoiled) = other;
    }
    ARENA_PUSH(arena, spoiled) = value.kind == VALUE_CHAR ? value : (struct value){value.kind};
    if (!value.count)
        return;
    struct value firsts = {VALUE_LIST}, doubled = {value.kind};
    spoil(arena, value.items[0], &firsts);
    ARENA_PUSH(arena, &firsts) = value.items[value.count - 1];
    for (int i = 0; i < firsts.count; i++) {
        struct value other = copy_value(arena, value);
        other.items[0] = firsts.items[i];
        ARENA_PUSH(arena, spoiled) = other;
    }
    for (int i = 0; i < 2 * value.count; i++)
        ARENA_PUSH(arena, &doubled) = value.items[i % value.count];
    ARENA_PUSH(arena, spoiled) = doubled;
    ARENA_PUSH(arena, spoiled) = (struct value){value.kind, value.count - 1, .items = value.items};
}

/* Where the task is to avoid the input, only a piece of the input is wrong. Returns false if there
 * is nothing to ask. */
static bool ask_about_spoiled(struct oracle *oracle, const struct test_case *test,
                              struct value another_answer) {
    enum { MOST_CELLS = 1000 };
    const struct signature *signature = &oracle->problem->signature;
    struct value spoiled = {VALUE_LIST};
    if (test->expected.kind == VALUE_NONE || test->is_unchecked ||
        count_cells(test->arguments) + count_cells(test->expected) > MOST_CELLS)
        return false;
    spoil(oracle->arena, test->expected, &spoiled);
    /* A class's first result is always null, so its last is spoiled too. */
    if (is_class(signature) && test->expected.count) {
        int last = test->expected.count - 1, first = spoiled.count;
        spoil(oracle->arena, test->expected.items[last], &spoiled);
        for (int i = first; i < spoiled.count; i++) {
            struct value results = copy_value(oracle->arena, test->expected);
            results.items[last] = spoiled.items[i];
            spoiled.items[i] = results;
        }
    }
    ARENA_PUSH(oracle->arena, &spoiled) = another_answer;
    for (int i = 0; i < test->arguments.count; i++)
        for (struct value piece = test->arguments.items[i];; piece = piece.items[0]) {
            ARENA_PUSH(oracle->arena, &spoiled) = piece;
            if (!piece.count)
                break;
        }
    begin_checks(oracle, spoiled.count);
    for (struct value *answer = spoiled.items; answer < spoiled.items + spoiled.count; answer++)
        if (conform_answer(oracle->arena, signature, test->arguments, answer) &&
            answer_fits(signature, test->arguments, *answer) &&
            !values_agree(*answer, test->expected))
            add_check(oracle, test, *answer);
    return oracle->batch->count > 0;
}

/* A far answer may send a sound checker into a long loop, which is no acceptance either. */
static bool accepted_all(struct oracle *oracle, const struct test_case *test) {
    bool accepted = true;
    for (int64_t i = 0; i < oracle->batch->count; i++) {
        struct outcome *check = &oracle->batch->jobs[i].outcome;
        if (is_limit(check->ending) || check->overflowed_stack)
            return false;
        accepted &= take_check(oracle, test, check);
    }
    return accepted;
}

bool audit_checker(struct checker_audit *audit, struct oracle *oracle, struct cases cases) {
    enum { MOST_CASES = 200, LEAST_ASKED = 10 };
    const int64_t stride = cases.count / MOST_CASES + 1;
    BEGIN(audit);
    for (audit->next = 0; audit->next < cases.count; audit->next += stride) {
        if (!ask_about_spoiled(oracle, &cases.items[audit->next],
                               cases.items[audit->next / 2].expected))
            continue;
        PAUSE(audit);
        if (!accepted_all(oracle, &cases.items[audit->next]))
            FINISH(audit);
        audit->accepted += oracle->batch->count;
    }
    if (audit->accepted >= LEAST_ASKED)
        blame_problem(oracle, (struct problem_fault){
                                  "accepts every answer that it was shown, however spoiled, so it "
                                  "would pass any solution. See that it looks at `got`",
                                  THE_CHECKER});
    END(audit);
}
