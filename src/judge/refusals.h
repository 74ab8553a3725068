/* Leaving out the calls that a class's reference refuses, such as a pop from an empty stack. */
#pragma once

#include "judge/plan/plan.h"

/* Changes the case, which is then to be settled again, or else is left out. */
void leave_out_refused(struct oracle *oracle, struct test_case *test, struct value places);

/* For a case that the reference does not answer: any call that it might refuse has to go. Returns
 * false if what is left may not be valid. */
bool leave_out_refusable(struct oracle *oracle, struct test_case *test);

/* An accepted solution need not notice a call that its problem forbids: a pop from an empty array
 * does nothing in JavaScript. So if a failing case has a call that may be refused, and the
 * reference refused none like it in the whole plan, the fault is the problem's. */
void doubt_refusals(struct oracle *oracle, const struct plan *plan, struct test_case failing);
