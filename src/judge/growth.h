/* How a solution's time grows with the size of its input. This is a measurement, not a proof. */
#pragma once

#include "base/common.h"

enum growth_class { NOT_TIMED, TOO_QUICK, UNCLEAR, POLYNOMIAL, EXPONENTIAL };

struct timing {
    int64_t size;
    double seconds;
    bool timed_out; /* only the last can have, and its seconds are then the limit */
};

struct growth {
    const char *shape;
    struct timing *timings; /* from small to large */
    int count;
    bool includes_start; /* each time includes starting a process */
    double tick;         /* the least time that the clock can tell, or 0 */

    enum growth_class class;
    double degree; /* the power of the size that fits the largest timings, or 0 if none does */
};

/* Sets the class and the degree. */
void classify_growth(struct growth *growth);

/* Whether the timings show why a case of that size ran out of time. If they do not, the solution
 * was slow for another reason, such as a shape or a number that the ladder lacks. */
bool explains_time_out(const struct growth *growth, int64_t size);

/* What every timing spends on something other than the case. */
double overhead_of(const struct growth *growth);

/* NULL for NOT_TIMED. */
const char *growth_name(enum growth_class class);
