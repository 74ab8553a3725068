/* The one JSON writer. It places the commas, so a caller only says what comes next:
 *
 *     json_open(out, NULL, '{');
 *     json_integer(out, "answer", 12);
 *     json_close(out, '}');
 *
 * `key` is NULL for an item of an array and for the outermost value. That one must start the text
 * or a line of it. */
#pragma once

#include "base/text.h"

/* `bracket` is { or [, and then } or ]. */
void json_open(struct text *out, const char *key, char bracket);
void json_close(struct text *out, char bracket);

/* NULL is written as null. */
void json_string(struct text *out, const char *key, const char *string);
void json_integer(struct text *out, const char *key, int64_t number);
/* With that many decimal places. */
void json_decimal(struct text *out, const char *key, double number, int places);
void json_bool(struct text *out, const char *key, bool truth);
void json_null(struct text *out, const char *key);

/* Writes only the comma and the key, for a value that the caller adds as JSON itself. */
void json_key(struct text *out, const char *key);
