/* Routes, by searching square by square. Three bits for each square replace a table of parents. */
#include "puzzles/mines/runs.h"

struct marks {
    struct grid seen;
    struct grid arrival; /* the direction of the step into each square, in two columns */
};

static void release_marks(struct marks *marks) {
    gauntlet_grid_release(&marks->seen);
    gauntlet_grid_release(&marks->arrival);
}

#define SCOPED_MARKS __attribute__((cleanup(release_marks))) struct marks

static bool begin_search(struct run *run, const struct field *field, struct square from,
                         struct marks *marks) {
    if (!gauntlet_grid_new(run, &marks->seen, field->rows, field->cols, 1) ||
        !gauntlet_grid_new(run, &marks->arrival, field->rows, 2 * field->cols, 1))
        return false;
    grid_put(&marks->seen, from.row, from.col, 1);
    return true;
}

/* Marks the next square that way, if he may step there and it is new. */
static inline bool discover(const struct field *field, struct marks *marks, struct square from,
                            enum direction direction) {
    struct square to = step(from, direction);
    if (!may_step(field, from, direction) || grid_at(&marks->seen, to.row, to.col))
        return false;
    grid_put(&marks->seen, to.row, to.col, 1);
    grid_put(&marks->arrival, to.row, 2 * to.col, direction & 1);
    grid_put(&marks->arrival, to.row, 2 * to.col + 1, direction >> 1);
    return true;
}

static enum direction arrival_at(const struct marks *marks, struct square at) {
    return (enum direction)(grid_at(&marks->arrival, at.row, 2 * at.col) |
                            grid_at(&marks->arrival, at.row, 2 * at.col + 1) << 1);
}

char *gauntlet_mines_tour(struct run *run, const struct field *field, struct square from,
                          int64_t reachable) {
    /* Rows first, because they are contiguous in memory. */
    static const enum direction order[] = {EAST, WEST, SOUTH, NORTH};
    SCOPED_MARKS marks = {0};
    char *route = begin_search(run, field, from, &marks) ? NEW(run, char, 2 * reachable - 1) : NULL;
    if (!route)
        return NULL;

    struct square at = from;
    for (int64_t visited = 1, length = 0; visited < reachable;) {
        int tried = 0;
        while (tried < DIRECTIONS && !discover(field, &marks, at, order[tried]))
            tried++;
        visited += tried < DIRECTIONS;
        enum direction way = tried < DIRECTIONS ? order[tried] : opposite(arrival_at(&marks, at));
        route[length++] = move_letter(way);
        at = step(at, way);
        if (!keep_going(run, 10, visited, reachable)) {
            gauntlet_release(route);
            return NULL;
        }
    }
    return route;
}

static char *trace_back(struct run *run, const struct marks *marks, struct square at,
                        int64_t steps) {
    char *route = NEW(run, char, steps + 1);
    while (route && steps > 0) {
        enum direction arrival = arrival_at(marks, at);
        route[--steps] = move_letter(arrival);
        at = step(at, opposite(arrival));
    }
    return route;
}

bool gauntlet_mines_shortest(struct run *run, const struct field *field, struct square from,
                             struct square goal, bool with_route, struct solution *solution) {
    SCOPED_MARKS marks = {0};
    SCOPED struct square *level = NEW(run, struct square, 1);
    SCOPED struct square *next = NULL;
    if (!level || !begin_search(run, field, from, &marks))
        return false;
    level[0] = from;

    int64_t steps = 0;
    for (int64_t count = 1, visited = 1; !grid_at(&marks.seen, goal.row, goal.col); steps++) {
        if (!RESERVE(run, next, DIRECTIONS * count) ||
            !keep_going(run, 20 * count, visited, field->rows * field->cols))
            return false;
        int64_t found = 0;
        for (int64_t i = 0; i < count; i++) {
            enter_stretch(run, level[i], 1, false);
            for (enum direction direction = 0; direction < DIRECTIONS; direction++)
                if (discover(field, &marks, level[i], direction))
                    next[found++] = step(level[i], direction);
        }
        struct square *done = level;
        level = next;
        next = done;
        count = found;
        visited += found;
    }
    solution->answer = steps;
    solution->route = with_route ? trace_back(run, &marks, goal, steps) : NULL;
    return run_ok(run);
}
