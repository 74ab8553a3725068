#include "problem/constraints/evaluate.h"

bool evaluate_index(const struct scope *scope, const struct index *index, int64_t *position) {
    if (!index->computed) {
        *position = index->offset +
                    (index->variable == NO_VARIABLE ? 0 : scope->variables[index->variable]);
        return true;
    }
    struct number value;
    if (!evaluate(scope, index->computed, &value) || !is_whole(value))
        return false;
    *position = saturated(value);
    return true;
}

static const struct value *item_at(const struct scope *scope, const struct value *list,
                                   const struct index *index) {
    int64_t position;
    if (!evaluate_index(scope, index, &position) || position < 0 || position >= list->count)
        return NULL;
    return &list->items[position];
}

bool number_in(const struct value *value, bool is_length, struct number *number) {
    if (value->kind == VALUE_NONE || value->kind == VALUE_NULL || has_items(*value) != is_length)
        return false;
    *number = value->kind == VALUE_FLOAT ? real_number(value->real)
                                         : whole_number(is_length ? value->count : value->integer);
    return !is_undefined(*number);
}

bool evaluate(const struct scope *scope, const struct term *term, struct number *value) {
    if (term->kind == TERM_PLACE) {
        const struct value *found = argument_in(scope, term->place.argument);
        for (int level = 0; found && level < term->place.depth; level++)
            found = item_at(scope, found, &term->place.index[level]);
        return found && number_in(found, term->place.is_length, value);
    }
    if (term->kind == TERM_OPERATION) {
        struct number left, right;
        if (!evaluate(scope, term->left, &left) || !evaluate(scope, term->right, &right))
            return false;
        *value = calculate(left, term->operation, right);
    } else {
        *value = term->kind == TERM_CONSTANT ? term->constant
                                             : whole_number(scope->variables[term->variable]);
    }
    return true;
}

bool holds_here(struct scope *scope, const struct rule *rule) {
    struct number left, right;
    if (!evaluate(scope, rule->left, &left))
        return true;
    if (rule->relation == ONE_OF) {
        struct number whole = whole_bound(left, UPPER, false);
        return compare_numbers(left, whole) == 0 && is_chosen(rule->choices, saturated(whole));
    }
    if (!evaluate(scope, rule->right, &right))
        return true;
    if (is_undefined(left) || is_undefined(right))
        return false;
    int order = compare_numbers(left, right);
    return rule->relation == LESS      ? order < 0
           : rule->relation == AT_MOST ? order <= 0
                                       : (order == 0) == (rule->relation == EQUAL);
}

static bool visit_from(struct scope *scope, const struct rule *rule, visitor *visit,
                       const struct value *list, int level) {
    if (level == MOST_LEVELS || level == rule->anchor->depth)
        return visit(scope, rule);
    const struct index *index = &rule->anchor->index[level];
    bool is_open = list->kind == VALUE_NONE;
    if (index->variable == NO_VARIABLE || scope->variables[index->variable] != UNBOUND) {
        const struct value *item = is_open ? list : item_at(scope, list, index);
        return !item || visit_from(scope, rule, visit, item, level + 1);
    }
    bool goes_on = true;
    for (int64_t i = max64(index->offset, 0); goes_on && i < (is_open ? 1 : list->count); i++) {
        scope->variables[index->variable] = i - index->offset;
        goes_on = visit_from(scope, rule, visit, is_open ? list : &list->items[i], level + 1);
    }
    scope->variables[index->variable] = UNBOUND;
    return goes_on;
}

bool at_every_position(struct scope *scope, const struct rule *rule, visitor *visit) {
    if (!rule->anchor)
        return visit(scope, rule);
    return visit_from(scope, rule, visit, argument_in(scope, rule->anchor->argument), 0);
}
