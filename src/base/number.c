#include "base/number.h"

#include <string.h>

#define LARGEST INT64_C(1000000000000000000)

/* significand x 10^exponent, where the significand has no trailing zeros. */
struct decimal {
    int64_t significand, exponent;
    bool overflowed;
};

static bool times_ten(int64_t *value, int64_t times) {
    for (; times > 0 && *value; times--) {
        if (*value > LARGEST / 10)
            return false;
        *value *= 10;
    }
    return true;
}

/* Takes a run of digits into the number, and returns how many there were. */
static int64_t take_digits(const char **at, const char *end, struct decimal *number) {
    int64_t count = 0;
    for (const char *p = *at; p < end; *at = ++p) {
        if (*p == '_' && count && p + 1 < end && is_digit(p[1]))
            continue;
        if (!is_digit(*p))
            break;
        count++;
        number->exponent++;
        if (*p != '0') {
            number->overflowed |= !times_ten(&number->significand, number->exponent);
            number->significand += number->overflowed ? 0 : *p - '0';
            number->exponent = 0;
        }
    }
    return count;
}

static bool take(const char **at, const char *end, char wanted) {
    bool found = *at < end && to_upper(**at) == wanted;
    *at += found;
    return found;
}

static bool take_exponent(const char **at, const char *end, int64_t *exponent) {
    bool negative = !take(at, end, '+') && take(at, end, '-');
    const char *first = *at;
    int64_t value = 0;
    for (; *at < end && is_digit(**at); ++*at)
        value = min64(value * 10 + (**at - '0'), INT32_MAX);
    *exponent += negative ? -value : value;
    return *at > first;
}

enum number_kind gauntlet_parse_number(const char *text, const char *end, int64_t *value) {
    struct decimal number = {0};
    bool negative = !take(&text, end, '+') && take(&text, end, '-');
    int64_t before_point = take_digits(&text, end, &number);
    bool may_be_thousands = number.significand && before_point <= 3;
    int64_t decimals = take(&text, end, '.') ? take_digits(&text, end, &number) : 0;
    number.exponent -= decimals;
    may_be_thousands &= decimals == 3 && text == end;
    if (take(&text, end, 'E') && !take_exponent(&text, end, &number.exponent))
        return NUMBER_INVALID;
    if (take(&text, end, 'L'))
        take(&text, end, 'L');
    if (text != end || before_point + decimals == 0)
        return NUMBER_INVALID;

    if (negative && number.significand)
        return NUMBER_NEGATIVE;
    if (may_be_thousands)
        return NUMBER_AMBIGUOUS;
    if (number.significand && number.exponent < 0)
        return NUMBER_FRACTION;
    if (number.overflowed || !times_ten(&number.significand, number.exponent))
        return NUMBER_HUGE;
    *value = number.significand;
    return NUMBER_WHOLE;
}

const char *gauntlet_number_fault(enum number_kind kind) {
    switch (kind) {
    case NUMBER_NEGATIVE:
        return "is negative";
    case NUMBER_FRACTION:
        return "is not a whole number";
    case NUMBER_AMBIGUOUS:
        return "is ambiguous: its point may mark decimals or thousands, so leave it out";
    case NUMBER_HUGE:
        return "is too large";
    default:
        return "is not a number";
    }
}

bool gauntlet_parse_size(const char *text, uint64_t *bytes) {
    static const char units[] = "KMGT";
    const char *end = text + strlen(text);
    struct decimal number = {0};
    if (!take_digits(&text, end, &number))
        return false;
    if (take(&text, end, '.'))
        number.exponent -= take_digits(&text, end, &number);
    const char *unit = text < end ? strchr(units, to_upper(*text)) : NULL;
    if (unit) {
        text++;
        take(&text, end, 'I');
    }
    take(&text, end, 'B');

    int64_t size, scale = unit ? INT64_C(1) << 10 * (unit - units + 1) : 1;
    if (text != end || number.overflowed ||
        __builtin_mul_overflow(number.significand, scale, &size) ||
        !times_ten(&size, number.exponent))
        return false;
    for (; number.exponent < 0; number.exponent++)
        size /= 10;
    *bytes = (uint64_t)size;
    return size > 0;
}
