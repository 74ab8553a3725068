/* Calls a solution with any signature, for the tests of each language.
 *
 *     call_solution [FLAG...] 'f(a: int[], b: string) -> long' FILE '[[1, 2], "x"]' ...
 *     call_solution --starter .py 'f(a: int[], b: string) -> long' ['[[1, 2], "x"]' ...]
 *
 * Each case is a list of arguments, or @PATH for a file that holds one. It gets one line: the
 * answer as JSON, "other: TEXT" if that does not have the result's type, or "ENDING, line N: TEXT".
 * The first case is also the example that is rehearsed. If FILE cannot be prepared, this prints
 * "VERDICT, line N: REASON" and exits with 1. A line of 0 is left out.
 *
 *     --sandbox, --function NAME, --run-with COMMAND, --time-limit SECONDS
 *                          as for gauntlet test
 *     --memory-limit MIB   512 by default
 *     --as program|either  a program reads each argument as it would print it, with no lengths
 *     --call               prints each case as a call, and does not run it
 *     --runner             first prints what it runs with
 *     --trace, --prints    adds an error's trace, or what the solution printed, after a case's line
 *     --statement TEXT     for the starter, whose examples are the cases */
#include "languages/prepare.h"
#include "languages/syntax.h"
#include "system/files.h"
#include "value/call.h"
#include "value/calls.h"
#include "value/notation.h"

#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static struct {
    int sandbox, call, runner, trace, prints;
    const char *starter, *statement;
    struct process_limits limits;
    struct submission submission;
} options = {.statement = "# A problem\n",
             .limits = {.seconds = 5, .memory = 512 << 20, .output = 64 << 20},
             .submission = {.role = AS_FUNCTION}};

static _Noreturn void give_up(const char *reason) {
    fprintf(stderr, "call_solution: %s\n", reason);
    exit(2);
}

static void read_flags(int count, char **words) {
    static const struct option flags[] = {{"sandbox", no_argument, &options.sandbox, 1},
                                          {"call", no_argument, &options.call, 1},
                                          {"runner", no_argument, &options.runner, 1},
                                          {"trace", no_argument, &options.trace, 1},
                                          {"prints", no_argument, &options.prints, 1},
                                          {"function", required_argument, NULL, 'f'},
                                          {"run-with", required_argument, NULL, 'r'},
                                          {"time-limit", required_argument, NULL, 't'},
                                          {"memory-limit", required_argument, NULL, 'm'},
                                          {"as", required_argument, NULL, 'a'},
                                          {"starter", required_argument, NULL, 's'},
                                          {"statement", required_argument, NULL, 'S'},
                                          {0}};
    for (int flag; (flag = getopt_long(count, words, "", flags, NULL)) != -1;) {
        if (flag == 'f')
            options.submission.function_name = optarg;
        else if (flag == 'r')
            options.submission.run_with = optarg;
        else if (flag == 't')
            options.limits.seconds = strtod(optarg, NULL);
        else if (flag == 'm')
            options.limits.memory = strtoull(optarg, NULL, 10) << 20;
        else if (flag == 'a')
            options.submission.role = strcmp(optarg, "program") == 0  ? AS_PROGRAM
                                      : strcmp(optarg, "either") == 0 ? EITHER_ROLE
                                                                      : AS_FUNCTION;
        else if (flag == 's')
            options.starter = optarg;
        else if (flag == 'S')
            options.statement = optarg;
        else if (flag)
            give_up("see the top of tests/tools/call_solution.c for the flags");
    }
}

static struct value read_case(struct arena *arena, const char *word,
                              const struct signature *signature) {
    SCOPED_TEXT file = {0};
    if (*word == '@' && !read_whole_file(word + 1, SIZE_MAX, &file))
        give_up("a case's file cannot be read");
    const char *at = *word == '@' ? text_string(&file) : word;
    struct value arguments;
    struct fault fault;
    if (!read_value(arena, &at, &arguments, &fault))
        give_up(fault.message);
    if (arguments.kind != VALUE_LIST || arguments.count != signature->count)
        give_up("a case must be a list with one value for each parameter");
    const char *misfit =
        is_class(signature) ? conform_calls(arena, signature, arguments.items) : NULL;
    if (misfit)
        give_up(misfit);
    for (int i = 0; i < arguments.count; i++)
        if (!conform_value(arena, &arguments.items[i], signature->parameters[i].type))
            give_up("an argument does not have its parameter's type");
    return arguments;
}

static void write_input(const struct problem *problem, struct text *out, struct value arguments) {
    (void)problem;
    for (int i = 0; i < arguments.count; i++)
        write_printed(out, arguments.items[i]);
}

