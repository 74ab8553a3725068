/* Which values have been seen. It keeps only their 64-bit hashes. */
#pragma once

#include "value/value.h"

struct value_set {
    uint64_t *hashes;
    int64_t count, capacity;
};

bool is_in_set(const struct value_set *set, struct value value);

/* Returns false if the value was there already. */
bool add_to_set(struct arena *arena, struct value_set *set, struct value value);
