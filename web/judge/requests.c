/* The module's two exports. A request's first word says what is wanted, and the reply is one JSON
 * object. */
#include "judge.h"

#include "present/json.h"

#include <stdlib.h>
#include <string.h>

#ifdef __wasm__
#define EXPORT(name) __attribute__((export_name(#name)))
#else
#define EXPORT(name)
#endif

/* Room for a request. ask frees it, and returns a reply that lasts until the next. */
EXPORT(reserve) char *reserve(size_t size);
EXPORT(ask) const char *ask(char *words, size_t size);

const char *next_word(struct request *request) {
    if (request->next >= request->end)
        return "";
    const char *word = request->next;
    request->next += strlen(word) + 1;
    return word;
}

static double next_number(struct request *request) {
    return strtod(next_word(request), NULL);
}

static void take_solution(struct judge *judge, struct request *request) {
    const struct syntax *syntax = syntax_named(next_word(request));
    release_arena(&judge->arena);
    judge->solution = (struct program){
        syntax, arena_format(&judge->arena, "%s", next_word(request)), judge->problem->signature};
    judge->tick = next_number(request);
    judge->width = (int64_t)next_number(request);
    judge->report = (struct report){judge->problem,
                                    .solution = "Your code",
                                    .runner = syntax->name,
                                    .source = judge->solution.source,
                                    .can_trace = syntax == &python_syntax,
                                    .seconds = seconds_for(syntax),
                                    .memory = 512 << 20};
}

static void write_findings(struct text *out, const struct judge *judge) {
    const struct report *report = &judge->report;
    SCOPED_TEXT html = {0};
    SCOPED_TEXT json = {0};
    write_report_html(&html, report, judge->width);
    write_report_json(&json, report);
    json_string(out, "html", text_string(&html));
    json_key(out, "report");
    text_add_bytes(out, text_string(&json), strcspn(text_string(&json), "\n"));
    json_integer(out, "line",
                 judge->solution.reason ? judge->solution.line
                                        : report->judgement.smallest.result.outcome.line);
    json_bool(out, "canTrace", report->can_trace);
}

/* Returns false if the request makes no sense as things stand. */
static bool set_task(struct judge *judge, const char *name, struct request *request) {
    struct progress *progress = &judge->progress;
    if (strcmp(name, "resume") == 0 && progress->task) {
        progress->seconds = next_number(request);
        read_outcomes(&progress->order, request);
        return true;
    }
    end_task(judge);
    if (strcmp(name, "judge") == 0 && judge->problem) {
        take_solution(judge, request);
        progress->task = judge_solution;
    } else if (has_run(&judge->report.judgement.smallest.result)) {
        progress->task = strcmp(name, "trace") == 0    ? trace_solution
                         : strcmp(name, "repair") == 0 ? repair_solution
                                                       : NULL;
    }
    return progress->task != NULL;
}

static void carry_out(struct judge *judge, struct request *request, struct text *reply) {
    const char *name = next_word(request);
    if (strcmp(name, "open") == 0) {
        open_problem(judge, request, reply);
    } else if (!set_task(judge, name, request)) {
        json_string(reply, "error", "the judge has nothing to go on from; press Run");
    } else if (judge->progress.task(judge)) {
        write_order(reply, &judge->progress.order);
    } else {
        end_task(judge);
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
    carry_out(&judge, &(struct request){words, words + size}, &reply);
    json_close(&reply, '}');
    free(words);
    return reply.failed ? "{\"error\":\"the browser is out of memory\"}" : reply.bytes;
}
