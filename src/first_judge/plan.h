/* The cases that a solution is tried on. All of them are within the contest limits. */
#pragma once

#include "puzzles/testing.h"

struct test_case {
    gauntlet_instance instance;
    int64_t expected;
    const char *shape;
};

struct cases {
    struct test_case *items;
    int64_t count;
};

void release_cases(struct cases *cases);
#define SCOPED_CASES __attribute__((cleanup(release_cases))) struct cases

/* Solves a copy of the instance and adds it. The cases are on no run's budget. */
bool add_case(struct run *run, struct cases *cases, const gauntlet_instance *instance,
              const char *shape);

/* By size, then by the sum of the cells, then by the required option. */
int compare_instances(const gauntlet_instance *a, const gauntlet_instance *b);

/* In that order. */
void sort_cases(struct cases *cases);
void keep_first_cases(struct cases *cases, int64_t count);

struct plan_options {
    const struct testing *testing;
    struct settings rules;
    uint64_t seed;
    int64_t most_size;
};

/* Those that fit the size. */
bool add_examples(struct run *run, const struct plan_options *options, struct cases *cases);

/* `count` cases: the examples among them, from small to large. */
bool make_plan(struct run *run, const struct plan_options *options, int64_t count,
               struct cases *plan);

/* Each shape that hurts, at sizes that grow by a quarter. */
bool make_ladder(struct run *run, const struct plan_options *options, struct cases *ladder);

/* Adds one instance of a shape. */
bool add_generated(struct run *run, const struct plan_options *options, const struct shape *shape,
                   int64_t size, int64_t index, struct cases *cases);
