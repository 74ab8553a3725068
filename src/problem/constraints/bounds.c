#include "problem/constraints/bounds.h"

/* Bounds that still move after this many rounds are chasing each other, as in a < b < a. */
enum { MOST_ROUNDS = 200 };

/* Bounds that cross only after this many have met by such a chase, at numbers that mean nothing. */
enum { TELLING_ROUNDS = 4 };

struct propagation {
    struct narrower narrower;
    struct reader *reader;
    const struct rule *rule;
    /* A rule holds only where all its terms exist, so a[i] <= b[i] <= 9 does not strictly bound all
     * of a. It is plainly meant to, so such rules supply the bounds that are still missing. */
    bool fills_gaps;
    const struct quantity *moved; /* a whole one that was narrowed in this round */
    bool has_changed;
    int round;
    const struct quantity *emptied;
};

/* ---- Quantities ---- */

static struct quantity *find_quantity(const struct quantities *all, const struct quantity *like) {
    for (int i = 0; i < all->count; i++)
        if (all->items[i]->depth == like->depth &&
            memcmp(all->items[i]->index, like->index, like->depth * sizeof *like->index) == 0)
            return all->items[i];
    return NULL;
}

static struct quantity *quantity_for(struct reader *reader, const struct path *place) {
    struct type type = type_of(reader, place->argument);
    struct quantity like = {place->argument, place->depth, .bounds = unbounded()};
    for (int level = 0; level < place->depth; level++) {
        const struct index *index = &place->index[level];
        bool is_constant = index->variable == NO_VARIABLE && !index->computed;
        like.index[level] = is_constant ? index->offset : ANY_INDEX;
    }
    struct quantities *all = &reader->rules->quantities[place->argument];
    struct quantity *quantity = find_quantity(all, &like);
    if (quantity)
        return quantity;
    if (place->depth < levels_of(type))
        like.bounds.ends[LOWER] = whole_number(0);
    else if (element_of(type) == TYPE_BOOL)
        like.bounds = (struct interval){{whole_number(0), whole_number(1)}};
    else
        like.is_real = element_of(type) == TYPE_FLOAT;
    quantity = ARENA_NEW(reader->arena, struct quantity, 1);
    *quantity = like;
    ARENA_PUSH(reader->arena, all) = quantity;
    return quantity;
}

/* Notes that a length always equals an outermost length or a number. */
static void link_equals(const struct term *a, const struct term *b) {
    if (!is_general_place(a) || !is_general_place(b) || b->place.depth ||
        (a->place.depth && (!a->place.is_length || a->place.quantity->same)))
        return;
    struct quantity *from = representative(a->place.quantity);
    if (from != representative(b->place.quantity))
        from->same = representative(b->place.quantity);
}

static void give_quantities(struct reader *reader, const struct rule *rule) {
    for (int i = 0; i < rule->leaves.count; i++) {
        struct term *leaf = rule->leaves.items[i];
        if (leaf->kind == TERM_PLACE)
            leaf->place.quantity = quantity_for(reader, &leaf->place);
        else
            give_quantities(reader, leaf->aggregate->each);
    }
}

static void make_quantities(struct reader *reader) {
    for (int argument = 0; argument < reader->signature->count; argument++)
        for (int depth = 0; depth <= levels_of(type_of(reader, argument)); depth++)
            quantity_for(reader, &(struct path){argument, depth});
    for (int i = 0; i < reader->rules->all.count; i++) {
        const struct rule *rule = reader->rules->all.items[i];
        if (rule->is_about_result)
            continue;
        give_quantities(reader, rule);
        if (rule->relation == EQUAL) {
            link_equals(rule->left, rule->right);
            link_equals(rule->right, rule->left);
        }
    }
}

/* ---- Where a rule applies ---- */

/* Whether the lists that two places index at those levels are surely as long as each other. */
static bool equally_long(const struct rules *rules, const struct path *a, int a_level,
                         const struct path *b, int b_level) {
    bool is_same_list = a->argument == b->argument && a_level == b_level;
    for (int level = 0; is_same_list && level < a_level; level++)
        is_same_list = same_index(&a->index[level], &b->index[level]);
    struct quantity *length = representative(general_quantity(rules, a->argument, a_level));
    return is_same_list ||
           (!length->depth &&
            length == representative(general_quantity(rules, b->argument, b_level)));
}

