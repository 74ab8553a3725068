#include "cli/input.h"
#include "cli/suggest.h"
#include "cli/terminal.h"
#include "puzzles/teaching.h"

#include <string.h>

struct solving {
    const struct strategy *strategy;
    bool in_route; /* the line has been printed up to some move */
};

/* A route can be gigabytes of plain letters, so it is printed as it comes, and needs no escapes. */
static void write_route(void *user, int64_t answer, const char *moves, size_t count) {
    struct task *task = user;
    struct solving *solving = task->user;
    if (!solving->in_route) {
        task->started = 0; /* --timeout must not cut a line short */
        hide_progress();
        printf(task->invocation->flag[FLAG_JSON] ? "{\"answer\": %" PRId64 ", \"route\": \""
                                                 : "%" PRId64 " ",
               answer);
    }
    solving->in_route = true;
    fwrite(moves, 1, count, stdout);
}

/* On an instance of contest size, printf would take a tenth as long as the solver. */
static void print_answer(int64_t answer) {
    char line[24] = "", *digit = line + sizeof line - 1;
    for (int64_t rest = answer; answer >= 0 && (rest || !*digit); rest /= 10)
        *--digit = (char)('0' + rest % 10);
    puts(answer < 0 ? "-1" : digit);
}

static enum exit_status solve_one(struct task *task, const gauntlet_instance *instance) {
    bool with_route = task->invocation->flag[FLAG_ROUTE], json = task->invocation->flag[FLAG_JSON];
    struct solving *solving = task->user;
    SCOPED_SOLUTION solution = {0};
    solving->in_route = false;
    task->run.write_route = write_route;
    if (!solving->strategy->solve(&task->run, instance, with_route, &solution))
        return EXIT_TROUBLE;

    hide_progress();
    if (solution.route) {
        write_route(task, solution.answer, solution.route, strlen(solution.route));
        puts(json ? "\"}" : "");
    } else if (json) {
        printf("{\"answer\": %" PRId64 "%s}\n", solution.answer,
               with_route ? ", \"route\": null" : "");
    } else {
        print_answer(solution.answer);
    }
    return ferror(stdout) ? EXIT_TROUBLE : EXIT_DONE;
}

static enum exit_status run_solve(const struct invocation *invocation) {
    const struct teaching *teaching = teaching_of(invocation->puzzle);
    const char *name = invocation->flag[FLAG_STRATEGY];
    const struct strategy *strategy = find_strategy(teaching, name ? name : "fast");
    if (strategy)
        return for_each_instance(invocation, solve_one, &(struct solving){strategy});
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
