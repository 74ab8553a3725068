/* Other people's text, made to stay text wherever it goes. */
#pragma once

#include "base/text.h"

/* For a terminal: control characters and broken UTF-8 become visible escapes. */
void escape_line(struct text *text, const char *string);
/* The same, but line ends and tabs pass. */
void escape_lines(struct text *text, const char *bytes, size_t count);

/* A JSON string, or null for NULL. */
void escape_json(struct text *text, const char *string);
void escape_json_bytes(struct text *text, const char *string, size_t count);

/* For the content or a quoted attribute of XML and HTML. */
void escape_markup(struct text *text, const char *bytes, size_t count);

/* One word of a shell command, quoted only if it must be. */
void escape_shell(struct text *text, const char *string);

bool is_utf8(const char *bytes, size_t count);

/* The most bytes, up to `most`, after which a string can be cut without splitting a character. */
size_t whole_characters(const char *string, size_t most);
