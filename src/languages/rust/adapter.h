/* The crate that is built: the person's file, line for line, and after it an adapter with a main of
 * its own. */
#pragma once

#include "languages/toolchain.h"

/* What the adapter calls the object of a class. */
#define RUST_OBJECT "gauntlet_object"

/* The file as a library, with nothing added but what LeetCode declares out of sight. */
void write_plain_crate(struct text *out, const struct source *source);

/* Runs the file's own main if `binding` is NULL. */
void write_adapted_crate(struct text *out, const struct source *source,
                         const struct binding *binding);
