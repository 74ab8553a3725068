/* `grade`. */
#include "cli/judging/judging.h"
#include "cli/new_folder.h"
#include "grading/digest.h"
#include "grading/download.h"
#include "grading/pages.h"
#include "grading/record.h"
#include "grading/sheets.h"
#include "run/parallel.h"
#include "system/files.h"
#include "system/signals.h"

#include <errno.h>
#include <string.h>

struct grading {
    const struct invocation *invocation;
    struct session session;
    struct entry usual;
    struct roster roster;

    pthread_mutex_t lock; /* over the terminal, the output and all that follows */
    struct arena arena;
    struct grades grades;
    struct record record;
    struct new_folder first; /* on a first run, until somebody's grade is worth keeping */
    int finished, judged;
    _Atomic bool has_failed; /* the problem or the output has, so no more are graded */
};

static bool complain_of_output(const struct grading *grading, const char *name) {
    note("%s/%s: %s", grading->record.folder, name, strerror(errno));
    return false;
}

static bool write_output(struct grading *grading, const char *name, const struct text *content) {
    return replace_file(&grading->record, name, content) || complain_of_output(grading, name);
}

/* ---- One student ---- */

/* `why_not` is what went wrong in gathering their files, or "". */
static struct report judge_student(struct grading *grading, struct arena *arena, const char *folder,
                                   bool is_gathered, const char *why_not) {
    struct report unjudged = {grading->session.problem, {NOT_JUDGED, why_not}};
    if (!is_gathered)
        return unjudged;
    struct entry entry = grading->usual;
    entry.jobs = max64(entry.jobs / grading->roster.count, 1);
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
    bool may_be_unfair = *why_not && report.judgement.verdict != ACCEPTED;
    return may_be_unfair && !report.judgement.fault.cause ? unjudged : report;
}

/* The teacher's files name the mistakes even when the student's page does not. */
static bool take_report(struct grading *grading, struct grade *grade, struct report *report) {
    if (report->judgement.fault.cause) {
        complain_of_fault(&grading->session, &report->judgement.fault);
        return false;
    }
    if (grading->first.draft.length && finish_new_folder(&grading->first) != EXIT_DONE)
        return false;
    release_new_folder(&grading->first);
    record_grade(&grading->arena, grade, report);
    grading->judged++;
    if (grading->invocation->flag[FLAG_BRIEF])
        leave_out_spoilers(report);
    report->solution = report->file ? report->file : "The submission";
    report->file = NULL;
    SCOPED_TEXT page = {0};
    write_feedback_page(&page, grade, report);
    return write_output(grading, arena_format(&grading->arena, "feedback/%s", grade->page), &page);
}

/* `report` is NULL if the earlier score stands. The record comes last, so that nobody counts as
 * graded without a page. */
static bool keep_grade(struct grading *grading, struct grade *grade, struct report *report) {
    const struct student *student = grade->student;
    bool is_news = report || grade->is_late != student->is_late || grade->site != student->site ||
                   strcmp(grade->name, student->name) != 0;
    grade->name = student->name;
    grade->id = student->id;
    grade->site = student->site;
    grade->is_late = student->is_late;
    if (report && !take_report(grading, grade, report))
        return false;
    return !is_news || add_to_record(&grading->record, grading->grades, grade) ||
           complain_of_output(grading, RECORD_NAME);
}

