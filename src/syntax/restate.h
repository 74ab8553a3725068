/* A function or a class in some language's code, restated as a problem's signature. */
#pragma once

#include "syntax/functions.h"

/* Types come from the declaration, or from a comment such as JSDoc's. One that neither gives is
 * TYPE_ANY, and C's parameters for sizes are left out. Returns false if a type has no counterpart.
 */
bool restate_function(struct arena *arena, const char *source,
                      const struct listed_function *function, struct signature *signature);

/* The constructor of the class with that name, or of any, and its public methods. Returns false
 * also if there is no such class. */
bool restate_class(struct arena *arena, const struct syntax *syntax, const char *source,
                   const char *name, struct signature *signature);

/* As a Function section has it. A function with no result changes its first array or node. */
const char *spell_signature(struct arena *arena, const struct signature *signature);

/* The same for a heading or a starter in any of the languages. NULL if it is none, or lacks types.
 */
const char *restate_copied(struct arena *arena, const char *copied);
