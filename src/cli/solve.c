#include "cli/input.h"
#include "cli/suggest.h"
#include "cli/terminal.h"
#include "present/json.h"
#include "puzzles/teaching.h"

/* A route can be gigabytes of plain letters, so it is printed from where it is, and not copied. */
static bool print_json(int64_t answer, const char *route, bool with_route) {
    SCOPED_TEXT out = {0};
    json_open(&out, NULL, '{');
    json_integer(&out, "answer", answer);
    if (route) {
        json_key(&out, "route");
        printf("%s\"", text_string(&out));
        fputs(route, stdout);
        putchar('"');
        text_truncate(&out, 0);
    } else if (with_route) {
        json_null(&out, "route");
    }
    json_close(&out, '}');
    puts(text_string(&out));
    return !out.failed;
}

static bool print_plain(int64_t answer, const char *route) {
    printf("%" PRId64 "%s", answer, route ? " " : "");
    return puts(route ? route : "") != EOF;
}

static enum exit_status solve_one(struct task *task, const gauntlet_instance *instance) {
    bool with_route = task->invocation->flag[FLAG_ROUTE];
    SCOPED_SOLUTION solution = {0};
    const struct strategy *strategy = task->user;
    if (!strategy->solve(&task->run, instance, with_route, &solution))
        return EXIT_TROUBLE;

    hide_progress();
    bool printed = task->invocation->flag[FLAG_JSON]
                       ? print_json(solution.answer, solution.route, with_route)
                       : print_plain(solution.answer, solution.route);
    return printed && !ferror(stdout) ? EXIT_DONE : EXIT_TROUBLE;
}

static enum exit_status run_solve(const struct invocation *invocation) {
    const struct teaching *teaching = teaching_of(invocation->puzzle);
    const char *name = invocation->flag[FLAG_STRATEGY];
    const struct strategy *strategy = find_strategy(teaching, name ? name : "fast");
    if (strategy)
        return for_each_instance(invocation, solve_one, (void *)strategy);
    struct suggestion suggestion = {.typed = name};
    for (strategy = teaching->strategies; strategy->name; strategy++)
        consider_name(&suggestion, strategy->name);
    return refuse_name(&suggestion, "strategy", "");
}

const struct command solve_command = {
    .name = "solve",
    .operands = "PUZZLE [FILE...]",
    .summary = "print the answer, and a route if asked",
    .description = "Prints one line for each instance: the answer, which is -1 if there is no "
                   "route. The input may be in contest form, JSON, bare rows, CSV or a pasted "
                   "array literal. Without a FILE, or with -, it is standard input.",
    .examples = "  gauntlet solve mario --text NMMNN --route\n"
                "  gauntlet solve bears --food 12 --text '[[0,2,5],[1,1,3],[2,1,1]]'\n"
                "  gauntlet solve mines --example --to 5,2 --route --json\n",
    .flags = TAKES_INPUT | TAKES(ROUTE) | TAKES(STRATEGY) | TAKES(JSON),
    .most_operands = ANY_NUMBER,
    .reads_instances = true,
    .run = run_solve,
};
