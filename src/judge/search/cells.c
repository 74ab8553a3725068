/* The mutations that change numbers and letters. */
#include "judge/search/mutations.h"
#include "problem/cases/numbers.h"
#include "problem/order.h"

#include <math.h>

/* ---- Cells. A cell's code is its place among its choices, or else the number itself ---- */

static struct range codes_of(const struct cell *cell) {
    const struct domain *domain = &cell->limits->domain;
    return domain->choice_count ? (struct range){0, domain->choice_count - 1}
                                : (struct range){domain->least, domain->most};
}

static int64_t code_of(const struct cell *cell) {
    const struct domain *domain = &cell->limits->domain;
    return domain->choice_count               ? (int64_t)steps_from_simplest(domain, *cell->value)
           : cell->value->kind == VALUE_FLOAT ? (int64_t)fmax(fmin(cell->value->real, 1e18), -1e18)
                                              : cell->value->integer;
}

static bool set_code(struct cell *cell, int64_t code) {
    const struct domain *domain = &cell->limits->domain;
    code = nearest_in(codes_of(cell), code);
    code = domain->choice_count ? domain->choices[code] : code;
    if (cell->value->kind == VALUE_FLOAT)
        cell->value->real = (double)code;
    else
        cell->value->integer = code;
    return true;
}

/* Neighbouring codes, from the simplest or around it. Few are as likely as many. */
static struct range pick_window(struct mutator *mutator, const struct cell *cell) {
    int64_t width = 1 + pick(mutator, INT64_C(2) << pick(mutator, 6));
    int64_t simplest = nearest_in(codes_of(cell), 0);
    return overlap_of(codes_of(cell),
                      (struct range){capped_sum(simplest, -width * pick(mutator, 2)),
                                     capped_sum(simplest, width)});
}

/* The cells of one argument, each argument being as likely as any other. */
struct cell_run {
    struct cell *first;
    int64_t count;
};

static struct cell_run pick_argument(struct mutator *mutator) {
    struct cell *cells = mutator->draft.cells, *end = cells + mutator->draft.cell_count;
    struct cell_run chosen = {0};
    for (int64_t seen = 0; cells < end;) {
        struct cell_run run = {cells};
        for (; cells < end && cells->limits == run.first->limits; cells++)
            run.count++;
        chosen = pick(mutator, ++seen) ? chosen : run;
    }
    return chosen;
}

static struct cell *pick_cell(struct mutator *mutator) {
    if (pick(mutator, 2))
        return &mutator->draft.cells[pick(mutator, mutator->draft.cell_count)];
    struct cell_run run = pick_argument(mutator);
    return &run.first[pick(mutator, run.count)];
}

bool nudge_cell(struct mutator *mutator) {
    static const int64_t steps[] = {-2, -1, -1, 1, 1, 2};
    struct cell *cell = pick_cell(mutator);
    return set_code(cell, capped_sum(code_of(cell), steps[pick(mutator, COUNT_OF(steps))]));
}

bool redraw_cell(struct mutator *mutator) {
    struct cell *cell = pick_cell(mutator);
    return set_code(cell, draw_evenly(mutator->random, pick_window(mutator, cell)));
}

bool echo_cell(struct mutator *mutator) {
    struct cell *cell = pick_cell(mutator);
    int64_t code = code_of(pick_cell(mutator));
    const int64_t echoes[] = {code,
                              code,
                              capped_sum(code, 1),
                              capped_sum(code, -1),
                              capped_negative(code),
                              capped_sum(code, code)};
    return set_code(cell, echoes[pick(mutator, COUNT_OF(echoes))]);
}

bool move_amount(struct mutator *mutator) {
    struct cell_run run = pick_argument(mutator);
    struct cell *from = &run.first[pick(mutator, run.count)];
    struct cell *to = &run.first[pick(mutator, run.count)];
    int64_t amount = 1 + pick(mutator, 1 << pick(mutator, 4));
    return set_code(from, capped_sum(code_of(from), -amount)) &&
           set_code(to, capped_sum(code_of(to), amount));
}

bool aim_at_sum(struct mutator *mutator) {
    struct cell_run run = pick_argument(mutator);
    int64_t sum = pick(mutator, 4) ? 0 : pick(mutator, 3) - 1;
    for (int64_t i = 0; i < run.count; i++)
        sum = pick(mutator, 2) ? capped_sum(sum, code_of(&run.first[i])) : sum;
    return set_code(pick_cell(mutator), sum);
}

/* Some power of the base that is within the codes, or a neighbour of one. */
static int64_t near_power(struct mutator *mutator, int64_t base, struct range codes) {
    int64_t powers[64], count = 0, most = max64(magnitude_of(codes.least), codes.most);
    powers[count++] = base;
    while (base > 1 && powers[count - 1] <= most / base) {
        powers[count] = powers[count - 1] * base;
        count++;
    }
    return capped_sum(powers[pick(mutator, count)], pick(mutator, 2) ? 0 : pick(mutator, 3) - 1);
}

