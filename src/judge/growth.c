#include "judge/growth.h"

#include <math.h>

/* The slowest sensible solutions go as the fourth or fifth power of the size. Nothing is said of a
 * degree between these two, so that noise cannot turn one class into the other. */
static const double steepest_polynomial = 5.4, gentlest_exponential = 6.4;

const char *growth_name(enum growth_class class) {
    static const char *const names[] = {NULL, "too quick to tell", "cannot tell", "polynomial",
                                        "exponential"};
    return names[class];
}

double overhead_of(const struct growth *growth) {
    double least = growth->includes_start && growth->count ? growth->timings[0].seconds : 0;
    for (int i = 1; i < growth->count; i++)
        least = fmin(least, growth->timings[i].seconds);
    return least;
}

/* The time that the case itself took, or the noise if that is more. */
static double work_of(const struct growth *growth, int index, double noise) {
    return fmax(growth->timings[index].seconds - overhead_of(growth), noise);
}

static double degree_between(const struct growth *growth, int first, int last, double noise) {
    return log(work_of(growth, last, noise) / work_of(growth, first, noise)) /
           log((double)growth->timings[last].size / (double)max64(growth->timings[first].size, 1));
}

/* The nearest earlier timing that is far enough away for noise not to matter. */
static int baseline_for(const struct growth *growth, int last, double noise) {
    const double far_quicker = fmax(work_of(growth, last, noise) / 100, noise);
    int first = last - 1;
    while (first > 0 && growth->timings[first].size > growth->timings[last].size / 2 &&
           work_of(growth, first, noise) > far_quicker)
        first--;
    return first;
}

static enum growth_class class_of(struct growth *growth) {
    enum { LEAST_TELLING_SIZE = 16 }; /* Below this, 2^n is no steeper than a polynomial. */
    const double noise =
        fmax(growth->includes_start ? 1e-3 + overhead_of(growth) / 4 : 1e-9, growth->tick);
    const bool timed_out = growth->timings[growth->count - 1].timed_out;
    const int last = growth->count - 1 - timed_out;
    if (last < 1)
        return UNCLEAR;
    if (work_of(growth, last, noise) < 4 * noise)
        return timed_out ? UNCLEAR : TOO_QUICK;

    const int first = baseline_for(growth, last, noise);
    growth->degree = fmax(degree_between(growth, first, last, noise), 0);
    if (growth->degree >= gentlest_exponential)
        return timed_out || work_of(growth, last, noise) > 1e-3 ? EXPONENTIAL : UNCLEAR;
    /* A time-out gives only a least degree. If that is steep, it either bears out a rise that had
     * begun, or is a stall that says nothing about growth. */
    if (timed_out && degree_between(growth, last, last + 1, noise) >= gentlest_exponential)
        return growth->degree > steepest_polynomial ? EXPONENTIAL : UNCLEAR;
    return growth->degree <= steepest_polynomial &&
                   growth->timings[growth->count - 1].size >= LEAST_TELLING_SIZE
               ? POLYNOMIAL
               : UNCLEAR;
}

void classify_growth(struct growth *growth) {
    growth->degree = 0;
    growth->class = growth->count ? class_of(growth) : NOT_TIMED;
    /* In so short a time, a cache miss or the call itself would decide the degree. */
    if (growth->class == POLYNOMIAL && growth->timings[growth->count - 1].seconds < 1e-4)
        growth->degree = 0;
}
