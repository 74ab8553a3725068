#include "judge/plan/candidates.h"

#include "base/random.h"
#include "problem/cases/schedule.h"
#include "problem/file/typed.h"
#include "value/calls.h"

#include <math.h>

const char generator_shape[] = "generator";

/* Steps are short at first, since an exponential solution goes from quick to hopeless within a few.
 * There is no short last step, whose time would say nothing. */
static int64_t next_rung(int64_t size, int64_t most) {
    enum { DOUBLING_FROM = 60 };
    int64_t step = size < DOUBLING_FROM ? max64(size / 4, 1) : size;
    return most - size <= step || most - size - step <= step / 2 ? most : size + step;
}

struct value ladder_sizes(struct arena *arena, const struct problem *problem, int64_t most_size) {
    struct value sizes = {VALUE_LIST};
    most_size = timed_size(problem, most_size);
    for (int64_t size = max64(problem->small_size / 2, problem->least_size); size < most_size;
         size = next_rung(size, most_size))
        ARENA_PUSH(arena, &sizes) = integer_value(size);
    ARENA_PUSH(arena, &sizes) = integer_value(most_size);
    return sizes;
}

/* The largest sizes are left to the ladder. */
struct value spread_sizes(struct arena *arena, const struct problem *problem, int64_t most_size,
                          int64_t count) {
    enum { WIDEST_SPREAD = 200 };
    struct value sizes = new_sequence(arena, VALUE_LIST, count);
    int64_t least = min64(max64(problem->least_size, 1), most_size),
            spread = min64(most_size - least, WIDEST_SPREAD);
    for (int64_t i = 0; i < count; i++) {
        double place = (double)(i + 1) / (double)count;
        sizes.items[i] = integer_value(
            least + min64(spread, (int64_t)(10 * place + pow(place, 12) * (double)spread)));
    }
    return sizes;
}

void add_shaped(struct arena *arena, const struct problem *problem, const char *shape,
                struct value sizes, uint64_t seed, int64_t index, struct cases *cases) {
    for (int i = 0; i < sizes.count; i++) {
        struct test_case test = {.shape = shape ? shape : "mixed"};
        if (problem->methods->make_case(problem, arena, shape, sizes.items[i].integer, seed,
                                        index + i, &test.arguments))
            ARENA_PUSH(arena, cases) = test;
    }
}

void ask_generator(struct oracle *oracle, struct value sizes, uint64_t seed, int64_t index) {
    struct job *jobs = begin_batch(oracle, THE_GENERATOR, sizes.count, oracle->seconds);
    oracle->batch->total_seconds = 4 * oracle->seconds;
    for (int i = 0; i < sizes.count; i++) {
        struct random random = random_stream(seed, generator_shape, index + i);
        jobs[i].arguments = new_sequence(oracle->arena, VALUE_LIST, 2);
        jobs[i].arguments.items[0] = sizes.items[i];
        jobs[i].arguments.items[1] = integer_value(random_between(&random, 1, INT32_MAX));
    }
}

/* A program prints an input, and a function returns the arguments or, for a contest, that text. */
static struct value case_made_by(struct oracle *oracle, const struct outcome *outcome) {
    const struct problem *problem = oracle->problem;
    struct value made = outcome->answer;
    const char *text = problem->is_contest && made.kind == VALUE_STRING
                           ? letters_of(oracle->arena, made)
                           : outcome->output;
    if (text)
        return *text && problem->methods->read_input(problem, oracle->arena, text, &made)
                   ? made
                   : (struct value){VALUE_NONE};
    /* A class's generator may return the calls themselves. */
    if (is_class(&problem->signature) && made.count && made.items[0].count &&
        made.items[0].items[0].kind == VALUE_STRING)
        return case_of_calls(oracle->arena, made);
    return made;
}

static const char *fault_of_generator(const struct outcome *outcome) {
    return is_limit(outcome->ending)     ? "does not finish"
           : outcome->ending != ANSWERED ? "fails"
           : outcome->output             ? "must print one whole input"
                             : "must return a list with one value for each argument, of its type";
}

void take_generated(struct oracle *oracle, int64_t most_size, struct cases *cases) {
    const struct problem *problem = oracle->problem;
    const struct batch *batch = oracle->batch;
    int64_t valid = 0, cells = 0;
    for (const struct job *job = batch->jobs; job < batch->jobs + batch->count; job++) {
        /* The sizes only grow from here. */
        if (valid && (is_limit(job->outcome.ending) || job->outcome.overflowed_stack ||
                      job->outcome.ending == NOT_RUN || cells > 2 * MOST_CASE_CELLS))
            return;
        struct value made = case_made_by(oracle, &job->outcome);
        cells += count_cells(made);
        if (!conform_arguments(oracle->arena, &problem->signature, made)) {
            blame_problem(oracle, (struct problem_fault){fault_of_generator(&job->outcome),
                                                         THE_GENERATOR,
                                                         {job->arguments},
                                                         job->outcome});
            return;
        }
        if (!problem->methods->is_valid(problem, made))
            continue;
        valid++;
        if (case_size(problem, made) <= most_size)
            ARENA_PUSH(oracle->arena, cases) = (struct test_case){made, .shape = generator_shape};
    }
    if (!valid && batch->count >= 20)
        blame_problem(oracle, (struct problem_fault){"makes no case that meets the constraints",
                                                     THE_GENERATOR,
                                                     {batch->jobs->arguments},
                                                     batch->jobs->outcome});
}
