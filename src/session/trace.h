#pragma once

#include "judge/judgement.h"
#include "run/worker.h"

/* Runs the smallest failing case once more, and returns lines that show what the solution did. In a
 * language that cannot trace, those say so and give its prints. */
const char *trace_failure(const struct workspace *workspace, struct arena *arena,
                          const struct recipe *recipe, const struct judgement *judgement);
