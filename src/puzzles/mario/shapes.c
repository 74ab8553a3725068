#include "puzzles/mario/mario.h"
#include "puzzles/testing.h"

/* Fills spaces first to last. Both ends of the landscape stay empty. */
static void put(struct maker *maker, int64_t first, int64_t last, int64_t cell) {
    for (int64_t space = max64(first, 2); space <= min64(last, maker->size - 1); space++)
        grid_put(&maker->instance->grid, 0, space - 1, cell);
}

static void scatter(struct maker *maker, int64_t mushrooms, int64_t spikes) {
    for (int64_t space = 2; space < maker->size; space++) {
        int64_t roll = random_between(&maker->random, 0, 99);
        put(maker, space, space,
            roll < mushrooms            ? MUSHROOM
            : roll < mushrooms + spikes ? SPIKE
                                        : NOTHING);
    }
}

static void make_plain_ground(struct maker *maker) {
    (void)maker;
}

static void make_mushrooms(struct maker *maker) {
    put(maker, 1, maker->size, MUSHROOM);
}

static void make_random(struct maker *maker) {
    int64_t mushrooms = random_between(&maker->random, 5, 45);
    scatter(maker, mushrooms, random_between(&maker->random, 5, 30));
    /* A safe run-up, or most long landscapes would end at their first two spikes. */
    struct landscape land = landscape_of(maker->instance);
    for (int64_t space = 2; space <= min64(maker->size / 5, 20); space++)
        if (on_space(&land, space) == SPIKE)
            put(maker, space, space, MUSHROOM);
}

/* Clears the landings of a random walk through many spikes. */
static void make_planted(struct maker *maker) {
    int64_t spikes = random_between(&maker->random, 25, 65);
    scatter(maker, 25, spikes);
    struct landscape land = landscape_of(maker->instance);
    for (int64_t space = land.start, jump = land.jump; space < land.length;) {
        space += random_chance(&maker->random, 60) && space + jump <= land.length ? jump : 1;
        if (on_space(&land, space) == SPIKE)
            put(maker, space, space, random_chance(&maker->random, 30) ? MUSHROOM : NOTHING);
        jump += boost_at(&land, space);
    }
}

static void make_wall(struct maker *maker) {
    struct landscape land = landscape_of(maker->instance);
    int64_t spare = random_between(&maker->random, 0, min64(maker->size / 8, 3));
    int64_t eaten = max64(land.length - 1 - land.jump - spare, 0) / (1 + land.boost);
    put(maker, 2, eaten + 1, MUSHROOM);
    put(maker, eaten + 2, eaten + land.jump + eaten * land.boost, SPIKE);
}

/* Each jump that he could take passes over the mushroom that the next wall needs. */
static void make_greedy_trap(struct maker *maker) {
    struct landscape land = landscape_of(maker->instance);
    for (int64_t space = 1, jump = land.jump; space + 2 * jump + land.boost <= land.length;) {
        put(maker, space + 1, space + 1, MUSHROOM);
        space += jump;
        jump += land.boost;
        put(maker, space + 1, space + jump - 1, SPIKE);
        space += jump + random_between(&maker->random, 0, 2);
    }
}

/* Stepping stones for one jump length, after more mushrooms than that length needs. */
static void make_decoy(struct maker *maker) {
    struct landscape land = landscape_of(maker->instance);
    int64_t needed = random_between(&maker->random, 0, min64(maker->size / 10, 8));
    int64_t jump = land.jump + land.boost * needed, landing_place = needed + 1 + jump;
    put(maker, 2, landing_place - 1, MUSHROOM);
    for (int64_t stone = land.length; stone - jump >= landing_place; stone -= jump)
        put(maker, stone - jump + 1, stone - 1, SPIKE);
}

static void make_no_route(struct maker *maker) {
    struct landscape land = landscape_of(maker->instance);
    scatter(maker, random_between(&maker->random, 0, 30), 5);
    /* The wall starts where it is at least as wide as the longest jump that could face it. */
    int64_t space = 1;
    for (int64_t jump = land.jump; space + 1 + jump + land.boost < land.length; space++)
        jump += boost_at(&land, space + 1);
    put(maker, space + 1, land.length, SPIKE);
}

const struct shape mario_shapes[] = {
    {"planted", "many spikes, with a route hidden among them", make_planted, 5},
    {"random", "mushrooms and spikes anywhere", make_random, 3},
    {"greedy-trap", "each tempting jump skips a mushroom that is needed", make_greedy_trap, 1},
    {"decoy", "eating every mushroom makes the jump too long", make_decoy, 1},
    {"wall", "a wall that takes nearly every mushroom", make_wall},
    {"no-route", "a wall at the end that no jump clears", make_no_route, .is_worst_case = true},
    {"mushrooms", "all mushrooms", make_mushrooms, .is_worst_case = true},
    {"empty", "no mushrooms and no spikes", make_plain_ground, .is_worst_case = true},
    {0},
};
