#include "cli/report.h"
#include "first_judge/growth.h"
#include "present/escape.h"

static void write_failure_json(struct text *out, const struct failure *failure) {
    const struct test_case *test = failing_case(failure);
    SCOPED_TEXT input = {0};
    write_contest_form(&input, &test->instance);
    text_add(out, "\"input\": ");
    escape_json(out, text_string(&input));
    text_format(out, ", \"expected\": %" PRId64 ", \"got\": ", test->expected);
    if (failure->outcome.is_number)
        text_format(out, "%" PRId64, failure->outcome.number);
    else
        escape_json(out, is_limit(failure->outcome.verdict) ? NULL : failure->outcome.got);
    if (failure->cases.count > 1) {
        text_truncate(&input, 0);
        write_failure_input(&input, failure);
        text_add(out, ", \"calls\": ");
        escape_json(out, text_string(&input));
    }
}

static void write_json_member(struct text *out, const char *key, const char *value) {
    text_format(out, ", \"%s\": ", key);
    escape_json(out, value);
}

void write_report_json(struct text *out, const struct report *report) {
    const struct judgement *judgement = report->judgement;
    SCOPED_TEXT name = {0};
    write_solution_name(&name, report->submission);
    text_add(out, "{\"solution\": ");
    escape_json(out, text_string(&name));
    write_json_member(out, "verdict", verdict_name(judgement->verdict));
    text_format(out, ", \"cases\": %" PRId64 ", \"passed\": %" PRId64, judgement->cases,
                judgement->passed);
    if (failing_case(&judgement->smallest)) {
        text_add(out, ", ");
        write_failure_json(out, &judgement->smallest);
    }
    if (failing_case(&judgement->beyond_edge)) {
        text_add(out, ", \"also\": {");
        write_failure_json(out, &judgement->beyond_edge);
        text_add_char(out, '}');
    }
    write_json_member(out, "mistake", judgement->mistake ? judgement->mistake->id : NULL);
    write_json_member(out, "growth", reading_name(judgement->growth.reading));
    write_json_member(out, "ran_with", judgement->runner.length ? judgement->runner.bytes : NULL);
    if (judgement->file.length)
        write_json_member(out, "file", judgement->file.bytes);
    if (judgement->reason.length)
        write_json_member(out, "reason", judgement->reason.bytes);
    text_add(out, "}\n");
}
