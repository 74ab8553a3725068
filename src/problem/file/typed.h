/* Holding what a person wrote to a declared type. */
#pragma once

#include "value/type.h"

/* As conform_value, but an int must have 32 bits and a float must be finite. */
bool give_type(struct arena *arena, struct value *value, struct type type);

/* As conform_value, for each argument of a case. */
bool conform_arguments(struct arena *arena, const struct signature *signature,
                       struct value arguments);

/* As in "of type int[], such as [12], within 32 bits". */
const char *describe_type(struct arena *arena, struct type type);

/* What is wrong with a value that cannot be given the type, to follow its name: "must be ...". */
const char *describe_misfit(struct arena *arena, struct value value, struct type type);
