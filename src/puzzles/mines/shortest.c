/* The fewest steps to a goal.
 *
 * A route's length is the distance to the goal, as the rook moves, plus two for each step that
 * leads away from it. So the search goes in rounds: round k floods all that can be reached with k
 * such steps. Within a round the order does not matter, which lets it take a word of squares at a
 * time. */
#include "puzzles/mines/runs.h"

#include <stdlib.h>

/* Bit k is the square in column 64 * word + k. Two bits for the direction of the step into each
 * square replace a table of parents. */
struct block {
    uint64_t seen;
    uint64_t arrival[2]; /* the two bits of a direction */
    uint64_t pending;    /* seen, but not yet stepped from */
};

struct marks {
    const struct field *field;
    struct block *blocks;
    int16_t *most_open[2]; /* for north and south: the greatest `open` among each word's columns */
};

static bool new_marks(struct run *run, const struct field *field, struct marks *marks) {
    int64_t words = divide_up(field->cols, 64);
    *marks = (struct marks){field,
                            NEW(run, struct block, field->rows * words),
                            {NEW(run, int16_t, words), NEW(run, int16_t, words)}};
    if (!run_ok(run))
        return false;
    for (enum direction edge = NORTH; edge <= SOUTH; edge++)
        for (int64_t col = 0; col < field->cols; col++) {
            int16_t *most = &marks->most_open[edge][col >> 6];
            *most = (int16_t)max64(*most, field->edges[edge].open[col]);
        }
    return true;
}

/* A column of blocks is contiguous. So a step north or south stays in the cache, and steps east or
 * west leave it only once in 64. */
static inline struct block *block_at(const struct marks *marks, int64_t row, int64_t word) {
    return &marks->blocks[word * marks->field->rows + row];
}

static inline uint64_t bit_of(struct square square) {
    return UINT64_C(1) << (square.col & 63);
}

static inline bool is_seen(const struct marks *marks, struct square square) {
    return block_at(marks, square.row, square.col >> 6)->seen & bit_of(square);
}

static inline void mark(struct block *block, uint64_t squares, enum direction arrival) {
    block->seen |= squares;
    block->arrival[0] |= arrival & 1 ? squares : 0;
    block->arrival[1] |= arrival & 2 ? squares : 0;
}

static inline enum direction arrival_at(const struct marks *marks, struct square square) {
    const struct block *block = block_at(marks, square.row, square.col >> 6);
    return (enum direction)((block->arrival[0] >> (square.col & 63) & 1) |
                            (block->arrival[1] >> (square.col & 63) & 1) << 1);
}

/* The squares of the word that lie beyond a column, in that direction along the row. */
static inline uint64_t columns_beyond(int64_t word, int64_t col, enum direction direction) {
    return direction == EAST ? ~bits_before(word, col + 1) : bits_before(word, col);
}

/* Those of the squares from which a step north, or south, is allowed and finds a new square. */
static inline uint64_t with_new_neighbour(const struct marks *marks, int64_t row, int64_t word,
                                          uint64_t squares, enum direction direction) {
    int64_t depth = depth_from(marks->field, (struct square){row}, direction);
    if (depth == 0 || depth > marks->most_open[direction][word])
        return 0;
    const int16_t *open = marks->field->edges[direction].open + 64 * word;
    uint64_t allowed = 0;
    squares &= ~block_at(marks, direction == NORTH ? row - 1 : row + 1, word)->seen;
    for (; squares; squares &= squares - 1)
        allowed |= depth <= open[__builtin_ctzll(squares)] ? squares & -squares : 0;
    return allowed;
}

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
    gauntlet_release(search->marks.blocks);
    gauntlet_release(search->marks.most_open[NORTH]);
    gauntlet_release(search->marks.most_open[SOUTH]);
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
    return direction == EAST
               ? bits_before(word, field->cols - 1) & ~bits_before(word, field->cols - 1 - open)
               : bits_before(word, open + 1) & ~bits_before(word, 1);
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
    if (!new_marks(run, field, &search.marks))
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
