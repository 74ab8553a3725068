#include "base/vector.h"
#include "puzzles/mines/runs.h"

enum { LANES = VECTOR_BYTES / 2 };

/* Lanes from `count` on are zero. */
ALWAYS_INLINE vec16 first_lanes(int64_t count) {
    static const int16_t index[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    return (vec16)load(index) < (int16_t)count;
}

ALWAYS_INLINE void cross_lanes(const struct edge *edge, int64_t line, vec16 depth, vec16 unwanted) {
    /* A comparison gives -1, which is also the depth of no run at all. */
    vec16 offered = depth | unwanted | (depth > (vec16)load(edge->open + line));
    vec8 reached = load(edge->reached + line);
    if (!byte_bits((vec8)(offered > (vec16)reached)))
        return;
    store(edge->reached + line, lanes_max(reached, (vec8)offered, 2));
    uint64_t bits = byte_bits((vec8)(offered - LONG_GROWTH > (vec16)load(edge->spread + line)));
    edge->urgent[(uint64_t)line / LINES_PER_WORD] |= bits << (uint64_t)line % LINES_PER_WORD * 2;
}

void KERNEL(gauntlet_mines_cross)(struct edge *edge, int64_t first, int64_t end, int16_t depth) {
    const struct edge arrays = *edge;
    const vec16 depths = (vec16){0} + depth;
    /* Whole vectors keep each one's bits within one word of `urgent`. */
    int64_t line = first - first % LANES;
    cross_lanes(&arrays, line, depths,
                first_lanes(first - line) | ~first_lanes(min64(end - line, LANES)));
#pragma GCC unroll 4
    for (line += LANES; end - line >= LANES; line += LANES)
        cross_lanes(&arrays, line, depths, (vec16){0});
    if (line < end)
        cross_lanes(&arrays, line, depths, ~first_lanes(end - line));
}

ALWAYS_INLINE vec16 uncovered(const int16_t *north, const int16_t *south, int16_t from_north,
                              int16_t from_south) {
    return ((vec16)load(north) < from_north) & ((vec16)load(south) < from_south);
}

int64_t KERNEL(gauntlet_mines_cover)(const struct field *field, int64_t row, int64_t first,
                                     int64_t end) {
    const int16_t *north = field->edges[NORTH].reached, *south = field->edges[SOUTH].reached;
    const int16_t from_north = (int16_t)row, from_south = (int16_t)(field->rows - 1 - row);
    vec16 missed = {0};
    int64_t col = first;
#pragma GCC unroll 4
    for (; end - col >= LANES; col += LANES)
        missed -= uncovered(north + col, south + col, from_north, from_south);
    missed -= uncovered(north + col, south + col, from_north, from_south) & first_lanes(end - col);
    int64_t covered = end - first;
    for (int lane = 0; lane < LANES; lane++)
        covered -= missed[lane];
    return covered;
}

uint64_t KERNEL(gauntlet_mines_covering)(const struct field *field, int64_t row, int64_t word) {
    const int16_t *north = field->edges[NORTH].reached, *south = field->edges[SOUTH].reached;
    const int16_t from_north = (int16_t)row, from_south = (int16_t)(field->rows - 1 - row);
    uint64_t missed = 0;
    for (int64_t i = 0, col = word * LINES_PER_WORD; i < LINES_PER_WORD; i += LANES) {
        vec16 both = (((vec16)load(north + col + i) < from_north) & 0xff) |
                     (((vec16)load(south + col + i) < from_south) & ~0xff);
        missed |= (uint64_t)byte_bits((vec8)both) << 2 * i;
    }
    return ~missed;
}
