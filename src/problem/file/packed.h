/* A value as compact text. Kits that have been handed out hold this form, so it never changes.
 *
 * Numbers are written seven bits to a byte, lowest first. A value is a tag and then its content.
 * Those bytes are cut into runs, each of some new bytes and then a copy of earlier ones. A checksum
 * of eight bytes follows, and the whole is in base64. */
#pragma once

#include "value/value.h"

enum { MOST_UNPACKED = 128 << 20 }; /* bytes, before the runs are found */

void write_packed(struct text *out, struct value value);

/* About how many bytes a value adds. One that packs very well still counts for an eighth of its
 * unpacked size. */
int64_t packed_size(struct value value);

/* Returns false if the text is damaged. Spaces do not matter. A name comes back as a string. */
bool read_packed(struct arena *arena, const char *text, struct value *value);

/* FNV-1a. */
uint64_t checksum_of(const char *bytes, size_t count);
