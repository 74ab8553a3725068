#include "languages/c/products.h"

#include "system/files.h"

#include <stdlib.h>
#include <sys/stat.h>

/* Other flags, and these variables, can lead the compiler to files that no key accounts for. */
static bool is_self_contained(const struct words *tool) {
    static const char *const variables[] = {"CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH",
                                            "GCC_EXEC_PREFIX", "COMPILER_PATH"};
    for (size_t i = 0; i < COUNT_OF(variables); i++)
        if (getenv(variables[i]))
            return false;
    for (int i = 1; i < tool->count; i++)
        if (!starts_with(tool->items[i], "-std") && !starts_with(tool->items[i], "-D") &&
            !starts_with(tool->items[i], "-O"))
            return false;
    return !tool->failed;
}

/* The program may be a wrapper, so the macros tell which compiler is behind it. */
const char *identify_compiler(struct arena *arena, struct build *build, const struct words *tool) {
    struct stat about;
    if (!build->workspace->cache || !is_self_contained(tool) || stat(tool->items[0], &about) != 0)
        return NULL;
    SCOPED_WORDS command = {0};
    SCOPED_TEXT macros = {0};
    WORDS_ADD(&command, tool->items[0], "-E", "-dM", "-x", "c", "/dev/null", "-o",
              "gauntlet_macros");
    if (!compile(build, &command) ||
        !read_whole_file(arena_format(arena, "%s/gauntlet_macros", build->folder), 1 << 20,
                         &macros))
        return NULL;
    return arena_format(arena, "%jd %jd\n%s", (intmax_t)about.st_size, (intmax_t)about.st_ctime,
                        text_string(&macros));
}

void begin_product(struct product *product, const char *maker, const struct words *compiler) {
    product->maker = maker;
    words_append(&product->command, compiler);
    WORDS_ADD(&product->command, "-MD", "-MF", CACHE_INPUTS);
}

/* A copy cannot be deleted under the linker, nor lead a sandboxed program back to the cache. */
bool fetch_object(const struct build *build, const struct product *product, const char *name) {
    SCOPED_ARENA arena = {0};
    SCOPED_TEXT object = {0};
    const char *entry =
        product->maker ? find_product(build->workspace->cache, &arena, product) : NULL;
    return entry &&
           read_whole_file(arena_format(&arena, "%s/%s", entry, name), 64 << 20, &object) &&
           write_whole_file(arena_format(&arena, "%s/%s", build->folder, name), &object,
                            REPLACE_EXISTING);
}