static void grade_one(void *user, int64_t index) {
    struct grading *grading = user;
    struct grade *grade = &grading->grades.items[index];
    if (was_interrupted() || grading->has_failed)
        return;
    SCOPED_ARENA arena = {0};
    SCOPED_TEXT why_not = {0};
    const char *folder = arena_format(&arena, "%s/student-%" PRId64,
                                      text_string(&grading->session.host->workspace.folder), index);
    bool is_gathered = gather_work(grade->student, folder, &why_not);
    uint64_t work = digest_string(digest_path(0, folder), text_string(&why_not));
    /* What kept somebody from being judged, such as a missing compiler, may have been mended. */
    bool is_due =
        !has_score(grade) || grade->work != work || grade->settings != grading->grades.settings;
    struct report report;
    if (is_due) {
        grade->work = work;
        grade->settings = grading->grades.settings;
        grade->likeness = measure_likeness(folder, grading->session.problem);
        report = judge_student(grading, &arena, folder, is_gathered, text_string(&why_not));
    }
    remove_tree(folder);

    pthread_mutex_lock(&grading->lock);
    if (!was_interrupted() && !grading->has_failed) {
        grading->has_failed = !keep_grade(grading, grade, is_due ? &report : NULL);
        grading->finished += !grading->has_failed;
        show_progress("grading", (double)grading->finished / grading->roster.count);
    }
    pthread_mutex_unlock(&grading->lock);
}

/* ---- The class ---- */

/* Adds the names of those that it wrote to `written`. */
static bool write_teachers_files(struct grading *grading, struct text *written) {
    static const struct {
        const char *name;
        void (*write)(struct text *out, struct grades grades);
    } files[] = {{"grades.csv", write_grades_csv},
                 {"canvas.csv", write_canvas_csv},
                 {"moodle.csv", write_moodle_csv},
                 {"index.html", write_class_page}};
    find_twins(grading->grades);
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        SCOPED_TEXT content = {0};
        files[i].write(&content, grading->grades);
        if (!content.length)
            continue;
        if (!write_output(grading, files[i].name, &content))
            return false;
        text_format(written, "%s%s", written->length ? ", " : "", files[i].name);
    }
    return true;
}

static enum exit_status status_of_grade(const struct grade *grade) {
    return !has_score(grade)              ? EXIT_TROUBLE
           : grade->percent == FULL_SCORE ? EXIT_DONE
                                          : EXIT_NOT_RIGHT;
}

static enum exit_status publish_grades(struct grading *grading) {
    const struct grades grades = grading->grades;
    SCOPED_TEXT written = {0};
    SCOPED_TEXT out = {0};
    if (!write_teachers_files(grading, &written))
        return EXIT_TROUBLE;
    (grading->invocation->flag[FLAG_JSON] ? write_grades_json : write_grades_table)(&out, grades);
    enum exit_status status = print_text(&out);
    int left_out[OBSTACLES] = {0};
    for (int i = 0; i < grades.count; i++) {
        status = worse_status(status, status_of_grade(&grades.items[i]));
        left_out[obstacle_to_upload(grades, &grades.items[i])] += grades.items[i].site != NO_SITE;
    }
    if (grading->invocation->flag[FLAG_UPDATE])
        note("graded %d, and kept %d unchanged and %d not in this download", grading->judged,
             grading->roster.count - grading->judged, grades.count - grading->roster.count);
    for (int i = NO_OBSTACLE + 1; i < OBSTACLES; i++)
        if (left_out[i])
            note("%d left out of the upload: %s", left_out[i], obstacle_explanations[i]);
    note("wrote %s and feedback/ in %s; --seed %" PRIu64 " gives the same cases",
         text_string(&written), grading->record.folder, grades.seed);
    return status;
}

static enum exit_status grade_download(struct grading *grading, const char *download) {
    const char *scratch = arena_format(&grading->arena, "%s/download",
                                       text_string(&grading->session.host->workspace.folder));
    SCOPED_TEXT why_not = {0};
    if (!open_download(&grading->arena, download, scratch, &grading->roster, &why_not))
        return complain("%s: %s", download, text_string(&why_not));
    enrol_students(&grading->arena, &grading->grades, &grading->roster);
    show_progress("grading", 0);
    run_in_parallel(grading->roster.count, grading->usual.jobs, grade_one, grading);
    hide_progress();
    bool is_whole = grading->finished == grading->roster.count;
    if (!is_whole && grading->judged)
        note("stopped after %d of %d students; the same command with --update goes on from there",
             grading->finished, grading->roster.count);
    enum exit_status status = is_whole ? publish_grades(grading) : EXIT_TROUBLE;
    if (grading->record.shelf)
        note("the files that this replaced, with any edits of yours, are in %s/earlier/%d",
             grading->record.folder, grading->record.shelf);
    return status;
}

