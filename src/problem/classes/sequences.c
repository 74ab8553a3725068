#include "problem/classes/sequences.h"

#include "problem/cases/cases.h"
#include "problem/classes/caller.h"

#include <string.h>

enum shape { RANDOM, PHASES, LARGE_RANDOM, LARGE_FILLED, SHAPES };
const char *const sequence_shapes[] = {"random", "phases", "large-random", "large-filled", NULL};
const char *const *const worst_sequence_shapes = sequence_shapes + LARGE_RANDOM;

/* ---- Which method comes next ---- */

struct phase {
    int64_t weights[1 + MOST_METHODS], total;
};

/* In a phase that fills, the calls are to the methods likeliest to add something: those that take
 * an argument, and of these, those with no result. */
static struct phase new_phase(const struct signature *class, struct random *random, bool fills,
                              bool is_even) {
    static const int64_t weights[] = {1, 2, 4, 4, 4, 12};
    struct phase phase = {{0}};
    for (int i = 1; i < class->method_count; i++) {
        const struct signature *method = &class->methods[i];
        int64_t weight = is_even ? 1 : weights[random_between(random, 0, COUNT_OF(weights) - 1)];
        if (fills && method->count)
            weight *= (method->changed == RETURNS ? 20 : 400) / (method->may_be_refused ? 4 : 1);
        phase.total += phase.weights[i] = weight;
    }
    return phase;
}

static int choose_method(const struct phase *phase, struct random *random) {
    int method = 1;
    for (int64_t roll = random_between(random, 1, phase->total); roll > phase->weights[method];)
        roll -= phase->weights[method++];
    return method;
}

/* The phase without the methods that may not be called after so many calls to each. */
static struct phase open_part(struct phase phase, const struct class_rules *rules,
                              const int64_t *counts) {
    for (int method = 1; method < rules->class->method_count; method++)
        if (unmet_need(rules, counts, method)) {
            phase.total -= phase.weights[method];
            phase.weights[method] = 0;
        }
    return phase;
}

/* Returns false if it had to stop short. */
static bool add_calls(struct caller *caller, enum shape shape, struct value *calls) {
    enum { TRIES = 20 };
    const struct signature *class = caller->rules->class;
    struct random *random = caller->random;
    struct phase phase = {{0}};
    int64_t length = calls->count, phase_end = 1, counts[1 + MOST_METHODS] = {0};
    for (calls->count = 1; calls->count < length; calls->count++) {
        if (calls->count == phase_end) {
            bool fills = phase_end == 1 ? shape != RANDOM && shape != LARGE_RANDOM
                                        : shape == PHASES && random_chance(random, 30);
            phase = new_phase(class, random, fills, shape >= LARGE_RANDOM);
            caller->climbs = fills && (shape == LARGE_FILLED || random_chance(random, 20));
            caller->reuse = shape == LARGE_FILLED ? 50 * !fills : caller->reuse;
            phase_end += shape == PHASES         ? random_between(random, 1, 1 + length * 2 / 3)
                         : shape == LARGE_FILLED ? (length + 1) / 2
                                                 : length;
        }
        caller->calls_left = length - calls->count;
        /* A last call with no result could show nothing but a crash. */
        if (caller->calls_left == 1)
            phase = new_phase(class, random, false, true);
        struct phase open = open_part(phase, caller->rules, counts);
        int method;
        for (int tries = 0;; tries++) {
            if (tries == TRIES || !open.total)
                return false;
            method = choose_method(&open, random);
            if ((caller->calls_left > 1 || class->methods[method].changed == RETURNS ||
                 tries > TRIES / 2) &&
                draw_call(caller, method, &calls->items[calls->count]))
                break;
        }
        counts[method]++;
        caller->request.pin = calls->count < 4 ? caller->request.pin : NULL;
    }
    return true;
}

/* ---- Sequences ---- */

static int64_t affordable(const struct class_rules *rules, int64_t size, int64_t cells) {
    struct signature names = rules->names;
    names.parameters[CALLS].type = (struct type){TYPE_INT};
    return size_within(&names, rules->constraints->limits, size, NULL, cells);
}

