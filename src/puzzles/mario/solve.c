/* The tighter a sweep's budget of actions, the less of the table it touches. So the budget starts
 * near a lower bound and grows until a route fits it. */
#include "puzzles/mario/sparse.h"

/* The actions from a waypoint to the end, if each were a jump and that share of them ate. */
static int64_t actions_to_end(const struct sweep *sweep, struct waypoint from, double share) {
    int64_t distance = sweep->land.length - from.space, too_few = 0, enough = distance;
    while (enough - too_few > 1) {
        int64_t actions = (too_few + enough) / 2;
        if (could_cover(actions, jump_after(sweep, from.eaten), share * (double)sweep->land.boost,
                        distance))
            enough = actions;
        else
            too_few = actions;
    }
    return enough;
}

/* No route is shorter: it must cover the distance, and eat enough for the widest wall. */
static int64_t fewest_conceivable(const struct sweep *sweep) {
    const struct landscape *land = &sweep->land;
    return max64(actions_to_end(sweep, (struct waypoint){.space = land->start}, 1),
                 (sweep->widest_wall + 1 - land->jump) / max64(land->boost, 1));
}

/* A guess, which affects only the speed: that he goes on eating as he did in the last sweep.
 * After a few of those the budget grows fast, so that "no route" takes few sweeps. */
static int64_t next_budget(const struct sweep *sweep, int64_t budget, int attempt) {
    enum { GUESSES = 4, SLACK = 32 };
    struct waypoint front = sweep->front;
    if (attempt >= GUESSES)
        return budget << (attempt - GUESSES + 1);
    if (front.actions > 0)
        budget = max64(budget,
                       front.actions + actions_to_end(sweep, front,
                                                      (double)front.eaten / (double)front.actions));
    return budget + budget / (attempt ? 5 : 8) + SLACK; /* the guesses run low, by a tenth or so */
}

static bool search(struct sweep *sweep) {
    int64_t most = sweep->land.length - sweep->land.start, budget = fewest_conceivable(sweep);
    for (int attempt = 0; !sweep->best && sweep->budget < most; attempt++) {
        budget = min64(next_budget(sweep, budget, attempt), most);
        for (struct band band = gauntlet_mario_begin(sweep, budget); band.first < band.end;)
            if (!gauntlet_mario_sweep(sweep, &band, sweep->land.length, false))
                return false;
    }
    return true;
}

/* Before the widest wall can be cleared, each band must sweep a jump's length of ground, however
 * few of its states are alive. A search of the live states alone is given about as long as that
 * takes. */
static int64_t states_worth_trying(const struct sweep *sweep) {
    enum { SWEPT_IN_THE_TIME_OF_A_STATE = 3 };
    const struct landscape *land = &sweep->land;
    int64_t bands = (sweep->widest_wall + 1 - land->jump) / max64(land->boost, 1) / MOST_LANES;
    return bands * (land->jump + sweep->widest_wall) / 2 / SWEPT_IN_THE_TIME_OF_A_STATE;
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
    if (states_worth_trying(&sweep) > land.length &&
        gauntlet_mario_search_sparsely(&sweep, states_worth_trying(&sweep), with_route, solution))
        return true;
    if (!run_ok(run) || !search(&sweep))
        return false;
    if (sweep.best) {
        solution->answer = sweep.budget + 1 - sweep.best;
        solution->route = with_route ? gauntlet_mario_route(&sweep, solution->answer) : NULL;
    }
    return run_ok(run);
}
