#include "judge/shrink/shrink.h"

#include "base/coroutine.h"

#include <math.h>

/* A round takes the passes in this order. Those that shorten the case come first, since they make
 * every later call cheaper. Those that change several numbers at once come before
 * the one that changes them singly, which would otherwise creep down in tiny steps. */
static const struct pass {
    void (*list)(struct draft *draft, struct edits *edits);
    int tries; /* how many candidates it may make without a cut, however large the case is */
} passes[] = {
    {collapse_axes, 8},  {remove_items, 24}, {trim_ends, 16},  {flatten_runs, 4},
    {lower_together, 2}, {lower_singly, 2},  {lower_in_pairs}, {reorder_items},
};

/* Rounds are thorough once one has gained nothing, and now and then in case they gain too little.
 */
enum { THOROUGH_EVERY = 4 };

/* This bounds the time and the memory that huge cases can take. Each cell of a draft is a unit of
 * work. A cell counts for more if it is mended, or kept and sent to the solution. A pass that
 * has done its share of the work without a cut gives way to the next. */
enum { MOST_WORK = 120000000, WORK_FOR_A_PASS = 2000000, WORK_FOR_A_CANDIDATE = 8 };

struct shrinker new_shrinker(const struct problem *problem, struct arena *arena,
                             struct value failing, int64_t least_size) {
    return (struct shrinker){problem, arena, least_size,
                             rank_case(problem, (struct test_case){failing})};
}

void release_shrinker(struct shrinker *shrinker) {
    release_arena(&shrinker->scratch);
}

static struct draft fresh_draft(struct shrinker *shrinker, struct value base) {
    release_arena(&shrinker->scratch);
    shrinker->work += shrinker->best.cells;
    struct value room[MOST_PARAMETERS];
    return shrinker->round.focus ? new_draft(shrinker->problem->each, &shrinker->scratch,
                                             case_at(base, shrinker->round.focus - 1, room))
                                 : new_draft(shrinker->problem, &shrinker->scratch, base);
}

/* Makes the edit by the bisection's amount, and returns whether the result is worth a trial. */
static bool make_candidate(struct shrinker *shrinker, const struct edit *edit) {
    const struct problem *problem = shrinker->problem;
    struct draft draft = fresh_draft(shrinker, shrinker->bisection.base);
    shrinker->bisection.most = edit->apply(edit, &draft, shrinker->bisection.amount);
    if (!shrinker->bisection.most)
        return false;
    if (!draft.problem->methods->is_valid(draft.problem, draft.arguments)) {
        draft.problem->methods->mend(draft.problem, draft.arguments);
        shrinker->work += WORK_FOR_A_CANDIDATE * count_cells(draft.arguments);
        if (!draft.problem->methods->is_valid(draft.problem, draft.arguments))
            return false;
    }
    if (shrinker->round.focus) {
        struct value all = copy_value(&shrinker->scratch, shrinker->bisection.base);
        put_case(all, shrinker->round.focus - 1, draft.arguments);
        draft.arguments = all;
        if (!problem->methods->is_valid(problem, all))
            return false;
    }
    struct ranked_case ranked = rank_case(problem, (struct test_case){draft.arguments});
    if (ranked.size < shrinker->least_size || compare_ranked(&ranked, &shrinker->best) >= 0 ||
        !add_to_set(shrinker->arena, &shrinker->tried, draft.arguments))
        return false;
    shrinker->candidate = ranked.test.arguments = copy_value(shrinker->arena, draft.arguments);
    shrinker->offer.ranked = ranked;
    shrinker->work += WORK_FOR_A_CANDIDATE * ranked.cells;
    return true;
}

static bool offer(struct shrinker *shrinker, const struct edit *edit) {
    BEGIN(&shrinker->offer);
    shrinker->offer.succeeded = shrinker->still_fails = false;
    if (!make_candidate(shrinker, edit))
        FINISH(&shrinker->offer);
    PAUSE(&shrinker->offer);
    if (shrinker->still_fails) {
        /* Simpler values alone are not worth another round of a large case. */
        shrinker->round.improved |= shrinker->offer.ranked.cells < shrinker->best.cells ||
                                    shrinker->best.cells <= MANY_CELLS;
        shrinker->best = shrinker->offer.ranked;
        shrinker->offer.succeeded = true;
    }
    END(&shrinker->offer);
}

