#include "base/vector.h"
#include "puzzles/mario/sweep.h"

/* The ring's row for that step. Lowers `count` to the steps before the ring wraps. */
ALWAYS_INLINE vec8 *rows_from(const struct ring *ring, int64_t step, int64_t *count) {
    *count = min64(*count, ring->mask + 1 - (step & ring->mask));
    return (vec8 *)(void *)ring->rows + (step & ring->mask);
}

/* Lanes whose index, divided by `by`, is `choice` modulo GROUP. A constant once inlined. */
ALWAYS_INLINE vec8 lanes_where(int by, int choice, int width) {
    static const int8_t index[] = {0,  1,  2,  3,  4,  5,  6,  7,  8,  9,  10, 11, 12, 13, 14, 15,
                                   16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31};
    return (load(index) / (int8_t)(width * by) & (GROUP - 1)) == (int8_t)choice;
}

/* Sweeps until `count` spaces are done or a ring wraps, and returns how many that was. */
ALWAYS_INLINE int64_t sweep_stretch(struct lanes *lanes, const uint8_t *cells, int32_t *carry,
                                    int64_t count, vec8 *peaks, const int width) {
    const int lane_count = VECTOR_BYTES / width;
    const vec8 none = {0}, one = lanes_of(1, width);
    /* Masks in place of branches, which a landscape of random spaces would defeat. */
    const vec8 stays[] = {[NOTHING] = ~none, [MUSHROOM] = none, [SPIKE] = none};
    const vec8 eats[] = {[NOTHING] = none, [MUSHROOM] = ~none, [SPIKE] = none};

    int64_t step = lanes->swept, unlimited = 0;
    vec8 here = *rows_from(&lanes->stood, step - 1, &unlimited), peak = *peaks;
    vec8 *stood[GROUP], *landing[GROUP], *leaving = rows_from(&lanes->flying, step, &count);
    for (int i = 0; i < GROUP; i++) {
        stood[i] = rows_from(&lanes->stood, step - lanes->stood.lag[i], &count);
        landing[i] = rows_from(&lanes->flying, step - lanes->flying.lag[i], &count);
    }

    for (int64_t i = 0; i < count; i++) {
        vec8 jumped = none;
        for (int group = 0; group < lane_count / GROUP; group++)
            jumped |= landing[group][i] & lanes_where(GROUP, group, width);
        vec8 arrived =
            lanes_minus(lanes_max(here, lanes_max(jumped, one, width), width), one, width);
        peak = lanes_max(peak, arrived, width);

        uint8_t cell = cells[i];
        vec8 fed = lanes_up(arrived, width) | first_lane(carry[i], width);
        here = (arrived & stays[cell]) | (fed & eats[cell]);
        carry[i] = lane_at(arrived, lane_count - 1, width);

        stood[0][i] = here;
        vec8 delayed = here & lanes_where(1, 0, width);
        for (int place = 1; place < GROUP; place++)
            delayed |= stood[place][i] & lanes_where(1, place, width);
        leaving[i] = delayed;
    }
    *peaks = peak;
    lanes->swept += count;
    return count;
}

void KERNEL(gauntlet_mario_lanes)(struct lanes *lanes, const uint8_t *cells, int32_t *carry,
                                  int64_t count, int32_t *peaks) {
    vec8 peak = {0};
    for (int64_t done = 0; done < count;)
        done += lanes->width == 2
                    ? sweep_stretch(lanes, cells + done, carry + done, count - done, &peak, 2)
                    : sweep_stretch(lanes, cells + done, carry + done, count - done, &peak, 4);
    for (int lane = 0; lane < lanes->count; lane++)
        peaks[lane] = lane_at(peak, lane, lanes->width);
}
