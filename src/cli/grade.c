#include "cli/judging/commands.h"

static enum exit_status run_grade(const struct invocation *invocation) {
    if (!invocation->operand_count || !invocation->flag[FLAG_OUTPUT])
        return complain(
            "grade needs a folder or zip of submissions, and a new folder: CLASS -o DIR");
    if (invocation->flag[FLAG_SANDBOX] && invocation->flag[FLAG_NO_SANDBOX])
        return complain("give --sandbox or --no-sandbox, not both");
    return WITH_JUDGE(grade_class(invocation));
}

const struct command grade_command = {
    .name = "grade",
    .operands = "PUZZLE CLASS -o DIR",
    .summary = "score a class's submissions, and write feedback for each student",
    .description =
        "CLASS is a folder or a zip, as Canvas or Moodle gives it, or with one entry for each "
        "student. Each student's work is judged as by 'test', and gets a score from 0 to 100. DIR "
        "must be new or empty; it gets grades.csv, a page for each student in feedback/, and "
        "index.html for the teacher. PUZZLE may be a problem file, P.md. The students' code runs "
        "in a sandbox, which needs bubblewrap. Each run draws a new seed, and records it.",
    .examples = "  gauntlet grade bears submissions.zip -o grades\n"
                "  gauntlet grade coins.md class -o grades --brief --seed 4711\n",
    .flags = TAKES_JUDGING | TAKES_SCORING | TAKES(OUTPUT) | TAKES(NO_SANDBOX),
    .takes_problem_files = true,
    .most_operands = 1,
    .run = run_grade,
};