static void write_failure(struct text *out, const char *name, int64_t line, const char *text) {
    text_add(out, name);
    if (line)
        text_format(out, ", line %" PRId64, line);
    text_format(out, "%s%s\n", text ? ": " : "", text ? text : "");
}

static void write_outcome(struct text *out, struct arena *arena, const struct outcome *outcome,
                          struct type type) {
    static const char *const endings[] = {
        [NOT_RUN] = "not-run",          [ANSWERED] = "other",
        [CRASHED] = "crashed",          [OVER_TIME] = "over-time",
        [OVER_MEMORY] = "over-memory",  [OVER_OUTPUT] = "over-output",
        [NOT_PARSED] = "not-parsed",    [NO_FUNCTION] = "no-function",
        [NOT_CALLABLE] = "not-callable"};
    struct value answer = outcome->answer;
    if (outcome->ending == ANSWERED && !outcome->text) {
        bool conforms = conform_value(arena, &answer, type);
        text_add(out, conforms ? "" : "other: ");
        write_value(out, conforms ? answer : outcome->answer);
        text_add_char(out, '\n');
    } else {
        write_failure(out, outcome->overflowed_stack ? "stack-overflow" : endings[outcome->ending],
                      outcome->line, outcome->text);
    }
    if (options.trace && outcome->trace)
        text_add_prefixed(out, "", outcome->trace);
    if (outcome->prints)
        text_add_prefixed(out, "", outcome->prints);
}

static void run_cases(struct text *out, struct arena *arena, const struct workspace *workspace,
                      const struct prepared *prepared, const struct problem *problem) {
    SCOPED_WORKER worker = {.workspace = workspace, .recipe = &prepared->recipe};
    for (int64_t i = 0; i < problem->examples.count; i++) {
        struct job job = {.arguments = problem->examples.items[i].arguments};
        struct batch batch = {.seconds = options.limits.seconds,
                              .keeps_prints = options.prints,
                              .jobs = &job,
                              .count = 1,
                              .arena = arena};
        if (options.call && prepared->recipe.is_function) {
            write_call(out, prepared->call_form, job.arguments);
            text_add_char(out, '\n');
        } else {
            run_job(&worker, &batch, &job);
            write_outcome(out, arena, &job.outcome, problem->signature.result);
        }
    }
}

static bool call_file(struct text *out, struct arena *arena, const struct problem *problem,
                      const char *path) {
    struct cases first = {problem->examples.items, 1};
    struct submission submission = options.submission;
    submission.path = path;
    submission.signature = &problem->signature;
    submission.problem = problem;
    submission.examples = &first;

    SCOPED_WORDS paths = {0};
    WORDS_ADD(&paths, path);
    struct workspace workspace = {.limits = options.limits};
    struct prepared prepared = {0};
    bool ready = open_workspace(&workspace, options.sandbox, &paths, out) &&
                 prepare(arena, &workspace, &submission, &prepared);
    if (options.runner && prepared.runner)
        text_format(out, "%s\n", prepared.runner);
    if (ready)
        run_cases(out, arena, &workspace, &prepared, problem);
    else if (prepared.verdict != ACCEPTED)
        write_failure(out, verdict_name(prepared.verdict), prepared.line, prepared.reason);
    release_recipe(&prepared.recipe);
    close_workspace(&workspace);
    return ready;
}

int main(int count, char **words) {
    static const struct problem_methods methods = {.write_input = write_input};
    read_flags(count, words);
    if (count - optind < (options.starter ? 1 : 3))
        give_up("give a signature, a file and at least one case");

    SCOPED_ARENA arena = {0};
    struct problem problem = {
        .name = "problem.md", .flags = "", .statement = options.statement, .methods = &methods};
    struct fault fault;
    if (!read_signature(&arena, words[optind], &problem.signature, &fault))
        give_up(fault.message);
    problem.limits = ARENA_NEW(&arena, struct limits, MOST_PARAMETERS);
    for (int i = optind + (options.starter ? 1 : 2); i < count; i++)
        ARENA_PUSH(&arena, &problem.examples) =
            (struct test_case){.arguments = read_case(&arena, words[i], &problem.signature)};

    SCOPED_TEXT out = {0};
    bool succeeded = true;
    if (options.starter) {
        const char *path =
            arena_format(&arena, "starter.%s", options.starter + (*options.starter == '.'));
        if (!syntax_of(path))
            give_up("no language has that extension");
        write_starter(&out, syntax_of(path), &problem, path);
    } else {
        succeeded = call_file(&out, &arena, &problem, words[optind + 1]);
    }
    fputs(text_string(&out), stdout);
    return succeeded ? 0 : 1;
}
