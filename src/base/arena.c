#include "base/arena.h"

#include <stdalign.h>
#include <stdlib.h>
#include <string.h>

struct arena_block {
    struct arena_block *older;
    size_t used, capacity;
    alignas(8) char bytes[];
};

void release_arena(struct arena *arena) {
    while (arena->newest) {
        struct arena_block *block = arena->newest;
        arena->newest = block->older;
        free(block);
    }
}

static void add_block(struct arena *arena, size_t needed) {
    enum { FIRST_BLOCK = 1 << 10, LARGEST_BLOCK = 1 << 20 };
    size_t capacity =
        arena->newest ? (size_t)min64(2 * arena->newest->capacity, LARGEST_BLOCK) : FIRST_BLOCK;
    capacity = capacity < needed ? needed : capacity;
    struct arena_block *block = calloc(1, sizeof *block + capacity);
    if (!block)
        abort();
    *block = (struct arena_block){arena->newest, 0, capacity};
    arena->newest = block;
}

void *arena_allocate(struct arena *arena, int64_t count, size_t size) {
    size_t needed = ((size_t)count * size + 7) & ~(size_t)7;
    if (!arena->newest || arena->newest->capacity - arena->newest->used < needed)
        add_block(arena, needed);
    void *room = arena->newest->bytes + arena->newest->used;
    arena->newest->used += needed;
    return room;
}

void *arena_grow(struct arena *arena, void *items, int64_t count, size_t size) {
    /* The capacity is never stored: it is the next power of two. */
    if (count & (count - 1))
        return items;
    void *larger = arena_allocate(arena, max64(2 * count, 1), size);
    return count ? memcpy(larger, items, (size_t)count * size) : larger;
}

const char *arena_bytes(struct arena *arena, const char *bytes, size_t count) {
    return memcpy(arena_allocate(arena, (int64_t)count + 1, 1), bytes, count);
}

const char *arena_text(struct arena *arena, const struct text *text) {
    return arena_bytes(arena, text_string(text), text->length);
}

const char *arena_format(struct arena *arena, const char *format, ...) {
    SCOPED_TEXT text = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vformat(&text, format, arguments);
    va_end(arguments);
    return arena_text(arena, &text);
}
