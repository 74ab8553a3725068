#include "puzzles/mario/sweep.h"

#include "base/observer.h"

#include <string.h>

/* A wall of w spikes takes a jump of w + 1, and only the mushrooms before it can help. */
static void find_least_jumps(struct sweep *sweep) {
    const struct landscape land = sweep->land;
    int64_t needed = 0, wall = 0, widest = 0, here = 0;
    for (int64_t chunk = land.length / CHUNK; chunk >= 0; chunk--) {
        int64_t least = INT32_MAX, first = max64(chunk * CHUNK, land.start);
        for (int64_t space = min64(chunk * CHUNK + CHUNK - 1, land.length); space >= first;
             space--) {
            int64_t spike = sweep->cells[space] == SPIKE;
            needed = max64(needed, wall + 1);
            least = min64(least, needed + spike * INT32_MAX);
            here = needed;
            widest = max64(widest, wall);
            needed -= (sweep->cells[space] == MUSHROOM) * land.boost;
            wall = (wall + 1) * spike;
        }
        sweep->least_jump[chunk] = (int32_t)least;
    }
    sweep->least_jump_at_start = here;
    sweep->widest_wall = widest;
}

bool gauntlet_mario_prepare(struct run *run, const struct landscape *land, struct sweep *sweep) {
    int64_t length = land->length;
    *sweep = (struct sweep){
        .run = run,
        .land = *land,
        .cells = NEW(run, uint8_t, length + 1),
        .carry = NEW(run, int32_t, length + 1),
        .least_jump = NEW(run, int32_t, length / CHUNK + 1),
    };
    if (!run_ok(run))
        return false;
    sweep->land.jump = min64(land->jump, length + 1);
    sweep->land.boost = min64(land->boost, length + 1);
    memcpy(sweep->cells + 1, land->cells, (size_t)length - 1); /* eating on the last is no use */
    for (int64_t space = 1; land->boost == 0 && space < length; space++)
        sweep->cells[space] = sweep->cells[space] == SPIKE ? SPIKE : NOTHING;
    /* He enters the first band as he enters the others: carried onto a mushroom. */
    sweep->cells[land->start] = MUSHROOM;
    find_least_jumps(sweep);
    return true;
}

void gauntlet_mario_release(struct sweep *sweep) {
    gauntlet_release(sweep->cells);
    gauntlet_release(sweep->carry);
    gauntlet_release(sweep->least_jump);
    gauntlet_release(sweep->lanes.stood.memory);
    gauntlet_release(sweep->lanes.flying.memory);
}

struct band gauntlet_mario_begin(struct sweep *sweep, int64_t budget) {
    sweep->budget = budget;
    sweep->best = 0;
    sweep->front = (struct waypoint){0};
    sweep->lanes.width = budget < INT16_MAX ? 2 : 4;
    sweep->lanes.count = vector_bytes(sweep->run) / sweep->lanes.width;
    sweep->carry[sweep->land.start] = (int32_t)budget + 1;
    return (struct band){0, sweep->land.start, sweep->land.start + 1};
}

/* Makes room to look `lag` rows back, at zeros at first, and to keep `kept` rows besides. */
static bool reset_ring(struct run *run, struct ring *ring, int64_t lag, int64_t kept) {
    int64_t rows = CHUNK, size = vector_bytes(run);
    while (rows <= lag + kept)
        rows *= 2;
    if (!gauntlet_reserve(run, (void *)&ring->memory, rows + 1, (size_t)size))
        return false;
    ring->rows = (char *)ring->memory + -(uintptr_t)ring->memory % (uintptr_t)size;
    ring->mask = rows - 1;
    memset(ring->rows + (rows - lag) * size, 0, (size_t)(lag * size));
    return true;
}

