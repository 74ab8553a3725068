/* Getting a solution, and the parts of a problem file, ready to be called. */
#include "judge.h"

#include "base/coroutine.h"
#include "languages/task.h"

/* Python is about three times as slow in a browser, so it gets three times the command's time. */
double seconds_for(const struct syntax *syntax) {
    return syntax == &javascript_syntax ? 2 : syntax == &python_syntax ? 6 : 0;
}

/* The first job has no arguments, so it only loads the file. */
static struct batch loading_batch(struct arena *arena, const struct runnable *program,
                                  struct cases cases) {
    struct job *jobs = ARENA_NEW(arena, struct job, 1 + cases.count);
    jobs[0].fresh = true;
    for (int64_t i = 0; i < cases.count; i++)
        jobs[1 + i].arguments = cases.items[i].arguments;
    return (struct batch){program->part, seconds_for(program->syntax), false, jobs, 1 + cases.count,
                          arena};
}

static bool answers_any(const struct batch *batch, struct type type) {
    for (int64_t i = 1; i < batch->count; i++)
        if (conform_value(batch->arena, &batch->jobs[i].outcome.answer, type))
            return true;
    return false;
}

static void explain_no_function(struct arena *arena, struct runnable *program,
                                const struct greeting *greeting) {
    SCOPED_TEXT reason = {0};
    text_add(&reason, "it has no function ");
    write_signature(&reason, &program->signature, false);
    if (greeting->is_guessed)
        text_format(&reason, ", and %s, which was tried instead, answers none of the examples",
                    greeting->call_form->callee);
    text_add(&reason,
             "\nThe page calls a function. Only the gauntlet command runs whole programs.");
    program->report.judgement = (struct judgement){NOT_JUDGED, arena_text(arena, &reason)};
}

static void take_loading(struct runnable *program, struct loaded *loaded,
                         const struct batch *batch) {
    const struct outcome *outcome = &batch->jobs[0].outcome;
    if (outcome->ending == NO_FUNCTION ||
        (loaded->greeting.is_guessed && !answers_any(batch, program->signature.result))) {
        explain_no_function(batch->arena, program, &loaded->greeting);
    } else if (outcome->failed_to_load) {
        loaded->line = outcome->line;
        program->report.judgement.verdict = verdict_for(outcome->ending);
        program->report.judgement.reason =
            is_limit(outcome->ending) ? "it reached the limit while loading, before any case"
            : outcome->trace          ? outcome->trace
            : outcome->text           ? outcome->text
                                      : "it ended before it got to any case";
    } else {
        program->is_ready = true;
        program->report.call_form = loaded->greeting.call_form;
        program->report.note = loaded->greeting.note;
    }
}

bool load_runnable(struct judge *judge) {
    const struct request *request = &judge->judging.request;
    struct runnable *program = request->runnable;
    struct loaded *loaded = &judge->loaded[program->part];
    struct step *self = &judge->task.loading;
    struct batch *batch = judge->task.batch = &judge->task.loading_batch;
    BEGIN(self);
    program->report = (struct report){.runner = program->syntax->name,
                                      .source = program->code,
                                      .can_trace = program->syntax == &python_syntax,
                                      .seconds = seconds_for(program->syntax),
                                      .memory = 512 << 20};
    /* An edit that breaks the file fails its first case, so it is not loaded beforehand. */
    if (program->original) {
        program->is_ready = true;
        program->report.call_form = program->original->call_form;
        FINISH(self);
    }
    *loaded = (struct loaded){0};
    *batch = loading_batch(request->arena, program, (struct cases){0});
    PAUSE(self);
    if (may_load_without_trials(&batch->jobs[0].outcome)) {
        loaded->skips_trials = true;
        PAUSE(self);
    }
    /* A function that had to be guessed must answer one of the examples. */
    if (loaded->greeting.is_guessed) {
        *batch = loading_batch(request->arena, program, *request->examples);
        PAUSE(self);
    }
    take_loading(program, loaded, batch);
    END(self);
}
