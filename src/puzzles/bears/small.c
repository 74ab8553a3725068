/* With as little food as a contest gives, the whole table costs less than any shortcut. */
#include "puzzles/bears/box.h"

enum { WORDS = SMALL_FOOD / 64 };

/* Bit x is set if he can have x left. */
struct leftovers {
    uint64_t words[WORDS];
};

static inline struct leftovers pay(struct leftovers set, int64_t cost) {
    for (cost = min64(cost, SMALL_FOOD); cost >= 64; cost -= 64)
        for (int i = 0; i < WORDS; i++)
            set.words[i] = i + 1 < WORDS ? set.words[i + 1] : 0;
    for (int i = 0; i < WORDS; i++)
        set.words[i] =
            set.words[i] >> cost | (i + 1 < WORDS ? set.words[i + 1] << 1 << (63 - cost) : 0);
    return set;
}

int64_t gauntlet_bears_small(const struct grid *grid, int64_t food) {
    struct leftovers above[SMALL_SIDE] = {0}, here = {0};
    above[0].words[food / 64] = UINT64_C(1) << food % 64;
    for (int64_t row = 0; row < grid->rows; row++) {
        here = (struct leftovers){0};
        for (int64_t col = 0; col < grid->cols; col++) {
            for (int i = 0; i < WORDS; i++)
                here.words[i] |= above[col].words[i];
            above[col] = here = pay(here, grid_at(grid, row, col));
        }
    }
    for (int i = 0; i < WORDS; i++)
        if (here.words[i])
            return 64 * i + __builtin_ctzll(here.words[i]);
    return -1;
}
