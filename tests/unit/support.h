#pragma once

#include "base/random.h"
#include "puzzles/instance.h"

/* cmocka needs these first. */
#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

#define TEST(name) static void name(__attribute__((unused)) void **state)
#define PICK(random, array) ((array)[random_between(random, 0, COUNT_OF(array) - 1)])

/* A grid of zeros under the default options. It belongs to no run. */
gauntlet_instance blank_instance(const struct puzzle *puzzle, int64_t rows, int64_t cols);
gauntlet_instance instance_from(const struct puzzle *puzzle, const char *text);

/* Fails unless the route is legal, scores `answer` and counts as the best. */
void assert_route(const gauntlet_instance *instance, const char *route, int64_t answer);

/* Holds the puzzle's solver against `answer`: on both vector paths, with and without a route. */
void assert_solves(const gauntlet_instance *instance, int64_t answer);

/* The statements, as plainly as possible. They share no code with the solvers. */
int64_t mines_oracle(const gauntlet_instance *instance);
int64_t bears_oracle(const gauntlet_instance *instance);
int64_t mario_oracle(const gauntlet_instance *instance);
