#include "report/report.h"

#include "present/escape.h"
#include "report/sheet.h"
#include "value/call.h"
#include "value/notation.h"

#include <limits.h>

static bool is_function(const struct report *report) {
    return report->call_form.kind != VALUE_NONE;
}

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

void write_reach(struct text *out, const struct problem *problem, struct value compared_up_to) {
    text_add(out, "The reference is too slow for some cases, so answers are compared only up to");
    for (int i = 0; i < compared_up_to.count; i++) {
        const struct parameter *parameter = &problem->signature.parameters[i];
        text_format(out, "%s %s%s = ",
                    !i                             ? ""
                    : i + 1 < compared_up_to.count ? ","
                                                   : " and",
                    parameter->name, levels_of(parameter->type) ? ".length" : "");
        text_add_grouped(out, compared_up_to.items[i].integer);
    }
    text_add(out, problem->methods->keeps_promises
                      ? ". The other cases are left out, since they may break what the constraints "
                        "say of `result`."
                      : ". The other cases test only for time and crashes.");
}

/* ---- One failure ---- */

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
    if (!is_function(report)) {
        text_format(&hint, "(a program must print the %s alone, with no prompt",
                    is_number ? "number" : "answer");
    } else if (is_number) {
        text_add(&hint, "(a function must return one whole number");
    } else {
        text_add(&hint, "(the result must be of the type ");
        write_type(&hint, type);
    }
    text_add(&hint, type.depth && !is_function(report) ? ", length or brackets)" : ")");
    add_field(sheet, "", text_string(&hint));
}

static void add_got(struct sheet *sheet, const struct report *report, const struct result *result) {
    SCOPED_TEXT got = {0};
    if (result->verdict == TIME_LIMIT) {
        text_format(&got, "no answer within %g s (--time-limit)", report->seconds);
    } else if (result->verdict == MEMORY_LIMIT || result->verdict == OUTPUT_LIMIT) {
        bool memory = result->verdict == MEMORY_LIMIT;
        text_add(&got, "more than ");
        write_size(&got, memory ? report->memory : report->output);
        text_add(&got, memory ? " of memory (--memory-limit)" : " of output (--output-limit)");
    } else {
        write_what_came_back(&got, &result->outcome);
    }
    add_field(sheet, "got", got.length ? got.bytes : "nothing");
    if (result->verdict == WRONG_ANSWER && !result->is_well_typed && !report->judgement.mistake)
        add_type_hint(sheet, report);
}

static void add_expected(struct sheet *sheet, const struct problem *problem,
                         const struct test_case *test) {
    SCOPED_TEXT expected = {0};
    if (test->state == SOLVED)
        write_value(&expected, test->expected);
    else
        text_add(&expected, "not known, as this is too much for the reference");
    if (test->state == SOLVED && (problem->has_checker || problem->in_any_order))
        text_add(&expected,
                 problem->has_checker ? ", or any other right answer" : ", in any order");
    if (problem->methods->justify)
        problem->methods->justify(problem, &expected, test->arguments);
    add_field(sheet, "expected", text_string(&expected));
}

