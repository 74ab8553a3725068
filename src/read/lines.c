#include "read/lines.h"

#include "read/kernels.h"

#include <stdio.h>
#include <stdlib.h>

enum { LONGEST_LINE = 256 << 20, LARGEST_READ = 64 << 10 };

/* Moves the unfinished line to the front, and reads more behind it. */
static bool refill(struct lines *lines) {
    /* Small inputs, the usual kind, should not pay for a large buffer. */
    int64_t wanted = clamp64(2 * lines->filled, LEAST_DECODED, LARGEST_READ);
    int64_t kept = lines->filled - lines->taken;
    if (lines->buffer && lines->taken > MARGIN)
        memmove(lines->buffer + MARGIN, lines->buffer + lines->taken, (size_t)kept);
    lines->taken = MARGIN;
    lines->filled = MARGIN + kept;
    if (!RESERVE(lines->run, lines->buffer, lines->filled + wanted + MARGIN))
        return false;
    lines->filled +=
        (int64_t)gauntlet_decode(&lines->decoder, lines->buffer + lines->filled, (size_t)wanted);
    memset(lines->buffer, '\n', MARGIN);
    memset(lines->buffer + lines->filled, '\n', MARGIN);
    return run_ok(lines->run) && keep_going(lines->run, wanted, 0, 1);
}

/* Ranges of characters, and what they count as. */
static const struct look_alike {
    char first[4], last[4], counts_as; /* 0 if it is invisible */
} look_alikes[] = {{"\v", "\f", ' '},
                   {"\u00a0", "\u00a0", ' '},
                   {"\u2000", "\u200a", ' '},
                   {"\u202f", "\u202f", ' '},
                   {"\u3000", "\u3000", ' '},
                   {"\u200b", "\u200f", 0},
                   {"\u2060", "\u2060", 0},
                   {"\ufeff", "\ufeff", 0},
                   {"\u2018", "\u201b", CURLY_SINGLE},
                   {"\u201c", "\u201e", CURLY_DOUBLE},
                   {""}};

static char fold(const char *character, size_t length) {
    for (const struct look_alike *like = look_alikes; *like->first; like++)
        if (strlen(like->first) == length && memcmp(character, like->first, length) >= 0 &&
            memcmp(character, like->last, length) <= 0)
            return like->counts_as;
    return (char)(*character & 0x80 ? FOREIGN : *character);
}

static char *fold_line(char *out, const char *end) {
    for (const char *at = out, *next; at < end; at = next) {
        /* The bytes that continue a character take no column. */
        for (next = at + 1; (uint8_t)*at >= 0xc2 && (*next & 0xc0) == 0x80;)
            next++;
        next = (uint8_t)*at >= 0xe0 && next == at + 2 ? at + 1 : next; /* not UTF-8 */
        *out = (char)(is_printable(*at) ? *at : fold(at, (size_t)(next - at)));
        out += *out != 0;
    }
    *out = '\n';
    return out;
}

/* Reads until the buffer holds a whole line, and gives its length in bytes. */
static bool find_line_end(struct lines *lines, int64_t *length, bool *plain) {
    special_kernel *find_special = PICK_KERNEL(lines->run, gauntlet_find_special);
    for (;;) {
        const char *start = lines->buffer + lines->taken, *end = lines->buffer + lines->filled;
        const char *at = find_special(start + *length, end);
        *length = at - start;
        struct place place = {lines->number + 1, *length + 1};
        if (*length > LONGEST_LINE)
            return FAIL_AT(lines->run, GAUNTLET_TOO_LARGE, place,
                           "this line is past the limit of 256 MiB");
        if (at == end && lines->decoder.has_ended)
            return *length > 0;
        if (at == end) {
            if (!refill(lines))
                return false;
        } else if (*at == '\n' && *length == 0 && lines->after_return) {
            lines->taken++;
            lines->after_return = false;
        } else if (*at == '\n' || *at == '\r') {
            return true;
        } else if (*at == '\0') {
            return FAIL_AT(lines->run, GAUNTLET_BAD_INPUT, place, NOT_TEXT);
        } else {
            *plain = false;
            ++*length;
        }
    }
}

bool gauntlet_next_line(struct lines *lines) {
    int64_t length = 0;
    bool plain = true;
    if ((!lines->buffer && !refill(lines)) || !find_line_end(lines, &length, &plain))
        return false;
    char *start = lines->buffer + lines->taken, *end = start + length;
    lines->after_return = *end == '\r';
    lines->taken = min64(lines->taken + length + 1, lines->filled);
    lines->number++;
    end = plain ? end : fold_line(start, end);
    end -= end > start && end[-1] == '\x1a'; /* how DOS ends a file */
    lines->line = (struct span){start, end};
    return true;
}

struct excerpt gauntlet_excerpt(struct span span) {
    enum { LONGEST = 24 };
    struct excerpt excerpt = {"'"};
    if (length_of(span) == 1 && !is_printable(*span.at))
        return *span.at & 0x80 ? (struct excerpt){"a character outside ASCII"}
                               : (struct excerpt){"a control character"};
    size_t length = 1;
    for (; !is_empty(span) && length <= LONGEST; span.at++)
        excerpt.text[length++] = (char)(is_printable(*span.at) ? *span.at : '?');
    snprintf(excerpt.text + length, sizeof excerpt.text - length, is_empty(span) ? "'" : "...'");
    return excerpt;
}

const char *gauntlet_closing_quote(struct span span) {
    char opener = *span.at;
    /* Editors curl quotes one at a time, so a straight one may close a curly one. */
    char straight = (char)(opener == CURLY_DOUBLE ? '"' : opener == CURLY_SINGLE ? '\'' : opener);
    for (const char *at = span.at + 1; at < span.end; at += *at == '\\' ? 2 : 1)
        if (*at == opener || *at == straight)
            return at;
    return NULL;
}

char gauntlet_take_char(struct span *span) {
    const char *at = span->at++;
    if (*at != '\\' || span->end - at < 6 || at[1] != 'u')
        return *at;
    char digits[] = {at[2], at[3], at[4], at[5], '\0'};
    if (strspn(digits, "0123456789abcdefABCDEF") < 4)
        return *at;
    span->at = at + 6;
    long code = strtol(digits, NULL, 16);
    return (char)(code && code < 0x80 ? (char)code : FOREIGN);
}

bool gauntlet_spells(struct span span, const char *words) {
    /* Numbers are the most common spans, and no words. */
    for (const char *at = span.at; !is_empty(span) && !is_digit(*span.at); words++) {
        bool ends = *words == ' ' || !*words;
        if (!*words || (ends && at == span.end))
            return at == span.end;
        bool same = at && at < span.end && to_upper(*at) == to_upper(*words);
        at = ends ? span.at : same ? at + 1 : NULL;
    }
    return false;
}
