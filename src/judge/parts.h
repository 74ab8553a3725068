/* The parts of a problem file that are code, as whoever serves their jobs needs them. A part is
 * named as a batch's `solution` is. */
#pragma once

#include "judge/oracle.h"
#include "problem/file/file.h"

static inline int count_parts(const struct problem *problem) {
    return FIRST_MISTAKE + problem->mistake_count;
}

/* Whether it answers the problem's own question. */
static inline bool is_solving_part(int part) {
    return part == THE_REFERENCE || part >= FIRST_MISTAKE;
}

/* NULL for a puzzle, which has no file, and for the submission. */
const struct code_block *block_of_part(const struct problem_file *file, int part);

struct signature signature_of_part(const struct problem *problem, int part);

/* Blank lines stand in for all that comes before the block, so that an error's line is the file's.
 */
void write_block_source(struct text *out, const struct code_block *block);

static inline struct problem_fault unbuilt_part(int part, const char *reason) {
    return (struct problem_fault){"cannot be run", part,
                                  .outcome = {NOT_CALLABLE, .trace = reason}};
}
