#include "problem/cases/numbers.h"

#include <math.h>

int64_t draw_evenly(struct random *random, struct range range) {
    uint64_t count = (uint64_t)range.most - (uint64_t)range.least + 1, bits = random_bits(random);
    return (int64_t)((uint64_t)range.least + (count ? bits % count : bits));
}

static int count_digits(int64_t number) {
    return number ? 64 - __builtin_clzll((uint64_t)number) : 0;
}

static struct range mirror_of(struct range range) {
    return (struct range){capped_negative(range.most), capped_negative(range.least)};
}

int64_t draw_by_magnitude(struct random *random, struct range range) {
    if (range.least < 0 && (range.most <= 0 || random_chance(random, 50))) {
        struct range below = {range.least, min64(range.most, 0)};
        return nearest_in(range, -draw_by_magnitude(random, mirror_of(below)));
    }
    range.least = max64(range.least, 0);
    int64_t digits = random_between(random, count_digits(range.least), count_digits(range.most));
    int64_t most = INT64_MAX >> (63 - digits);
    return draw_evenly(random, overlap_of(range, (struct range){most - most / 2, most}));
}

static int64_t draw_edge(struct random *random, struct range range) {
    int64_t step = random_chance(random, 30);
    switch (random_between(random, 0, 2)) {
    case 0:
        return nearest_in(range, capped_sum(range.least, step));
    case 1:
        return nearest_in(range, capped_sum(range.most, -step));
    default:
        return nearest_in(range, random_between(random, -1, 1));
    }
}

static int64_t draw_huge(struct random *random, const struct palette *palette, struct range range) {
    bool is_negative = range.least < 0 && (range.most <= 0 || palette->salt % 3 == 0);
    struct range outer = is_negative ? (struct range){range.least, range.least / 2}
                                     : (struct range){range.most / 2, range.most};
    return draw_evenly(random, overlap_of(range, outer));
}

static struct range window_in(const struct palette *palette, struct range range) {
    int64_t last_start = max64(range.least, capped_sum(range.most, 1 - palette->width));
    int64_t start = clamp64(palette->start, range.least, last_start);
    return (struct range){start, min64(range.most, capped_sum(start, palette->width - 1))};
}

int64_t draw_number(struct random *random, const struct palette *palette, struct range range) {
    switch (palette->spread) {
    case SPREAD_WINDOW:
        return draw_evenly(random, window_in(palette, range));
    case SPREAD_FEW: {
        struct random one = {palette->salt + (uint64_t)random_between(random, 1, palette->width)};
        return draw_evenly(&one, range);
    }
    case SPREAD_EDGES:
        return draw_edge(random, range);
    case SPREAD_HUGE:
        return draw_huge(random, palette, range);
    case SPREAD_MAGNITUDE:
        return draw_by_magnitude(random, range);
    default:
        return draw_evenly(random, range);
    }
}

struct palette choose_palette(struct random *random, struct range range, int64_t size) {
    static const enum spread others[] = {SPREAD_FEW,  SPREAD_EDGES,     SPREAD_EDGES,
                                         SPREAD_HUGE, SPREAD_MAGNITUDE, SPREAD_EVEN};
    int64_t roomy = capped_sum(capped_sum(size, size), 2);
    const int64_t widths[] = {2, 3, 4, roomy / 2, roomy, 10, 20, 100};
    struct palette palette = {SPREAD_WINDOW, .salt = random_bits(random)};
    palette.width = widths[random_between(random, 0, COUNT_OF(widths) - 1)];

    int64_t roll = random_between(random, 0, 99);
    if (count_values(range) <= roomy && random_chance(random, 40)) {
        palette.spread = SPREAD_EVEN;
    } else if (roll < 35) {
        palette.start = -(palette.width / 2);
    } else if (roll < 60) {
        palette.start = random_between(random, 0, 1);
    } else if (roll < 64) {
        palette.start = -palette.width;
    } else if (roll < 76) {
        palette.width = random_between(random, 2, 5);
        palette.start = roll < 72 ? draw_by_magnitude(random, range) : draw_edge(random, range);
    } else {
        palette.width = random_between(random, 2, 5);
        palette.spread = others[random_between(random, 0, COUNT_OF(others) - 1)];
    }
    return palette;
}

/* ---- Codes ---- */

static int64_t whole_part(double real) {
    return (int64_t)fmax(-0x1p62, fmin(real, 0x1p62));
}

static struct range float_codes(const struct limits *limits, double scale) {
    struct range codes = {whole_part(ceil(limits->least_real * scale)),
                          whole_part(floor(limits->most_real * scale))};
    /* The products are rounded, which may have let in a bound that is strict. */
    codes.least += (double)codes.least / scale < limits->least_real;
    codes.most -= (double)codes.most / scale > limits->most_real;
    return codes;
}

struct coding coding_of(const struct constraints *constraints, int argument, double scale) {
    enum { ENOUGH_FLOATS = 5 };
    const struct limits *limits = &constraints->limits[argument];
    enum type_kind element = element_of(constraints->signature->parameters[argument].type);
    struct coding coding = {element == TYPE_STRING ? VALUE_CHAR : kind_of((struct type){element}),
                            limits,
                            {limits->domain.least, limits->domain.most},
                            1};
    if (limits->domain.choice_count) {
        coding.codes = (struct range){0, limits->domain.choice_count - 1};
    } else if (element == TYPE_FLOAT) {
        while (count_values(float_codes(limits, scale)) < ENOUGH_FLOATS && scale < 1e15)
            scale *= 10;
        coding.scale = scale;
        coding.codes = float_codes(limits, scale);
        coding.codes.most = max64(coding.codes.least, coding.codes.most);
    }
    return coding;
}

struct value decode_cell(const struct coding *coding, int64_t code) {
    const struct limits *limits = coding->limits;
    int64_t number = limits->domain.choice_count ? limits->domain.choices[code] : code;
    if (coding->kind != VALUE_FLOAT)
        return (struct value){coding->kind, .integer = number};
    return float_value(
        fmax(limits->least_real, fmin((double)number / coding->scale, limits->most_real)));
}

bool encode_cell(const struct coding *coding, struct value value, int64_t *code) {
    const struct domain *domain = &coding->limits->domain;
    if (value.kind != coding->kind)
        return false;
    int64_t number =
        value.kind == VALUE_FLOAT ? whole_part(round(value.real * coding->scale)) : value.integer;
    if (domain->choice_count) {
        int position = 0;
        while (position < domain->choice_count && domain->choices[position] != number)
            position++;
        number = position;
    }
    if (!is_in_range(number, coding->codes))
        return false;
    *code = number;
    return true;
}

struct range codes_for(const struct constraints *constraints, const struct coding *coding,
                       struct value partial, struct slot slot) {
    if (coding->kind != VALUE_INTEGER || coding->limits->domain.choice_count)
        return coding->codes;
    return overlap_of(coding->codes, range_for(constraints, partial, slot));
}

struct range codes_up_to(const struct coding *coding, int64_t size) {
    if (coding->limits->domain.choice_count || size == INT64_MAX)
        return coding->codes;
    int64_t most = coding->kind == VALUE_FLOAT ? whole_part((double)size * coding->scale) : size;
    return overlap_of(coding->codes, (struct range){-most, most});
}
