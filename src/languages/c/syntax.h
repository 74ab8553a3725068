/* What C and C++ share in writing a starter and a call. */
#pragma once

#include "syntax/syntax.h"

/* LeetCode's definitions, as languages/definitions.h describes them. */
extern const char *const c_nodes[ELEMENTS], *const cpp_nodes[ELEMENTS];

/* What to put after a parameter's name: an underscore if either language reserves it, or nothing.
 */
const char *keyword_suffix(const char *name);
extern const char c_family_keywords[];

/* A literal_style. The detail of a parameter's type is its gauntlet_shape, or NULL in a starter. */
struct literal c_family_literal(struct arena *arena, const struct level *level, bool is_cpp);

/* It needs no header, and works where `int` has been redefined. */
#define C_CHOOSE_COPY                                           \
    "char *gauntlet_getenv(const char *) __asm__(\"getenv\"); " \
    "signed gauntlet_atoi(const char *) __asm__(\"atoi\"); "    \
    "signed gauntlet_copy = gauntlet_atoi(gauntlet_getenv(\"GAUNTLET_COPY\") ?: \"0\");"
