/* Testing a whole case. The shrinker does this for every candidate, so the common rules are turned
 * into one tight loop over the cells. */
#include "problem/constraints/evaluate.h"
#include "problem/structures/structure.h"

/* What is asked of everything at a plain place. */
struct scan {
    const struct path *place;
    const struct choices *choices; /* or else the bounds apply */
    struct range range;
    double least_real, most_real;
};

static bool scan_items(const struct scan *scan, const struct value *items, int count) {
    bool fits = true;
    int64_t least = scan->range.least, most = scan->range.most;
    if (scan->choices)
        for (int i = 0; i < count; i++)
            fits &= is_chosen(scan->choices, items[i].integer);
    else if (scan->place->is_length)
        for (int i = 0; i < count; i++)
            fits &= items[i].count >= least && items[i].count <= most;
    else if (scan->place->quantity->is_real)
        for (int i = 0; i < count; i++)
            fits &= items[i].real >= scan->least_real && items[i].real <= scan->most_real;
    else
        for (int i = 0; i < count; i++)
            fits &= (items[i].integer >= least) & (items[i].integer <= most);
    return fits;
}

static bool scan_from(const struct scan *scan, const struct value *items, int count, int level) {
    if (level == scan->place->depth || level == MOST_LEVELS)
        return scan_items(scan, items, count);
    const struct index *index = &scan->place->index[level];
    for (const struct value *list = items; list < items + count; list++) {
        bool is_all = index->variable != NO_VARIABLE;
        if (list->items && index->offset < list->count &&
            !scan_from(scan, list->items + index->offset, is_all ? list->count : 1, level + 1))
            return false;
    }
    return true;
}

/* Returns false if the rule is not of a kind that can be scanned for. */
static bool plan_scan(struct scope *scope, const struct rule *rule, struct scan *scan) {
    if (rule->is_about_result || !rule->anchor || rule->relation == UNEQUAL || rule->is_loose)
        return false;
    *scan = (struct scan){
        &rule->left->place, rule->choices, {INT64_MIN, INT64_MAX}, -INFINITY, INFINITY};
    if (rule->relation == ONE_OF)
        return is_plain_place(rule->left) && !scan->place->is_length;
    const struct term *side = bounded_side(rule);
    struct number bound;
    if (!side || !evaluate(scope, other_side(rule, side), &bound) || !is_finite(bound))
        return false;
    scan->place = &side->place;
    bool strict = rule->relation == LESS;
    if (side == rule->left || rule->relation == EQUAL) {
        struct number most = whole_bound(bound, UPPER, strict);
        scan->range.most = saturated(most);
        scan->most_real = to_double(real_bound(bound, UPPER, strict));
        if (compare_numbers(most, whole_number(INT64_MIN)) < 0)
            return false;
    }
    if (side == rule->right || rule->relation == EQUAL) {
        struct number least = whole_bound(bound, LOWER, strict);
        scan->range.least = saturated(least);
        scan->least_real = to_double(real_bound(bound, LOWER, strict));
        if (compare_numbers(least, whole_number(INT64_MAX)) > 0)
            return false;
    }
    return true;
}

static bool is_sorted(struct value list) {
    for (int i = 1; i < list.count; i++)
        if (compare_as_dictionary(list.items[i - 1], list.items[i]) > 0)
            return false;
    return true;
}

static uint64_t hash_item(struct value item) {
    if (has_items(item))
        return hash_value(item);
    return item.kind == VALUE_FLOAT && item.real == 0 ? 0 : (uint64_t)item.integer;
}

static bool is_distinct(struct value list) {
    SCOPED_ARENA arena = {0};
    int bits = 1;
    while (INT64_C(1) << bits < 2 * (int64_t)list.count)
        bits++;
    /* A hash table of positions, counted from 1. */
    int32_t *table = ARENA_NEW(&arena, int32_t, INT64_C(1) << bits);
    for (int i = 0; i < list.count; i++) {
        uint64_t at = hash_item(list.items[i]) * UINT64_C(0x9e3779b97f4a7c15) >> (64 - bits);
        for (; table[at]; at = (at + 1) & ((UINT64_C(1) << bits) - 1))
            if (compare_values(list.items[table[at] - 1], list.items[i]) == 0)
                return false;
        table[at] = i + 1;
    }
    return true;
}

static bool holds(struct scope *scope, const struct rule *rule) {
    if (rule->relation == STRUCTURE)
        return has_structure(rule->structure, scope->arguments);
    if (rule->relation >= SORTED) {
        struct value list = *argument_in(scope, rule->left->place.argument);
        return rule->relation == SORTED ? is_sorted(list) : is_distinct(list);
    }
    struct scan scan;
    if (plan_scan(scope, rule, &scan))
        return scan_from(&scan, argument_in(scope, scan.place->argument), 1, 0);
    return at_every_position(scope, rule, holds_here);
}

static const char *first_broken(const struct rules *rules, struct scope scope, bool about_result) {
    SCOPED_ARENA scratch = {0};
    struct memo memo = {&scratch};
    scope.memo = &memo;
    for (int i = 0; i < rules->all.count; i++) {
        const struct rule *rule = rules->all.items[i];
        if (rule->is_about_result == about_result && !holds(&scope, rule))
            return rule->line;
    }
    return NULL;
}

const char *broken_constraint(const struct constraints *constraints, struct value arguments) {
    return first_broken(constraints->rules, new_scope(arguments), false);
}

const char *broken_result_rule(const struct constraints *constraints, struct value arguments,
                               struct value result) {
    struct scope scope = new_scope(arguments);
    scope.result = result;
    return first_broken(constraints->rules, scope, true);
}
