/* How long a trial may go on once a case has failed.
 *
 * It counts the processor time or the sleep that outcomes report, whoever's code took it. A quick
 * solution never uses it up, so what is found about one does not depend on the machine. */
#pragma once

#include "judge/job.h"

/* All times are in seconds. */
struct patience {
    double limit;     /* for one case */
    bool has_failure; /* until then nothing is counted */
    double spent, deadline;
    double start_up[FIRST_MISTAKE + 1]; /* of each solution's process, or 0 until it is known */
};

/* Counts a batch that has just been served. */
void charge_batch(struct patience *patience, const struct batch *batch);

/* Lets the next step go on until that many time limits have been spent. It gets a little time in
 * any case, so that a slow step does not starve the quick ones after it. */
void allow_until(struct patience *patience, double limits);

static inline bool is_exhausted(const struct patience *patience) {
    return patience->has_failure && patience->spent >= patience->deadline;
}
