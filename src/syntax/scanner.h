/* What the parts of the declaration scanner share. */
#pragma once

#include "syntax/functions.h"

struct scanner {
    struct arena *arena;
    const struct syntax *syntax;
    struct listed_functions functions, prototypes;
    struct {
        int *items;
        int count;
    } aliases; /* the indices of the names that `type` or `using` declares */
};

/* The body of a file, a module or a class, as far as it has been read. */
struct scope {
    const char *owner;
    const struct token *name; /* of the class, or NULL if this is none */
    const struct token *end;
    const struct token *statement; /* where the present one starts */
    bool is_private, is_generic;
    int depth;
};

/* Where the parts of one function lie. */
struct heading {
    const struct token *name, *receiver;
    struct token_range parameters;
    const struct token *rest; /* what follows the parameters */
};

/* These keep the work on a huge or senseless file in proportion to its size. */
enum { LONGEST_HEADING = 500, MOST_DECLARATIONS = 1000 };

static inline const struct token *heading_end(const struct scope *scope, const struct token *at) {
    return at + min64(scope->end - at, LONGEST_HEADING);
}

/* Whether a function's heading starts at this name or word. */
bool read_heading(const struct scanner *scanner, const struct scope *scope, const struct token *at,
                  struct heading *heading);

/* The token that opens the body or ends a prototype, or NULL if this is no function after all. */
const struct token *find_body(const struct scanner *scanner, const struct scope *scope,
                              const struct token *rest);

/* Passes type parameters, as in <T: Ord> or [T any], if some start there. */
const struct token *skip_generics(const struct scanner *scanner, const struct scope *scope,
                                  const struct token *at);

/* The next token, or if this one opens a bracket, the one after the bracket closes. */
const struct token *step_over(const struct scanner *scanner, const struct token *at);

/* The first of the `stops` that is outside all brackets, or else the end of the range. Angle
 * brackets count too, in a language that has them. */
const struct token *find_outside(const struct scanner *scanner, struct token_range range,
                                 const char *stops);

/* Must come before any type is read. */
void list_aliases(struct scanner *scanner);
struct declared_type read_declared_type(const struct scanner *scanner, struct token_range range);

/* Leaves out a `self`, and sets `is_method` for it. */
void read_parameters(const struct scanner *scanner, struct token_range range,
                     struct listed_function *function);
