#include "present/json.h"
#include "report/report.h"

static void write_points(struct text *out, const char *key, double points) {
    json_key(out, key);
    text_format(out, "%g", points);
}

/* Gradescope's default format would take a student's own output for HTML. */
static void write_output(struct text *out, const char *output) {
    json_string(out, "output", output);
    json_string(out, "output_format", "text");
}

static void open_test(struct text *out, const char *name, bool has_passed, const char *output) {
    json_open(out, NULL, '{');
    json_string(out, "name", name);
    json_string(out, "status", has_passed ? "passed" : "failed");
    write_output(out, output);
}

static void write_group(struct text *out, const struct score *score, enum group group) {
    const struct group_score *own = &score->groups[group];
    SCOPED_TEXT output = {0};
    write_group_outcome(&output, score, group);
    text_add(&output, "\nCases: ");
    write_group_cases(&output, score, group);
    text_add_char(&output, '.');
    open_test(out, own->name, is_passed(own), text_string(&output));
    write_points(out, "score", in_points(score, own->percent));
    write_points(out, "max_score", in_points(score, own->weight));
    json_close(out, '}');
}

void write_gradescope_results(struct text *out, const struct report *report) {
    const struct score *score = &report->score;
    SCOPED_TEXT output = {0};
    /* A student can run no command of the autograder's, and knows none of its paths. */
    struct report shown = *report;
    shown.repeat_before = shown.file = NULL;
    shown.solution = report->file ? report->file : "The submission";
    /* A fault's reason quotes the problem's own code. */
    if (report->judgement.fault.cause)
        text_add(&output, "The problem itself has a fault, which is in the autograder's log.\n");
    else
        write_report(&output, &shown, (struct page){.is_terminal = true, .width = 80});
    json_open(out, NULL, '{');
    if (score->is_given)
        write_points(out, "score", in_points(score, score->percent));
    write_output(out, text_string(&output));
    json_open(out, "tests", '[');
    for (int group = 0; score->is_given && group < GROUPS; group++)
        write_group(out, score, group);
    if (!score->is_given) {
        open_test(out, "not judged", false,
                  "This has no score yet. Submit it again, or ask your teacher to look at it.");
        json_close(out, '}');
    }
    json_close(out, ']');
    json_close(out, '}');
    text_add_char(out, '\n');
}
