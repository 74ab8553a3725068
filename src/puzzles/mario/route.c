/* The route, traced backwards band by band.
 *
 * A band is swept again from its carry when the trace gets to it. Halving the range of bands
 * keeps only a logarithmic number of carries at once, and nests at most 22 deep. */
#include "puzzles/mario/sweep.h"

#include <string.h>

/* A state on a best route, with the actions before it still to be found. */
struct trace {
    int64_t space, eaten, actions;
    char *route;
};

static int32_t recorded(const struct sweep *sweep, const struct band *band, int64_t space,
                        int64_t eaten) {
    const struct lanes *lanes = &sweep->lanes;
    int64_t row = space - band->first;
    if (row < 0 || row >= lanes->swept)
        return 0;
    const char *at = lanes->stood.rows + (row * lanes->count + eaten % lanes->count) * lanes->width;
    return lanes->width == 2 ? *(const cell16 *)(const void *)at
                             : (int32_t) * (const cell32 *)(const void *)at;
}

/* Undoes the action that led to the trace's space. */
static void step_back(const struct sweep *sweep, const struct band *band, struct trace *trace) {
    int64_t value = sweep->budget + 1 - --trace->actions;
    int64_t from = trace->space - 1;
    bool advanced = recorded(sweep, band, from, trace->eaten) == value;
    if (!advanced) {
        from = max64(trace->space - jump_after(sweep, trace->eaten), band->first);
        /* Only a jump that overshoots can start further on than that. */
        while (recorded(sweep, band, from, trace->eaten) != value && from < trace->space)
            from++;
    }
    trace->route[trace->actions] = advanced ? 'A' : 'J';
    trace->space = from;
    trace->eaten -= sweep->cells[from] == MUSHROOM;
}

/* Follows the trace out of the bands from `band` to index `last`. The sweep holds the carry. */
static bool trace_bands(struct sweep *sweep, struct band band, int64_t last, struct trace *trace) {
    struct band later = band;
    if (band.index == last) {
        if (!gauntlet_mario_sweep(sweep, &later, trace->space - 1, true))
            return false;
        while (trace->actions > 0 && trace->eaten >= band.index * sweep->lanes.count)
            step_back(sweep, &band, trace);
        return true;
    }

    size_t size = (size_t)(band.end - band.first) * sizeof *sweep->carry;
    SCOPED int32_t *saved = NEW(sweep->run, int32_t, band.end - band.first);
    if (!saved)
        return false;
    memcpy(saved, sweep->carry + band.first, size);
    int64_t middle = (band.index + last + 1) / 2;
    while (later.index < middle)
        if (!gauntlet_mario_sweep(sweep, &later, trace->space - 1, false))
            return false;
    if (!trace_bands(sweep, later, last, trace))
        return false;
    memcpy(sweep->carry + band.first, saved, size);
    return trace_bands(sweep, band, middle - 1, trace);
}

char *gauntlet_mario_route(struct sweep *sweep, int64_t actions) {
    struct trace trace = {sweep->land.length, sweep->eaten, actions,
                          NEW(sweep->run, char, actions + 1)};
    struct band first = gauntlet_mario_begin(sweep, actions);
    if (trace.route && trace_bands(sweep, first, trace.eaten / sweep->lanes.count, &trace))
        return trace.route;
    gauntlet_release(trace.route);
    return NULL;
}
