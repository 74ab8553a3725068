/* Making a failure as small as it will go. */
#pragma once

#include "first_judge/worker.h"

/* Replaces a failure of one case with a smaller one of the same verdict, within the contest limits
 * and of at least `least_size`. */
void shrink_case(struct worker *worker, int64_t least_size, struct failure *failure);

/* Whether the last case reliably passes alone, and fails after the others. */
bool is_due_to_state(struct worker *worker, struct failure *failure);

/* If so, drops the earlier calls that it does not need. */
bool shrink_calls(struct worker *worker, struct failure *failure);
