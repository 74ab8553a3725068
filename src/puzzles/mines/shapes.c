#include "puzzles/mines/mines.h"
#include "puzzles/testing.h"

static void put(struct maker *maker, int64_t row, int64_t col, int64_t cell) {
    grid_put(&maker->instance->grid, row, col, row || col ? cell : CLEAR);
}

static void scatter(struct maker *maker, int64_t count, int64_t margin) {
    for (; count > 0 && margin < maker->size; count--) {
        int64_t row = random_between(&maker->random, margin, maker->size - 1);
        put(maker, row, random_between(&maker->random, margin, maker->size - 1), MINE);
    }
}

/* Clears from a square to the edge. */
static void clear_line(struct maker *maker, struct square at, enum direction direction) {
    for (; grid_has(&maker->instance->grid, at); at = step(at, direction))
        put(maker, at.row, at.col, CLEAR);
}

static void fill(struct maker *maker, int64_t percent) {
    for (int64_t row = 0; row < maker->size; row++)
        for (int64_t col = 0; col < maker->size; col++)
            put(maker, row, col, percent == 100 || random_chance(&maker->random, percent));
}

static void make_empty(struct maker *maker) {
    (void)maker;
}

static void make_sparse(struct maker *maker) {
    scatter(maker, random_between(&maker->random, maker->size / 2, 2 * maker->size), 1);
}

static void make_random(struct maker *maker) {
    scatter(maker, random_between(&maker->random, 1, 3 * maker->size / 2), 0);
}

static void make_dense(struct maker *maker) {
    fill(maker, random_between(&maker->random, 15, 50));
    clear_line(maker, (struct square){0, 0}, SOUTH);
    for (int64_t row = 0; row < maker->size; row++)
        if (random_chance(&maker->random, 25))
            clear_line(maker, (struct square){row, 0}, EAST);
}

static void make_spiral(struct maker *maker) {
    int64_t last = maker->size - 1;
    fill(maker, 100);
    int64_t turns = max64(maker->size / 4 - random_between(&maker->random, 0, 1), 1);
    for (int64_t inset = 0; inset < 2 * turns; inset += 2) {
        clear_line(maker, (struct square){inset, inset}, SOUTH);
        clear_line(maker, (struct square){last - inset, inset}, EAST);
        clear_line(maker, (struct square){last - inset, last - inset}, NORTH);
        clear_line(maker, (struct square){inset + 2, last - inset}, WEST);
    }
}

/* Each corridor branches off the one before it, in a random direction. */
static void make_corridors(struct maker *maker) {
    struct square at = {0, 0};
    fill(maker, 100);
    bool vertical = random_chance(&maker->random, 50);
    for (int64_t i = 0; i < maker->size / 2 + 2; i++, vertical = !vertical) {
        int64_t *along = vertical ? &at.row : &at.col;
        int64_t next = random_between(&maker->random, 0, maker->size - 1);
        enum direction onward = vertical ? SOUTH : EAST;
        clear_line(maker, at, next >= *along ? onward : opposite(onward));
        *along = next;
    }
}

const struct shape mines_shapes[] = {
    {"sparse", "a few mines, none in the first row or column", make_sparse, 5},
    {"random", "a few mines anywhere", make_random, 1},
    {"dense", "many mines, and some clear rows", make_dense, 2},
    {"corridors", "long clear lines that branch off each other", make_corridors, 2},
    {"spiral", "each clear line opens the next", make_spiral, .is_worst_case = true},
    {"empty", "no mines", make_empty, .is_worst_case = true},
    {0},
};
