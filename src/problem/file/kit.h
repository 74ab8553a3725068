/* A kit: a problem file for students. It has no reference, mistakes or generator, and ends with the
 * cases, answers and wrong answers that those gave. Its format is in docs/format.md. */
#pragma once

#include "problem/problem.h"

#include <string.h>

enum { LARGEST_STORE = 15 << 20 }; /* as text */

/* What a variant of a mistake does on a case is one of these, or a list of its one wrong answer, or
 * VALUE_NONE if it was not tried. */
enum { MISTAKE_PASSES, MISTAKE_CRASHES, MISTAKE_FAILS /* at a limit, or with a long answer */ };

/* The shape of a case that was chosen by itself, such as the smallest that catches a mistake. */
#define WITNESS_SHAPE "chosen"

static inline bool is_always_kept(const struct test_case *test) {
    return test->is_example || strcmp(test->shape, WITNESS_SHAPE) == 0;
}

struct kit {
    /* The cases, and then the rungs of each ladder. All go from small to large. */
    struct {
        struct cases *items;
        int count;
    } groups;
    const struct known_mistake *mistakes;
    int mistake_count;
    bool is_partial;    /* its answers stop short of the largest cases */
    const char *limits; /* as a contest's statement gives them */
};

/* Adds the file's text without its comments and its secret sections, and then the stored cases. */
void write_kit(struct text *out, const char *source, const struct kit *kit);

/* Where the stored cases start in a source, which is at its end if a kit has lost them. NULL if it
 * is no kit. */
const char *find_store(const char *source);

struct sections;

/* Gives the problem its kit. The sections are those of all that comes before the store. */
bool read_store(struct arena *arena, const char *store, const struct sections *sections,
                struct problem *problem, struct fault *fault);
