#include "cli/arguments.h"
#include "cli/grades.h"
#include "cli/input.h"
#include "cli/terminal.h"

#ifdef __linux__
#include "first_judge/parallel.h"
#include "system/files.h"
#include "system/signals.h"

#include <errno.h>
#include <limits.h>
#include <pthread.h>
#include <sched.h>
#include <stdlib.h>
#include <string.h>

/* Solutions are judged in parallel, and reported in the order given. */
struct session {
    const struct invocation *invocation;
    struct contest contest;
    int64_t jobs, count, reported, finished, name_width;
    struct entry {
        struct submission submission;
        struct judgement judgement;
        bool finished;
    } * entries;
    enum exit_status status;
};

static pthread_mutex_t terminal_lock = PTHREAD_MUTEX_INITIALIZER;

static void draw_progress(const char *stage, double fraction) {
    static const char *drawn_stage;
    static int drawn_percent;
    pthread_mutex_lock(&terminal_lock);
    if (stage != drawn_stage || (int)(100 * fraction) != drawn_percent)
        show_progress(stage, fraction);
    drawn_stage = stage;
    drawn_percent = (int)(100 * fraction);
    pthread_mutex_unlock(&terminal_lock);
}

static void worsen(struct session *session, enum exit_status status) {
    session->status = status > session->status ? status : session->status;
}

static void save_failure(struct session *session, const struct failure *failure) {
    const char *path = session->invocation->flag[FLAG_SAVE];
    SCOPED_TEXT input = {0};
    write_failure_input(&input, failure);
    if (path && input.length && !write_whole_file(path, &input, KEEP_EXISTING))
        worsen(session, complain("%s: %s", path, strerror(errno)));
    else if (path && input.length)
        note("saved the failing input in %s; --input reads it", path);
}

static void report_entry(struct session *session, const struct entry *entry) {
    const struct judgement *judgement = &entry->judgement;
    struct report report = {session->invocation, &session->contest, &entry->submission, judgement,
                            wants_colour(stdout)};
    SCOPED_TEXT out = {0};
    if (session->invocation->flag[FLAG_JSON]) {
        write_report_json(&out, &report);
    } else if (session->count == 1) {
        write_report(&out, &report);
    } else {
        if (entry == session->entries)
            write_grades_heading(&out, session->name_width);
        write_grade(&out, &report, session->name_width);
    }
    worsen(session, print_text(&out));
    fflush(stdout);
    worsen(session, judgement->verdict == NOT_JUDGED ? EXIT_TROUBLE
                    : judgement->verdict == ACCEPTED ? EXIT_DONE
                                                     : EXIT_NOT_RIGHT);
    save_failure(session, &judgement->smallest);
}

static void judge_entry(void *user, int64_t index) {
    struct session *session = user;
    struct entry *entry = &session->entries[index];
    if (was_interrupted() || ferror(stdout))
        return;
    judge(&session->contest, &entry->submission, &entry->judgement);
    pthread_mutex_lock(&terminal_lock);
    entry->finished = !was_interrupted();
    while (session->reported < session->count && session->entries[session->reported].finished)
        report_entry(session, &session->entries[session->reported++]);
    if (++session->finished < session->count)
        show_progress("grading", (double)session->finished / (double)session->count);
    pthread_mutex_unlock(&terminal_lock);
}

/* Everything beside a submission is private, and so is the home folder. */
static bool prepare_sandbox(struct session *session) {
    SCOPED_WORDS private_paths = {0};
    SCOPED_TEXT why_not = {0};
    if (!session->invocation->flag[FLAG_SANDBOX]) {
        if (session->count > 1)
            note("these run with your own rights; for other people's code, add --sandbox");
        return true;
    }
    WORDS_ADD(&private_paths, session->contest.workspace, getenv("HOME"));
    for (int64_t i = 0; i < session->count && session->entries[i].submission.path; i++) {
        char path[PATH_MAX];
        if (realpath(session->entries[i].submission.path, path))
            words_format(&private_paths, "%.*s", (int)(base_name(path) - path - 1), path);
    }
    if (open_sandbox(&session->contest.sandbox, &private_paths, &why_not))
        return true;
    worsen(session, complain("--sandbox: %s", text_string(&why_not)));
    return false;
}

