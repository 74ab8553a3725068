#include "judge/reach.h"

#include "value/tree.h"

#include <math.h>

static int64_t magnitude_of(struct value value) {
    if (value.kind == VALUE_INTEGER)
        return value.integer < 0 ? -max64(value.integer, -INT64_MAX) : value.integer;
    int64_t largest = value.kind == VALUE_FLOAT ? (int64_t)fmin(fabs(value.real), 0x1p62) : 0;
    for (int i = 0; value.kind == VALUE_LIST && i < value.count; i++)
        largest = max64(largest, magnitude_of(value.items[i]));
    return largest;
}

struct extent extent_of(struct value arguments) {
    struct extent extent = {{0}};
    for (int i = 0; i < arguments.count; i++) {
        struct value argument = arguments.items[i];
        int64_t *measures = &extent.of[i * MEASURES_OF_AN_ARGUMENT];
        measures[LENGTH] = count_filled(argument);
        measures[MAGNITUDE] = magnitude_of(argument);
        for (int row = 0; row < argument.count; row++)
            measures[WIDTH] = max64(measures[WIDTH], count_filled(argument.items[row]));
    }
    return extent;
}

bool is_trivial(const struct extent *extent) {
    for (int i = 0; i < MEASURES; i++)
        if (extent->of[i] > (i % MEASURES_OF_AN_ARGUMENT == MAGNITUDE ? 5 : 3))
            return false;
    return true;
}

bool is_at_least(const struct extent *extent, const struct extent *least) {
    for (int i = 0; i < MEASURES; i++)
        if (extent->of[i] < least->of[i])
            return false;
    return true;
}

bool is_beyond_reach(const struct reach *reach, const struct extent *extent) {
    for (int64_t i = 0; i < reach->too_much.count; i++)
        if (is_at_least(extent, &reach->too_much.items[i]))
            return true;
    return false;
}

/* The largest value of one measure among the answered cases that are smaller than the extent in
 * that measure alone, or -1 if there are none. */
static int64_t largest_answered_below(const struct reach *reach, struct extent extent,
                                      int measure) {
    int64_t value = extent.of[measure], largest = -1;
    extent.of[measure] = 0;
    for (int64_t i = 0; i < reach->answered.count; i++) {
        const struct extent *answered = &reach->answered.items[i];
        if (answered->of[measure] < value && is_at_least(answered, &extent))
            largest = max64(largest, answered->of[measure]);
    }
    return largest;
}

void note_too_much(struct arena *arena, struct reach *reach, struct extent extent) {
    /* Numbers are let go before lengths, which are more often the cause. */
    for (int kind = MAGNITUDE; kind >= LENGTH; kind--)
        for (int i = kind; i < MEASURES; i += MEASURES_OF_AN_ARGUMENT)
            if (extent.of[i] && largest_answered_below(reach, extent, i) < 0)
                extent.of[i] = 0;

    /* The true edge lies between what was answered and this. Guessing it saves closing in on it
     * with one time-out after another. */
    for (int i = 0; i < MEASURES; i++) {
        int64_t answered = extent.of[i] ? largest_answered_below(reach, extent, i) : -1;
        if (answered >= 0)
            extent.of[i] = clamp64((int64_t)sqrt((double)answered * (double)extent.of[i]),
                                   answered + 1, extent.of[i]);
    }
    ARENA_PUSH(arena, &reach->too_much) = extent;
}

void note_largest(const struct problem *problem, struct value largest, struct value arguments) {
    struct value room[MOST_PARAMETERS];
    for (int index = 0; problem->each && index < count_cases(arguments); index++)
        note_largest(problem->each, largest, case_at(arguments, index, room));
    if (problem->each)
        return;
    struct extent extent = extent_of(arguments);
    for (int i = 0; i < largest.count; i++) {
        const int64_t *of = &extent.of[i * MEASURES_OF_AN_ARGUMENT];
        int64_t measure =
            has_items(arguments.items[i]) ? max64(of[LENGTH], of[WIDTH]) : of[MAGNITUDE];
        largest.items[i] = integer_value(max64(largest.items[i].integer, measure));
    }
}