bool widen_cell(struct mutator *mutator) {
    struct cell *cell = pick_cell(mutator);
    struct range codes = codes_of(cell);
    if (pick(mutator, 3) == 0)
        return set_code(cell, draw_evenly(mutator->random, codes));
    int64_t code = draw_by_magnitude(mutator->random, codes);
    if (pick(mutator, 2))
        return set_code(cell, code);
    int64_t power = near_power(mutator, (int64_t)sqrt((double)magnitude_of(code)), codes);
    return set_code(cell, code < 0 ? -power : power);
}

/* ---- Runs of cells ---- */

/* All of an argument, or its start, its end or a stretch within it. */
static struct cell_run pick_run(struct mutator *mutator) {
    struct cell_run run = pick_argument(mutator);
    int64_t form = pick(mutator, 4), skipped = pick(mutator, run.count) * (form & 1);
    int64_t count = 1 + pick(mutator, run.count - skipped);
    return (struct cell_run){run.first + skipped, form & 2 ? count : run.count - skipped};
}

bool refill_run(struct mutator *mutator) {
    struct cell_run run = pick_run(mutator);
    struct range window = pick_window(mutator, run.first);
    for (int64_t i = 0; i < run.count; i++)
        set_code(&run.first[i], draw_evenly(mutator->random, window));
    return true;
}

bool tile_run(struct mutator *mutator) {
    struct cell_run run = pick_run(mutator);
    int64_t period = 1 + pick(mutator, 2) * pick(mutator, 4);
    struct range window = pick_window(mutator, run.first);
    for (int64_t i = 0; i < run.count; i++)
        set_code(&run.first[i], i < period ? draw_evenly(mutator->random, window)
                                           : code_of(&run.first[i - period]));
    return true;
}

bool ramp_run(struct mutator *mutator) {
    struct cell_run run = pick_run(mutator);
    int64_t start = capped_sum(nearest_in(codes_of(run.first), 0), pick(mutator, 2));
    bool falls = pick(mutator, 2);
    for (int64_t i = 0; i < run.count; i++)
        set_code(&run.first[i], capped_sum(start, falls ? run.count - 1 - i : i));
    return true;
}

/* A number such as a window's width makes the most work at a bound, or at a part of the size. */
bool stretch_number(struct mutator *mutator) {
    struct cell *cell = pick_argument(mutator).first;
    int64_t size = case_size(mutator->draft.problem, mutator->draft.arguments);
    const int64_t codes[] = {INT64_MIN, INT64_MAX, 1, 2, size / 2, size / 3, size};
    return cell->is_argument && set_code(cell, codes[pick(mutator, COUNT_OF(codes))]);
}

/* ---- Literals ---- */

static bool may_hold(const struct cell *cell, int64_t value) {
    const struct domain *domain = &cell->limits->domain;
    for (int i = 0; i < domain->choice_count; i++)
        if (domain->choices[i] == value)
            return true;
    return !domain->choice_count && is_in_range(value, codes_of(cell));
}

bool plant_number(struct mutator *mutator) {
    struct value numbers = mutator->literals->numbers;
    struct cell *cell = pick_cell(mutator);
    if (!numbers.count || cell->limits->domain.choice_count)
        return false;
    int64_t number = numbers.items[pick(mutator, numbers.count)].integer;
    number = near_power(mutator, number, pick(mutator, 3) ? (struct range){0} : codes_of(cell));
    number = may_hold(cell, -number) && pick(mutator, 2) ? -number : number;
    return may_hold(cell, number) && set_code(cell, number);
}

/* The word takes the place of a string, or of a part of it. */
bool plant_word(struct mutator *mutator) {
    struct value words = mutator->literals->words;
    struct cell *cell = pick_cell(mutator);
    if (!words.count || cell->value->kind != VALUE_CHAR)
        return false;
    struct value word = words.items[pick(mutator, words.count)];
    for (int i = 0; i < word.count; i++)
        if (!may_hold(cell, word.items[i].integer))
            return false;
    struct cell *end = mutator->draft.cells + mutator->draft.cell_count;
    for (int i = 0; i < word.count && cell + i < end && cell[i].limits == cell->limits; i++)
        *cell[i].value = word.items[i];
    for (int64_t i = pick(mutator, 2) ? 0 : INT64_MAX; i < mutator->draft.lists.count; i++) {
        struct value *string = mutator->draft.lists.items[i].value;
        if (string->kind == VALUE_STRING && string->count && string->items == cell->value)
            *string = copy_value(mutator->draft.arena, word);
    }
    return true;
}
