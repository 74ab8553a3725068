/* `test`, for one or more solutions. */
#include "cli/judging/judging.h"
#include "cli/pictures.h"
#include "report/table.h"
#include "run/parallel.h"
#include "system/files.h"
#include "system/signals.h"

#include <errno.h>
#include <string.h>

/* Solutions are judged in parallel, and reported in the order given. */
struct sitting {
    const struct invocation *invocation;
    struct session session;
    struct entry usual;
    int64_t count, name_width;

    pthread_mutex_t lock; /* over the terminal and all that follows */
    struct text *reports; /* each is empty until its solution has been judged */
    int64_t judged, printed;
    _Atomic bool has_fault; /* the problem itself has, so no more are judged */
    enum exit_status status;
};

static void worsen(struct sitting *sitting, enum exit_status status) {
    sitting->status = worse_status(sitting->status, status);
}

static enum exit_status save_failure(const char *path, const struct report *report) {
    SCOPED_TEXT input = {0};
    if (!path || !has_run(&report->judgement.smallest.result))
        return EXIT_DONE;
    write_failure_input(&input, report->problem, &report->judgement.smallest);
    if (!write_whole_file(path, &input, KEEP_EXISTING))
        return complain("%s: %s", path, strerror(errno));
    note("saved the failing input in %s; --input reads it", path);
    return EXIT_DONE;
}

static enum exit_status save_results(const char *path, const struct report *report) {
    SCOPED_TEXT results = {0};
    if (!path)
        return EXIT_DONE;
    write_gradescope_results(&results, report);
    return write_whole_file(path, &results, KEEP_EXISTING)
               ? EXIT_DONE
               : complain("%s: %s", path, strerror(errno));
}

static void print_in_order(struct sitting *sitting, int64_t index, const struct report *report) {
    struct text *out = &sitting->reports[index];
    if (sitting->invocation->flag[FLAG_JSON]) {
        write_report_json(out, report);
    } else if (sitting->count == 1) {
        write_report(out, report, terminal_page());
    } else {
        if (index == 0)
            write_table_heading(out, sitting->name_width);
        write_table_row(out, report, sitting->name_width, wants_colour(stdout));
    }
    while (sitting->printed < sitting->count && sitting->reports[sitting->printed].length)
        worsen(sitting, print_text(&sitting->reports[sitting->printed++]));
    flush_output();
}

static void judge_one(void *user, int64_t index) {
    struct sitting *sitting = user;
    const struct invocation *invocation = sitting->invocation;
    if (was_interrupted() || ferror(stdout) || sitting->has_fault)
        return;
    struct entry entry = sitting->usual;
    entry.submission.path = entry.submission.command ? NULL : invocation->operands[index];
    entry.jobs = max64(entry.jobs / sitting->count, 1);
    entry.progress = sitting->count == 1 ? draw_progress : NULL;
    SCOPED_ARENA arena = {0};
    struct report report = judge_entry(&sitting->session, &arena, &entry);
    if (was_interrupted())
        return;
    label_report(&arena, invocation, &entry.submission, &report);

    pthread_mutex_lock(&sitting->lock);
    if (report.judgement.fault.cause && !sitting->has_fault)
        complain_of_fault(&sitting->session, &report.judgement.fault);
    sitting->has_fault |= report.judgement.fault.cause != NULL;
    if (!report.judgement.fault.cause || invocation->flag[FLAG_JSON])
        print_in_order(sitting, index, &report);
    worsen(sitting, status_of(report.judgement.verdict));
    worsen(sitting, save_failure(invocation->flag[FLAG_SAVE], &report));
    worsen(sitting, save_results(invocation->flag[FLAG_GRADESCOPE], &report));
    if (++sitting->judged < sitting->count)
        show_progress("grading", (double)sitting->judged / (double)sitting->count);
    pthread_mutex_unlock(&sitting->lock);
}

static void judge_all(struct sitting *sitting) {
    SCOPED_ARENA arena = {0};
    sitting->reports = ARENA_NEW(&arena, struct text, sitting->count);
    sitting->name_width = shown_width("solution");
    for (int64_t i = 0; i < sitting->count; i++)
        sitting->name_width =
            max64(sitting->name_width, shown_width(sitting->invocation->operands[i]));
    if (sitting->count > 1)
        show_progress("grading", 0);
    run_in_parallel(sitting->count, sitting->usual.jobs, judge_one, sitting);
    hide_progress();
    for (int64_t i = 0; i < sitting->count; i++)
        text_release(&sitting->reports[i]);
}

/* For a flag that names a file to write about one solution. */
static enum exit_status check_output(const struct invocation *invocation, enum flag flag,
                                     bool is_command) {
    const char *path = invocation->flag[flag], *name = flags[flag].name;
    if (path && !is_command && invocation->operand_count > 1)
        return complain("--%s takes one solution", name);
    if (path && invocation->flag[FLAG_WATCH])
        return complain("--watch does not go with --%s", name);
    if (path && path_exists(path))
        return complain("%s already exists, and --%s does not overwrite", path, name);
    return EXIT_DONE;
}

static enum exit_status check_usage(const struct invocation *invocation, bool is_command) {
    const char *role = invocation->flag[FLAG_AS];
    if (invocation->operand_count == 0 || invocation->before_dashes > 0)
        return complain(
            "%s needs files or folders, or else a command after --; see 'gauntlet %s --help'",
            invocation->command->name, invocation->command->name);
    if (is_command && (invocation->flag[FLAG_FUNCTION] || invocation->flag[FLAG_RUN_WITH] ||
                       (role && strcmp(role, "program") != 0)))
        return complain("a command after -- runs as it is, as a program");

    if (invocation->flag[FLAG_WATCH] && (is_command || invocation->operand_count > 1))
        return complain("--watch takes one file or folder");
    if (invocation->flag[FLAG_WATCH] && !path_exists(invocation->operands[0]))
        return complain("%s: %s", invocation->operands[0], strerror(errno));
    return check_output(invocation, FLAG_SAVE, is_command) == EXIT_DONE
               ? check_output(invocation, FLAG_GRADESCOPE, is_command)
               : EXIT_TROUBLE;
}

enum exit_status judge_solutions(const struct invocation *invocation) {
    bool is_command = invocation->before_dashes >= 0;
    if (check_usage(invocation, is_command) != EXIT_DONE)
        return EXIT_TROUBLE;
    SCOPED_WORDS operands = {0};
    words_add_list(&operands, (const char *const *)invocation->operands);
    struct sitting sitting = {invocation, .count = is_command ? 1 : operands.count,
                              .lock = PTHREAD_MUTEX_INITIALIZER};
    sitting.status = open_session(invocation, is_command ? &(struct words){0} : &operands,
                                  &sitting.session, &sitting.usual);
    sitting.usual.submission.command = is_command ? &operands : NULL;
    if (sitting.status == EXIT_DONE && invocation->flag[FLAG_WATCH])
        sitting.status = watch_solution(invocation, &sitting.session, sitting.usual);
    else if (sitting.status == EXIT_DONE)
        judge_all(&sitting);
    close_session(&sitting.session);
    return sitting.status;
}