static enum exit_status judge_all(struct session *session) {
    const char *temporary = getenv("TMPDIR");
    char *root = realpath(temporary && *temporary ? temporary : "/tmp", NULL);
    SCOPED_TEXT workspace = {0};
    text_format(&workspace, "%s/gauntlet-", root ? root : "/tmp");
    free(root);
    defer_signals();
    if (!make_unique_folder(&workspace))
        return complain("cannot make the temporary folder %s: %s", text_string(&workspace),
                        strerror(errno));
    session->contest.workspace = workspace.bytes;
    adopt_orphans();
    if (prepare_sandbox(session)) {
        if (session->count > 1)
            show_progress("grading", 0);
        run_in_parallel(session->count, session->jobs, judge_entry, session);
    }
    end_orphans();
    remove_tree(workspace.bytes);
    hide_progress();
    resume_signals();
    return session->status;
}

/* A solution is told only the cells and the required option, so an instance may set no more. */
static enum exit_status take_given(struct task *task, const gauntlet_instance *instance) {
    struct contest *contest = task->user;
    const struct puzzle *puzzle = instance->puzzle;
    for (int i = 0; puzzle->options[i].name; i++)
        if (instance->settings.of[i].given && !contest->options.rules.of[i].given &&
            !puzzle->options[i].required)
            return complain("%s: test cannot take \"%s\" from the input%s", task->input_name,
                            puzzle->options[i].name,
                            puzzle->options[i].of_instance ? "" : "; give it as a flag");
    if (!within_contest_limits(contest->options.testing, instance))
        note("%s: note: this is outside the contest limits, which a solution may rely on",
             task->input_name);
    return add_case(&task->run, &contest->given, instance, "given") ? EXIT_DONE : EXIT_TROUBLE;
}

static int64_t count_processors(void) {
    cpu_set_t allowed;
    return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
}

static enum exit_status read_flags(struct session *session, int64_t *count) {
    const struct invocation *invocation = session->invocation;
    const struct testing *testing = testing_of(invocation->puzzle);
    const char *role = invocation->flag[FLAG_AS], *name = invocation->flag[FLAG_FUNCTION],
               *save = invocation->flag[FLAG_SAVE];
    struct contest *contest = &session->contest;
    int64_t seed = 1;
    session->jobs = count_processors();
    *contest = (struct contest){
        .options = {testing, invocation->settings, .most_size = testing->limits.most_size},
        .limits = {.seconds = 2, .memory = 512 << 20, .output = 1 << 20},
        .role = !role                           ? EITHER_ROLE
                : strcmp(role, "function") == 0 ? AS_FUNCTION
                                                : AS_PROGRAM,
        .function_name = name,
        .run_with = invocation->flag[FLAG_RUN_WITH],
    };
    if (!number_flag(invocation, FLAG_SEED, 0, LARGEST_SEED, &seed) ||
        !number_flag(invocation, FLAG_COUNT, 1, 1000000, count) ||
        !number_flag(invocation, FLAG_MAX_SIZE, testing->limits.least_size,
                     testing->limits.most_size, &contest->options.most_size) ||
        !number_flag(invocation, FLAG_JOBS, 1, 256, &session->jobs) ||
        !seconds_flag(invocation, FLAG_TIME_LIMIT, &contest->limits.seconds) ||
        !size_flag(invocation, FLAG_MEMORY_LIMIT, &contest->limits.memory) ||
        !size_flag(invocation, FLAG_OUTPUT_LIMIT, &contest->limits.output))
        return EXIT_TROUBLE;
    contest->options.seed = (uint64_t)seed;

