/* Applying a rule to a case, which may be partial. */
#pragma once

#include "problem/constraints/rules.h"

enum { UNBOUND = -1 };

/* A case, with a position for each variable. */
struct scope {
    struct value arguments, result;
    int64_t variables[MOST_LEVELS];
};

static inline struct scope new_scope(struct value arguments) {
    return (struct scope){arguments, .variables = {UNBOUND, UNBOUND, UNBOUND}};
}

static inline const struct value *argument_in(const struct scope *scope, int argument) {
    return argument == RESULT ? &scope->result : &scope->arguments.items[argument];
}

/* These return false if something that they need does not exist or has not been chosen. */
bool evaluate(const struct scope *scope, const struct term *term, struct number *value);
bool evaluate_index(const struct scope *scope, const struct index *index, int64_t *position);
bool number_in(const struct value *value, bool is_length, struct number *number);

/* Whether a comparison or choice holds, or cannot be applied, at the scope's positions. */
bool holds_here(struct scope *scope, const struct rule *rule);

/* Visits every position of the rule's unbound variables, until a visit returns false. Of a list
 * whose length is open, it visits the first item alone. */
typedef bool visitor(struct scope *scope, const struct rule *rule);
bool at_every_position(struct scope *scope, const struct rule *rule, visitor *visit);
