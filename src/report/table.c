#include "report/table.h"

#include "present/escape.h"

#include <string.h>

#define COLUMNS "%-13s%s  %9s  %-19s  %-17s  %s"

int64_t shown_width(const char *path) {
    SCOPED_TEXT name = {0};
    escape_line(&name, path);
    return text_width(text_string(&name), name.length);
}

void add_padded(struct text *out, const char *words, int64_t width) {
    escape_line(out, words);
    text_repeat(out, " ", width + 2 - shown_width(words));
}

void write_table_heading(struct text *out, int64_t name_width) {
    text_format(out, "%-*s  " COLUMNS "\n", (int)name_width, "solution", "verdict", "", "passed",
                "answers like", "growth", "fails at size");
}

void write_gist(struct text *out, const char *reason) {
    enum { LONGEST = 160 };
    const char *error = strcasestr(reason, "error: "), *start = error ? error : reason;
    while (start > reason && start[-1] != '\n' && start[-1] != ' ')
        start--;
    SCOPED_TEXT line = {0};
    text_add_bytes(&line, start, (size_t)min64((int64_t)strcspn(start, "\n"), LONGEST));
    escape_line(out, text_string(&line));
}

void write_table_row(struct text *out, const struct report *report, int64_t name_width,
                     bool colour) {
    const struct judgement *judgement = &report->judgement;
    const char *growth = growth_name(judgement->growth.class);
    SCOPED_TEXT passed = {0};
    SCOPED_TEXT last = {0};
    text_format(&passed, "%" PRId64 "/%" PRId64, judgement->passed, judgement->cases);
    if (has_run(&judgement->smallest.result)) {
        text_format(&last, "%" PRId64,
                    case_size(report->problem, judgement->smallest.result.test.arguments));
    } else if (judgement->reason) {
        text_add(&last, "-  ");
        write_gist(&last, judgement->reason);
    } else if (judgement->compared_up_to.kind != VALUE_NONE) {
        text_add(&last, "-  ");
        write_short_reach(&last, report);
    }

    add_padded(out, report->solution, name_width);
    if (colour)
        text_add(out, judgement->verdict == ACCEPTED ? "\x1b[32m" : "\x1b[31m");
    text_format(out, COLUMNS "\n", verdict_name(judgement->verdict), colour ? "\x1b[0m" : "",
                judgement->cases ? text_string(&passed) : "-",
                judgement->mistakes.count ? judgement->mistakes.items[0]->id : "-",
                growth ? growth : "-", last.length ? last.bytes : "-");
}
