/* Serving a trial with a solution that is a C function. */
#pragma once

#include "judge/trial.h"
#include "problem/puzzle.h"

/* What stands for the process that a call is made in. */
struct fake_process {
    const struct problem *problem;
    int64_t calls;  /* before this one */
    int64_t memory; /* 0 in a new process, and the solution's to use */
};

typedef struct outcome fake_solution(struct fake_process *process, struct value arguments);

static inline struct outcome answered(int64_t number) {
    return (struct outcome){ANSWERED, integer_value(number)};
}

static inline int64_t right_answer_to(const struct fake_process *process, struct value arguments) {
    return process->problem->methods->answer(process->problem, arguments).integer;
}

/* An outcome whose seconds pass the batch's limit becomes a time-out. */
struct judgement judge_with(struct arena *arena, const struct plan *plan, fake_solution *solution,
                            struct trial_options options);

static inline struct judgement judge_function(struct arena *arena, const struct plan *plan,
                                              fake_solution *solution) {
    return judge_with(arena, plan, solution, (struct trial_options){.seconds = 2});
}

const struct problem *puzzle_problem(struct arena *arena, const struct puzzle *puzzle);
struct plan plan_of(struct arena *arena, const struct problem *problem, uint64_t seed,
                    int64_t count);

struct value value_from(struct arena *arena, const char *text);
void assert_value(struct value value, const char *json);
