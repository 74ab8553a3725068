/* Filling a plan with cases and ladders. */
#include "base/coroutine.h"
#include "judge/plan/candidates.h"
#include "judge/plan/planner.h"
#include "problem/cases/schedule.h"

static void list_candidates(struct planner *planner) {
    planner->listed = list_cases(planner->arena, planner->candidates);
    for (int64_t i = 0; i < planner->candidates.count; i++)
        planner->largest_offered =
            max64(planner->largest_offered,
                  case_size(planner->plan.problem, planner->candidates.items[i].arguments));
}

/* ---- The cases ---- */

static int64_t count_missing(const struct planner *planner) {
    return planner->request.options.count - planner->plan.cases.count;
}

/* Later rounds make up for the cases that were left out, at the rate at which they have been. */
static int64_t count_to_offer(const struct planner *planner) {
    int64_t kept = planner->offered - planner->left_out;
    return min64(count_missing(planner) * (planner->offered + 1) / (kept + 1),
                 max64(planner->request.options.count, 500));
}

static struct value sizes_for(const struct planner *planner, int64_t count) {
    int64_t most_size = planner->request.options.most_size;
    struct value sizes = spread_sizes(planner->arena, planner->plan.problem, most_size, count);
    for (int i = 0; planner->request.purpose == OF_ONE_SIZE && i < sizes.count; i++)
        sizes.items[i].integer = most_size;
    return sizes;
}

/* Drops those from `first` on that have been offered before, and returns how many that was. */
static int64_t drop_repeats(struct planner *planner, int64_t first) {
    struct cases *candidates = &planner->candidates;
    int64_t count = candidates->count;
    candidates->count = first;
    for (int64_t i = first; i < count; i++)
        if (add_to_set(planner->arena, &planner->seen, candidates->items[i].arguments))
            candidates->items[candidates->count++] = candidates->items[i];
    return count - candidates->count;
}

static void add_own_candidates(struct planner *planner, int64_t round, int64_t count) {
    const struct problem *problem = planner->plan.problem;
    struct plan_options options = planner->request.options;
    if (problem->is_opaque) {
        drop_repeats(planner, 0);
        sort_cases(problem, &planner->candidates);
        return;
    }
    if (planner->request.purpose == OF_ONE_SIZE) {
        add_shaped(planner->arena, problem, planner->request.shape, sizes_for(planner, count),
                   options.seed, planner->offered, &planner->candidates);
        return;
    }
    options.seed += (uint64_t)round << 48;
    options.count = planner->candidates.count + count;
    drop_repeats(planner, 0);
    int64_t first = planner->candidates.count;
    plan_cases(problem, planner->arena, &options, &planner->candidates);

    /* Random cases take the places of repeats, such as a tiny case that is also an example. */
    enum { TRIES = 4 };
    int64_t repeats = drop_repeats(planner, first);
    for (int i = 0; i < TRIES && repeats && !round; i++) {
        first = planner->candidates.count;
        add_shaped(planner->arena, problem, NULL, sizes_for(planner, repeats), ~options.seed,
                   i * options.count, &planner->candidates);
        drop_repeats(planner, first);
        repeats -= planner->candidates.count - first;
    }
    sort_cases(problem, &planner->candidates);
}

/* Returns false if another round would bring nothing. */
static bool keep_candidates(struct planner *planner) {
    int64_t left_out = 0;
    for (int64_t i = 0; i < planner->candidates.count; i++) {
        struct test_case *test = &planner->candidates.items[i];
        if (test->was_trimmed && planner->request.purpose != OF_ONE_SIZE &&
            !add_to_set(planner->arena, &planner->seen, test->arguments))
            test->state = LEFT_OUT;
        left_out += test->state == LEFT_OUT;
        if (planner->candidates.items[i].state != LEFT_OUT && count_missing(planner) > 0)
            ARENA_PUSH(planner->arena, &planner->plan.cases) = planner->candidates.items[i];
    }
    planner->offered += planner->candidates.count;
    planner->left_out += left_out;
    return planner->request.purpose == OF_ONE_SIZE
               ? count_missing(planner) > 0
               : left_out && count_missing(planner) > planner->request.options.count / 10;
}

/* The generator gets a third of the first round. If more are needed, it is likelier than we are to
 * make valid cases, and gets most. */
static int64_t generators_share(const struct planner *planner, int64_t round, int64_t count) {
    if (!planner->plan.problem->has_generator || planner->request.shape)
        return 0;
    return planner->plan.problem->is_opaque ? count : round ? count - count / 4 : count / 3;
}

