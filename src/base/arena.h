/* Memory that is released all at once. The judge keeps its cases and outcomes here.
 *
 * What goes in an arena is capped by the limits on a case and by the judge's budgets, so only an
 * exhausted machine can refuse it. That ends the program, and no caller has to check. */
#pragma once

#include "base/text.h"

struct arena {
    struct arena_block *newest;
};

void release_arena(struct arena *arena);
#define SCOPED_ARENA __attribute__((cleanup(release_arena))) struct arena

/* Zeroed room for `count` items. */
__attribute__((returns_nonnull)) void *arena_allocate(struct arena *arena, int64_t count,
                                                      size_t size);
#define ARENA_NEW(arena, type, count) ((type *)arena_allocate(arena, count, sizeof(type)))

/* Returns an array with room for one more than its `count` items, which it keeps. The array starts
 * as NULL and must only ever be grown by this function. */
__attribute__((returns_nonnull)) void *arena_grow(struct arena *arena, void *items, int64_t count,
                                                  size_t size);

/* Adds an item to a struct that has `items` and `count`, and is that item. */
#define ARENA_PUSH(arena, list)                                                                 \
    (*((list)->items =                                                                          \
           arena_grow(arena, (list)->items, (list)->count, sizeof(__typeof__(*(list)->items))), \
       &(list)->items[(list)->count++]))

const char *arena_bytes(struct arena *arena, const char *bytes, size_t count);
const char *arena_text(struct arena *arena, const struct text *text);
PRINTF_LIKE(2) const char *arena_format(struct arena *arena, const char *format, ...);
