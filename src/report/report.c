#include "report/report.h"

#include "report/calls.h"
#include "report/failure.h"
#include "report/trees.h"

#include <limits.h>
#include <string.h>

/* The lengths of a contest's arrays would only repeat the numbers that come before them. */
static void write_largest(struct text *out, const struct problem *problem, struct value largest) {
    const struct parameter *parameters =
        (problem->each ? problem->each : problem)->signature.parameters;
    int shown[MOST_PARAMETERS], count = 0;
    for (int i = 0; i < largest.count; i++)
        if (!count || !problem->is_contest || !depth_of(parameters[i].type))
            shown[count++] = i;
    for (int i = 0; i < count; i++) {
        const struct parameter *parameter = &parameters[shown[i]];
        text_format(out, "%s %s%s = ",
                    !i              ? ""
                    : i + 1 < count ? ","
                                    : " and",
                    parameter->name, levels_of(parameter->type) ? ".length" : "");
        text_add_grouped(out, largest.items[shown[i]].integer);
    }
}

void write_reach(struct text *out, const struct problem *problem, struct value compared_up_to) {
    text_add(out, "Answers are compared only up to");
    write_largest(out, problem, compared_up_to);
    text_add(out,
             problem->methods->keeps_promises
                 ? ". Other cases are left out, since they break what the constraints say of "
                   "`result`, or the reference is too slow to tell."
                 : ". Cases for which the reference is too slow test only for time and crashes.");
    if (problem->has_validator)
        text_add(out, " A case is left out if the Valid function refuses it, or has no time to "
                      "confirm a failure on it.");
}

void write_short_reach(struct text *out, const struct report *report) {
    if (report->judgement.compared_up_to.kind == VALUE_NONE)
        return;
    text_add(out, "compared up to");
    write_largest(out, report->problem, report->judgement.compared_up_to);
}

/* A terminal has a column for each size. A page has a row, since it may be as narrow as a phone. */
static void add_timings(struct sheet *sheet, const struct growth *growth) {
    enum { SHOWN = 7, COLUMN = 10 };
    SCOPED_TEXT table = {0};
    SCOPED_TEXT times = {0};
    bool has_columns = sheet->page.is_terminal;
    text_add(&table, has_columns ? "size" : "      size      time\n");
    text_add(&times, has_columns ? "\ntime" : "");
    for (int i = (int)max64(growth->count - SHOWN, 0); i < growth->count; i++) {
        SCOPED_TEXT time = {0};
        bool is_too_short = growth->timings[i].seconds < growth->tick;
        text_add(&time, growth->timings[i].timed_out ? ">" : is_too_short ? "<" : "");
        text_add_duration(&time, is_too_short ? growth->tick : growth->timings[i].seconds);
        text_format(&table, "%*" PRId64, COLUMN, growth->timings[i].size);
        text_format(has_columns ? &times : &table, "%*s%s", COLUMN, text_string(&time),
                    has_columns ? "" : "\n");
    }
    text_append(&table, &times);
    add_lines(sheet, text_string(&table), INT_MAX, FIRST_LINES);
}

static void add_growth(struct sheet *sheet, const struct growth *growth) {
    SCOPED_TEXT degree = {0};
    if (growth->class == POLYNOMIAL && growth->degree > 0)
        text_format(&degree, ", about size^%.1f", growth->degree);
    else if (growth->class == EXPONENTIAL)
        text_format(&degree, ", already as steep as size^%.0f", growth->degree);
    add_heading(sheet, "Growth on the shape \"%s\": %s%s", growth->shape,
                growth_name(growth->class), text_string(&degree));
    add_timings(sheet, growth);
}

