/* Cases whose numbers are at their bounds, beside them, or near 0. */
#include "problem/cases/builder.h"
#include "problem/cases/cases.h"

enum { EDGES = 7 };

static int64_t edge_of(struct range range, int64_t which) {
    const int64_t edges[EDGES] = {
        range.least, range.most, 0, -1, 1, capped_sum(range.least, 1), capped_sum(range.most, -1)};
    return nearest_in(range, edges[which]);
}

/* Where there are only numbers, their edges are tried in every combination, or in a sample. */
static void add_corners(const struct constraints *constraints, struct schedule *schedule,
                        int64_t most) {
    struct value corner =
        new_sequence(schedule->lasting, VALUE_LIST, constraints->signature->count);
    int64_t corners = 1;
    for (int argument = 0; argument < corner.count; argument++)
        corners *= EDGES;
    for (int64_t i = 0; i < min64(corners, most); i++) {
        int64_t digits = corners <= most ? i : random_between(&schedule->random, 0, corners - 1);
        for (int argument = 0; argument < corner.count; argument++, digits /= EDGES) {
            struct coding coding = coding_of(constraints, argument, 1);
            corner.items[argument] = decode_cell(&coding, edge_of(coding.codes, digits % EDGES));
        }
        if (!broken_constraint(constraints, corner))
            offer_case(schedule, corner, "extreme");
    }
}

/* Whether a number is so tied to a length that only a large case can have it. */
static bool needs_large_case(const struct constraints *constraints, const struct schedule *schedule,
                             const struct pin *pin) {
    enum { LONGEST = 60 };
    struct coding coding = coding_of(constraints, pin->argument, 1);
    struct value partial =
        new_sequence(schedule->lasting, VALUE_LIST, constraints->signature->count);
    partial.items[pin->argument] = decode_cell(&coding, pin->value);
    for (int argument = 0; argument < partial.count; argument++)
        if (levels_in(constraints, argument) &&
            lengths_for(constraints, partial, (struct slot){argument}).least > LONGEST)
            return true;
    return false;
}

/* Where there are lengths too, each number gets each of its edges in a small case. */
static void add_edges(const struct constraints *constraints, struct schedule *schedule,
                      int64_t most) {
    for (int which = 0; which < EDGES; which++)
        for (int argument = 0; argument < constraints->signature->count; argument++) {
            struct pin pin = {argument, 0,
                              edge_of(coding_of(constraints, argument, 1).codes, which)};
            if (!levels_in(constraints, argument) &&
                !needs_large_case(constraints, schedule, &pin) && most-- > 0)
                offer_pinned(schedule, pin);
        }
}

void offer_extreme_cases(const struct constraints *constraints, struct schedule *schedule,
                         int64_t count) {
    offer_large_shapes(constraints, schedule, count);
    (has_lengths(constraints) ? add_edges : add_corners)(constraints, schedule,
                                                         count - schedule->plan->count);
}
