/* Drawing numbers, and letting them stand for letters, choices and floats. */
#pragma once

#include "base/random.h"
#include "problem/constraints/constraints.h"

/* ---- Arithmetic that is safe over all 64 bits: what would overflow stops at the limit ---- */

static inline int64_t capped_sum(int64_t a, int64_t b) {
    int64_t sum;
    return __builtin_add_overflow(a, b, &sum) ? (a < 0 ? INT64_MIN : INT64_MAX) : sum;
}

static inline int64_t capped_negative(int64_t number) {
    return -max64(number, -INT64_MAX);
}

static inline int64_t magnitude_of(int64_t number) {
    return max64(number, capped_negative(number));
}

static inline int64_t count_values(struct range range) {
    uint64_t steps = (uint64_t)range.most - (uint64_t)range.least;
    return range.least > range.most ? 0 : steps >= INT64_MAX ? INT64_MAX : (int64_t)steps + 1;
}

static inline bool is_in_range(int64_t number, struct range range) {
    return range.least <= number && number <= range.most;
}

static inline int64_t nearest_in(struct range range, int64_t number) {
    return clamp64(number, range.least, range.most);
}

static inline struct range overlap_of(struct range a, struct range b) {
    return (struct range){max64(a.least, b.least), min64(a.most, b.most)};
}

/* ---- Drawing. No range may be empty ---- */

int64_t draw_evenly(struct random *random, struct range range);

/* Each number of binary digits is as likely as any other. */
int64_t draw_by_magnitude(struct random *random, struct range range);

enum spread {
    SPREAD_WINDOW,    /* `width` neighbouring values, from `start` or as near to it as they fit */
    SPREAD_FEW,       /* `width` values from anywhere */
    SPREAD_EDGES,     /* the bounds, their neighbours, 0 and ±1 */
    SPREAD_HUGE,      /* the outer half of the range, where sums overflow */
    SPREAD_MAGNITUDE, /* as draw_by_magnitude */
    SPREAD_EVEN,      /* as draw_evenly */
};

/* Where a case's numbers come from. Its arguments mostly share one, so that their values meet. */
struct palette {
    enum spread spread;
    int64_t start, width;
    uint64_t salt; /* settles whatever must be the same in every draw */
};

/* A palette for a case of that size whose numbers lie in that range. Most are small and narrow. */
struct palette choose_palette(struct random *random, struct range range, int64_t size);
int64_t draw_number(struct random *random, const struct palette *palette, struct range range);

/* ---- Codes ---- */

/* Every number or letter of an argument is drawn as a whole number, its code. That is the position
 * of a choice, a float times `scale`, or else the number itself. */
struct coding {
    enum value_kind kind;
    const struct limits *limits;
    struct range codes;
    double scale;
};

/* Floats go in steps of 1 / `scale`, or in finer ones if their range is narrow. */
struct coding coding_of(const struct constraints *constraints, int argument, double scale);
struct value decode_cell(const struct coding *coding, int64_t code);

/* Returns false, and leaves `code` alone, if the value has none. */
bool encode_cell(const struct coding *coding, struct value value, int64_t *code);

/* The codes that the comparisons leave for a slot that is still open. */
struct range codes_for(const struct constraints *constraints, const struct coding *coding,
                       struct value partial, struct slot slot);

/* The codes of the values that are no further from 0 than `size`. */
struct range codes_up_to(const struct coding *coding, int64_t size);