/* Whether the place exists wherever the target does. Variables that the target lacks may be 0. */
static bool exists_with(const struct rules *rules, const struct path *place,
                        const struct path *target) {
    for (int level = 0; level < place->depth; level++) {
        const struct index *index = &place->index[level];
        if (index->computed)
            return false;
        bool is_fixed =
            index->variable == NO_VARIABLE || !(variables_in_place(target) & 1U << index->variable);
        const struct quantity *length = general_quantity(rules, place->argument, level);
        bool exists =
            is_fixed && index->offset >= 0 && index->offset < saturated(length->bounds.ends[LOWER]);
        for (int other = 0; !exists && other < target->depth; other++)
            exists = ((is_fixed && !index->offset) || same_index(index, &target->index[other])) &&
                     equally_long(rules, place, level, target, other);
        if (!exists)
            return false;
    }
    return true;
}

static bool applies_throughout(const struct propagation *propagation, const struct path *target) {
    const struct rule *rule = propagation->rule;
    for (int i = 0; i < rule->places.count; i++)
        if (!exists_with(propagation->reader->rules, rule->places.items[i], target))
            return false;
    return true;
}

/* ---- Narrowing ---- */

static void narrow_quantity(struct propagation *propagation, struct quantity *quantity,
                            enum side side, struct number bound, const char *at) {
    if (propagation->emptied || !tighten(&quantity->bounds, side, bound))
        return;
    quantity->bounded_at[side] = at;
    propagation->has_changed = true;
    if (!quantity->is_real)
        propagation->moved = quantity;
    if (is_empty(quantity->bounds))
        propagation->emptied = quantity;
}

/* Whether the aggregate has a part for each item of one list, and no more. */
static bool covers_list(const struct aggregate *aggregate) {
    const struct rule *each = aggregate->each;
    bool covers = each->anchor && !aggregate->row;
    for (int i = 0; covers && i < each->places.count; i++) {
        const struct path *place = each->places.items[i];
        covers =
            !place->depth || (place->depth == 1 && place->argument == each->anchor->argument &&
                              place->index[0].variable != NO_VARIABLE && !place->index[0].offset);
    }
    return covers;
}

/* A sum is bounded as the product of its number of parts and their average. */
static struct interval aggregate_interval(struct propagation *propagation,
                                          struct aggregate *aggregate) {
    struct propagation inner = *propagation;
    const struct rule *each = inner.rule = aggregate->each;
    struct interval part = {{whole_number(0), whole_number(1)}}, parts = point(whole_number(1));
    if (aggregate->kind == SUM || aggregate->kind == MEMBERS)
        part = interval_of(&inner.narrower, each->left);
    for (int level = 0; aggregate->kind != MEMBERS && each->anchor && level < each->anchor->depth;
         level++)
        if (each->anchor->index[level].variable != NO_VARIABLE)
            parts = corners(
                parts, MULTIPLY,
                general_quantity(inner.reader->rules, each->anchor->argument, level)->bounds);
    if (aggregate->kind != MEMBERS && !covers_list(aggregate))
        parts.ends[LOWER] = whole_number(0);
    return aggregate->bounds = corners(parts, MULTIPLY, part);
}

static struct interval known_interval(struct narrower *narrower, const struct term *leaf) {
    if (leaf->kind == TERM_AGGREGATE)
        return aggregate_interval((struct propagation *)narrower, leaf->aggregate);
    if (leaf->kind == TERM_PLACE)
        return leaf->place.quantity->bounds;
    const struct propagation *propagation = (struct propagation *)narrower;
    const struct path *anchor = propagation->rule->anchor;
    int level = 0;
    while (anchor->index[level].variable != leaf->variable)
        level++;
    const struct quantity *length =
        general_quantity(propagation->reader->rules, anchor->argument, level);
    struct number last = calculate(length->bounds.ends[UPPER], SUBTRACT,
                                   whole_number(1 + anchor->index[level].offset));
    return (struct interval){{whole_number(0), calculate(last, MAXIMUM, whole_number(0))}};
}

