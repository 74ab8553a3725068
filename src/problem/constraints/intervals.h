/* Interval arithmetic on comparisons: forwards to what a term can be, and backwards from a bound on
 * a term to bounds on the places in it. */
#pragma once

#include "problem/constraints/rules.h"

static inline struct interval point(struct number value) {
    return (struct interval){{value, value}};
}

static inline struct interval unbounded(void) {
    return (struct interval){{real_number(-INFINITY), real_number(INFINITY)}};
}

static inline struct interval nothing(void) {
    return (struct interval){{real_number(INFINITY), real_number(-INFINITY)}};
}

static inline bool is_empty(struct interval interval) {
    return compare_numbers(interval.ends[LOWER], interval.ends[UPPER]) > 0;
}

static inline bool is_point(struct interval interval) {
    return compare_numbers(interval.ends[LOWER], interval.ends[UPPER]) == 0;
}

static inline struct range range_of(struct interval interval) {
    return (struct range){saturated(whole_bound(interval.ends[LOWER], LOWER, false)),
                          saturated(whole_bound(interval.ends[UPPER], UPPER, false))};
}

/* Moves an end inwards to the bound. Returns whether it moved. */
bool tighten(struct interval *interval, enum side side, struct number bound);

/* Moves the ends outwards to take in the value. */
void widen(struct interval *interval, struct number value);

/* For an operation that is monotonic in each operand, the extremes are at the corners. */
struct interval corners(struct interval a, enum operation operation, struct interval b);

/* The one who asks knows about places and variables, and decides what to do with a bound. */
struct narrower {
    struct interval (*interval_of)(struct narrower *narrower, const struct term *leaf);
    void (*bound)(struct narrower *narrower, const struct term *place, enum side side,
                  struct number bound, bool strict);
    const struct rule_list *rules; /* or NULL. These may cap a product, as m * n <= 10^5 does */
};

struct interval interval_of(struct narrower *narrower, const struct term *term);

/* Whether the term may have a value that is not whole. */
bool is_real(const struct term *term);

/* What a rule of any kind leaves for one of its leaves. Only `others->interval_of` is used. */
struct interval allowed_by(struct narrower *others, const struct rule *rule,
                           const struct term *leaf, struct interval within);

/* For <, <= and ==. Returns false if the comparison cannot hold. */
bool narrow_comparison(struct narrower *narrower, const struct rule *rule);
