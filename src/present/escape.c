#include "present/escape.h"

#include <string.h>

#define BROKEN UINT32_MAX

/* The length of the first character. `code` is BROKEN for a byte that is not UTF-8. */
static size_t decode(const char *string, size_t count, uint32_t *code) {
    static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
    const uint8_t *bytes = (const uint8_t *)string;
    size_t length = bytes[0] >= 0xf0 ? 4 : bytes[0] >= 0xe0 ? 3 : bytes[0] >= 0xc0 ? 2 : 1;
    uint32_t value = length == 1 ? bytes[0] : bytes[0] & 0x7fU >> length;
    size_t taken = 1;
    for (; taken < length && taken < count && (bytes[taken] & 0xc0) == 0x80; taken++)
        value = value << 6 | (bytes[taken] & 0x3f);
    bool valid = length == 1 ? value < 0x80
                             : taken == length && bytes[0] < 0xf8 && value >= smallest[length] &&
                                   value <= 0x10ffff && (value < 0xd800 || value > 0xdfff);
    *code = valid ? value : BROKEN;
    return valid ? length : 1;
}

/* Controls, and the marks that reorder what stands around them. */
static bool is_unsafe(uint32_t code) {
    return code < ' ' || (code >= 0x7f && code < 0xa0) || (code >= 0x2028 && code <= 0x202e) ||
           (code >= 0x2066 && code <= 0x2069) || code == BROKEN;
}

static void escape_except(struct text *text, const char *bytes, size_t count, bool layout) {
    for (size_t i = 0, length; i < count; i += length) {
        uint32_t code;
        length = decode(bytes + i, count - i, &code);
        if (!is_unsafe(code) || (layout && (code == '\n' || code == '\t')))
            text_add_bytes(text, bytes + i, length);
        else if (!layout || code != '\r' || i + 1 == count || bytes[i + 1] != '\n')
            for (size_t k = 0; k < length; k++)
                text_format(text, "\\x%02x", (uint8_t)bytes[i + k]);
    }
}

void escape_line(struct text *text, const char *string) {
    escape_except(text, string, strlen(string), false);
}

void escape_lines(struct text *text, const char *bytes, size_t count) {
    escape_except(text, bytes, count, true);
}

void escape_json(struct text *text, const char *string) {
    if (string)
        escape_json_bytes(text, string, strlen(string));
    else
        text_add(text, "null");
}

void escape_json_bytes(struct text *text, const char *string, size_t count) {
    text_add_char(text, '"');
    for (size_t i = 0, length; i < count; i += length) {
        uint32_t code;
        length = decode(string + i, count - i, &code);
        if (code == '"' || code == '\\' || code == '\n')
            text_format(text, "\\%c", code == '\n' ? 'n' : (char)code);
        else if (is_unsafe(code))
            text_format(text, "\\u%04" PRIx32, code == BROKEN ? 0xfffd : code);
        else
            text_add_bytes(text, string + i, length);
    }
    text_add_char(text, '"');
}

void escape_markup(struct text *text, const char *bytes, size_t count) {
    for (size_t i = 0, length; i < count; i += length) {
        uint32_t code;
        length = decode(bytes + i, count - i, &code);
        if (code == '<' || code == '>' || code == '&' || code == '"')
            text_add(text, code == '<'   ? "&lt;"
                           : code == '>' ? "&gt;"
                           : code == '&' ? "&amp;"
                                         : "&quot;");
        else if ((is_unsafe(code) && code != '\n') || code == 0xfffe || code == 0xffff)
            text_add(text, "\xef\xbf\xbd");
        else
            text_add_bytes(text, bytes + i, length);
    }
}

void escape_shell(struct text *text, const char *string) {
    bool plain = *string, visible = true;
    size_t count = strlen(string);
    for (size_t i = 0, length; i < count; i += length) {
        uint32_t code;
        length = decode(string + i, count - i, &code);
        plain &= is_word_char(string[i]) || strchr("-./,:+@", string[i]);
        visible &= !is_unsafe(code);
    }
    if (plain) {
        text_add(text, string);
        return;
    }
    text_add(text, visible ? "'" : "$'");
    for (const char *at = string; *at; at++) {
        if (*at == '\n')
            text_add(text, "\\n");
        else if (!visible && (!is_printable(*at) || *at == '\'' || *at == '\\'))
            text_format(text, "\\x%02x", (uint8_t)*at);
        else if (*at == '\'')
            text_add(text, "'\\''");
        else
            text_add_char(text, *at);
    }
    text_add_char(text, '\'');
}

bool is_utf8(const char *bytes, size_t count) {
    uint32_t code = 0;
    for (size_t i = 0; i < count && code != BROKEN;)
        i += decode(bytes + i, count - i, &code);
    return code != BROKEN;
}

size_t whole_characters(const char *string, size_t most) {
    size_t length = strlen(string) < most ? strlen(string) : most;
    while (length && (string[length] & 0xc0) == 0x80)
        length--;
    return length;
}
