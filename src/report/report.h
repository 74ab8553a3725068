/* A judgement, for a person or as JSON. */
#pragma once

#include "report/score.h"
#include "value/call.h"

struct changed_line {
    int64_t line;
    const char *before, *after; /* whole lines; `after` may be empty, or hold added ones too */
};

/* What --repair found. If it was not asked for, all of this is zero. */
struct repair {
    struct changed_line *items; /* in the file's order */
    int count;
    const char *note; /* if it found none, what it tried */
};

/* A string that has nothing to say is NULL. */
struct report {
    const struct problem *problem;
    struct judgement judgement;
    struct score score; /* if it was asked for */

    const char *solution; /* its path, or its command */
    const char *file;     /* within a folder, the one that ran */
    bool has_rivals;      /* that folder holds other solutions */
    const char *runner;   /* such as "Python 3.11" */
    const char *note;     /* what else to know about how it ran, such as a line that was left out */
    const struct call_form *call_form; /* NULL for a program */
    const char *source;                /* the code whose lines an outcome counts */
    bool cases_were_given;

    bool is_brief;
    bool can_trace;    /* its language has --trace */
    const char *trace; /* what the solution did on the smallest failing input, as lines */
    struct repair repair;

    double seconds; /* the limits that it ran under */
    uint64_t memory, output;

    /* The command that repeats a case is these two with --text and the case between them. */
    const char *repeat_before, *repeat_after;
};

static inline bool is_function(const struct report *report) {
    return report->call_form != NULL;
}

/* For --brief: leaves only the input, what was expected and what came back. */
void leave_out_spoilers(struct report *report);

void write_report(struct text *out, const struct report *report, struct page page);
/* An <article> for embedded/report.css to style, with a picture of at most that many pixels across.
 */
void write_report_html(struct text *out, const struct report *report, int64_t width);
void write_report_json(struct text *out, const struct report *report);
/* The results.json of Gradescope, with a test for each group. Without a score it has one, which
 * says so. */
void write_gradescope_results(struct text *out, const struct report *report);

/* What a program would be given for each call of the failure, the failing one last. */
void write_failure_input(struct text *out, const struct problem *problem,
                         const struct failure *failure);

/* A case as a JSON object, with each argument under its name. */
void write_named_arguments(struct text *out, const struct problem *problem, struct value arguments);

/* What a plan's `compared_up_to` means, in sentences, and as a member of a JSON object. */
void write_reach(struct text *out, const struct problem *problem, struct value compared_up_to);
void write_reach_json(struct text *out, const struct problem *problem, struct value compared_up_to);

/* As in "compared up to a.length = 20", for a table. Adds nothing if all was compared. */
void write_short_reach(struct text *out, const struct report *report);

/* What came back, if that was no answer of the right type: the value, or the error in one line. */
void write_what_came_back(struct text *out, const struct outcome *outcome);
