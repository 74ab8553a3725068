/* Finding a value at which a rule holds, and moving one place to it. */
#include "problem/constraints/repair.h"
#include "problem/structures/structure.h"

struct interval interval_now(struct narrower *narrower, const struct term *leaf) {
    struct repair *repair = (struct repair *)((char *)narrower - offsetof(struct repair, narrower));
    struct number value;
    if (evaluate(&repair->scope, leaf, &value))
        return point(value);
    return leaf->kind == TERM_PLACE ? leaf->place.quantity->bounds : leaf->aggregate->bounds;
}

bool whole_value(struct repair *repair, const struct term *term, int64_t *value) {
    struct number number;
    if (!evaluate(&repair->scope, term, &number) || !is_whole(number))
        return false;
    *value = saturated(number);
    return true;
}

static struct interval interval_from(struct range range) {
    return (struct interval){{whole_number(range.least), whole_number(range.most)}};
}

/* ---- Finding a value for a leaf ---- */

static int128 distance(int128 a, int128 b) {
    return a > b ? a - b : b - a;
}

static bool is_in_domain(const struct constraints *constraints, const struct term *leaf,
                         int64_t value) {
    if (leaf->kind != TERM_PLACE || leaf->place.is_length)
        return true;
    const struct domain *domain = &constraints->limits[leaf->place.argument].domain;
    for (int i = 0; i < domain->choice_count; i++)
        if (domain->choices[i] == value)
            return true;
    return !domain->choice_count;
}

static void consider(struct search *search, int128 value) {
    struct scope *scope = &search->repair->scope;
    const struct constraints *constraints = search->repair->constraints;
    if (value < search->range.least || value > search->range.most ||
        (search->is_found &&
         distance(value, search->wish) >= distance(search->best, search->wish)) ||
        !is_in_domain(constraints, search->leaf, (int64_t)value))
        return;
    scope->unknown = search->leaf;
    scope->guess = (int64_t)value;
    bool fits = truth_of(scope, search->rule) != search->shunned;
    /* One value must meet both n % 2 == 0 and n % 3 == 0. */
    const struct rule_list *loose = &constraints->rules->loose;
    for (int i = 0; fits && i < loose->count; i++)
        for (int l = 0;
             fits && !loose->items[i]->has_aggregate && l < loose->items[i]->leaves.count; l++)
            fits = !same_leaf(loose->items[i]->leaves.items[l], search->leaf) ||
                   holds_here(scope, loose->items[i]);
    scope->unknown = NULL;
    search->best = fits ? scope->guess : search->best;
    search->is_found |= fits;
}

/* Considers the steps from the wish that would give a remainder the value of the other side. */
static void consider_remainder(struct search *search, const struct term *term,
                               const struct term *other) {
    struct scope *scope = &search->repair->scope;
    int64_t dividend, divisor, wanted;
    if (term->kind != TERM_OPERATION || term->operation != REMAINDER)
        return;
    scope->unknown = search->leaf;
    scope->guess = search->wish;
    bool is_known = whole_value(search->repair, term->left, &dividend) &&
                    whole_value(search->repair, term->right, &divisor) &&
                    whole_value(search->repair, other, &wanted) && divisor;
    scope->unknown = NULL;
    for (int turns = -1; is_known && turns <= 1; turns++)
        consider(search,
                 search->wish + ((int128)wanted - dividend) % divisor + (int128)turns * divisor);
    /* The leaf may be the divisor, or the other side. */
    if (is_known) {
        consider(search, (int128)dividend - wanted);
        consider(search, (int128)dividend % divisor);
    }
}

/* Considers the values at which the rule turns from false to true. */
static void consider_turns(struct search *search, const struct rule *rule) {
    for (int i = 0; i < rule->parts.count; i++)
        consider_turns(search, rule->parts.items[i]);
    for (int i = 0; rule->choices && i < rule->choices->count; i++)
        consider(search, rule->choices->items[i]);
    if (!is_comparison(rule))
        return;
    consider_remainder(search, rule->left, rule->right);
    consider_remainder(search, rule->right, rule->left);
    struct rule equal = {rule->line, EQUAL, rule->left, rule->right};
    struct range turn =
        range_of(allowed_by(&search->repair->narrower, rule->relation == UNEQUAL ? &equal : rule,
                            search->leaf, interval_from(search->range)));
    for (int step = -1; step <= 1; step++) {
        consider(search, (int128)turn.least + step);
        consider(search, (int128)turn.most + step);
    }
}

bool find_value(struct search *search) {
    enum { STEPS = 30 };
    if (search->range.least > search->range.most)
        return false;
    search->wish = clamp64(search->wish, search->range.least, search->range.most);
    consider(search, search->wish);
    if (search->is_found)
        return true;
    consider_turns(search, search->rule);
    for (int step = 1; step <= STEPS; step++) {
        consider(search, (int128)search->wish - step);
        consider(search, (int128)search->wish + step);
    }
    consider(search, search->range.least);
    consider(search, search->range.most);
    return search->is_found;
}

