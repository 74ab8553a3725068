#include "problem/constraints/intervals.h"

static enum side opposite(enum side side) {
    return side == UPPER ? LOWER : UPPER;
}

/* Whether a is further to that side than b. */
static bool is_beyond(struct number a, enum side side, struct number b) {
    return compare_numbers(a, b) == (side == UPPER ? 1 : -1);
}

bool tighten(struct interval *interval, enum side side, struct number bound) {
    bool moves = is_beyond(interval->ends[side], side, bound);
    if (moves)
        interval->ends[side] = bound;
    return moves;
}

void widen(struct interval *interval, struct number value) {
    for (enum side side = LOWER; side <= UPPER; side++)
        if (is_beyond(value, side, interval->ends[side]))
            interval->ends[side] = value;
}

/* 1 or -1 if all of it has that sign, and otherwise 0. */
static int sign_throughout(struct interval x) {
    return (sign_of(x.ends[LOWER]) > 0) - (sign_of(x.ends[UPPER]) < 0);
}

struct interval corners(struct interval a, enum operation operation, struct interval b) {
    struct interval hull = nothing();
    for (int corner = 0; corner < 4; corner++) {
        struct number x = a.ends[corner / 2], y = b.ends[corner % 2];
        bool is_zero = (operation == MULTIPLY && (!sign_of(x) || !sign_of(y))) ||
                       (operation == DIVIDE && !is_finite(y));
        struct number value = is_zero ? whole_number(0) : calculate(x, operation, y);
        if (is_undefined(value))
            return unbounded();
        widen(&hull, value);
    }
    return hull;
}

static struct interval power_interval(struct interval base, struct interval exponent) {
    if (sign_of(base.ends[LOWER]) >= 0 || (is_point(base) && is_point(exponent)))
        return corners(base, POWER, exponent);
    widen(&base, negated(base.ends[LOWER]));
    base.ends[LOWER] = whole_number(0);
    struct number most = corners(base, POWER, exponent).ends[UPPER];
    return (struct interval){{negated(most), most}};
}

static struct interval capped(const struct rule_list *rules, const struct term *product,
                              struct interval interval) {
    for (int i = 0; rules && i < rules->count; i++) {
        const struct rule *rule = rules->items[i];
        if (rule->relation <= AT_MOST && rule->right->kind == TERM_CONSTANT &&
            same_term(rule->left, product) &&
            compare_numbers(interval.ends[LOWER], rule->right->constant) <= 0)
            tighten(&interval, UPPER, rule->right->constant);
    }
    return interval;
}

struct interval interval_of(struct narrower *narrower, const struct term *term) {
    if (term->kind == TERM_CONSTANT)
        return point(term->constant);
    if (term->kind != TERM_OPERATION)
        return narrower->interval_of(narrower, term);
    struct interval a = interval_of(narrower, term->left), b = interval_of(narrower, term->right);
    switch (term->operation) {
    case MULTIPLY:
        return capped(narrower->rules, term, corners(a, MULTIPLY, b));
    case DIVIDE:
        return sign_throughout(b) ? corners(a, DIVIDE, b) : unbounded();
    case REMAINDER:
        if (is_point(a) && is_point(b) && sign_throughout(b))
            return point(calculate(a.ends[LOWER], REMAINDER, b.ends[LOWER]));
        if (sign_throughout(b) > 0 && !is_real(term))
            b.ends[UPPER] = calculate(b.ends[UPPER], SUBTRACT, whole_number(1));
        b.ends[LOWER] = calculate(b.ends[LOWER], MINIMUM, whole_number(0));
        widen(&b, whole_number(0));
        return b;
    case POWER:
        return power_interval(a, b);
    default:
        break;
    }
    struct interval result = unbounded();
    for (enum side side = LOWER; side <= UPPER; side++) {
        struct number other = b.ends[term->operation == SUBTRACT ? opposite(side) : side];
        tighten(&result, side, calculate(a.ends[side], term->operation, other));
    }
    return result;
}