static void add_reach(struct sheet *sheet, const struct report *report) {
    SCOPED_TEXT words = {0};
    write_reach(&words, report->problem, report->judgement.compared_up_to);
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
        text_add(&line, judgement->verdict == NOT_JUDGED ? "Ran " : "Passed ");
        if (judgement->verdict != NOT_JUDGED) {
            text_add_grouped(&line, judgement->passed);
            text_add(&line, " of ");
        }
        text_add_grouped(&line, judgement->cases);
        text_format(&line, " case%s, as a %s%s%s.", plural(judgement->cases),
                    is_function(report) ? "function" : "program", report->runner ? ", with " : "",
                    report->runner ? report->runner : "");
    } else if (report->runner && judgement->verdict != NOT_JUDGED) {
        text_format(&line, "No case was run. Tried with %s.", report->runner);
    }
    if (line.length)
        add_subtitle(sheet, line.bytes);
    if (judgement->searched) {
        text_truncate(&line, 0);
        text_add_grouped(&line, judgement->searched);
        text_add(&line, " of them came from the deeper search.");
        add_subtitle(sheet, line.bytes);
    }
    if (report->note)
        add_subtitle(sheet, report->note);
    if (report->has_rivals)
        add_subtitle(sheet, "The folder holds other solutions too" ADVICE(
                                "; 'gauntlet grade' judges each.", "."));
}

static void add_explanations(struct sheet *sheet, const struct judgement *judgement) {
    const struct named_mistakes *named = &judgement->mistakes;
    bool is_likeness = named->count && rests_on_answers(named->items[0]);
    const char *lead = is_likeness ? "It answers like a known mistake" : "Likely mistake";
    for (int i = 0; i < named->count; i++) {
        add_heading(sheet, "%s: %s", i ? "Together with" : lead, named->items[i]->id);
        add_paragraph(sheet, named->items[i]->explanation);
    }
    if (is_likeness)
        add_paragraph(sheet,
                      "Only answers were compared, so your code may be written another way.");
    if (judgement->clues.count)
        add_heading(sheet, "Clue%s", plural(judgement->clues.count));
    for (int i = 0; i < judgement->clues.count; i++)
        add_paragraph(sheet, judgement->clues.items[i].text);
}

static const char *failure_heading(const struct report *report) {
    const struct failure *failure = &report->judgement.smallest;
    if (failure->calls.count)
        return "Shortest run of calls whose last one fails";
    if (report->cases_were_given)
        return "Failing input";
    return is_limit(failure->result.outcome.ending) ? "Smallest input found that reaches the limit"
                                                    : "Smallest failing input";
}

static void add_further_failures(struct sheet *sheet, const struct report *report) {
    static const char *const kinds[] = {[WRONG_ANSWER] = "gives wrong answers",
                                        [TIME_LIMIT] = "runs out of time",
                                        [MEMORY_LIMIT] = "takes too much memory",
                                        [OUTPUT_LIMIT] = "prints too much",
                                        [RUNTIME_ERROR] = "crashes"};
    const struct judgement *judgement = &report->judgement;
    if (has_run(&judgement->beyond_edge.result)) {
        add_heading(sheet, "It also fails on larger inputs. The smallest of those");
        add_short_failure(sheet, report, &judgement->beyond_edge);
    }
    for (int i = 0; i < judgement->others.count; i++) {
        add_heading(sheet, "It also %s", kinds[judgement->others.items[i].result.verdict]);
        add_short_failure(sheet, report, &judgement->others.items[i]);
    }
}

static void add_repair(struct sheet *sheet, const struct repair *repair) {
    if (!repair->count) {
        add_heading(sheet, "No repair found");
        add_paragraph(sheet, repair->note);
        return;
    }
    if (repair->count == 1)
        add_heading(sheet, "One edit to line %" PRId64 " makes every case pass",
                    repair->items->line);
    else
        add_heading(sheet, "Edits to %d lines together make every case pass", repair->count);
    SCOPED_TEXT lines = {0};
    for (const struct changed_line *each = repair->items; each < repair->items + repair->count;
         each++) {
        if (repair->count > 1)
            text_format(&lines, "line %" PRId64 "\n", each->line);
        text_add_prefixed(&lines, "before  ", each->before);
        text_add_prefixed(&lines, "after   ", *each->after ? each->after : "(nothing)");
    }
    add_lines(sheet, text_string(&lines), INT32_MAX, LAST_LINES);
}

