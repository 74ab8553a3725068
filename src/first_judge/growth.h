/* How a solution's time grows with the size. */
#pragma once

#include "first_judge/worker.h"

/* Climbs the contest's ladder until a case fails. That one goes in `failure`. */
void measure_growth(struct worker *worker, struct growth *growth, struct failure *failure);

enum reading read_growth(const struct growth *growth);

/* NULL for NOT_TIMED. */
const char *reading_name(enum reading reading);
