/* Text, as lines with one byte for each character.
 *
 * The grammar is all ASCII. So each other character is folded into one byte that says what it
 * counts as, and a column is just an offset. */
#pragma once

#include "base/decode.h"
#include "base/memory.h"

#include <string.h>

#define FOREIGN '\x80'      /* has no part in the grammar */
#define CURLY_DOUBLE '\x81' /* kept apart from ", which may enclose one */
#define CURLY_SINGLE '\x82'
#define MARKUP '\x83' /* a blank where Markdown had a backtick or star */
#define DIGITS "0123456789"

/* This many bytes may be read before and after any line. */
enum { MARGIN = 64 };

struct lines {
    struct run *run;
    struct decoder decoder;
    bool after_return;

    char *buffer;
    int64_t taken, filled;

    struct span line; /* without its ending; the byte at line.end may be read, and is no cell */
    int64_t number;
};

/* Moves to the next line. False at the end, or on an error. */
bool gauntlet_next_line(struct lines *lines);

/* What has been read beyond the current line. */
static inline struct span unread(const struct lines *lines) {
    return (struct span){lines->buffer + lines->taken, lines->buffer + lines->filled};
}

/* Moves to the line that starts the unread text. It must be all ASCII, and end with \n. */
static inline void pass_line(struct lines *lines, struct span line) {
    lines->line = line;
    lines->taken += line.end - line.at + 1;
    lines->number++;
}

static inline struct place place_of(const struct lines *lines, const char *at) {
    return (struct place){lines->number, at - lines->line.at + 1};
}

/* A piece of the line in quotes, cut short and safe to print. */
struct excerpt {
    char text[48];
};
struct excerpt gauntlet_excerpt(struct span span);

/* ---- Looking at a line ---- */

static inline bool is_blank(char c) {
    return c == ' ' || c == '\t' || c == MARKUP;
}

/* A blank or a separator. */
static inline bool ends_field(char c) {
    return is_blank(c) || c == ',' || c == ';' || c == '|';
}

static inline bool is_quote(char c) {
    return c == '"' || c == '\'' || c == CURLY_DOUBLE || c == CURLY_SINGLE;
}

static inline bool is_empty(struct span span) {
    return span.at >= span.end;
}

static inline int64_t length_of(struct span span) {
    return span.end - span.at;
}

static inline const char *find(struct span span, char c) {
    return memchr(span.at, c, (size_t)length_of(span));
}

/* The first character, or 0. */
static inline char peek(struct span span) {
    return (char)(is_empty(span) ? 0 : *span.at);
}

static inline bool starts_with(struct span span, const char pair[2]) {
    return span.end - span.at >= 2 && span.at[0] == pair[0] && span.at[1] == pair[1];
}

static inline struct span after_blanks(struct span span) {
    while (is_blank(peek(span)))
        span.at++;
    return span;
}

static inline struct span after_any(struct span span, const char *characters) {
    while (!is_empty(span) && strchr(characters, is_blank(*span.at) ? ' ' : *span.at))
        span.at++;
    return span;
}

static inline struct span trimmed(struct span span) {
    span = after_blanks(span);
    while (!is_empty(span) && is_blank(span.end[-1]))
        span.end--;
    return span;
}

static inline struct span rest_after(struct span whole, const char *at) {
    return (struct span){at, whole.end};
}

/* Without its first character, and any blanks after that. */
static inline struct span after_first(struct span text) {
    return after_blanks(rest_after(text, text.at + !is_empty(text)));
}

/* Bounds each look ahead, so that a line of a million brackets is searched in linear time. */
static inline struct span nearby(struct span text) {
    enum { LOOK_AHEAD = 256 };
    return (struct span){text.at, text.at + min64(length_of(text), LOOK_AHEAD)};
}

/* The letters, digits and underscores that the span starts with. */
static inline struct span leading_word(struct span span) {
    const char *end = span.at;
    while (end < span.end && is_word_char(*end))
        end++;
    return (struct span){span.at, end};
}

/* Whether the span is one of the words, in any letter case. One space stands between each two. */
bool gauntlet_spells(struct span span, const char *words);

/* The quote that closes the one at span.at, or NULL. */
const char *gauntlet_closing_quote(struct span span);

/* Takes one character from a string, decoding an escape. The span must not be empty. */
char gauntlet_take_char(struct span *span);
