#include "problem/constraints/axes.h"

#include "problem/constraints/rules.h"

static bool is_number(const struct constraints *constraints, const struct path *place) {
    enum type_kind element = element_of(constraints->signature->parameters[place->argument].type);
    return !place->is_length && (element == TYPE_INT || element == TYPE_LONG);
}

/* The axis whose length a place is, if it is a length or a whole argument. */
static int axis_of(const struct constraints *constraints, const struct path *place) {
    bool has_axis = place->is_length || (!place->depth && is_number(constraints, place));
    return has_axis ? constraints->limits[place->argument].axes[place->depth] : NO_AXIS;
}

/* What the left side equals: the right, or else the first place that equals the same arithmetic. */
static const struct term *equal_place(const struct rule_list *rules, const struct rule *rule) {
    for (int i = 0; rule->right->kind == TERM_OPERATION && i < rules->count; i++)
        if (rules->items[i]->relation == EQUAL && !rules->items[i]->is_about_result &&
            same_term(rules->items[i]->right, rule->right))
            return rules->items[i]->left;
    return rule->right;
}

/* As in `a.length == b.length`, `n == g[i].length`, and two lengths that are both n - 1. */
static void join_axes(struct constraints *constraints, const struct rule *rule) {
    const struct term *other =
        rule->relation == EQUAL ? equal_place(&constraints->rules->all, rule) : NULL;
    if (!other || !is_general_place(rule->left) || !is_general_place(other))
        return;
    int kept = axis_of(constraints, &rule->left->place), gone = axis_of(constraints, &other->place);
    for (int argument = 0; kept && gone && argument < MOST_PARAMETERS; argument++)
        for (int level = 0; level < MOST_LEVELS; level++)
            if (constraints->limits[argument].axes[level] == gone)
                constraints->limits[argument].axes[level] = kept;
}

static unsigned columns_of(const struct path *place) {
    const struct index *last = place->depth ? &place->index[place->depth - 1] : NULL;
    return last && last->variable == NO_VARIABLE && !last->computed ? 1U << (last->offset & 31)
                                                                    : ~0U;
}

/* As in `k < a.length`, `e[i][0] <= n`, `parent[i] < i`, and `l <= r` where r is a position. */
static void mark_positions(struct constraints *constraints, const struct rule *rule) {
    if ((rule->relation != LESS && rule->relation != AT_MOST) || rule->left->kind != TERM_PLACE ||
        !is_number(constraints, &rule->left->place))
        return;
    const struct path *place = &rule->left->place;
    struct limits *limits = &constraints->limits[place->argument];
    struct positions found = {NO_AXIS};
    if (rule->right->kind == TERM_VARIABLE) {
        found.axis = limits->axes[0];
    } else if (rule->places.count == 2) {
        const struct path *bound = rule->places.items[rule->places.items[0] == place];
        found = constraints->limits[bound->argument].positions;
        if (bound->is_length || !(found.columns & columns_of(bound)))
            found =
                (struct positions){axis_of(constraints, bound),
                                   rule->relation == AT_MOST && rule->right->kind == TERM_PLACE};
    }
    if (found.axis && (place->depth || found.axis != limits->axes[0]) &&
        (!limits->positions.axis || limits->positions.axis == found.axis)) {
        found.columns = limits->positions.columns | columns_of(place);
        limits->positions = found;
    }
}

void find_axes(struct constraints *constraints) {
    const struct rule_list *rules = &constraints->rules->all;
    for (int axis = 1; axis < AXES; axis++)
        constraints->limits[(axis - 1) / MOST_LEVELS].axes[(axis - 1) % MOST_LEVELS] = axis;
    for (int i = 0; i < rules->count; i++)
        if (!rules->items[i]->is_about_result)
            join_axes(constraints, rules->items[i]);
    /* A chain such as `l <= r < n` is followed from its end. */
    for (int i = 2 * rules->count; i-- > 0;)
        if (!rules->items[i % rules->count]->is_about_result)
            mark_positions(constraints, rules->items[i % rules->count]);
}