/* ---- Backwards ---- */

struct bound {
    enum side side;
    struct number value;
    bool strict;
};

static void narrow(struct narrower *narrower, const struct term *term, struct bound bound);

static struct bound moved(struct bound bound, bool flips, struct number value) {
    return (struct bound){flips ? opposite(bound.side) : bound.side, value, bound.strict};
}

/* Undoes a product with, or a division by, something in `by`. */
static void narrow_scaled(struct narrower *narrower, const struct term *term, struct bound bound,
                          enum operation inverse, struct interval by) {
    if (!sign_throughout(by))
        return;
    struct interval undone = corners(point(bound.value), inverse, by);
    bound = moved(bound, sign_throughout(by) < 0, bound.value);
    narrow(narrower, term, moved(bound, false, undone.ends[bound.side]));
}

static void narrow_divisor(struct narrower *narrower, const struct term *divisor,
                           struct bound bound, struct interval dividend, int sign) {
    if (!sign || !sign_of(bound.value))
        return;
    /* Multiplying out turns it into a bound on the product of the divisor and the old bound. */
    enum side side = sign > 0 ? opposite(bound.side) : bound.side;
    narrow_scaled(narrower, divisor, (struct bound){side, dividend.ends[side], bound.strict},
                  DIVIDE, point(bound.value));
}

/* For a power that grows with one operand, which is not negative, while the other is `fixed`. The
 * first whole number at which the power passes the bound is found by bisection. */
static void narrow_power(struct narrower *narrower, const struct term *operand, bool is_base,
                         struct number fixed, struct bound bound) {
    int64_t low = 0, high = INT64_MAX;
    while (low < high) {
        struct number middle = whole_number(low + (high - low) / 2);
        int order = compare_numbers(is_base ? calculate(middle, POWER, fixed)
                                            : calculate(fixed, POWER, middle),
                                    bound.value);
        if (order > 0 || (order == 0 && bound.strict == (bound.side == UPPER)))
            high = saturated(middle);
        else
            low = saturated(middle) + 1;
    }
    struct number excluded = whole_number(low - (bound.side == LOWER));
    if (low < INT64_MAX)
        narrow(narrower, operand, (struct bound){bound.side, excluded, true});
}

/* A minimum's lower bound holds for both operands. Its upper bound holds for one if the other
 * cannot meet it. */
static void narrow_extreme(struct narrower *narrower, const struct term *operand,
                           struct bound bound, enum side shared, struct interval other) {
    struct number nearest = other.ends[opposite(bound.side)];
    if (bound.side == shared || is_beyond(nearest, bound.side, bound.value) ||
        (bound.strict && compare_numbers(nearest, bound.value) == 0))
        narrow(narrower, operand, bound);
}

static void narrow_operands(struct narrower *narrower, const struct term *term,
                            struct bound bound) {
    const struct term *left = term->left, *right = term->right;
    struct interval a = interval_of(narrower, left), b = interval_of(narrower, right);
    enum side near = bound.side, far = opposite(near);
    switch (term->operation) {
    case ADD:
        narrow(narrower, left, moved(bound, false, calculate(bound.value, SUBTRACT, b.ends[far])));
        narrow(narrower, right, moved(bound, false, calculate(bound.value, SUBTRACT, a.ends[far])));
        break;
    case SUBTRACT:
        narrow(narrower, left, moved(bound, false, calculate(bound.value, ADD, b.ends[near])));
        narrow(narrower, right, moved(bound, true, calculate(a.ends[far], SUBTRACT, bound.value)));
        break;
    case MULTIPLY:
        narrow_scaled(narrower, left, bound, DIVIDE, b);
        narrow_scaled(narrower, right, bound, DIVIDE, a);
        break;
    case DIVIDE:
        narrow_scaled(narrower, left, bound, MULTIPLY, b);
        narrow_divisor(narrower, right, bound, a, sign_throughout(b));
        break;
    case REMAINDER:
        break;
    case POWER:
        if (is_point(b) && sign_throughout(b) > 0 && sign_of(a.ends[LOWER]) >= 0)
            narrow_power(narrower, left, true, b.ends[LOWER], bound);
        if (is_point(a) && to_double(a.ends[LOWER]) > 1 && sign_of(b.ends[LOWER]) >= 0)
            narrow_power(narrower, right, false, a.ends[LOWER], bound);
        break;
    default:
        narrow_extreme(narrower, left, bound, term->operation == MINIMUM ? LOWER : UPPER, b);
        narrow_extreme(narrower, right, bound, term->operation == MINIMUM ? LOWER : UPPER, a);
    }
}