/* Where no part is negative, a bound on a sum bounds the number of parts, and each of them. */
static void bound_sum(struct propagation *propagation, const struct term *term, enum side side,
                      struct number bound) {
    const struct aggregate *sum = term->aggregate;
    const struct term *left = sum->each->left;
    if (sum->kind == SUM ? !is_plain_place(left) : sum->kind != COUNT)
        return;
    struct interval part = {{whole_number(0), whole_number(1)}};
    if (sum->kind == SUM)
        part = left->place.quantity->bounds;
    if (!sum->each->anchor || sign_of(part.ends[LOWER]) < 0 ||
        !applies_throughout(propagation, sum->row ? &sum->row->place : &(struct path){0}) ||
        (sum->row && !is_general_place(sum->row)))
        return;
    struct quantity *length =
        general_quantity(propagation->reader->rules, sum->each->anchor->argument, 0);
    struct number far = part.ends[side == UPPER ? LOWER : UPPER], others = whole_number(0);
    bool bounds_length = side == UPPER ? covers_list(sum) : sum->each->anchor->depth == 1;
    if (bounds_length && sign_of(far) > 0 && is_finite(far)) {
        narrow_quantity(propagation, length, side,
                        whole_bound(calculate(bound, DIVIDE, far), side, false), term->at);
        others = calculate(whole_number(max64(saturated(length->bounds.ends[LOWER]) - 1, 0)),
                           MULTIPLY, far);
    }
    if (sum->kind != SUM || side != UPPER)
        return;
    struct quantity *each = left->place.quantity;
    struct number most = calculate(bound, SUBTRACT, others);
    narrow_quantity(propagation, each, UPPER,
                    each->is_real ? most : whole_bound(most, UPPER, false), term->at);
    int64_t total = saturated(whole_bound(bound, UPPER, false));
    if (!sum->row)
        each->most_total = each->most_total ? min64(each->most_total, total) : total;
}

static void bound_place(struct narrower *narrower, const struct term *term, enum side side,
                        struct number bound, bool strict) {
    struct propagation *propagation = (struct propagation *)narrower;
    if (term->kind == TERM_AGGREGATE) {
        bound_sum(propagation, term, side,
                  is_real(term) ? bound : whole_bound(bound, side, strict));
        return;
    }
    struct quantity *quantity = term->place.quantity;
    bool applies = is_plain_place(term) && applies_throughout(propagation, &term->place);
    if (!applies && propagation->fills_gaps && !is_finite(quantity->bounds.ends[side])) {
        struct term unshifted = *term;
        for (int level = 0; level < term->place.depth; level++)
            unshifted.place.index[level].offset = 0;
        applies = is_plain_place(&unshifted);
    }
    if (applies)
        narrow_quantity(propagation, quantity, side,
                        (quantity->is_real ? real_bound : whole_bound)(bound, side, strict),
                        term->at);
}

/* A value that is ruled out matters only at an end. */
static void avoid(struct narrower *narrower, const struct term *term, const struct term *other) {
    struct interval avoided = interval_of(narrower, other);
    if (term->kind != TERM_PLACE || !is_point(avoided))
        return;
    for (enum side side = LOWER; side <= UPPER; side++)
        if (compare_numbers(term->place.quantity->bounds.ends[side], avoided.ends[side]) == 0)
            bound_place(narrower, term, side, avoided.ends[side], true);
}

static void narrow_to_choices(struct narrower *narrower, const struct rule *rule) {
    if (rule->left->kind != TERM_PLACE)
        return;
    struct range range = range_of(rule->left->place.quantity->bounds);
    struct range hull = {INT64_MAX, INT64_MIN};
    for (int i = 0; i < rule->choices->count; i++) {
        int64_t choice = rule->choices->items[i];
        if (choice >= range.least && choice <= range.most)
            hull = (struct range){min64(hull.least, choice), max64(hull.most, choice)};
    }
    if (hull.least > hull.most)
        hull.least = hull.most = rule->choices->items[0];
    bound_place(narrower, rule->left, LOWER, whole_number(hull.least), false);
    bound_place(narrower, rule->left, UPPER, whole_number(hull.most), false);
}

/* Each leaf lies within the hull of what the alternatives allow. False if none can hold. */
static bool narrow_to_alternatives(struct narrower *narrower, const struct rule *rule) {
    for (int i = 0; i < rule->leaves.count; i++) {
        const struct term *leaf = rule->leaves.items[i];
        struct interval hull = allowed_by(narrower, rule, leaf, interval_of(narrower, leaf));
        if (is_empty(hull))
            return false;
        for (enum side side = LOWER; side <= UPPER; side++)
            if (is_finite(hull.ends[side]))
                bound_place(narrower, leaf, side, hull.ends[side], false);
    }
    return true;
}

