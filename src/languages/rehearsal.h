/* Trying a build on the examples. */
#pragma once

#include "judge/rehearsal.h"

struct build;

/* Runs the recipe on the examples, up to the first that gets no answer, and sets the build's
 * rehearsal. Unless it `is_patient`, the time limit is short, and OVER_TIME proves nothing. */
void rehearse(struct build *build, bool is_patient);
