#include "judge/growth.h"

#include <math.h>

/* The slowest sensible solutions go as the fourth or fifth power of the size. Nothing is said of a
 * degree between these two, so that noise cannot turn one class into the other. */
static const double steepest_polynomial = 5.4, gentlest_exponential = 6.4;

/* In a shorter time, a cache miss or the call itself would decide what is measured. */
static const double least_telling_time = 1e-4;

enum { DECIDING_TIMINGS = 6 };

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

/* Whether a case was far quicker than a smaller one, among the largest few. Then the time depends
 * on something other than the size. A time that is slight beside the longest may be warming up. */
static bool goes_up_and_down(const struct growth *growth, int last, double noise) {
    double longest = 0, peak = 0;
    for (int i = 0; i <= last; i++)
        longest = fmax(longest, work_of(growth, i, noise));
    const double slight = fmax(fmax(longest / 50, 4 * noise), least_telling_time);
    for (int i = (int)max64(growth->count - DECIDING_TIMINGS, 0); i <= last; i++) {
        if (peak > slight && peak > 2 * work_of(growth, i, noise))
            return true;
        peak = fmax(peak, work_of(growth, i, noise));
    }
    return false;
}

static enum growth_class class_of(struct growth *growth) {
    /* Below the first size, 2^n is no steeper than a polynomial. A solution that is still quick
     * beyond the second is not exponential, however steeply it rises there. */
    enum { LEAST_TELLING_SIZE = 16, MOST_EXPONENTIAL_SIZE = 250 };
    const double noise =
        fmax(growth->includes_start ? 1e-3 + overhead_of(growth) / 4 : 1e-9, growth->tick);
    const bool timed_out = growth->timings[growth->count - 1].timed_out;
    const int last = growth->count - 1 - timed_out;
    if (last < 1 || goes_up_and_down(growth, last, noise))
        return UNCLEAR;
    if (work_of(growth, last, noise) < 4 * noise)
        return timed_out ? UNCLEAR : TOO_QUICK;

    const int first = baseline_for(growth, last, noise);
    const double degree = growth->degree = fmax(degree_between(growth, first, last, noise), 0);
    /* A time-out gives only a least degree, for the step that led to it. */
    const double final_degree = timed_out ? degree_between(growth, last, last + 1, noise) : 0;
    if (degree > steepest_polynomial)
        return fmax(degree, final_degree) >= gentlest_exponential &&
                       growth->timings[first].size <= MOST_EXPONENTIAL_SIZE &&
                       (timed_out || work_of(growth, last, noise) > 1e-3)
                   ? EXPONENTIAL
                   : UNCLEAR;
    /* The power must account for the time-out. Caches can make a step somewhat steeper. */
    if (timed_out && (degree < 0.75 || final_degree > fmin(degree + 1.5, gentlest_exponential)))
        return UNCLEAR;
    return growth->timings[growth->count - 1].size >= LEAST_TELLING_SIZE ? POLYNOMIAL : UNCLEAR;
}

void classify_growth(struct growth *growth) {
    growth->degree = 0;
    growth->class = growth->count ? class_of(growth) : NOT_TIMED;
    if (growth->class == POLYNOMIAL &&
        growth->timings[growth->count - 1].seconds < least_telling_time)
        growth->degree = 0;
}

bool explains_time_out(const struct growth *growth, int64_t size) {
    return growth->class == EXPONENTIAL ||
           (growth->count && growth->timings[growth->count - 1].timed_out &&
            (growth->class == UNCLEAR || size > growth->timings[growth->count - 2].size / 2));
}
