/* Since Go 1.22 each round of a loop has its own variables, and a closure or a pointer may rely on
 * that. An older Go is given the same meaning by copying them at the top of the loop's body. */
#pragma once

#include "base/arena.h"

/* The source with those copies, on the same lines. */
const char *copy_loop_variables(struct arena *arena, const char *source);
