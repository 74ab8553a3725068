/* Making sequences of calls. Every one meets the class's rules. */
#pragma once

#include "problem/cases/schedule.h"
#include "problem/classes/rules.h"

/* Each list ends with NULL. The worst shapes are the last of all. */
extern const char *const sequence_shapes[];
extern const char *const *const worst_sequence_shapes;

/* As `draw_case`, but a pin is on one of the rules' names. */
bool draw_sequence(const struct class_rules *rules, struct arena *arena, struct random *random,
                   struct case_request request, struct test_case *test);

/* These are the problem's methods `offer_tiny` and `offer_extreme`. */
void offer_tiny_sequences(const struct class_rules *rules, struct schedule *schedule,
                          int64_t count);
void offer_extreme_sequences(const struct class_rules *rules, struct schedule *schedule,
                             int64_t count);
