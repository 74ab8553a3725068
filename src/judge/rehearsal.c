#include "judge/rehearsal.h"

#include "value/calls.h"

void mark_example(struct rehearsal *rehearsal, struct arena *arena,
                  const struct signature *signature, const struct test_case *example) {
    const struct outcome *last = &rehearsal->last;
    struct value answer = last->answer;
    bool has_answer =
        last->ending == ANSWERED && conform_answer(arena, signature, example->arguments, &answer);
    bool is_right = has_answer && (example->expected.kind == VALUE_NONE ||
                                   values_agree(answer, example->expected));
    bool is_slow = last->ending == OVER_TIME && !last->failed_to_load;
    rehearsal->varies |=
        has_answer && rehearsal->answered && !values_agree(answer, rehearsal->answer);
    rehearsal->answer = has_answer ? answer : rehearsal->answer;
    rehearsal->answered += has_answer;
    rehearsal->right += is_right;
    rehearsal->may_be_right &= is_right || is_slow;
}

/* Where one way blames the solution and another cannot judge it, the second is the safer. */
static int progress_of(const struct outcome *outcome) {
    switch (outcome->ending) {
    case NOT_RUN:
    case NOT_PARSED:
        return 0;
    case NO_FUNCTION:
        return 1;
    case NOT_CALLABLE:
        return 3;
    case ANSWERED:
        return 5;
    default:
        return outcome->failed_to_load ? 2 : 4;
    }
}

int compare_rehearsals(const struct rehearsal *a, const struct rehearsal *b) {
    if (a->may_be_right != b->may_be_right)
        return ORDER(a->may_be_right, b->may_be_right);
    if (a->right != b->right)
        return ORDER(a->right, b->right);
    if (a->answered != b->answered)
        return ORDER(a->answered, b->answered);
    return ORDER(progress_of(&a->last), progress_of(&b->last));
}