    if (role && contest->role == AS_PROGRAM && strcmp(role, "program") != 0)
        return complain("--as must be function or program, not '%s'", role);
    if (name &&
        (!*name ||
         name[strspn(name, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_$")]))
        return complain("--function takes a plain name, without its class, not '%s'", name);
    if (save && session->count > 1)
        return complain("--save takes one solution");
    if (save && path_exists(save))
        return complain("%s already exists, and --save does not overwrite", save);
    if (invocation->flag[FLAG_INPUT] || invocation->flag[FLAG_TEXT])
        return for_each_in_file(invocation, invocation->flag[FLAG_INPUT], take_given, contest);
    return EXIT_DONE;
}

static enum exit_status run_session(struct session *session, const struct words *command) {
    const struct invocation *invocation = session->invocation;
    struct run run = new_run();
    int64_t cases = 0;
    enum exit_status status = read_flags(session, &cases);
    if (status != EXIT_DONE)
        return status;
    SCOPED struct entry *entries = session->entries = NEW(&run, struct entry, session->count);
    if (!entries || !plan_contest(&run, &session->contest, cases))
        return report_failure(&run, NULL);

    session->name_width = shown_width("solution");
    for (int64_t i = 0; i < session->count; i++) {
        entries[i].submission = (struct submission){
            command ? NULL : invocation->operands[i], command,
            max64(session->jobs / session->count, 1), session->count == 1 ? draw_progress : NULL};
        session->name_width = max64(session->name_width, shown_width(invocation->operands[i]));
    }
    status = judge_all(session);
    for (int64_t i = 0; i < session->count; i++)
        release_judgement(&entries[i].judgement);
    return status;
}

static enum exit_status run_test(const struct invocation *invocation) {
    bool is_command = invocation->before_dashes >= 0;
    if (invocation->operand_count == 0 || invocation->before_dashes > 0)
        return complain(
            "test needs files or folders, or else a command after --; see 'gauntlet test --help'");
    if (is_command &&
        (invocation->flag[FLAG_FUNCTION] || invocation->flag[FLAG_RUN_WITH] ||
         (invocation->flag[FLAG_AS] && strcmp(invocation->flag[FLAG_AS], "program") != 0)))
        return complain("a command after -- runs as it is, as a program");
    SCOPED_WORDS command = {0};
    words_add_list(&command, (const char *const *)invocation->operands);
    struct session session = {invocation, .count = is_command ? 1 : invocation->operand_count};
    enum exit_status status = run_session(&session, is_command ? &command : NULL);
    release_contest(&session.contest);
    return status;
}
#else
static enum exit_status run_test(const struct invocation *invocation) {
    (void)invocation;
    return complain(
        "test works only on Linux, whose /proc it needs to hold a solution to its limits");
}
#endif

const struct command test_command = {
    .name = "test",
    .operands = "PUZZLE SOLUTION...  or  PUZZLE -- COMMAND...",
    .summary = "judge your own solution: find the bug, shrink it, name it",
    .description =
        "Runs a solution on many cases, and shows the smallest one that it fails. A SOLUTION is a "
        "file or "
        "folder of Python, Java, C, C++ or JavaScript, with the puzzle's function or a program "
        "that reads "
        "contest form. Several solutions get one row each. Without --sandbox, a solution runs with "
        "your own rights.",
    .examples = "  gauntlet test bears my.py\n"
                "  gauntlet test mario Mario.java --start 0 --time-limit 5\n"
                "  gauntlet test mines -- ./my-program\n"
                "  gauntlet test bears submissions/* --sandbox\n",
    .flags = TAKES(TEXT) | TAKES(INPUT) | TAKES(SAVE) | TAKES(AS) | TAKES(FUNCTION) |
             TAKES(RUN_WITH) | TAKES(SEED) | TAKES(COUNT) | TAKES(MAX_SIZE) | TAKES(JOBS) |
             TAKES(SANDBOX) | TAKES(TIME_LIMIT) | TAKES(MEMORY_LIMIT) | TAKES(OUTPUT_LIMIT) |
             TAKES(JSON),
    .most_operands = ANY_NUMBER,
    .run = run_test,
};
