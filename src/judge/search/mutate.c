#include "judge/search/mutate.h"

#include "problem/cases/numbers.h"
#include "problem/draft.h"
#include "problem/order.h"
#include "value/tree.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* A mutation keeps every value of its type, and may break any rule. It returns false if the case
 * has nothing for it to do. The draft has at least one cell. */
struct mutator {
    struct draft draft;
    struct random *random;
    const struct literals *literals;
};
typedef bool mutation(struct mutator *mutator);

/* The same random bits give the same fraction of any count. */
static int64_t pick(struct mutator *mutator, int64_t count) {
    return (int64_t)((random_bits(mutator->random) >> 32) * (uint64_t)count >> 32);
}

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

static bool nudge_cell(struct mutator *mutator) {
    static const int64_t steps[] = {-2, -1, -1, 1, 1, 2};
    struct cell *cell = pick_cell(mutator);
    return set_code(cell, capped_sum(code_of(cell), steps[pick(mutator, COUNT_OF(steps))]));
}

static bool redraw_cell(struct mutator *mutator) {
    struct cell *cell = pick_cell(mutator);
    return set_code(cell, draw_evenly(mutator->random, pick_window(mutator, cell)));
}

static bool echo_cell(struct mutator *mutator) {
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

static bool move_amount(struct mutator *mutator) {
    struct cell_run run = pick_argument(mutator);
    struct cell *from = &run.first[pick(mutator, run.count)];
    struct cell *to = &run.first[pick(mutator, run.count)];
    int64_t amount = 1 + pick(mutator, 1 << pick(mutator, 4));
    return set_code(from, capped_sum(code_of(from), -amount)) &&
           set_code(to, capped_sum(code_of(to), amount));
}

static bool aim_at_sum(struct mutator *mutator) {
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

static bool widen_cell(struct mutator *mutator) {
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

static bool refill_run(struct mutator *mutator) {
    struct cell_run run = pick_run(mutator);
    struct range window = pick_window(mutator, run.first);
    for (int64_t i = 0; i < run.count; i++)
        set_code(&run.first[i], draw_evenly(mutator->random, window));
    return true;
}

static bool tile_run(struct mutator *mutator) {
    struct cell_run run = pick_run(mutator);
    int64_t period = 1 + pick(mutator, 2) * pick(mutator, 4);
    struct range window = pick_window(mutator, run.first);
    for (int64_t i = 0; i < run.count; i++)
        set_code(&run.first[i], i < period ? draw_evenly(mutator->random, window)
                                           : code_of(&run.first[i - period]));
    return true;
}

static bool ramp_run(struct mutator *mutator) {
    struct cell_run run = pick_run(mutator);
    int64_t start = capped_sum(nearest_in(codes_of(run.first), 0), pick(mutator, 2));
    bool falls = pick(mutator, 2);
    for (int64_t i = 0; i < run.count; i++)
        set_code(&run.first[i], capped_sum(start, falls ? run.count - 1 - i : i));
    return true;
}

/* A number such as a window's width makes the most work at a bound, or at a part of the size. */
static bool stretch_number(struct mutator *mutator) {
    struct cell *cell = pick_argument(mutator).first;
    int64_t size = case_size(mutator->draft.problem, mutator->draft.arguments);
    const int64_t codes[] = {INT64_MIN, INT64_MAX, 1, 2, size / 2, size / 3, size};
    return cell->is_argument && set_code(cell, codes[pick(mutator, COUNT_OF(codes))]);
}

/* ---- Lists ---- */

/* The items that may be moved about: not a class's constructor, nor a tree with gaps. An outer list
 * comes after those inside it, and is preferred. Returns NULL if the list has no such item. */
static struct draft_list *pick_list(struct mutator *mutator, int *first) {
    struct draft *draft = &mutator->draft;
    if (!draft->lists.count)
        return NULL;
    struct draft_list *list = &draft->lists.items[pick(mutator, draft->lists.count)];
    struct value *argument = &draft->arguments.items[pick(mutator, draft->arguments.count)];
    for (int64_t i = pick(mutator, 3) ? 0 : draft->lists.count; i < draft->lists.count; i++)
        list = draft->lists.items[i].value == argument ? &draft->lists.items[i] : list;
    *first = is_class(&draft->problem->signature) && list->value == draft->arguments.items;
    return list->value->count > *first && count_filled(*list->value) == list->value->count ? list
                                                                                           : NULL;
}

static void swap_values(struct value *a, struct value *b) {
    struct value kept = *a;
    *a = *b;
    *b = kept;
}

static bool swap_items(struct mutator *mutator) {
    int first;
    struct draft_list *list = pick_list(mutator, &first);
    if (!list)
        return false;
    struct value *items = list->value->items + first;
    int64_t count = list->value->count - first, one = pick(mutator, count);
    swap_values(&items[one], &items[pick(mutator, count)]);
    return true;
}

static int compare_items(const void *a, const void *b) {
    return compare_as_dictionary(*(const struct value *)a, *(const struct value *)b);
}

/* Sorts a list or a part of it, up or down. */
static bool order_items(struct mutator *mutator) {
    int first;
    struct draft_list *list = pick_list(mutator, &first);
    if (!list)
        return false;
    int64_t count = list->value->count - first, skipped = pick(mutator, 2);
    skipped *= pick(mutator, count);
    struct value *low = list->value->items + first + skipped, *high = low + count - skipped - 1;
    qsort(low, (size_t)(count - skipped), sizeof *low, compare_items);
    for (bool falls = pick(mutator, 2); falls && low < high;)
        swap_values(low++, high--);
    return true;
}

static bool remove_item(struct mutator *mutator) {
    int first;
    struct draft_list *list = pick_list(mutator, &first);
    if (!list)
        return false;
    int64_t place = first + pick(mutator, list->value->count - first);
    if (list->axis == NO_AXIS || list->is_ragged) {
        remove_run(list->value, place, 1);
    } else {
        shift_positions(&mutator->draft, list->axis, place, 1);
        cut_axis(&mutator->draft, list->axis, place, 1, NULL);
    }
    return true;
}

/* Inserts copies of `count` items. */
static void insert_items(struct arena *arena, struct value *list, int64_t place,
                         const struct value *items, int64_t count) {
    struct value longer = new_sequence(arena, list->kind, list->count + count);
    for (int64_t i = 0; i < longer.count; i++)
        longer.items[i] = i < place           ? list->items[i]
                          : i < place + count ? copy_value(arena, items[i - place])
                                              : list->items[i - count];
    *list = longer;
}

/* Every list on the same axis grows too, and so does a number that is their length. */
static bool repeat_item(struct mutator *mutator) {
    struct draft *draft = &mutator->draft;
    int first;
    struct draft_list *list = pick_list(mutator, &first);
    if (!list)
        return false;
    int count = list->value->count, axis = list->is_ragged ? NO_AXIS : list->axis;
    int64_t from = first + pick(mutator, count - first);
    int64_t place = first + pick(mutator, count - first + 1);
    for (struct draft_list *each = draft->lists.items;
         each < draft->lists.items + draft->lists.count; each++)
        if (each == list || (axis != NO_AXIS && each->axis == axis && each->value->count == count))
            insert_items(draft->arena, each->value, place, &each->value->items[from], 1);
    for (int i = 0; axis != NO_AXIS && i < draft->arguments.count; i++)
        if (draft->arguments.items[i].kind == VALUE_INTEGER &&
            draft->problem->limits[i].axes[0] == axis)
            draft->arguments.items[i].integer++;
    return true;
}

/* Adds pieces of one flat list to another, or to itself, or makes the other of them. So a text
 * comes to hold a word, and starts of it that lead nowhere. */
static bool splice_pieces(struct mutator *mutator) {
    int first;
    struct draft_list *from = pick_list(mutator, &first), *to = pick_list(mutator, &first);
    if (!from || !to || from->value->kind != to->value->kind || has_items(*to->value->items) ||
        from->value->items->kind != to->value->items->kind || to->value->items->kind == VALUE_NAME)
        return false;
    struct value source = *from->value;
    to->value->count *= (int32_t)pick(mutator, 2);
    for (int64_t pieces = 1 + pick(mutator, 3); pieces > 0; pieces--) {
        int64_t start = pick(mutator, 4) ? 0 : pick(mutator, source.count);
        int64_t count = source.count - start;
        count -= pick(mutator, 2) ? 0 : pick(mutator, count);
        insert_items(mutator->draft.arena, to->value, pick(mutator, 2) ? 0 : to->value->count,
                     source.items + start, count);
    }
    return true;
}

/* ---- Literals ---- */

static bool may_hold(const struct cell *cell, int64_t value) {
    const struct domain *domain = &cell->limits->domain;
    for (int i = 0; i < domain->choice_count; i++)
        if (domain->choices[i] == value)
            return true;
    return !domain->choice_count && is_in_range(value, codes_of(cell));
}

static bool plant_number(struct mutator *mutator) {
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
static bool plant_word(struct mutator *mutator) {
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

/* ---- The whole ---- */

/* Those that reshape a case come first. */
enum { RESHAPING = 5 };
static mutation *const mutations[] = {
    refill_run,  tile_run,    ramp_run,    stretch_number, order_items,  nudge_cell, nudge_cell,
    redraw_cell, redraw_cell, redraw_cell, echo_cell,      move_amount,  aim_at_sum, swap_items,
    remove_item, repeat_item, repeat_item, splice_pieces,  splice_pieces};

/* Where an input holds several cases, one of them is edited. */
static bool apply(const struct problem *problem, struct arena *arena, struct mutator mutator,
                  mutation *mutate, struct value *arguments) {
    const struct problem *inner = problem->each ? problem->each : problem;
    struct value room[MOST_PARAMETERS];
    int index = problem->each ? (int)pick(&mutator, count_cases(*arguments)) : 0;
    mutator.draft =
        new_draft(inner, arena, problem->each ? case_at(*arguments, index, room) : *arguments);
    if (!mutator.draft.cell_count || !mutate(&mutator))
        return false;
    struct value edited = mutator.draft.arguments;
    if (!inner->methods->is_valid(inner, edited)) {
        inner->methods->mend(inner, edited);
        if (!inner->methods->is_valid(inner, edited))
            return false;
    }
    if (problem->each) {
        edited = copy_value(arena, *arguments);
        put_case(edited, index, mutator.draft.arguments);
        if (!problem->methods->is_valid(problem, edited))
            return false;
    }
    *arguments = edited;
    return true;
}

bool mutate_case(const struct problem *problem, struct arena *arena, struct random *random,
                 struct value *arguments) {
    mutation *mutate = mutations[random_between(random, 0, COUNT_OF(mutations) - 1)];
    return apply(problem, arena, (struct mutator){.random = random}, mutate, arguments);
}

bool reshape_case(const struct problem *problem, struct arena *arena, struct random random,
                  struct value *arguments) {
    mutation *mutate = mutations[random_between(&random, 0, RESHAPING - 1)];
    return apply(problem, arena, (struct mutator){.random = &random}, mutate, arguments);
}

bool widen_case(const struct problem *problem, struct arena *arena, struct random *random,
                struct value *arguments) {
    return apply(problem, arena, (struct mutator){.random = random}, widen_cell, arguments);
}

bool plant_literal(const struct problem *problem, struct arena *arena, struct random *random,
                   const struct literals *literals, struct value *arguments) {
    bool plants_word =
        !literals->numbers.count || (literals->words.count && random_chance(random, 50));
    return apply(problem, arena, (struct mutator){.random = random, .literals = literals},
                 plants_word ? plant_word : plant_number, arguments);
}
