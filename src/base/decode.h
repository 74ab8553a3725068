/* Turning the bytes of any file into UTF-8, a piece at a time.
 *
 * A file that starts with UTF-16's byte order mark is converted, and any other is taken as it is.
 * The mark itself is dropped. Text holds no NUL, so that stands for what cannot be converted. */
#pragma once

#include "base/run.h"

/* What to say of a NUL, and of the one error that is not the source's. */
#define NOT_TEXT \
    "this is not text in UTF-8, or in UTF-16 with a byte order mark; save the file as UTF-8"
#define NO_UTF16 "this system's iconv lacks UTF-16; save the file as UTF-8"

enum { LEAST_DECODED = 4 << 10 };

struct decoder {
    struct run *run;
    gauntlet_source *source;
    void *user;

    bool has_begun, has_ended;
    const char *utf16; /* iconv's name for the encoding, or NULL */
    char held[4];      /* the start of a mark or of a character */
    size_t held_count;
};

/* Returns how many bytes it put at `into`, which may be 0 before the end. The capacity must be at
 * least LEAST_DECODED. An error ends the text, and is left in the run. */
size_t gauntlet_decode(struct decoder *decoder, char *into, size_t capacity);

/* A stretch of bytes in memory. */
struct span {
    const char *at, *end;
};

/* A gauntlet_source over memory; its user is a span, which it uses up. */
gauntlet_source gauntlet_read_span;
