/* Whole numbers as people and programs write them. */
#pragma once

#include "base/common.h"

enum number_kind {
    NUMBER_WHOLE,
    NUMBER_INVALID,
    NUMBER_NEGATIVE,
    NUMBER_FRACTION,
    NUMBER_AMBIGUOUS, /* 1.000 is one, or one thousand */
    NUMBER_HUGE,      /* past 10^18 */
};

/* Reads all of [text, end): 12, +12, 12.0, 1.2e1, 12L and 1_000 are whole numbers. */
enum number_kind gauntlet_parse_number(const char *text, const char *end, int64_t *value);

/* What is wrong with such a number, as in "'-1' is negative". */
const char *gauntlet_number_fault(enum number_kind kind);

/* Reads a size such as 512, 64K, 64M, 64MiB or 1.5G, in powers of 1024. */
bool gauntlet_parse_size(const char *text, uint64_t *bytes);
