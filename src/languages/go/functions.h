/* The functions that a Go file seems to declare. Their types are for the compiler to say. */
#pragma once

#include "base/arena.h"

struct go_function {
    const char *at; /* its name, in the code */
    const char *name;
    const char *owner; /* the type of a method's receiver, or NULL */
    const char *rest;  /* the code after its name */
    bool is_variable;  /* which may or may not hold a function */
};

struct go_functions {
    struct go_function *items;
    int64_t count;
};

struct go_functions find_go_functions(struct arena *arena, const char *code);

/* The one of that name that is no method, or NULL. */
const struct go_function *free_go_function(struct go_functions functions, const char *name);

/* How a call writes it. A method gets a new object, from the type's constructor if it has one.
 * Returns NULL if that needs arguments. */
const char *go_callee(struct arena *arena, struct go_functions functions,
                      const struct go_function *function);
