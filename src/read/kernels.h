/* The loops that touch every byte of a large input. Those that pack a row read into the margins of
 * its line, and write into the spare words of its grid. */
#pragma once

#include "base/decode.h"
#include "base/kernel.h"

/* The first line end, NUL, other control code below tab, or byte outside ASCII; else `end`. */
typedef const char *special_kernel(const char *text, const char *end);
DECLARE_KERNEL(special_kernel, gauntlet_find_special);

/* Packs a row of the two letters into bits. False if it holds anything else. */
typedef bool pack_kernel(const char *text, int64_t count, char zero, char one, uint64_t *bits);
DECLARE_KERNEL(pack_kernel, gauntlet_pack_bits);

/* Packs `count` numbers below 100, with one separator between each two, into bytes, with zeros
 * after them. False if the text holds anything else. No digit may touch it from outside. */
typedef bool bytes_kernel(struct span text, char separator, int64_t count, uint8_t *out);
DECLARE_KERNEL(bytes_kernel, gauntlet_pack_bytes);
