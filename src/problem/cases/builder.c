/* The order of the steps, and the first of them: the lengths. */
#include "problem/cases/builder.h"

#include "problem/cases/cases.h"
#include "problem/structures/structure.h"

#include <math.h>

struct value *value_in_slot(struct value arguments, struct slot slot) {
    struct value *value = &arguments.items[slot.argument];
    for (int level = 0; level < slot.depth; level++)
        value = &value->items[slot.index[level]];
    return value;
}

struct sampler sampler_for(const struct builder *builder, int argument) {
    struct coding coding = coding_of(builder->constraints, argument, builder->scale);
    return (struct sampler){builder->arena, builder->random, coding, builder->palette,
                            coding.codes};
}

bool place_code(const struct builder *builder, const struct sampler *sampler, struct slot slot,
                struct range range, int64_t wish) {
    enum { FROM_THE_PALETTE = 2, TRIES = 24 };
    struct value *cell = value_in_slot(builder->arguments, slot);
    for (int tries = !is_in_range(wish, range); tries < TRIES && count_values(range); tries++) {
        if (tries > FROM_THE_PALETTE)
            wish = (tries % 2 ? draw_by_magnitude : draw_evenly)(builder->random, range);
        else if (tries)
            wish = draw_number(builder->random, &sampler->palette, range);
        if (sampler->coding.kind == VALUE_INTEGER && !sampler->coding.limits->domain.choice_count)
            wish = nearest_fit(builder->constraints, builder->arguments, slot, range, wish);
        *cell = decode_cell(&sampler->coding, wish);
        if (fits_so_far(builder->constraints, builder->arguments, slot))
            return true;
    }
    *cell = (struct value){VALUE_NONE};
    return false;
}

/* ---- Lengths ---- */

struct range lengths_for(const struct constraints *constraints, struct value partial,
                         struct slot slot) {
    const struct limits *limits = &constraints->limits[slot.argument];
    struct value first = partial.items[slot.argument];
    int level = 0;
    for (; level < slot.depth && first.count; level++)
        first = first.items[0];
    if (level == slot.depth && has_items(first) && limits->is_uniform[level])
        return (struct range){first.count, first.count};

    struct range range =
        overlap_of(limits->lengths[slot.depth], range_for(constraints, partial, slot));
    struct coding coding = coding_of(constraints, slot.argument, 1);
    if (limits->is_distinct && levels_in(constraints, slot.argument) == 1 &&
        coding.kind != VALUE_FLOAT)
        range.most = min64(range.most, count_values(coding.codes));
    return range;
}

bool put_length(const struct constraints *constraints, struct arena *arena, struct value partial,
                struct slot slot, int64_t length) {
    struct type type = type_of_argument(constraints, slot.argument);
    *value_in_slot(partial, slot) =
        new_sequence(arena, slot.depth < depth_of(type) ? VALUE_LIST : VALUE_STRING, length);
    const struct structure *structure = constraints->structures[slot.argument];
    return (!structure || structure_allows(structure, slot, length)) &&
           fits_so_far(constraints, partial, slot);
}

static int64_t wish_for_length(const struct builder *builder, struct slot slot, struct range range,
                               bool is_pinned) {
    if (is_pinned && slot.depth == builder->pin.level)
        return builder->pin.value;
    if (builder->shape->is_full || (builder->pattern == PATTERN_TWINS && builder->palette.salt % 2))
        return builder->size;
    /* A search for one constant list in another is slowest when it is half as long. */
    if (builder->shape->is_worst)
        return !is_pinned && builder->pattern == PATTERN_CONSTANT ? builder->size / 2
                                                                  : builder->size;
    int64_t most = nearest_in(range, builder->size);
    if (random_chance(builder->random, slot.depth ? 15 : 40))
        return most;
    if (random_chance(builder->random, 30))
        most = min64(most, range.least + 3);
    /* An empty list leaves little to go wrong, and the tiny cases have many. */
    int64_t least = max64(range.least, random_chance(builder->random, 70));
    return random_between(builder->random, min64(least, most), most);
}

/* Rows that share a total are as many as can be, or leave room for a pinned one, or, in one of the
 * worst shapes, are as many as they are long. */
static int64_t most_rows(const struct builder *builder, int argument, bool is_pinned) {
    const struct limits *limits = &builder->constraints->limits[argument];
    int64_t total = most_row_total(builder->constraints, argument);
    if (total && is_pinned && builder->pin.level == 1)
        return limits->is_uniform[1]
                   ? total / max64(builder->pin.value, 1)
                   : 1 + (total - builder->pin.value) / max64(limits->lengths[1].least, 1);
    if (total && builder->shape->is_worst && builder->pattern == PATTERN_SORTED)
        return max64((int64_t)sqrt((double)total), total / max64(limits->lengths[1].most, 1));
    if (!total || !limits->is_distinct)
        return INT64_MAX;
    /* Distinct rows must be long enough for there to be plenty to choose from. */
    double values = (double)count_values(coding_of(builder->constraints, argument, 1).codes);
    int64_t length = 1;
    while (length < total && pow(values, (double)length) * (double)length < 2 * (double)total)
        length++;
    return total / length;
}

