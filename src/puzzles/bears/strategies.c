#include "puzzles/bears/teaching.h"

#include <string.h>

/* ---- Four searches through every route, which differ in the door that they try first ---- */

struct search {
    struct run *run;
    const struct grid *grid;
    char (*first_door)(const struct search *search, struct square room, int64_t left);
    char *route, *best_route;
    int64_t best;
};

static int64_t cost_behind(const struct search *search, struct square room, char door) {
    struct square next = through_door(room, door);
    return grid_has(search->grid, next) ? grid_at(search->grid, next.row, next.col) : 0;
}

static char right_first(const struct search *search, struct square room, int64_t left) {
    (void)search, (void)room, (void)left;
    return 'R';
}

static char dearer_first(const struct search *search, struct square room, int64_t left) {
    (void)left;
    return cost_behind(search, room, 'D') > cost_behind(search, room, 'R') ? 'D' : 'R';
}

static char nearest_the_pace_first(const struct search *search, struct square room, int64_t left) {
    int64_t rooms_left = search->grid->rows + search->grid->cols - 2 - room.row - room.col;
    int64_t right = cost_behind(search, room, 'R') * rooms_left - left;
    int64_t down = cost_behind(search, room, 'D') * rooms_left - left;
    return max64(down, -down) < max64(right, -right) ? 'D' : 'R';
}

static bool is_over(const struct search *search) {
    return search->best == 0 || !run_ok(search->run);
}

/* Pays for a room. Returns whether there is any point in going on from it. */
static bool arrive(struct search *search, struct square room, int64_t *left) {
    *left -= grid_at(search->grid, room.row, room.col);
    if (!enter(search->run, room, *left) || *left < 0)
        return false;
    if (!same_square(room, last_room(search->grid)))
        return true;
    if (search->best < 0 || *left < search->best) {
        search->best = *left;
        memcpy(search->best_route, search->route, (size_t)(room.row + room.col));
        tell(search->run, FOUND_BEST, room, *left);
    }
    return false;
}

static void explore(struct search *search, struct square room, int64_t left) {
    if (arrive(search, room, &left)) {
        char first = search->first_door(search, room, left);
        for (const char *door = first == 'R' ? "RD" : "DR"; *door && !is_over(search); door++) {
            search->route[room.row + room.col] = *door;
            if (grid_has(search->grid, through_door(room, *door)))
                explore(search, through_door(room, *door), left);
        }
    }
    tell(search->run, BACKED_OUT, room, left);
}

static void explore_recursively(struct search *search, int64_t food) {
    if (check_depth(search->run, search->grid->rows + search->grid->cols - 1))
        explore(search, (struct square){0, 0}, food);
}

/* What a call of explore holds: its room, its food, and the doors that it has yet to try. */
static void explore_with_a_stack(struct search *search, int64_t food) {
    struct frame {
        struct square room;
        int64_t left;
        const char *doors;
    };
    SCOPED struct frame *stack =
        NEW(search->run, struct frame, search->grid->rows + search->grid->cols);
    if (!stack)
        return;
    stack[0] = (struct frame){.left = food};
    stack[0].doors = arrive(search, stack[0].room, &stack[0].left) ? "RD" : "";
    for (int64_t depth = 0; depth >= 0;) {
        struct frame *top = &stack[depth];
        if (!*top->doors || is_over(search)) {
            tell(search->run, BACKED_OUT, top->room, top->left);
            depth--;
            continue;
        }
        search->route[depth] = *top->doors++;
        struct frame next = {through_door(top->room, search->route[depth]), top->left};
        if (grid_has(search->grid, next.room)) {
            next.doors = arrive(search, next.room, &next.left) ? "RD" : "";
            stack[++depth] = next;
        }
    }
}

static bool run_search(struct search search, void (*explorer)(struct search *, int64_t),
                       const gauntlet_instance *instance, bool with_route,
                       struct solution *solution) {
    int64_t moves = instance->grid.rows + instance->grid.cols - 2;
    SCOPED char *routes = NEW(search.run, char, 2 * moves);
    if (!routes)
        return false;
    search =
        (struct search){search.run, &instance->grid, search.first_door, routes, routes + moves, -1};
    explorer(&search, food_of(instance));
    *solution = (struct solution){search.best};
    if (with_route && search.best >= 0 && run_ok(search.run))
        solution->route = copy_route(search.run, search.best_route, moves);
    return run_ok(search.run);
}

#define SEARCH(name, door, explorer)                                                      \
    static bool name(struct run *run, const gauntlet_instance *instance, bool with_route, \
                     struct solution *solution) {                                         \
        return run_search((struct search){run, .first_door = (door)}, explorer, instance, \
                          with_route, solution);                                          \
    }

SEARCH(recursive, right_first, explore_recursively)
SEARCH(stack, right_first, explore_with_a_stack)
SEARCH(heuristic, dearer_first, explore_recursively)
SEARCH(paced, nearest_the_pace_first, explore_recursively)

