/* What compilers make, kept in the user's cache folder from one command to the next.
 *
 * A command only reads the cache, and orders what it missed. As it ends, the orders are started in
 * the background, from their own text and outside any sandbox. So nothing that a build or a
 * solution wrote gets in, and nobody waits for it. Any number of threads may find and order. */
#pragma once

#include "base/arena.h"
#include "system/words.h"

/* The file in which a product's command lists the other files that it read, as `cc -MD` does. */
#define CACHE_INPUTS "inputs.d"

struct product {
    const char *maker;    /* differs between any two versions of the command's program */
    struct words command; /* runs in a folder that has only the files */
    struct words files;   /* a name and then its content, for each */
};

void release_product(struct product *product);
#define SCOPED_PRODUCT __attribute__((cleanup(release_product))) struct product

/* NULL if the user has no folder for it. */
struct cache *open_cache(void);

/* It may not exist yet. */
const char *cache_folder(const struct cache *cache);

/* The folder in which the product was made, or NULL. It may be deleted at any moment. */
const char *find_product(const struct cache *cache, struct arena *arena,
                         const struct product *product);

/* The command will not be confined, so none of the product may come from code that is. */
void order_product(struct cache *cache, const struct product *product);

/* Starts the orders, unless those of another command are still running. The cache may be NULL. */
void close_cache(struct cache *cache);
