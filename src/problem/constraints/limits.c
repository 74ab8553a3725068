/* From the bounds that were found to each argument's limits, refusing what is still missing. */
#include "problem/constraints/bounds.h"
#include "problem/structures/structure.h"

#include <stdlib.h>

static struct quantity *cells_of(const struct reader *reader, int argument) {
    return general_quantity(reader->rules, argument, levels_of(type_of(reader, argument)));
}

static const char *where(const struct reader *reader, const struct quantity *quantity,
                         enum side side) {
    const char *at = quantity->bounded_at[side];
    at = at ? at : quantity->bounded_at[side == UPPER ? LOWER : UPPER];
    return at ? at : reader->mentions[quantity->argument];
}

static bool check_lengths(struct reader *reader, int argument) {
    for (int level = 0; level < levels_of(type_of(reader, argument)); level++) {
        const struct quantity *length = general_quantity(reader->rules, argument, level);
        const char *name = quantity_name(reader, length);
        if (!is_finite(length->bounds.ends[UPPER]))
            return set_fault(reader->fault, where(reader, length, UPPER),
                             "%s needs an upper bound; add a line such as `1 <= %s <= 100`", name,
                             name);
    }
    return true;
}

static bool check_letters(struct reader *reader, int argument) {
    const struct quantity *cells = cells_of(reader, argument);
    const char *name = reader->signature->parameters[argument].name;
    struct range range = range_of(cells->bounds);
    if (range.least >= ' ' && range.most <= '~')
        return true;
    return set_fault(reader->fault, where(reader, cells, UPPER),
                     "%s needs its letters, in printable ASCII; add a line such as `%s consists of "
                     "lowercase letters`",
                     name, name);
}

static bool check_numbers(struct reader *reader, int argument) {
    const struct quantity *cells = cells_of(reader, argument);
    const char *name = quantity_name(reader, cells);
    enum type_kind element = element_of(type_of(reader, argument));
    int128 largest = element == TYPE_INT ? INT32_MAX : INT64_MAX;
    struct interval type = {{whole_number(-largest - 1), whole_number(largest)}};
    for (enum side side = LOWER; side <= UPPER; side++) {
        struct number end = cells->bounds.ends[side];
        if (!is_finite(end))
            return set_fault(reader->fault, where(reader, cells, side),
                             "%s needs %s bound; write both, as in `0 <= %s <= 100`", name,
                             side == LOWER ? "a lower" : "an upper", name);
        if (!cells->is_real && compare_numbers(end, type.ends[side]) == (side == UPPER ? 1 : -1))
            return set_fault(reader->fault, where(reader, cells, side),
                             "%s may be %s, which does not fit in %s", name,
                             number_text(reader, end),
                             element == TYPE_INT
                                 ? "an int (-2^31 to 2^31 - 1); narrow the bound or make it a long"
                                 : "a long (-2^63 to 2^63 - 1); narrow the bound");
    }
    return true;
}

/* ---- Choices ---- */

static bool lists_cells(const struct rule *rule) {
    return rule->relation == ONE_OF && is_general_place(rule->left) && !rule->left->place.is_length;
}

static bool is_allowed(const struct rule_list *about, struct range range, int64_t value) {
    for (int i = 0; i < about->count; i++)
        if (lists_cells(about->items[i]) && !is_chosen(about->items[i]->choices, value))
            return false;
    return value >= range.least && value <= range.most;
}

/* Nearer to 0 first, and 1 before -1. */
static int compare_simplicity(const void *a, const void *b) {
    int128 x = *(const int64_t *)a, y = *(const int64_t *)b;
    int128 x_rank = x > 0 ? 2 * x - 1 : -2 * x, y_rank = y > 0 ? 2 * y - 1 : -2 * y;
    return ORDER(x_rank, y_rank);
}

static bool set_domain(struct reader *reader, int argument) {
    struct limits *limits = &reader->constraints->limits[argument];
    const struct quantity *cells = cells_of(reader, argument);
    const struct rule_list *about = &reader->rules->about[argument];
    enum type_kind element = element_of(type_of(reader, argument));
    struct range range = range_of(cells->bounds);
    limits->least_real = to_double(cells->bounds.ends[LOWER]);
    limits->most_real = to_double(cells->bounds.ends[UPPER]);
    if (cells->is_real)
        range = (struct range){saturated(whole_bound(cells->bounds.ends[LOWER], UPPER, false)),
                               saturated(whole_bound(cells->bounds.ends[UPPER], LOWER, false))};
    limits->domain = (struct domain){range.least, range.most};

    const struct choices *listed = NULL;
    for (int i = 0; i < about->count && !listed; i++)
        listed = lists_cells(about->items[i]) ? about->items[i]->choices : NULL;
    if (!listed && element < TYPE_BOOL)
        return true;
    int64_t candidates = listed ? listed->count : range.most - range.least + 1;
    int64_t *choices = ARENA_NEW(reader->arena, int64_t, candidates);
    int count = 0;
    for (int64_t i = 0; i < candidates; i++) {
        choices[count] = listed ? listed->items[i] : range.least + i;
        count += is_allowed(about, range, choices[count]);
    }
    if (element < TYPE_CHAR)
        qsort(choices, count, sizeof *choices, compare_simplicity);
    limits->domain.choices = choices;
    limits->domain.choice_count = count;
    return count ||
           set_fault(reader->fault, where(reader, cells, UPPER),
                     "the choices for %s contradict each other", quantity_name(reader, cells));
}

