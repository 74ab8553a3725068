#include "judge/search/stream.h"

#include "base/coroutine.h"
#include "judge/plan/candidates.h"
#include "judge/search/mutate.h"
#include "problem/cases/numbers.h"
#include "problem/cases/schedule.h"

#include <math.h>

enum { FIRST_ROUND = 128, LARGEST_ROUND = 1024, FIRST_CHUNK = 16 };
enum { NARROW_CELLS = 160, NARROW_NUMBERS = 128, WIDE_CELLS = 400, RARE_CELLS = 2000 };

/* ---- Niches ---- */

/* Small answers are told apart, and larger ones only by their magnitude or their length. */
static uint64_t kind_of_answer(struct value answer) {
    enum { LARGEST_TOLD = 32, LONGEST_TOLD = 4 };
    if (answer.kind == VALUE_STRING && answer.count <= LONGEST_TOLD)
        return hash_value(answer);
    if (answer.kind == VALUE_FLOAT)
        return (uint64_t)(answer.real > 0) + (answer.real == floor(answer.real) ? 2 : 0);
    int64_t measure = has_items(answer) ? answer.count : answer.integer;
    if (magnitude_of(measure) <= LARGEST_TOLD)
        return (uint64_t)measure;
    int64_t magnitude = LARGEST_TOLD + ilogb((double)measure) / 4;
    return (uint64_t)(measure < 0 ? -magnitude : magnitude);
}

static void visit_niche(struct case_stream *stream, const struct problem *problem,
                        const struct test_case *test) {
    enum { LARGEST_TOLD = 16 };
    if (count_cells(test->arguments) > WIDE_CELLS)
        return;
    if (!stream->niches)
        stream->niches = ARENA_NEW(&stream->arena, struct niche, NICHES);
    struct random mixer = random_stream(kind_of_answer(test->expected), "",
                                        min64(case_size(problem, test->arguments), LARGEST_TOLD));
    struct niche *niche = &stream->niches[random_bits(&mixer) % NICHES];
    if (!niche->visits++)
        ARENA_PUSH(&stream->arena, &stream->visited) = niche;
    niche->latest = test->arguments;
}

/* The latest case of the least visited among a few niches. */
static struct value choose_parent(const struct case_stream *stream, struct random *random) {
    enum { RIVALS = 2 };
    const struct niche *best = NULL;
    for (int i = 0; i < RIVALS; i++) {
        const struct niche *niche =
            stream->visited.items[random_between(random, 0, stream->visited.count - 1)];
        best = !best || niche->visits < best->visits ? niche : best;
    }
    return best->latest;
}

/* ---- A round of candidates ---- */

struct round {
    struct case_stream *stream;
    const struct plan *plan;
    struct random random;
};

static int64_t largest_small_size(const struct problem *problem) {
    return max64(problem->small_size, capped_sum(problem->least_size, 4));
}

static int64_t affordable_size(const struct plan *plan, int64_t size, int64_t cells) {
    const struct problem *problem = plan->problem;
    return max64(size_within(&problem->signature, problem->limits, min64(size, plan->most_size),
                             NULL, cells),
                 problem->least_size);
}

static int64_t draw_size(struct round *round) {
    const struct problem *problem = round->plan->problem;
    int64_t small = min64(largest_small_size(problem), round->plan->most_size);
    int64_t roll = round->stream->kind == WIDE ? random_between(&round->random, 0, 99) : 0;
    if (roll < 60)
        return draw_evenly(&round->random,
                           (struct range){min64(capped_sum(problem->least_size, 1), small), small});
    int64_t most = affordable_size(round->plan, INT64_MAX, roll < 98 ? WIDE_CELLS / 4 : RARE_CELLS);
    return draw_by_magnitude(&round->random, (struct range){min64(small, most), most});
}

static bool is_narrow(const struct problem *problem, struct value arguments, int64_t size) {
    struct extent extent = extent_of(arguments);
    for (int i = 0; i < arguments.count; i++)
        if (extent.of[i * MEASURES_OF_AN_ARGUMENT + MAGNITUDE] > NARROW_NUMBERS)
            return false;
    return size <= capped_sum(largest_small_size(problem), 2) &&
           count_cells(arguments) <= NARROW_CELLS;
}

