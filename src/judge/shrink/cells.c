/* The passes that make numbers and letters simpler. `first` and `second` are cells, unless said. */
#include "judge/shrink/edit.h"
#include "problem/order.h"

#include <math.h>

/* Edits of two cells are tried among this many at most, since there are so many pairs. */
enum { MOST_PAIRED = 24 };

static uint64_t least_of(uint64_t a, uint64_t b) {
    return a < b ? a : b;
}

static uint64_t steps_of(struct cell cell) {
    return steps_from_simplest(&cell.limits->domain, *cell.value);
}

static bool is_plain_integer(struct cell cell) {
    return cell.value->kind == VALUE_INTEGER && !cell.limits->domain.choice_count;
}

static bool is_above_simplest(struct cell cell) {
    return cell.value->integer > simplest_in(&cell.limits->domain);
}

static void add_steps(struct cell cell, bool upwards, uint64_t steps) {
    cell.value->integer = (int64_t)((uint64_t)cell.value->integer + (upwards ? steps : -steps));
}

/* Moves a cell towards its simplest value, and stops there. */
static void lower(struct cell cell, uint64_t steps) {
    uint64_t distance = steps_of(cell);
    steps = least_of(steps, distance);
    if (cell.value->kind == VALUE_FLOAT)
        cell.value->real -=
            copysign((double)steps, cell.value->real - (double)simplest_in(&cell.limits->domain));
    else if (cell.limits->domain.choice_count)
        cell.value->integer = cell.limits->domain.choices[distance - steps];
    else
        add_steps(cell, !is_above_simplest(cell), steps);
}

/* ---- Runs ---- */

/* `second` is the cell after the run. A domain's very simplest value may be allowed in one place
 * only, as 0 is in a grid's first cell, so `third` says how many steps above it to stay. Items that
 * must be distinct stay one step further each. */
static uint64_t flatten(const struct edit *edit, struct draft *draft, uint64_t amount) {
    (void)amount;
    for (int64_t i = edit->first; i < edit->second; i++) {
        struct cell cell = draft->cells[i];
        uint64_t left = (uint64_t)(edit->third + (cell.limits->is_distinct ? i - edit->first : 0));
        if (!cell.is_argument && steps_of(cell) > left)
            lower(cell, steps_of(cell) - left);
    }
    return 1;
}

void flatten_runs(struct draft *draft, struct edits *edits) {
    enum { SHORTEST_RUN = 4, MOST_RUNS = 32 };
    int64_t count = draft->cell_count;
    for (int64_t run = count; run >= max64(SHORTEST_RUN, count / MOST_RUNS); run /= 2)
        for (int64_t first = 0; first < count; first += run)
            for (int64_t above = 0; above < 2; above++)
                add_edit(edits, (struct edit){flatten, first, min64(first + run, count), above});
}

/* ---- One value ---- */

static uint64_t lower_one(const struct edit *edit, struct draft *draft, uint64_t amount) {
    uint64_t most = steps_of(draft->cells[edit->first]);
    lower(draft->cells[edit->first], amount);
    return most;
}

static uint64_t drop_sign(const struct edit *edit, struct draft *draft, uint64_t amount) {
    (void)amount;
    struct value *value = draft->cells[edit->first].value;
    if (value->kind == VALUE_FLOAT)
        value->real = fabs(value->real);
    else if (value->integer < 0 && value->integer > INT64_MIN)
        value->integer = -value->integer;
    return 1;
}

/* `second` is a power of ten. */
static uint64_t round_float(const struct edit *edit, struct draft *draft, uint64_t amount) {
    (void)amount;
    double *real = &draft->cells[edit->first].value->real, scale = (double)edit->second;
    *real = round(*real * scale) / scale + 0.0; /* Adding 0 turns -0 into 0. */
    return 1;
}

/* `second` is how many steps from the simplest the cell is left. */
static uint64_t lower_to(const struct edit *edit, struct draft *draft, uint64_t amount) {
    (void)amount;
    uint64_t steps = steps_of(draft->cells[edit->first]);
    if (steps <= (uint64_t)edit->second)
        return 0;
    lower(draft->cells[edit->first], steps - (uint64_t)edit->second);
    return 1;
}

/* Being thorough, it tries each of the simplest values, for failures that bisection cannot follow.
 */
void lower_singly(struct draft *draft, struct edits *edits) {
    enum { FOR_AN_ITEM = 10, FOR_AN_ARGUMENT = 200 };
    for (int64_t i = 0; i < draft->cell_count; i++) {
        struct cell cell = draft->cells[i];
        struct value value = *cell.value;
        for (int64_t scale = 1; value.kind == VALUE_FLOAT && scale <= 1000000; scale *= 10)
            add_edit(edits, (struct edit){round_float, i, scale});
        if (value.kind == VALUE_FLOAT ? value.real < 0 : value.integer < 0)
            add_edit(edits, (struct edit){drop_sign, i});
        if (steps_of(cell))
            add_edit(edits, (struct edit){lower_one, i});
        uint64_t end = least_of(steps_of(cell), cell.is_argument ? FOR_AN_ARGUMENT : FOR_AN_ITEM);
        for (int64_t left = 0; edits->is_thorough && left < (int64_t)end; left++)
            add_edit(edits, (struct edit){lower_to, i, left});
    }
}

