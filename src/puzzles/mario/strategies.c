#include "puzzles/mario/teaching.h"

#include <string.h>

static struct square square_of(int64_t space) {
    return (struct square){0, space - 1};
}

/* ---- Every sequence of actions ---- */

struct search {
    struct run *run;
    struct landscape land;
    char *route, *best_route;
    int64_t best;
};

static void explore(struct search *search, int64_t space, int64_t jump, int64_t actions) {
    const struct landscape *land = &search->land;
    if (!enter(search->run, square_of(space), jump))
        return;
    if (space == land->length && (search->best < 0 || actions < search->best)) {
        search->best = actions;
        memcpy(search->best_route, search->route, (size_t)actions);
        tell(search->run, FOUND_BEST, square_of(space), actions);
    }
    for (const char *action = "AJ"; *action && space < land->length && run_ok(search->run);
         action++) {
        int64_t end = landing(land, space, jump, *action);
        search->route[actions] = *action;
        if (may_land(land, end))
            explore(search, end, jump + boost_at(land, end), actions + 1);
    }
    tell(search->run, BACKED_OUT, square_of(space), jump);
}

static bool recursive(struct run *run, const gauntlet_instance *instance, bool with_route,
                      struct solution *solution) {
    struct landscape land = landscape_of(instance);
    SCOPED char *routes = check_depth(run, land.length) ? NEW(run, char, 2 * land.length) : NULL;
    if (!routes)
        return false;
    struct search search = {run, land, routes, routes + land.length, -1};
    explore(&search, land.start, land.jump, 0);
    *solution = (struct solution){search.best};
    if (with_route && search.best >= 0 && run_ok(run))
        solution->route = copy_route(run, search.best_route, search.best);
    return run_ok(run);
}

/* ---- The table over space and J ---- */

static int64_t rows_climbed(const struct landscape *land, int64_t space) {
    return boost_at(land, space) > 0;
}

bool fill_action_table(struct run *run, const struct landscape *land, struct action_table *table) {
    table->rows = 1;
    for (int64_t space = land->start + 1; space <= table->last_space; space++)
        table->rows += rows_climbed(land, space);
    int64_t entries = table->rows * (table->last_space + 1);
    table->actions = NEW(run, int32_t, entries);
    if (!table->actions || !spend(run, entries / 8))
        return false;
    for (int64_t i = 0; i < entries; i++)
        table->actions[i] = UNREACHED;

    *actions_at(table, 0, land->start) = 0;
    for (int64_t space = land->start; space <= table->last_space; space++)
        for (int64_t row = 0; row < table->rows; row++) {
            int64_t jump = land->jump + row * land->boost;
            int32_t here = *actions_at(table, row, space);
            if (!enter(run, square_of(space), jump))
                return false;
            tell(run, FILLED, square_of(space), here == UNREACHED ? NO_VALUE : here);
            for (const char *action = "AJ"; *action && here != UNREACHED && space < land->length;
                 action++) {
                int64_t end = landing(land, space, jump, *action);
                if (end > table->last_space || !may_land(land, end))
                    continue;
                int32_t *there = actions_at(table, row + rows_climbed(land, end), end);
                *there = here + 1 < *there ? here + 1 : *there;
            }
        }
    return true;
}

/* Looks for the entry that each one came from. */
static void trace_table(const struct landscape *land, const struct action_table *table, int64_t row,
                        char *route) {
    int64_t space = land->length;
    for (int32_t actions = *actions_at(table, row, space) - 1; actions >= 0; actions--) {
        int64_t end = space--;
        row -= rows_climbed(land, end);
        route[actions] = *actions_at(table, row, space) == actions ? 'A' : 'J';
        while (*actions_at(table, row, space) != actions ||
               landing(land, space, land->jump + row * land->boost, route[actions]) != end)
            space--;
    }
}

static bool table(struct run *run, const gauntlet_instance *instance, bool with_route,
                  struct solution *solution) {
    struct landscape land = landscape_of(instance);
    SCOPED_TABLE table = {land.length};
    if (!fill_action_table(run, &land, &table))
        return false;
    int64_t best_row = 0;
    for (int64_t row = 1; row < table.rows; row++)
        if (*actions_at(&table, row, land.length) < *actions_at(&table, best_row, land.length))
            best_row = row;
    int32_t best = *actions_at(&table, best_row, land.length);
    *solution = (struct solution){best == UNREACHED ? -1 : best};
    if (best != UNREACHED)
        tell(run, FOUND_BEST, square_of(land.length), best);
    if (with_route && best != UNREACHED && (solution->route = NEW(run, char, best + 1)))
        trace_table(&land, &table, best_row, solution->route);
    return run_ok(run);
}

/* ---- Breadth-first search ---- */

struct state {
    int32_t space, row;
    int64_t parent;
};

struct queue {
    struct state *states;
    int64_t count, furthest;
    struct grid seen; /* a row is added for each new jump length */
};

