/* Sharing work among threads. */
#pragma once

#include "base/common.h"

/* Calls work(user, i) for each i below `count`, in order of starting, on up to `jobs` threads. */
void run_in_parallel(int64_t count, int64_t jobs, void (*work)(void *user, int64_t index),
                     void *user);

/* Those that this process may use. */
int64_t count_processors(void);
