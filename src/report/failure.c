#include "report/failure.h"

#include "present/escape.h"
#include "report/calls.h"
#include "report/output.h"
#include "value/call.h"
#include "value/cursor.h"
#include "value/notation.h"

#include <limits.h>
#include <string.h>

/* Counts the failing case as the last of the calls. */
static struct value nth_call(const struct failure *failure, int64_t index) {
    return index < failure->calls.count ? failure->calls.items[index].arguments
                                        : failure->result.test.arguments;
}

void write_failure_input(struct text *out, const struct problem *problem,
                         const struct failure *failure) {
    for (int64_t i = 0; i <= failure->calls.count; i++)
        problem->methods->write_input(problem, out, nth_call(failure, i));
}

void write_what_came_back(struct text *out, const struct outcome *outcome) {
    if (outcome->answer.kind != VALUE_NONE)
        write_value(out, outcome->answer);
    else if (outcome->text)
        text_add(out, outcome->text);
}

static void write_size(struct text *out, uint64_t bytes) {
    if (bytes % (1 << 20) == 0)
        text_format(out, "%" PRIu64 " MiB", bytes >> 20);
    else if (bytes % (1 << 10) == 0)
        text_format(out, "%" PRIu64 " KiB", bytes >> 10);
    else
        text_format(out, "%" PRIu64 " bytes", bytes);
}

static void add_type_hint(struct sheet *sheet, const struct report *report) {
    struct type type = report->problem->signature.result;
    bool is_number = kind_of(type) == VALUE_INTEGER;
    SCOPED_TEXT hint = {0};
    if (is_class(&report->problem->signature)) {
        text_add(&hint, is_function(report) ? "(each method must return a value of its type"
                                            : "(a program must print each result on a line");
    } else if (!is_function(report)) {
        text_format(&hint, "(a program must print the %s alone, with no prompt",
                    is_number ? "number" : "answer");
    } else if (is_number) {
        text_add(&hint, "(a function must return one whole number");
    } else {
        text_add(&hint, "(the result must be of the type ");
        write_type(&hint, type);
    }
    text_add(&hint, depth_of(type) && element_of(type) != TYPE_ANY && !is_function(report)
                        ? ", length or brackets)"
                        : ")");
    add_field(sheet, "", text_string(&hint));
}

/* A flag is of use only to a reader who has a command to add it to. */
static const char *flag_hint(const struct report *report, const char *hint) {
    return report->repeat_before ? hint : "";
}

static void add_got(struct sheet *sheet, const struct report *report, const struct result *result) {
    SCOPED_TEXT got = {0};
    if (result->verdict == TIME_LIMIT) {
        text_format(&got, "no answer within %g s%s", report->seconds,
                    flag_hint(report, ADVICE(" (--time-limit)", "")));
    } else if (result->verdict == MEMORY_LIMIT || result->verdict == OUTPUT_LIMIT) {
        bool memory = result->verdict == MEMORY_LIMIT;
        text_add(&got, "more than ");
        write_size(&got, memory ? report->memory : report->output);
        text_add(&got, memory ? " of memory" : " of output");
        text_add(&got,
                 flag_hint(report, ADVICE(memory ? " (--memory-limit)" : " (--output-limit)", "")));
    } else {
        write_what_came_back(&got, &result->outcome);
    }
    add_field(sheet, "got", got.length ? got.bytes : "nothing");
    if (result->checker_message)
        add_field(sheet, "checker", result->checker_message);
    /* Where nodes are not well formed, as with a cycle, the driver has said how. */
    bool is_explained = has_nodes(report->problem->signature.result) && is_function(report) &&
                        result->outcome.answer.kind == VALUE_NONE;
    if (result->verdict == WRONG_ANSWER && !result->is_well_typed && !is_explained &&
        !report->judgement.mistakes.count)
        add_type_hint(sheet, report);
}

static void add_expected(struct sheet *sheet, const struct report *report,
                         const struct test_case *test) {
    const struct problem *problem = report->problem;
    SCOPED_TEXT expected = {0};
    bool is_known = test->expected.kind != VALUE_NONE;
    if (is_known)
        write_value(&expected, test->expected);
    else
        text_add(&expected, test->state == SOLVED ? "an answer that the checker accepts"
                                                  : "not known, as no reference has answered this");
    if (is_known && (problem->has_checker || problem->in_any_order))
        text_add(&expected,
                 problem->has_checker ? ", or any other right answer" : ", in any order");
    if (problem->methods->justify && !report->is_brief)
        problem->methods->justify(problem, &expected, test->arguments);
    add_field(sheet, "expected", text_string(&expected));
}

static void add_answers(struct sheet *sheet, const struct report *report,
                        const struct result *result, bool is_short) {
    bool is_wrong = result->verdict == WRONG_ANSWER;
    if (report->problem->is_contest && is_wrong && result->is_well_typed) {
        add_outputs(sheet, report->problem, result);
        return;
    }
    if (is_wrong || !(is_short || report->problem->is_contest))
        add_expected(sheet, report, &result->test);
    add_got(sheet, report, result);
}

