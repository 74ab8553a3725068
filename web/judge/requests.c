/* The module's two exports. A message's first word says what is wanted, and the reply is one JSON
 * object. */
#include "judge.h"

#include "base/coroutine.h"
#include "present/json.h"

#include <stdlib.h>
#include <string.h>

#ifdef __wasm__
#define EXPORT(name) __attribute__((export_name(#name)))
#else
#define EXPORT(name)
#endif

/* Room for a message. ask frees it, and returns a reply that lasts until the next. */
EXPORT(reserve) char *reserve(size_t size);
EXPORT(ask) const char *ask(char *words, size_t size);

const char *next_word(struct message *message) {
    if (message->next >= message->end)
        return "";
    const char *word = message->next;
    message->next += strlen(word) + 1;
    return word;
}

static double next_number(struct message *message) {
    return strtod(next_word(message), NULL);
}

static void take_solution(struct judge *judge, struct message *message) {
    struct session *session = &judge->session;
    release_arena(&judge->arena);
    judge->solution = (struct runnable){.syntax = syntax_named(next_word(message))};
    judge->solution.code = arena_format(&judge->arena, "%s", next_word(message));
    judge->loaded[THE_SUBMISSION] = (struct loaded){0};
    judge->judging = (struct judging){session,
                                      &judge->arena,
                                      &judge->solution,
                                      {.shows_prints = true, .tick = next_number(message)}};
    judge->width = (int64_t)next_number(message);
    session->options.count = (int64_t)next_number(message);
    const char *search = next_word(message);
    judge->judging.options.search_seconds = *search ? strtod(search, NULL) : USUAL_SEARCH;
    judge->excuses = (struct excuses){0};

    /* A plan with a fault is made again, since a browser's stall may not repeat. */
    struct plan *plans[] = {&session->samples, &session->plans[true][0], &session->plans[true][1]};
    for (size_t i = 0; i < COUNT_OF(plans); i++)
        if (plans[i]->fault.cause)
            *plans[i] = (struct plan){0};
}

static void write_findings(struct text *out, struct judge *judge) {
    struct report *report = &judge->judging.report;
    report->solution = "Your code";
    report_excuses(judge);
    SCOPED_TEXT html = {0};
    SCOPED_TEXT json = {0};
    write_report_html(&html, report, judge->width);
    write_report_json(&json, report);
    json_string(out, "html", text_string(&html));
    json_key(out, "report");
    text_add_bytes(out, text_string(&json), strcspn(text_string(&json), "\n"));
    json_integer(out, "line",
                 judge->solution.is_ready ? report->judgement.smallest.result.outcome.line
                                          : judge->loaded[THE_SUBMISSION].line);
    json_bool(out, "canTrace", report->can_trace);
}

/* Serves the session's requests, and pauses when the page has a batch to run. */
static bool run_task(struct judge *judge) {
    struct task *self = &judge->task;
    const struct request *request = &judge->judging.request;
    BEGIN(self);
    while (self->step(&judge->judging)) {
        self->starts_anew |= request->kind == START_ANEW;
        self->batch = request->batch;
        if (request->kind == PREPARE)
            AWAIT(self, load_runnable(judge));
        else if (request->kind == RUN_BATCH)
            PAUSE(self);
    }
    self->step = NULL;
    END(self);
}

/* Returns false if the message makes no sense as things stand. */
static bool set_task(struct judge *judge, const char *name, struct message *message) {
    struct task *task = &judge->task;
    if (strcmp(name, "resume") == 0 && task->step) {
        /* The clock is all that a page has, and the same work takes it about twice as long. */
        const double now = next_number(message);
        task->batch->cost = task->batch->is_light ? (now - judge->judging.now) / 2 : 0;
        judge->judging.now = now;
        read_outcomes(judge, message);
        return true;
    }
    abandon_steps(&judge->judging);
    judge->judging.now = 0;
    *task = (struct task){0};
    if (strcmp(name, "judge") == 0 && judge->session.problem) {
        take_solution(judge, message);
        task->step = judge_solution;
    } else if (has_run(&judge->judging.report.judgement.smallest.result)) {
        task->step = strcmp(name, "trace") == 0    ? trace_failure
                     : strcmp(name, "repair") == 0 ? look_for_repair
                                                   : NULL;
    }
    return task->step != NULL;
}

static void carry_out(struct judge *judge, struct message *message, struct text *reply) {
    const char *name = next_word(message);
    if (strcmp(name, "open") == 0) {
        abandon_steps(&judge->judging);
        release_arena(&judge->arena);
        release_shared_streams(&judge->session.streams);
        release_arena(&judge->session.arena);
        *judge = (struct judge){0};
        open_problem(judge, message, reply);
    } else if (strcmp(name, "flatten") == 0) {
        flatten_page(message, reply);
    } else if (strcmp(name, "import") == 0) {
        import_problem(message, reply);
    } else if (!set_task(judge, name, message)) {
        json_string(reply, "error", "the judge has nothing to go on from; press Run");
    } else if (run_task(judge)) {
        write_batch(reply, judge);
    } else {
        write_findings(reply, judge);
    }
}

char *reserve(size_t size) {
    return malloc(size);
}

const char *ask(char *words, size_t size) {
    static struct judge judge;
    static struct text reply;
    text_release(&reply);
    json_open(&reply, NULL, '{');
    carry_out(&judge, &(struct message){words, words + size}, &reply);
    json_close(&reply, '}');
    free(words);
    return reply.failed ? "{\"error\":\"the browser is out of memory\"}" : reply.bytes;
}