/* Returns false if the rule can never hold. */
static bool apply_rule(struct propagation *propagation, const struct rule *rule) {
    struct narrower *narrower = &propagation->narrower;
    propagation->rule = rule;
    /* Each aggregate keeps the bounds that were last found for it. */
    for (int i = 0; rule->has_aggregate && i < rule->leaves.count; i++)
        known_interval(narrower, rule->leaves.items[i]);
    if (rule->relation == ONE_OF)
        narrow_to_choices(narrower, rule);
    if (rule->relation == UNEQUAL) {
        avoid(narrower, rule->left, rule->right);
        avoid(narrower, rule->right, rule->left);
    }
    if (rule->relation == AMONG)
        narrow_comparison(narrower, &(struct rule){rule->line, EQUAL, rule->left, rule->right});
    bool may_hold = rule->relation == ANY_OF
                        ? narrow_to_alternatives(narrower, rule)
                        : rule->relation > EQUAL || narrow_comparison(narrower, rule);
    return may_hold || !applies_throughout(propagation, &(struct path){0});
}

/* What holds of edges[i][j] holds of edges[i][0]. And if every column has bounds, their hull holds
 * of edges[i][j]. */
static void share_at_level(struct propagation *propagation, struct quantity *whole, int level) {
    const struct rules *rules = propagation->reader->rules;
    const struct quantities *all = &rules->quantities[whole->argument];
    struct interval hull = nothing();
    int64_t missing =
        saturated(general_quantity(rules, whole->argument, level)->bounds.ends[UPPER]);
    int64_t length = missing;
    for (int i = 0; i < all->count; i++) {
        struct quantity *part = all->items[i];
        bool is_part = part != whole && part->depth == whole->depth;
        for (int other = 0; is_part && other < whole->depth; other++)
            is_part = other == level || part->index[other] == whole->index[other];
        if (!is_part)
            continue;
        for (enum side side = LOWER; side <= UPPER; side++) {
            narrow_quantity(propagation, part, side, whole->bounds.ends[side],
                            whole->bounded_at[side]);
            if (part->index[level] < length)
                widen(&hull, part->bounds.ends[side]);
        }
        missing -= part->index[level] < length;
    }
    for (enum side side = LOWER; length && !missing && side <= UPPER; side++)
        narrow_quantity(propagation, whole, side, hull.ends[side], NULL);
}

static void share_bounds(struct propagation *propagation, int argument) {
    const struct quantities *all = &propagation->reader->rules->quantities[argument];
    for (int i = 0; i < all->count; i++)
        for (int level = 0; level < all->items[i]->depth; level++)
            if (all->items[i]->index[level] == ANY_INDEX)
                share_at_level(propagation, all->items[i], level);
}

static bool refuse_contradiction(const struct propagation *propagation,
                                 const struct quantity *quantity) {
    struct reader *reader = propagation->reader;
    const char *name = quantity_name(reader, quantity);
    const char *at =
        quantity->bounded_at[UPPER] ? quantity->bounded_at[UPPER] : quantity->bounded_at[LOWER];
    at = at ? at : reader->mentions[quantity->argument];
    if (!is_empty(quantity->bounds) || propagation->round > TELLING_ROUNDS)
        return set_fault(
            reader->fault, at,
            "the lines about %s contradict each other; change this one, or another about it", name);
    return set_fault(reader->fault, at,
                     "the bounds on %s contradict each other: it must be at least %s and at most "
                     "%s; widen one of them",
                     name, number_text(reader, quantity->bounds.ends[LOWER]),
                     number_text(reader, quantity->bounds.ends[UPPER]));
}

static bool run_round(struct propagation *propagation) {
    struct reader *reader = propagation->reader;
    propagation->has_changed = false;
    propagation->moved = NULL;
    for (int i = 0; i < reader->rules->all.count && !propagation->emptied; i++) {
        const struct rule *rule = reader->rules->all.items[i];
        if (rule->is_about_result || apply_rule(propagation, rule) || propagation->emptied)
            continue;
        if (rule->places.count)
            return refuse_contradiction(propagation, rule->places.items[0]->quantity);
        return set_fault(
            reader->fault, rule->left->at,
            rule->has_aggregate
                ? "the other lines put this out of reach; widen their bounds, or change this one"
                : "this comparison is never true");
    }
    for (int argument = 0; argument < reader->signature->count; argument++)
        share_bounds(propagation, argument);
    return !propagation->emptied || refuse_contradiction(propagation, propagation->emptied);
}

bool propagate(struct reader *reader) {
    struct propagation propagation = {{known_interval, bound_place, &reader->rules->all}, reader};
    for (; propagation.round < MOST_ROUNDS; propagation.round++) {
        if (!run_round(&propagation))
            return false;
        if (!propagation.has_changed && propagation.fills_gaps)
            return true;
        propagation.fills_gaps = !propagation.has_changed;
    }
    return !propagation.moved || refuse_contradiction(&propagation, propagation.moved);
}

bool find_bounds(struct reader *reader) {
    make_quantities(reader);
    return propagate(reader);
}
