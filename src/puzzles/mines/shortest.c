/* The fewest steps to a goal.
 *
 * A route's length is the distance to the goal, as the rook moves, plus two for each step that
 * leads away from it. So the search goes in rounds: round k floods all that can be reached with k
 * such steps. Within a round the order does not matter, which lets it take a word of squares at a
 * time. */
#include "puzzles/mines/marks.h"

#include <stdlib.h>

/* Steps in one direction, into some squares of a block. */
struct steps {
    uint64_t squares;
    int16_t row, word;
    enum direction direction;
};

struct step_list {
    struct steps *items;
    int64_t count, capacity;
};

struct search {
    struct run *run;
    struct marks marks;
    struct square goal;
    struct step_list wave, next_wave; /* name the blocks that have pending squares */
    struct step_list detours;         /* the steps that start the next round */
};

static void release_search(struct search *search) {
    release_marks(&search->marks);
    gauntlet_release(search->wave.items);
    gauntlet_release(search->next_wave.items);
    gauntlet_release(search->detours.items);
}

static inline void push(struct run *run, struct step_list *list, struct steps steps) {
    if (list->count == list->capacity) {
        if (!RESERVE(run, list->items, 2 * list->count + 16))
            return;
        list->capacity = 2 * list->count + 16;
    }
    list->items[list->count++] = steps;
}

static inline void take_steps(struct search *search, struct steps steps) {
    struct block *block = block_at(&search->marks, steps.row, steps.word);
    uint64_t squares = steps.squares & ~block->seen;
    if (squares && !block->pending)
        push(search->run, &search->next_wave, steps);
    block->pending |= squares;
    mark(block, squares, steps.direction);
}

/* Takes the steps now if they lead towards the goal, and otherwise in the next round. */
static inline void offer(struct search *search, int64_t row, int64_t word, uint64_t squares,
                         enum direction direction, bool is_towards) {
    if (!squares || !(squares & ~block_at(&search->marks, row, word)->seen))
        return;
    struct steps steps = {squares, (int16_t)row, (int16_t)word, direction};
    if (is_towards)
        take_steps(search, steps);
    else
        push(search->run, &search->detours, steps);
}

static inline uint64_t shifted(uint64_t squares, int count, enum direction direction) {
    return direction == EAST ? squares << count : squares >> count;
}

/* The squares of the block from which the detector is silent that way along the row. */
static inline uint64_t silent_along(const struct field *field, int64_t row, int64_t word,
                                    enum direction direction) {
    int64_t open = field->edges[direction].open[row];
    return direction == EAST ? columns_before(word, field->cols - 1) &
                                   ~columns_before(word, field->cols - 1 - open)
                             : columns_before(word, open + 1) & ~columns_before(word, 1);
}

/* Steps along the row from the squares: towards the goal's column as far as it can within the
 * block, and otherwise once. Returns the squares with those that it added. */
static inline uint64_t step_along(struct search *search, int64_t row, int64_t word,
                                  uint64_t squares, enum direction direction) {
    uint64_t silent = silent_along(search->marks.field, row, word, direction);
    if (!(squares & silent))
        return squares;
    struct block *block = block_at(&search->marks, row, word);
    uint64_t towards = columns_beyond(word, search->goal.col, opposite(direction)),
             free = shifted(towards & silent, 1, direction) & ~block->seen,
             added = shifted(squares, 1, direction) & free;
    for (int count = 1; added && count < 64; count *= 2) {
        added |= shifted(added, count, direction) & free;
        free &= shifted(free, count, direction);
    }
    mark(block, added, direction);
    uint64_t leaving = (squares | added) & silent, last = direction == EAST ? UINT64_C(1) << 63 : 1;
    offer(search, row, word, shifted(leaving & ~towards, 1, direction), direction, false);
    offer(search, row, word + (direction == EAST ? 1 : -1),
          shifted(leaving & last, 63, opposite(direction)), direction, towards & last);
    return squares | added;
}

static void step_from(struct search *search, int64_t row, int64_t word) {
    struct block *block = block_at(&search->marks, row, word);
    uint64_t squares = block->pending;
    block->pending = 0;
    count_reads(search->run, DIRECTIONS);
    squares = step_along(search, row, word, squares, EAST);
    squares = step_along(search, row, word, squares, WEST);
    offer(search, row - 1, word, with_new_neighbour(&search->marks, row, word, squares, NORTH),
          NORTH, row > search->goal.row);
    offer(search, row + 1, word, with_new_neighbour(&search->marks, row, word, squares, SOUTH),
          SOUTH, row < search->goal.row);
    for (; search->run->observer && squares; squares &= squares - 1)
        enter_stretch(search->run, (struct square){row, 64 * word + __builtin_ctzll(squares)}, 1,
                      false);
}

/* Returns false if the run has failed. */
static bool flood(struct search *search) {
    while (search->next_wave.count && !is_seen(&search->marks, search->goal)) {
        struct step_list wave = search->next_wave;
        search->next_wave = search->wave;
        search->next_wave.count = 0;
        search->wave = wave;
        for (int64_t i = 0; i < wave.count; i++)
            step_from(search, wave.items[i].row, wave.items[i].word);
        if (!keep_going(search->run, 50 * wave.count, 0, 1))
            return false;
    }
    return run_ok(search->run);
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
    __attribute__((cleanup(release_search))) struct search search = {run, .goal = goal};
    if (!gauntlet_mines_new_marks(run, field, &search.marks))
        return false;
    offer(&search, from.row, from.col >> 6, bit_of(from), NORTH, true);
    int64_t steps = llabs(goal.row - from.row) + llabs(goal.col - from.col);
    for (; flood(&search) && !is_seen(&search.marks, goal); steps += 2) {
        for (int64_t i = 0; i < search.detours.count; i++)
            take_steps(&search, search.detours.items[i]);
        search.detours.count = 0;
    }
    solution->answer = steps;
    solution->route =
        with_route && run_ok(run) ? trace_back(run, &search.marks, goal, steps) : NULL;
    return run_ok(run);
}
