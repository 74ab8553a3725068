/* The job that shows what a solution did on its smallest failing case. */
#pragma once

#include "judge/judgement.h"

/* The arguments of a tracing job for a function, as judge/protocol.h describes them. */
struct value tracing_request(struct arena *arena, const struct judgement *judgement);
