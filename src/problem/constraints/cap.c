/* Capping each length that could not reach its bound within MOST_CASE_CELLS, even with the others
 * at their least. Sizes are doubles here, since bounds may be huge. */
#include "problem/constraints/bounds.h"

static struct interval *length_bounds(const struct reader *reader, int argument, int level) {
    return &general_quantity(reader->rules, argument, level)->bounds;
}

static double bound_of(const struct reader *reader, int argument, int level, enum side side) {
    return to_double(length_bounds(reader, argument, level)->ends[side]);
}

/* With every length at that side of its bounds. An empty row counts as a cell, and the argument
 * `filled` is not empty. */
static double cells_at(const struct reader *reader, enum side side, int filled) {
    double total = 0;
    for (int argument = 0; argument < reader->signature->count; argument++) {
        int levels = levels_of(type_of(reader, argument));
        double cells = levels > 0;
        for (int level = 0; level < levels; level++)
            cells *= fmax(bound_of(reader, argument, level, side), level || argument == filled);
        total += cells;
    }
    return total;
}

static struct quantity *save_quantities(const struct reader *reader) {
    int count = 0;
    for (int argument = 0; argument < reader->signature->count; argument++)
        count += reader->rules->quantities[argument].count;
    struct quantity *saved = ARENA_NEW(reader->arena, struct quantity, count), *next = saved;
    for (int argument = 0; argument < reader->signature->count; argument++)
        for (int i = 0; i < reader->rules->quantities[argument].count; i++)
            *next++ = *reader->rules->quantities[argument].items[i];
    return saved;
}

static void restore_quantities(const struct reader *reader, const struct quantity *saved) {
    for (int argument = 0; argument < reader->signature->count; argument++)
        for (int i = 0; i < reader->rules->quantities[argument].count; i++)
            *reader->rules->quantities[argument].items[i] = *saved++;
}

/* A line such as m * n <= 10^5 makes a table far smaller than its two bounds suggest. Whatever form
 * that line has, it shows in how wide the table can be for each band of heights. */
static double most_area(struct reader *reader, int argument) {
    const struct quantity *saved = save_quantities(reader);
    struct interval *height = length_bounds(reader, argument, 0);
    struct range heights = range_of(*height);
    double area = 0;
    for (int64_t low = max64(heights.least, 1), high; low <= heights.most; low = high + 1) {
        high = min64(low + low / 16, heights.most);
        *height = (struct interval){{whole_number(low), whole_number(high)}};
        if (propagate(reader))
            area = fmax(area, to_double(height->ends[UPPER]) *
                                  to_double(length_bounds(reader, argument, 1)->ends[UPPER]));
        restore_quantities(reader, saved);
    }
    return area;
}

static bool refuse_smallest(struct reader *reader) {
    int longest = 0;
    double most = 0;
    for (int argument = 0; argument < reader->signature->count; argument++)
        for (int level = 0; level < levels_of(type_of(reader, argument)); level++)
            if (bound_of(reader, argument, level, LOWER) > most) {
                most = bound_of(reader, argument, level, LOWER);
                longest = argument;
            }
    return set_fault(reader->fault, reader->mentions[longest],
                     "even the smallest case has more than %d values, which is the limit; let %s "
                     "be shorter",
                     MOST_CASE_CELLS, reader->signature->parameters[longest].name);
}

/* Whether a case with a length that long is too large, however short the others are. */
static bool is_too_long(struct reader *reader, int argument, int level, int64_t length) {
    const struct quantity *saved = save_quantities(reader);
    struct interval *bounds = length_bounds(reader, argument, level);
    tighten(bounds, LOWER, whole_number(length));
    bool is_too_long = length > MOST_CASE_CELLS ||
                       (propagate(reader) && cells_at(reader, LOWER, argument) > MOST_CASE_CELLS);
    restore_quantities(reader, saved);
    return is_too_long;
}

static void cap_length(struct reader *reader, int argument, int level, struct text *note) {
    struct quantity *length = general_quantity(reader->rules, argument, level);
    struct range range = range_of(length->bounds);
    if (!is_too_long(reader, argument, level, range.most))
        return;
    int64_t cap = range.least;
    for (int64_t step = INT64_C(1) << 22; step; step /= 2)
        if (cap + step < range.most && !is_too_long(reader, argument, level, cap + step))
            cap += step;
    tighten(&length->bounds, UPPER, whole_number(cap));
    if (!note->length) {
        text_add(note, "A case holds at most ");
        text_add_grouped(note, MOST_CASE_CELLS);
        text_add(note, " values, so ");
    } else {
        text_add(note, " and ");
    }
    text_format(note, "%s is capped at ", quantity_name(reader, length));
    text_add_grouped(note, cap);
}

bool cap_lengths(struct reader *reader) {
    if (cells_at(reader, UPPER, -1) <= MOST_TIMED_CELLS)
        return true;
    if (cells_at(reader, LOWER, -1) > MOST_CASE_CELLS)
        return refuse_smallest(reader);
    SCOPED_TEXT note = {0};
    for (int argument = 0; argument < reader->signature->count; argument++) {
        int levels = levels_of(type_of(reader, argument));
        for (int level = 0; level < levels; level++)
            cap_length(reader, argument, level, &note);
        if (levels > 1)
            reader->constraints->limits[argument].most_area = most_area(reader, argument);
    }
    if (note.length)
        reader->constraints->note = arena_format(reader->arena, "%s.", text_string(&note));
    return propagate(reader);
}
