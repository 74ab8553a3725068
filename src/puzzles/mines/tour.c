/* A route through every reachable square, which goes round a spanning tree.
 *
 * The tree is made of combs. A comb's spine is a stretch of a row's run, which a column enters at
 * one square. Between a row's outermost mines he can only move along columns, so those squares are
 * teeth, which stick out north and south from a spine. A tooth may end at the entry of another
 * comb. All of this follows from the runs and the entries, so no square needs a mark. */
#include "puzzles/mines/runs.h"

#include <string.h>

/* The places for teeth count from the west edge: a column has 2 * col + NORTH and 2 * col + SOUTH.
 */
struct comb {
    uint16_t row, entry, last; /* the spine ends in column `last` */
    uint16_t next_place; /* where to go on after a tooth, counted from its column's first place */
};

struct tour {
    const struct field *field;
    struct square start, at;
    int64_t reachable, unvisited;
    char *route, *end, *full; /* moves are passed on once they reach `full` */
};

/* Most walks are short, and one store of this many letters is quicker than counting them. */
enum { SHORT_WALK = 16 };

static void pass_on(struct tour *tour) {
    struct run *run = tour->field->run;
    run->write_route(run->user, tour->reachable, tour->route, (size_t)(tour->end - tour->route));
    tour->end = tour->route;
}

/* Writes `count` steps, of which `fresh` find new squares. The route ends on the last of those. */
static inline void walk(struct tour *tour, enum direction direction, int64_t count, int64_t fresh) {
    if (tour->unvisited == 0)
        return;
    char *moves = tour->end;
    tour->unvisited -= fresh;
    tour->end += count;
    if (count <= SHORT_WALK)
        memset(moves, move_letter(direction), SHORT_WALK);
    else
        memset(moves, move_letter(direction), (size_t)count);
    if (tour->end >= tour->full)
        pass_on(tour);
}

static inline bool is_between_mines(const struct field *field, int64_t row, int64_t col) {
    return col > field->edges[WEST].open[row] &&
           field->cols - 1 - col > field->edges[EAST].open[row];
}

/* The word's places where a column has to step into the row, because no spine leads there. */
static inline uint64_t off_spines(const struct field *field, int64_t row, int64_t word) {
    if (row < 0 || row == field->rows)
        return 0;
    return *entries_at(field, row, word) |
           (bits_before(word, 2 * (field->cols - 1 - field->edges[EAST].open[row])) &
            ~bits_before(word, 2 * (field->edges[WEST].open[row] + 1)));
}

/* The spine's last column that way: it goes on to the edge, or to an earlier spine's entry. */
static int64_t spine_end(const struct field *field, struct square entry, enum direction way) {
    if (!may_step(field, entry, way))
        return entry.col;
    for (int64_t word = entry.col / LINES_PER_WORD;
         word >= 0 && word * LINES_PER_WORD < field->cols; word += way == EAST ? 1 : -1) {
        uint64_t found = *entries_at(field, entry.row, word) &
                         (way == EAST ? ~bits_before(word, 2 * entry.col + 2)
                                      : bits_before(word, 2 * entry.col));
        if (found)
            return word * LINES_PER_WORD +
                   (way == EAST ? __builtin_ctzll(found) / 2 - 1 : 32 - __builtin_clzll(found) / 2);
    }
    return way == EAST ? field->cols - 1 : 0;
}

/* From an entry, he goes to the west end of its spine. */
static struct comb enter_comb(struct tour *tour) {
    struct square entry = tour->at;
    tour->at.col = spine_end(tour->field, entry, WEST);
    walk(tour, WEST, entry.col - tour->at.col, entry.col - tour->at.col);
    return (struct comb){(uint16_t)entry.row, (uint16_t)entry.col,
                         (uint16_t)spine_end(tour->field, entry, EAST)};
}

