/* `export P.md`, which runs the problem's own code. */
#include "cli/export.h"
#include "cli/judging/judging.h"
#include "export/package.h"
#include "export/programs.h"
#include "problem/order.h"
#include "system/files.h"
#include "system/signals.h"
#include "value/cursor.h"

struct sitting {
    struct session session;
    struct entry entry;
};

bool can_go_past(const struct session *session, const struct problem_fault *fault) {
    if (fault->cause && !was_interrupted())
        complain_of_fault(session, fault);
    return !fault->cause && !was_interrupted();
}

/* Makes the plan, and finds what each mistake does on it. */
static bool survey_problem(struct exporter *exporter, struct session *session, struct entry entry) {
    const struct problem *problem = session->problem;
    session->options.seed = exporter->seed;
    session->seconds *= 2; /* This is done once, so a slow reference may answer more cases. */
    const struct plan *plan = plan_for(session, &entry, true);
    if (!can_go_past(session, &plan->fault))
        return false;
    adopt_plan(exporter, plan);
    entry.options = (struct judging_options){&exporter->plan};
    for (int i = 0; i < problem->mistake_count; i++) {
        struct judgement judgement = judge_mistake(session, exporter->arena, &entry, i).judgement;
        if (!can_go_past(session, &judgement.fault))
            return false;
        for (int64_t k = 0; k < judgement.results.count; k++)
            note_mistaken(exporter, i, &judgement.results.items[k]);
        struct result smallest = judgement.smallest.result;
        if (has_run(&smallest) && !is_limit(smallest.outcome.ending)) {
            smallest.test = *add_witness(exporter, smallest.test);
            note_mistaken(exporter, i, &smallest);
            sort_cases(problem, &exporter->plan.cases);
        }
    }
    return true;
}

/* ---- Submissions ---- */

/* Java wants a file to be named after its public class. */
static const char *name_of_program(struct arena *arena, const struct syntax *syntax, const char *id,
                                   const char *code) {
    const char *class = syntax == &java_syntax ? strstr(code, "public class ") : NULL;
    class = class ? class + strlen("public class ") : NULL;
    return class ? arena_format(arena, "%s/%.*s.java", id, word_length(class), class)
                 : arena_format(arena, "%s%s", id, syntax->extensions[0]);
}

/* Makes a program of the reference or a mistake, and runs it on the package's cases to learn which
 * folder it belongs in. Returns whether it was added. */
static bool add_submission(struct exporter *exporter, struct sitting *sitting, int part) {
    static const char *const folders[NOT_JUDGED + 1] = {[ACCEPTED] = "accepted",
                                                        [WRONG_ANSWER] = "wrong_answer",
                                                        [TIME_LIMIT] = "time_limit_exceeded",
                                                        [RUNTIME_ERROR] = "run_time_error"};
    const struct runnable *own = part_of(&sitting->session, part);
    const char *id = part == THE_REFERENCE
                         ? "reference"
                         : exporter->plan.problem->mistakes[part - FIRST_MISTAKE].id,
               *code = own->code ? skip_space(own->code) : own->report.source;
    if (!code || !own->syntax || (is_function(&own->report) && own->syntax != &python_syntax)) {
        add_note(exporter,
                 "'%s' is no submission, since only a program in one file, or a Python "
                 "function, can be made one",
                 id);
        return false;
    }
    SCOPED_TEXT program = {0};
    SCOPED_ARENA scratch = {0};
    if (is_function(&own->report))
        write_as_program(&program, exporter->file, code);
    else
        text_add(&program, code);
    const char *name = name_of_program(&scratch, own->syntax, id, code);

    struct plan plan = {exporter->plan.problem, .is_given = true,
                        .lacks_reference = exporter->plan.lacks_reference};
    const struct cases groups[] = {exporter->samples, exporter->secret};
    for (size_t i = 0; i < COUNT_OF(groups); i++)
        for (int64_t k = 0; k < groups[i].count; k++)
            ARENA_PUSH(&scratch, &plan.cases) = groups[i].items[k];
    struct entry entry = sitting->entry;
    entry.submission = (struct submission){
        arena_format(&scratch, "%s/submission-%d/%s",
                     text_string(&sitting->session.host->workspace.folder), part, name),
        .role = AS_PROGRAM};
    entry.options = (struct judging_options){&plan, .stops_at_failure = true};
    entry.sanitizes = false;
    if (!write_whole_file(entry.submission.path, &program, KEEP_EXISTING))
        return REFUSE_EXPORT(exporter, "cannot write %s", entry.submission.path);
    enum verdict verdict = judge_entry(&sitting->session, &scratch, &entry).judgement.verdict;

    bool is_fit = folders[verdict] && (verdict == ACCEPTED) == (part == THE_REFERENCE);
    if (is_fit || (part == THE_REFERENCE && verdict == TIME_LIMIT))
        export_file(exporter, &program, "submissions/%s/%s", folders[verdict], name);
    if (!is_fit)
        add_note(exporter,
                 "as a program on the package's cases, '%s' gets %s, so it is no %s "
                 "submission",
                 id, verdict_name(verdict), part == THE_REFERENCE ? "accepted" : "wrong");
    return is_fit;
}

static bool write_problem_package(struct exporter *exporter, struct sitting *sitting) {
    const struct problem *problem = exporter->plan.problem;
    const struct runnable *reference = part_of(&sitting->session, THE_REFERENCE);
    const char *validation;
    select_cases(exporter);
    bool has_accepted =
        has_reference(&sitting->session) && add_submission(exporter, sitting, THE_REFERENCE);
    if (!has_accepted)
        add_note(exporter, "problemtools wants a right program in submissions/accepted; add one, "
                           "or export with --against FILE");
    if (!add_validators(exporter, has_accepted && is_function(&reference->report), &validation))
        return false;
    /* The input validator may need it. With .txt, it is not taken for the validator's own code. */
    if (!reference->code && reference->syntax && reference->report.source) {
        SCOPED_TEXT source = {0};
        text_add(&source, reference->report.source);
        export_file(exporter, &source, "input_validators/validate/reference%s.txt",
                    reference->syntax->extensions[0]);
    }
    int wrong = 0;
    for (int i = 0; i < problem->mistake_count && !was_interrupted(); i++)
        wrong += add_submission(exporter, sitting, FIRST_MISTAKE + i);
    sum_up_package(exporter, wrong);
    return write_package(exporter, problem->statement, validation);
}

static bool fill_folder(struct exporter *exporter, const struct invocation *invocation,
                        void *user) {
    struct sitting *sitting = user;
    struct session *session = &sitting->session;
    exporter->file = session->file;
    exporter->seconds = session->host->workspace.limits.seconds;
    exporter->memory = session->host->workspace.limits.memory;
    if (!survey_problem(exporter, session, sitting->entry))
        return false;
    if (!invocation->flag[FLAG_STUDENT])
        return write_problem_package(exporter, sitting);
    if (exporter->plan.compared_up_to.kind != VALUE_NONE)
        add_note(exporter, "the largest cases have no stored answers, so they are only timed. A "
                           "quicker reference, given with --against FILE, can answer them");
    return write_kit_folder(exporter, session->file->source);
}

enum exit_status export_problem(const struct invocation *invocation) {
    struct sitting sitting;
    enum exit_status status =
        open_session(invocation, &(struct words){0}, &sitting.session, &sitting.entry);
    sitting.entry.progress = draw_progress;
    if (status == EXIT_DONE)
        status = export_with(invocation, fill_folder, &sitting);
    close_session(&sitting.session);
    return status;
}
