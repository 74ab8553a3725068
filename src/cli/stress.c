#include "cli/judging/commands.h"

static enum exit_status run_stress(const struct invocation *invocation) {
    const char *const *flag = invocation->flag;
    bool has_cases = flag[FLAG_GENERATOR] || flag[FLAG_TEXT] || flag[FLAG_INPUT];
    if (has_cases ? !flag[FLAG_AGAINST] && !flag[FLAG_CHECKER] : !flag[FLAG_CASES])
        return complain("stress needs --generator GEN with --against BRUTE or --checker FILE, or "
                        "else --cases FOLDER");
    return WITH_JUDGE(judge_solutions(invocation));
}

const struct command stress_command = {
    .name = "stress",
    .operands = "SOLUTION --against BRUTE --generator GEN  or  SOLUTION --cases FOLDER",
    .summary = "hold a contest program against your brute force, generator or samples",
    .description =
        "Needs no problem file. It runs GEN SEED SIZE with the size rising from 1, gives each "
        "input "
        "to both programs, and compares what they print word by word. It never edits an input, and "
        "shows the shortest that failed. The files may be in any of the languages of 'test'.",
    .examples = "  gauntlet stress mine.cpp --against brute.py --generator gen.py\n"
                "  gauntlet stress mine.cpp --generator gen.py --checker check.cpp\n"
                "  gauntlet stress Main.java --cases samples\n",
    .flags = (TAKES_JUDGING & ~TAKES(AS) & ~TAKES(FUNCTION)) | TAKES(SAVE) | TAKES(WATCH) |
             TAKES(GENERATOR) | TAKES(CASES),
    .without_puzzle = true,
    .most_operands = ANY_NUMBER,
    .run = run_stress,
};
