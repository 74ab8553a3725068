/* A score, from the points that each group of cases earns. */
#pragma once

#include "judge/trial.h"

enum { FULL_SCORE = 100, MOST_POINTS = 10000 };

struct scoring {
    int64_t out_of; /* the points that an accepted solution gets */
    bool is_all_or_nothing;
};

struct group_score {
    const char *name;
    int weight, percent; /* what it can give and what it gives, of the full score */
    struct group_tally tally;
};

struct score {
    bool is_given; /* a solution that was not judged has none */
    int percent;
    int64_t out_of;
    bool is_all_or_nothing;
    struct group_score groups[GROUPS];
};

struct score score_judgement(const struct judgement *judgement, struct scoring scoring);

/* That percentage in points. It has at most two decimals, and "%g" writes it exactly. */
static inline double in_points(const struct score *score, int percent) {
    return (double)(percent * score->out_of) / FULL_SCORE;
}

static inline bool is_passed(const struct group_score *group) {
    return group->percent == group->weight;
}

/* Which cases the group holds, as in "sizes 4 to 6", and how it came by its points, in sentences.
 */
void write_group_cases(struct text *out, const struct score *score, enum group group);
void write_group_outcome(struct text *out, const struct score *score, enum group group);
