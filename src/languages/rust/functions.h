/* The functions that a Rust file seems to define. Whether one can be called is for rustc to say. */
#pragma once

#include "base/arena.h"

struct rust_function {
    const char *name;
    const char *owner;      /* the path to its module or type, such as "a::Solution", or "" */
    const char *parameters; /* where those after any `self` start, in the code */
    int count;              /* of those */
    bool takes_self, is_generic;
};

struct rust_functions {
    struct rust_function *items;
    int64_t count;
};

/* Lists those at the top level, and in `mod` and `impl` blocks. The code has been blanked. */
struct rust_functions find_rust_functions(struct arena *arena, const char *code);

/* The start of the parameter after the one at `at`, or else the closing bracket. */
const char *next_rust_parameter(const char *at);
