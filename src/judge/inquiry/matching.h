/* Holding a solution's answers against the known mistakes that can be computed in process. */
#pragma once

#include "judge/inquiry/diagnose.h"

/* Finds the fewest mistakes that together give the solution's answers. Returns how many different
 * sets of that size do; `named` is of use only if that is 1. */
int match_mistakes(const struct problem *problem, struct results results,
                   struct named_mistakes *named);