void add_right_solution(struct sheet *sheet, const struct problem *problem,
                        struct value arguments) {
    enum { MOST_CELLS = 165 };
    struct run run = new_run();
    SCOPED_SCENE scene = {.page = picture_page(sheet)};
    if (!problem->methods->draw || count_cells(arguments) > MOST_CELLS ||
        !problem->methods->draw(problem, &run, arguments, &scene))
        return;
    text_truncate(&scene.title, 0);
    add_heading(sheet, "The right solution");
    add_picture(sheet, &scene);
}

void add_repeat_command(struct sheet *sheet, const struct report *report,
                        const struct failure *failure) {
    SCOPED_TEXT cases = {0};
    SCOPED_TEXT command = {0};
    if (report->problem->is_contest)
        write_failure_input(&cases, report->problem, failure);
    for (int64_t i = 0; !report->problem->is_contest && i <= failure->calls.count; i++) {
        text_add(&cases, i ? " " : "");
        write_named_arguments(&cases, report->problem, nth_call(failure, i));
    }
    text_format(&command, "%s" ADVICE(" --text ", ""), report->repeat_before);
    escape_shell(&command, text_string(&cases));
    text_add(&command, report->repeat_after ? report->repeat_after : "");
    add_heading(sheet, "Repeat it, with the solution's own prints");
    add_command(sheet, text_string(&command));
}

bool is_large_failure(const struct failure *failure) {
    enum { MOST_CELLS_SHOWN = 200 };
    return count_cells(failure->result.test.arguments) > MOST_CELLS_SHOWN;
}

static void add_input(struct sheet *sheet, const struct report *report,
                      const struct failure *failure) {
    enum { LINES_OF_A_LARGE_CASE = 4 };
    SCOPED_TEXT input = {0};
    if (failure->result.test.path)
        add_field(sheet, "file", failure->result.test.path);
    write_failure_input(&input, report->problem, failure);
    add_lines(sheet, text_string(&input),
              is_large_failure(failure) ? LINES_OF_A_LARGE_CASE : INT_MAX, FIRST_LINES);
    add_gap(sheet);
}

/* Returns false if it shows none. */
static bool add_calls(struct sheet *sheet, const struct report *report,
                      const struct failure *failure) {
    if (!is_function(report) || is_large_failure(failure))
        return false;
    for (int64_t i = 0; i <= failure->calls.count; i++) {
        SCOPED_TEXT call = {0};
        write_call(&call, report->call_form, nth_call(failure, i));
        for (const char *at = text_string(&call); *at; at = next_line(at)) {
            SCOPED_TEXT line = {0};
            text_add_bytes(&line, at, strcspn(at, "\n"));
            add_field(sheet,
                      at > call.bytes            ? ""
                      : report->call_form->class ? "calls"
                                                 : "call",
                      text_string(&line));
        }
    }
    return true;
}

static void add_source_line(struct sheet *sheet, const struct report *report, int64_t line) {
    const char *at = start_of_line(report->source ? report->source : "", line);
    at += strspn(at, " \t");
    SCOPED_TEXT label = {0};
    SCOPED_TEXT text = {0};
    text_format(&label, "line %" PRId64, line);
    text_add_bytes(&text, at, strcspn(at, "\r\n"));
    if (line)
        add_field(sheet, text_string(&label), text_string(&text));
}

void add_failure(struct sheet *sheet, const struct report *report, const struct failure *failure) {
    enum { LONGEST_TRACE = 12 };
    SCOPED_ARENA arena = {0};
    struct failure shown = up_to_wrong_call(&arena, report->problem, failure);
    failure = &shown;
    const struct result *result = &failure->result;
    /* A class's calls read as well in code as in a program's input, and once is enough. */
    if (!is_class(&report->problem->signature) || !is_function(report) || is_large_failure(failure))
        add_input(sheet, report, failure);
    add_calls(sheet, report, failure);
    add_answers(sheet, report, result, false);
    if (report->is_brief)
        return;
    add_source_line(sheet, report, result->outcome.line);
    if (result->outcome.trace && *result->outcome.trace) {
        add_gap(sheet);
        add_lines(sheet, result->outcome.trace, LONGEST_TRACE, LAST_LINES);
    }
}

void add_short_failure(struct sheet *sheet, const struct report *report,
                       const struct failure *failure) {
    SCOPED_ARENA arena = {0};
    struct failure shown = up_to_wrong_call(&arena, report->problem, failure);
    failure = &shown;
    SCOPED_TEXT size = {0};
    text_add(&size, "a case of size ");
    text_add_grouped(&size, case_size(report->problem, failure->result.test.arguments));
    text_add(&size, flag_hint(report, ADVICE(", which --json gives in full", "")));
    if (is_large_failure(failure))
        add_field(sheet, "input", text_string(&size));
    else if (!add_calls(sheet, report, failure))
        add_input(sheet, report, failure);
    add_answers(sheet, report, &failure->result, true);
    add_source_line(sheet, report, failure->result.outcome.line);
}
