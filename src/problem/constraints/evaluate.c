#include "problem/constraints/evaluate.h"

bool evaluate_index(struct scope *scope, const struct index *index, int64_t *position) {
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

static const struct value *item_at(struct scope *scope, const struct value *list,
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

const struct value *find_place(struct scope *scope, const struct path *place) {
    const struct value *found = argument_in(scope, place->argument);
    for (int level = 0; found && found->kind != VALUE_NONE && level < place->depth; level++)
        found = item_at(scope, found, &place->index[level]);
    bool is_open = found && found->kind == VALUE_NONE;
    scope->met_open |= is_open;
    return is_open ? NULL : found;
}

/* ---- Aggregates ---- */

struct tally {
    struct scope scope; /* comes first, so that a visitor can find the rest */
    const struct aggregate *aggregate;
    struct arena *arena;
    struct number total;
    struct value_set seen;
};

struct value item_value(struct scope *scope, const struct aggregate *aggregate,
                        const struct term *term) {
    struct number number;
    if (aggregate->takes_whole_items) {
        const struct value *found = find_place(scope, &term->place);
        return found ? *found : (struct value){VALUE_NONE};
    }
    if (!evaluate(scope, term, &number))
        return (struct value){VALUE_NONE};
    struct number whole = whole_bound(number, UPPER, false);
    return compare_numbers(number, whole) ? float_value(to_double(number))
                                          : integer_value(saturated(whole));
}

static bool add_to_tally(struct scope *scope, const struct rule *each) {
    struct tally *tally = (struct tally *)scope;
    struct number amount = whole_number(0);
    if (tally->aggregate->kind == SUM) {
        evaluate(scope, each->left, &amount);
    } else if (tally->aggregate->kind == COUNT) {
        amount.top = truth_of(scope, each) == HOLDS;
    } else {
        struct value item = item_value(scope, tally->aggregate, each->left);
        amount.top = item.kind != VALUE_NONE && !add_to_set(tally->arena, &tally->seen, item);
    }
    tally->total = calculate(tally->total, ADD, amount);
    return !scope->met_open;
}

struct scope scope_inside(const struct scope *scope, const struct aggregate *aggregate) {
    struct scope inner = {scope->arguments, scope->result, .memo = scope->memo};
    unsigned kept = aggregate->row ? variables_in(aggregate->row) : 0;
    for (int i = 0; i < MOST_LEVELS; i++)
        inner.variables[i] = kept & 1U << i ? scope->variables[i] : UNBOUND;
    return inner;
}

/* Returns NULL if some of what it covers has not been chosen. */
static const struct tally *tally_of(struct scope *scope, const struct aggregate *aggregate,
                                    struct arena *scratch) {
    struct memo own = {scratch}, *memo = scope->memo && !aggregate->row ? scope->memo : &own;
    struct tally *tally = NULL;
    for (int i = 0; i < memo->count; i++)
        tally = memo->items[i]->aggregate == aggregate ? memo->items[i] : tally;
    if (!tally) {
        tally = ARENA_NEW(memo->arena, struct tally, 1);
        *tally =
            (struct tally){scope_inside(scope, aggregate), aggregate, memo->arena, whole_number(0)};
        tally->scope.memo = scope->memo ? scope->memo : memo;
        at_every_position(&tally->scope, aggregate->each, add_to_tally);
        tally->scope.memo = NULL;
        ARENA_PUSH(memo->arena, memo) = tally;
    }
    scope->met_open |= tally->scope.met_open;
    return tally->scope.met_open ? NULL : tally;
}

static enum truth membership(struct scope *scope, const struct rule *rule) {
    SCOPED_ARENA scratch = {0};
    struct value item = item_value(scope, rule->right->aggregate, rule->left);
    const struct tally *tally = tally_of(scope, rule->right->aggregate, &scratch);
    if (!tally || item.kind == VALUE_NONE)
        return UNDECIDED;
    return is_in_set(&tally->seen, item) == (rule->relation == AMONG) ? HOLDS : FAILS;
}

/* ---- Terms and rules ---- */

bool evaluate(struct scope *scope, const struct term *term, struct number *value) {
    if (scope->unknown && same_leaf(term, scope->unknown)) {
        *value = whole_number(scope->guess);
        return true;
    }
    if (term->kind == TERM_PLACE) {
        const struct value *found = find_place(scope, &term->place);
        return found && number_in(found, term->place.is_length, value);
    }
    if (term->kind == TERM_AGGREGATE) {
        SCOPED_ARENA scratch = {0};
        const struct tally *tally = tally_of(scope, term->aggregate, &scratch);
        if (tally)
            *value = tally->total;
        return tally;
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

static bool compares(struct number left, enum relation relation, struct number right) {
    if (is_undefined(left) || is_undefined(right))
        return false;
    int order = compare_numbers(left, right);
    return relation == LESS      ? order < 0
           : relation == AT_MOST ? order <= 0
                                 : (order == 0) == (relation == EQUAL);
}

enum truth truth_of(struct scope *scope, const struct rule *rule) {
    if (rule->parts.count) {
        enum truth decisive = rule->relation == ANY_OF ? HOLDS : FAILS;
        enum truth truth = decisive == HOLDS ? FAILS : HOLDS;
        for (int i = 0; i < rule->parts.count && truth != decisive; i++) {
            enum truth part = truth_of(scope, rule->parts.items[i]);
            truth = part == decisive || part == UNDECIDED ? part : truth;
        }
        return truth;
    }
    if (rule->relation == AMONG || rule->relation == NOT_AMONG)
        return membership(scope, rule);
    struct number left, right;
    if (!evaluate(scope, rule->left, &left) ||
        (rule->right && !evaluate(scope, rule->right, &right)))
        return UNDECIDED;
    if (rule->right)
        return compares(left, rule->relation, right) ? HOLDS : FAILS;
    struct number whole = whole_bound(left, UPPER, false);
    return compares(left, EQUAL, whole) && is_chosen(rule->choices, saturated(whole)) ? HOLDS
                                                                                      : FAILS;
}

bool holds_here(struct scope *scope, const struct rule *rule) {
    return truth_of(scope, rule) != FAILS;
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
