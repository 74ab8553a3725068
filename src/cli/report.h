/* What `test` prints. */
#pragma once

#include "cli/command.h"
#include "first_judge/judge.h"

struct report {
    const struct invocation *invocation;
    const struct contest *contest;
    const struct submission *submission;
    const struct judgement *judgement;
    bool colour;
};

void write_report(struct text *out, const struct report *report);
void write_report_json(struct text *out, const struct report *report);

/* The path, or the command. */
void write_solution_name(struct text *out, const struct submission *submission);

/* Every call of the failure, in contest form. */
void write_failure_input(struct text *out, const struct failure *failure);
