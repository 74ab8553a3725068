/* What a bound function is given for a case, and what is taken back from it. */
#pragma once

#include "value/binding.h"

static inline int width_of(struct value table) {
    return table.count ? table.items[0].count : 0;
}

/* That part of an argument. For a place for a result's size it is VALUE_NONE. */
struct value passed_value(struct arena *arena, struct value argument, enum passing passing);

/* The problem's type for what the slot gets, and the declared one. A hint that says nothing of use
 * is unknown. */
struct type passed_type(struct arena *arena, const struct binding *binding,
                        const struct bound_parameter *slot);
const struct declared_type *type_taken(const struct binding *binding,
                                       const struct bound_parameter *slot);

/* A list of what each parameter gets, in the shape of its declared type. */
struct value bound_arguments(struct arena *arena, const struct binding *binding,
                             struct value arguments);

/* NULL, or else why the function cannot be given this case and what to do about it. */
const char *refusal_of_case(const struct binding *binding, struct value arguments);

/* Undoes for an answer what the declared types did: cuts a flat table into its rows, and joins a
 * sequence of letters where the problem has a string. */
struct value restore_answer(struct arena *arena, const struct binding *binding,
                            struct value arguments, struct value answer);
