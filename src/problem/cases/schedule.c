#include "problem/cases/schedule.h"

#include "problem/cases/numbers.h"
#include "problem/order.h"

#include <math.h>
#include <string.h>

/* How far above the least size the small and the middling cases go. */
enum { SMALL_SIZES = 7, MIDDLE_SIZES = 60 };

/* A middling case has at most so many cells. The nth large one may have the second number over n,
 * which keeps the whole plan small and still lets a few be huge. */
enum { MIDDLE_CELLS = 1000, LARGE_CELLS = 50000 };

/* A plan ends early once it has this many cells, or as many for each case as the second number.
 * Only constraints that allow no small case come to that. */
enum { MOST_PLANNED_CELLS = 2000000, MOST_CELLS_EACH = 1000 };

static int count_levels(const struct signature *signature, int argument) {
    return levels_of(signature->parameters[argument].type);
}

/* ---- Sizes ---- */

static double most_cells_at(const struct signature *signature, const struct limits *limits,
                            int64_t size, const struct pin *pin) {
    double total = 0;
    for (int argument = 0; argument < signature->count; argument++, limits++) {
        double cells = count_levels(signature, argument) > 0;
        for (int level = 0; level < count_levels(signature, argument); level++) {
            bool is_pinned = pin && pin->argument == argument && pin->level == level;
            cells *=
                (double)max64(nearest_in(limits->lengths[level], is_pinned ? pin->value : size), 1);
            if (level == 1 && limits->most_area > 0)
                cells = fmin(cells, limits->most_area);
        }
        total += cells;
    }
    return total;
}

int64_t size_within(const struct signature *signature, const struct limits *limits, int64_t size,
                    const struct pin *pin, int64_t cells) {
    if (most_cells_at(signature, limits, size, pin) <= (double)cells)
        return size;
    int64_t fitting = 1;
    for (int64_t step = INT64_C(1) << 22; step; step /= 2)
        if (most_cells_at(signature, limits, fitting + step, pin) <= (double)cells)
            fitting += step;
    return min64(fitting, size);
}

static int64_t size_above_least(const struct schedule *schedule, int64_t by) {
    return min64(capped_sum(max64(schedule->sizes.least, 1), by), schedule->sizes.most);
}

static struct range small_sizes(const struct schedule *schedule) {
    return (struct range){size_above_least(schedule, 1),
                          clamp64(schedule->problem->small_size,
                                  size_above_least(schedule, SMALL_SIZES), schedule->sizes.most)};
}

/* A size that is small anyway is not lowered. */
static int64_t affordable(const struct schedule *schedule, int64_t size, int64_t cells) {
    const struct problem *problem = schedule->problem;
    return max64(size_within(&problem->signature, problem->limits, size, NULL, cells),
                 min64(size, small_sizes(schedule).most));
}

/* Sizes are mostly small, where bugs show and cases are cheap. */
static int64_t draw_size(struct schedule *schedule, int64_t *large_cases) {
    struct random *random = &schedule->random;
    int64_t roll = random_between(random, 0, 99), most = schedule->sizes.most;
    if (roll < 60)
        return draw_evenly(random, small_sizes(schedule));
    struct range middle = {small_sizes(schedule).most, size_above_least(schedule, MIDDLE_SIZES)};
    if (roll < 90)
        return affordable(schedule, draw_by_magnitude(random, middle), MIDDLE_CELLS);
    /* Numbers cost no cells, and their bounds come only at the full size. */
    bool is_full = roll >= (affordable(schedule, most, MIDDLE_CELLS) < most ? 99 : 95);
    int64_t size = is_full ? most : draw_by_magnitude(random, (struct range){middle.most, most});
    return affordable(schedule, size, max64(MIDDLE_CELLS, LARGE_CELLS / ++*large_cases));
}

/* ---- Adding a case ---- */

static int64_t room_in(const struct schedule *schedule) {
    bool is_full = schedule->cells >= MOST_PLANNED_CELLS &&
                   schedule->cells / MOST_CELLS_EACH >= schedule->options->count;
    return is_full ? 0 : schedule->options->count - schedule->plan->count - schedule->reserved;
}

