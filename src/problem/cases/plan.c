/* Which cases a solution is tried on. */
#include "problem/cases/cases.h"
#include "problem/cases/planner.h"

/* How far above the least size the small and the middling cases go. */
enum { SMALL_SIZES = 7, MIDDLE_SIZES = 60 };

/* A middling case has at most so many cells. The nth large one may have the second number over n,
 * which keeps the whole plan small and still lets a few be huge. */
enum { MIDDLE_CELLS = 1000, LARGE_CELLS = 50000 };

/* A number or length with no more values than this is given each of them. */
enum { MOST_SWEPT = 256 };

/* A plan ends early once it has this many cells, or as many for each case as the second number.
 * Only constraints that allow no small case come to that. */
enum { MOST_PLANNED_CELLS = 2000000, MOST_CELLS_EACH = 1000 };

static int64_t room_in(const struct case_planner *planner) {
    bool is_full = planner->cells >= MOST_PLANNED_CELLS &&
                   planner->cells / MOST_CELLS_EACH >= planner->options->count;
    return is_full ? 0 : planner->options->count - planner->plan->count;
}

bool offer_case(struct case_planner *planner, struct value arguments, const char *shape) {
    if (room_in(planner) <= 0 ||
        size_of_case(planner->constraints, arguments) > planner->options->most_size ||
        !add_to_set(planner->lasting, &planner->seen, arguments))
        return false;
    planner->cells += count_cells(arguments);
    ARENA_PUSH(planner->arena, planner->plan) =
        (struct test_case){copy_value(planner->arena, arguments), .shape = shape};
    return true;
}

enum attempt { ADDED, NOT_NEW, NOT_BUILT };

static enum attempt add_built(struct case_planner *planner, int64_t size, const struct pin *pin) {
    SCOPED_ARENA scratch = {0};
    struct recipe recipe = {draw_shape(planner->constraints, &planner->random), size, pin};
    struct value arguments;
    if (!build_case(planner->constraints, &scratch, &planner->random, recipe, &arguments))
        return NOT_BUILT;
    return offer_case(planner, arguments, recipe.shape->name) ? ADDED : NOT_NEW;
}

static void add_worst(struct case_planner *planner, int64_t most) {
    const char *const *shapes = list_worst_shapes(planner->lasting, planner->constraints);
    for (int i = 0; i < most && shapes[i]; i++) {
        SCOPED_ARENA scratch = {0};
        struct value arguments;
        if (make_shaped_case(planner->constraints, &scratch, shapes[i], planner->sizes.most,
                             planner->options->seed, 0, &arguments))
            offer_case(planner, arguments, shapes[i]);
    }
}

/* ---- Sizes ---- */

static int64_t size_above_least(const struct case_planner *planner, int64_t by) {
    return min64(capped_sum(max64(planner->sizes.least, 1), by), planner->sizes.most);
}

static int64_t draw_small_size(struct case_planner *planner) {
    return size_above_least(planner, random_between(&planner->random, 1, SMALL_SIZES));
}

static int64_t most_cells_at(const struct constraints *constraints, int64_t size) {
    int64_t total = 0;
    for (int argument = 0; argument < constraints->signature->count; argument++) {
        int64_t cells = 1;
        for (int level = 0; level < levels_in(constraints, argument); level++)
            cells *= nearest_in(constraints->limits[argument].lengths[level], size);
        total += cells;
    }
    return total;
}

/* Lowers a size until its cases have no more than that many cells, or are small anyway. */
static int64_t size_within(const struct case_planner *planner, int64_t size, int64_t cells) {
    while (size > size_above_least(planner, SMALL_SIZES) &&
           most_cells_at(planner->constraints, size) > cells)
        size -= 1 + size / 16;
    return size;
}

/* ---- Every value of a small range ---- */

static struct range unless_wide(struct range range) {
    return count_values(range) <= MOST_SWEPT ? range : (struct range){1, 0};
}

static struct range swept_codes(const struct constraints *constraints, int argument) {
    struct coding coding = coding_of(constraints, argument, 1);
    bool is_number = !levels_in(constraints, argument) && coding.kind == VALUE_INTEGER;
    return is_number ? unless_wide(coding.codes) : (struct range){1, 0};
}

int64_t count_swept_values(const struct constraints *constraints) {
    int64_t count = 0;
    for (int argument = 0; argument < constraints->signature->count; argument++)
        count += count_values(swept_codes(constraints, argument));
    return count;
}

static void sweep(struct case_planner *planner, int argument, int level, struct range values) {
    /* Every side of a large square grid would take more cells than a plan has. */
    for (int64_t i = 0; i < count_values(values) && planner->cells < MOST_PLANNED_CELLS / 3; i++)
        add_built(planner, draw_small_size(planner),
                  &(struct pin){argument, level, values.least + i});
}

static void sweep_numbers(struct case_planner *planner) {
    for (int argument = 0; argument < planner->constraints->signature->count; argument++)
        sweep(planner, argument, 0, swept_codes(planner->constraints, argument));
}

/* These must leave most of the room to smaller cases. */
static void sweep_lengths(struct case_planner *planner) {
    const struct constraints *constraints = planner->constraints;
    for (int argument = 0; argument < constraints->signature->count; argument++)
        for (int level = 0; level < levels_in(constraints, argument); level++) {
            struct range lengths =
                unless_wide(overlap_of(constraints->limits[argument].lengths[level],
                                       (struct range){0, planner->sizes.most}));
            if (count_values(lengths) <= room_in(planner) / 3)
                sweep(planner, argument, level, lengths);
        }
}

/* ---- The bounds of numbers ---- */

enum { EDGES = 7 };

