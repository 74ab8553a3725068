/* A growing string. Running out of memory is remembered, so a writer checks once, at the end. */
#pragma once

#include "base/common.h"

#include <stdarg.h>

struct text {
    char *bytes;
    size_t length, capacity;
    bool failed;
};

void text_release(struct text *text);
#define SCOPED_TEXT __attribute__((cleanup(text_release))) struct text

static inline const char *text_string(const struct text *text) {
    return text->bytes ? text->bytes : "";
}

void text_add(struct text *text, const char *string);
void text_add_bytes(struct text *text, const char *bytes, size_t count);
void text_add_char(struct text *text, char c);
void text_repeat(struct text *text, const char *string, int64_t times);
void text_append(struct text *text, const struct text *other);
PRINTF_LIKE(2) void text_format(struct text *text, const char *format, ...);
__attribute__((format(printf, 2, 0))) void text_vformat(struct text *text, const char *format,
                                                        va_list arguments);
void text_truncate(struct text *text, size_t length);

/* Adds a file's bytes as base/decode.h describes, with \n for every kind of line end. Returns NULL,
 * or why it stopped; the text then ends at the place. */
const char *text_add_decoded(struct text *text, const char *bytes, size_t count);

/* Adds every line of `lines` after `prefix`, with a line end and no trailing blanks. */
void text_add_prefixed(struct text *text, const char *prefix, const char *lines);

/* As 850 us, 12 ms or 1.5 s. */
void text_add_duration(struct text *text, double seconds);

/* 1234567 as 1,234,567. */
void text_add_grouped(struct text *text, int64_t number);

/* Fills lines of at most `width` characters. The text is now at column `indent`, and every
 * further line starts there too. A span in backquotes is not broken. */
void text_add_wrapped(struct text *text, const char *words, int64_t indent, int64_t width);

/* In characters of UTF-8. */
int64_t text_width(const char *string, size_t length);