/* The values for a pin on a number that is swept. The range is empty for any other argument. */
static struct range swept_values(const struct problem *problem, int argument) {
    const struct domain *domain = &problem->limits[argument].domain;
    struct range values = domain->choice_count ? (struct range){0, domain->choice_count - 1}
                                               : (struct range){domain->least, domain->most};
    bool is_number = kind_of(problem->signature.parameters[argument].type) == VALUE_INTEGER;
    return is_number && count_values(values) <= MOST_SWEPT ? values : (struct range){1, 0};
}

int64_t count_swept_values(const struct problem *problem) {
    int64_t count = 0;
    for (int argument = 0; argument < problem->signature.count; argument++)
        count += count_values(swept_values(problem, argument));
    return count;
}

static void note_swept(struct schedule *schedule, int argument, struct value number) {
    const struct domain *domain = &schedule->problem->limits[argument].domain;
    bool *is_owed =
        &schedule
             ->is_owed[argument][domain->choice_count ? steps_from_simplest(domain, number)
                                                      : (uint64_t)(number.integer - domain->least)];
    schedule->reserved -= *is_owed && schedule->reserved;
    *is_owed = false;
}

static void note_lengths(int64_t *longest, struct value list) {
    *longest = max64(*longest, list.count);
    for (int i = 0; i < list.count && has_items(list.items[i]); i++)
        note_lengths(longest + 1, list.items[i]);
}

bool offer_case(struct schedule *schedule, struct value arguments, const char *shape) {
    const struct problem *problem = schedule->problem;
    int64_t size = case_size(problem, arguments);
    if (room_in(schedule) <= 0 || size > schedule->options->most_size ||
        !add_to_set(schedule->lasting, &schedule->seen, arguments))
        return false;
    schedule->cells += count_cells(arguments);
    for (int i = 0; i < arguments.count; i++) {
        note_lengths(schedule->longest[i], arguments.items[i]);
        /* A special case does not count, since a solution may treat it apart. */
        if (size > problem->edge_size && count_values(swept_values(problem, i)))
            note_swept(schedule, i, arguments.items[i]);
    }
    ARENA_PUSH(schedule->arena, schedule->plan) =
        (struct test_case){copy_value(schedule->arena, arguments), .shape = shape};
    return true;
}

enum attempt { ADDED, NOT_NEW, NOT_BUILT };

static enum attempt offer_drawn(struct schedule *schedule, struct case_request request) {
    const struct problem *problem = schedule->problem;
    SCOPED_ARENA scratch = {0};
    struct test_case test;
    if (room_in(schedule) <= 0 ||
        !problem->methods->draw_case(problem, &scratch, &schedule->random, request, &test))
        return NOT_BUILT;
    return offer_case(schedule, test.arguments, test.shape) ? ADDED : NOT_NEW;
}

void offer_pinned(struct schedule *schedule, struct pin pin) {
    int64_t size = draw_evenly(&schedule->random, small_sizes(schedule));
    offer_drawn(schedule, (struct case_request){NULL, size, &pin});
}

void offer_shaped(struct schedule *schedule, const char *shape, int64_t size) {
    offer_drawn(schedule, (struct case_request){shape, size});
}

/* ---- The steps ---- */

/* The other lengths are as long as is cheap, or else as short as can be. */
static void reach_bound(struct schedule *schedule, const char *shape, struct pin pin) {
    const struct problem *problem = schedule->problem;
    int64_t size = size_within(&problem->signature, problem->limits, pin.value, &pin, LARGE_CELLS);
    for (; size && schedule->longest[pin.argument][pin.level]<pin.value; size = size> 1)
        offer_drawn(schedule, (struct case_request){shape, size, &pin});
}

/* The worst shapes come at the size that is timed. Beyond that there is one case with every length
 * at its bound, if that fits, and one for each length that has still not reached its own. */
