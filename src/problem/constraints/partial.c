/* What the rules say about one slot of a case that is being built. */
#include "problem/constraints/evaluate.h"
#include "problem/constraints/intervals.h"

struct question {
    struct scope scope;
    struct narrower narrower;
    const struct rules *rules;
    struct slot slot;
    struct interval answer;
};

#define QUESTION_OF(member) \
    ((struct question *)((char *)(member)-offsetof(struct question, member)))

bool bind_to_slot(struct scope *scope, const struct path *place, const struct slot *slot) {
    if (place->argument != slot->argument || place->depth != slot->depth)
        return false;
    *scope = new_scope(scope->arguments);
    for (int level = 0; level < place->depth; level++) {
        const struct index *index = &place->index[level];
        int64_t position = slot->index[level];
        if (index->variable != NO_VARIABLE && scope->variables[index->variable] == UNBOUND) {
            if (position < index->offset)
                return false;
            scope->variables[index->variable] = position - index->offset;
        } else if (!evaluate_index(scope, index, &position) || position != slot->index[level]) {
            return false;
        }
    }
    return true;
}

/* Visits the rule at every position where it mentions the slot. */
static bool around_slot(struct scope *scope, const struct rule *rule, const struct slot *slot,
                        visitor *visit) {
    for (int i = 0; i < rule->places.count; i++)
        if (bind_to_slot(scope, rule->places.items[i], slot) &&
            !at_every_position(scope, rule, visit))
            return false;
    return true;
}

bool fits_so_far(const struct constraints *constraints, struct value partial, struct slot slot) {
    struct scope scope = new_scope(partial);
    const struct rule_list *about = &constraints->rules->about[slot.argument];
    for (int i = 0; i < about->count; i++)
        if (!around_slot(&scope, about->items[i], &slot, holds_here))
            return false;
    return true;
}

enum finding { MAY_NOT_EXIST, IS_THE_SLOT, IS_OPEN, IS_KNOWN };

/* Whatever the slot holds now counts as not chosen. */
static enum finding look_up(struct question *question, const struct path *place,
                            struct number *known) {
    static const struct value open = {VALUE_NONE};
    const struct slot *slot = &question->slot;
    const struct value *value = argument_in(&question->scope, place->argument);
    bool on_path = place->argument == slot->argument;
    for (int level = 0; level < place->depth; level++) {
        int64_t position;
        if (!evaluate_index(&question->scope, &place->index[level], &position) || position < 0)
            return MAY_NOT_EXIST;
        if (on_path && level == slot->depth)
            value = &open;
        on_path = on_path && level < slot->depth && position == slot->index[level];
        const struct quantity *length = general_quantity(question->rules, place->argument, level);
        bool is_open = value->kind == VALUE_NONE;
        if (position >= (is_open ? saturated(length->bounds.ends[LOWER]) : value->count))
            return MAY_NOT_EXIST;
        value = is_open ? value : &value->items[position];
    }
    if (on_path && place->depth == slot->depth)
        return IS_THE_SLOT;
    return number_in(value, place->is_length, known) ? IS_KNOWN : IS_OPEN;
}

static struct interval interval_so_far(struct narrower *narrower, const struct term *leaf) {
    struct question *question = QUESTION_OF(narrower);
    if (leaf->kind == TERM_VARIABLE)
        return point(whole_number(question->scope.variables[leaf->variable]));
    struct number known;
    enum finding finding = look_up(question, &leaf->place, &known);
    return finding == IS_KNOWN      ? point(known)
           : finding == IS_THE_SLOT ? question->answer
                                    : leaf->place.quantity->bounds;
}

static void bound_slot(struct narrower *narrower, const struct term *term, enum side side,
                       struct number bound, bool strict) {
    struct question *question = QUESTION_OF(narrower);
    struct number known;
    if (look_up(question, &term->place, &known) == IS_THE_SLOT)
        tighten(&question->answer, side,
                (term->place.quantity->is_real ? real_bound : whole_bound)(bound, side, strict));
}

static bool narrow_here(struct scope *scope, const struct rule *rule) {
    struct question *question = QUESTION_OF(scope);
    struct number known;
    /* Items that are still open tell a whole argument little more than the first two did. */
    if (!question->slot.depth && scope->variables[0] > 1 && !find_place(scope, rule->anchor))
        return true;
    for (int i = 0; i < rule->places.count; i++)
        if (look_up(question, rule->places.items[i], &known) == MAY_NOT_EXIST)
            return true;
    return narrow_comparison(&question->narrower, rule) && !is_empty(question->answer);
}

static bool covers_slot(const struct quantity *quantity, const struct slot *slot) {
    bool covers = quantity->depth == slot->depth;
    for (int level = 0; covers && level < slot->depth; level++)
        covers =
            quantity->index[level] == ANY_INDEX || quantity->index[level] == slot->index[level];
    return covers;
}

struct range range_for(const struct constraints *constraints, struct value partial,
                       struct slot slot) {
    const struct rules *rules = constraints->rules;
    struct question question = {new_scope(partial),
                                {interval_so_far, bound_slot},
                                rules,
                                slot,
                                general_quantity(rules, slot.argument, slot.depth)->bounds};
    const struct quantities *quantities = &rules->quantities[slot.argument];
    for (int i = slot.depth + 1; i < quantities->count; i++)
        if (covers_slot(quantities->items[i], &slot))
            for (enum side side = LOWER; side <= UPPER; side++)
                tighten(&question.answer, side, quantities->items[i]->bounds.ends[side]);
    const struct rule_list *about = &rules->about[slot.argument];
    for (int i = 0; i < about->count; i++) {
        const struct rule *rule = about->items[i];
        if (rule->relation <= EQUAL && !is_constant_bound(rule) &&
            !around_slot(&question.scope, rule, &slot, narrow_here))
            return (struct range){1, 0};
    }
    return range_of(question.answer);
}

int64_t defined_value(const struct constraints *constraints, struct value partial, int argument) {
    const struct rule_list *all = &constraints->rules->all;
    struct scope scope = new_scope(partial);
    struct number value;
    for (int i = 0; i < all->count; i++) {
        const struct rule *rule = all->items[i];
        if (rule->relation == EQUAL && rule->left->kind == TERM_PLACE &&
            rule->left->place.argument == argument && evaluate(&scope, rule->right, &value))
            return saturated(whole_bound(value, LOWER, false));
    }
    return 0;
}

bool governs_cells(const struct constraints *constraints, int argument) {
    const struct rule_list *about = &constraints->rules->about[argument];
    for (int i = 0; i < about->count; i++)
        if (about->items[i]->is_loose && about->items[i]->anchor)
            return true;
    return false;
}

bool has_linked_cells(const struct constraints *constraints, int argument) {
    const struct rule_list *about = &constraints->rules->about[argument];
    for (int i = 0; i < about->count; i++) {
        const struct rule *rule = about->items[i];
        if (rule->relation == ONE_OF
                ? is_general_place(rule->left)
                : is_constant_bound(rule) && is_general_place(bounded_side(rule)))
            continue;
        for (int p = 0; p < rule->places.count; p++)
            if (rule->places.items[p]->argument == argument && !rule->places.items[p]->is_length)
                return true;
    }
    return false;
}
