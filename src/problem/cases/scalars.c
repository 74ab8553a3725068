/* Choosing the arguments that are one number, letter or bool. */
#include "problem/cases/builder.h"
#include "problem/cases/cases.h"

#include <math.h>

static bool is_open_scalar(const struct builder *builder, int argument) {
    return !levels_in(builder->constraints, argument) &&
           builder->arguments.items[argument].kind == VALUE_NONE;
}

/* A sampler whose range is what is left for the argument, and may be empty. */
static struct sampler scalar_sampler(const struct builder *builder, int argument) {
    struct sampler sampler = sampler_for(builder, argument);
    sampler.range = codes_for(builder->constraints, &sampler.coding, builder->arguments,
                              (struct slot){argument});
    return sampler;
}

void settle_forced_numbers(const struct builder *builder) {
    for (int argument = 0; argument < builder->arguments.count; argument++) {
        if (!is_open_scalar(builder, argument))
            continue;
        struct sampler sampler = scalar_sampler(builder, argument);
        if (count_values(sampler.range) == 1)
            builder->arguments.items[argument] = decode_cell(&sampler.coding, sampler.range.least);
    }
}

/* ---- Borrowing from the rest of the case ---- */

/* What has no code counts as 0. */
static int64_t code_at(const struct sampler *sampler, struct value list, int64_t position) {
    int64_t code = 0;
    encode_cell(&sampler->coding, list.items[position], &code);
    return code;
}

/* Adds up that share of the items from `first` on, up to but not including `end`. */
static int64_t sum_of(const struct sampler *sampler, struct value list, int64_t first, int64_t end,
                      int64_t percent) {
    int64_t sum = 0;
    for (int64_t i = first; i < end; i++)
        if (random_chance(sampler->random, percent))
            sum = capped_sum(sum, code_at(sampler, list, i));
    return sum;
}

static int64_t borrow_from_list(const struct sampler *sampler, struct value list) {
    struct random *random = sampler->random;
    int64_t a = random_between(random, 0, list.count - 1);
    int64_t b = (a + random_between(random, 1, max64(list.count - 1, 1))) % list.count;
    int64_t roll = random_between(random, 0, 99), item = code_at(sampler, list, a);
    if (roll < 25 || sampler->coding.limits->domain.choice_count)
        return item;
    if (roll < 55)
        return capped_sum(item, code_at(sampler, list, b));
    if (roll < 62)
        return capped_sum(item, capped_negative(code_at(sampler, list, b)));
    if (roll < 66)
        return capped_sum(item, item);
    if (roll < 75)
        return sum_of(sampler, list, min64(a, b), max64(a, b) + 1, 100);
    if (roll < 92)
        return sum_of(sampler, list, 0, list.count, roll < 85 ? 50 : 100);
    return list.count;
}

static int64_t borrow_from_scalars(const struct builder *builder, const struct sampler *sampler) {
    struct value arguments = builder->arguments;
    int64_t code = draw_code(sampler), other = 0;
    for (int i = 0, found = 0; i < arguments.count; i++)
        if (encode_cell(&sampler->coding, arguments.items[i], &other) &&
            random_between(builder->random, 0, found++) == 0)
            code = other;
    switch (random_between(builder->random, 0, 9)) {
    case 0:
        return capped_sum(code, code);
    case 1:
        return code / 2;
    case 2:
        return capped_negative(code);
    case 3:
        return sum_of(sampler, arguments, 0, arguments.count, 100);
    default:
        return code;
    }
}

/* A number that the case already holds or adds up to, or one next to it. */
static int64_t borrow(const struct builder *builder, const struct sampler *sampler) {
    struct random *random = builder->random;
    int64_t lists = builder->lists.count, list = random_between(random, 0, max64(lists - 1, 0));
    bool from_list = lists && random_chance(random, builder->arguments.count > 2 ? 75 : 100);
    int64_t code = from_list ? borrow_from_list(sampler, builder->lists.items[list])
                             : borrow_from_scalars(builder, sampler);
    if (!random_chance(random, from_list ? 20 : 45))
        return code;
    return capped_sum(code, random_chance(random, 50) ? 1 : -1);
}

/* ---- Wishes ---- */

/* As far along its range as the case's size is along the sizes. */
static int64_t wish_in_proportion(const struct builder *builder, const struct sampler *sampler) {
    const struct constraints *constraints = builder->constraints;
    /* A promise or a validator often asks for an answer to exist. This one is the only one, and the
     * last to be found. */
    bool is_filtered = constraints->has_promise || constraints->has_validator;
    if (is_filtered && builder->pattern == PATTERN_SORTED && builder->lists.count) {
        struct value list = builder->lists.items[0];
        int64_t sum = sum_of(sampler, list, max64(list.count - 2, 0), list.count, 100);
        if (is_in_range(sum, sampler->range))
            return sum;
    }
    double share = (double)builder->size / (double)max64(sizes_of_cases(constraints).most, 1);
    if (builder->pattern == PATTERN_RANDOM)
        share /= 2;
    int64_t most = sampler->coding.codes.most;
    return nearest_in(sampler->range, share >= 1 ? most : (int64_t)((double)most * share) + 1);
}

