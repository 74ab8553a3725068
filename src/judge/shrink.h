/* Making a failure as small as it will go. */
#pragma once

#include "judge/worker.h"

/* Replaces a failure of one case with a smaller one of the same verdict, within the contest limits
 * and of at least `least_size`. */
void shrink_case(struct worker *worker, int64_t least_size, struct failure *failure);

/* The failure's last case passes alone. Drops the earlier calls that it does not need. False if
 * all of them together do not make it fail again. */
bool shrink_calls(struct worker *worker, struct failure *failure);