int64_t nearest_fit(const struct constraints *constraints, struct value partial, struct slot slot,
                    struct range range, int64_t wish) {
    const struct rules *rules = constraints->rules;
    for (int i = 0; i < rules->loose.count; i++) {
        const struct rule *rule = rules->loose.items[i];
        struct repair repair = {new_scope(partial), {interval_now}, constraints};
        for (int l = 0; !rule->has_aggregate && l < rule->leaves.count; l++) {
            const struct term *leaf = rule->leaves.items[l];
            struct search search = {&repair, rule, leaf, FAILS, range, wish};
            bool is_slot = slot.depth
                               ? bind_to_slot(&repair.scope, &leaf->place, &slot)
                               : representative(leaf->place.quantity) ==
                                     representative(general_quantity(rules, slot.argument, 0));
            if (is_slot && find_value(&search))
                wish = search.best;
        }
    }
    return wish;
}

/* ---- Moving a place ---- */

/* Moving it alone would surely break the structure, as moving a weight or a letter need not. */
static bool is_held(const struct structure *structure, const struct path *place) {
    if (place->is_length || structure->kind == &regex_kind)
        return false;
    const struct index *column = &place->index[1];
    return structure->kind != &graph_kind || column->variable != NO_VARIABLE ||
           column->offset == structure->columns[0] || column->offset == structure->columns[1];
}

bool find_target(struct repair *repair, const struct term *term, struct target *target) {
    if (term->kind != TERM_PLACE || is_real(term) || !whole_value(repair, term, &target->now))
        return false;
    const struct path *place = &term->place;
    const struct structure *structure = repair->constraints->structures[place->argument];
    if (structure && is_held(structure, place))
        return false;
    struct value *list = &repair->scope.arguments.items[place->argument];
    *target = (struct target){{place->argument, place->depth}, list, target->now};
    for (int level = 0; level < place->depth; level++) {
        int64_t position = 0;
        evaluate_index(&repair->scope, &place->index[level], &position);
        target->value = &target->value->items[target->slot.index[level] = (int)position];
    }
    const struct limits *limits = &repair->constraints->limits[place->argument];
    struct range *range = &target->range;
    *range = range_for(repair->constraints, repair->scope.arguments, target->slot);
    int levels = levels_of(repair->constraints->signature->parameters[place->argument].type);
    if (place->is_length && !(repair->growth && place->depth + 1 == levels))
        range->most = min64(range->most, target->now);
    if (!place->is_length && place->depth == 1 && limits->is_sorted) {
        if (target->value > list->items)
            range->least = max64(range->least, target->value[-1].integer + limits->is_distinct);
        if (target->value + 1 < list->items + list->count)
            range->most = min64(range->most, target->value[1].integer - limits->is_distinct);
    } else if (!place->is_length && place->depth == 1 && limits->is_distinct) {
        target->taken = &repair->taken[place->argument];
        for (int i = target->taken->count ? list->count : 0; i < list->count; i++)
            add_to_set(repair->scratch, target->taken, integer_value(list->items[i].integer));
    }
    return range->least <= range->most;
}

bool move_target(struct repair *repair, const struct target *target, int64_t to) {
    struct value old = *target->value;
    if (to == target->now || to < target->range.least || to > target->range.most ||
        (target->taken && !add_to_set(repair->scratch, target->taken, integer_value(to))))
        return false;
    if (!has_items(old))
        target->value->integer = to;
    else if (to < old.count)
        target->value->count = (int32_t)to;
    else
        *target->value = new_sequence(repair->growth, old.kind, to);
    bool fits = fits_so_far(repair->constraints, repair->scope.arguments, target->slot);
    if (!fits)
        *target->value = old;
    repair->has_moved |= fits;
    return fits;
}

bool move_place(struct repair *repair, const struct rule *rule, const struct term *leaf,
                enum truth shunned) {
    struct target target;
    if (!find_target(repair, leaf, &target))
        return false;
    struct search search = {repair, rule, leaf, shunned, target.range, target.now};
    /* Otherwise every repaired number would be on the rule's border. */
    if (!leaf->place.depth && !leaf->place.is_length && pick(repair, 2)) {
        struct range allowed =
            range_of(allowed_by(&repair->narrower, rule, leaf, interval_from(target.range)));
        if (allowed.least < allowed.most && distance(allowed.least, allowed.most) < INT64_MAX)
            search.wish = random_between(repair->random, allowed.least, allowed.most);
    }
    return find_value(&search) && move_target(repair, &target, search.best);
}