static void offer(struct round *round, struct test_case test) {
    struct case_stream *stream = round->stream;
    const struct problem *problem = round->plan->problem;
    int64_t size = case_size(problem, test.arguments);
    bool is_astray = stream->kind <= WIDE &&
                     is_narrow(problem, test.arguments, size) != (stream->kind == NARROW);
    if (is_astray || size > round->plan->most_size ||
        !add_to_set(&stream->arena, &stream->seen, test.arguments))
        return;
    test.arguments = copy_value(&stream->arena, test.arguments);
    stream->pending.items[stream->pending.count++] = test;
}

static bool draw(struct round *round, struct arena *arena, int64_t size, struct test_case *test) {
    const struct problem *problem = round->plan->problem;
    return problem->methods->draw_case(problem, arena, &round->random,
                                       (struct case_request){NULL, size}, test);
}

/* A literal may be a length at which the solution changes its way, or that a buffer has. */
static void try_literal_size(struct round *round) {
    enum { MOST_CELLS = 20000 };
    SCOPED_ARENA scratch = {0};
    struct value numbers = round->stream->literals->numbers;
    struct test_case test;
    int64_t size = numbers.items[random_between(&round->random, 0, numbers.count - 1)].integer;
    size = capped_sum(size, random_between(&round->random, -1, 2));
    /* The larger it is, the less often it can be afforded. */
    if (size <= 0 || affordable_size(round->plan, size, MOST_CELLS) != size ||
        random_between(&round->random, 0, size / WIDE_CELLS) > 0 ||
        !draw(round, &scratch, size, &test))
        return;
    while (random_chance(&round->random, 50))
        reshape_case(round->plan->problem, &scratch, (struct random){random_bits(&round->random)},
                     &test.arguments);
    offer(round, test);
}

static void try_candidate(struct round *round) {
    const struct problem *problem = round->plan->problem;
    const struct literals *literals = round->stream->literals;
    struct random *random = &round->random;
    SCOPED_ARENA scratch = {0};
    struct test_case test = {.shape = "mutated"};
    if (round->stream->visited.count && random_chance(random, literals ? 30 : 55)) {
        test.arguments = choose_parent(round->stream, random);
        do
            mutate_case(problem, &scratch, random, &test.arguments);
        while (random_chance(random, 40));
    } else if (!draw(round, &scratch, draw_size(round), &test)) {
        return;
    }
    while (round->stream->kind == WIDE && random_chance(random, 35))
        widen_case(problem, &scratch, random, &test.arguments);
    bool is_planted = false;
    for (int64_t i = literals ? random_between(random, 1, 4) : 0; i > 0; i--)
        is_planted |= plant_literal(problem, &scratch, random, literals, &test.arguments);
    if (!literals || is_planted)
        offer(round, test);
}

static int64_t size_of_round(const struct case_stream *stream) {
    return min64(FIRST_ROUND << min64(stream->rounds, 8), LARGEST_ROUND);
}

static struct round begin_round(struct case_stream *stream, const struct plan *plan) {
    stream->pending.items = ARENA_NEW(&stream->arena, struct test_case, size_of_round(stream));
    return (struct round){
        stream, plan,
        random_stream(stream->seed, "search", stream->rounds * STREAM_KINDS + stream->kind)};
}

/* Once few tries give a new case, the time is better spent elsewhere. */
static void make_round(struct case_stream *stream, const struct plan *plan) {
    enum { TRIES_FOR_A_CASE = 20 };
    struct round round = begin_round(stream, plan);
    const int64_t wanted = size_of_round(stream);
    for (int64_t tries = 0; stream->pending.count < wanted && !stream->is_dry; tries++) {
        if (stream->literals && stream->literals->numbers.count && tries % 16 == 0)
            try_literal_size(&round);
        else
            try_candidate(&round);
        stream->is_dry = tries > TRIES_FOR_A_CASE * (stream->pending.count + 32);
    }
    stream->rounds++;
}

/* ---- Hauls ---- */

