/* Asking a problem's Valid function about cases, without waiting long for it.
 *
 * One that compares every pair of items is natural, and is as slow as a brute force, so it has a
 * reach just as the reference does. A case beyond that reach is kept, and marked as unchecked. */
#pragma once

#include "judge/oracle.h"

/* A step, as base/coroutine.h describes. Of the cases that are not yet settled, which should be in
 * order of size, it leaves out those that Valid refuses and marks those that it cannot reach. */
bool validate_cases(struct oracle *oracle, struct case_list cases);

/* Whether there is still time to ask about unchecked cases. */
bool can_check_late(const struct oracle *oracle);

/* A step. It asks about one unchecked case, on which a solution has spent `seconds` and failed, and
 * gives Valid at most `most` seconds. The case is then left out, or no longer unchecked, or else
 * Valid has run out of time for good. */
bool check_late(struct oracle *oracle, struct test_case *test, double seconds, double most);
