#include "judge/search/search.h"

#include "base/coroutine.h"

#include <math.h>

/* A cycle goes through these phases in order. Each ends when the cycle has met that many cases or
 * spent that share of its time, so what one leaves goes to the next. A longer search is made of
 * further cycles, each with a seed and streams of its own. */
enum { FOR_TIME = STREAM_KINDS, PLANTED_CASES = 4000, ALL_CASES = 100000 - PLANTED_CASES };
static const struct phase {
    int kind;
    int64_t cases;
    double share;
} phases[] = {{PLANTED, PLANTED_CASES, 0.08},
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

void release_shared_streams(struct shared_streams *shared) {
    for (size_t i = 0; i < COUNT_OF(shared->items); i++)
        release_arena(&shared->items[i].arena);
}

static void release_streams(struct search *search) {
    for (int i = 0; i < STREAM_KINDS; i++)
        release_arena(&search->own[i].arena);
}

void release_search(struct search *search) {
    release_streams(search);
    release_arena(&search->maker.scratch);
    release_arena(&search->scratch);
}

/* ---- When to stop ---- */

/* Where one suspect after another passes on its own, the processes are spoilt by earlier calls. */
static bool has_ended(const struct search *search) {
    return has_run(&search->failure) || search->suspects >= MOST_SUSPECTS;
}

/* The cost of a shared chunk was measured once, so scored searches all stop at the same case. */
static bool is_out_of_time(const struct search *search) {
    const struct phase *phase = &phases[search->phase];
    double spent = search->spent - search->cycle_began;
    double seconds = search->is_scored
                         ? fmin(search->options.seconds, USUAL_SEARCH)
                         : fmin(search->options.seconds - search->cycle_began, USUAL_SEARCH);
    if (!search->is_scored || phase->kind == PLANTED)
        return spent >= phase->share * seconds;
    return SCORED_TIME * search->making >= phase->share * seconds || spent >= SCORED_TIME * seconds;
}

static int64_t cases_left(const struct search *search) {
    const struct phase *phase = &phases[search->phase];
    return phase->cases / (search->is_scored ? SCORED_PART : 1) - search->met;
}

static bool has_next_cycle(const struct search *search) {
    double seconds = search->options.seconds;
    return seconds > USUAL_SEARCH && !search->seeks_small &&
           search->passed > search->passed_before &&
           (search->is_scored ? search->cycle * USUAL_SEARCH : search->spent) < seconds;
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

/* Whatever it fails must outlast the streams. */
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
                !(phases[search->phase].kind == FOR_TIME &&
                  is_limit(results[self->next].outcome.ending)))
                AWAIT(self, confirm(search, examiner, results[self->next].test));
            search->suspects += has_failed(&results[self->next]);
            search->passed +=
                results[self->next].verdict == ACCEPTED && phases[search->phase].kind != FOR_TIME;
        }
        if (self->next == self->first || is_out_of_time(search))
            break;
    }
    END(self);
}

/* ---- The phases ---- */

static struct case_stream *stream_of_phase(struct search *search) {
    enum stream_kind kind = (enum stream_kind)phases[search->phase].kind;
    struct case_stream *stream = search->cycle || kind == PLANTED
                                     ? &search->own[kind]
                                     : &search->options.shared->items[kind];
    stream->kind = kind;
    stream->seed = search->options.seed + ((uint64_t)search->cycle << 40);
    stream->literals = kind == PLANTED ? &search->options.literals : NULL;
    return stream;
}

/* Takes the stream's next chunk, which another search may have had made already. */
static bool fetch_chunk(struct search *search, const struct examiner *examiner) {
    __auto_type self = &search->fetching;
    int64_t *next = &search->next_chunks[phases[search->phase].kind];
    BEGIN(self);
    search->batch = &search->maker.batch;
    search->uses_shared_streams = !search->cycle && phases[search->phase].kind != PLANTED;
    PAUSE(self);
    self->stream = stream_of_phase(search);
    if (*next == self->stream->chunks.count &&
        (!self->stream->is_dry || self->stream->pending.count))
        AWAIT(self, make_chunk(&search->maker, self->stream, search->plan, examiner->seconds));
    self->has_chunk = *next < self->stream->chunks.count;
    self->chunk = self->has_chunk ? self->stream->chunks.items[(*next)++] : (struct chunk){0};
    search->batch = NULL;
    search->uses_shared_streams = false;
    END(self);
}

/* A set of millions would outgrow all else, and by then a repeat matters little. */
static bool is_new(struct search *search, struct arena *arena, struct value arguments) {
    enum { MOST_REMEMBERED = 2000000 };
    return search->tried.count < MOST_REMEMBERED ? add_to_set(arena, &search->tried, arguments)
                                                 : !is_in_set(&search->tried, arguments);
}

static void line_up_chunk(struct search *search, struct examiner *examiner, struct chunk chunk) {
    int64_t count = min64(chunk.cases.count, cases_left(search));
    begin_light_run(search, examiner);
    search->results.items = ARENA_NEW(&search->scratch, struct result, count);
    for (int64_t i = 0; i < count; i++)
        if (is_new(search, examiner->arena, chunk.cases.items[i].arguments))
            search->results.items[search->results.count++].test = chunk.cases.items[i];
    search->met += count;
    search->spent += chunk.cost;
    search->making += chunk.cost;
}

static bool applies(const struct search *search, int kind) {
    const struct problem *problem = search->plan->problem;
    const struct literals *literals = &search->options.literals;
    if (search->seeks_small)
        return kind == NARROW && !search->met && !problem->is_opaque;
    if (kind == GENERATED || problem->is_opaque)
        return kind == GENERATED && problem->has_generator;
    /* How a climb goes depends on the machine, and a score must not. */
    if (kind == FOR_TIME)
        return !search->is_scored && search->plan->ladders.count;
    return kind != PLANTED || literals->numbers.count || literals->words.count;
}

static bool run_chunks(struct search *search, struct examiner *examiner) {
    __auto_type self = &search->stepping;
    BEGIN(self);
    while (!has_ended(search) && !is_out_of_time(search) && cases_left(search) > 0) {
        AWAIT(self, fetch_chunk(search, examiner));
        if (!search->fetching.has_chunk)
            break;
        line_up_chunk(search, examiner, search->fetching.chunk);
        AWAIT(self, run_results(search, examiner));
    }
    /* A solution's own cases take none of the shared ones' room. */
    if (phases[search->phase].kind == PLANTED) {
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
                                     random_stream(search->options.seed, "climb", search->cycle)};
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

static void begin_cycle(struct search *search) {
    release_streams(search);
    for (int i = 0; i < STREAM_KINDS; i++) {
        search->own[i] = (struct case_stream){0};
        search->next_chunks[i] = 0;
    }
    search->cycle_began = search->spent;
    search->passed_before = search->passed;
    search->making = 0;
    search->met = 0;
}

bool search_deeper(struct search *search, struct examiner *examiner) {
    BEGIN(search);
    for (int64_t i = 0; i < search->plan->cases.count; i++)
        add_to_set(examiner->arena, &search->tried, search->plan->cases.items[i].arguments);
    do {
        begin_cycle(search);
        for (search->phase = 0; search->phase < (int)COUNT_OF(phases); search->phase++) {
            if (!applies(search, phases[search->phase].kind))
                continue;
            if (phases[search->phase].kind == FOR_TIME)
                AWAIT(search, climb_for_time(search, examiner));
            else
                AWAIT(search, run_chunks(search, examiner));
        }
        search->cycle++;
    } while (!has_ended(search) && has_next_cycle(search));
    END(search);
}