bool draw_sequence(const struct class_rules *rules, struct arena *arena, struct random *random,
                   struct case_request request, struct test_case *test) {
    enum { SHORT = 6, CELLS_A_CALL = 8, BUILDING_WORK = 400000, WORK_FOR_A_BUILD = 40 };
    static const int reuses[] = {10, 30, 50, 70, 85};
    enum shape shape = request.shape ? RANDOM : (enum shape)random_chance(random, 50);
    while (request.shape && strcmp(request.shape, sequence_shapes[shape]) != 0)
        if (++shape == SHAPES)
            return false;
    bool is_worst = shape >= LARGE_RANDOM;
    int64_t size = request.size,
            length = request.pin && request.pin->argument == CALLS ? request.pin->value : size;
    length = nearest_in(rules->constraints->limits[CALLS].lengths[0], length);
    struct caller caller = {rules, arena, random,
                            .reuse = is_worst ? 30 : reuses[random_between(random, 0, 4)]};
    choose_sources(&caller, length, is_worst ? &(struct palette){SPREAD_EVEN} : NULL);

    /* What the constructor makes is mostly small beside the calls, so that they fill it. */
    struct case_request first = request;
    first.shape = is_worst ? "large-random" : NULL;
    first.size = is_worst ? affordable(rules, size, MOST_TIMED_CELLS)
                          : affordable(rules, random_between(random, min64(size, 2), size),
                                       100 + CELLS_A_CALL * size);
    struct pin pin = {CALLS, 0, length};
    first.pin = request.pin ? request.pin : &pin;
    struct value constructor;
    if (!draw_constructor(&caller, first, &constructor))
        return false;
    struct value calls = new_sequence(arena, VALUE_LIST, 1 + caller.made.of[CALLS].count);
    calls.items[0] = constructor;
    int64_t cells = is_worst ? CELLS_A_CALL * size / max64(length, 1) : 100;
    caller.request = (struct case_request){
        NULL, affordable(rules, is_worst ? size : random_between(random, 2, SHORT), cells),
        request.pin && request.pin->argument != CALLS ? request.pin : NULL};
    caller.builds_left = 20 + BUILDING_WORK / (WORK_FOR_A_BUILD + count_cells(constructor));
    bool is_whole = add_calls(&caller, shape, &calls);
    *test = (struct test_case){case_of_calls(arena, calls), .shape = sequence_shapes[shape]};
    return is_whole || !broken_call_rule(rules, calls);
}

void offer_extreme_sequences(const struct class_rules *rules, struct schedule *schedule,
                             int64_t count) {
    enum { LENGTH = 8 };
    for (int name = CALLS + 1; name < rules->names.count; name++) {
        const struct limits *limits = &rules->constraints->limits[name];
        struct range codes = coding_of(rules->constraints, name, 1).codes;
        int levels = levels_of(rules->names.parameters[name].type);
        for (int i = 0; i < 2 * max64(levels, 1) && schedule->plan->count < count; i++) {
            struct range range = levels ? limits->lengths[i / 2] : codes;
            struct pin pin = {name, i / 2, i % 2 ? range.most : range.least};
            SCOPED_ARENA scratch = {0};
            struct test_case test;
            int64_t cells = schedule->cells;
            if (draw_sequence(rules, &scratch, &schedule->random,
                              (struct case_request){NULL, LENGTH, &pin}, &test))
                offer_case(schedule, test.arguments, "extreme");
            schedule->cells = cells;
        }
    }
}

/* ---- The tiny ones ---- */

/* The few different calls whose values are the two simplest. */
static struct value simplest_calls(struct caller *caller) {
    enum { DRAWS = 24, MOST_EACH = 4 };
    struct value simplest = {VALUE_LIST}, call;
    struct value_set seen = {0};
    for (int method = 1; method < caller->rules->class->method_count; method++)
        for (int draws = 0, found = 0; draws < DRAWS && found < MOST_EACH; draws++)
            if (draw_call(caller, method, &call) && add_to_set(caller->arena, &seen, call)) {
                ARENA_PUSH(caller->arena, &simplest) = call;
                found++;
            }
    return simplest;
}

/* Offers the sequences of those calls, shortest first. */
static void offer_all(const struct class_rules *rules, struct schedule *schedule,
                      struct value constructor, struct value simplest, int64_t count) {
    enum { LONGEST = 12, TRIES_FOR_A_CASE = 20 };
    struct value items[1 + LONGEST] = {constructor};
    int64_t tries = TRIES_FOR_A_CASE * (count - schedule->plan->count);
    for (int64_t number = 0; number < tries && schedule->plan->count < count; number++) {
        struct value calls = {VALUE_LIST, 1, .items = items};
        int64_t rest = number;
        for (; rest && simplest.count && calls.count <= LONGEST; rest = (rest - 1) / simplest.count)
            items[calls.count++] = simplest.items[(rest - 1) % simplest.count];
        struct value last = items[calls.count - 1];
        if (!rest && number &&
            rules->class->methods[method_of(rules->class, last)].changed == RETURNS &&
            !broken_call_rule(rules, calls))
            offer_case(schedule, (struct value){VALUE_LIST, 1, .items = &calls}, "tiny");
    }
}

void offer_tiny_sequences(const struct class_rules *rules, struct schedule *schedule,
                          int64_t count) {
    enum { CONSTRUCTORS = 3 };
    int pinned = rules->class->methods[0].count ? rules->methods[0].of[0] : CALLS;
    for (int turn = 0, turns = pinned == CALLS ? 1 : CONSTRUCTORS; turn < turns; turn++) {
        const struct limits *limits = &rules->constraints->limits[pinned];
        struct range range = levels_of(rules->names.parameters[pinned].type)
                                 ? limits->lengths[0]
                                 : coding_of(rules->constraints, pinned, 1).codes;
        struct pin pin = {pinned, 0, nearest_in(range, capped_sum(nearest_in(range, 1), turn))};
        SCOPED_ARENA scratch = {0};
        struct caller caller = {
            rules, &scratch, &schedule->random, .request.size = 2, .builds_left = 200, .reuse = 50};
        struct value constructor;
        choose_sources(&caller, 2, &(struct palette){SPREAD_WINDOW, 0, 2});
        if (draw_constructor(&caller, (struct case_request){NULL, 2, &pin}, &constructor))
            offer_all(rules, schedule, constructor, simplest_calls(&caller),
                      schedule->plan->count + (count - schedule->plan->count) / (turns - turn));
    }
}
