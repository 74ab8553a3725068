#include "base/vector.h"
#include "puzzles/mario/sweep.h"

ALWAYS_INLINE char *row_of(const struct ring *ring, int64_t offset) {
    return ring->rows + (offset & ring->mask);
}

/* Lanes whose index, divided by `by`, is `choice` modulo GROUP. A constant once inlined. */
ALWAYS_INLINE vec8 lanes_where(int by, int choice, int width) {
    static const int8_t index[] = {0,  1,  2,  3,  4,  5,  6,  7,  8,  9,  10, 11, 12, 13, 14, 15,
                                   16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31};
    return (load(index) / (int8_t)(width * by) & (GROUP - 1)) == (int8_t)choice;
}

/* The ring with its mask and lags in bytes, which saves a shift on every access. */
ALWAYS_INLINE struct ring in_bytes(struct ring ring) {
    ring.mask *= VECTOR_BYTES;
    for (int i = 0; i < GROUP; i++)
        ring.lag[i] *= VECTOR_BYTES;
    return ring;
}

ALWAYS_INLINE void sweep_lanes(struct lanes *lanes, const uint8_t *cells, int32_t *carry,
                               int64_t count, int32_t *peaks, const int width) {
    const int lane_count = VECTOR_BYTES / width;
    const struct ring stood = in_bytes(lanes->stood), flying = in_bytes(lanes->flying);
    const vec8 none = {0}, one = lanes_of(1, width);
    /* Masks in place of branches, which a landscape of random spaces would defeat. */
    const vec8 stays[] = {[NOTHING] = ~none, [MUSHROOM] = none, [SPIKE] = none};
    const vec8 eats[] = {[NOTHING] = none, [MUSHROOM] = ~none, [SPIKE] = none};

    int64_t offset = lanes->swept * VECTOR_BYTES;
    vec8 here = load(row_of(&stood, offset - VECTOR_BYTES)), peak = none;
    for (int64_t i = 0; i < count; i++, offset += VECTOR_BYTES) {
        vec8 jumped = none;
        for (int group = 0; group < lane_count / GROUP; group++)
            jumped |= load(row_of(&flying, offset - flying.lag[group])) &
                      lanes_where(GROUP, group, width);
        vec8 arrived = lanes_minus(lanes_max(here, lanes_max(jumped, one, width), width), one, width);
        peak = lanes_max(peak, arrived, width);

        vec8 others = (arrived & stays[cells[i]]) | (first_lane(carry[i], width) & eats[cells[i]]);
        here = others | (lanes_up(arrived, width) & eats[cells[i]]);
        carry[i] = lane_at(arrived, lane_count - 1, width);

        store(row_of(&stood, offset), here);
        vec8 delayed = here & lanes_where(1, 0, width);
        for (int place = 1; place < GROUP; place++)
            delayed |=
                load(row_of(&stood, offset - stood.lag[place])) & lanes_where(1, place, width);
        store(row_of(&flying, offset), delayed);
    }
    lanes->swept += count;
    for (int lane = 0; lane < lane_count; lane++)
        peaks[lane] = lane_at(peak, lane, width);
}

void KERNEL(gauntlet_mario_lanes)(struct lanes *lanes, const uint8_t *cells, int32_t *carry,
                                  int64_t count, int32_t *peaks) {
    if (lanes->width == 2)
        sweep_lanes(lanes, cells, carry, count, peaks, 2);
    else
        sweep_lanes(lanes, cells, carry, count, peaks, 4);
}