/* Sets the lanes' jumps. `reach` gets the longest, as the rings see it. */
static bool reset_lanes(struct sweep *sweep, const struct band *band, int64_t kept,
                        int64_t *reach) {
    struct lanes *lanes = &sweep->lanes;
    /* All jumps that pass the end act alike, so no lag need be longer than this. */
    int64_t span = sweep->land.length - band->first + 1;
    int64_t jump = jump_after(sweep, band->index * lanes->count), boost = sweep->land.boost;
    if (jump >= span && !sweep->land.overshoot) {
        jump = 1; /* he can only walk */
        boost = 0;
    }
    for (int64_t i = 0; i < GROUP; i++) {
        lanes->stood.lag[i] = min64(i * boost, span);
        lanes->flying.lag[i] = min64(jump + i * GROUP * boost, span);
    }
    int64_t short_lag = lanes->stood.lag[GROUP - 1];
    int64_t long_lag = lanes->flying.lag[lanes->count / GROUP - 1];
    *reach = short_lag + long_lag;
    lanes->swept = 0;
    return reset_ring(sweep->run, &lanes->stood, short_lag + 1, kept) &&
           reset_ring(sweep->run, &lanes->flying, long_lag, 0);
}

/* The highest lane that may still beat the best answer from the chunk before `end`, or -1.
 * Every doubt is settled in the lane's favour, so nothing that could win is dropped. */
static int highest_live_lane(const struct sweep *sweep, const struct band *band,
                             const int32_t *peaks, int64_t end) {
    int lane = sweep->lanes.count - 1;
    for (; lane >= 0; lane--) {
        int64_t jump = jump_after(sweep, band->index * sweep->lanes.count + lane + 1);
        if (jump >= sweep->least_jump[(end - 1) / CHUNK] &&
            could_cover(peaks[lane] - sweep->best - 1, jump, (double)sweep->land.boost,
                        sweep->land.length - (end - 1)))
            break;
    }
    return lane;
}

/* Sweeps `count` spaces from the last one on: any arrival there is an answer. */
static void finish(struct sweep *sweep, const struct band *band, int64_t count) {
    static const uint8_t level_ground[CHUNK];
    int32_t no_carry[CHUNK] = {0}, peaks[MOST_LANES];
    enter_stretch(sweep->run, (struct square){0, sweep->land.length - 1}, 1, false);
    for (; count > 0; count -= CHUNK) {
        PICK_KERNEL(sweep->run, gauntlet_mario_lanes)
        (&sweep->lanes, level_ground, no_carry, min64(count, CHUNK), peaks);
        for (int lane = 0; lane < sweep->lanes.count; lane++)
            if (peaks[lane] > sweep->best) {
                sweep->best = peaks[lane];
                sweep->eaten = band->index * sweep->lanes.count + lane;
            }
    }
}

bool gauntlet_mario_sweep(struct sweep *sweep, struct band *band, int64_t last, bool record) {
    lanes_kernel *kernel = PICK_KERNEL(sweep->run, gauntlet_mario_lanes);
    int64_t length = sweep->land.length, stop = min64(last + 1, length), reach;
    if (!reset_lanes(sweep, band, record ? last - band->first + 1 : 0, &reach))
        return false;

    struct band next = {.index = band->index + 1};
    int64_t space = band->first, live_end = band->end;
    while (space < stop && space < live_end + reach) {
        int64_t end = min64(space - space % CHUNK + CHUNK, stop);
        int64_t stale = max64(space, band->end); /* older bands left their carry from here on */
        if (stale < end)
            memset(sweep->carry + stale, 0, (size_t)(end - stale) * sizeof *sweep->carry);
        int32_t peaks[MOST_LANES];
        kernel(&sweep->lanes, sweep->cells + space, sweep->carry + space, end - space, peaks);

        enter_stretch(sweep->run, (struct square){0, space - 1}, end - space, false);
        int live = highest_live_lane(sweep, band, peaks, end);
        if (live >= 0)
            live_end = max64(live_end, end);
        if (live == sweep->lanes.count - 1) {
            next.first = next.end ? next.first : space;
            next.end = end;
            sweep->front = (struct waypoint){end - 1, next.index * sweep->lanes.count - 1,
                                             sweep->budget + 1 - peaks[live]};
        }
        space = end;
        if (!keep_going(sweep->run, 3 * (int64_t)CHUNK, band->first, length))
            return false;
    }
    if (space == length && last >= length)
        finish(sweep, band, sweep->land.overshoot ? reach : 1);
    *band = next;
    return keep_going(sweep->run, reach, band->first, length);
}
