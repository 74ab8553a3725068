#include "base/memory.h"

#include <stdalign.h>
#include <stdlib.h>
#include <string.h>
#ifdef __linux__
#include <sys/mman.h>
#endif

/* Stands before every block, so that releasing one needs nothing else. */
struct header {
    alignas(max_align_t) struct run *owner;
    size_t size;
};

static struct header *header_of(const void *block) {
    return (struct header *)block - 1;
}

/* Page faults are a third of the time of reading a large grid; huge pages avoid most of them. */
static void prefer_huge_pages(struct header *header) {
#ifdef MADV_HUGEPAGE
    enum { PAGE = 4096, WORTHWHILE = 4 << 20 };
    if (header->size >= WORTHWHILE) {
        size_t into_page = (uintptr_t)header % PAGE;
        madvise((char *)header - into_page, into_page + sizeof *header + header->size,
                MADV_HUGEPAGE);
    }
#else
    (void)header;
#endif
}

static bool over_budget(struct run *run) {
    static const char *const units[] = {" bytes", "K", "M", "G"};
    uint64_t limit = run->memory_limit;
    size_t unit = 0;
    for (; limit && limit % 1024 == 0 && unit + 1 < COUNT_OF(units); unit++)
        limit /= 1024;
    return FAIL(run, GAUNTLET_NO_MEMORY, "this needs more memory than max-memory (%" PRIu64 "%s)",
                limit, units[unit]);
}

/* Replaces `block`, which may be NULL, with one of `size` bytes. */
static void *resize(struct run *run, void *block, uint64_t size, bool zeroed) {
    /* A disowned block comes back onto the budget whole. */
    uint64_t growth = size - (block && header_of(block)->owner ? header_of(block)->size : 0);
    if (growth > memory_left(run)) {
        over_budget(run);
        return NULL;
    }
    struct header *header = NULL;
    if (size < PTRDIFF_MAX - sizeof *header) {
        size_t whole = sizeof *header + (size_t)size;
        header = zeroed ? calloc(1, whole) : realloc(block ? header_of(block) : NULL, whole);
    }
    if (!header) {
        FAIL(run, GAUNTLET_NO_MEMORY, "the system is out of memory");
        return NULL;
    }
    *header = (struct header){run, (size_t)size};
    run->memory_used += growth;
    prefer_huge_pages(header);
    return header + 1;
}

static uint64_t bytes_for(int64_t count, size_t size) {
    uint64_t bytes;
    return __builtin_mul_overflow((uint64_t)count, (uint64_t)size, &bytes) ? UINT64_MAX : bytes;
}

void *gauntlet_allocate(struct run *run, int64_t count, size_t size) {
    return resize(run, NULL, bytes_for(count, size), true);
}

bool gauntlet_reserve(struct run *run, void *pointer, int64_t count, size_t size) {
    void *block;
    memcpy(&block, pointer, sizeof block);
    uint64_t held = gauntlet_block_size(block), wanted = bytes_for(count, size);
    if (block && wanted <= held)
        return true;
    /* Growing by half keeps appends cheap; near the limit, take only a share of what is left. */
    uint64_t spare = held / 2 < memory_left(run) / 4 ? held / 2 : memory_left(run) / 4;
    block = resize(run, block, wanted > held + spare ? wanted : held + spare, false);
    if (block)
        memcpy(pointer, &block, sizeof block);
    return block != NULL;
}

uint64_t gauntlet_block_size(const void *block) {
    return block ? header_of(block)->size : 0;
}

void gauntlet_disown(void *block) {
    if (block && header_of(block)->owner) {
        header_of(block)->owner->memory_used -= header_of(block)->size;
        header_of(block)->owner = NULL;
    }
}

void gauntlet_release(void *block) {
    gauntlet_disown(block);
    if (block)
        free(header_of(block));
}

void gauntlet_release_variable(void *pointer) {
    void *block;
    memcpy(&block, pointer, sizeof block);
    gauntlet_release(block);
}
