#include "cli/judging/judging.h"

#include "cli/arguments.h"
#include "cli/problems.h"
#include "cli/terminal.h"
#include "present/escape.h"
#include "problem/file/statement.h"
#include "report/fault.h"
#include "run/parallel.h"

#include <errno.h>
#include <string.h>
#include <sys/random.h>

void draw_progress(const char *stage, double fraction) {
    static const char *drawn_stage;
    static int drawn_percent;
    if (stage != drawn_stage || (int)(100 * fraction) != drawn_percent)
        show_progress(stage, fraction);
    drawn_stage = stage;
    drawn_percent = (int)(100 * fraction);
}

static bool is_function_name(const char *name) {
    const char *at = name;
    while (is_word_char(*at) || *at == '$' || *at == '.' || *at == ':')
        at++;
    return at > name && !*at;
}

static bool read_scoring(const struct invocation *invocation, struct scoring *scoring) {
    const char *rule = invocation->flag[FLAG_SCORING];
    *scoring = (struct scoring){FULL_SCORE, rule && strcmp(rule, "groups") == 0};
    if (!rule || scoring->is_all_or_nothing || strcmp(rule, "cases") == 0)
        return number_flag(invocation, FLAG_POINTS, 1, MOST_POINTS, &scoring->out_of);
    note("--scoring must be cases or groups, not '%s'", rule);
    return false;
}

static enum exit_status read_entry_flags(const struct invocation *invocation, struct entry *usual) {
    const char *role = invocation->flag[FLAG_AS], *name = invocation->flag[FLAG_FUNCTION];
    *usual = (struct entry){{.function_name = name, .run_with = invocation->flag[FLAG_RUN_WITH]},
                            count_processors()};
    usual->sanitizes = !invocation->flag[FLAG_NO_SANITIZE];
    usual->options.scores = invocation->command == &grade_command ||
                            invocation->flag[FLAG_GRADESCOPE] || invocation->flag[FLAG_AUTOGRADER];
    if (!usual->options.scores && (invocation->flag[FLAG_SCORING] || invocation->flag[FLAG_POINTS]))
        return complain("--scoring and --points go with --gradescope, or with grade");
    if (!read_scoring(invocation, &usual->options.scoring))
        return EXIT_TROUBLE;
    usual->submission.is_one_persons = usual->options.scores;
    usual->options.traces = invocation->flag[FLAG_TRACE];
    usual->options.repairs = invocation->flag[FLAG_REPAIR];
    const char *search = invocation->flag[FLAG_SEARCH];
    usual->options.search_seconds = search || invocation->flag[FLAG_COUNT] ? 0 : USUAL_SEARCH;
    if (search && strcmp(search, "0") != 0 &&
        !seconds_flag(invocation, FLAG_SEARCH, &usual->options.search_seconds))
        return EXIT_TROUBLE;
    if (invocation->flag[FLAG_BRIEF] && (usual->options.traces || usual->options.repairs))
        return complain("--brief leaves out what --trace and --repair would show; give only one");
    if (role && strcmp(role, "function") != 0 && strcmp(role, "program") != 0)
        return complain("--as must be function or program, not '%s'", role);
    if (role)
        usual->submission.role = strcmp(role, "function") == 0 ? AS_FUNCTION : AS_PROGRAM;
    if (name && !is_function_name(name))
        return complain("--function takes a name such as search or Solution.search, not '%s'",
                        name);
    return number_flag(invocation, FLAG_JOBS, 1, 256, &usual->jobs) ? EXIT_DONE : EXIT_TROUBLE;
}

static bool read_session_flags(const struct invocation *invocation, struct session *session) {
    const struct problem *problem = session->problem;
    struct process_limits *limits = &session->host->workspace.limits;
    struct plan_options *options = &session->options;
    int64_t seed = 1;
    *limits = (struct process_limits){
        .seconds = stated_limit(problem, "Time limit:", "s", 2),
        .memory = (int64_t)stated_limit(problem, "Memory limit:", "M", 512) << 20,
        .output = 1 << 20};
    if (levels_of(problem->signature.result))
        limits->output = 64 << 20; /* A right answer may itself be longer than the usual limit. */
    options->most_size = problem->most_size;
    bool read = number_flag(invocation, FLAG_SEED, 0, LARGEST_SEED, &seed) &&
                number_flag(invocation, FLAG_COUNT, 1, 1000000, &options->count) &&
                number_flag(invocation, FLAG_MAX_SIZE, problem->least_size, problem->most_size,
                            &options->most_size) &&
                seconds_flag(invocation, FLAG_TIME_LIMIT, &limits->seconds) &&
                size_flag(invocation, FLAG_MEMORY_LIMIT, &limits->memory) &&
                size_flag(invocation, FLAG_OUTPUT_LIMIT, &limits->output);
    options->seed = (uint64_t)seed;
    session->seconds = limits->seconds;
    return read;
}

enum exit_status draw_seed(uint64_t *seed) {
    if (getentropy(seed, sizeof *seed) != 0)
        return complain("cannot draw a seed: %s; give one with --seed", strerror(errno));
    *seed %= 10000000000;
    return EXIT_DONE;
}

bool needs_reference(const struct invocation *invocation, const struct problem *problem) {
    if (invocation->command != &gen_command)
        return (invocation->command == &grade_command || invocation->command == &export_command) &&
               (!problem->has_checker || problem->methods->keeps_promises);
    return invocation->flag[FLAG_OUTPUT] || problem->methods->keeps_promises;
}

enum exit_status complain_of_fault(const struct session *session,
                                   const struct problem_fault *fault) {
    SCOPED_TEXT text = {0};
    write_problem_fault(&text, session->problem, session->file, session->paths, fault);
    note_lines(text_string(&text));
    return EXIT_TROUBLE;
}

