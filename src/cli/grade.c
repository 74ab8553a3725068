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
        "student. Each student's work is judged as by 'test', in a sandbox that needs bubblewrap, "
        "and gets a score. DIR gets grades.csv, a page for each student in feedback/, index.html "
        "for the teacher, and canvas.csv or moodle.csv to upload. Without --update, it must be new "
        "or empty. PUZZLE may be a problem file, P.md.",
    .examples = "  gauntlet grade bears submissions.zip -o grades\n"
                "  gauntlet grade bears newer.zip -o grades --update\n"
                "  gauntlet grade coins.md class -o grades --brief --assignment 'Homework 3'\n",
    .flags = TAKES_JUDGING | TAKES_SCORING | TAKES(OUTPUT) | TAKES(NO_SANDBOX) | TAKES(UPDATE) |
             TAKES(ASSIGNMENT),
    .takes_problem_files = true,
    .most_operands = 1,
    .run = run_grade,
};
