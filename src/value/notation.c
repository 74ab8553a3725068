/* Values in brackets. */
#include "value/notation.h"

#include "present/escape.h"
#include "value/cursor.h"

#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

/* Cases are written by the million numbers, which is too many for printf. */
static void write_integer(struct text *out, int64_t integer) {
    char digits[24], *end = digits + sizeof digits, *at = end;
    uint64_t rest = integer < 0 ? -(uint64_t)integer : (uint64_t)integer;
    do
        *--at = (char)('0' + rest % 10);
    while (rest /= 10);
    if (integer < 0)
        *--at = '-';
    text_add_bytes(out, at, (size_t)(end - at));
}

/* With the fewest digits that read back the same, and so that it does not look like an integer. */
static void write_float(struct text *out, double real) {
    char digits[32] = "null";
    for (int precision = 15; isfinite(real) && precision <= 17; precision++) {
        snprintf(digits, sizeof digits, "%.*g", precision, real);
        if (strtod(digits, NULL) == real)
            break;
    }
    text_format(out, "%s%s", digits, strpbrk(digits, ".en") ? "" : ".0");
}

static void write_string(struct text *out, struct value value) {
    SCOPED_TEXT letters = {0};
    add_letters(&letters, value);
    escape_json_bytes(out, text_string(&letters), letters.length);
}

void write_value(struct text *out, struct value value) {
    switch (value.kind) {
    case VALUE_NONE:
    case VALUE_NULL:
        text_add(out, "null");
        break;
    case VALUE_INTEGER:
        write_integer(out, value.integer);
        break;
    case VALUE_FLOAT:
        write_float(out, value.real);
        break;
    case VALUE_BOOL:
        text_add(out, value.integer ? "true" : "false");
        break;
    case VALUE_CHAR:
    case VALUE_STRING:
    case VALUE_NAME:
        write_string(out, value);
        break;
    case VALUE_LIST:
        text_add_char(out, '[');
        for (int i = 0; i < value.count; i++) {
            text_add_bytes(out, ", ", i ? 2 : 0);
            write_value(out, value.items[i]);
        }
        text_add_char(out, ']');
    }
}

static bool read_number(const char **at, struct value *value, struct fault *fault) {
    const char *digits = *at + (**at == '-' || **at == '+');
    if (!is_digit(*digits) && !(*digits == '.' && is_digit(digits[1])))
        return set_fault(fault, *at,
                         "a value is missing here; write one such as 12, \"abc\", true or [1, 2]");
    char *end;
    errno = 0;
    *value = integer_value(strtoll(*at, &end, 10));
    if (errno || *end == '.' || to_upper(*end) == 'E' || *digits == '.')
        *value = float_value(strtod(*at, &end));
    *at = skip_space(end);
    return true;
}

static bool read_hex(const char **at, int digits, uint32_t *code) {
    char copy[8] = "";
    if (strspn(*at, "0123456789abcdefABCDEF") < (size_t)digits)
        return false;
    *code = (uint32_t)strtoul(memcpy(copy, *at, (size_t)digits), NULL, 16);
    *at += digits;
    return true;
}

static void add_code_point(struct text *out, uint32_t code) {
    int more = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    text_add_char(out, (char)(more ? 0xff80 >> more | code >> 6 * more : code));
    while (more--)
        text_add_char(out, (char)(0x80 | (code >> 6 * more & 0x3f)));
}

/* `at` is after the backslash. */
static bool read_escape(const char **at, struct text *letters) {
    static const char written[] = "\"'\\/bfnrt", meant[] = "\"'\\/\b\f\n\r\t";
    char first = *(*at)++;
    const char *simple = first ? strchr(written, first) : NULL;
    uint32_t code = simple ? (uint8_t)meant[simple - written] : 0, low = 0;
    if (!simple && !((first == 'u' || first == 'x') && read_hex(at, first == 'u' ? 4 : 2, &code)))
        return false;
    const char *next = *at + 2;
    if (code >> 10 == 0x36 && starts_with(*at, "\\u") && read_hex(&next, 4, &low) &&
        low >> 10 == 0x37) {
        code = 0x10000 + ((code & 0x3ff) << 10 | (low & 0x3ff));
        *at = next;
    }
    add_code_point(letters, code);
    return true;
}

static bool read_string(struct arena *arena, const char **at, struct value *value,
                        struct fault *fault) {
    const char *start = *at, *next = start + 1;
    SCOPED_TEXT letters = {0};
    while (*next != *start) {
        const char *letter = next++;
        if (!*letter || *letter == '\n')
            return set_fault(fault, start, "this string has no closing quote");
        if (*letter != '\\')
            text_add_char(&letters, *letter);
        else if (!read_escape(&next, &letters))
            return set_fault(fault, letter, "this is no escape; write \\\\ for a backslash");
    }
    *value = string_value(arena, text_string(&letters), letters.length);
    *at = skip_space(next + 1);
    return true;
}

static bool read_nested(struct arena *arena, const char **at, int depth, struct value *value,
                        struct fault *fault) {
    enum { DEEPEST = 16 };
    if (**at == '"' || **at == '\'')
        return read_string(arena, at, value, fault);
    *value = (struct value){VALUE_BOOL, .integer = take(at, "true") || take(at, "True")};
    if (value->integer || take(at, "false") || take(at, "False"))
        return true;
    *value = (struct value){VALUE_NULL};
    if (take(at, "null") || take(at, "None"))
        return true;
    if (**at != '[' && **at != '(')
        return read_number(at, value, fault);
    if (depth == DEEPEST)
        return set_fault(fault, *at, "brackets may be nested %d deep at most", DEEPEST);

    const char *closer = **at == '[' ? "]" : ")";
    *at = skip_space(*at + 1);
    for (*value = (struct value){VALUE_LIST}; !take(at, closer);) {
        if (!read_nested(arena, at, depth + 1, &ARENA_PUSH(arena, value), fault))
            return false;
        if (!take(at, ",") && **at != *closer)
            return set_fault(fault, *at, "a comma or %s is missing here", closer);
    }
    return true;
}

bool read_value(struct arena *arena, const char **at, struct value *value, struct fault *fault) {
    *at = skip_space(*at);
    return read_nested(arena, at, 0, value, fault);
}
