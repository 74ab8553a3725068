/* The tighter a sweep's budget of actions, the less of the table it touches. So the budget starts
 * near a lower bound and grows until a route fits it. */
#include "puzzles/mario/sweep.h"

/* No route is shorter: it must cover the distance, and eat enough for the walls. */
static int64_t fewest_conceivable(const struct sweep *sweep) {
    const struct landscape *land = &sweep->land;
    int64_t too_few = 0, enough = land->length - land->start;
    while (enough - too_few > 1) {
        int64_t actions = (too_few + enough) / 2;
        if (could_cover(actions, land->jump, land->boost, land->length - land->start) &&
            jump_after(sweep, actions) >= sweep->least_jump_at_start)
            enough = actions;
        else
            too_few = actions;
    }
    return enough;
}

/* Small steps first, where most answers are; then large ones, so that "no route" takes few. */
static int64_t next_budget(int64_t budget, int attempt) {
    enum { SMALL_STEPS = 5, SLACK = 32 };
    return attempt < SMALL_STEPS ? budget + budget / 4 + SLACK
                                 : budget << (attempt - SMALL_STEPS + 1);
}

static bool search(struct sweep *sweep) {
    int64_t most = sweep->land.length - sweep->land.start, budget = fewest_conceivable(sweep);
    for (int attempt = 0; !sweep->best && sweep->budget < most; attempt++) {
        budget = min64(next_budget(budget, attempt), most);
        for (struct band band = gauntlet_mario_begin(sweep, budget); band.first < band.end;)
            if (!gauntlet_mario_sweep(sweep, &band, sweep->land.length, false))
                return false;
    }
    return true;
}

bool gauntlet_mario_solve(struct run *run, const gauntlet_instance *instance, bool with_route,
                          struct solution *solution) {
    struct landscape land = landscape_of(instance);
    *solution = (struct solution){.answer = -1};
    if (on_space(&land, land.length) == SPIKE)
        return true;
    if (land.start == land.length) {
        *solution = (struct solution){.route = with_route ? NEW(run, char, 1) : NULL};
        return run_ok(run);
    }

    SCOPED_SWEEP sweep = {0};
    if (!gauntlet_mario_prepare(run, &land, &sweep))
        return false;
    if (sweep.land.jump < sweep.least_jump_at_start)
        return true;
    if (!search(&sweep))
        return false;
    if (sweep.best) {
        solution->answer = sweep.budget + 1 - sweep.best;
        solution->route = with_route ? gauntlet_mario_route(&sweep, solution->answer) : NULL;
    }
    return run_ok(run);
}
