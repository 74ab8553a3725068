/* The cheapest and the dearest total of each family of routes.
 *
 * A usual room leaves every route in its family, so between the unusual rooms of a row each family
 * takes the plain pass of the bounds. An unusual room moves its totals to other families. */
#include "puzzles/bears/bounds.h"

/* What tells families apart. A route's mark is the sum of its rooms' marks. */
struct mark {
    int64_t heavy; /* the cost of the heavy rooms */
    int64_t stray; /* the excess over the usual remainder, modulo the step */
};

struct family {
    struct mark mark;
    int64_t first_col;             /* no route of the family is further left */
    struct extreme_totals *totals; /* for the latest row */
    struct doors *doors;           /* for routes that are of this family before they enter */
};

enum { SLOT_BITS = 10, SLOTS = 1 << SLOT_BITS };
_Static_assert(SLOTS > 2 * MOST_FAMILIES, "the hash table must stay sparse");

struct families {
    struct run *run;
    const struct box *box;
    const struct pattern *pattern;
    int64_t food, count, most_allowed;
    struct family all[MOST_FAMILIES];
    int16_t slots[SLOTS]; /* a hash table by mark: the index in `all`, plus 1 */
    struct extreme_totals moving[MOST_FAMILIES];
};

static struct mark mark_of(const struct pattern *pattern, int64_t cost) {
    return (struct mark){cost > pattern->ceiling ? cost : 0,
                         (cost + pattern->step - pattern->remainder) % pattern->step};
}

/* `sign` is 1 to add the room's mark, and -1 to take it away. */
static struct mark add_mark(const struct pattern *pattern, struct mark mark, struct mark room,
                            int sign) {
    return (struct mark){mark.heavy + sign * room.heavy,
                         (mark.stray + pattern->step + sign * room.stray) % pattern->step};
}

/* The slot that has the mark's family, or else the empty one where it belongs. */
static int16_t *slot_of(struct families *families, struct mark mark) {
    const uint64_t golden = UINT64_C(0x9e3779b97f4a7c15);
    uint64_t slot =
        ((uint64_t)mark.heavy * golden + (uint64_t)mark.stray) * golden >> (64 - SLOT_BITS);
    for (; families->slots[slot]; slot = (slot + 1) % SLOTS) {
        struct mark other = families->all[families->slots[slot] - 1].mark;
        if (other.heavy == mark.heavy && other.stray == mark.stray)
            break;
    }
    return &families->slots[slot];
}

int64_t gauntlet_bears_family_bytes(const struct box *box) {
    return box->cols * (int64_t)sizeof(struct extreme_totals) +
           box->rows * doors_in_row(box) * (int64_t)sizeof(struct doors);
}

/* Starts the family if it is new. NULL if that makes too many, or on failure. */
static struct family *family_of(struct families *families, struct mark mark) {
    const struct box *box = families->box;
    int16_t *slot = slot_of(families, mark);
    if (*slot)
        return &families->all[*slot - 1];
    if (families->count == families->most_allowed)
        return NULL;
    struct family *family = &families->all[families->count++];
    *slot = (int16_t)families->count;
    *family = (struct family){mark, box->cols, NEW(families->run, struct extreme_totals, box->cols),
                              NEW(families->run, struct doors, box->rows * doors_in_row(box))};
    if (!family->totals || !family->doors)
        return NULL;
    for (int64_t col = 0; col < box->cols; col++)
        family->totals[col] = no_totals;
    return family;
}

static bool put_totals(struct families *families, struct mark mark, int64_t col,
                       struct extreme_totals totals) {
    struct family *family = family_of(families, mark);
    if (!family)
        return false;
    family->totals[col] = totals;
    family->first_col = min64(family->first_col, col);
    return true;
}

/* Routes with a heavy room end here if the food pays for none of their family. That is what keeps
 * walls from making families. */
static bool change_families(struct families *families, int64_t col, int64_t cost) {
    int64_t count = families->count;
    for (int64_t i = 0; i < count; i++) {
        families->moving[i] = families->all[i].totals[col];
        families->all[i].totals[col] = no_totals;
    }
    struct mark room = mark_of(families->pattern, cost);
    for (int64_t i = 0; i < count; i++) {
        struct extreme_totals totals = families->moving[i];
        struct mark mark = families->all[i].mark;
        if (totals.most < 0 || (mark.heavy + room.heavy > 0 && totals.least > families->food))
            continue;
        if (!put_totals(families, add_mark(families->pattern, mark, room, 1), col, totals))
            return false;
    }
    return true;
}

static bool sweep_row(struct families *families, int64_t row, const int64_t *costs) {
    const struct box *box = families->box;
    struct pattern pattern = *families->pattern;
    struct divisor step = divisor_of((uint64_t)pattern.step);
    for (int64_t first = 0, col = row == 0; first < box->cols; first = ++col) {
        while (col < box->cols && costs[col] <= pattern.ceiling &&
               divides(&step, costs[col] - pattern.remainder))
            col++;
        for (struct family *f = families->all; f < families->all + families->count; f++)
            gauntlet_bears_extend(f->totals, costs, max64(first, f->first_col),
                                  min64(col + 1, box->cols), f->doors + row * doors_in_row(box));
        if (col < box->cols && !change_families(families, col, costs[col]))
            return false;
    }
    return true;
}

