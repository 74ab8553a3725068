/* Batches on their way to the page, and outcomes on their way back. */
#include "judge.h"

#include "languages/task.h"
#include "present/json.h"
#include "value/passing.h"

#include <stdlib.h>
#include <string.h>

static void write_program(struct text *out, const struct judge *judge) {
    const struct runnable *program = judge->judging.request.runnable;
    const int part = program->part;
    SCOPED_TEXT folder = {0};
    SCOPED_TEXT path = {0};
    SCOPED_TEXT code = {0};
    SCOPED_TEXT task = {0};
    text_format(&folder, "/work/part-%d", part);
    text_format(&path, "%s/%s%s", text_string(&folder),
                part == THE_SUBMISSION ? "solution" : "problem", program->syntax->extensions[0]);
    text_add(&code, program->code);
    if (code.length)
        blank_code(program->syntax, code.bytes);
    /* An interpreter is shared, so a recursion may take only part of its memory. */
    write_task(&task,
               &(struct script_task){text_string(&path), text_string(&folder), &program->signature,
                                     judge->session.problem, program->report.memory / 4,
                                     part != THE_SUBMISSION, judge->loaded[part].skips_trials});
    json_open(out, "program", '{');
    json_string(out, "language", program->syntax->name);
    json_string(out, "source", program->code);
    json_string(out, "code", text_string(&code));
    json_bool(out, "isWhole", judge->loaded[part].is_program);
    json_integer(out, "mostOutput", (int64_t)program->report.output);
    json_string(out, "task", text_string(&task));
    json_decimal(out, "secondsToLoad", 2 * seconds_for(program->syntax), 3);
    json_close(out, '}');
}

/* A line with its arguments, as a JSON list, and then its input. */
static void write_run(struct text *out, const struct problem *problem,
                      const struct signature *signature, struct value arguments) {
    if (signature->duty == GENERATES) {
        text_format(out, "[\"%" PRId64 "\", \"%" PRId64 "\"]\n", arguments.items[1].integer,
                    arguments.items[0].integer);
    } else {
        text_add(out, "[]\n");
        problem->methods->write_input(problem, out, arguments);
    }
}

static void write_job(struct text *out, const struct judge *judge, const struct job *job) {
    const struct batch *batch = judge->task.batch;
    const struct loaded *loaded = &judge->loaded[batch->solution];
    SCOPED_TEXT request = {0};
    if (job->arguments.kind != VALUE_NONE && loaded->is_program)
        write_run(&request, judge->session.problem, &judge->judging.request.runnable->signature,
                  job->arguments);
    else if (job->arguments.kind != VALUE_NONE)
        write_request(&request, loaded->greeting.binding, job->arguments, purpose_of(batch));
    json_open(out, NULL, '{');
    json_integer(out, "lane", loaded->is_program || batch->is_light ? 0 : job->lane);
    json_bool(out, "fresh", job->fresh);
    json_string(out, "request", text_string(&request));
    json_close(out, '}');
    out->failed |= request.failed;
}

void write_batch(struct text *out, const struct judge *judge) {
    const struct batch *batch = judge->task.batch;
    json_string(out, "stage", judge->judging.stage);
    json_decimal(out, "fraction", judge->judging.fraction, 3);
    json_bool(out, "startsAnew", judge->task.starts_anew);
    json_integer(out, "part", batch->solution);
    write_program(out, judge);
    json_decimal(out, "seconds", batch->seconds, 4);
    json_decimal(out, "totalSeconds", batch->total_seconds, 4);
    json_bool(out, "keepsPrints", batch->keeps_prints);
    json_bool(out, "traces", batch->traces);
    json_bool(out, "isLight", batch->is_light);
    json_open(out, "jobs", '[');
    for (struct job *job = batch->jobs; job < batch->jobs + batch->count; job++) {
        job->outcome = is_hopeless(judge, job) ? (struct outcome){CRASHED, .is_excused = true}
                                               : (struct outcome){NOT_RUN};
        if (!job->outcome.is_excused)
            write_job(out, judge, job);
    }
    json_close(out, ']');
}

/* A program that ends well replies as a function does, with its output on the following lines. */
static void read_run(struct arena *arena, const struct signature *signature, const struct job *job,
                     const char *line, struct outcome *outcome) {
    SCOPED_TEXT output = {0};
    const char *end = strchr(line, '\n');
    text_add(&output, end ? end + 1 : "");
    read_reply(arena, line, outcome);
    if (outcome->ending == ANSWERED)
        read_program_output(arena, &output, signature, job->arguments, outcome);
}

static struct outcome read_outcome(struct judge *judge, const struct job *job,
                                   struct message *message) {
    const struct batch *batch = judge->task.batch;
    const struct runnable *program = judge->judging.request.runnable;
    const char *line = next_word(message), *prints = next_word(message);
    struct outcome outcome = {.earlier = strtol(next_word(message), NULL, 10)};
    bool is_greeting = *next_word(message) == '1';
    outcome.lost_process = *next_word(message) == '1';
    outcome.prints = *prints ? arena_format(batch->arena, "%s", prints) : NULL;

    /* Only the greeting of the job that loads the file is kept, since only its arena lasts. */
    struct loaded *loaded = &judge->loaded[batch->solution];
    struct greeting *kept = &loaded->greeting, later;
    struct target target = {&program->signature, NULL, true, program->syntax->literal,
                            program->syntax->construction};
    if (loaded->is_program) {
        outcome.was_repeated = outcome.earlier > 0;
        outcome.earlier = 0;
    }
    if (!*line)
        outcome.failed_to_load = is_greeting;
    else if (loaded->is_program)
        read_run(batch->arena, &program->signature, job, line, &outcome);
    else if (!is_greeting)
        read_reply(batch->arena, line, &outcome);
    else
        read_greeting(batch->arena, line, &target, NULL,
                      job->arguments.kind == VALUE_NONE ? kept : &later, &outcome);
    bool is_call = job->arguments.kind != VALUE_NONE && !loaded->is_program && !batch->traces;
    const char *refusal = is_call ? refusal_of_case(kept->binding, job->arguments) : NULL;
    if (refusal)
        return (struct outcome){NOT_CALLABLE, .text = refusal};
    if (is_call && outcome.ending == ANSWERED)
        outcome.answer =
            restore_answer(batch->arena, kept->binding, job->arguments, outcome.answer);
    if (!*line || outcome.seconds > batch->seconds)
        return (struct outcome){OVER_TIME,
                                .prints = outcome.prints,
                                .seconds = batch->seconds,
                                .earlier = outcome.earlier,
                                .was_repeated = outcome.was_repeated,
                                .failed_to_load = outcome.failed_to_load,
                                .lost_process = outcome.lost_process};
    return outcome;
}

void read_outcomes(struct judge *judge, struct message *message) {
    judge->task.starts_anew = false;
    const struct batch *batch = judge->task.batch;
    for (struct job *job = batch->jobs;
         job < batch->jobs + batch->count && message->next < message->end; job++) {
        if (job->outcome.is_excused)
            continue;
        job->outcome = read_outcome(judge, job, message);
        weigh_shortfall(judge, job, (enum shortfall)strtol(next_word(message), NULL, 10));
    }
}
