#include "judge/shrink/shrink.h"

#include "base/coroutine.h"

#include <math.h>

/* A round takes the passes in this order. Those that change several numbers at once come before
 * the one that changes them singly, which would otherwise creep down in tiny steps. */
static const struct pass {
    void (*list)(const struct draft *draft, struct edits *edits);
    bool is_last_resort; /* it runs only in a round that has gained nothing so far */
} passes[] = {
    {list_cuts},
    {list_contractions},
    {list_renumberings},
    {list_plain_runs},
    {list_equal_values},
    {list_near_values},
    {list_single_values},
    {list_transfers},
    {list_reorderings},
    {list_pairs, true},
    {list_rescalings, true},
    {list_crossings, true},
    {list_small_values, true},
};

/* This bounds the time and the memory that huge cases can take. */
enum { MOST_CELLS_HANDLED = 20000000 };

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
    shrinker->cells_handled += shrinker->best.cells;
    return new_draft(shrinker->problem, &shrinker->scratch, base);
}

/* Makes the edit by the search's amount, and returns whether the result is worth a trial. */
static bool make_candidate(struct shrinker *shrinker, const struct edit *edit) {
    const struct problem *problem = shrinker->problem;
    struct draft draft = fresh_draft(shrinker, shrinker->search.base);
    shrinker->search.most = edit->apply(edit, &draft, shrinker->search.amount);
    if (!shrinker->search.most || !problem->methods->is_valid(problem, draft.arguments))
        return false;
    struct ranked_case ranked = rank_case(problem, (struct test_case){draft.arguments});
    if (ranked.size < shrinker->least_size || compare_ranked(&ranked, &shrinker->best) >= 0 ||
        !add_to_set(shrinker->arena, &shrinker->tried, draft.arguments))
        return false;
    shrinker->candidate = ranked.test.arguments = copy_value(shrinker->arena, draft.arguments);
    shrinker->offer.ranked = ranked;
    shrinker->cells_handled += 2 * ranked.cells;
    return true;
}

static bool offer(struct shrinker *shrinker, const struct edit *edit) {
    BEGIN(&shrinker->offer);
    shrinker->offer.succeeded = shrinker->still_fails = false;
    if (!make_candidate(shrinker, edit))
        FINISH(&shrinker->offer);
    PAUSE(&shrinker->offer);
    if (shrinker->still_fails) {
        shrinker->best = shrinker->offer.ranked;
        shrinker->offer.succeeded = shrinker->round.improved = true;
    }
    END(&shrinker->offer);
}

/* Chooses the next amount, strictly between one that works and one that is too much, or returns 0.
 * After the whole amount come the two that leave 1 and 2, which often work, and then the two least.
 * If neither of those works, bisecting would be a waste. */
static uint64_t next_amount(struct shrinker *shrinker) {
    uint64_t most = shrinker->search.most, works = shrinker->search.works,
             too_much = shrinker->search.too_much;
    int step = shrinker->search.step++;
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
static bool search(struct shrinker *shrinker, const struct edit *edit) {
    __auto_type search = &shrinker->search;
    BEGIN(search);
    search->base = shrinker->best.test.arguments;
    search->amount = UINT64_MAX;
    AWAIT(search, offer(shrinker, edit));
    search->too_much = search->most;
    search->works = shrinker->offer.succeeded ? search->most : 0;
    for (search->step = 0; (search->amount = next_amount(shrinker));) {
        AWAIT(search, offer(shrinker, edit));
        /* A step of 1 may fail where one of 2 works, as when a number must stay even. */
        if (shrinker->offer.succeeded)
            search->works = search->amount;
        else if (search->amount > 1)
            search->too_much = search->amount;
    }
    END(search);
}

static void list_edits(struct shrinker *shrinker) {
    struct draft draft = fresh_draft(shrinker, shrinker->best.test.arguments);
    shrinker->round.edits.count = shrinker->round.next = 0;
    passes[shrinker->round.pass].list(&draft, &shrinker->round.edits);
}

bool next_candidate(struct shrinker *shrinker) {
    __auto_type round = &shrinker->round;
    BEGIN(round);
    round->edits.items = ARENA_NEW(shrinker->arena, struct edit, MOST_EDITS);
    do {
        round->improved = false;
        for (round->pass = 0; round->pass < (int)COUNT_OF(passes); round->pass++) {
            if (passes[round->pass].is_last_resort && round->improved)
                break;
            round->longest_cut = INT64_MAX;
            for (list_edits(shrinker); round->next < round->edits.count;) {
                if (shrinker->cells_handled > MOST_CELLS_HANDLED)
                    FINISH(round);
                if (round->edits.items[round->next++].cut > round->longest_cut)
                    continue;
                AWAIT(round, search(shrinker, &round->edits.items[round->next - 1]));
                /* A cut moves everything, so the edits are listed again. Longer cuts have only just
                 * failed, and can wait for the next round. */
                if (round->edits.items[round->next - 1].cut && shrinker->search.works) {
                    round->longest_cut = round->edits.items[round->next - 1].cut;
                    list_edits(shrinker);
                }
            }
        }
    } while (round->improved);
    END(round);
}
