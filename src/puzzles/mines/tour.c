/* A route through every reachable square: a depth-first search that tries east, west, south and
 * north. Along a row it goes forwards and back a word of squares at a time. */
#include "puzzles/mines/marks.h"

#include <string.h>

/* Of some squares in a word, the first one that a walk in that direction meets. */
static inline int64_t first_met(int64_t word, uint64_t squares, enum direction direction) {
    return 64 * word +
           (direction == EAST ? __builtin_ctzll(squares) : 63 - __builtin_clzll(squares));
}

/* Marks the new squares along a row that is silent that way, and returns how many there are. */
static int64_t walk_on(struct marks *marks, struct square from, enum direction direction) {
    int64_t cols = marks->field->cols, count = 0;
    for (int64_t word = from.col >> 6; word >= 0 && 64 * word < cols;
         word += direction == EAST ? 1 : -1) {
        struct block *block = block_at(marks, from.row, word);
        uint64_t ahead = columns_beyond(word, from.col, direction) & columns_before(word, cols),
                 stops = block->seen & ahead;
        if (stops)
            ahead &= columns_beyond(word, first_met(word, stops, direction), opposite(direction));
        mark(block, ahead, direction);
        count += __builtin_popcountll(ahead);
        if (stops)
            break;
    }
    return count;
}

/* How far to go back along a row: to a square with a new neighbour above or below it, or else to
 * the one where the walk along this row began. */
static int64_t walk_back(const struct marks *marks, struct square from, enum direction direction) {
    for (int64_t word = from.col >> 6;; word += direction == EAST ? 1 : -1) {
        const struct block *block = block_at(marks, from.row, word);
        uint64_t ahead = columns_beyond(word, from.col, direction),
                 walked = block->arrival[1] &
                          (direction == EAST ? block->arrival[0] : ~block->arrival[0]);
        uint64_t stops = (ahead & ~walked) |
                         with_new_neighbour(marks, from.row, word, ahead & walked, SOUTH) |
                         with_new_neighbour(marks, from.row, word, ahead & walked, NORTH);
        if (stops) {
            int64_t col = first_met(word, stops, direction);
            return direction == EAST ? col - from.col : from.col - col;
        }
    }
}

struct walk {
    struct square at;
    char *end; /* of the route so far */
    int64_t visited;
};

/* Steps to a new square that way, if there is one and he may. */
static inline __attribute__((always_inline)) bool step_on(const struct marks *marks,
                                                          struct walk *walk, enum direction way) {
    struct square to = step(walk->at, way);
    if (!may_step(marks->field, walk->at, way) || is_seen(marks, to))
        return false;
    mark(block_at(marks, to.row, to.col >> 6), bit_of(to), way);
    *walk->end++ = move_letter(way);
    walk->at = to;
    walk->visited++;
    return true;
}

/* Takes up to `count` steps one by one, or fewer if that completes the tour. The copies tell the
 * compiler that writing the route changes none of them. */
static void step_singly(const struct marks *shared, struct walk *progress, int64_t reachable,
                        int count) {
    const struct field field = *shared->field;
    const struct marks marks = {&field, shared->blocks};
    struct walk walk = *progress;
    for (; count > 0 && walk.visited < reachable; count--) {
        if (step_on(&marks, &walk, EAST) || step_on(&marks, &walk, WEST) ||
            step_on(&marks, &walk, SOUTH) || step_on(&marks, &walk, NORTH))
            continue;
        enum direction back = opposite(arrival_at(&marks, walk.at));
        *walk.end++ = move_letter(back);
        walk.at = step(walk.at, back);
    }
    *progress = walk;
}

static bool leads_on(const struct marks *marks, struct square from, enum direction direction) {
    return may_step(marks->field, from, direction) && !is_seen(marks, step(from, direction));
}

/* If the next step is along the row, takes it and all after it for which there is nothing to
 * decide. */
static void step_along_row(struct marks *marks, struct walk *walk) {
    enum direction way = leads_on(marks, walk->at, EAST) ? EAST : WEST;
    bool is_new = leads_on(marks, walk->at, way);
    if (!is_new) {
        way = opposite(arrival_at(marks, walk->at));
        if (way < EAST || leads_on(marks, walk->at, SOUTH) || leads_on(marks, walk->at, NORTH))
            return;
    }
    int64_t count = is_new ? walk_on(marks, walk->at, way) : walk_back(marks, walk->at, way);
    memset(walk->end, move_letter(way), (size_t)count);
    walk->at.col += way == EAST ? count : -count;
    walk->end += count;
    walk->visited += is_new ? count : 0;
}

char *gauntlet_mines_tour(struct run *run, const struct field *field, struct square from,
                          int64_t reachable) {
    /* Most stretches are a few squares long, and for those single steps are quicker. */
    enum { SINGLE_STEPS = 64 };
    SCOPED_MARKS marks = {0};
    char *route =
        gauntlet_mines_new_marks(run, field, &marks) ? NEW(run, char, 2 * reachable - 1) : NULL;
    if (!route)
        return NULL;
    mark(block_at(&marks, from.row, from.col >> 6), bit_of(from), NORTH);
    for (struct walk walk = {from, route, 1}; walk.visited < reachable;) {
        const char *before = walk.end;
        step_along_row(&marks, &walk);
        step_singly(&marks, &walk, reachable, SINGLE_STEPS);
        if (!keep_going(run, 4 * (walk.end - before), walk.visited, reachable)) {
            gauntlet_release(route);
            return NULL;
        }
    }
    return route;
}
