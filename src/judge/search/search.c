#include "judge/search/search.h"

#include "base/coroutine.h"

#include <math.h>

/* An epoch goes through these legs in order. Each ends when the epoch has met that many cases or
 * spent that share of its time, so what one leaves goes to the next. A longer search is made of
 * further epochs, each with a seed and explorers of its own. */
enum { FOR_TIME = TERRITORIES, PLANTED_CASES = 4000, ALL_CASES = 100000 - PLANTED_CASES };
static const struct leg {
    int territory;
    int64_t cases;
    double share;
} legs[] = {{PLANTED, PLANTED_CASES, 0.08},
            {GENERATED, 4000, 0.15},
            {NARROW, 16000, 0.3},
            {WIDE, 26000, 0.45},
            {FOR_TIME, 0, 0.57},
            {NARROW, 76000, 0.85},
            {WIDE, ALL_CASES, 1},
            {NARROW, ALL_CASES, 1},
            {GENERATED, ALL_CASES, 1}};

/* A scored search has a fifth of the cases and up to twice the time. */
enum { SCORED_PART = 5, SCORED_TIME = 2, MOST_SUSPECTS = 6 };

void release_commons(struct commons *commons) {
    for (size_t i = 0; i < COUNT_OF(commons->explorers); i++)
        release_arena(&commons->explorers[i].arena);
}

static void release_explorers(struct search *search) {
    for (int i = 0; i < TERRITORIES; i++)
        release_arena(&search->own[i].arena);
}

void release_search(struct search *search) {
    release_explorers(search);
    release_arena(&search->expedition.scratch);
    release_arena(&search->scratch);
}

/* ---- When to stop ---- */

/* Where one suspect after another passes on its own, the processes are spoilt by earlier calls. */
static bool has_ended(const struct search *search) {
    return has_run(&search->failure) || search->suspects >= MOST_SUSPECTS;
}

/* The cost of a shared haul was measured once, so scored searches all stop at the same case. */
static bool is_out_of_time(const struct search *search) {
    const struct leg *leg = &legs[search->leg];
    double spent = search->spent - search->epoch_began;
    double seconds = search->is_scored
                         ? fmin(search->options.seconds, USUAL_SEARCH)
                         : fmin(search->options.seconds - search->epoch_began, USUAL_SEARCH);
    if (!search->is_scored || leg->territory == PLANTED)
        return spent >= leg->share * seconds;
    return SCORED_TIME * search->making >= leg->share * seconds || spent >= SCORED_TIME * seconds;
}

static int64_t cases_left(const struct search *search) {
    const struct leg *leg = &legs[search->leg];
    return leg->cases / (search->is_scored ? SCORED_PART : 1) - search->met;
}

static bool has_next_epoch(const struct search *search) {
    double seconds = search->options.seconds;
    return seconds > USUAL_SEARCH && !search->seeks_small &&
           search->passed > search->passed_before &&
           (search->is_scored ? search->epoch * USUAL_SEARCH : search->spent) < seconds;
}

/* ---- Running cases ---- */

static void begin_light_run(struct search *search, const struct examiner *examiner) {
    enum { PART_OF_THE_LIMIT = 4 };
    struct examiner *light = &search->light;
    release_arena(&search->scratch);
    search->results = (struct results){0};
    set_up_examiner(light, &search->scratch, examiner->problem, examiner->seconds);
    light->seconds /= PART_OF_THE_LIMIT;
    light->oracle.is_searching = true;
    light->oracle.lacks_reference = search->plan->lacks_reference;
    /* This spares it confirming failures, and lets it be stopped through its deadline. */
    light->patience.has_failure = true;
}

/* Whatever it fails must outlast the explorers. */
static bool confirm(struct search *search, struct examiner *examiner, struct test_case test) {
    __auto_type self = &search->confirming;
    BEGIN(self);
    test.arguments = copy_value(examiner->arena, test.arguments);
    test.expected = copy_value(examiner->arena, test.expected);
    search->failure = alone(test);
    AWAIT(self, run_cases(examiner, &search->failure, 1));
    if (!has_failed(&search->failure) || search->failure.verdict == NOT_JUDGED)
        search->failure = (struct result){0};
    END(self);
}