/* ---- Lengths ---- */

/* A list of distinct numbers or letters is no longer than their domain. */
static bool limit_distinct(struct reader *reader, int argument) {
    const struct limits *limits = &reader->constraints->limits[argument];
    const struct structure *structure = reader->constraints->structures[argument];
    bool permutes_range = structure && structure->kind == &permutation_kind && !structure->source;
    if (!(limits->is_distinct || permutes_range) || levels_of(type_of(reader, argument)) != 1 ||
        cells_of(reader, argument)->is_real)
        return true;
    const struct domain *domain = &limits->domain;
    struct number values = whole_number(domain->choices ? domain->choice_count
                                                        : (int128)domain->most - domain->least + 1);
    struct quantity *length = general_quantity(reader->rules, argument, 0);
    if (!tighten(&length->bounds, UPPER, values) || !is_empty(length->bounds))
        return true;
    return set_fault(reader->fault, where(reader, length, LOWER),
                     "%s cannot be distinct: its length is at least %s, with only %s values to "
                     "choose from",
                     reader->signature->parameters[argument].name,
                     number_text(reader, length->bounds.ends[LOWER]), number_text(reader, values));
}

static bool is_uniform(const struct reader *reader, const struct quantity *length) {
    const struct rule_list *about = &reader->rules->about[length->argument];
    for (int i = 0; i < about->count; i++) {
        const struct rule *rule = about->items[i];
        const struct term *side = rule->relation == EQUAL ? bounded_side(rule) : NULL;
        if (side && side->place.quantity == length)
            return true;
    }
    return !length->depth || is_point(length->bounds);
}

/* A line about a column that no row can have would never apply. */
static bool check_indices(struct reader *reader, int argument) {
    const struct quantities *all = &reader->rules->quantities[argument];
    for (int i = 0; i < all->count; i++)
        for (int level = 0; level < all->items[i]->depth; level++) {
            const struct quantity *length = general_quantity(reader->rules, argument, level);
            if (all->items[i]->index[level] >= saturated(length->bounds.ends[UPPER]))
                return set_fault(reader->fault, where(reader, all->items[i], UPPER),
                                 "%s never exists: indices start at 0, and %s is at most %s",
                                 quantity_name(reader, all->items[i]),
                                 quantity_name(reader, length),
                                 number_text(reader, length->bounds.ends[UPPER]));
        }
    return true;
}

int64_t most_row_total(const struct constraints *constraints, int argument) {
    return levels_of(constraints->signature->parameters[argument].type) > 1
               ? general_quantity(constraints->rules, argument, 1)->most_total
               : 0;
}

/* Moves the bounds of a length or a number to values that its remainders allow. */
static void round_bounds(struct reader *reader, int argument) {
    struct quantity *quantity = general_quantity(reader->rules, argument, 0);
    struct value open = new_sequence(reader->arena, VALUE_LIST, reader->signature->count);
    struct range range = range_of(quantity->bounds);
    for (enum side side = LOWER; side <= UPPER && !quantity->is_real; side++)
        tighten(&quantity->bounds, side,
                whole_number(nearest_fit(reader->constraints, open, (struct slot){argument}, range,
                                         side == LOWER ? range.least : range.most)));
}

static bool settle_structures(struct reader *reader) {
    for (int argument = 0; argument < reader->signature->count; argument++) {
        const struct structure *structure = reader->constraints->structures[argument];
        if (structure && structure->kind->settle &&
            !(set_domain(reader, argument) && structure->kind->settle(reader, structure) &&
              propagate(reader)))
            return false;
    }
    return true;
}

bool set_limits(struct reader *reader) {
    int count = reader->signature->count;
    if (!settle_structures(reader))
        return false;
    for (int argument = 0; argument < count; argument++) {
        bool has_letters = element_of(type_of(reader, argument)) >= TYPE_CHAR;
        if (!check_lengths(reader, argument) || !check_indices(reader, argument) ||
            !(has_letters ? check_letters : check_numbers)(reader, argument) ||
            !set_domain(reader, argument) || !limit_distinct(reader, argument))
            return false;
    }
    for (int argument = 0; argument < count; argument++)
        round_bounds(reader, argument);
    if (!propagate(reader) || !cap_lengths(reader))
        return false;
    for (int argument = 0; argument < count; argument++) {
        struct limits *limits = &reader->constraints->limits[argument];
        for (int level = 0; level < levels_of(type_of(reader, argument)); level++) {
            const struct quantity *length = general_quantity(reader->rules, argument, level);
            limits->lengths[level] = range_of(length->bounds);
            limits->is_uniform[level] = is_uniform(reader, length);
        }
        double total = (double)most_row_total(reader->constraints, argument);
        if (total > 0)
            limits->most_area = limits->most_area > 0 ? fmin(limits->most_area, total) : total;
        /* Shorter lengths may have narrowed it. */
        if (!set_domain(reader, argument))
            return false;
    }
    return true;
}
