#include "puzzles/mines/runs.h"

bool gauntlet_mines_solve(struct run *run, const gauntlet_instance *instance, bool with_route,
                          struct solution *solution) {
    struct square from = start_square(instance), goal = goal_square(instance);
    SCOPED_FIELD field = {0};
    *solution = (struct solution){.answer = -1};
    if (!gauntlet_mines_survey(run, &instance->grid, &field) ||
        !gauntlet_mines_grow(run, &field, from))
        return false;

    if (has_goal(instance)) {
        if (!same_square(from, goal) && !is_reached(&field, goal))
            return true;
        return gauntlet_mines_shortest(run, &field, from, goal, with_route, solution);
    }
    /* With a beep on every side the start is in no run, but he does stand on it. */
    solution->answer = gauntlet_mines_count(run, &field) + !is_reached(&field, from);
    if (with_route)
        solution->route = gauntlet_mines_tour(run, &field, from, solution->answer);
    return run_ok(run);
}
