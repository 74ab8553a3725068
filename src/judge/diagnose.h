/* Naming the mistake. No name is better than a wrong one. */
#pragma once

#include "judge/examiner.h"

/* For a failure that needs earlier calls. */
extern const struct known_mistake keeps_state;

/* The one mistake that accounts for every result, or NULL. All the results have run. */
const struct known_mistake *diagnose(const struct problem *problem, struct results results);
