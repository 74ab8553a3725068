/* Looking for a good route by flipping corners: right-then-down for down-then-right, or back.
 * Nothing here proves anything. It only saves the exact search when it hits the target. */
#include "base/random.h"
#include "puzzles/bears/box.h"

/* The row after `moves` once that corner is flipped; the same row if the path is straight. */
static int32_t flipped_row(const int32_t *path, int64_t moves) {
    return path[moves - 1] + path[moves + 1] - path[moves];
}

#define FORBIDDEN INT64_MIN

/* FORBIDDEN if the flip would take the route out of its family. */
static int64_t total_after_flip(const struct box *box, const struct pattern *pattern,
                                const struct route *route, int64_t moves) {
    int64_t before = cost_on_diagonal(box, moves, route->path[moves]);
    int64_t after = cost_on_diagonal(box, moves, flipped_row(route->path, moves));
    if (max64(before, after) > pattern->ceiling)
        return before == after ? route->total : FORBIDDEN;
    return pattern->step > 1 && (after - before) % pattern->step ? FORBIDDEN
                                                                 : route->total - before + after;
}

static void flip(struct run *run, const struct box *box, struct route *route, int64_t moves,
                 int64_t total) {
    route->path[moves] = flipped_row(route->path, moves);
    enter_rooms(run, box, route->path[moves], moves - route->path[moves], 1);
    route->total = total;
}

/* Turns the route into the dearer one flip by flip, and stops before it passes the target. */
static bool climb(struct run *run, const struct box *box, const struct pattern *pattern,
                  struct route *route, const struct route *dearer, int64_t target) {
    for (int64_t moves = 1; moves < moves_across(box) && route->total < target;) {
        int64_t shift = flipped_row(route->path, moves) - route->path[moves];
        bool towards = shift * (dearer->path[moves] - route->path[moves]) > 0;
        int64_t total = towards ? total_after_flip(box, pattern, route, moves) : FORBIDDEN;
        if (total == FORBIDDEN) {
            moves++;
            continue;
        }
        if (total > target)
            break;
        flip(run, box, route, moves, total);
        moves = max64(moves - 1, 1); /* the flip may have made a corner just before it */
        if (!keep_going(run, 10, route->total, target))
            return false;
    }
    return true;
}

/* Lets a copy of the route swing about the target, and keeps the best that it passes through. */
static bool swing(struct run *run, const struct box *box, const struct pattern *pattern,
                  struct route *best, int64_t target) {
    enum { MOST_SWEEPS = 200 };
    int64_t length = moves_across(box) + 1;
    SCOPED int32_t *path = NEW(run, int32_t, length);
    if (!path)
        return false;
    struct route route = {.path = path};
    copy_route(box, &route, best);
    struct random random = {0};

    int64_t sweeps = min64(min64(box->rows, box->cols), MOST_SWEEPS);
    for (int64_t sweep = 0; sweep < sweeps; sweep++) {
        for (int64_t moves = 1; moves + 1 < length && best->total < target; moves++) {
            int64_t total = total_after_flip(box, pattern, &route, moves);
            if (total == FORBIDDEN)
                continue;
            bool right_way = route.total < target ? total >= route.total : total <= route.total;
            /* The coin breaks cycles. */
            if (total == target || (right_way && random_bits(&random) & 1))
                flip(run, box, &route, moves, total);
            if (route.total > best->total && route.total <= target)
                copy_route(box, best, &route);
        }
        if (!keep_going(run, 10 * length, sweep, sweeps))
            return false;
    }
    return true;
}

bool gauntlet_bears_approach(struct run *run, const struct box *box, const struct pattern *pattern,
                             struct route *route, const struct route *dearer, int64_t target) {
    return climb(run, box, pattern, route, dearer, target) &&
           (route->total == target || swing(run, box, pattern, route, target));
}

/* Ties go each way in turn, which keeps the route away from the edges, where it has no corners. */
void gauntlet_bears_greedy(struct run *run, const struct box *box, bool dearer,
                           struct route *route) {
    route->path[0] = 0;
    route->total = 0;
    for (int64_t moves = 1, row = 0; moves <= moves_across(box); moves++) {
        bool down = moves - row == box->cols;
        if (!down && row + 1 < box->rows) {
            int64_t extra =
                cost_on_diagonal(box, moves, row + 1) - cost_on_diagonal(box, moves, row);
            down = extra == 0 ? moves % 2 : (extra > 0) == dearer;
        }
        row += down;
        route->path[moves] = (int32_t)row;
        route->total += cost_on_diagonal(box, moves, row);
        enter_rooms(run, box, row, moves - row, 1);
    }
}
