/* The job that shows what a solution did on its smallest failing case. */
#pragma once

#include "judge/judgement.h"

/* A tracing job gets this many times the usual time limit. */
enum { TRACING_SLOWDOWN = 5 };

/* The arguments of a tracing job for a function, as judge/protocol.h describes them. */
struct value tracing_request(struct arena *arena, const struct judgement *judgement);

/* The lines that a tracing job gave, or a sentence that says why it gave none. */
const char *read_trace(struct arena *arena, const struct outcome *outcome, bool is_function);
