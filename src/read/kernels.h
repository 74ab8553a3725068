/* The loops that touch every byte of a large input. */
#pragma once

#include "base/kernel.h"

/* The first line end, NUL, other control code below tab, or byte outside ASCII; else `end`. */
typedef const char *special_kernel(const char *text, const char *end);
DECLARE_KERNEL(special_kernel, gauntlet_find_special);

/* Packs a row of the two letters into bits. False if it holds anything else. */
typedef bool pack_kernel(const char *text, int64_t count, char zero, char one, uint64_t *bits);
DECLARE_KERNEL(pack_kernel, gauntlet_pack_bits);

/* Packs a row of `count` numbers below 100, with one separator between each two, into bytes. False
 * if it holds anything else. */
typedef bool bytes_kernel(const char *text, const char *end, char separator, int64_t count,
                          uint8_t *bytes);
DECLARE_KERNEL(bytes_kernel, gauntlet_pack_bytes);
