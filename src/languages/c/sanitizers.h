/* The checked build, under AddressSanitizer and UBSan. */
#pragma once

#include "languages/source.h"
#include "run/worker.h"

/* Adds what to compile and link that file with. */
void add_sanitizer_flags(struct words *command, const struct source *source);

/* A recipe's `read_crash`. */
void read_sanitizer_report(struct arena *arena, const struct recipe *recipe, const char *errors,
                           struct outcome *outcome);