static void check_enough_cases(struct planner *planner) {
    enum { ENOUGH = 30, HANDFUL = 5 };
    int64_t kept = 0, solved = 0;
    for (int64_t i = 0; i < planner->plan.cases.count; i++) {
        kept += !planner->plan.cases.items[i].is_unchecked;
        solved += planner->plan.cases.items[i].state == SOLVED;
    }
    if (planner->request.purpose == FOR_A_REHEARSAL
            ? kept > 0
            : !count_missing(planner) && planner->request.purpose == OF_ONE_SIZE)
        return;
    if (planner->oracle->unreached > solved &&
        solved < min64(ENOUGH, planner->request.options.count))
        blame_problem(planner->oracle,
                      (struct problem_fault){
                          "is too slow for nearly every case. Use a quicker one" ADVICE(
                              ", smaller sizes, or a higher --time-limit", " or smaller sizes"),
                          THE_REFERENCE});
    else if (planner->plan.problem->is_opaque &&
             planner->offered < min64(HANDFUL, planner->request.options.count / 2))
        blame_problem(
            planner->oracle,
            (struct problem_fault){
                "makes the same input again and again. Seed it with its first argument, and not "
                "with a constant or the time",
                THE_GENERATOR});
    else if (!planner->plan.problem->is_opaque && count_missing(planner) &&
             (!kept || planner->request.purpose == OF_ONE_SIZE ||
              (kept < ENOUGH && kept * 20 < planner->offered)))
        blame_problem(planner->oracle, (struct problem_fault){arena_format(
                                           planner->arena,
                                           "are met by too few cases: %" PRId64 " of the %" PRId64
                                           " different ones that could be made. Loosen them, or %s",
                                           kept, planner->offered,
                                           planner->plan.problem->has_generator
                                               ? "make the generator use its size and its seed"
                                               : "add a Generator section")});
}

bool gather_cases(struct planner *planner) {
    const struct plan_options *options = &planner->request.options;
    const int most_rounds = planner->request.purpose == OF_ONE_SIZE ? 30 : 6;
    __auto_type self = &planner->part;
    BEGIN(self);
    for (self->index = 0; self->index < most_rounds; self->index++) {
        planner->candidates = (struct cases){0};
        self->count = count_to_offer(planner);
        if (generators_share(planner, self->index, self->count)) {
            ask_generator(planner->oracle,
                          sizes_for(planner, generators_share(planner, self->index, self->count)),
                          options->seed, planner->offered);
            PAUSE(self);
            take_generated(planner->oracle,
                           planner->request.purpose == OF_ONE_SIZE ? INT64_MAX : options->most_size,
                           &planner->candidates);
        }
        add_own_candidates(planner, self->index, self->count - planner->candidates.count);
        list_candidates(planner);
        AWAIT(self, settle_cases(planner->oracle, planner->listed));
        if (!keep_candidates(planner))
            break;
    }
    check_enough_cases(planner);
    END(self);
}

/* ---- The ladders ---- */

/* The rungs are the candidates that stand, without any that is no larger than the one before. */
static void add_ladder(struct planner *planner, const char *shape) {
    struct ladder ladder = {shape};
    int64_t last_size = -1;
    for (int64_t i = 0; i < planner->candidates.count; i++) {
        struct test_case rung = planner->candidates.items[i];
        int64_t size = case_size(planner->plan.problem, rung.arguments);
        if (rung.state == LEFT_OUT || size <= last_size)
            continue;
        ARENA_PUSH(planner->arena, &ladder.rungs) = rung;
        last_size = size;
    }
    if (ladder.rungs.count)
        ARENA_PUSH(planner->arena, &planner->plan.ladders) = ladder;
}

bool make_ladders(struct planner *planner) {
    const struct problem *problem = planner->plan.problem;
    const struct plan_options *options = &planner->request.options;
    __auto_type self = &planner->part;
    BEGIN(self);
    /* Index -1 stands for the generator, whose ladder comes before those of the worst shapes. */
    for (self->index = -problem->has_generator;
         self->index < 0 || problem->worst_shapes[self->index]; self->index++) {
        planner->candidates = (struct cases){0};
        if (self->index < 0) {
            ask_generator(planner->oracle,
                          ladder_sizes(planner->arena, problem, options->most_size), options->seed,
                          -1000);
            PAUSE(self);
            take_generated(planner->oracle, options->most_size, &planner->candidates);
        } else {
            add_shaped(planner->arena, problem, problem->worst_shapes[self->index],
                       ladder_sizes(planner->arena, problem, options->most_size), options->seed, 0,
                       &planner->candidates);
        }
        list_candidates(planner);
        AWAIT(self, settle_cases(planner->oracle, planner->listed));
        add_ladder(planner, self->index < 0 ? generator_shape : problem->worst_shapes[self->index]);
    }
    END(self);
}