/* ---- The table ---- */

const int64_t *leftovers_in(const struct leftover_table *table, struct square room,
                            const int64_t **end) {
    bool inside = room.row >= 0 && room.col >= 0;
    int64_t index = inside ? room.row * table->cols + room.col : 0;
    *end = table->amounts + table->starts[index + inside];
    return table->amounts + table->starts[index];
}

/* Merges the two rooms before this one, and pays. */
static bool fill_room(struct run *run, struct leftover_table *table, struct square room,
                      int64_t cost) {
    struct square above = {room.row - 1, room.col}, beside = {room.row, room.col - 1};
    const int64_t *a_end, *a = leftovers_in(table, above, &a_end), *b_end,
                          *b = leftovers_in(table, beside, &b_end);
    int64_t *count = &table->starts[room.row * table->cols + room.col + 1];
    *count = count[-1];
    if (!RESERVE(run, table->amounts, *count + (a_end - a) + (b_end - b)))
        return false;
    a = leftovers_in(table, above, &a_end);
    b = leftovers_in(table, beside, &b_end);
    while (a < a_end || b < b_end) {
        int64_t before = b == b_end || (a < a_end && *a < *b) ? *a : *b;
        a += a < a_end && *a == before;
        b += b < b_end && *b == before;
        if (before < cost)
            continue;
        if (!enter(run, room, before - cost))
            return false;
        table->amounts[(*count)++] = before - cost;
        tell(run, FILLED, room, before - cost);
    }
    return true;
}

bool fill_leftover_table(struct run *run, const gauntlet_instance *instance,
                         struct leftover_table *table) {
    table->starts = NEW(run, int64_t, table->rows * table->cols + 1);
    table->amounts = NEW(run, int64_t, 1);
    if (!run_ok(run) || !enter(run, (struct square){0, 0}, food_of(instance)))
        return false;
    table->amounts[table->starts[1]++] = food_of(instance);
    tell(run, FILLED, (struct square){0, 0}, food_of(instance));
    for (int64_t i = 1; i < table->rows * table->cols; i++) {
        struct square room = {i / table->cols, i % table->cols};
        if (!fill_room(run, table, room, grid_at(&instance->grid, room.row, room.col)))
            return false;
    }
    return true;
}

static bool can_have(const struct leftover_table *table, struct square room, int64_t amount) {
    const int64_t *end, *at = leftovers_in(table, room, &end);
    while (at < end && *at < amount)
        at++;
    return at < end && *at == amount;
}

static bool table(struct run *run, const gauntlet_instance *instance, bool with_route,
                  struct solution *solution) {
    SCOPED_LEFTOVERS table = {instance->grid.rows, instance->grid.cols};
    if (!fill_leftover_table(run, instance, &table))
        return false;
    struct square room = last_room(&instance->grid);
    const int64_t *end, *least = leftovers_in(&table, room, &end);
    *solution = (struct solution){least < end ? *least : -1};
    if (least == end)
        return true;
    tell(run, FOUND_BEST, room, *least);
    solution->route = with_route ? NEW(run, char, room.row + room.col + 1) : NULL;
    for (int64_t left = *least; solution->route && room.row + room.col > 0;) {
        left += grid_at(&instance->grid, room.row, room.col);
        bool from_above = can_have(&table, (struct square){room.row - 1, room.col}, left);
        *(from_above ? &room.row : &room.col) -= 1;
        solution->route[room.row + room.col] = from_above ? 'D' : 'R';
    }
    return run_ok(run);
}

static const char room_entered[] = "a room entered, paid for or not";
static const char few_routes[] =
    "drops a route once the food runs out, and stops at one that leaves 0, so it tried few here";
static const char every_route[] = "enters a room again for each route to it";

const struct strategy bears_strategies[] = {
    {"recursive", "tries right, then down, until a route leaves 0", recursive,
     .visit = room_entered, .saving = few_routes, .cost = every_route},
    {"stack", "tries right, then down, with a stack of its own instead of recursion", stack,
     .visit = room_entered, .saving = few_routes, .cost = every_route},
    {"heuristic", "searches the routes, trying the dearer door first", heuristic,
     .visit = room_entered, .saving = few_routes, .cost = every_route},
    {"paced", "searches the routes, first trying the door nearest to the food left for each room",
     paced, .visit = room_entered, .saving = few_routes, .cost = every_route},
    {"table", "the set of possible leftovers in each room", table,
     .visit = "one amount added to a room's set",
     .saving = "handles each amount in a room once, however many routes leave it",
     .cost = "handles every amount in every room, one at a time, and never stops early",
     .entries = "the food that can be left in each room"},
    {"fast", "the default solver, which keeps each room's set as bits", gauntlet_bears_solve,
     .visit = "a room in one of its passes", .saving = "handles all of a room's amounts together",
     .cost = "passes over whole diagonals of rooms, whether or not a route needs them"},
    {0},
};
