/* What the parts of the declaration scanner share. */
#pragma once

#include "syntax/functions.h"

struct scanner {
    struct arena *arena;
    const struct syntax *syntax;
    struct listed_functions functions, prototypes;
};

/* The next token, or if this one opens a bracket, the one after the bracket closes. */
const struct token *step_over(const struct scanner *scanner, const struct token *at);

/* The first of the `stops` that is outside all brackets, or else the end of the range. Angle
 * brackets count too, in a language that has them. */
const struct token *find_outside(const struct scanner *scanner, struct token_range range,
                                 const char *stops);

struct declared_type read_declared_type(const struct scanner *scanner, struct token_range range);

/* Leaves out a `self`, and sets `is_method` for it. */
void read_parameters(const struct scanner *scanner, struct token_range range,
                     struct listed_function *function);