static void narrow(struct narrower *narrower, const struct term *term, struct bound bound) {
    if (!is_finite(bound.value))
        return;
    if (term->kind == TERM_PLACE || term->kind == TERM_AGGREGATE)
        narrower->bound(narrower, term, bound.side, bound.value, bound.strict);
    else if (term->kind == TERM_OPERATION)
        narrow_operands(narrower, term, bound);
}

static bool narrow_pair(struct narrower *narrower, const struct term *less, const struct term *more,
                        bool strict) {
    struct number least = interval_of(narrower, less).ends[LOWER];
    struct number most = interval_of(narrower, more).ends[UPPER];
    narrow(narrower, less, (struct bound){UPPER, most, strict});
    narrow(narrower, more, (struct bound){LOWER, least, strict});
    return compare_numbers(least, most) < !strict;
}

bool narrow_comparison(struct narrower *narrower, const struct rule *rule) {
    return narrow_pair(narrower, rule->left, rule->right, rule->relation == LESS) &&
           (rule->relation != EQUAL || narrow_pair(narrower, rule->right, rule->left, false));
}

/* ---- One leaf ---- */

bool is_real(const struct term *term) {
    if (term->kind == TERM_AGGREGATE)
        return term->aggregate->kind == SUM && is_real(term->aggregate->each->left);
    if (term->kind == TERM_OPERATION)
        return term->operation == DIVIDE || term->operation == POWER || is_real(term->left) ||
               is_real(term->right);
    return term->kind == TERM_PLACE ? term->place.quantity->is_real
                                    : term->kind == TERM_CONSTANT && !is_whole(term->constant);
}

struct focus {
    struct narrower narrower, *others;
    const struct term *leaf;
    struct interval allowed;
};

static struct interval interval_in_focus(struct narrower *narrower, const struct term *leaf) {
    struct focus *focus = (struct focus *)narrower;
    return same_leaf(leaf, focus->leaf) ? focus->allowed : interval_of(focus->others, leaf);
}

static void bound_in_focus(struct narrower *narrower, const struct term *leaf, enum side side,
                           struct number bound, bool strict) {
    struct focus *focus = (struct focus *)narrower;
    if (same_leaf(leaf, focus->leaf))
        tighten(&focus->allowed, side,
                (is_real(leaf) ? real_bound : whole_bound)(bound, side, strict));
}

struct interval allowed_by(struct narrower *others, const struct rule *rule,
                           const struct term *leaf, struct interval within) {
    struct focus focus = {{interval_in_focus, bound_in_focus}, others, leaf, within};
    struct interval hull = nothing();
    if (rule->relation <= EQUAL)
        return narrow_comparison(&focus.narrower, rule) ? focus.allowed : hull;
    if (rule->relation == ONE_OF && same_leaf(rule->left, leaf)) {
        for (int i = 0; i < rule->choices->count; i++)
            widen(&hull, whole_number(rule->choices->items[i]));
        return hull;
    }
    for (int i = 0; i < rule->parts.count && !is_empty(within); i++) {
        struct interval part = allowed_by(others, rule->parts.items[i], leaf, within);
        if (rule->relation == ALL_OF)
            within = part;
        for (enum side side = LOWER; side <= UPPER && !is_empty(part); side++)
            widen(&hull, part.ends[side]);
    }
    return rule->relation == ANY_OF ? hull : within;
}