/* ---- Setting out ---- */

/* All that a score or a page depends on, besides the seed and the student's files. */
static uint64_t digest_settings(const struct invocation *invocation,
                                const struct problem *problem) {
    const uint64_t idle = TAKES(OUTPUT) | TAKES(UPDATE) | TAKES(ASSIGNMENT) | TAKES(JSON) |
                          TAKES(JOBS) | TAKES(SEED) | TAKES(SANDBOX) | TAKES(NO_SANDBOX);
    const uint64_t paths = TAKES(AGAINST) | TAKES(CHECKER) | TAKES(INPUT);
    uint64_t digest = invocation->problem_path
                          ? digest_path(0, invocation->problem_path)
                          : digest_string(digest_string(0, problem->name), problem->flags);
    for (int i = 0; i < FLAG_TOTAL; i++)
        if (invocation->flag[i] && !(idle >> i & 1))
            digest += (paths >> i & 1 ? digest_path : digest_string)(
                digest_string(0, flags[i].name), invocation->flag[i]);
    return digest;
}

static enum exit_status open_output(struct grading *grading) {
    const char *const *flag = grading->invocation->flag, *folder = flag[FLAG_OUTPUT];
    struct grades *grades = &grading->grades;
    uint64_t *seed = &grading->session.options.seed;
    grading->record.folder = folder;
    if (path_exists(arena_format(&grading->arena, "%s/" RECORD_NAME, folder))) {
        SCOPED_TEXT why_not = {0};
        if (!flag[FLAG_UPDATE])
            return complain("%s holds grades already; add --update, or name a new folder", folder);
        if (!read_record(&grading->arena, &grading->record, grades, &why_not))
            return complain("%s/" RECORD_NAME ": %s", folder, text_string(&why_not));
        if (flag[FLAG_SEED] && *seed != grades->seed)
            return complain("%s was graded on seed %" PRIu64 "; leave out --seed, or name a new "
                            "folder",
                            folder, grades->seed);
        *seed = grades->seed;
        return EXIT_DONE;
    }
    if (flag[FLAG_UPDATE] && path_exists(arena_format(&grading->arena, "%s/grades.csv", folder)))
        return complain("%s has no " RECORD_NAME
                        " to say what was graded, so it cannot be updated; "
                        "grade into a new folder, and give --seed the seed in its grades.csv",
                        folder);
    if (!flag[FLAG_SEED] && draw_seed(seed) != EXIT_DONE)
        return EXIT_TROUBLE;
    grades->seed = *seed;
    return begin_new_folder(&grading->first, folder);
}

enum exit_status grade_class(const struct invocation *invocation) {
    struct grading grading = {invocation, .lock = PTHREAD_MUTEX_INITIALIZER};
    SCOPED_WORDS private_paths = {0};
    WORDS_ADD(&private_paths, invocation->operands[0], invocation->flag[FLAG_OUTPUT]);
    enum exit_status status =
        open_session(invocation, &private_paths, &grading.session, &grading.usual);
    if (status == EXIT_DONE)
        status = open_output(&grading);
    if (status == EXIT_DONE) {
        grading.grades.problem = grading.session.problem;
        grading.grades.settings = digest_settings(invocation, grading.session.problem);
        grading.grades.assignment = invocation->flag[FLAG_ASSIGNMENT];
        status = grade_download(&grading, invocation->operands[0]);
    }
    release_new_folder(&grading.first);
    release_arena(&grading.arena);
    close_session(&grading.session);
    return status;
}
