#include "serving.h"

#include "support.h"
#include "value/notation.h"

static void serve(struct batch *batch, struct fake_process *lanes, fake_solution *solution) {
    double seconds = 0;
    for (struct job *job = batch->jobs; job < batch->jobs + batch->count; job++) {
        if (batch->total_seconds > 0 && seconds >= batch->total_seconds)
            return;
        struct fake_process *process = &lanes[job->lane];
        if (job->fresh)
            *process = (struct fake_process){process->problem};
        job->outcome = solution(process, job->arguments);
        if (job->outcome.seconds > batch->seconds)
            job->outcome = (struct outcome){OVER_TIME};
        seconds += job->outcome.seconds;
        job->outcome.earlier = process->calls++;
        if (is_limit(job->outcome.ending)) {
            *process = (struct fake_process){process->problem};
            return;
        }
    }
}

struct judgement judge_with(struct arena *arena, const struct plan *plan, fake_solution *solution,
                            struct trial_options options) {
    struct fake_process lanes[MOST_LANES];
    for (int i = 0; i < MOST_LANES; i++)
        lanes[i] = (struct fake_process){plan->problem};
    struct trial *trial = open_trial(arena, plan, &options);
    for (struct batch *batch; (batch = next_batch(trial));)
        serve(batch, lanes, solution);
    return close_trial(trial);
}

const struct problem *puzzle_problem(struct arena *arena, const struct puzzle *puzzle) {
    return &open_puzzle(arena, puzzle, &(struct settings){0})->problem;
}

struct plan plan_of(struct arena *arena, const struct problem *problem, uint64_t seed,
                    int64_t count) {
    return make_plan(arena, problem, &(struct plan_options){seed, count, problem->most_size});
}

struct value value_from(struct arena *arena, const char *text) {
    struct value value;
    struct fault fault;
    assert_true(read_value(arena, &text, &value, &fault));
    return value;
}

void assert_value(struct value value, const char *json) {
    SCOPED_TEXT text = {0};
    write_value(&text, value);
    assert_string_equal(text_string(&text), json);
}
