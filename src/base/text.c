#include "base/text.h"

#include "base/decode.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void text_release(struct text *text) {
    free(text->bytes);
    *text = (struct text){0};
}

static bool make_room(struct text *text, size_t count) {
    if (!text->failed && text->length + count >= text->capacity) {
        size_t capacity = text->length + text->length / 2 + count + 64;
        char *bytes = realloc(text->bytes, capacity);
        text->failed = !bytes;
        if (bytes)
            *text = (struct text){bytes, text->length, capacity, false};
    }
    return !text->failed;
}

void text_add_bytes(struct text *text, const char *bytes, size_t count) {
    if (!make_room(text, count))
        return;
    memcpy(text->bytes + text->length, bytes, count);
    text->length += count;
    text->bytes[text->length] = '\0';
}

void text_add(struct text *text, const char *string) {
    text_add_bytes(text, string, strlen(string));
}

void text_add_char(struct text *text, char c) {
    text_add_bytes(text, &c, 1);
}

void text_repeat(struct text *text, const char *string, int64_t times) {
    for (; times > 0; times--)
        text_add(text, string);
}

void text_append(struct text *text, const struct text *other) {
    text_add_bytes(text, text_string(other), other->length);
    text->failed |= other->failed;
}

void text_vformat(struct text *text, const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    int count = vsnprintf(NULL, 0, format, again);
    va_end(again);
    if (count >= 0 && make_room(text, (size_t)count))
        text->length +=
            (size_t)vsnprintf(text->bytes + text->length, (size_t)count + 1, format, arguments);
}

void text_format(struct text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_vformat(text, format, arguments);
    va_end(arguments);
}

void text_truncate(struct text *text, size_t length) {
    if (length < text->length) {
        text->length = length;
        text->bytes[length] = '\0';
    }
}

const char *text_add_decoded(struct text *text, const char *bytes, size_t count) {
    struct run run = new_run();
    struct decoder decoder = {&run, gauntlet_read_span, &(struct span){bytes, bytes + count}};
    for (char piece[LEAST_DECODED], last = 0; !decoder.has_ended;) {
        size_t length = gauntlet_decode(&decoder, piece, sizeof piece);
        for (size_t i = 0; i < length; last = piece[i++]) {
            if (!piece[i])
                return NOT_TEXT;
            if (piece[i] != '\n' || last != '\r')
                text_add_char(text, (char)(piece[i] == '\r' ? '\n' : piece[i]));
        }
    }
    return run_ok(&run) ? NULL : NO_UTF16;
}

void text_add_prefixed(struct text *text, const char *prefix, const char *lines) {
    while (*lines) {
        size_t length = strcspn(lines, "\n"), start = text->length;
        text_add(text, prefix);
        text_add_bytes(text, lines, length);
        while (text->length > start && text->bytes[text->length - 1] == ' ')
            text_truncate(text, text->length - 1);
        text_add_char(text, '\n');
        lines += length + (lines[length] == '\n');
    }
}

void text_add_duration(struct text *text, double seconds) {
    double value = seconds < 1e-3 ? seconds * 1e6 : seconds < 1 ? seconds * 1e3 : seconds;
    text_format(text, "%.*f %s", value < 10, value,
                seconds < 1e-3 ? "us"
                : seconds < 1  ? "ms"
                               : "s");
}

void text_add_grouped(struct text *text, int64_t number) {
    char digits[24];
    int count = snprintf(digits, sizeof digits, "%" PRId64, number);
    for (int i = 0; i < count; i++) {
        if (i > (number < 0) && (count - i) % 3 == 0)
            text_add_char(text, ',');
        text_add_char(text, digits[i]);
    }
}

int64_t text_width(const char *string, size_t length) {
    int64_t width = 0;
    for (size_t i = 0; i < length; i++)
        width += ((uint8_t)string[i] & 0xc0) != 0x80;
    return width;
}

static size_t word_length(const char *word) {
    size_t length = 0;
    for (bool in_code = false; word[length] && word[length] != '\n'; length++) {
        if (word[length] == ' ' && !in_code)
            break;
        in_code ^= word[length] == '`';
    }
    return length;
}

void text_add_wrapped(struct text *text, const char *words, int64_t indent, int64_t width) {
    for (int64_t column = indent; *(words += strspn(words, " \n"));) {
        size_t length = word_length(words);
        int64_t needed = text_width(words, length);
        if (column > indent && column + 1 + needed > width) {
            text_add_char(text, '\n');
            text_repeat(text, " ", indent);
            column = indent;
        } else if (column > indent) {
            text_add_char(text, ' ');
            column++;
        }
        text_add_bytes(text, words, length);
        column += needed;
        words += length;
    }
}
