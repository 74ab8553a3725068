/* The loops that touch every byte of a large input. */
#pragma once

#include "base/kernel.h"

/* The first line end, NUL, other control code below tab, or byte outside ASCII; else `end`. */
typedef const char *special_kernel(const char *text, const char *end);
DECLARE_KERNEL(special_kernel, gauntlet_find_special);

/* Packs a row of the two letters into bits. False if it holds anything else. */
typedef bool pack_kernel(const char *text, int64_t count, char zero, char one, uint64_t *bits);
DECLARE_KERNEL(pack_kernel, gauntlet_pack_bits);

/* Packs numbers below 100, with one separator between each two, into bytes in the text's place, and
 * counts them; 0 if it holds anything else. One NUL precedes it, and a vector of them follows. */
typedef int64_t bytes_kernel(char *text, char separator);
DECLARE_KERNEL(bytes_kernel, gauntlet_pack_bytes);
