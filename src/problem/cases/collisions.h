/* Lists that are different, and that a hash takes for the same. */
#pragma once

#include "problem/cases/patterns.h"

/* Two blocks that hash alike, as steps up from a code. So do any two equally long rows of them. */
struct twins {
    int64_t length;
    int64_t *blocks[2];
};

/* These suit a row of at most `size` codes from the sampler's range. The first confuse a sum, a
 * product, joined digits or a polynomial, and the second any polynomial that wraps round. */
struct twins draw_twins(const struct sampler *sampler, int64_t size);
struct twins thue_morse_twins(const struct sampler *sampler, int64_t size);

void draw_twin_blocks(const struct sampler *sampler, const struct twins *twins, struct codes codes);

/* Keys on which a standard hash table takes quadratic time, as far as their range allows. */
void crowd_unordered_map(struct range range, struct codes codes);
void crowd_dict(struct range range, struct codes codes);
