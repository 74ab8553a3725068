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
    json_string(out, "task", text_string(&task));
    json_decimal(out, "secondsToLoad", 2 * seconds_for(program->syntax), 3);
    json_close(out, '}');
}

static void write_job(struct text *out, const struct judge *judge, const struct job *job) {
    const struct batch *batch = judge->task.batch;
    SCOPED_TEXT request = {0};
    if (job->arguments.kind != VALUE_NONE)
        write_request(&request, judge->loaded[batch->solution].greeting.binding, job->arguments,
                      purpose_of(batch));
    json_open(out, NULL, '{');
    json_integer(out, "lane", job->lane);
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
    json_open(out, "jobs", '[');
    for (int64_t i = 0; i < batch->count; i++)
        write_job(out, judge, &batch->jobs[i]);
    json_close(out, ']');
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
    struct greeting *kept = &judge->loaded[batch->solution].greeting, later;
    struct target target = {&program->signature, NULL, true, program->syntax->literal,
                            program->syntax->construction};
    if (!*line)
        outcome.failed_to_load = is_greeting;
    else if (!is_greeting)
        read_reply(batch->arena, line, &outcome);
    else
        read_greeting(batch->arena, line, &target, NULL,
                      job->arguments.kind == VALUE_NONE ? kept : &later, &outcome);
    bool is_call = job->arguments.kind != VALUE_NONE && kept->binding && !batch->traces;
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
                                .failed_to_load = outcome.failed_to_load,
                                .lost_process = outcome.lost_process};
    return outcome;
}

void read_outcomes(struct judge *judge, struct message *message) {
    judge->task.starts_anew = false;
    for (int64_t i = 0; i < judge->task.batch->count; i++)
        judge->task.batch->jobs[i].outcome =
            message->next < message->end ? read_outcome(judge, &judge->task.batch->jobs[i], message)
                                         : (struct outcome){NOT_RUN};
}
