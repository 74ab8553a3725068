/* Applying a rule to a case, which may be partial. */
#pragma once

#include "problem/constraints/rules.h"
#include "value/set.h"

enum { UNBOUND = -1 };

/* What has been worked out for aggregates, so that a rule about each item does not repeat it. */
struct memo {
    struct arena *arena;
    struct tally **items;
    int count;
};

/* A case, with a position for each variable. */
struct scope {
    struct value arguments, result;
    int64_t variables[MOST_LEVELS];
    struct memo *memo;          /* or NULL */
    const struct term *unknown; /* a leaf that is taken to be the guess, or NULL */
    int64_t guess;
    bool met_open; /* something that was looked for has not been chosen yet */
};

static inline struct scope new_scope(struct value arguments) {
    return (struct scope){arguments, .variables = {UNBOUND, UNBOUND, UNBOUND}};
}

static inline const struct value *argument_in(const struct scope *scope, int argument) {
    return argument == RESULT ? &scope->result : &scope->arguments.items[argument];
}

/* These return false if something that they need does not exist or has not been chosen. */
bool evaluate(struct scope *scope, const struct term *term, struct number *value);
bool evaluate_index(struct scope *scope, const struct index *index, int64_t *position);
bool number_in(const struct value *value, bool is_length, struct number *number);

/* These return NULL, or VALUE_NONE, in the same cases. The second is for comparing items. */
const struct value *find_place(struct scope *scope, const struct path *place);
struct value item_value(struct scope *scope, const struct aggregate *aggregate,
                        const struct term *term);

/* The same scope with the aggregate's own variables unbound. */
struct scope scope_inside(const struct scope *scope, const struct aggregate *aggregate);

enum truth { FAILS, UNDECIDED, HOLDS };
enum truth truth_of(struct scope *scope, const struct rule *rule);

/* Whether a rule holds, or cannot be applied, at the scope's positions. */
bool holds_here(struct scope *scope, const struct rule *rule);

/* Binds the variables so that the place is the slot. Returns false if it cannot be. */
bool bind_to_slot(struct scope *scope, const struct path *place, const struct slot *slot);

/* Visits every position of the rule's unbound variables, until a visit returns false. Of a list
 * whose length is open, it visits the first item alone. */
typedef bool visitor(struct scope *scope, const struct rule *rule);
bool at_every_position(struct scope *scope, const struct rule *rule, visitor *visit);