/* Mostly small, since a brute force may be slow through a number. */
static int64_t wish_beside_lists(const struct builder *builder, const struct sampler *sampler) {
    struct random *random = builder->random;
    if (builder->shape->is_worst)
        return wish_in_proportion(builder, sampler);
    /* Tiny values reach a share of their sum in the most ways. */
    if (builder->pattern == PATTERN_TINY && builder->lists.count && random_chance(random, 75)) {
        struct value list = builder->lists.items[0];
        int64_t percent = random_chance(random, 50) ? 50 : random_between(random, 0, 120);
        int64_t sum = sum_of(sampler, list, 0, list.count, percent);
        return nearest_in(sampler->range, capped_sum(sum, random_between(random, -1, 1)));
    }
    if (count_values(sampler->range) / 2 <= builder->size && random_chance(random, 60))
        return draw_evenly(random, sampler->range);
    int64_t roll = random_between(random, 0, 99);
    if (roll < 55) {
        int64_t code = borrow(builder, sampler);
        if (is_in_range(code, sampler->range))
            return code;
    }
    struct palette palette = sampler->palette;
    if (roll >= 94)
        palette.spread = roll >= 97 ? SPREAD_MAGNITUDE : SPREAD_EDGES;
    else if (roll >= 72)
        palette = (struct palette){SPREAD_WINDOW, -1, 2 + (roll >= 85 ? 50 : builder->size)};
    return draw_number(random, &palette, sampler->range);
}

/* A square, or a power of 2, 3 or 10, or a neighbour of one. It may lie outside the range. */
static int64_t draw_round_number(struct random *random, struct range range) {
    static const int64_t bases[] = {2, 2, 3, 10};
    int64_t near = draw_evenly(random, range), limit = magnitude_of(near), round = 1;
    if (random_chance(random, 40)) {
        int64_t root = (int64_t)sqrt((double)limit);
        round = root * root;
    } else {
        int64_t base = bases[random_between(random, 0, COUNT_OF(bases) - 1)];
        while (round <= limit / base)
            round *= base;
    }
    return capped_sum(near < 0 ? -round : round, random_between(random, -1, 1));
}

/* Where there are no lengths, the size bounds the numbers, and the range is already cut to it. */
static int64_t wish_among_scalars(const struct builder *builder, const struct sampler *sampler) {
    struct random *random = builder->random;
    struct range range = sampler->range;
    if (builder->shape->is_worst) {
        int64_t far = magnitude_of(range.least) / 2 > range.most ? range.least : range.most;
        if (builder->pattern == PATTERN_RANDOM)
            far -= draw_evenly(random, (struct range){0, magnitude_of(far) / 8}) * ORDER(far, 0);
        return nearest_in(range, far);
    }
    int64_t roll = random_between(random, 0, 99);
    if (roll < 32)
        return borrow(builder, sampler);
    if (roll < 45)
        return draw_round_number(random, range);
    struct palette palette = {roll < 55   ? SPREAD_EDGES
                              : roll < 70 ? SPREAD_MAGNITUDE
                                          : SPREAD_EVEN};
    return draw_number(random, &palette, range);
}

bool choose_other_numbers(const struct builder *builder) {
    bool is_alone = !has_lengths(builder->constraints);
    int count = builder->arguments.count;
    int first = builder->shape->is_worst ? 0 : (int)random_between(builder->random, 0, count - 1);
    for (int i = 0; i < count; i++) {
        int argument = (first + i) % count;
        if (!is_open_scalar(builder, argument))
            continue;
        struct sampler sampler = scalar_sampler(builder, argument);
        if (!count_values(sampler.range))
            return false;
        if (is_alone) {
            struct range small = codes_up_to(&sampler.coding, builder->size);
            sampler.range =
                (struct range){nearest_in(sampler.range, small.least),
                               nearest_in(sampler.range, max64(small.least, small.most))};
        }
        int64_t wish = (is_alone ? wish_among_scalars : wish_beside_lists)(builder, &sampler);
        if (!place_code(builder, &sampler, (struct slot){argument}, sampler.range, wish))
            return false;
    }
    return true;
}

/* ---- Numbers that bound cells ---- */

static bool narrows_cells(const struct builder *builder, int argument, struct value value) {
    bool narrows = false;
    for (int other = 0; other < builder->arguments.count && !narrows; other++) {
        if (!levels_in(builder->constraints, other) ||
            !has_linked_cells(builder->constraints, other))
            continue;
        /* In a row such as [from, to, weight], it is the first cell that tells. */
        struct slot slot = {other};
        while (value_in_slot(builder->arguments, slot)->count)
            slot = inner_slot(slot, 0);
        if (slot.depth < levels_in(builder->constraints, other))
            continue;
        struct coding coding = coding_of(builder->constraints, other, builder->scale);
        struct range before = codes_for(builder->constraints, &coding, builder->arguments, slot);
        builder->arguments.items[argument] = value;
        struct range after = codes_for(builder->constraints, &coding, builder->arguments, slot);
        builder->arguments.items[argument] = (struct value){VALUE_NONE};
        narrows = after.most < before.most;
    }
    return narrows;
}

/* Such a number usually counts what the cells refer to, so it is of the order of the size. */
static int64_t wish_for_bound(const struct builder *builder, const struct sampler *sampler) {
    int64_t roll = random_between(builder->random, 0, 99), size = builder->size;
    if (builder->shape->is_worst || roll < 35)
        return size + 1;
    if (roll < 45)
        return size;
    if (roll < 90)
        return random_between(builder->random, 2, roll < 75 ? size + 2 : 2 * size + 2);
    return wish_beside_lists(builder, sampler);
}

bool choose_bounding_numbers(const struct builder *builder) {
    for (int argument = 0; argument < builder->arguments.count; argument++) {
        if (!is_open_scalar(builder, argument))
            continue;
        struct sampler sampler = scalar_sampler(builder, argument);
        if (!count_values(sampler.range))
            return false;
        if ((governs_cells(builder->constraints, argument) ||
             narrows_cells(builder, argument, decode_cell(&sampler.coding, sampler.range.least))) &&
            !place_code(builder, &sampler, (struct slot){argument}, sampler.range,
                        nearest_in(sampler.range, wish_for_bound(builder, &sampler))))
            return false;
    }
    return true;
}
