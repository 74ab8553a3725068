/* Memory that is charged to a run's budget. */
#pragma once

#include "base/run.h"

/* Zeroed room for `count` items, or NULL with the cause in the run. */
void *gauntlet_allocate(struct run *run, int64_t count, size_t size);
#define NEW(run, type, count) ((type *)gauntlet_allocate(run, count, sizeof(type)))

/* Makes the block that `pointer` points to hold at least `count` items. What is added is not
 * zeroed. The block may start as NULL, and stays as it was on failure. */
bool gauntlet_reserve(struct run *run, void *pointer, int64_t count, size_t size);
#define RESERVE(run, block, count) gauntlet_reserve(run, (void *)&(block), count, sizeof(*(block)))

/* NULL is fine in these three. */
void gauntlet_release(void *block);
uint64_t gauntlet_block_size(const void *block);
/* Takes the block off its run's budget, so that it may outlive the run. */
void gauntlet_disown(void *block);

static inline uint64_t memory_left(const struct run *run) {
    return run->memory_used < run->memory_limit ? run->memory_limit - run->memory_used : 0;
}

/* Marks a local pointer whose block is released when it goes out of scope. */
#define SCOPED __attribute__((cleanup(gauntlet_release_variable)))
void gauntlet_release_variable(void *pointer);