/* The pin holds for one list at its level, and `is_pinned` says whether this is or holds it. The
 * length is at most `room`, unless it must be more. */
static bool choose_lengths(const struct builder *builder, struct slot slot, bool is_pinned,
                           int64_t room) {
    enum { TRIES = 8 };
    const struct constraints *constraints = builder->constraints;
    struct range range = lengths_for(constraints, builder->arguments, slot);
    if (!count_values(range))
        return false;
    int64_t wish = wish_for_length(builder, slot, range, is_pinned), block = builder->twins.length;
    /* A shorter row is found in another only if it ends with a block. */
    if (block && !is_pinned && wish < builder->size &&
        slot.depth + 1 == levels_in(constraints, slot.argument))
        wish = max64(wish - wish % block, min64(block, builder->size));
    wish = nearest_in(range, min64(wish, room));
    wish = nearest_length(constraints, slot, range, wish);
    int64_t length = wish = nearest_fit(constraints, builder->arguments, slot, range, wish);
    for (int tries = 1; !put_length(constraints, builder->arena, builder->arguments, slot, length);
         tries++) {
        if (tries == TRIES)
            return false;
        length = wish - tries >= range.least ? wish - tries : nearest_in(range, wish + tries);
    }
    if (!slot.depth || !slot.index[slot.depth - 1])
        settle_forced_numbers(builder);
    if (slot.depth + 1 == levels_in(constraints, slot.argument) || !length)
        return true;

    bool pins_all =
        builder->shape->is_worst || constraints->limits[slot.argument].is_uniform[slot.depth + 1];
    int64_t pinned = random_between(builder->random, 0, length - 1);
    const struct limits *limits = &constraints->limits[slot.argument];
    int64_t left = slot.depth ? 0 : most_row_total(constraints, slot.argument);
    bool is_shared = left > 0;
    /* What the pinned row needs is set aside, and the others share the rest. */
    int64_t aside = is_shared && is_pinned && builder->pin.level == 1 && !limits->is_uniform[1]
                        ? builder->pin.value
                        : 0;
    for (int i = 0; i < length; i++) {
        struct slot row = inner_slot(slot, i);
        bool is_aside = aside && i == pinned, is_owed = aside && i < pinned;
        int64_t share = is_aside ? aside : (left - is_owed * aside) / (length - i - is_owed);
        struct value *rows = value_in_slot(builder->arguments, slot)->items;
        if (i && limits->is_uniform[row.depth] &&
            row.depth + 1 == levels_in(constraints, row.argument))
            rows[i] = new_sequence(builder->arena, rows[0].kind, rows[0].count);
        else if (!choose_lengths(builder, row, is_pinned && (pins_all || i == pinned),
                                 is_shared ? share : INT64_MAX))
            return false;
        left -= rows[i].count;
    }
    return true;
}

/* One of the lengths that can come nearest to the size. For a worst shape, it is the first. */
static struct pin choose_pin(const struct builder *builder) {
    const struct constraints *constraints = builder->constraints;
    struct pin pin = {-1, 0, -1};
    for (int argument = 0, ties = 0; argument < builder->arguments.count; argument++)
        for (int level = 0; level < levels_in(constraints, argument); level++) {
            int64_t reach = min64(constraints->limits[argument].lengths[level].most, builder->size);
            ties = reach > pin.value ? 1 : ties + (reach == pin.value);
            if (reach > pin.value || (reach == pin.value && !builder->shape->is_worst &&
                                      random_between(builder->random, 1, ties) == 1))
                pin = (struct pin){argument, level, reach};
        }
    return pin;
}

/* ---- The whole case ---- */

static void choose_style(struct builder *builder) {
    static const double scales[] = {1, 2, 4, 10, 1000};
    struct random *random = builder->random;
    builder->pattern = builder->shape->pattern;
    builder->scale = scales[random_between(random, 0, COUNT_OF(scales) - 1)];
    struct sampler sampler = sampler_for(builder, (int)max64(builder->pin.argument, 0));
    if (builder->pattern == PATTERN_TWINS || builder->pattern == PATTERN_THUE_MORSE)
        builder->twins = (builder->pattern == PATTERN_TWINS ? draw_twins : thue_morse_twins)(
            &sampler, builder->size);
    if (builder->pattern == PATTERN_TINY) {
        builder->palette = (struct palette){SPREAD_WINDOW, min64(random_between(random, -1, 2), 1)};
        builder->palette.width = random_between(random, 1, 3);
    } else if (!builder->shape->is_worst) {
        builder->palette = choose_palette(random, sampler.range, builder->size);
    } else if (builder->pattern == PATTERN_RANDOM) {
        builder->palette = (struct palette){SPREAD_EVEN};
    } else if (builder->pattern == PATTERN_CONSTANT) {
        builder->palette =
            (struct palette){SPREAD_WINDOW, builder->shape->is_least ? INT64_MIN : INT64_MAX, 1};
    } else {
        builder->palette = (struct palette){SPREAD_WINDOW, 0, capped_sum(builder->size, 1), 1};
    }
}