static void add_largest(struct schedule *schedule, int64_t count) {
    const struct problem *problem = schedule->problem;
    const struct signature *signature = &problem->signature;
    const char *const *shapes = problem->worst_shapes;
    int64_t cells = schedule->cells, most = schedule->sizes.most, timed = timed_size(problem, most);
    for (int i = 0; shapes[i] && schedule->plan->count < count; i++, schedule->cells = cells)
        offer_shaped(schedule, shapes[i], timed);
    if (timed < most && schedule->plan->count < count &&
        size_within(signature, problem->limits, most, NULL, MOST_CASE_CELLS) == most)
        offer_shaped(schedule, shapes[0], most);
    for (int argument = 0; argument < signature->count; argument++)
        for (int level = 0; level < count_levels(signature, argument); level++) {
            int64_t bound = min64(problem->limits[argument].lengths[level].most, most);
            schedule->cells = cells;
            if (schedule->plan->count < count)
                reach_bound(schedule, shapes[0], (struct pin){argument, level, bound});
        }
    schedule->cells = cells;
}

/* These must leave most of the room to smaller cases, and every side of a large square grid would
 * take more cells than a plan has. */
static void sweep_lengths(struct schedule *schedule) {
    const struct problem *problem = schedule->problem;
    for (int argument = 0; argument < problem->signature.count; argument++)
        for (int level = 0; level < count_levels(&problem->signature, argument); level++) {
            struct range lengths = problem->limits[argument].lengths[level];
            lengths.most = min64(lengths.most, schedule->sizes.most);
            if (count_values(lengths) > min64(MOST_SWEPT, room_in(schedule) / 3))
                continue;
            while (count_values(lengths) && schedule->cells < MOST_PLANNED_CELLS / 3)
                offer_pinned(schedule, (struct pin){argument, level, lengths.least++});
        }
}

static void sweep_numbers(struct schedule *schedule) {
    schedule->reserved = 0;
    for (int argument = 0; argument < schedule->problem->signature.count; argument++) {
        struct range values = swept_values(schedule->problem, argument);
        for (int64_t i = 0; i < count_values(values); i++)
            if (schedule->is_owed[argument][i])
                offer_pinned(schedule, (struct pin){argument, 0, values.least + i});
    }
}

/* Where a size has run out of new cases, this goes on to larger ones. */
static bool add_new_case(struct schedule *schedule, int64_t size) {
    enum { AT_THE_SAME_SIZE = 2, TRIES = 20 };
    enum attempt attempt = NOT_NEW;
    for (int tries = 0; tries < TRIES && attempt == NOT_NEW; tries++) {
        if (tries > AT_THE_SAME_SIZE)
            size = affordable(schedule, min64(capped_sum(size, 1 + size / 2), schedule->sizes.most),
                              MIDDLE_CELLS);
        attempt = offer_drawn(schedule, (struct case_request){NULL, size});
    }
    return attempt == ADDED;
}

static void add_random(struct schedule *schedule) {
    enum { MOST_MISSES_IN_A_ROW = 30 };
    int64_t large_cases = 0;
    for (int misses = 0; room_in(schedule) > 0 && misses < MOST_MISSES_IN_A_ROW;)
        misses = add_new_case(schedule, draw_size(schedule, &large_cases)) ? 0 : misses + 1;
}

void plan_cases(const struct problem *problem, struct arena *arena,
                const struct plan_options *options, struct cases *plan) {
    SCOPED_ARENA lasting = {0};
    struct range sizes = {problem->least_size, min64(problem->most_size, options->most_size)};
    struct schedule schedule = {problem,
                                arena,
                                options,
                                plan,
                                sizes,
                                &lasting,
                                .random = random_stream(options->seed, "plan", 0)};
    if (!count_values(sizes))
        return;
    for (int64_t i = 0; i < plan->count; i++)
        add_to_set(&lasting, &schedule.seen, plan->items[i].arguments);
    if (count_swept_values(problem) <= room_in(&schedule)) {
        schedule.reserved = count_swept_values(problem);
        memset(schedule.is_owed, true, sizeof schedule.is_owed);
    }

    int64_t spare = room_in(&schedule);
    problem->methods->offer_tiny(problem, &schedule, plan->count + spare / 4);
    add_largest(&schedule, plan->count + spare / 2);
    problem->methods->offer_extreme(problem, &schedule, plan->count + spare / 3);
    sweep_lengths(&schedule);
    add_random(&schedule);
    sweep_numbers(&schedule);
    add_random(&schedule);
    /* If chance finds nothing new, so few cases exist that the rest can be listed. */
    if (room_in(&schedule) > 0)
        problem->methods->offer_tiny(problem, &schedule, options->count);
}
