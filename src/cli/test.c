#include "cli/judging/commands.h"

static enum exit_status run_test(const struct invocation *invocation) {
    if (invocation->problem_path && !invocation->operand_count && invocation->before_dashes < 0)
        return WITH_JUDGE(check_problem(invocation));
    return WITH_JUDGE(judge_solutions(invocation));
}

const struct command test_command = {
    .name = "test",
    .operands = "PUZZLE SOLUTION...  or  PUZZLE -- COMMAND...",
    .summary = "judge your own solution: find the bug, shrink it, name it",
    .description = "Runs a solution on many cases, and shows the smallest one that it fails. A "
                   "SOLUTION is a file or folder of Python, Java, C, C++, JavaScript, Rust or Go, "
                   "with the problem's function or a whole program. Several solutions get one row "
                   "each. --text and --input run only your own cases, and show the solution's "
                   "prints. Without --sandbox, a solution runs with your own rights. PUZZLE may be "
                   "a problem file, P.md; with no solution, that file itself is checked.",
    .examples = "  gauntlet test bears my.py\n"
                "  gauntlet test mario Mario.java --start 0 --time-limit 5\n"
                "  gauntlet test coins.md fast.py --against slow.cpp\n"
                "  gauntlet test mines -- ./my-program\n"
                "  gauntlet test bears submissions/* --sandbox\n",
    .flags = TAKES_JUDGING | TAKES_SCORING | TAKES(USER) | TAKES(SAVE) | TAKES(WATCH) |
             TAKES(GRADESCOPE) | TAKES(CASES),
    .takes_problem_files = true,
    .most_operands = ANY_NUMBER,
    .run = run_test,
};
