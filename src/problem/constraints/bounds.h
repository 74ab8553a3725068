/* Finding each quantity's bounds, by passing intervals through the rules until nothing changes. */
#pragma once

#include "problem/constraints/intervals.h"
#include "problem/constraints/reader.h"

/* Goes on from the bounds that there are. Returns false if the rules contradict them. */
bool propagate(struct reader *reader);

/* Lowers the upper bounds of the lengths, if a case could have more than MOST_CASE_CELLS cells. */
bool cap_lengths(struct reader *reader);
