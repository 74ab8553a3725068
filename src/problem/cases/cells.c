/* Filling an argument whose lengths have been chosen. */
#include "problem/cases/builder.h"
#include "problem/structures/structure.h"
#include "value/set.h"

#include <stdlib.h>

struct filler {
    struct builder *builder;
    struct sampler sampler;
    const struct limits *limits;
    int argument, levels;
    bool is_linked;

    /* The slots of the innermost lists. An array or a string is one row. */
    struct {
        struct slot *items;
        int64_t count;
    } rows;
    int64_t cells;

    /* What the rules left for the latest cell, and how many in a row got their wish within it. */
    struct range latest;
    int64_t streak;

    struct value_set seen; /* rows, if they must be distinct */
    struct sampler spare;  /* for rows that came out the same as another */
};

static void find_rows(struct filler *filler, struct slot slot, struct value list) {
    if (slot.depth + 1 == filler->levels) {
        ARENA_PUSH(filler->builder->arena, &filler->rows) = slot;
        filler->cells += list.count;
        return;
    }
    for (int i = 0; i < list.count; i++)
        find_rows(filler, inner_slot(slot, i), list.items[i]);
}

static void widen_by_slot(const struct builder *builder, const struct coding *coding,
                          struct slot slot, struct range *hull) {
    if (slot.depth == levels_in(builder->constraints, slot.argument)) {
        struct range range = codes_for(builder->constraints, coding, builder->arguments, slot);
        *hull = (struct range){min64(hull->least, range.least), max64(hull->most, range.most)};
        return;
    }
    int count = value_in_slot(builder->arguments, slot)->count;
    for (int i = 0; i < count; i = i ? (int)max64(i + 1, count - 1) : 1)
        widen_by_slot(builder, coding, inner_slot(slot, i), hull);
}

struct range codes_for_cells(const struct builder *builder, const struct coding *coding,
                             int argument) {
    struct range hull = {INT64_MAX, INT64_MIN};
    widen_by_slot(builder, coding, (struct slot){argument}, &hull);
    return count_values(hull) ? overlap_of(hull, coding->codes) : coding->codes;
}

static struct codes new_codes(const struct filler *filler, int64_t count) {
    return (struct codes){ARENA_NEW(filler->builder->arena, int64_t, count), count};
}

/* ---- Wishes ---- */

/* What is one edit away from a pattern is where a test for that pattern goes wrong. */
static void blemish(const struct filler *filler, struct codes codes) {
    int64_t percent = filler->builder->pattern == PATTERN_NEAR_COPY ? 65 : 25;
    while (codes.count && !filler->builder->shape->is_worst &&
           random_chance(filler->sampler.random, percent))
        edit_codes(&filler->sampler, codes);
}

static void wish_for_pattern(const struct filler *filler, enum pattern pattern,
                             struct codes codes) {
    bool is_ordered =
        pattern == PATTERN_SORTED || pattern == PATTERN_REVERSED || pattern == PATTERN_MOUNTAIN;
    if (pattern == PATTERN_TWINS || pattern == PATTERN_THUE_MORSE)
        draw_twin_blocks(&filler->sampler, &filler->builder->twins, codes);
    else if (pattern == PATTERN_CROWDED_MAP)
        crowd_unordered_map(filler->sampler.range, codes);
    else if (pattern == PATTERN_CROWDED_DICT)
        crowd_dict(filler->sampler.range, codes);
    else if (is_ordered && codes.count && filler->builder->shape->is_worst &&
             filler->builder->attempt == 0)
        draw_run(&filler->sampler, pattern, 1, codes);
    else
        draw_pattern(&filler->sampler, pattern, codes);
}

/* Strings pieces of the finished lists together. */
static void wish_for_echoes(const struct filler *filler, struct codes codes) {
    const struct builder *builder = filler->builder;
    for (int64_t done = 0; done < codes.count;) {
        int64_t list = random_between(builder->random, 0, builder->lists.count - 1);
        done += draw_echo(&filler->sampler, builder->lists.items[list],
                          (struct codes){codes.items + done, codes.count - done});
    }
    blemish(filler, codes);
}

