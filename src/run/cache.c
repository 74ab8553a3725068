/* Each product has a folder, named by a hash of its key. Beside the product's files, that holds the
 * whole key, which is written first, and an empty file, which is made last. A lock on the cache's
 * folder is held for as long as anything is being made. */
#include "run/cache.h"

#include "run/spawn.h"
#include "system/files.h"
#include "system/signals.h"

#include <dirent.h>
#include <fcntl.h>
#include <inttypes.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_ORDERS = 8, MOST_ENTRIES = 200, LARGEST_TEXT = 16 << 20 };

/* The orders of one command come on top of this. */
static const int64_t most_bytes_kept = INT64_C(768) << 20;

struct cache {
    struct arena arena;
    const char *folder;
    pthread_mutex_t lock;
    struct order {
        const char *entry;
        bool is_stale; /* it was ready when it was ordered, so an input of it had changed */
        struct words command, files; /* the key is the first of the files */
    } orders[MOST_ORDERS];
    int count;
};

void release_product(struct product *product) {
    words_release(&product->command);
    words_release(&product->files);
}

struct cache *open_cache(void) {
    const char *base = getenv("XDG_CACHE_HOME"), *home = getenv("HOME");
    bool has_base = base && *base == '/', has_home = home && *home == '/' && is_folder(home);
    struct cache *cache = has_base || has_home ? malloc(sizeof *cache) : NULL;
    if (!cache)
        return NULL;
    *cache = (struct cache){.lock = PTHREAD_MUTEX_INITIALIZER};
    cache->folder = arena_format(&cache->arena, "%s%s/gauntlet", has_base ? base : home,
                                 has_base ? "" : "/.cache");
    return cache;
}

const char *cache_folder(const struct cache *cache) {
    return cache->folder;
}

/* Whoever else could write there would choose the code that we run. */
static bool is_ours_alone(const char *folder) {
    struct stat about;
    return stat(folder, &about) == 0 && about.st_uid == geteuid() &&
           !(about.st_mode & (S_IWGRP | S_IWOTH));
}

/* Writes the key, and returns the product's folder. */
static const char *locate(const struct cache *cache, struct arena *arena,
                          const struct product *product, struct text *key) {
    const struct words *parts[] = {&product->command, &product->files};
    text_add(key, product->maker);
    for (size_t part = 0; part < COUNT_OF(parts); part++) {
        key->failed |= parts[part]->failed;
        for (int i = 0; i < parts[part]->count; i++)
            text_format(key, "\n%zu %s", strlen(parts[part]->items[i]), parts[part]->items[i]);
    }
    uint64_t hash = UINT64_C(0xcbf29ce484222325); /* FNV-1a */
    for (size_t i = 0; i < key->length; i++)
        hash = (hash ^ (unsigned char)key->bytes[i]) * UINT64_C(0x100000001b3);
    return arena_format(arena, "%s/%016" PRIx64, cache->folder, hash);
}

static int64_t nanoseconds(struct timespec time) {
    return time.tv_sec * INT64_C(1000000000) + time.tv_nsec;
}

/* Whether every absolute path in a rule for make is as it was at that time. A package's files come
 * with old times of modification, so it is the time of the last change of any kind that counts. */
static bool are_unchanged(const char *rule, struct timespec since) {
    SCOPED_TEXT path = {0};
    for (const char *at = rule; *at; at += *at != '\0') {
        text_truncate(&path, 0);
        for (; *at && !strchr(" \n", *at); at++) {
            at += *at == '\\' && at[1];
            text_add_char(&path, *at);
        }
        struct stat about;
        if (*text_string(&path) == '/' &&
            (stat(path.bytes, &about) != 0 || nanoseconds(about.st_ctim) >= nanoseconds(since)))
            return false;
    }
    return !path.failed;
}

static bool is_ready(struct arena *arena, const char *entry) {
    return path_exists(arena_format(arena, "%s/ready", entry));
}

const char *find_product(const struct cache *cache, struct arena *arena,
                         const struct product *product) {
    SCOPED_TEXT key = {0};
    SCOPED_TEXT kept = {0};
    SCOPED_TEXT inputs = {0};
    const char *entry = locate(cache, arena, product, &key);
    const char *key_path = arena_format(arena, "%s/key", entry);
    struct stat ordered;
    if (key.failed || !is_ours_alone(cache->folder) || !is_ready(arena, entry) ||
        stat(key_path, &ordered) != 0 || !read_whole_file(key_path, LARGEST_TEXT, &kept) ||
        strcmp(text_string(&kept), text_string(&key)) != 0 ||
        !read_whole_file(arena_format(arena, "%s/" CACHE_INPUTS, entry), LARGEST_TEXT, &inputs) ||
        !are_unchanged(text_string(&inputs), ordered.st_mtim))
        return NULL;
    utimensat(AT_FDCWD, entry, NULL, 0); /* What has lain unused the longest is removed first. */
    return entry;
}

