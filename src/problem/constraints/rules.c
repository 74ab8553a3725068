#include "problem/constraints/rules.h"

unsigned variables_in_place(const struct path *place) {
    unsigned variables = 0;
    for (int level = 0; level < place->depth; level++)
        if (place->index[level].variable != NO_VARIABLE)
            variables |= 1U << place->index[level].variable;
    return variables;
}

unsigned variables_in(const struct term *term) {
    switch (term->kind) {
    case TERM_VARIABLE:
        return 1U << term->variable;
    case TERM_PLACE:
        return variables_in_place(&term->place);
    case TERM_OPERATION:
        return variables_in(term->left) | variables_in(term->right);
    case TERM_AGGREGATE:
        return term->aggregate->row ? variables_in(term->aggregate->row) : 0;
    default:
        return 0;
    }
}

unsigned variables_in_rule(const struct rule *rule) {
    unsigned variables = variables_in(rule->left) | (rule->right ? variables_in(rule->right) : 0);
    for (int i = 0; i < rule->parts.count; i++)
        variables |= variables_in_rule(rule->parts.items[i]);
    return variables;
}

bool same_leaf(const struct term *a, const struct term *b) {
    if (a->kind != TERM_PLACE || b->kind != TERM_PLACE || a->place.depth != b->place.depth)
        return a == b;
    if (!a->place.depth)
        return representative(a->place.quantity) == representative(b->place.quantity);
    bool is_same = a->place.argument == b->place.argument;
    for (int level = 0; is_same && level < a->place.depth; level++)
        is_same = same_index(&a->place.index[level], &b->place.index[level]);
    return is_same;
}

bool same_term(const struct term *a, const struct term *b) {
    if (a->kind == TERM_CONSTANT && b->kind == TERM_CONSTANT)
        return compare_numbers(a->constant, b->constant) == 0;
    if (a->kind == TERM_OPERATION && b->kind == TERM_OPERATION)
        return a->operation == b->operation && same_term(a->left, b->left) &&
               same_term(a->right, b->right);
    return same_leaf(a, b);
}

bool is_plain_place(const struct term *term) {
    if (term->kind != TERM_PLACE)
        return false;
    unsigned seen = 0;
    for (int level = 0; level < term->place.depth; level++) {
        const struct index *index = &term->place.index[level];
        if (index->computed)
            return false;
        if (index->variable == NO_VARIABLE)
            continue;
        if (index->offset || seen & 1U << index->variable)
            return false;
        seen |= 1U << index->variable;
    }
    return true;
}

bool is_general_place(const struct term *term) {
    return is_plain_place(term) && __builtin_popcount(variables_in(term)) == term->place.depth;
}

const struct term *bounded_side(const struct rule *rule) {
    if (is_plain_place(rule->left) && !variables_in(rule->right))
        return rule->left;
    return is_plain_place(rule->right) && !variables_in(rule->left) ? rule->right : NULL;
}

bool is_constant_bound(const struct rule *rule) {
    if (rule->relation > EQUAL || rule->places.count != 1)
        return false;
    const struct term *side = bounded_side(rule);
    return side && other_side(rule, side)->kind == TERM_CONSTANT;
}

bool same_index(const struct index *a, const struct index *b) {
    return a->variable == b->variable && a->offset == b->offset && a->computed == b->computed;
}
