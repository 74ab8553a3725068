/* Asking a problem's checker about answers, and finding out whether it can be trusted. */
#pragma once

#include "judge/oracle.h"

/* Makes an empty batch for the checker, with room for that many answers. */
void begin_checks(struct oracle *oracle, int64_t most);
void add_check(struct oracle *oracle, const struct test_case *test, struct value answer);

/* Whether the checker accepted an answer. An error is a rejection, as when the answer holds a bad
 * index, unless it shows that the checker is at fault. */
bool take_check(struct oracle *oracle, const struct test_case *test, struct outcome *check);

/* What the checker raised or printed, or NULL. */
const char *message_of_check(struct arena *arena, const struct outcome *check);

struct checker_audit {
    int resume_at;
    int64_t next, accepted;
};

/* A step, as base/coroutine.h describes. It spoils the answers of the smaller cases in many ways,
 * and blames a checker that accepts them all. */
bool audit_checker(struct checker_audit *audit, struct oracle *oracle, struct cases cases);
