/* SplitMix64 (Steele, Lea and Flood): the same numbers on every platform. */
#pragma once

#include "base/common.h"

struct random {
    uint64_t state;
};

static inline uint64_t random_bits(struct random *random) {
    uint64_t z = random->state += UINT64_C(0x9e3779b97f4a7c15);
    z = (z ^ z >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    z = (z ^ z >> 27) * UINT64_C(0x94d049bb133111eb);
    return z ^ z >> 31;
}

/* Both ends included. */
static inline int64_t random_between(struct random *random, int64_t least, int64_t most) {
    return least + (int64_t)(random_bits(random) % (uint64_t)(most - least + 1));
}

static inline bool random_chance(struct random *random, int64_t percent) {
    return random_between(random, 0, 99) < percent;
}

/* A stream of its own for each seed, name and index. */
static inline struct random random_stream(uint64_t seed, const char *name, int64_t index) {
    struct random random = {seed};
    for (; *name; name++)
        random.state = random_bits(&random) ^ (uint8_t)*name;
    random.state = random_bits(&random) ^ (uint64_t)index;
    return (struct random){random_bits(&random)};
}
