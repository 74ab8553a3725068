/* Meeting the rules that no range can express: remainders, alternatives, sums, counts and members.
 *
 * A broken rule is met by moving one of its leaves to a value that makes it hold. A place moves
 * only where the other rules let it, and an aggregate moves through its parts, in one walk. */
#pragma once

#include "problem/constraints/evaluate.h"
#include "problem/constraints/intervals.h"

/* Meeting one rule may break another, so they are all gone through again. */
enum { ROUNDS = 4, MOST_ROUNDS = 24 };

struct repair {
    struct scope scope; /* comes first, so that a visitor can find the rest */
    struct narrower narrower;
    const struct constraints *constraints;
    struct random *random;
    struct arena *growth, *scratch;
    struct value_set *taken; /* by argument: the values that a distinct list has had */
    int64_t members_tried;
    bool has_moved, is_first_round;
    bool went_halfway; /* so another round is needed */
};

static inline int64_t pick(const struct repair *repair, int64_t count) {
    return repair->random ? random_between(repair->random, 0, count - 1) : 0;
}

/* ---- moves.c ---- */

/* A search for the value nearest to the wish at which the rule's truth is not the shunned one. */
struct search {
    struct repair *repair;
    const struct rule *rule;
    const struct term *leaf;
    enum truth shunned;
    struct range range;
    int64_t wish, best;
    bool is_found;
};

/* A place that is to move. */
struct target {
    struct slot slot;
    struct value *value;
    int64_t now;
    struct range range;
    struct value_set *taken; /* NULL unless it must differ from the rest of its list */
};

struct interval interval_now(struct narrower *narrower, const struct term *leaf);

bool whole_value(struct repair *repair, const struct term *term, int64_t *value);

bool find_value(struct search *search);

/* Returns false if the term is not a place that can move. */
bool find_target(struct repair *repair, const struct term *term, struct target *target);

bool move_target(struct repair *repair, const struct target *target, int64_t to);

/* Moves a place until the rule's truth is not the shunned one. */
bool move_place(struct repair *repair, const struct rule *rule, const struct term *leaf,
                enum truth shunned);

/* ---- walks.c ---- */

/* Returns whether it had to move, and did. */
bool move_aggregate(struct repair *repair, const struct rule *rule, const struct term *leaf);

/* Gives the subject the value of one of the list's items, or else gives an item the subject's. */
void make_member(struct repair *repair, const struct rule *rule);