/* Chooses the next amount, strictly between one that works and one that is too much, or returns 0.
 * After the whole amount come the two that leave 1 and 2, which often work, and then the two least.
 * If neither of those works, bisecting would be a waste. */
static uint64_t next_amount(struct shrinker *shrinker) {
    uint64_t most = shrinker->bisection.most, works = shrinker->bisection.works,
             too_much = shrinker->bisection.too_much;
    int step = shrinker->bisection.step++;
    if (works + 1 >= too_much || (step >= 4 && !works))
        return 0;
    if (step < 2)
        return too_much - 1;
    if (!works)
        return (uint64_t)step - 1;
    /* What is left is more often small than not, so its number of digits is found first. */
    double least_left = (double)(most - too_much) + 1, most_left = (double)(most - works);
    return most_left > 8 * least_left ? most - (uint64_t)sqrt(least_left * most_left)
                                      : works + (too_much - works) / 2;
}

/* Finds the largest amount by which an edit can be made. */
static bool bisect(struct shrinker *shrinker, const struct edit *edit) {
    __auto_type bisection = &shrinker->bisection;
    BEGIN(bisection);
    bisection->base = shrinker->best.test.arguments;
    bisection->amount = UINT64_MAX;
    AWAIT(bisection, offer(shrinker, edit));
    bisection->too_much = bisection->most;
    bisection->works = shrinker->offer.succeeded ? bisection->most : 0;
    for (bisection->step = 0; (bisection->amount = next_amount(shrinker));) {
        AWAIT(bisection, offer(shrinker, edit));
        /* A step of 1 may fail where one of 2 works, as when a number must stay even. */
        if (shrinker->offer.succeeded)
            bisection->works = bisection->amount;
        else if (bisection->amount > 1)
            bisection->too_much = bisection->amount;
    }
    END(bisection);
}

static void list_edits(struct shrinker *shrinker) {
    struct draft draft = fresh_draft(shrinker, shrinker->best.test.arguments);
    shrinker->round.edits.count = shrinker->round.next = 0;
    const struct pass *pass = &passes[shrinker->round.pass];
    pass->list(&draft, &shrinker->round.edits);
    shrinker->round.most_work =
        shrinker->work +
        max64(WORK_FOR_A_PASS, shrinker->best.cells * (1 + WORK_FOR_A_CANDIDATE) * pass->tries);
}

/* Mending may remove items after any edit, as when two edges have become the same. */
static bool has_lost_cells(const struct shrinker *shrinker) {
    return count_cells(shrinker->best.test.arguments) != count_cells(shrinker->bisection.base);
}

/* Where an input has several cases, a pass goes over the whole and then over each of a few. */
static void next_pass(struct shrinker *shrinker) {
    enum { MOST_FOCUSED = 8 };
    int cases = shrinker->problem->each ? count_cases(shrinker->best.test.arguments) : 0;
    shrinker->round.focus =
        shrinker->round.focus < min64(cases, MOST_FOCUSED) ? shrinker->round.focus + 1 : 0;
    shrinker->round.pass += !shrinker->round.focus;
}

bool next_candidate(struct shrinker *shrinker) {
    __auto_type round = &shrinker->round;
    BEGIN(round);
    round->edits.items = ARENA_NEW(shrinker->arena, struct edit, MOST_EDITS);
    do {
        round->edits.is_thorough =
            round->count++ && (!round->improved || round->count % THOROUGH_EVERY == 0);
        round->improved = false;
        for (round->pass = round->focus = 0; round->pass < (int)COUNT_OF(passes);
             next_pass(shrinker)) {
            round->longest_cut = INT64_MAX;
            for (list_edits(shrinker);
                 round->next < round->edits.count && shrinker->work < round->most_work;) {
                if (shrinker->work > MOST_WORK)
                    FINISH(round);
                if (round->edits.items[round->next++].cut > round->longest_cut)
                    continue;
                AWAIT(round, bisect(shrinker, &round->edits.items[round->next - 1]));
                /* A cut moves everything, so the edits are listed again. Longer cuts have only just
                 * failed, and can wait for the next round. */
                const struct edit *edit = &round->edits.items[round->next - 1];
                if (shrinker->bisection.works && (edit->cut || has_lost_cells(shrinker))) {
                    round->longest_cut = edit->cut ? edit->cut : round->longest_cut;
                    list_edits(shrinker);
                }
            }
        }
    } while (round->improved || !round->edits.is_thorough);
    END(round);
}