/* The one flag that is most likely to help from here, or NULL. */
static const char *next_step(const struct report *report) {
    const struct judgement *judgement = &report->judgement;
    if (ADVICE(!report->repeat_before, true) || report->repair.count)
        return NULL;
    if (is_large_failure(&judgement->smallest))
        return "--save FILE keeps all of this input, and --input FILE repeats it.";
    bool may_be_a_slip =
        !judgement->mistakes.count && !is_limit(judgement->smallest.result.outcome.ending);
    if (may_be_a_slip && report->source && !report->repair.note && !report->cases_were_given)
        return "--repair looks for a small edit or two that make every case pass.";
    if (report->can_trace && !report->trace)
        return "--trace shows what the code did on this input.";
    return report->source ? "--watch judges it again each time that you save it."
                          : "--save FILE keeps this input, and --input FILE repeats it.";
}

static void add_prints(struct sheet *sheet, const char *prints, enum kept_lines kept) {
    enum { MOST_PRINTS = 1000 };
    if (!prints)
        return;
    add_heading(sheet, "It printed");
    add_lines(sheet, prints, MOST_PRINTS, kept);
}

static void add_failures(struct sheet *sheet, const struct report *report) {
    enum { LONGEST_TRACE = 50 };
    const struct judgement *judgement = &report->judgement;
    const struct failure *smallest = &judgement->smallest;
    add_heading(sheet, "%s", failure_heading(report));
    add_failure(sheet, report, smallest);
    if (!sheet->page.is_terminal)
        add_prints(sheet, judgement->prints, FIRST_LINES);
    if (report->is_brief)
        return;
    add_trees(sheet, report->problem, &smallest->result);
    /* In a terminal the picture gives way when there is more to say, so that all fits a screen. */
    if (!sheet->page.is_terminal ||
        (!smallest->result.outcome.trace && !judgement->others.count && !report->trace))
        add_right_solution(sheet, report->problem, smallest->result.test.arguments);
    if (report->trace) {
        add_heading(sheet, "What it did");
        add_lines(sheet, report->trace, LONGEST_TRACE, LAST_LINES);
    }
    add_further_failures(sheet, report);
    if (report->repair.count || report->repair.note)
        add_repair(sheet, &report->repair);
    SCOPED_ARENA arena = {0};
    add_test_box(sheet, report->problem,
                 up_to_wrong_call(&arena, report->problem, smallest).result.test.arguments);
    if (report->repeat_before && !report->cases_were_given && !is_large_failure(smallest))
        add_repeat_command(sheet, report, smallest);
}

void leave_out_spoilers(struct report *report) {
    struct judgement *judgement = &report->judgement;
    report->is_brief = true;
    judgement->mistakes.count = judgement->clues.count = judgement->others.count = 0;
    judgement->beyond_edge = (struct failure){0};
    judgement->smallest.result.outcome.line = 0;
    judgement->growth.class = NOT_TIMED;
}

void write_report(struct text *out, const struct report *report, struct page page) {
    enum { LONGEST_REASON = 30 };
    const struct judgement *judgement = &report->judgement;
    bool has_failure = has_run(&judgement->smallest.result);
    struct sheet sheet = {out, page};
    add_summary(&sheet, report);
    if (judgement->reason) {
        add_gap(&sheet);
        add_lines(&sheet, judgement->reason, LONGEST_REASON, FIRST_LINES);
    }
    /* A terminal shows the end of its output, so there long prints must come before the failure. */
    if (page.is_terminal || !has_failure)
        add_prints(&sheet, judgement->prints, LAST_LINES);
    add_explanations(&sheet, judgement);
    if (has_failure)
        add_failures(&sheet, report);
    if (judgement->compared_up_to.kind != VALUE_NONE && judgement->verdict != WRONG_ANSWER)
        add_reach(&sheet, report);
    if (judgement->growth.class != NOT_TIMED)
        add_growth(&sheet, &judgement->growth);
    if (has_failure && !report->is_brief && next_step(report)) {
        add_gap(&sheet);
        add_subtitle(&sheet, next_step(report));
    }
}

void write_report_html(struct text *out, const struct report *report, int64_t width) {
    text_add(out, "<article class=\"report\">\n");
    write_report(out, report, (struct page){.width = width});
    text_add(out, "</article>\n");
}
