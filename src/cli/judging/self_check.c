/* `test P.md` with no solution: checking the problem itself. */
#include "cli/judging/judging.h"
#include "cli/terminal.h"
#include "present/escape.h"
#include "present/json.h"
#include "system/signals.h"

static void write_plan_line(struct text *out, const struct plan *plan) {
    const struct problem *problem = plan->problem;
    int64_t examples = problem->examples.count;
    escape_line(out, problem->name);
    text_add(out, kit_of(plan) ? ": read " : ": made ");
    text_add_grouped(out, plan->cases.count);
    text_format(out, " case%s. ", plural(plan->cases.count));
    if (kit_of(plan))
        text_add(out, "It is a kit, and they are stored with their answers.\n");
    else if (plan->lacks_reference)
        text_format(out, "There is no reference, so %s.\n",
                    problem->has_checker && !has_only_examples(plan)
                        ? "the checker alone marks answers"
                        : "only the examples' answers are known");
    else if (examples)
        text_format(out, "The reference agrees with %" PRId64 " example%s.\n", examples,
                    plural(examples));
    else
        text_add(out, "There is no example to hold the reference against.\n");
    if (plan->compared_up_to.kind == VALUE_NONE)
        return;
    SCOPED_TEXT reach = {0};
    write_reach(&reach, problem, plan->compared_up_to);
    text_add_wrapped(out, text_string(&reach), 0, 80);
    text_add_char(out, '\n');
}

static void write_plan_json(struct text *out, const struct plan *plan) {
    json_open(out, NULL, '{');
    json_string(out, "problem", plan->problem->name);
    json_integer(out, "examples", plan->problem->examples.count);
    json_integer(out, "cases", plan->cases.count);
    write_reach_json(out, plan->problem, plan->compared_up_to);
    json_close(out, '}');
    text_add_char(out, '\n');
}

static void write_mistake_line(struct text *out, const struct report *report) {
    enum { LONGEST_CASE = 120 };
    SCOPED_TEXT line = {0};
    text_format(&line, "%s: caught, as %s on ", report->solution,
                verdict_name(report->judgement.verdict));
    struct value arguments = report->judgement.smallest.result.test.arguments;
    size_t start = line.length;
    write_named_arguments(&line, report->problem, arguments);
    if (line.length - start > LONGEST_CASE) {
        text_truncate(&line, start);
        text_format(&line, "a case of size %" PRId64, case_size(report->problem, arguments));
    }
    escape_line(out, text_string(&line));
    text_add_char(out, '\n');
}

static enum exit_status check_mistake(const struct invocation *invocation, struct session *session,
                                      const struct entry *entry, int mistake) {
    const char *id = session->problem->mistakes[mistake].id;
    SCOPED_ARENA arena = {0};
    SCOPED_TEXT out = {0};
    struct report report = judge_mistake(session, &arena, entry, mistake);
    report.solution = arena_format(&arena, "Mistake %s", id);
    if (was_interrupted())
        return EXIT_TROUBLE;
    if (report.judgement.fault.cause)
        return complain_of_fault(session, &report.judgement.fault);
    bool is_caught = has_run(&report.judgement.smallest.result);
    if (invocation->flag[FLAG_JSON])
        write_report_json(&out, &report);
    else if (is_caught)
        write_mistake_line(&out, &report);
    enum exit_status status = print_text(&out);
    if (is_caught)
        return status;
    return complain("%s:%" PRId64 ": no case catches the mistake '%s'; %s", session->problem->name,
                    session->file->mistakes[mistake].line, id,
                    report.judgement.reason
                        ? report.judgement.reason
                        : "if it is really wrong, add an example that it fails");
}

static enum exit_status check_parts(const struct invocation *invocation, struct session *session,
                                    const struct entry *entry) {
    const struct plan *plan = plan_for(session, entry, true);
    if (was_interrupted())
        return EXIT_TROUBLE;
    if (plan->fault.cause)
        return complain_of_fault(session, &plan->fault);
    SCOPED_TEXT out = {0};
    (invocation->flag[FLAG_JSON] ? write_plan_json : write_plan_line)(&out, plan);
    enum exit_status status = print_text(&out);
    for (int i = 0; i < session->problem->mistake_count && !was_interrupted(); i++)
        status = worse_status(status, check_mistake(invocation, session, entry, i));
    return status;
}

enum exit_status check_problem(const struct invocation *invocation) {
    struct session session;
    struct entry entry;
    enum exit_status status = open_session(invocation, &(struct words){0}, &session, &entry);
    entry.progress = draw_progress;
    if (status == EXIT_DONE)
        status = check_parts(invocation, &session, &entry);
    hide_progress();
    close_session(&session);
    return status;
}
