#include "read/lines.h"

#include "read/kernels.h"

#include <errno.h>
#include <iconv.h>
#include <stdio.h>
#include <stdlib.h>

enum { LONGEST_LINE = 256 << 20, FIRST_READ = 4 << 10, LARGEST_READ = 128 << 10 };

static int64_t read_source(struct lines *lines, void *into, int64_t capacity) {
    ptrdiff_t count = lines->source(lines->user, into, (size_t)capacity);
    if (count < 0 || count > capacity)
        FAIL(lines->run, GAUNTLET_READ_FAILED, "the input could not be read");
    lines->exhausted = count <= 0 || count > capacity;
    return lines->exhausted ? 0 : count;
}

/* Text starts with a mark or with ASCII, so two bytes tell UTF-16 from UTF-8. */
static void read_first_bytes(struct lines *lines) {
    char *first = lines->buffer;
    while (lines->filled < 2 && !lines->exhausted)
        lines->filled += read_source(lines, first + lines->filled, 2 - lines->filled);
    struct span start = {first, first + lines->filled};
    if (starts_with(start, "\xff\xfe") || (lines->filled == 2 && first[0] && !first[1]))
        lines->utf16 = "UTF-16LE";
    if (starts_with(start, "\xfe\xff") || (lines->filled == 2 && !first[0] && first[1]))
        lines->utf16 = "UTF-16BE";
    memcpy(lines->held, first, lines->held_count = lines->utf16 ? 2 : 0);
    lines->filled -= (int64_t)lines->held_count;
}

/* Reads once, and returns how many bytes of UTF-8 that put at `into`. */
static int64_t read_utf16(struct lines *lines, char *into) {
    char raw[FIRST_READ / 2], *in = raw, *out = into; /* two bytes become three at most */
    size_t left = lines->held_count, room = FIRST_READ;
    memcpy(raw, lines->held, left);
    left += (size_t)read_source(lines, raw + left, (int64_t)(sizeof raw - left));
    iconv_t converter = iconv_open("UTF-8", lines->utf16);
    if ((intptr_t)converter == -1)
        return FAIL(lines->run, GAUNTLET_READ_FAILED, "iconv lacks UTF-16: save this as UTF-8");
    while (iconv(converter, &in, &left, &out, &room) && (errno == EILSEQ || lines->exhausted)) {
        *out++ = FOREIGN; /* for half a character */
        in += 2;
        left -= left < 2 ? left : 2;
    }
    iconv_close(converter);
    memcpy(lines->held, in, lines->held_count = left);
    return out - into;
}

/* Moves the unfinished line to the front, and reads more behind it. */
static bool refill(struct lines *lines) {
    /* Small inputs, the usual kind, should not pay for a large buffer. */
    int64_t wanted = clamp64(2 * lines->filled, FIRST_READ, LARGEST_READ);
    lines->filled -= lines->taken;
    if (lines->buffer && lines->taken)
        memmove(lines->buffer, lines->buffer + lines->taken, (size_t)lines->filled);
    lines->taken = 0;
    bool first = !lines->buffer;
    if (!RESERVE(lines->run, lines->buffer, lines->filled + wanted + 1))
        return false;
    char *into = lines->buffer + lines->filled;
    if (first)
        read_first_bytes(lines);
    else
        lines->filled += lines->utf16 ? read_utf16(lines, into) : read_source(lines, into, wanted);
    lines->buffer[lines->filled] = '\n';
    return run_ok(lines->run) && keep_going(lines->run, wanted, 0, 1);
}

/* Ranges of byte strings, in UTF-8 and then in Windows-1252, and what they count as. */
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
                   {"\x91", "\x92", CURLY_SINGLE},
                   {"\x93", "\x94", CURLY_DOUBLE},
                   {"\xa0", "\xa0", ' '},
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
        if (at == end && lines->exhausted)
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
            return FAIL_AT(lines->run, GAUNTLET_BAD_INPUT, place,
                           "a NUL byte: this is not a text file");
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

ptrdiff_t gauntlet_read_span(void *user, char *buffer, size_t capacity) {
    struct span *span = user;
    if (is_empty(*span))
        return 0;
    ptrdiff_t count = (ptrdiff_t)min64(span->end - span->at, (int64_t)capacity);
    memcpy(buffer, span->at, (size_t)count);
    span->at += count;
    return count;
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
