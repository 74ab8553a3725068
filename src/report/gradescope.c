#include "present/json.h"
#include "report/report.h"

static void write_test(struct text *out, const struct score *score, enum group group) {
    const struct group_score *own = &score->groups[group];
    SCOPED_TEXT output = {0};
    write_group_outcome(&output, score, group);
    text_add(&output, "\nCases: ");
    write_group_cases(&output, score, group);
    text_add_char(&output, '.');
    json_open(out, NULL, '{');
    json_string(out, "name", own->name);
    json_integer(out, "score", own->is_passed ? own->weight : 0);
    json_integer(out, "max_score", own->weight);
    json_string(out, "status", own->is_passed ? "passed" : "failed");
    json_string(out, "output", text_string(&output));
    json_close(out, '}');
}

void write_gradescope_results(struct text *out, const struct report *report) {
    SCOPED_TEXT output = {0};
    write_report(&output, report, (struct page){.is_terminal = true, .width = 80});
    json_open(out, NULL, '{');
    if (report->score.is_given)
        json_integer(out, "score", report->score.points);
    json_string(out, "output", text_string(&output));
    json_open(out, "tests", '[');
    for (int group = 0; report->score.is_given && group < GROUPS; group++)
        write_test(out, &report->score, group);
    json_close(out, ']');
    json_close(out, '}');
    text_add_char(out, '\n');
}
