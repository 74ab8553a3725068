/* Keeping cases within MOST_CELLS. Sizes are doubles here, since bounds may be huge. */
#include "problem/constraints/bounds.h"

static struct interval *length_bounds(const struct reader *reader, int argument, int level) {
    return &general_quantity(reader->rules, argument, level)->bounds;
}

static double capped_length(const struct reader *reader, int argument, int level, int64_t cap) {
    const struct interval *bounds = length_bounds(reader, argument, level);
    return fmax(to_double(bounds->ends[LOWER]), fmin(to_double(bounds->ends[UPPER]), (double)cap));
}

/* `areas` limits how many items the rows of each table have together. */
static double most_cells(const struct reader *reader, const double *areas, int64_t cap) {
    double cells = 1;
    for (int argument = 0; argument < reader->signature->count; argument++) {
        double items = 1;
        cells++;
        for (int level = 0; level < levels_of(type_of(reader, argument)); level++) {
            items *= capped_length(reader, argument, level, cap);
            items = level == 1 ? fmin(items, areas[argument]) : items;
            cells += items;
        }
    }
    return cells;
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
    for (int64_t low = max64(heights.least, 1), high; low <= min64(heights.most, MOST_CELLS);
         low = high + 1) {
        high = min64(low + low / 16, heights.most);
        *height = (struct interval){{whole_number(low), whole_number(high)}};
        if (propagate(reader))
            area = fmax(area, to_double(height->ends[UPPER]) *
                                  to_double(length_bounds(reader, argument, 1)->ends[UPPER]));
        restore_quantities(reader, saved);
    }
    return heights.least > MOST_CELLS ? INFINITY : area;
}

static bool refuse_smallest(struct reader *reader) {
    int longest = 0;
    double most = 0;
    for (int argument = 0; argument < reader->signature->count; argument++)
        for (int level = 0; level < levels_of(type_of(reader, argument)); level++)
            if (capped_length(reader, argument, level, 0) > most) {
                most = capped_length(reader, argument, level, 0);
                longest = argument;
            }
    return set_fault(reader->fault, reader->mentions[longest],
                     "even the smallest case has more than %d values, which is the limit; let %s "
                     "be shorter",
                     MOST_CELLS, reader->signature->parameters[longest].name);
}

static void apply_cap(struct reader *reader, int64_t cap) {
    SCOPED_TEXT note = {0};
    for (int argument = 0; argument < reader->signature->count; argument++)
        for (int level = 0; level < levels_of(type_of(reader, argument)); level++) {
            int64_t most = (int64_t)fmin(capped_length(reader, argument, level, cap), MOST_CELLS);
            struct quantity *length = general_quantity(reader->rules, argument, level);
            if (!tighten(&length->bounds, UPPER, whole_number(most)))
                continue;
            if (!note.length) {
                text_add(&note, "A case holds at most ");
                text_add_grouped(&note, MOST_CELLS);
                text_add(&note, " values, so ");
            } else {
                text_add(&note, " and ");
            }
            text_format(&note, "%s is capped at ", quantity_name(reader, length));
            text_add_grouped(&note, most);
        }
    text_add(&note, ".");
    reader->constraints->note = arena_text(reader->arena, &note);
}

bool cap_lengths(struct reader *reader) {
    double areas[MOST_PARAMETERS];
    for (int argument = 0; argument < MOST_PARAMETERS; argument++)
        areas[argument] = INFINITY;
    if (most_cells(reader, areas, INT64_MAX) <= MOST_CELLS)
        return true;
    for (int argument = 0; argument < reader->signature->count; argument++)
        if (levels_of(type_of(reader, argument)) > 1)
            areas[argument] = most_area(reader, argument);
    if (most_cells(reader, areas, INT64_MAX) <= MOST_CELLS)
        return true;
    if (most_cells(reader, areas, 0) > MOST_CELLS)
        return refuse_smallest(reader);
    int64_t cap = 0;
    for (int64_t step = INT64_C(1) << 20; step; step /= 2)
        if (most_cells(reader, areas, cap + step) <= MOST_CELLS)
            cap += step;
    apply_cap(reader, cap);
    return propagate(reader);
}
