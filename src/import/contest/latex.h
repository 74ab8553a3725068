/* The mathematics of a contest's page. */
#pragma once

#include "base/arena.h"

/* One line with its LaTeX and signs made plain: A_{i,j} becomes A[i,j], |S| abs(S), `x` "x", and
 * every kind of ellipsis three points. A command that it does not know stays. */
const char *plain_math(struct arena *arena, const char *line);

/* Where a browser copied drawn formulas, each subscript and power is on a line of its own. This
 * puts them back. Any other page is returned as it is. */
const char *join_copied_formulas(struct arena *arena, const char *page);
