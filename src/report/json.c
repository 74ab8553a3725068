#include "present/json.h"
#include "report/report.h"
#include "value/notation.h"

static void write_by_name(struct text *out, const struct signature *signature,
                          struct value arguments) {
    text_add_char(out, '{');
    for (int i = 0; i < signature->count; i++) {
        json_key(out, signature->parameters[i].name);
        write_value(out, arguments.items[i]);
    }
    json_close(out, '}');
}

void write_named_arguments(struct text *out, const struct problem *problem,
                           struct value arguments) {
    if (problem->methods->write_arguments)
        problem->methods->write_arguments(problem, out, arguments);
    else
        write_by_name(out, &problem->signature, arguments);
}

void write_reach_json(struct text *out, const struct problem *problem,
                      struct value compared_up_to) {
    json_key(out, "compared_up_to");
    if (compared_up_to.kind == VALUE_NONE)
        write_value(out, compared_up_to);
    else
        write_by_name(out, &problem->signature, compared_up_to);
}

static void write_got(struct text *out, const struct result *result) {
    SCOPED_TEXT got = {0};
    write_what_came_back(&got, &result->outcome);
    if (result->is_well_typed) {
        json_key(out, "got");
        write_value(out, result->outcome.answer);
    } else {
        json_string(out, "got", is_limit(result->outcome.ending) ? NULL : text_string(&got));
    }
}

static void write_failure(struct text *out, const struct problem *problem,
                          const struct failure *failure) {
    const struct test_case *test = &failure->result.test;
    SCOPED_TEXT input = {0};
    problem->methods->write_input(problem, &input, test->arguments);
    json_string(out, "input", text_string(&input));
    if (test->path)
        json_string(out, "input_file", test->path);
    json_key(out, "arguments");
    write_named_arguments(out, problem, test->arguments);
    json_key(out, "expected");
    write_value(out, test->expected);
    write_got(out, &failure->result);
    if (failure->result.checker_message)
        json_string(out, "checker", failure->result.checker_message);
    if (failure->result.outcome.line)
        json_integer(out, "line", failure->result.outcome.line);
    else
        json_null(out, "line");
    if (failure->calls.count) {
        text_truncate(&input, 0);
        write_failure_input(&input, problem, failure);
        json_string(out, "calls", text_string(&input));
    }
}

static void write_changed_line(struct text *out, const char *key, const struct changed_line *line) {
    json_open(out, key, '{');
    json_integer(out, "line", line->line);
    json_string(out, "before", line->before);
    json_string(out, "after", line->after);
    json_close(out, '}');
}

/* Whoever reads only "repair" must be able to mend the file with that alone. */
static void write_repair(struct text *out, const struct repair *repair) {
    if (repair->count == 1)
        write_changed_line(out, "repair", repair->items);
    else
        json_null(out, "repair");
    json_open(out, "repair_lines", '[');
    for (int i = 0; i < repair->count; i++)
        write_changed_line(out, NULL, &repair->items[i]);
    json_close(out, ']');
}

static void write_findings(struct text *out, const struct report *report) {
    const struct judgement *judgement = &report->judgement;
    if (!has_run(&judgement->smallest.result))
        json_null(out, "line");
    json_open(out, "mistakes", '[');
    for (int i = 0; i < judgement->mistakes.count; i++)
        json_string(out, NULL, judgement->mistakes.items[i]->id);
    json_close(out, ']');
    json_open(out, "clues", '[');
    for (int i = 0; i < judgement->clues.count; i++) {
        json_open(out, NULL, '{');
        json_string(out, "id", judgement->clues.items[i].id);
        json_string(out, "text", judgement->clues.items[i].text);
        json_close(out, '}');
    }
    json_close(out, ']');
    json_open(out, "others", '[');
    for (int i = 0; i < judgement->others.count; i++) {
        json_open(out, NULL, '{');
        json_string(out, "verdict", verdict_name(judgement->others.items[i].result.verdict));
        write_failure(out, report->problem, &judgement->others.items[i]);
        json_close(out, '}');
    }
    json_close(out, ']');
    if (report->repair.count || report->repair.note)
        write_repair(out, &report->repair);
    if (report->trace)
        json_string(out, "trace", report->trace);
}

void write_report_json(struct text *out, const struct report *report) {
    const struct judgement *judgement = &report->judgement;
    json_open(out, NULL, '{');
    json_string(out, "solution", report->solution);
    json_string(out, "verdict", verdict_name(judgement->verdict));
    json_integer(out, "cases", judgement->cases);
    json_integer(out, "passed", judgement->passed);
    json_integer(out, "searched", judgement->searched);
    if (has_run(&judgement->smallest.result))
        write_failure(out, report->problem, &judgement->smallest);
    if (judgement->verdict != ACCEPTED && judgement->verdict != NOT_JUDGED)
        write_findings(out, report);
    if (has_run(&judgement->beyond_edge.result)) {
        json_open(out, "also", '{');
        write_failure(out, report->problem, &judgement->beyond_edge);
        json_close(out, '}');
    }
    json_string(out, "mistake",
                judgement->mistakes.count ? judgement->mistakes.items[0]->id : NULL);
    json_string(out, "growth", growth_name(judgement->growth.class));
    json_string(out, "ran_with", report->runner);
    write_reach_json(out, report->problem, judgement->compared_up_to);
    if (report->note)
        json_string(out, "note", report->note);
    if (report->file)
        json_string(out, "file", report->file);
    if (judgement->reason)
        json_string(out, "reason", judgement->reason);
    json_close(out, '}');
    text_add_char(out, '\n');
}