static enum exit_status read_session(const struct invocation *invocation, struct session *session,
                                     struct entry *usual) {
    session->paths[THE_REFERENCE] = invocation->flag[FLAG_AGAINST];
    session->paths[THE_CHECKER] = invocation->flag[FLAG_CHECKER];
    session->paths[THE_GENERATOR] = invocation->flag[FLAG_GENERATOR];
    if (load_problem(&session->arena, invocation, &session->problem, &session->file) != EXIT_DONE ||
        !read_session_flags(invocation, session) ||
        read_entry_flags(invocation, usual) != EXIT_DONE)
        return EXIT_TROUBLE;
    bool uses_store = session->problem->kit && !has_reference(session);
    if (session->problem->kit && invocation->command != &test_command &&
        invocation->command != &gen_command)
        return complain("%s is a kit, whose cases students have; %s the problem file that it was "
                        "made from",
                        session->problem->name, invocation->command->name);
    if (uses_store && invocation->command == &test_command &&
        (invocation->flag[FLAG_SEED] ||
         (invocation->flag[FLAG_SEARCH] && usual->options.search_seconds > 0)))
        note("note: a kit has only its stored cases, so --seed and --search change nothing");
    if (!has_reference(session) && needs_reference(invocation, session->problem))
        return complain("%s has no Reference section; add one with a right solution, however slow, "
                        "or give one with --against FILE",
                        session->problem->name);
    /* Beside a generator, samples are examples: they run too, and the brute force must pass them.
     */
    struct cases *folder = invocation->flag[FLAG_GENERATOR]
                               ? (struct cases *)&session->problem->examples
                               : &session->given;
    return load_case_folder(invocation, session, folder) == EXIT_DONE
               ? load_given_cases(&session->arena, invocation, session->file, &session->given)
               : EXIT_TROUBLE;
}

static enum exit_status read_user(const struct invocation *invocation, struct sandbox *sandbox) {
    if (!number_flag(invocation, FLAG_USER, 1, INT32_MAX, &sandbox->user))
        return EXIT_TROUBLE;
    if (sandbox->user && invocation->flag[FLAG_SANDBOX])
        return complain("give --sandbox or --user, not both");
    /* Any user can read our command line, for as long as we leave it as it is. */
    const char *seed = invocation->flag[FLAG_SEED];
    if (sandbox->user && seed)
        memset((char *)seed, 'x', strlen(seed));
    return EXIT_DONE;
}

enum exit_status open_session(const struct invocation *invocation, const struct words *paths,
                              struct session *session, struct entry *usual) {
    init_session(session);
    enum exit_status status = read_session(invocation, session, usual);
    if (status == EXIT_DONE)
        status = read_user(invocation, &session->host->workspace.sandbox);
    if (status != EXIT_DONE)
        return status;

    bool is_grading = invocation->command == &grade_command;
    bool sandboxed =
        invocation->flag[FLAG_SANDBOX] || (is_grading && !invocation->flag[FLAG_NO_SANDBOX]);
    if (!sandboxed && !is_grading && !invocation->flag[FLAG_USER] && paths->count > 1)
        note("these run with your own rights; for other people's code, add --sandbox");
    SCOPED_WORDS private_paths = {0};
    words_append(&private_paths, paths);
    WORDS_ADD(&private_paths, invocation->problem_path);
    WORDS_ADD(&private_paths, invocation->flag[FLAG_AGAINST]);
    SCOPED_TEXT why_not = {0};
    if (open_workspace(&session->host->workspace, sandboxed, &private_paths, &why_not))
        return EXIT_DONE;
    complain("%s", text_string(&why_not));
    if (is_grading && sandboxed && session->host->workspace.folder.length)
        note("nothing was graded. Mend that, or add --no-sandbox if you trust every submission "
             "with your files");
    return EXIT_TROUBLE;
}

static void add_word(struct text *command, const char *word) {
    text_add(command, command->length ? " " : "");
    escape_shell(command, word);
}

void label_report(struct arena *arena, const struct invocation *invocation,
                  const struct submission *submission, struct report *report) {
    static const enum flag repeated[] = {
        FLAG_AGAINST,  FLAG_CHECKER,  FLAG_NO_SANITIZE, FLAG_SANDBOX,      FLAG_AS,
        FLAG_FUNCTION, FLAG_RUN_WITH, FLAG_TIME_LIMIT,  FLAG_MEMORY_LIMIT, FLAG_OUTPUT_LIMIT};
    if (invocation->flag[FLAG_BRIEF])
        leave_out_spoilers(report);
    SCOPED_TEXT own = {0};
    for (int i = 0; submission->command && i < submission->command->count; i++)
        add_word(&own, submission->command->items[i]);
    report->solution = submission->path ? submission->path : arena_text(arena, &own);
    report->repeat_after =
        submission->path ? NULL : arena_format(arena, " -- %s", report->solution);

    SCOPED_TEXT ours = {0};
    add_word(&ours, invocation->program);
    if (!report->problem->is_opaque)
        add_word(&ours, "test");
    add_word(&ours, report->problem->name);
    if (submission->path)
        add_word(&ours, submission->path);
    text_add(&ours, report->problem->flags);
    for (size_t i = 0; i < COUNT_OF(repeated); i++) {
        if (!invocation->flag[repeated[i]])
            continue;
        text_format(&ours, " --%s", flags[repeated[i]].name);
        if (flags[repeated[i]].placeholder)
            add_word(&ours, invocation->flag[repeated[i]]);
    }
    report->repeat_before = arena_text(arena, &ours);
}
