/* A built-in puzzle as a problem. Its arguments are the required option, if it has one, and then
 * the grid: numbers in a table, or letters in a string or in one string for each row. */
#pragma once

#include "problem/problem.h"
#include "puzzles/testing.h"

struct puzzle_problem {
    struct problem problem;
    const struct testing *testing;
    struct settings rules;
};

const struct puzzle_problem *open_puzzle(struct arena *arena, const struct puzzle *puzzle,
                                         const struct settings *rules);

/* For a puzzle's own methods, which are given the first member. */
static inline const struct puzzle_problem *puzzle_of(const struct problem *problem) {
    return (const struct puzzle_problem *)problem;
}

struct value arguments_of(struct arena *arena, const gauntlet_instance *instance);

/* The reverse. The rows must be of one length. */
bool make_instance(struct run *run, const struct problem *problem, struct value arguments,
                   gauntlet_instance *instance);

/* The arguments must be within the contest limits. */
void make_plain(const struct puzzle_problem *puzzle, struct value arguments, struct plain *plain);

/* The least and the most of every size and number, where arrays are one too short and "infinity" is
 * a real value. They have no answers yet, and some may be the same. */
struct cases cases_at_limits(const struct problem *problem, struct arena *arena, int64_t most_size);

/* The methods that make cases. */
void offer_tiny_instances(const struct problem *problem, struct schedule *schedule, int64_t count);
void offer_extreme_instances(const struct problem *problem, struct schedule *schedule,
                             int64_t count);
bool draw_puzzle_case(const struct problem *problem, struct arena *arena, struct random *random,
                      struct case_request request, struct test_case *test);
bool make_puzzle_case(const struct problem *problem, struct arena *arena, const char *shape,
                      int64_t size, uint64_t seed, int64_t index, struct value *arguments);
