/* Edits that make numbers and letters simpler. `first` and `second` are cells, unless said. */
#include "judge/shrink/edit.h"
#include "problem/order.h"

#include <math.h>

/* Edits of two cells are tried among this many at most, since there are so many pairs. */
enum { MOST_PAIRED = 24 };

static uint64_t least_of(uint64_t a, uint64_t b) {
    return a < b ? a : b;
}

static uint64_t steps_of(struct cell cell) {
    return steps_from_simplest(cell.domain, *cell.value);
}

static bool is_plain_integer(struct cell cell) {
    return cell.value->kind == VALUE_INTEGER && !cell.domain->choice_count;
}

static bool is_above_simplest(struct cell cell) {
    return cell.value->integer > simplest_in(cell.domain);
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
            copysign((double)steps, cell.value->real - (double)simplest_in(cell.domain));
    else if (cell.domain->choice_count)
        cell.value->integer = cell.domain->choices[distance - steps];
    else
        add_steps(cell, !is_above_simplest(cell), steps);
}

/* ---- Runs ---- */

/* `second` is the cell after the run. A domain's very simplest value may be allowed in one place
 * only, as 0 is in a grid's first cell, so `taken` says how many steps above it to stay. */
static uint64_t simplify_run(const struct edit *edit, struct draft *draft, uint64_t amount) {
    (void)amount;
    for (int64_t i = edit->first; i < edit->second; i++) {
        uint64_t steps = steps_of(draft->cells[i]);
        if (!draft->cells[i].is_argument && steps > (uint64_t)edit->taken)
            lower(draft->cells[i], steps - (uint64_t)edit->taken);
    }
    return 1;
}