/* False if there are too many families, or on failure. */
static bool sweep(struct families *families) {
    const struct box *box = families->box;
    SCOPED int64_t *costs = NEW(families->run, int64_t, box->cols);
    if (!costs || !put_totals(families, (struct mark){0}, 0, (struct extreme_totals){0}))
        return false;
    for (int64_t row = 0; row < box->rows; row++) {
        unpack_row(box, row, costs);
        enter_rooms(families->run, box, row, 0, box->cols);
        if (!sweep_row(families, row, costs) ||
            !keep_going(families->run, 2 * box->cols * families->count, row, box->rows))
            return false;
    }
    return true;
}

/* Replaces the route's first `moves` moves with the cheapest or the dearest way to the same room
 * that has the given mark, and returns what they cost. */
static int64_t trace(struct families *families, struct mark mark, bool dearest, int32_t *path,
                     int64_t moves) {
    const struct box *box = families->box;
    int64_t total = 0;
    for (; moves > 0; moves--) {
        int64_t row = path[moves], cost = cost_on_diagonal(box, moves, row);
        total += cost;
        mark = add_mark(families->pattern, mark, mark_of(families->pattern, cost), -1);
        const struct doors *doors = families->all[*slot_of(families, mark) - 1].doors;
        path[moves - 1] =
            path[moves] - !enters_from_left(doors + row * doors_in_row(box), moves - row, dearest);
    }
    return total;
}

/* Keeps what follows the route's first `moves` moves, and makes those as dear as its family lets
 * them be. The more moves, the dearer the result. */
static void splice(struct families *families, struct route *route, int64_t moves) {
    struct mark mark = {0};
    for (int64_t i = 1; i <= moves; i++) {
        int64_t cost = cost_on_diagonal(families->box, i, route->path[i]);
        mark = add_mark(families->pattern, mark, mark_of(families->pattern, cost), 1);
        route->total -= cost;
    }
    route->total += trace(families, mark, true, route->path, moves);
}

/* Finds, by halving, the two splices of the family's cheapest route that the target lies between.
 */
static void bracket(struct families *families, struct mark mark, struct survey *survey) {
    const struct box *box = families->box;
    struct route *below = &survey->below, *above = &survey->above;
    int64_t moves = moves_across(box), within = 0;
    below->path[moves] = (int32_t)(box->rows - 1);
    below->total = trace(families, mark, false, below->path, moves);
    for (int64_t beyond = moves + 1; within + 1 < beyond;) {
        int64_t middle = (within + beyond) / 2;
        copy_route(box, above, below);
        splice(families, above, middle);
        if (above->total <= survey->target) {
            copy_route(box, below, above);
            within = middle;
        } else {
            beyond = middle;
        }
    }
    copy_route(box, above, below);
    splice(families, above, min64(within + 1, moves));
}

/* Sets the target. Of the families that allow it, returns the one that most likely has it: totals
 * are certain at the two ends of a family, and otherwise densest far from them. */
static struct mark choose_family(const struct families *families, struct survey *survey) {
    struct mark chosen = {0};
    int64_t food = families->food, best_margin = 0;
    survey->target = -1;
    survey->most_light = -1;
    survey->affords_heavy = false;
    for (const struct family *f = families->all; f < families->all + families->count; f++) {
        struct extreme_totals totals = f->totals[families->box->cols - 1];
        if (f->mark.heavy == 0)
            survey->most_light = max64(survey->most_light, totals.most);
        if (totals.least > food)
            continue;
        survey->affords_heavy |= f->mark.heavy > 0;
        int64_t target = min64(totals.most, food - (food - totals.least) % families->pattern->step);
        int64_t margin = min64(target - totals.least, totals.most - target);
        margin = margin == 0 ? INT64_MAX : margin;
        if (target > survey->target || (target == survey->target && margin > best_margin)) {
            survey->target = target;
            best_margin = margin;
            chosen = f->mark;
        }
    }
    return chosen;
}

bool gauntlet_bears_survey(struct run *run, const struct box *box, const struct pattern *pattern,
                           int64_t food, int64_t most_families, struct survey *survey) {
    SCOPED struct families *families = NEW(run, struct families, 1);
    if (!families)
        return false;
    families->run = run;
    families->box = box;
    families->pattern = pattern;
    families->food = food;
    families->most_allowed = most_families;
    survey->complete = sweep(families);
    if (survey->complete)
        bracket(families, choose_family(families, survey), survey);
    for (int64_t i = 0; i < families->count; i++) {
        gauntlet_release(families->all[i].totals);
        gauntlet_release(families->all[i].doors);
    }
    return run_ok(run);
}