static bool run_lightly(struct search *search, int64_t first) {
    struct examiner *light = &search->light;
    if (search->batch)
        search->spent += cost_of_batch(search->batch);
    light->patience.deadline = is_out_of_time(search) ? 0 : INFINITY;
    bool is_waiting =
        run_cases(light, search->results.items + first, search->results.count - first);
    search->batch = is_waiting ? &light->batch : NULL;
    return is_waiting;
}

/* Runs the results, or as many as there is time for. If the checker fails, none of them
 * counts. */
static bool run_results(struct search *search, struct examiner *examiner) {
    __auto_type self = &search->running;
    const struct result *results = search->results.items;
    BEGIN(self);
    for (self->next = 0; self->next < search->results.count && !has_ended(search);) {
        AWAIT(self, run_lightly(search, self->next));
        if (search->light.oracle.fault.cause)
            break;
        for (self->first = self->next;
             self->next < search->results.count && !has_ended(search) &&
             (has_run(&results[self->next]) || results[self->next].test.state == LEFT_OUT);
             self->next++) {
            if (has_failed(&results[self->next]) && results[self->next].verdict != NOT_JUDGED &&
                !(legs[search->leg].territory == FOR_TIME &&
                  is_limit(results[self->next].outcome.ending)))
                AWAIT(self, confirm(search, examiner, results[self->next].test));
            search->suspects += has_failed(&results[self->next]);
            search->passed +=
                results[self->next].verdict == ACCEPTED && legs[search->leg].territory != FOR_TIME;
        }
        if (self->next == self->first || is_out_of_time(search))
            break;
    }
    END(self);
}

/* ---- The legs ---- */

static struct explorer *explorer_of_leg(struct search *search) {
    enum territory territory = (enum territory)legs[search->leg].territory;
    struct explorer *explorer = search->epoch || territory == PLANTED
                                    ? &search->own[territory]
                                    : &search->options.commons->explorers[territory];
    explorer->territory = territory;
    explorer->seed = search->options.seed + ((uint64_t)search->epoch << 40);
    explorer->literals = territory == PLANTED ? &search->options.literals : NULL;
    return explorer;
}

/* Takes the explorer's next haul, which another search may have had made already. */
static bool fetch_haul(struct search *search, const struct examiner *examiner) {
    __auto_type self = &search->fetching;
    int64_t *next = &search->next_hauls[legs[search->leg].territory];
    BEGIN(self);
    search->batch = &search->expedition.batch;
    search->uses_commons = !search->epoch && legs[search->leg].territory != PLANTED;
    PAUSE(self);
    self->explorer = explorer_of_leg(search);
    if (*next == self->explorer->hauls.count &&
        (!self->explorer->is_dry || self->explorer->pending.count))
        AWAIT(self, explore(&search->expedition, self->explorer, search->plan, examiner->seconds));
    self->has_haul = *next < self->explorer->hauls.count;
    self->haul = self->has_haul ? self->explorer->hauls.items[(*next)++] : (struct haul){0};
    search->batch = NULL;
    search->uses_commons = false;
    END(self);
}

/* A set of millions would outgrow all else, and by then a repeat matters little. */
static bool is_new(struct search *search, struct arena *arena, struct value arguments) {
    enum { MOST_REMEMBERED = 2000000 };
    return search->tried.count < MOST_REMEMBERED ? add_to_set(arena, &search->tried, arguments)
                                                 : !is_in_set(&search->tried, arguments);
}

