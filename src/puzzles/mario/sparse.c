/* A level holds the states that have eaten the same number of mushrooms, so one jump length. Its
 * states arrive from three lists that are each in order of space: those that enter it by eating,
 * those that advance, and those that jump. Merging the three visits each state once, with no table.
 */
#include "puzzles/mario/sparse.h"

#include "base/observer.h"

enum { NOWHERE = INT32_MAX };

struct state {
    int32_t space, actions;
    uint32_t origin; /* twice the number of the state before it, and one more if it jumped */
};

struct queue {
    struct state *items;
    int64_t first, end;
};

struct search {
    struct run *run;
    const struct sweep *sweep;
    int32_t *least_jump; /* for each space: with less, some wall ahead cannot be cleared */
    struct queue entering, jumping, eating;

    int64_t states, most_states;
    uint32_t *origins; /* of every state, by its number; only for a route */
    struct state best; /* at the end; its actions are NOWHERE until there is one */
};

static void release_search(struct search *search) {
    gauntlet_release(search->least_jump);
    gauntlet_release(search->entering.items);
    gauntlet_release(search->jumping.items);
    gauntlet_release(search->eating.items);
    gauntlet_release(search->origins);
}

static void find_least_jumps(struct search *search) {
    const struct sweep *sweep = search->sweep;
    for (int64_t space = sweep->land.length, needed = 0, wall = 0; space >= sweep->land.start;
         space--) {
        needed = max64(needed, wall + 1);
        search->least_jump[space] = (int32_t)needed;
        needed -= sweep->cells[space] == MUSHROOM ? sweep->land.boost : 0;
        wall = sweep->cells[space] == SPIKE ? wall + 1 : 0;
    }
}

static inline struct state front_of(const struct queue *queue) {
    return queue->first < queue->end ? queue->items[queue->first] : (struct state){NOWHERE};
}

static inline struct state better_of(struct state a, struct state b) {
    return a.space < b.space || (a.space == b.space && a.actions <= b.actions) ? a : b;
}

/* The state after an action from the newest one, or one that is NOWHERE if it is not alive. */
static inline struct state act(struct search *search, struct state from, int64_t jump,
                               char action) {
    const struct sweep *sweep = search->sweep;
    int64_t space = landing(&sweep->land, from.space, jump, action);
    if (space > sweep->land.length || sweep->cells[space] == SPIKE ||
        jump + (sweep->cells[space] == MUSHROOM ? sweep->land.boost : 0) <
            search->least_jump[space])
        return (struct state){NOWHERE};
    struct state to = {(int32_t)space, from.actions + 1,
                       (uint32_t)(2 * (search->states - 1) + (action == 'J'))};
    if (space < sweep->land.length)
        return to;
    search->best = to.actions < search->best.actions ? to : search->best;
    return (struct state){NOWHERE};
}

/* Takes the next arrival of this level, the better of the two if an advance and a jump meet. */
static inline struct state take_arrival(struct search *search, struct state *advancing) {
    struct state arrival = better_of(*advancing, front_of(&search->jumping));
    search->jumping.first += front_of(&search->jumping).space == arrival.space;
    advancing->space = advancing->space == arrival.space ? NOWHERE : advancing->space;
    return arrival;
}

static inline bool count_state(struct search *search, struct state state, bool with_route) {
    enum { GROWTH = 1 << 12 };
    if (search->states == search->most_states)
        return false;
    if (with_route && search->states % GROWTH == 0 &&
        (memory_left(search->run) <
             3 * sizeof *search->origins * (uint64_t)(search->states + GROWTH) ||
         !RESERVE(search->run, search->origins, search->states + GROWTH)))
        return false;
    if (with_route)
        search->origins[search->states] = state.origin;
    search->states++;
    enter_stretch(search->run, (struct square){0, state.space - 1}, state.space > 0, false);
    return keep_going(search->run, 10, state.space, search->sweep->land.length);
}

/* Returns false to give up. */
static bool search_level(struct search *search, int64_t jump, bool with_route) {
    const struct landscape *land = &search->sweep->land;
    struct state advancing = {NOWHERE};
    search->jumping.first = search->jumping.end = 0;
    for (;;) {
        /* On one mushroom, an arrival that is about to eat comes before a state that has eaten. */
        struct state state = front_of(&search->entering);
        int32_t next_arrival = better_of(advancing, front_of(&search->jumping)).space;
        if (state.space < next_arrival) {
            search->entering.first++;
        } else if (next_arrival == NOWHERE) {
            return true;
        } else if (search->sweep->cells[(state = take_arrival(search, &advancing)).space] ==
                   MUSHROOM) {
            search->eating.items[search->eating.end++] = state;
            continue;
        }
        if (!could_cover((int64_t)search->best.actions - 1 - state.actions, jump,
                         (double)land->boost, land->length - state.space))
            continue;
        if (!count_state(search, state, with_route))
            return false;
        advancing = act(search, state, jump, 'A');
        struct state landed = act(search, state, jump, 'J');
        if (landed.space != NOWHERE)
            search->jumping.items[search->jumping.end++] = landed;
    }
}

static char *trace_back(const struct search *search) {
    int64_t actions = search->best.actions;
    char *route = NEW(search->run, char, actions + 1);
    for (uint32_t origin = search->best.origin; route && actions > 0;
         origin = search->origins[origin / 2])
        route[--actions] = origin % 2 ? 'J' : 'A';
    return route;
}

bool gauntlet_mario_search_sparsely(const struct sweep *sweep, int64_t most_states, bool with_route,
                                    struct solution *solution) {
    struct run *run = sweep->run;
    int64_t spaces = sweep->land.length + 1;
    if (memory_left(run) < 4 * sizeof(struct state) * (uint64_t)spaces)
        return false;
    __attribute__((cleanup(release_search))) struct search search = {
        run,
        sweep,
        NEW(run, int32_t, spaces),
        {NEW(run, struct state, spaces)},
        {NEW(run, struct state, spaces)},
        {NEW(run, struct state, spaces)},
        .most_states = min64(most_states, INT32_MAX),
        .best.actions = NOWHERE};
    if (!run_ok(run))
        return false;
    find_least_jumps(&search);
    search.entering.items[search.entering.end++] = (struct state){(int32_t)sweep->land.start};
    for (int64_t eaten = 0; search.entering.end; eaten++) {
        if (!search_level(&search, jump_after(sweep, eaten), with_route))
            return false;
        struct queue emptied = {search.entering.items};
        search.entering = search.eating;
        search.eating = emptied;
    }
    if (search.best.actions != NOWHERE)
        *solution = (struct solution){search.best.actions, with_route ? trace_back(&search) : NULL};
    return run_ok(run);
}