/* Returns false if the pattern is rather one for each row. */
static bool wish_for_table(const struct filler *filler, enum pattern pattern, struct codes codes) {
    bool is_worst = filler->builder->shape->is_worst;
    int64_t width = filler->limits->is_uniform[1] ? filler->cells / filler->rows.count : 0;
    struct range widths = filler->limits->lengths[1];
    bool may_be_edges = filler->is_linked && widths.least >= 2 && widths.most <= 3 && width;
    if (may_be_edges && pattern == (is_worst ? PATTERN_SORTED : PATTERN_GRAPH))
        draw_tree(&filler->sampler, codes, width, is_worst);
    else if (pattern == PATTERN_GRAPH && width == filler->rows.count)
        draw_symmetric(&filler->sampler, codes, width);
    else if (pattern == PATTERN_MAZE && width)
        draw_maze(&filler->sampler, codes, width, is_worst);
    else if (is_worst || (!filler->builder->twins.length &&
                          random_chance(filler->sampler.random, width ? 70 : 20)))
        wish_for_pattern(filler, pattern, codes);
    else
        return false;
    return true;
}

/* ---- Placing them ---- */

/* A cell that the rules have moved onto another's value goes beyond all those `used` so far. */
static bool keep_apart(const struct builder *builder, const struct sampler *sampler,
                       struct slot slot, struct range range, struct value_set *seen,
                       struct range *used) {
    struct value *cell = value_in_slot(builder->arguments, slot);
    struct range above = overlap_of(range, (struct range){capped_sum(used->most, 1), INT64_MAX}),
                 below = overlap_of(range, (struct range){INT64_MIN, capped_sum(used->least, -1)});
    if (!add_to_set(builder->arena, seen, *cell) &&
        !((place_code(builder, sampler, slot, above, above.least) ||
           place_code(builder, sampler, slot, below, below.most)) &&
          add_to_set(builder->arena, seen, *cell)))
        return false;
    int64_t code = 0;
    encode_cell(&sampler->coding, *cell, &code);
    *used = (struct range){min64(used->least, code), max64(used->most, code)};
    return true;
}

/* Asking the rules about each cell is most of the cost of a large case. So after a long streak a
 * wish is granted unasked, except at the ends of a row, which rules often single out. */
static bool place_cell(struct filler *filler, const struct sampler *sampler, struct slot slot,
                       int64_t wish, bool is_at_end) {
    enum { LONG_STREAK = 200 };
    struct builder *builder = filler->builder;
    struct value *cell = value_in_slot(builder->arguments, slot);
    if (builder->haste && filler->streak > LONG_STREAK && !is_at_end &&
        is_in_range(wish, filler->latest)) {
        builder->haste = HAS_HURRIED;
        *cell = decode_cell(&sampler->coding, wish);
        return true;
    }
    struct range range =
        codes_for(builder->constraints, &sampler->coding, builder->arguments, slot);
    if (!place_code(builder, sampler, slot, range, wish))
        return false;
    bool is_alike = range.least == filler->latest.least && range.most == filler->latest.most &&
                    compare_values(*cell, decode_cell(&sampler->coding, wish)) == 0;
    filler->streak = is_alike ? filler->streak + 1 : 0;
    filler->latest = range;
    return true;
}

static bool place_row(struct filler *filler, const struct sampler *sampler, struct slot row,
                      struct codes codes) {
    const struct builder *builder = filler->builder;
    if (filler->levels == 1 && filler->limits->is_distinct && !separate_codes(sampler, codes))
        return false;
    if (filler->levels == 1 && filler->limits->is_sorted)
        sort_codes(codes);
    struct value *cells = value_in_slot(builder->arguments, row)->items;
    struct value_set seen = {0};
    struct range used = {INT64_MAX, INT64_MIN};
    for (int i = 0; i < codes.count; i++) {
        if (!filler->is_linked) {
            cells[i] = decode_cell(&sampler->coding, codes.items[i]);
            continue;
        }
        struct slot slot = inner_slot(row, i);
        bool is_last_row = row.depth != 1 || row.index[0] == filler->rows.count - 1;
        bool is_at_end = (!i || i == codes.count - 1) && (codes.count > 1 || is_last_row);
        if (!place_cell(filler, sampler, slot, codes.items[i], is_at_end) ||
            (filler->levels == 1 && filler->limits->is_distinct &&
             !keep_apart(builder, sampler, slot, filler->latest, &seen, &used)))
            return false;
    }
    struct instance instance = instance_in(builder->constraints, builder->arguments, row.argument);
    instance.list = value_in_slot(builder->arguments, row);
    if (instance.structure)
        instance.structure->kind->mend(builder, instance);
    return true;
}