static void release_queue(struct queue *queue) {
    gauntlet_release(queue->states);
    gauntlet_grid_release(&queue->seen);
}

#define SCOPED_QUEUE __attribute__((cleanup(release_queue))) struct queue

static bool offer(struct run *run, const struct landscape *land, struct queue *queue,
                  struct state state) {
    struct grid *seen = &queue->seen;
    if (state.row == seen->rows) {
        if (!spend(run, seen->stride / 4) ||
            !RESERVE(run, seen->words, (seen->rows + 1) * seen->stride))
            return false;
        memset(grid_row(seen, seen->rows++), 0, (size_t)seen->stride * sizeof *seen->words);
    }
    if (grid_at(seen, state.row, state.space))
        return true;
    if (!enter(run, square_of(state.space), land->jump + state.row * land->boost) ||
        !RESERVE(run, queue->states, queue->count + 1))
        return false;
    grid_put(seen, state.row, state.space, 1);
    queue->states[queue->count++] = state;
    if (state.space > queue->states[queue->furthest].space)
        queue->furthest = queue->count - 1;
    return true;
}

static bool search_breadth_first(struct run *run, const struct landscape *land,
                                 struct queue *queue) {
    if (!gauntlet_grid_new(run, &queue->seen, 1, land->length + 1, 1) ||
        !offer(run, land, queue, (struct state){(int32_t)land->start, 0, -1}))
        return false;
    for (int64_t next = 0; next < queue->count; next++)
        for (const char *action = "AJ"; *action; action++) {
            if (queue->states[queue->furthest].space == land->length)
                return true;
            struct state from = queue->states[next];
            int64_t end = landing(land, from.space, land->jump + from.row * land->boost, *action);
            if (may_land(land, end) &&
                !offer(run, land, queue,
                       (struct state){(int32_t)end, (int32_t)(from.row + rows_climbed(land, end)),
                                      next}))
                return false;
        }
    return true;
}

/* The solution's answer is the number of actions. */
static bool trace_queue(struct run *run, const struct queue *queue, bool with_route,
                        struct solution *solution) {
    const struct state *last = &queue->states[queue->furthest], *state = last;
    *solution = (struct solution){0};
    for (; state->parent >= 0; state = &queue->states[state->parent])
        solution->answer++;
    solution->route = with_route ? NEW(run, char, solution->answer + 1) : NULL;
    state = last;
    for (int64_t i = solution->answer - 1; solution->route && i >= 0;
         i--, state = &queue->states[state->parent])
        solution->route[i] = state->space - queue->states[state->parent].space == 1 ? 'A' : 'J';
    return run_ok(run);
}

static bool bfs(struct run *run, const gauntlet_instance *instance, bool with_route,
                struct solution *solution) {
    struct landscape land = landscape_of(instance);
    SCOPED_QUEUE queue = {0};
    *solution = (struct solution){-1};
    if (!search_breadth_first(run, &land, &queue))
        return false;
    if (queue.states[queue.furthest].space < land.length)
        return true;
    bool traced = trace_queue(run, &queue, with_route, solution);
    tell(run, FOUND_BEST, square_of(land.length), solution->answer);
    return traced;
}

bool find_furthest(struct run *run, const struct landscape *land, struct solution *furthest,
                   bool *complete) {
    struct observer budget = {.budget = STEP_BUDGET / 4};
    SCOPED_QUEUE queue = {0};
    run->observer = &budget;
    *complete = search_breadth_first(run, land, &queue);
    run->observer = NULL;
    if (budget.gave_up)
        clear_error(run);
    if (!run_ok(run) || !queue.count || !trace_queue(run, &queue, true, furthest))
        return false;
    furthest->answer = queue.states[queue.furthest].space;
    return true;
}

const struct strategy mario_strategies[] = {
    {"recursive", "every sequence of actions", recursive, .visit = "a call, for one space and J",
     .saving = "follows only the sequences that Mario survives, and here those are few",
     .cost = "comes to the same space with the same J again for each sequence that leads there"},
    {"table", "the whole table over space and J", table, .visit = "an entry of the table",
     .saving = "handles each pair of space and J once, however many sequences lead there",
     .cost = "handles every pair of space and J, even those that Mario cannot reach",
     .entries = "the fewest actions to each space, for each J"},
    {"bfs", "breadth-first search over the states that can be reached", bfs,
     .visit = "a new pair of space and J",
     .saving =
         "handles only the pairs that Mario can reach, once each, and stops on reaching the end",
     .cost = "takes the pairs that Mario can reach one at a time"},
    {"fast", "the default solver, which sweeps many rows of the table together",
     gauntlet_mario_solve, .visit = "a space in one of its sweeps",
     .saving = "handles many values of J at a space together",
     .cost = "sweeps over spaces whether or not Mario can reach them"},
    {0},
};
