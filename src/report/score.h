/* A score from 0 to 100, from groups of cases that are each passed whole or not at all. */
#pragma once

#include "judge/trial.h"

enum group {
    GROUP_EXAMPLES,
    GROUP_TINIEST,
    GROUP_TINY,
    GROUP_SMALL,
    GROUP_MEDIUM,
    GROUP_LARGE,
    GROUPS
};

enum { FULL_SCORE = 100, MOST_POINTS = 10000 };

struct scoring {
    int64_t out_of; /* the points that an accepted solution gets */
    bool is_all_or_nothing;
};

struct group_score {
    const char *name;
    int weight;
    int64_t least_size, most_size; /* of its cases; this means nothing for the examples */
    bool is_passed;
    enum verdict fault; /* on the first of its own cases that failed, or ACCEPTED */
};

struct score {
    bool is_given; /* a solution that was not judged has none */
    int percent, points;
    int64_t out_of;
    struct group_score groups[GROUPS];
};

/* `plan` is the one that the solution was tried on, or NULL if it never ran. */
struct score score_judgement(const struct plan *plan, const struct judgement *judgement,
                             struct scoring scoring);

/* That percentage in points. It has at most two decimals, and "%g" writes it exactly. */
static inline double in_points(const struct score *score, int percent) {
    return (double)(percent * score->out_of) / FULL_SCORE;
}

/* Which cases the group holds, as in "sizes 4 to 6", and why it was not passed, in a sentence. */
void write_group_cases(struct text *out, const struct score *score, enum group group);
void write_group_outcome(struct text *out, const struct score *score, enum group group);