/* Draws a row again until it is new, from ever more values and, if it may be, ever longer. */
static bool make_row_new(struct filler *filler, struct slot slot) {
    enum { TRIES = 30 };
    const struct builder *builder = filler->builder;
    struct value *row = value_in_slot(builder->arguments, slot);
    struct palette *palette = &filler->spare.palette;
    for (int tries = 0; !add_to_set(builder->arena, &filler->seen, *row); tries++) {
        int64_t length = row->count;
        if (tries == TRIES)
            return false;
        if (tries > 0)
            palette->width = capped_sum(palette->width, 1 + palette->width / 4);
        int64_t total = most_row_total(builder->constraints, slot.argument);
        if (tries > 1 && !filler->limits->is_uniform[1] && length < builder->size &&
            (!total || filler->cells++ < total)) {
            *row = (struct value){VALUE_NONE};
            struct range lengths = lengths_for(builder->constraints, builder->arguments, slot);
            lengths.least = length + 1;
            if (count_values(lengths))
                length = nearest_length(builder->constraints, slot, lengths, length + 1);
        }
        struct codes codes = new_codes(filler, length);
        draw_pattern(&filler->spare, PATTERN_RANDOM, codes);
        if (!put_length(builder->constraints, builder->arena, builder->arguments, slot, length) ||
            !place_row(filler, &filler->spare, slot, codes))
            return false;
    }
    return true;
}

static bool fill_rows(struct filler *filler, enum pattern pattern, bool echoes) {
    struct builder *builder = filler->builder;
    struct codes all = new_codes(filler, filler->cells);
    bool is_drawn = filler->levels == 2 && !echoes && wish_for_table(filler, pattern, all);
    for (int64_t i = 0, first = 0; i < filler->rows.count; i++) {
        struct slot slot = filler->rows.items[i];
        struct value *row = value_in_slot(builder->arguments, slot);
        struct codes codes = {all.items + first, row->count};
        first += row->count;
        if (echoes && builder->lists.count && (!i || random_chance(builder->random, 70))) {
            wish_for_echoes(filler, codes);
        } else if (!is_drawn) {
            wish_for_pattern(filler, pattern, codes);
            if (pattern == PATTERN_PALINDROME || pattern == PATTERN_NESTED)
                blemish(filler, codes);
        }
        if (!place_row(filler, &filler->sampler, slot, codes))
            return false;
        if (filler->levels == 2 && filler->limits->is_distinct && !make_row_new(filler, slot)) {
            /* There are hardly any rows left to be had, so the table ends here. */
            builder->arguments.items[filler->argument].count = (int32_t)i;
            break;
        }
        if (row->count)
            ARENA_PUSH(builder->arena, &builder->lists) = *row;
    }
    return true;
}

static int compare_items(const void *a, const void *b) {
    return compare_as_dictionary(*(const struct value *)a, *(const struct value *)b);
}

void sort_items(struct value list) {
    qsort(list.items, (size_t)list.count, sizeof *list.items, compare_items);
}

bool fill_cells(struct builder *builder, int argument) {
    const struct constraints *constraints = builder->constraints;
    struct value *whole = &builder->arguments.items[argument];
    const struct structure *structure = constraints->structures[argument];
    if (structure && structure->kind->build) {
        if (!structure->kind->build(builder,
                                    instance_in(constraints, builder->arguments, argument)))
            return false;
        if (constraints->limits[argument].is_sorted)
            sort_items(*whole);
        return true;
    }
    struct filler filler = {
        builder,  sampler_for(builder, argument),   &constraints->limits[argument],
        argument, levels_in(constraints, argument), has_linked_cells(constraints, argument)};
    find_rows(&filler, (struct slot){argument}, *whole);
    if (!filler.rows.count)
        return true;
    if (filler.is_linked)
        filler.sampler.range = codes_for_cells(builder, &filler.sampler.coding, argument);
    if (!count_values(filler.sampler.range))
        return false;

    /* Few shapes echo within one argument, so that the others keep their pattern. */
    bool is_free = !builder->shape->is_worst, is_later = builder->lists.count > 0;
    bool echoes =
        builder->pattern == PATTERN_NEAR_COPY ||
        (is_free && !builder->twins.length && (is_later || builder->pattern == PATTERN_RANDOM) &&
         random_chance(builder->random, 40));
    if (is_free && is_later && random_chance(builder->random, 25))
        filler.sampler.palette =
            choose_palette(builder->random, filler.sampler.range, builder->size);
    filler.spare = filler.sampler;
    filler.spare.palette = (struct palette){SPREAD_WINDOW, 0, 2};
    if (!fill_rows(&filler, builder->pattern, echoes))
        return false;
    if (filler.limits->is_sorted)
        sort_items(*whole);
    return true;
}
