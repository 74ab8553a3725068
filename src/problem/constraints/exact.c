#include "problem/constraints/exact.h"

/* Every exact numerator is below this, so the sum of two cannot overflow. */
static const double LARGEST = 0x1p125;

static bool is_small(int128 x) {
    return x == (int32_t)x;
}

static bool can_multiply(int128 a, int128 b) {
    return (is_small(a) && is_small(b)) || fabs((double)a * (double)b) < LARGEST;
}

static struct number fraction(int128 top, int128 bottom) {
    if (bottom < 0)
        return fraction(-top, -bottom);
    if (bottom > 1) {
        int128 divisor = top < 0 ? -top : top;
        for (int128 rest = bottom; rest;) {
            int128 next = divisor % rest;
            divisor = rest;
            rest = next;
        }
        top /= divisor;
        bottom /= divisor;
    }
    if (bottom > INT64_MAX || !can_multiply(top, 1))
        return real_number((double)top / (double)bottom);
    return (struct number){top, (int64_t)bottom};
}

static struct number add(struct number a, struct number b) {
    if (!a.bottom || !b.bottom || !can_multiply(a.top, b.bottom) || !can_multiply(b.top, a.bottom))
        return real_number(to_double(a) + to_double(b));
    return fraction(a.top * b.bottom + b.top * a.bottom, (int128)a.bottom * b.bottom);
}

static struct number multiply(struct number a, struct number b) {
    if (!a.bottom || !b.bottom || !can_multiply(a.top, b.top))
        return real_number(to_double(a) * to_double(b));
    return fraction(a.top * b.top, (int128)a.bottom * b.bottom);
}

static struct number divide(struct number a, struct number b) {
    if (!sign_of(b))
        return real_number(NAN);
    if (!a.bottom || !b.bottom || !can_multiply(a.top, b.bottom) || !can_multiply(b.top, a.bottom))
        return real_number(to_double(a) / to_double(b));
    return fraction(a.top * b.bottom, b.top * a.bottom);
}

/* It has the divisor's sign, so that -3 % 2 is 1. */
static struct number remainder_of(struct number a, struct number b) {
    return add(a, negated(multiply(b, whole_bound(divide(a, b), UPPER, false))));
}

static struct number power(struct number base, struct number exponent) {
    struct number result = whole_number(1), square = base;
    bool is_exact = is_whole(exponent) && is_small(exponent.top);
    for (int64_t rest = is_exact ? saturated(exponent) : 0; rest; rest /= 2) {
        if (rest % 2)
            result = multiply(result, square);
        square = multiply(square, square);
    }
    if (!is_exact || !result.bottom)
        return real_number(pow(to_double(base), to_double(exponent)));
    return sign_of(exponent) < 0 ? divide(whole_number(1), result) : result;
}

struct number calculate(struct number a, enum operation operation, struct number b) {
    if (is_undefined(a) || is_undefined(b))
        return real_number(NAN);
    switch (operation) {
    case ADD:
        return add(a, b);
    case SUBTRACT:
        return add(a, negated(b));
    case MULTIPLY:
        return multiply(a, b);
    case DIVIDE:
        return divide(a, b);
    case REMAINDER:
        return remainder_of(a, b);
    case POWER:
        return power(a, b);
    default:
        return (compare_numbers(a, b) < 0) == (operation == MINIMUM) ? a : b;
    }
}

int compare_fractions(struct number a, struct number b) {
    if (!a.bottom || !b.bottom || !can_multiply(a.top, b.bottom) || !can_multiply(b.top, a.bottom))
        return ORDER(to_double(a), to_double(b));
    return ORDER(a.top * b.bottom, b.top * a.bottom);
}

struct number whole_bound(struct number bound, enum side side, bool strict) {
    if (side == LOWER)
        return negated(whole_bound(negated(bound), UPPER, strict));
    if (is_whole(bound))
        return whole_number(bound.top - strict);
    if (bound.bottom)
        return whole_number(bound.top / bound.bottom - (bound.top < 0));
    if (!(fabs(bound.real) < LARGEST))
        return bound;
    return whole_number((int128)floor(bound.real) - (strict && floor(bound.real) == bound.real));
}

struct number real_bound(struct number bound, enum side side, bool strict) {
    if (!strict || !is_finite(bound))
        return bound;
    return real_number(nextafter(to_double(bound), side == UPPER ? -INFINITY : INFINITY));
}

int64_t saturated(struct number x) {
    if (is_whole(x) && x.top == (int64_t)x.top)
        return (int64_t)x.top;
    return sign_of(x) < 0 ? INT64_MIN : INT64_MAX;
}