static void begin_chunk(struct chunk_maker *self, const struct case_stream *stream,
                        const struct plan *plan, double time_limit) {
    release_arena(&self->scratch);
    self->cost = 0;
    self->cases = (struct cases){0};
    self->oracle = (struct oracle){plan->problem, &self->scratch, &self->batch, time_limit,
                                   .is_searching = true};
    adopt_reach(&self->oracle, plan->too_much, plan->validity.reach.too_much);
    adopt_reach(&self->oracle, stream->too_much, (struct extents){0});
    self->oracle.lacks_reference = plan->lacks_reference;
}

/* A generator's cases cost as much as their answers, so it makes only a chunk at a time. */
static void ask_for_chunk(struct chunk_maker *self, struct case_stream *stream,
                          const struct plan *plan) {
    enum { SIZES = 64, FIRST_INDEX = 1 << 30 };
    struct value spread = spread_sizes(&self->scratch, plan->problem, plan->most_size, SIZES);
    struct value sizes = new_sequence(&self->scratch, VALUE_LIST, stream->chunk_size);
    for (int i = 0; i < sizes.count; i++)
        sizes.items[i] = spread.items[(stream->rounds + i) % SIZES];
    ask_generator(&self->oracle, sizes, stream->seed, FIRST_INDEX + stream->rounds);
    stream->rounds += sizes.count;
}

static void take_candidates(struct chunk_maker *self, struct case_stream *stream,
                            const struct plan *plan) {
    struct cases *pending = &stream->pending;
    if (stream->kind == GENERATED) {
        struct cases made = {0};
        take_generated(&self->oracle, plan->most_size, &made);
        *pending = (struct cases){made.items};
        for (int64_t i = 0; i < made.count; i++)
            offer(&(struct round){stream, plan}, made.items[i]);
    } else if (!pending->count) {
        make_round(stream, plan);
    }
    for (; pending->count && self->cases.count < stream->chunk_size; pending->count--)
        ARENA_PUSH(&self->scratch, &self->cases) = *pending->items++;
    self->listed = list_cases(&self->scratch, self->cases);
}

/* A chunk should take a few hundredths of a second, so that a search can stop in time. */
static void take_chunk(struct chunk_maker *self, struct case_stream *stream,
                       const struct plan *plan) {
    enum { MOST_BARREN = 8 };
    struct arena *arena = &stream->arena;
    struct chunk chunk = {{ARENA_NEW(arena, struct test_case, self->cases.count)}, self->cost};
    for (int64_t i = 0; i < self->cases.count && !self->oracle.fault.cause; i++) {
        struct test_case test = self->cases.items[i];
        if (test.state != SOLVED && !(test.state == BEYOND_REACH && plan->lacks_reference))
            continue;
        test.arguments = test.was_trimmed ? copy_value(arena, test.arguments) : test.arguments;
        test.expected = copy_value(arena, test.expected);
        visit_niche(stream, plan->problem, &test);
        chunk.cases.items[chunk.cases.count++] = test;
    }
    ARENA_PUSH(arena, &stream->chunks) = chunk;
    const struct extents *learnt = &self->oracle.reach.too_much;
    for (int64_t i = plan->too_much.count + stream->too_much.count; i < learnt->count; i++)
        ARENA_PUSH(arena, &stream->too_much) = learnt->items[i];
    stream->barren_chunks = chunk.cases.count ? 0 : stream->barren_chunks + 1;
    stream->is_dry |= stream->barren_chunks == MOST_BARREN;
    stream->chunk_size =
        self->cost < 0.04 ? min64(2 * stream->chunk_size, LARGEST_ROUND) : stream->chunk_size / 2;
}

bool make_chunk(struct chunk_maker *self, struct case_stream *stream, const struct plan *plan,
                double time_limit) {
    self->cost += cost_of_batch(&self->batch);
    BEGIN(self);
    begin_chunk(self, stream, plan, time_limit);
    stream->chunk_size = max64(stream->chunk_size, FIRST_CHUNK);
    if (stream->kind == GENERATED) {
        ask_for_chunk(self, stream, plan);
        PAUSE(self);
    }
    take_candidates(self, stream, plan);
    AWAIT(self, settle_cases(&self->oracle, self->listed));
    take_chunk(self, stream, plan);
    self->batch.count = 0;
    END(self);
}
