/* Getting a solution, and the parts of a problem file, ready to be called. */
#include "judge.h"

#include "base/coroutine.h"

#include <string.h>

/* Python is about three times as slow in a browser, so it gets three times the command's time. */
double seconds_for(const struct syntax *syntax) {
    return syntax == &javascript_syntax ? 2 : syntax == &python_syntax ? 6 : 0;
}

static void place_order(struct judge *judge, struct program *program, struct batch *batch) {
    judge->progress.order.program = program;
    judge->progress.order.batch = batch;
}

/* The first job has no arguments, so it only loads the file. */
static struct batch loading_batch(struct arena *arena, const struct program *program, int part,
                                  struct cases cases) {
    struct job *jobs = ARENA_NEW(arena, struct job, 1 + cases.count);
    jobs[0].fresh = true;
    for (int64_t i = 0; i < cases.count; i++)
        jobs[1 + i].arguments = cases.items[i].arguments;
    return (struct batch){part, seconds_for(program->syntax), false, jobs, 1 + cases.count, arena};
}

static bool answers_any(const struct batch *batch, struct type type) {
    for (int64_t i = 1; i < batch->count; i++)
        if (conform_value(batch->arena, &batch->jobs[i].outcome.answer, type))
            return true;
    return false;
}

static void explain_no_function(struct arena *arena, struct program *program) {
    SCOPED_TEXT reason = {0};
    text_add(&reason, "it has no function ");
    write_signature(&reason, &program->signature, false);
    if (program->greeting.is_guessed)
        text_format(&reason, ", and %s, which was tried instead, answers none of the examples",
                    letters_of(arena, program->greeting.call_form.items[0]));
    text_add(&reason,
             "\nThe page calls a function. Only the gauntlet command runs whole programs.");
    program->verdict = NOT_JUDGED;
    program->reason = arena_text(arena, &reason);
}

/* A whole program fails as it loads, since there is nothing for it to read. */
static bool seems_a_program(const struct program *program, const struct outcome *outcome) {
    static const char *const signs[] = {"input(", "stdin", "open(0", "readline", "readFileSync"};
    for (size_t i = 0; i < COUNT_OF(signs); i++)
        if (strstr(program->source, signs[i]))
            return outcome->ending == CRASHED;
    return false;
}

static void take_loading(struct program *program, const struct batch *batch) {
    const struct outcome *outcome = &batch->jobs[0].outcome;
    program->is_loaded = true;
    if (outcome->ending == NO_FUNCTION || seems_a_program(program, outcome) ||
        (program->greeting.is_guessed && !answers_any(batch, program->signature.result))) {
        explain_no_function(batch->arena, program);
    } else if (outcome->failed_to_load) {
        program->verdict = verdict_for(outcome->ending);
        program->line = outcome->line;
        program->reason = is_limit(outcome->ending)
                              ? "it reached the limit while loading, before any case"
                          : outcome->trace ? outcome->trace
                          : outcome->text  ? outcome->text
                                           : "it ended before it got to any case";
    }
}

bool load_program(struct judge *judge, struct arena *arena, struct program *program, int part,
                  struct cases cases) {
    __auto_type self = &judge->progress.loading;
    BEGIN(self);
    place_order(judge, program, &self->batch);
    self->batch = loading_batch(arena, program, part, (struct cases){0});
    PAUSE(self);
    /* A file that stalls while it loads is tried again with less of it. */
    if (is_limit(self->batch.jobs[0].outcome.ending) && !program->trims_more) {
        program->trims_more = true;
        PAUSE(self);
    }
    if (program->greeting.is_guessed) {
        self->batch = loading_batch(arena, program, part, cases);
        PAUSE(self);
    }
    take_loading(program, &self->batch);
    END(self);
}

bool serve(struct judge *judge, struct program *solution, struct batch *batch) {
    __auto_type self = &judge->progress.serving;
    struct program *program =
        batch->solution == THE_SUBMISSION ? solution : &judge->parts[batch->solution];
    if (!batch->count)
        return false;
    struct cases first = {&(struct test_case){batch->jobs[0].arguments}, 1};
    BEGIN(self);
    if (!program->is_loaded)
        AWAIT(self, load_program(judge, &judge->problem_arena, program, batch->solution, first));
    if (program->reason) {
        self->fault = unbuilt_part(batch->solution, program->reason);
        FINISH(self);
    }
    place_order(judge, program, batch);
    PAUSE(self);
    END(self);
}