static void line_up_haul(struct search *search, struct examiner *examiner, struct haul haul) {
    int64_t count = min64(haul.cases.count, cases_left(search));
    begin_light_run(search, examiner);
    search->results.items = ARENA_NEW(&search->scratch, struct result, count);
    for (int64_t i = 0; i < count; i++)
        if (is_new(search, examiner->arena, haul.cases.items[i].arguments))
            search->results.items[search->results.count++].test = haul.cases.items[i];
    search->met += count;
    search->spent += haul.cost;
    search->making += haul.cost;
}

static bool applies(const struct search *search, int territory) {
    const struct problem *problem = search->plan->problem;
    const struct literals *literals = &search->options.literals;
    if (search->seeks_small)
        return territory == NARROW && !search->met && !problem->is_opaque;
    if (territory == GENERATED || problem->is_opaque)
        return territory == GENERATED && problem->has_generator;
    /* How a climb goes depends on the machine, and a score must not. */
    if (territory == FOR_TIME)
        return !search->is_scored && search->plan->ladders.count;
    return territory != PLANTED || literals->numbers.count || literals->words.count;
}

static bool run_hauls(struct search *search, struct examiner *examiner) {
    __auto_type self = &search->stepping;
    BEGIN(self);
    while (!has_ended(search) && !is_out_of_time(search) && cases_left(search) > 0) {
        AWAIT(self, fetch_haul(search, examiner));
        if (!search->fetching.has_haul)
            break;
        line_up_haul(search, examiner, search->fetching.haul);
        AWAIT(self, run_results(search, examiner));
    }
    /* A solution's own cases take none of the shared ones' room. */
    if (legs[search->leg].territory == PLANTED) {
        search->met = 0;
        search->making = 0;
    }
    END(self);
}

/* These cases need no answers, unless it takes one to know that a case is allowed. */
static void line_up_climb(struct search *search, const struct examiner *examiner) {
    const struct plan *plan = search->plan;
    struct extent any = {{0}};
    begin_light_run(search, examiner);
    adopt_reach(&search->light.oracle,
                plan->problem->methods->keeps_promises ? plan->too_much : (struct extents){&any, 1},
                plan->validity.reach.too_much);
    search->results = propose_slower(&search->ascent, &search->scratch);
}

static bool climb_for_time(struct search *search, struct examiner *examiner) {
    enum { MOST_TRIES = 600 };
    __auto_type self = &search->stepping;
    BEGIN(self);
    search->ascent = (struct ascent){search->plan, search->is_program,
                                     random_stream(search->options.seed, "climb", search->epoch)};
    while (!has_ended(search) && !is_out_of_time(search) && search->ascent.tries < MOST_TRIES) {
        line_up_climb(search, examiner);
        AWAIT(self, run_results(search, examiner));
        if (!take_timings(&search->ascent, search->results))
            break;
    }
    if (!has_ended(search) && make_slowest(&search->ascent, &search->scratch, &self->slowest)) {
        AWAIT(self, confirm(search, examiner, self->slowest));
    }
    END(self);
}

static void begin_epoch(struct search *search) {
    release_explorers(search);
    for (int i = 0; i < TERRITORIES; i++) {
        search->own[i] = (struct explorer){0};
        search->next_hauls[i] = 0;
    }
    search->epoch_began = search->spent;
    search->passed_before = search->passed;
    search->making = 0;
    search->met = 0;
}

bool search_deeper(struct search *search, struct examiner *examiner) {
    BEGIN(search);
    for (int64_t i = 0; i < search->plan->cases.count; i++)
        add_to_set(examiner->arena, &search->tried, search->plan->cases.items[i].arguments);
    do {
        begin_epoch(search);
        for (search->leg = 0; search->leg < (int)COUNT_OF(legs); search->leg++) {
            if (!applies(search, legs[search->leg].territory))
                continue;
            if (legs[search->leg].territory == FOR_TIME)
                AWAIT(search, climb_for_time(search, examiner));
            else
                AWAIT(search, run_hauls(search, examiner));
        }
        search->epoch++;
    } while (!has_ended(search) && has_next_epoch(search));
    END(search);
}