void list_plain_runs(const struct draft *draft, struct edits *edits) {
    enum { SHORTEST_RUN = 4, MOST_RUNS = 32 };
    int64_t count = draft->cell_count;
    for (int64_t run = count; run >= max64(SHORTEST_RUN, count / MOST_RUNS); run /= 2)
        for (int64_t first = 0; first < count; first += run)
            for (int64_t above = 0; above < 2; above++)
                add_edit(edits, (struct edit){simplify_run, first, min64(first + run, count),
                                              .taken = above});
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

void list_single_values(const struct draft *draft, struct edits *edits) {
    for (int64_t i = 0; i < draft->cell_count; i++) {
        struct value value = *draft->cells[i].value;
        for (int64_t scale = 1; value.kind == VALUE_FLOAT && scale <= 1000000; scale *= 10)
            add_edit(edits, (struct edit){round_float, i, scale});
        if (value.kind == VALUE_FLOAT ? value.real < 0 : value.integer < 0)
            add_edit(edits, (struct edit){drop_sign, i});
        if (steps_of(draft->cells[i]))
            add_edit(edits, (struct edit){lower_one, i});
    }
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

void list_small_values(const struct draft *draft, struct edits *edits) {
    enum { FOR_AN_ITEM = 10, FOR_AN_ARGUMENT = 200 };
    for (int64_t i = 0; i < draft->cell_count; i++) {
        struct cell cell = draft->cells[i];
        uint64_t end = least_of(steps_of(cell), cell.is_argument ? FOR_AN_ARGUMENT : FOR_AN_ITEM);
        for (int64_t left = 0; left < (int64_t)end; left++)
            add_edit(edits, (struct edit){lower_to, i, left});
    }
}

/* ---- Several values ---- */

static bool hold_the_same(struct cell a, struct cell b) {
    return compare_values(*a.value, *b.value) == 0;
}

static uint64_t lower_equals(const struct edit *edit, struct draft *draft, uint64_t amount) {
    struct value value = *draft->cells[edit->first].value;
    struct cell original = {&value};
    uint64_t most = UINT64_MAX;
    for (int64_t i = 0; i < draft->cell_count; i++)
        if (hold_the_same(draft->cells[i], original))
            most = least_of(most, steps_of(draft->cells[i]));
    for (int64_t i = 0; i < draft->cell_count; i++)
        if (hold_the_same(draft->cells[i], original))
            lower(draft->cells[i], least_of(amount, most));
    return most;
}

void list_equal_values(const struct draft *draft, struct edits *edits) {
    enum { MOST_SEARCHED = 200 };
    int64_t count = min64(draft->cell_count, MOST_SEARCHED);
    for (int64_t i = 0; i < count; i++) {
        int64_t other = 0;
        while (other < count &&
               (other == i || !hold_the_same(draft->cells[i], draft->cells[other])))
            other++;
        if (other > i && other < count && steps_of(draft->cells[i]))
            add_edit(edits, (struct edit){lower_equals, i});
    }
}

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
    uint64_t room = upwards ? (uint64_t)to.domain->most - (uint64_t)to.value->integer
                            : (uint64_t)to.value->integer - (uint64_t)to.domain->least;
    uint64_t most = least_of(steps_of(from), room);
    lower(from, least_of(amount, most));
    add_steps(to, upwards, least_of(amount, most));
    return most;
}

static bool are_near(struct cell a, struct cell b) {
    enum { NEAR = 4 };
    uint64_t first = steps_of(a), second = steps_of(b), least = least_of(first, second);
    return least > NEAR && first + second - 2 * least <= NEAR;
}

static bool are_integers(struct cell a, struct cell b) {
    return is_plain_integer(a) && is_plain_integer(b);
}

static bool are_alike(struct cell a, struct cell b) {
    return a.value->kind == b.value->kind;
}

/* Adds the edit for the pairs that suit it, among the cells that are not yet as simple as can be.
 */
static void add_pairs(const struct draft *draft, struct edits *edits, struct edit edit,
                      bool (*suits)(struct cell a, struct cell b)) {
    int64_t chosen[MOST_PAIRED];
    int count = 0;
    for (int64_t i = 0; i < draft->cell_count && count < MOST_PAIRED; i++)
        if (steps_of(draft->cells[i]))
            chosen[count++] = i;
    for (int first = 0; first < count; first++)
        for (int second = count - 1; second > first; second--) {
            edit.first = chosen[first];
            edit.second = chosen[second];
            if (suits(draft->cells[edit.first], draft->cells[edit.second]))
                add_edit(edits, edit);
        }
}

void list_near_values(const struct draft *draft, struct edits *edits) {
    add_pairs(draft, edits, (struct edit){lower_two}, are_near);
}

void list_transfers(const struct draft *draft, struct edits *edits) {
    add_pairs(draft, edits, (struct edit){transfer}, are_integers);
}

void list_pairs(const struct draft *draft, struct edits *edits) {
    add_pairs(draft, edits, (struct edit){lower_two}, are_alike);
}

/* `second` is the divisor. */
static uint64_t divide_all(const struct edit *edit, struct draft *draft, uint64_t amount) {
    (void)amount;
    for (int64_t i = 0; i < draft->cell_count; i++)
        if (is_plain_integer(draft->cells[i]))
            draft->cells[i].value->integer /= edit->second;
    return 1;
}

/* This closes a gap among the values and keeps their order, as when a graph loses a vertex. */
static uint64_t lower_from(const struct edit *edit, struct draft *draft, uint64_t amount) {
    struct cell pivot = draft->cells[edit->first];
    int64_t least = pivot.value->integer;
    uint64_t most = is_above_simplest(pivot) ? steps_of(pivot) : 0;
    for (int64_t i = 0; i < draft->cell_count; i++)
        if (is_plain_integer(draft->cells[i]) && draft->cells[i].value->integer >= least)
            lower(draft->cells[i], least_of(amount, most));
    return most;
}

void list_rescalings(const struct draft *draft, struct edits *edits) {
    static const int64_t divisors[] = {1000, 10, 7, 5, 3, 2};
    for (size_t i = 0; i < COUNT_OF(divisors); i++)
        add_edit(edits, (struct edit){divide_all, .second = divisors[i]});
    for (int64_t i = 0; i < min64(draft->cell_count, MOST_PAIRED); i++)
        if (is_plain_integer(draft->cells[i]))
            add_edit(edits, (struct edit){lower_from, i});
}
