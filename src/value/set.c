#include "value/set.h"

/* The slot that has the hash, or the empty one where it belongs. */
static uint64_t *find_slot(const struct value_set *set, uint64_t hash) {
    uint64_t mask = (uint64_t)set->capacity - 1, slot = hash >> 1 & mask;
    while (set->hashes[slot] && set->hashes[slot] != hash)
        slot = (slot + 1) & mask;
    return &set->hashes[slot];
}

static bool add_hash(struct value_set *set, uint64_t hash) {
    uint64_t *slot = find_slot(set, hash);
    if (*slot)
        return false;
    *slot = hash;
    set->count++;
    return true;
}

bool is_in_set(const struct value_set *set, struct value value) {
    return set->count && *find_slot(set, hash_value(value) | 1);
}

bool add_to_set(struct arena *arena, struct value_set *set, struct value value) {
    if (2 * set->count >= set->capacity) {
        struct value_set old = *set;
        *set = (struct value_set){.capacity = max64(4 * old.capacity, 64)};
        set->hashes = ARENA_NEW(arena, uint64_t, set->capacity);
        for (int64_t i = 0; i < old.capacity; i++)
            if (old.hashes[i])
                add_hash(set, old.hashes[i]);
    }
    return add_hash(set, hash_value(value) | 1); /* 0 marks an empty slot */
}
