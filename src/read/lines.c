#include "read/lines.h"

#include "read/kernels.h"

#include <stdio.h>
#include <string.h>

enum { LONGEST_LINE = 256 << 20, FIRST_READ = 4 << 10, LARGEST_READ = 128 << 10 };

static int64_t read_source(struct lines *lines, void *into, int64_t capacity) {
    ptrdiff_t count = lines->source(lines->user, into, (size_t)capacity);
    if (count < 0 || count > capacity)
        FAIL(lines->run, GAUNTLET_READ_FAILED, "the input could not be read");
    lines->exhausted = count <= 0 || count > capacity;
    return lines->exhausted ? 0 : count;
}

/* Text starts with a mark or with ASCII, so two bytes tell UTF-16 from UTF-8. */
static void detect_encoding(struct lines *lines) {
    uint8_t *first = lines->undecoded;
    while (lines->undecoded_count < 2 && !lines->exhausted)
        lines->undecoded_count +=
            (int)read_source(lines, first + lines->undecoded_count, 2 - lines->undecoded_count);
    lines->encoding = ENCODING_UTF8;
    if (lines->undecoded_count < 2)
        return;
    if ((first[0] == 0xff && first[1] == 0xfe) || (first[0] && !first[1]))
        lines->encoding = ENCODING_UTF16_LE;
    if ((first[0] == 0xfe && first[1] == 0xff) || (!first[0] && first[1]))
        lines->encoding = ENCODING_UTF16_BE;
}

static char *put_utf8(char *out, uint32_t unit) {
    if (unit >= 0xdc00 && unit < 0xe000)
        return out; /* the first half of the pair stands for the character */
    if (unit >= 0xd800 && unit < 0xdc00)
        unit = 0xfffd;
    if (unit >= 0x800) {
        *out++ = (char)(0xe0 | unit >> 12);
        *out++ = (char)(0x80 | (unit >> 6 & 0x3f));
    } else if (unit >= 0x80) {
        *out++ = (char)(0xc0 | unit >> 6);
    }
    *out++ = (char)(unit >= 0x80 ? 0x80 | (unit & 0x3f) : unit);
    return out;
}

/* Reads once, and returns how many bytes of UTF-8 that put at `into`. */
static int64_t read_utf8(struct lines *lines, char *into, int64_t capacity) {
    int64_t held = lines->undecoded_count;
    lines->undecoded_count = 0;
    if (lines->encoding == ENCODING_UTF8) {
        memcpy(into, lines->undecoded, (size_t)held);
        return held ? held : read_source(lines, into, capacity);
    }

    uint8_t raw[FIRST_READ / 2]; /* two bytes become three at most */
    memcpy(raw, lines->undecoded, (size_t)held);
    int64_t count = held + read_source(lines, raw + held, (int64_t)sizeof raw - held);
    char *out = into;
    int high = lines->encoding == ENCODING_UTF16_LE;
    for (int64_t i = 0; i + 1 < count; i += 2)
        out = put_utf8(out, (uint32_t)raw[i + high] << 8 | raw[i + !high]);
    if (count % 2 && lines->exhausted)
        out = put_utf8(out, 0xfffd);
    else if (count % 2)
        lines->undecoded[lines->undecoded_count++] = raw[count - 1];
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
    if (!RESERVE(lines->run, lines->buffer, lines->filled + wanted + 1))
        return false;
    if (lines->encoding == ENCODING_UNKNOWN)
        detect_encoding(lines);
    if (!lines->exhausted || lines->undecoded_count)
        lines->filled += read_utf8(lines, lines->buffer + lines->filled, wanted);
    lines->buffer[lines->filled] = '\n';
    return run_ok(lines->run) && keep_going(lines->run, wanted, 0, 1);
}

/* Takes one character. A byte that is not UTF-8 is read as Windows-1252. */
static uint32_t take_code(const char **at, const char *end) {
    const uint8_t *bytes = (const uint8_t *)*at;
    int length = bytes[0] >= 0xf0 ? 4 : bytes[0] >= 0xe0 ? 3 : bytes[0] >= 0xc2 ? 2 : 1;
    uint32_t code = bytes[0] & 0x7fU >> length;
    int taken = 1;
    for (; taken < length && taken < end - *at && (bytes[taken] & 0xc0) == 0x80; taken++)
        code = code << 6 | (bytes[taken] & 0x3f);
    if (length > 1 && taken == length) {
        *at += length;
        return code;
    }
    static const uint32_t quotes[] = {0x2018, 0x2019, 0x201c, 0x201d};
    ++*at;
    return bytes[0] >= 0x91 && bytes[0] <= 0x94 ? quotes[bytes[0] - 0x91] : bytes[0];
}

static char fold(uint32_t code) {
    if (code == '\v' || code == '\f' || code == 0xa0 || (code >= 0x2000 && code <= 0x200a) ||
        code == 0x202f || code == 0x3000)
        return ' ';
    if (code >= 0x2018 && code <= 0x201e)
        return code >= 0x201c ? CURLY_DOUBLE : CURLY_SINGLE;
    return (char)(code < 0x80 ? (char)code : FOREIGN);
}

static bool is_invisible(uint32_t code) {
    return code == 0xfeff || code == 0x2060 || (code >= 0x200b && code <= 0x200f);
}

static char *fold_line(struct lines *lines, char *out, const char *end) {
    for (const char *at = out; at < end;) {
        uint32_t code = take_code(&at, end);
        if (is_invisible(code))
            continue;
        *out = fold(code);
        if (*out == FOREIGN && !lines->first_foreign) {
            lines->first_foreign = out;
            lines->first_foreign_code = code;
        }
        out++;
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
    lines->first_foreign = NULL;
    if (!plain)
        end = fold_line(lines, start, end);
    if (end > start && end[-1] == '\x1a')
        end--; /* how DOS ends a file */
    lines->line = (struct span){start, end};
    return true;
}

struct excerpt gauntlet_excerpt(const struct lines *lines, struct span span) {
    enum { LONGEST = 24 };
    struct excerpt excerpt = {"'"};
    if (span.end - span.at == 1 && !is_printable(*span.at)) {
        if (span.at == lines->first_foreign || *span.at != FOREIGN)
            snprintf(excerpt.text, sizeof excerpt.text, "the character U+%04" PRIX32,
                     *span.at == FOREIGN ? lines->first_foreign_code : (uint8_t)*span.at);
        else
            snprintf(excerpt.text, sizeof excerpt.text, "a character outside ASCII");
        return excerpt;
    }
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
    static const char digits[] = "0123456789ABCDEF";
    const char *at = span->at++;
    if (*at != '\\' || span->end - at < 6 || at[1] != 'u')
        return *at;
    int64_t code = 0;
    for (int i = 2; i < 6; i++) {
        const char *digit = strchr(digits, to_upper(at[i]));
        if (!digit)
            return *at;
        code = code * 16 + (digit - digits);
    }
    span->at = at + 6;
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
    for (size_t length; *words; words += length + (words[length] == ' ')) {
        length = strcspn(words, " ");
        size_t same = 0;
        while (same < length && span.at + same < span.end &&
               to_upper(span.at[same]) == to_upper(words[same]))
            same++;
        if (same == length && span.at + same == span.end)
            return true;
    }
    return false;
}
