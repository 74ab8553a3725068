/* Getting a solution, and the parts of a problem file, ready to be called. */
#include "judge.h"

#include "base/coroutine.h"
#include "languages/python/dialect.h"
#include "languages/task.h"
#include "syntax/functions.h"

/* Python is about three times as slow in a browser, so it gets three times the command's time. */
double seconds_for(const struct syntax *syntax) {
    return syntax == &javascript_syntax ? 2 : syntax == &python_syntax ? 6 : 0;
}

static bool solves(const struct runnable *code) {
    return code->part == THE_SUBMISSION || is_solving_part(code->part);
}

static struct batch batch_of(const struct request *request, struct job job) {
    struct job *jobs = ARENA_NEW(request->arena, struct job, 1);
    *jobs = job;
    return (struct batch){
        request->runnable->part, request->runnable->report.seconds, false, jobs, 1, request->arena};
}

/* A job with no arguments only loads the file. */
static bool load_function(struct judge *judge) {
    const struct request *request = &judge->judging.request;
    struct loaded *loaded = &judge->loaded[request->runnable->part];
    struct batch *batch = judge->task.batch;
    struct step *self = &judge->task.rehearsing;
    BEGIN(self);
    *batch = batch_of(request, (struct job){.fresh = true});
    PAUSE(self);
    if (may_load_without_trials(&batch->jobs->outcome)) {
        loaded->skips_trials = true;
        PAUSE(self);
    }
    judge->task.as_function = (struct rehearsal){.last = batch->jobs->outcome};
    END(self);
}

/* Runs the examples, up to the first that gets no answer. */
static bool rehearse(struct judge *judge, struct rehearsal *rehearsal) {
    const struct request *request = &judge->judging.request;
    const bool is_guessed = judge->loaded[request->runnable->part].greeting.is_guessed;
    struct task *task = &judge->task;
    struct step *self = &task->rehearsing;
    BEGIN(self);
    *rehearsal = (struct rehearsal){.was_held = true, .may_be_right = true};
    for (task->example = 0; task->example < request->examples->count; task->example++) {
        *task->batch = batch_of(
            request, (struct job){request->examples->items[task->example].arguments,
                                  .fresh = !task->example && rehearsal == &task->as_program});
        PAUSE(self);
        rehearsal->last = task->batch->jobs->outcome;
        mark_example(rehearsal, request->arena, &request->runnable->signature,
                     &request->examples->items[task->example]);
        if (rehearsal->last.ending != ANSWERED &&
            !(is_guessed && rehearsal->last.ending == CRASHED))
            break;
    }
    END(self);
}

/* ---- A function or a program, by the rules of languages/role.c ---- */

static bool lacks_function(const struct loaded *loaded, const struct rehearsal *function) {
    return function->last.ending == NO_FUNCTION ||
           (loaded->greeting.is_guessed && !function->answered);
}

static bool may_be_program(const struct runnable *code, const struct loaded *loaded,
                           const struct rehearsal *function) {
    bool is_right = function->may_be_right && function->last.ending == ANSWERED;
    return solves(code) &&
           (lacks_function(loaded, function) || ((loaded->greeting.is_guessed || !is_right) &&
                                                 mentions_input(code->syntax, code->code)));
}

static bool is_better_as_program(const struct runnable *code, const struct loaded *loaded,
                                 const struct rehearsal *function,
                                 const struct rehearsal *program) {
    SCOPED_ARENA arena = {0};
    if (lacks_function(loaded, function))
        return program->varies || mentions_input(code->syntax, code->code) ||
               !list_functions(&arena, code->syntax, code->code).count;
    int order = compare_rehearsals(program, function);
    return order ? order > 0 : loaded->greeting.is_guessed;
}

/* ---- The outcome ---- */

static void explain_no_function(struct arena *arena, struct runnable *code,
                                const struct greeting *greeting) {
    SCOPED_TEXT reason = {0};
    text_add(&reason, "it has no function ");
    write_signature(&reason, &code->signature, false);
    if (greeting->is_guessed)
        text_format(&reason, ", and %s, which was tried instead, answers none of the examples",
                    greeting->call_form->callee);
    else if (solves(code))
        text_add(&reason, ", and is no program that reads standard input");
    code->report.judgement = (struct judgement){NOT_JUDGED, arena_text(arena, &reason)};
}

static void conclude(struct arena *arena, struct runnable *code, struct loaded *loaded,
                     const struct rehearsal *rehearsal) {
    const struct outcome *last = &rehearsal->last;
    if (!loaded->is_program && lacks_function(loaded, rehearsal)) {
        explain_no_function(arena, code, &loaded->greeting);
    } else if (last->failed_to_load || last->ending == NOT_PARSED) {
        loaded->line = last->line;
        code->report.judgement.verdict = verdict_for(last->ending);
        code->report.judgement.reason = is_limit(last->ending)
                                            ? "it reached the limit while loading, before any case"
                                        : last->trace ? last->trace
                                        : last->text  ? last->text
                                                      : "it ended before it got to any case";
    } else {
        code->is_ready = true;
        code->report.call_form = loaded->is_program ? NULL : loaded->greeting.call_form;
        code->report.note = loaded->is_program ? NULL : loaded->greeting.note;
    }
}

static bool is_python_2(const struct runnable *code) {
    SCOPED_ARENA arena = {0};
    return code->syntax == &python_syntax &&
           dialect_of(&arena, code->code, split_tokens(&arena, code->syntax, code->code)) ==
               PYTHON_2;
}

bool load_runnable(struct judge *judge) {
    const struct request *request = &judge->judging.request;
    struct runnable *code = request->runnable;
    struct loaded *loaded = &judge->loaded[code->part];
    struct rehearsal *function = &judge->task.as_function, *program = &judge->task.as_program;
    struct step *self = &judge->task.loading;
    judge->task.batch = &judge->task.loading_batch;
    BEGIN(self);
    code->repeats_quickly = true;
    code->report =
        (struct report){.runner = code->syntax->name,
                        .source = code->code,
                        .can_trace = code->syntax == &python_syntax,
                        .seconds = seconds_for(code->syntax),
                        .memory = 512 << 20,
                        .output = code->signature.duty == GENERATES ? 64 << 20 : 1 << 20};
    /* An edit that breaks the file fails its first case, so it is not loaded beforehand. */
    if (code->original) {
        code->is_ready = true;
        code->report.call_form = code->original->call_form;
        FINISH(self);
    }
    *loaded = (struct loaded){solves(code) ? judge->session.problem->is_contest : code->is_program};
    if (is_python_2(code)) {
        code->report.judgement = (struct judgement){
            NOT_JUDGED, "this looks like Python 2, and the page has only Python 3"};
        FINISH(self);
    }
    if (loaded->is_program) {
        AWAIT(self, rehearse(judge, program));
    } else {
        AWAIT(self, load_function(judge));
        if (!function->last.failed_to_load &&
            (loaded->greeting.is_guessed || may_be_program(code, loaded, function)))
            AWAIT(self, rehearse(judge, function));
        loaded->is_program = may_be_program(code, loaded, function);
        if (loaded->is_program) {
            AWAIT(self, rehearse(judge, program));
            loaded->is_program = is_better_as_program(code, loaded, function, program);
            judge->task.starts_anew = true;
        }
    }
    conclude(request->arena, code, loaded, loaded->is_program ? program : function);
    END(self);
}
