/* The crate that is built: the person's file, line for line, and after it an adapter with a main of
 * its own. */
#pragma once

#include "languages/rust/functions.h"
#include "languages/toolchain.h"

/* One way in which a function might be called. */
struct rust_call {
    const struct rust_function *function;
    const char *callee; /* such as "Solution::new().answer" */
    bool names_types;   /* for a generic function, whose types cannot be inferred */
    bool is_guessed;
};

/* The last parameter that has a length, or -1. Its sizes may follow the arguments. */
int last_array(const struct signature *signature);

/* The file as a library, with nothing added but a missing `struct Solution`. */
void write_plain_crate(struct text *out, const struct source *source);

/* Runs the file's own main if `call` is NULL. */
void write_adapted_crate(struct text *out, const struct build *build, const struct rust_call *call);