/* After dead ends, this tries what tight constraints usually want: a length of another parity, and
 * cells that strictly rise or fall, or that are anywhere in their range. */
static void relax_style(struct builder *builder, int attempt) {
    static const enum pattern patterns[] = {PATTERN_SORTED, PATTERN_REVERSED, PATTERN_RANDOM};
    if (builder->pin.argument >= 0 && levels_in(builder->constraints, builder->pin.argument))
        builder->pin.value -= attempt / 2 % 4;
    if (attempt >= 4) {
        builder->pattern = patterns[attempt % COUNT_OF(patterns)];
        builder->palette = (struct palette){SPREAD_EVEN, .salt = 1};
    }
}

static bool choose_structures_numbers(const struct builder *builder) {
    for (int i = 0; i < builder->arguments.count; i++) {
        const struct structure *structure = builder->constraints->structures[i];
        if (structure && structure->kind->choose_number &&
            !structure->kind->choose_number(
                builder, instance_in(builder->constraints, builder->arguments, i)))
            return false;
    }
    return true;
}

/* A rearrangement of another argument comes after all the rest. Where l[i] <= r[i] <= n, filling l
 * first nearly always leaves some r[i] no value, so every other attempt goes backwards. */
static bool fill_arguments(struct builder *builder) {
    int count = builder->arguments.count;
    int first = builder->shape->is_worst ? 0 : (int)random_between(builder->random, 0, count - 1);
    for (int i = 0; i < 2 * count; i++) {
        int argument = (i >= count ? i : builder->attempt % 2 ? count - 1 - i : first + i) % count;
        const struct structure *structure = builder->constraints->structures[argument];
        if (levels_in(builder->constraints, argument) &&
            (structure && structure->source) == (i >= count) && !fill_cells(builder, argument))
            return false;
    }
    return true;
}

static bool take_steps(struct builder *builder, bool numbers_first) {
    const struct constraints *constraints = builder->constraints;
    int count = builder->arguments.count, first = builder->pin.argument;
    if (first >= 0 && !levels_in(constraints, first)) {
        struct coding coding = coding_of(constraints, first, 1);
        builder->arguments.items[first] = decode_cell(&coding, builder->pin.value);
    }
    if (numbers_first && !choose_other_numbers(builder))
        return false;
    for (int i = 0; i < count; i++) {
        int argument = ((int)max64(first, 0) + i) % count;
        if (levels_in(constraints, argument) &&
            !choose_lengths(builder, (struct slot){argument}, argument == first,
                            most_rows(builder, argument, argument == first)))
            return false;
    }
    repair_case(constraints, builder->arguments, builder->random, builder->arena);
    if (!choose_structures_numbers(builder) || !choose_bounding_numbers(builder) ||
        !fill_arguments(builder))
        return false;
    repair_case(constraints, builder->arguments, builder->random, NULL);
    if (!choose_other_numbers(builder))
        return false;
    repair_case(constraints, builder->arguments, builder->random, NULL);
    return true;
}

bool build_case(const struct constraints *constraints, struct arena *arena, struct random *random,
                struct case_request request, struct test_case *test) {
    enum { ATTEMPTS = 14, NUMBERS_FIRST_FROM = 10 };
    const struct shape_of_case *shape = choose_shape(constraints, random, request.shape);
    enum haste haste = MAY_HURRY;
    for (int attempt = 0; shape && attempt < ATTEMPTS;) {
        release_arena(arena);
        struct builder builder = {constraints, arena, random, shape, max64(request.size, 0)};
        builder.arguments = new_sequence(arena, VALUE_LIST, constraints->signature->count);
        *test = (struct test_case){builder.arguments, .shape = shape->name};
        if (!builder.arguments.count)
            return true;
        builder.pin = request.pin ? *request.pin : choose_pin(&builder);
        builder.attempt = attempt;
        builder.haste = haste;
        choose_style(&builder);
        relax_style(&builder, attempt);
        if (take_steps(&builder, attempt >= NUMBERS_FIRST_FROM) &&
            !broken_constraint(constraints, builder.arguments))
            return true;
        if (builder.haste == HAS_HURRIED)
            haste = CAREFUL;
        else
            attempt++;
    }
    return false;
}
