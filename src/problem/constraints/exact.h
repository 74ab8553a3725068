/* The numbers that constraints compute with. They are exact fractions for as long as 128 bits hold
 * them and no float takes part, and doubles after that. */
#pragma once

#include "base/common.h"

#include <math.h>

/* An arena aligns to eight bytes only. */
typedef __int128 int128 __attribute__((aligned(8)));

struct number {
    int128 top;
    int64_t bottom; /* positive and in lowest terms, or 0 if the number is `real` */
    double real;
};

static inline struct number whole_number(int128 value) {
    return (struct number){value, 1};
}

static inline struct number real_number(double value) {
    return (struct number){.real = value};
}

static inline bool is_whole(struct number x) {
    return x.bottom == 1;
}

static inline bool is_finite(struct number x) {
    return x.bottom || isfinite(x.real);
}

/* As after a division by zero. */
static inline bool is_undefined(struct number x) {
    return !x.bottom && isnan(x.real);
}

static inline double to_double(struct number x) {
    return x.bottom ? (double)x.top / (double)x.bottom : x.real;
}

static inline int sign_of(struct number x) {
    return x.bottom ? ORDER(x.top, 0) : ORDER(x.real, 0);
}

static inline struct number negated(struct number x) {
    return (struct number){-x.top, x.bottom, -x.real};
}

enum operation { ADD, SUBTRACT, MULTIPLY, DIVIDE, REMAINDER, POWER, MINIMUM, MAXIMUM };

struct number calculate(struct number a, enum operation operation, struct number b);
int compare_fractions(struct number a, struct number b);

static inline int compare_numbers(struct number a, struct number b) {
    return is_whole(a) && is_whole(b) ? ORDER(a.top, b.top) : compare_fractions(a, b);
}

/* The two ends of an interval. */
enum side { LOWER, UPPER };

/* The last whole number that a bound on that side allows. A strict bound excludes itself. */
struct number whole_bound(struct number bound, enum side side, bool strict);
struct number real_bound(struct number bound, enum side side, bool strict);

/* A whole or infinite number, or the nearest that 64 bits hold. */
int64_t saturated(struct number x);
