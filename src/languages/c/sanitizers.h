/* The checked build, under AddressSanitizer and UBSan. */
#pragma once

#include "run/worker.h"

/* What to compile and link with. Ends with NULL. */
extern const char *const sanitizer_flags[];

/* A recipe's `read_crash`. */
void read_sanitizer_report(struct arena *arena, const struct recipe *recipe, const char *errors,
                           struct outcome *outcome);
