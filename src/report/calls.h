/* A failing sequence of calls to a class. */
#pragma once

#include "report/failure.h"

/* Where the results can be compared one by one, the same failure with no calls after the first
 * wrong one, and with only that call's results. Any other is returned as it is. */
struct failure up_to_wrong_call(struct arena *arena, const struct problem *problem,
                                const struct failure *failure);
