/* How far a word is from the one that was probably meant. */
#pragma once

#include "base/common.h"

/* Insertions, deletions, changes and swaps of neighbours, ignoring case. Only the first 40 bytes of
 * each word count. */
int64_t edit_distance(const char *a, const char *b);
