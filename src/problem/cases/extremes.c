/* Cases whose numbers are at their bounds, beside them, or near 0. */
#include "problem/cases/builder.h"
#include "problem/cases/cases.h"

enum { EDGES = 7 };

static int64_t edge_of(struct range range, int64_t which) {
    const int64_t edges[EDGES] = {
        range.least, range.most, 0, -1, 1, capped_sum(range.least, 1), capped_sum(range.most, -1)};
    return nearest_in(range, edges[which]);
}

/* Where there are only numbers, their edges are tried in every combination, or in a sample. */
static void add_corners(const struct constraints *constraints, struct schedule *schedule,
                        int64_t most) {
    struct value corner =
        new_sequence(schedule->lasting, VALUE_LIST, constraints->signature->count);
    int64_t corners = 1;
    for (int argument = 0; argument < corner.count; argument++)
        corners *= EDGES;
    for (int64_t i = 0; i < min64(corners, most); i++) {
        int64_t digits = corners <= most ? i : random_between(&schedule->random, 0, corners - 1);
        for (int argument = 0; argument < corner.count; argument++, digits /= EDGES) {
            struct coding coding = coding_of(constraints, argument, 1);
            corner.items[argument] = decode_cell(&coding, edge_of(coding.codes, digits % EDGES));
        }
        if (!broken_constraint(constraints, corner))
            offer_case(schedule, corner, "extreme");
    }
}

/* Whether a number is so tied to a length that only a large case can have it. */
static bool needs_large_case(const struct constraints *constraints, const struct schedule *schedule,
                             const struct pin *pin) {
    enum { LONGEST = 60 };
    struct coding coding = coding_of(constraints, pin->argument, 1);
    struct value partial =
        new_sequence(schedule->lasting, VALUE_LIST, constraints->signature->count);
    partial.items[pin->argument] = decode_cell(&coding, pin->value);
    for (int argument = 0; argument < partial.count; argument++)
        if (levels_in(constraints, argument) &&
            lengths_for(constraints, partial, (struct slot){argument}).least > LONGEST)
            return true;
    return false;
}

/* Where there are lengths too, each number gets each of its edges in a small case, and one large
 * case has the least values throughout. */
static void add_edges(const struct constraints *constraints, struct schedule *schedule,
                      int64_t most) {
    /* Like the other largest cases, this one does not count against the plan's cells. */
    enum { LARGE_CELLS = 200000 };
    int64_t cells = schedule->cells;
    if (most-- > 0)
        offer_shaped(schedule, "least-constant",
                     size_within(constraints->signature, constraints->limits, schedule->sizes.most,
                                 NULL, LARGE_CELLS));
    schedule->cells = cells;
    for (int which = 0; which < EDGES; which++)
        for (int argument = 0; argument < constraints->signature->count; argument++) {
            struct pin pin = {argument, 0,
                              edge_of(coding_of(constraints, argument, 1).codes, which)};
            if (!levels_in(constraints, argument) &&
                !needs_large_case(constraints, schedule, &pin) && most-- > 0)
                offer_pinned(schedule, pin);
        }
}

static void set_cells(struct value *value, struct value cell) {
    if (!has_items(*value))
        *value = cell;
    for (int i = 0; i < value->count; i++)
        set_cells(&value->items[i], cell);
}

/* The shape "large-constant" has the greatest item everywhere. This has the least, as in a field
 * with no walls, where a search goes deepest. */
static void add_large_least(const struct constraints *constraints, struct schedule *schedule) {
    enum { MOST_CELLS = 200000 };
    SCOPED_ARENA scratch = {0};
    struct value arguments;
    int64_t cells = schedule->cells;
    /* The constraints know a tree only as its numbers, which are no case yet. */
    const struct signature *signature = &schedule->problem->signature;
    for (int argument = 0; argument < signature->count; argument++)
        if (element_of(signature->parameters[argument].type) == TYPE_TREE_NODE)
            return;
    if (!make_shaped_case(constraints, &scratch, "large-constant",
                          size_within(signature, schedule->problem->limits, schedule->sizes.most,
                                      NULL, MOST_CELLS),
                          schedule->options->seed, 0, &arguments))
        return;
    for (int argument = 0; argument < arguments.count; argument++) {
        struct coding coding = coding_of(constraints, argument, 1);
        if (levels_in(constraints, argument))
            set_cells(&arguments.items[argument], decode_cell(&coding, coding.codes.least));
    }
    if (!broken_constraint(constraints, arguments))
        offer_case(schedule, arguments, "extreme");
    schedule->cells = cells; /* Like the other largest cases, it takes no room from small ones. */
}

void offer_extreme_cases(const struct constraints *constraints, struct schedule *schedule,
                         int64_t count) {
    if (has_lengths(constraints) && schedule->plan->count < count)
        add_large_least(constraints, schedule);
    (has_lengths(constraints) ? add_edges : add_corners)(constraints, schedule,
                                                         count - schedule->plan->count);
}
