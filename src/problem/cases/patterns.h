/* The forms that a list's codes can take. They know nothing of the constraints but a range. */
#pragma once

#include "problem/cases/numbers.h"

enum pattern {
    PATTERN_RANDOM,
    PATTERN_SORTED,
    PATTERN_REVERSED,
    PATTERN_ROTATED,  /* sorted, and then turned round */
    PATTERN_MOUNTAIN, /* rising and then falling */
    PATTERN_DISTINCT,
    PATTERN_CONSTANT,
    PATTERN_NEARLY_CONSTANT,
    PATTERN_ALTERNATING, /* a short piece over and over */
    PATTERN_WALK,        /* each item within 1 of the one before */
    PATTERN_SPARSE,      /* mostly the value nearest to 0, or the first choice */
    PATTERN_DENSE,       /* mostly the largest value, or the last choice */
    PATTERN_PALINDROME,
    PATTERN_NESTED, /* balanced brackets, or equal items that pair off as brackets do */
    PATTERN_GRAPH,  /* a tree as a list of edges, or a symmetric table */
    PATTERN_RUN,    /* consecutive values in some order, perhaps with a flaw */
    PATTERN_TINY,
    PATTERN_NEAR_COPY, /* of an earlier list */
    PATTERN_MAZE,
    PATTERN_TWINS, /* blocks that hash alike */
    PATTERN_THUE_MORSE,
    PATTERN_CROWDED_MAP, /* keys that collide in std::unordered_map */
    PATTERN_CROWDED_DICT,
};

/* All that it takes to draw the codes of one argument. */
struct sampler {
    struct arena *arena;
    struct random *random;
    struct coding coding;
    struct palette palette;
    struct range range; /* of codes; not empty */
};

struct codes {
    int64_t *items;
    int64_t count;
};

static inline int64_t draw_code(const struct sampler *sampler) {
    return draw_number(sampler->random, &sampler->palette, sampler->range);
}

void draw_pattern(const struct sampler *sampler, enum pattern pattern, struct codes codes);

/* Consecutive codes that rise, fall, or rise to the middle and fall, as the pattern says. Where the
 * range has too few, each comes several times. */
void draw_run(const struct sampler *sampler, enum pattern pattern, int64_t start,
              struct codes codes);

/* Makes a small change, which often keeps the sum or the XOR of the codes. */
void edit_codes(const struct sampler *sampler, struct codes codes);

/* The rows of a table that is `width` wide, as the edges of a tree or of a single path. */
void draw_tree(const struct sampler *sampler, struct codes codes, int64_t width, bool is_path);
void draw_symmetric(const struct sampler *sampler, struct codes codes, int64_t width);
void draw_maze(const struct sampler *sampler, struct codes codes, int64_t width, bool is_longest);

/* Starts `codes` with a piece, a subsequence or a rearrangement of a list that is not empty.
 * Returns how many codes that took, which is at least one. */
int64_t draw_echo(const struct sampler *sampler, struct value list, struct codes codes);

void sort_codes(struct codes codes);
void reverse_codes(struct codes codes);
void shuffle_codes(struct random *random, struct codes codes);

/* Moves equal codes apart, keeping the order of the others. False if the range has too few. */
bool separate_codes(const struct sampler *sampler, struct codes codes);