/* ---- Values that go together ---- */

enum band { EQUAL, NEAR, FROM_HERE_UP };

static double number_of(struct cell cell) {
    return cell.value->kind == VALUE_FLOAT ? cell.value->real : (double)cell.value->integer;
}

static bool is_in_band(struct cell cell, struct cell pivot, enum band band) {
    double gap = number_of(cell) - number_of(pivot);
    if (cell.value->kind != pivot.value->kind || !steps_of(cell))
        return false;
    return band == FROM_HERE_UP ? gap >= 0
                                : fabs(gap) <= (band == NEAR ? 4 + fabs(number_of(pivot)) / 64 : 0);
}

/* `second` is the band around the cell `first`. */
static uint64_t lower_band(const struct edit *edit, struct draft *draft, uint64_t amount) {
    struct value value = *draft->cells[edit->first].value;
    struct cell pivot = {&value}, *end = draft->cells + draft->cell_count;
    uint64_t most = UINT64_MAX, members = 0;
    for (struct cell *cell = draft->cells; cell < end; cell++)
        if (is_in_band(*cell, pivot, (enum band)edit->second)) {
            most = least_of(most, steps_of(*cell));
            members++;
        }
    for (struct cell *cell = draft->cells; cell < end; cell++)
        if (is_in_band(*cell, pivot, (enum band)edit->second))
            lower(*cell, least_of(amount, most));
    return members > 1 ? most : 0;
}

/* `second` is the divisor. */
static uint64_t divide_all(const struct edit *edit, struct draft *draft, uint64_t amount) {
    (void)amount;
    for (int64_t i = 0; i < draft->cell_count; i++)
        if (is_plain_integer(draft->cells[i]))
            draft->cells[i].value->integer /= edit->second;
    return 1;
}

/* Being thorough, it also keeps the values' order while it closes gaps, and their ratios. */
void lower_together(struct draft *draft, struct edits *edits) {
    enum { MOST_PIVOTS = 100 };
    static const int64_t divisors[] = {1000, 10, 7, 5, 3, 2};
    for (int64_t band = EQUAL; band <= (edits->is_thorough ? FROM_HERE_UP : NEAR); band++)
        for (int64_t i = 0; i < min64(draft->cell_count, MOST_PIVOTS); i++)
            if (steps_of(draft->cells[i]) > (band == NEAR ? 4 : 0))
                add_edit(edits, (struct edit){lower_band, i, band});
    for (size_t i = 0; edits->is_thorough && i < COUNT_OF(divisors); i++)
        add_edit(edits, (struct edit){divide_all, .second = divisors[i]});
}

/* ---- Pairs ---- */

static uint64_t lower_two(const struct edit *edit, struct draft *draft, uint64_t amount) {
    struct cell first = draft->cells[edit->first], second = draft->cells[edit->second];
    uint64_t most = least_of(steps_of(first), steps_of(second));
    lower(first, least_of(amount, most));
    lower(second, least_of(amount, most));
    return most;
}

static uint64_t transfer(const struct edit *edit, struct draft *draft, uint64_t amount) {
    struct cell from = draft->cells[edit->first], to = draft->cells[edit->second];
    bool upwards = is_above_simplest(from);
    uint64_t room = upwards ? (uint64_t)to.limits->domain.most - (uint64_t)to.value->integer
                            : (uint64_t)to.value->integer - (uint64_t)to.limits->domain.least;
    uint64_t most = least_of(steps_of(from), room);
    lower(from, least_of(amount, most));
    add_steps(to, upwards, least_of(amount, most));
    return most;
}

/* Moving weight to a later number keeps their sum. Being thorough, it also keeps a difference. */
void lower_in_pairs(struct draft *draft, struct edits *edits) {
    int64_t chosen[MOST_PAIRED];
    int count = 0;
    for (int64_t i = 0; i < draft->cell_count && count < MOST_PAIRED; i++)
        if (steps_of(draft->cells[i]))
            chosen[count++] = i;
    for (int first = 0; first < count; first++)
        for (int second = count - 1; second > first; second--) {
            struct cell a = draft->cells[chosen[first]], b = draft->cells[chosen[second]];
            if (is_plain_integer(a) && is_plain_integer(b))
                add_edit(edits, (struct edit){transfer, chosen[first], chosen[second]});
            if (edits->is_thorough && a.value->kind == b.value->kind)
                add_edit(edits, (struct edit){lower_two, chosen[first], chosen[second]});
        }
}
