/* `gen P.md`. */
#include "cli/arguments.h"
#include "cli/judging/judging.h"
#include "cli/pairs.h"
#include "cli/suggest.h"
#include "cli/terminal.h"
#include "present/json.h"
#include "problem/cases/schedule.h"
#include "problem/classes/class.h"
#include "system/signals.h"
#include "value/notation.h"

#include <string.h>

static bool is_shape(struct session *session, const char *name) {
    const char *const *shapes = session->file->shapes;
    struct suggestion suggestion = {.typed = name};
    for (const char *const *shape = shapes; *shape; shape++)
        if (strcmp(*shape, name) == 0)
            return true;
    for (const char *const *shape = shapes; *shape; shape++)
        consider_name(&suggestion, *shape);
    refuse_name(&suggestion, "shape", "");
    return false;
}

static enum exit_status give_case(const struct invocation *invocation,
                                  const struct problem *problem, const struct pairs *pairs,
                                  int64_t index, const struct test_case *test, bool has_answer) {
    SCOPED_TEXT out = {0};
    if (invocation->flag[FLAG_JSON]) {
        json_open(&out, NULL, '{');
        json_key(&out, "arguments");
        write_named_arguments(&out, problem, test->arguments);
        if (has_answer) {
            json_key(&out, "expected");
            write_value(&out, test->expected);
        }
        json_close(&out, '}');
        text_add_char(&out, '\n');
    } else {
        problem->methods->write_input(problem, &out, test->arguments);
    }
    if (!pairs->folder)
        return print_text(&out);
    SCOPED_TEXT answer = {0};
    (is_class(&problem->signature) ? write_printed_results : write_printed)(&answer,
                                                                            test->expected);
    return save_pair(pairs, index, &out, &answer);
}

static enum exit_status give_cases(const struct invocation *invocation, struct session *session,
                                   const struct entry *entry) {
    enum { USUAL_SIZE = 10 };
    const struct problem *problem = session->problem;
    struct pairs pairs = {invocation->flag[FLAG_OUTPUT], invocation->flag[FLAG_SHAPE],
                          clamp64(USUAL_SIZE, problem->least_size, problem->most_size),
                          (int64_t)session->options.seed, max64(session->options.count, 1)};
    bool is_given = invocation->flag[FLAG_INPUT];
    if (is_given && !session->given.count)
        return complain("%s holds no case", invocation->flag[FLAG_INPUT]);
    pairs.count = is_given && !session->options.count ? session->given.count : pairs.count;
    bool needs_answers = (invocation->flag[FLAG_JSON] && has_reference(session)) || pairs.folder;
    if (invocation->flag[FLAG_JSON] && pairs.folder)
        return complain("-o writes .in and .ans files, so it does not go with --json");
    if (!number_flag(invocation, FLAG_SIZE, problem->least_size, problem->most_size, &pairs.size) ||
        (pairs.shape && !is_shape(session, pairs.shape)) ||
        check_pairs_are_new(&pairs) != EXIT_DONE)
        return EXIT_TROUBLE;

    /* Only the reference knows which of a given case's calls are refused. */
    bool runs_reference = needs_answers || needs_reference(invocation, problem) ||
                          (is_given && is_class(&problem->signature) && has_reference(session));
    struct plan plan = serve_planner(
        session, entry,
        (struct plan_request){is_given ? AS_GIVEN : OF_ONE_SIZE,
                              {session->options.seed, pairs.count, pairs.size},
                              {session->given.items, min64(pairs.count, session->given.count)},
                              .shape = pairs.shape,
                              .lacks_reference = !runs_reference});
    if (was_interrupted())
        return EXIT_TROUBLE;
    if (plan.fault.cause)
        return complain_of_fault(session, &plan.fault);
    for (int64_t i = 0; needs_answers && i < plan.cases.count; i++)
        if (plan.cases.items[i].state != SOLVED) {
            note("the reference reaches a limit at this size; try a smaller --size, or --against "
                 "with a quicker solution");
            return EXIT_LIMIT;
        }
    enum exit_status status = EXIT_DONE;
    for (int64_t i = 0; i < plan.cases.count && status == EXIT_DONE && !was_interrupted(); i++)
        status = give_case(invocation, problem, &pairs, i, &plan.cases.items[i], needs_answers);
    return status;
}

enum exit_status generate_for_problem(const struct invocation *invocation) {
    struct session session;
    struct entry entry;
    enum exit_status status = open_session(invocation, &(struct words){0}, &session, &entry);
    if (status == EXIT_DONE)
        status = give_cases(invocation, &session, &entry);
    flush_output();
    close_session(&session);
    return status;
}
