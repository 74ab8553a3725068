#include "languages/rehearsal.h"

#include "languages/toolchain.h"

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
    for (int64_t i = 0; i < build->examples->count; i++) {
        const struct test_case *example = &build->examples->items[i];
        result.last = run_example(worker, arena, example, seconds);
        /* A guess stands or falls by whether it answers at all, so it gets every chance to. */
        bool is_in_doubt = worker->greeting.is_guessed && !result.answered;
        if (is_in_doubt && result.last.ending == OVER_TIME && seconds < whole)
            result.last = run_example(worker, arena, example, whole);

        mark_example(&result, arena, build->signature, example);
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
