/* `grade`. */
#include "cli/judging/judging.h"
#include "cli/new_folder.h"
#include "grading/download.h"
#include "grading/pages.h"
#include "run/parallel.h"
#include "system/files.h"
#include "system/signals.h"

#include <errno.h>
#include <string.h>
#include <sys/random.h>

struct grading {
    const struct invocation *invocation;
    struct session session;
    struct entry usual;
    const struct new_folder *output;

    pthread_mutex_t lock; /* over the terminal, the output and all that follows */
    struct arena arena;
    struct grades grades;
    int graded;
    _Atomic bool has_failed; /* the problem or the output has, so there will be no grades */
};

static bool write_output(const struct grading *grading, const char *folder, const char *name,
                         struct text *content) {
    SCOPED_TEXT path = {0};
    text_format(&path, "%s/%s%s", text_string(&grading->output->draft), folder, name);
    bool written = write_whole_file(text_string(&path), content, KEEP_EXISTING);
    if (!written)
        note("%s/%s%s: %s", text_string(&grading->output->path), folder, name, strerror(errno));
    text_release(content);
    return written;
}

static struct report judge_student(struct grading *grading, struct arena *arena,
                                   const struct student *student, const char *folder) {
    SCOPED_TEXT why_not = {0};
    bool is_gathered = gather_work(student, folder, &why_not);
    struct report unjudged = {grading->session.problem, {NOT_JUDGED, arena_text(arena, &why_not)}};
    if (!is_gathered)
        return unjudged;
    struct entry entry = grading->usual;
    entry.jobs = max64(entry.jobs / grading->grades.count, 1);
    entry.submission.path = folder;

    /* In a language that is none of ours, only a lone file says what to run. */
    SCOPED_WORDS files = {0};
    list_files(folder, NULL, 2, &files);
    bool runs_lone_file = entry.submission.run_with && files.count == 1;
    if (runs_lone_file)
        entry.submission.path = files.items[0];
    struct report report = judge_entry(&grading->session, arena, &entry);
    if (runs_lone_file)
        report.file = arena_format(arena, "%s", files.items[0] + strlen(folder) + 1);
    /* Better work may be in a zip that would not open. */
    bool may_be_unfair = why_not.length && report.judgement.verdict != ACCEPTED;
    return may_be_unfair && !report.judgement.fault.cause ? unjudged : report;
}

/* The teacher's files name the mistakes even when the student's page does not. */
static bool take_report(struct grading *grading, struct grade *grade, struct report *report) {
    if (report->judgement.fault.cause) {
        complain_of_fault(&grading->session, &report->judgement.fault);
        return false;
    }
    record_grade(&grading->arena, grade, report);
    if (grading->invocation->flag[FLAG_BRIEF])
        leave_out_spoilers(report);
    report->solution = report->file ? report->file : "The submission";
    report->file = NULL;
    SCOPED_TEXT page = {0};
    write_feedback_page(&page, grade, report);
    return write_output(grading, "feedback/", grade->page, &page);
}

static void grade_one(void *user, int64_t index) {
    struct grading *grading = user;
    struct grade *grade = &grading->grades.items[index];
    if (was_interrupted() || grading->has_failed)
        return;
    SCOPED_ARENA arena = {0};
    const char *folder = arena_format(&arena, "%s/student-%" PRId64,
                                      text_string(&grading->session.host->workspace.folder), index);
    struct report report = judge_student(grading, &arena, grade->student, folder);
    remove_tree(folder);

    pthread_mutex_lock(&grading->lock);
    if (!was_interrupted() && !grading->has_failed)
        grading->has_failed = !take_report(grading, grade, &report);
    show_progress("grading", (double)++grading->graded / grading->grades.count);
    pthread_mutex_unlock(&grading->lock);
}

static bool write_teachers_files(const struct grading *grading) {
    SCOPED_TEXT sheet = {0};
    SCOPED_TEXT page = {0};
    write_grades_csv(&sheet, grading->grades);
    write_class_page(&page, grading->grades);
    return write_output(grading, "", "grades.csv", &sheet) &&
           write_output(grading, "", "index.html", &page);
}

static enum exit_status print_grades(const struct grading *grading) {
    SCOPED_TEXT out = {0};
    if (grading->invocation->flag[FLAG_JSON])
        write_grades_json(&out, grading->grades);
    else
        write_grades_table(&out, grading->grades);
    enum exit_status status = print_text(&out);
    for (int i = 0; i < grading->grades.count; i++)
        status = worse_status(status, status_of(grading->grades.items[i].verdict));
    note("wrote grades.csv, index.html and feedback/ in %s; --seed %" PRIu64
         " gives the same cases",
         grading->invocation->flag[FLAG_OUTPUT], grading->grades.seed);
    return status;
}

static enum exit_status grade_download(struct grading *grading, const char *download) {
    const char *scratch = arena_format(&grading->arena, "%s/download",
                                       text_string(&grading->session.host->workspace.folder));
    struct roster roster = {0};
    SCOPED_TEXT why_not = {0};
    if (!open_download(&grading->arena, download, scratch, &roster, &why_not))
        return complain("%s: %s", download, text_string(&why_not));
    SCOPED_NEW_FOLDER output = {0};
    if (begin_new_folder(&output, grading->invocation->flag[FLAG_OUTPUT]) != EXIT_DONE)
        return EXIT_TROUBLE;
    grading->output = &output;
    grading->grades = open_grades(&grading->arena, &roster);
    grading->grades.problem = grading->session.problem;
    grading->grades.seed = grading->session.options.seed;
    show_progress("grading", 0);
    run_in_parallel(roster.count, grading->usual.jobs, grade_one, grading);
    hide_progress();
    bool is_whole = !grading->has_failed && !was_interrupted() && write_teachers_files(grading) &&
                    finish_new_folder(&output) == EXIT_DONE;
    grading->output = NULL;
    return is_whole ? print_grades(grading) : EXIT_TROUBLE;
}

/* Students can run the default seed's cases themselves, and could fit their code to those. The new
 * one is short enough for a spreadsheet to show it whole. */
static enum exit_status draw_seed(uint64_t *seed) {
    if (getentropy(seed, sizeof *seed) != 0)
        return complain("cannot draw a seed: %s; give one with --seed", strerror(errno));
    *seed %= 10000000000;
    return EXIT_DONE;
}

enum exit_status grade_class(const struct invocation *invocation) {
    struct grading grading = {invocation, .lock = PTHREAD_MUTEX_INITIALIZER};
    SCOPED_WORDS private_paths = {0};
    WORDS_ADD(&private_paths, invocation->operands[0], invocation->flag[FLAG_OUTPUT]);
    enum exit_status status =
        open_session(invocation, &private_paths, &grading.session, &grading.usual);
    if (status == EXIT_DONE && !invocation->flag[FLAG_SEED])
        status = draw_seed(&grading.session.options.seed);
    if (status == EXIT_DONE)
        status = grade_download(&grading, invocation->operands[0]);
    release_arena(&grading.arena);
    close_session(&grading.session);
    return status;
}
