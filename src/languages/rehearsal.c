#include "languages/rehearsal.h"

#include "languages/toolchain.h"
#include "value/calls.h"

/* Examples are small, so nearly every solution that ends at all ends within this. */
#define SHORT_LIMIT 0.25

static struct outcome run_example(struct worker *worker, struct arena *arena,
                                  const struct test_case *example, double seconds) {
    struct job job = {.arguments = example->arguments};
    struct batch batch = {.seconds = seconds, .jobs = &job, .count = 1, .arena = arena};
    run_job(worker, &batch, &job);
    return job.outcome;
}

static struct rehearsal run_examples(struct worker *worker, const struct build *build,
                                     bool is_patient) {
    struct arena *arena = build->arena;
    double whole = build->workspace->limits.seconds;
    double seconds = is_patient || whole < SHORT_LIMIT ? whole : SHORT_LIMIT;
    struct rehearsal result = {.was_held = true, .may_be_right = true};
    struct value previous = {VALUE_NONE};
    for (int64_t i = 0; i < build->examples->count; i++) {
        const struct test_case *example = &build->examples->items[i];
        result.last = run_example(worker, arena, example, seconds);
        /* A guess stands or falls by whether it answers at all, so it gets every chance to. */
        bool is_in_doubt = worker->greeting.is_guessed && !result.answered;
        if (is_in_doubt && result.last.ending == OVER_TIME && seconds < whole)
            result.last = run_example(worker, arena, example, whole);

        struct value answer = result.last.answer;
        bool has_answer = result.last.ending == ANSWERED &&
                          conform_answer(arena, build->signature, example->arguments, &answer);
        bool is_right = has_answer && (example->expected.kind == VALUE_NONE ||
                                       values_agree(answer, example->expected));
        bool is_slow = result.last.ending == OVER_TIME && !result.last.failed_to_load;
        result.varies |= has_answer && result.answered && !values_agree(answer, previous);
        previous = has_answer ? answer : previous;
        result.answered += has_answer;
        result.right += is_right;
        result.may_be_right &= is_right || is_slow;
        if (result.last.ending != ANSWERED && !(is_in_doubt && result.last.ending == CRASHED))
            break;
    }
    result.greeting = worker->greeting;
    return result;
}

void rehearse(struct build *build, bool is_patient) {
    struct recipe confined = build->recipe;
    confined.command = (struct words){0};
    words_append(&confined.command, &build->recipe.command);
    confine_to_build(build, &confined.command);
    struct worker worker = {.workspace = build->workspace, .recipe = &confined};
    build->rehearsal = run_examples(&worker, build, is_patient);
    release_worker(&worker);
    words_release(&confined.command);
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
