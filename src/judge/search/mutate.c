#include "judge/search/mutate.h"

#include "judge/search/mutations.h"

/* Those that reshape a case come first. */
enum { RESHAPING = 5 };
static mutation *const mutations[] = {
    refill_run,  tile_run,    ramp_run,    stretch_number, order_items,  nudge_cell, nudge_cell,
    redraw_cell, redraw_cell, redraw_cell, echo_cell,      move_amount,  aim_at_sum, swap_items,
    remove_item, repeat_item, repeat_item, splice_pieces,  splice_pieces};

/* Where an input holds several cases, one of them is edited. */
static bool apply(const struct problem *problem, struct arena *arena, struct mutator mutator,
                  mutation *mutate, struct value *arguments) {
    const struct problem *inner = problem->each ? problem->each : problem;
    struct value room[MOST_PARAMETERS];
    int index = problem->each ? (int)pick(&mutator, count_cases(*arguments)) : 0;
    mutator.draft =
        new_draft(inner, arena, problem->each ? case_at(*arguments, index, room) : *arguments);
    if (!mutator.draft.cell_count || !mutate(&mutator))
        return false;
    struct value edited = mutator.draft.arguments;
    if (!inner->methods->is_valid(inner, edited)) {
        inner->methods->mend(inner, edited);
        if (!inner->methods->is_valid(inner, edited))
            return false;
    }
    if (problem->each) {
        edited = copy_value(arena, *arguments);
        put_case(edited, index, mutator.draft.arguments);
        if (!problem->methods->is_valid(problem, edited))
            return false;
    }
    *arguments = edited;
    return true;
}

bool mutate_case(const struct problem *problem, struct arena *arena, struct random *random,
                 struct value *arguments) {
    mutation *mutate = mutations[random_between(random, 0, COUNT_OF(mutations) - 1)];
    return apply(problem, arena, (struct mutator){.random = random}, mutate, arguments);
}

bool reshape_case(const struct problem *problem, struct arena *arena, struct random random,
                  struct value *arguments) {
    mutation *mutate = mutations[random_between(&random, 0, RESHAPING - 1)];
    return apply(problem, arena, (struct mutator){.random = &random}, mutate, arguments);
}

bool widen_case(const struct problem *problem, struct arena *arena, struct random *random,
                struct value *arguments) {
    return apply(problem, arena, (struct mutator){.random = random}, widen_cell, arguments);
}

bool plant_literal(const struct problem *problem, struct arena *arena, struct random *random,
                   const struct literals *literals, struct value *arguments) {
    bool plants_word =
        !literals->numbers.count || (literals->words.count && random_chance(random, 50));
    return apply(problem, arena, (struct mutator){.random = random, .literals = literals},
                 plants_word ? plant_word : plant_number, arguments);
}
