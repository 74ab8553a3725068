/* The same table as the sweep's, for landscapes where a wide wall leaves few of its states alive.
 */
#pragma once

#include "puzzles/mario/sweep.h"

/* Visits the live states one by one, and gives up after `most_states` of them or when the memory
 * for a route runs short. Returns whether it found the answer, which may be -1. If it did not, the
 * run may have failed. */
bool gauntlet_mario_search_sparsely(const struct sweep *sweep, int64_t most_states, bool with_route,
                                    struct solution *solution);
