#include "cli/input.h"
#include "cli/suggest.h"
#include "cli/terminal.h"
#include "puzzles/teaching.h"

static enum exit_status solve_one(struct task *task, const gauntlet_instance *instance) {
    bool with_route = task->invocation->flag[FLAG_ROUTE];
    SCOPED_SOLUTION solution = {0};
    const struct strategy *strategy = task->user;
    if (!strategy->solve(&task->run, instance, with_route, &solution))
        return EXIT_TROUBLE;

    /* A route can be gigabytes of plain letters, so it is written as it is. */
    bool json = task->invocation->flag[FLAG_JSON];
    hide_progress();
    printf(json ? "{\"answer\": %" PRId64 : "%" PRId64, solution.answer);
    if (solution.route) {
        fputs(json ? ", \"route\": \"" : " ", stdout);
        fputs(solution.route, stdout);
        fputs(json ? "\"" : "", stdout);
    } else if (with_route && json) {
        fputs(", \"route\": null", stdout);
    }
    puts(json ? "}" : "");
    return ferror(stdout) ? EXIT_TROUBLE : EXIT_DONE;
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