void order_product(struct cache *cache, const struct product *product) {
    SCOPED_TEXT key = {0};
    pthread_mutex_lock(&cache->lock);
    const char *entry = locate(cache, &cache->arena, product, &key);
    bool is_wanted = cache->count < MOST_ORDERS && !key.failed;
    for (int i = 0; i < cache->count; i++)
        is_wanted &= strcmp(cache->orders[i].entry, entry) != 0;
    if (is_wanted) {
        struct order *order = &cache->orders[cache->count++];
        order->entry = entry;
        order->is_stale = is_ready(&cache->arena, entry);
        WORDS_ADD(&order->command, "/bin/sh", "-c", "\"$@\" && sync ./* && : >ready", "sh");
        words_append(&order->command, &product->command);
        WORDS_ADD(&order->files, "key", key.bytes);
        words_append(&order->files, &product->files);
    }
    pthread_mutex_unlock(&cache->lock);
}

/* ---- Filling ---- */

struct entry {
    const char *path;
    int64_t last_use;
};

static int compare_by_use(const void *a, const void *b) {
    return ORDER(((const struct entry *)b)->last_use, ((const struct entry *)a)->last_use);
}

static int64_t size_of_folder(const char *path) {
    SCOPED_WORDS files = {0};
    list_files(path, NULL, INT32_MAX, &files);
    int64_t size = 0;
    struct stat about;
    for (int i = 0; i < files.count; i++)
        size += stat(files.items[i], &about) == 0 ? about.st_size : 0;
    return size;
}

/* Removes what was never finished, and what has lain unused the longest. */
static void trim(struct cache *cache) {
    struct {
        struct entry *items;
        int count;
    } entries = {0};
    DIR *folder = opendir(cache->folder);
    for (struct dirent *each; folder && (each = readdir(folder));) {
        const char *path = arena_format(&cache->arena, "%s/%s", cache->folder, each->d_name);
        struct stat about;
        if (strspn(each->d_name, "0123456789abcdef") == 16 && lstat(path, &about) == 0)
            ARENA_PUSH(&cache->arena, &entries) = (struct entry){path, nanoseconds(about.st_mtim)};
    }
    if (folder)
        closedir(folder);
    if (entries.count)
        qsort(entries.items, (size_t)entries.count, sizeof *entries.items, compare_by_use);
    int64_t size = 0;
    for (int i = 0; i < entries.count; i++) {
        const char *path = entries.items[i].path;
        if (i >= MOST_ENTRIES || !is_ready(&cache->arena, path) ||
            (size += size_of_folder(path)) > most_bytes_kept)
            remove_tree(path);
    }
}

static void start_order(struct arena *arena, const struct order *order, int lock) {
    if (!order->is_stale && is_ready(arena, order->entry))
        return; /* An earlier command has made it meanwhile. */
    remove_tree(order->entry);
    bool is_written = !order->files.failed;
    for (int i = 0; is_written && i < order->files.count; i += 2)
        is_written =
            write_string_to(arena_format(arena, "%s/%s", order->entry, order->files.items[i]),
                            order->files.items[i + 1]);
    if (is_written)
        spawn_in_background(&order->command, order->entry, lock);
}

static void fill(struct cache *cache) {
    make_parent_folders(cache->folder);
    mkdir(cache->folder, 0700);
    int lock = open(cache->folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (lock < 0)
        return;
    if (is_ours_alone(cache->folder) && access(cache->folder, W_OK) == 0 &&
        flock(lock, LOCK_EX | LOCK_NB) == 0) {
        trim(cache);
        for (int i = 0; i < cache->count; i++)
            start_order(&cache->arena, &cache->orders[i], lock);
    }
    close(lock);
}

void close_cache(struct cache *cache) {
    if (!cache)
        return;
    if (cache->count && !was_interrupted())
        fill(cache);
    for (int i = 0; i < cache->count; i++) {
        words_release(&cache->orders[i].command);
        words_release(&cache->orders[i].files);
    }
    release_arena(&cache->arena);
    free(cache);
}