/* A picture is shown only while it is small enough to help. */
static void add_right_solution(struct sheet *sheet, const struct problem *problem,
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

static void add_repeat_command(struct sheet *sheet, const struct report *report,
                               const struct failure *failure) {
    SCOPED_TEXT cases = {0};
    SCOPED_TEXT command = {0};
    for (int64_t i = 0; i <= failure->calls.count; i++) {
        text_add(&cases, i ? " " : "");
        write_named_arguments(&cases, &report->problem->signature, nth_call(failure, i));
    }
    text_format(&command, "%s --text ", report->repeat_before);
    escape_shell(&command, text_string(&cases));
    text_add(&command, report->repeat_after ? report->repeat_after : "");
    add_heading(sheet, "Repeat it, with the solution's own prints");
    add_command(sheet, text_string(&command));
}

static void add_failure(struct sheet *sheet, const struct report *report,
                        const struct failure *failure, const char *heading) {
    enum { LONGEST_TRACE = 20, MOST_CELLS_SHOWN = 200, LINES_OF_A_LARGE_CASE = 6 };
    const struct result *result = &failure->result;
    SCOPED_TEXT text = {0};
    add_heading(sheet, "%s",
                failure->calls.count ? "Shortest run of calls whose last one fails" : heading);
    write_failure_input(&text, report->problem, failure);
    bool is_large = count_cells(result->test.arguments) > MOST_CELLS_SHOWN;
    add_lines(sheet, text_string(&text), is_large ? LINES_OF_A_LARGE_CASE : INT_MAX, FIRST_LINES);
    add_gap(sheet);
    for (int64_t i = 0; is_function(report) && !is_large && i <= failure->calls.count; i++) {
        text_truncate(&text, 0);
        write_call(&text, report->call_form, nth_call(failure, i));
        add_field(sheet, "call", text_string(&text));
    }
    add_expected(sheet, report->problem, &result->test);
    add_got(sheet, report, result);
    if (result->outcome.trace) {
        add_gap(sheet);
        add_lines(sheet, result->outcome.trace, LONGEST_TRACE, LAST_LINES);
    }
    add_right_solution(sheet, report->problem, result->test.arguments);
    if (report->cases_were_given || !report->repeat_before)
        return;
    if (is_large) {
        add_gap(sheet);
        add_paragraph(sheet, "--save FILE keeps all of this input, and --input FILE repeats it.");
    } else {
        add_repeat_command(sheet, report, failure);
    }
}

/* ---- The rest ---- */

static void add_timings(struct sheet *sheet, const struct growth *growth) {
    enum { SHOWN = 7, COLUMN = 10 };
    SCOPED_TEXT sizes = {0};
    SCOPED_TEXT times = {0};
    text_add(&sizes, "size");
    for (int i = (int)max64(growth->count - SHOWN, 0); i < growth->count; i++) {
        SCOPED_TEXT time = {0};
        text_add(&time, growth->timings[i].timed_out ? ">" : "");
        text_add_duration(&time, growth->timings[i].seconds);
        text_format(&sizes, "%*" PRId64, COLUMN, growth->timings[i].size);
        text_format(&times, "%*s", COLUMN, text_string(&time));
    }
    text_format(&sizes, "\ntime%s", text_string(&times));
    add_lines(sheet, text_string(&sizes), INT_MAX, FIRST_LINES);
}

static void add_growth(struct sheet *sheet, const struct growth *growth) {
    SCOPED_TEXT degree = {0};
    if (growth->class == POLYNOMIAL)
        text_format(&degree, ", about size^%.1f", growth->degree);
    else if (growth->class == EXPONENTIAL)
        text_format(&degree, ", already as steep as size^%.0f", growth->degree);
    add_heading(sheet, "Growth on the shape \"%s\": %s%s", growth->shape,
                growth_name(growth->class), text_string(&degree));
    add_timings(sheet, growth);
}

static void add_reach(struct sheet *sheet, const struct report *report) {
    SCOPED_TEXT words = {0};
    write_reach(&words, report->problem, report->compared_up_to);
    add_heading(sheet, "Not every answer was compared");
    add_paragraph(sheet, text_string(&words));
}

static void add_summary(struct sheet *sheet, const struct report *report) {
    const struct judgement *judgement = &report->judgement;
    SCOPED_TEXT line = {0};
    text_add(&line, report->solution);
    if (report->file)
        text_format(&line, " (%s)", report->file);
    add_title(sheet, text_string(&line), verdict_name(judgement->verdict),
              judgement->verdict == ACCEPTED);
    text_truncate(&line, 0);
    if (judgement->cases) {
        text_add(&line, "Passed ");
        text_add_grouped(&line, judgement->passed);
        text_add(&line, " of ");
        text_add_grouped(&line, judgement->cases);
        text_format(&line, " case%s, as a %s%s%s.", plural(judgement->cases),
                    is_function(report) ? "function" : "program", report->runner ? ", with " : "",
                    report->runner ? report->runner : "");
    } else if (report->runner && judgement->verdict != NOT_JUDGED) {
        text_format(&line, "No case was run. Tried with %s.", report->runner);
    }
    if (line.length)
        add_subtitle(sheet, line.bytes);
}

static const char *failure_heading(const struct report *report) {
    if (report->cases_were_given)
        return "Failing input";
    return is_limit(report->judgement.smallest.result.outcome.ending)
               ? "Smallest input found that reaches the limit"
               : "Smallest failing input";
}

void write_report(struct text *out, const struct report *report, struct page page) {
    enum { LONGEST_REASON = 30, MOST_PRINTS = 1000 };
    const struct judgement *judgement = &report->judgement;
    struct sheet sheet = {out, page};
    add_summary(&sheet, report);
    if (judgement->reason) {
        add_gap(&sheet);
        add_lines(&sheet, judgement->reason, LONGEST_REASON, FIRST_LINES);
    }
    if (judgement->prints) {
        add_heading(&sheet, "It printed");
        add_lines(&sheet, judgement->prints, MOST_PRINTS, LAST_LINES);
    }
    if (judgement->mistake) {
        add_heading(&sheet, "Likely mistake: %s", judgement->mistake->id);
        add_paragraph(&sheet, judgement->mistake->explanation);
    }
    if (has_run(&judgement->smallest.result))
        add_failure(&sheet, report, &judgement->smallest, failure_heading(report));
    if (has_run(&judgement->beyond_edge.result))
        add_failure(&sheet, report, &judgement->beyond_edge,
                    "It also fails on larger inputs. The smallest of those");
    if (report->compared_up_to.kind != VALUE_NONE && judgement->verdict != WRONG_ANSWER)
        add_reach(&sheet, report);
    if (judgement->growth.class != NOT_TIMED)
        add_growth(&sheet, &judgement->growth);
}