static int64_t edge_of(struct range range, int64_t which) {
    const int64_t edges[EDGES] = {
        range.least, range.most, 0, -1, 1, capped_sum(range.least, 1), capped_sum(range.most, -1)};
    return nearest_in(range, edges[which]);
}

/* Where there are only numbers, their edges are tried in every combination, or in a sample. */
static void add_corners(struct case_planner *planner, int64_t most) {
    const struct constraints *constraints = planner->constraints;
    struct value corner = new_sequence(planner->lasting, VALUE_LIST, constraints->signature->count);
    int64_t corners = 1;
    for (int argument = 0; argument < corner.count; argument++)
        corners *= EDGES;
    for (int64_t i = 0; i < min64(corners, most); i++) {
        int64_t digits = corners <= most ? i : random_between(&planner->random, 0, corners - 1);
        for (int argument = 0; argument < corner.count; argument++, digits /= EDGES) {
            struct coding coding = coding_of(constraints, argument, 1);
            corner.items[argument] = decode_cell(&coding, edge_of(coding.codes, digits % EDGES));
        }
        if (!broken_constraint(constraints, corner))
            offer_case(planner, corner, "extreme");
    }
}

/* Whether a number is so tied to a length that only a large case can have it. */
static bool needs_large_case(const struct case_planner *planner, const struct pin *pin) {
    const struct constraints *constraints = planner->constraints;
    struct coding coding = coding_of(constraints, pin->argument, 1);
    struct value partial =
        new_sequence(planner->lasting, VALUE_LIST, constraints->signature->count);
    partial.items[pin->argument] = decode_cell(&coding, pin->value);
    for (int argument = 0; argument < partial.count; argument++)
        if (levels_in(constraints, argument) &&
            lengths_for(constraints, partial, (struct slot){argument}).least > MIDDLE_SIZES)
            return true;
    return false;
}

/* Where there are lengths too, each number gets each of its edges in a small case. */
static void add_edges(struct case_planner *planner, int64_t most) {
    const struct constraints *constraints = planner->constraints;
    for (int which = 0; which < EDGES; which++)
        for (int argument = 0; argument < constraints->signature->count; argument++) {
            struct pin pin = {argument, 0,
                              edge_of(coding_of(constraints, argument, 1).codes, which)};
            if (!levels_in(constraints, argument) && !needs_large_case(planner, &pin) && most-- > 0)
                add_built(planner, draw_small_size(planner), &pin);
        }
}

/* ---- The rest ---- */

/* Sizes are mostly small, where bugs show and cases are cheap. */
static int64_t draw_size(struct case_planner *planner, int64_t *large_cases) {
    struct random *random = &planner->random;
    int64_t roll = random_between(random, 0, 99), most = planner->sizes.most;
    if (roll < 60)
        return draw_small_size(planner);
    struct range middle = {size_above_least(planner, SMALL_SIZES),
                           size_above_least(planner, MIDDLE_SIZES)};
    if (roll < 90)
        return size_within(planner, draw_by_magnitude(random, middle), MIDDLE_CELLS);
    /* Numbers cost no cells, and their bounds come only at the full size. */
    bool is_full = roll >= (has_lengths(planner->constraints) ? 99 : 95);
    int64_t size = is_full ? most : draw_by_magnitude(random, (struct range){middle.most, most});
    return size_within(planner, size, max64(MIDDLE_CELLS, LARGE_CELLS / ++*large_cases));
}

/* Where a size has run out of new cases, this goes on to larger ones. */
static bool add_new_case(struct case_planner *planner, int64_t size) {
    enum { AT_THE_SAME_SIZE = 2, TRIES = 20 };
    enum attempt attempt = NOT_NEW;
    for (int tries = 0; tries < TRIES && attempt == NOT_NEW; tries++) {
        if (tries > AT_THE_SAME_SIZE)
            size = size_within(planner, min64(capped_sum(size, 1 + size / 2), planner->sizes.most),
                               MIDDLE_CELLS);
        attempt = add_built(planner, size, NULL);
    }
    return attempt == ADDED;
}

static void add_random(struct case_planner *planner) {
    enum { MOST_MISSES_IN_A_ROW = 30 };
    int64_t large_cases = 0;
    for (int misses = 0; room_in(planner) > 0 && misses < MOST_MISSES_IN_A_ROW;)
        misses = add_new_case(planner, draw_size(planner, &large_cases)) ? 0 : misses + 1;
}

void plan_cases(const struct constraints *constraints, struct arena *arena,
                const struct plan_options *options, struct cases *plan) {
    SCOPED_ARENA lasting = {0};
    struct case_planner planner = {constraints,
                                   arena,
                                   options,
                                   plan,
                                   sizes_of_cases(constraints),
                                   &lasting,
                                   .random = random_stream(options->seed, "plan", 0)};
    planner.sizes.most = min64(planner.sizes.most, options->most_size);
    if (!count_values(planner.sizes))
        return;
    for (int64_t i = 0; i < plan->count; i++)
        add_to_set(&lasting, &planner.seen, plan->items[i].arguments);

    int64_t swept = count_swept_values(constraints);
    bool sweeps = swept <= room_in(&planner);
    int64_t spare = room_in(&planner) - (sweeps ? swept : 0);
    add_tiny_cases(&planner, plan->count + spare / 4);
    if (sweeps)
        sweep_numbers(&planner);
    add_worst(&planner, spare / 2);
    (has_lengths(constraints) ? add_edges : add_corners)(&planner, spare / 3);
    sweep_lengths(&planner);
    add_random(&planner);
    /* If chance finds nothing new, so few cases exist that the rest can be listed. */
    add_tiny_cases(&planner, options->count);
}