/* Goes along the tooth, and comes back unless it ends at an entry. Returns whether it does. */
static inline bool take_tooth(struct tour *tour, enum direction way) {
    const struct field *field = tour->field;
    int64_t col = tour->at.col, change = way == NORTH ? -1 : 1, row = tour->at.row + change;
    int64_t stop = way == NORTH ? -1 : field->rows, count = 0;
    if (col == tour->start.col && (tour->start.row - row) * change >= 0)
        stop = tour->start.row;
    for (; row != stop && is_between_mines(field, row, col); row += change)
        count++;
    if (row != stop && *entries_at(field, row, col / LINES_PER_WORD) & entry_bits(col)) {
        walk(tour, way, count + 1, count + 1);
        tour->at.row = row;
        return true;
    }
    walk(tour, way, count, count);
    walk(tour, opposite(way), count, 0);
    return false;
}

/* Goes east along the spine, and takes each tooth. Returns true if one leads to another comb. */
static bool take_teeth(struct tour *tour, struct comb *comb) {
    const struct field *field = tour->field;
    covering_kernel *covering = PICK_KERNEL(field->run, gauntlet_mines_covering);
    const int64_t row = comb->row, first = 2 * tour->at.col + comb->next_place,
                  end = 2 * comb->last + 2;
    for (int64_t word = first / 64; 64 * word < end; word++) {
        uint64_t teeth = (off_spines(field, row - 1, word) & FIRST_BITS) |
                         (off_spines(field, row + 1, word) & ~FIRST_BITS);
        teeth &= bits_before(word, end) & ~bits_before(word, first);
        for (teeth &= teeth ? covering(field, row, word) : 0; teeth; teeth &= teeth - 1) {
            int64_t place = 64 * word + __builtin_ctzll(teeth), col = place >> 1;
            walk(tour, EAST, col - tour->at.col, 0);
            tour->at.col = col;
            if (take_tooth(tour, (enum direction)(place & 1))) {
                comb->next_place = (uint16_t)((place & 1) + 1);
                return true;
            }
        }
    }
    return false;
}

/* Finishes the spine, and goes back by its entry to the row of the comb before. */
static void leave_comb(struct tour *tour, const struct comb *comb, int64_t row) {
    walk(tour, EAST, comb->last - tour->at.col, comb->last - comb->entry);
    walk(tour, WEST, comb->last - comb->entry, 0);
    walk(tour, row < comb->row ? NORTH : SOUTH, max64(row - comb->row, comb->row - row), 0);
    tour->at = (struct square){row, comb->entry};
}

static bool go_round(struct run *run, struct tour *tour) {
    SCOPED struct comb *combs = NEW(run, struct comb, tour->field->entry_count + 1);
    if (!combs)
        return false;
    combs[0] = enter_comb(tour);
    for (int64_t depth = 0; tour->unvisited > 0;) {
        int64_t before = tour->unvisited;
        if (take_teeth(tour, &combs[depth])) {
            combs[++depth] = enter_comb(tour);
        } else {
            leave_comb(tour, &combs[depth], combs[max64(depth - 1, 0)].row);
            depth--;
        }
        if (!keep_going(run, 2 * (before - tour->unvisited), tour->reachable - tour->unvisited,
                        tour->reachable))
            return false;
    }
    *tour->end = '\0';
    return true;
}

char *gauntlet_mines_tour(struct run *run, const gauntlet_instance *instance, int64_t reachable) {
    enum { PIECE = 1 << 16 };
    SCOPED_FIELD field = {0};
    struct square start = start_square(instance);
    if (!gauntlet_mines_survey(run, &instance->grid, &field) ||
        !gauntlet_mines_grow_tree(run, &field, start))
        return NULL;
    int64_t held = run->write_route ? min64(2 * reachable, PIECE) : 2 * reachable;
    char *route = NEW(run, char, held + max64(field.rows, field.cols) + SHORT_WALK);
    if (route && go_round(run, &(struct tour){&field, start, start, reachable, reachable - 1, route,
                                              route, route + held}))
        return route;
    gauntlet_release(route);
    return NULL;
}
