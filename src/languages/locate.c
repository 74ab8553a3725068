#include "languages/locate.h"

#include "languages/notebook.h"
#include "languages/toolchain.h"
#include "system/files.h"

#include <dirent.h>
#include <stdlib.h>
#include <strings.h>
#include <sys/stat.h>

const char *defined_name(const struct source *source, const struct signature *signature) {
    const char *const *name = signature->names;
    while (*name && !toolchain_of(source->syntax)->may_define(source, *name))
        name++;
    return *name;
}

static bool is_companion(const char *path, const struct syntax *syntax) {
    const char *const *extension = toolchain_of(syntax)->companions;
    while (extension && *extension && strcasecmp(extension_of(path), *extension) != 0)
        extension++;
    return extension && *extension;
}

static bool is_of_use(const char *path) {
    for (const struct syntax *const *syntax = syntaxes; *syntax; syntax++)
        if (is_companion(path, *syntax))
            return true;
    return syntax_of(path) || is_notebook(path);
}

static int is_persons_own(const struct dirent *entry) {
    static const char *const made_by_tools[] = {"node_modules", "__pycache__", "__MACOSX", "venv",
                                                "CMakeFiles"};
    for (size_t i = 0; i < COUNT_OF(made_by_tools); i++)
        if (strcmp(entry->d_name, made_by_tools[i]) == 0)
            return false;
    return entry->d_name[0] != '.';
}

/* Build tools mark their output in this way, whatever its folder is called. */
static bool is_cache(const char *folder) {
    SCOPED_TEXT tag = {0};
    text_format(&tag, "%s/CACHEDIR.TAG", folder);
    return path_exists(text_string(&tag));
}

/* Links are not followed: one could lead to somebody else's work. */
static void list_below(const char *folder, int depth, struct words *sources) {
    enum { DEEPEST = 12, MOST_FILES = 500 };
    struct dirent **entries = NULL;
    int count = depth < DEEPEST ? scandir(folder, &entries, is_persons_own, alphasort) : 0;
    for (int i = 0; i < count; i++) {
        SCOPED_TEXT path = {0};
        struct stat about;
        text_format(&path, "%s/%s", folder, entries[i]->d_name);
        free(entries[i]);
        if (sources->count == MOST_FILES || lstat(text_string(&path), &about) != 0)
            continue;
        if (S_ISDIR(about.st_mode) && !is_cache(path.bytes))
            list_below(path.bytes, depth + 1, sources);
        else if (S_ISREG(about.st_mode) && is_of_use(path.bytes))
            WORDS_ADD(sources, path.bytes);
    }
    free(entries);
}

void list_sources(const char *folder, struct words *sources) {
    list_below(folder, 0, sources);
}

static bool has_stem(const char *path, const char *stem) {
    const char *name = base_name(path);
    return strncasecmp(name, stem, strlen(stem)) == 0 && name + strlen(stem) == stem_end(path);
}

/* A file that its tools take as it is beats a notebook or a renamed copy, which may be a draft or
 * notes. But first a function beats a program that reads input, which beats any other; and then the
 * file's name counts. */
static int promise_of(const struct source *source, const struct signature *signature) {
    const struct toolchain *toolchain = toolchain_of(source->syntax);
    const char *path = source->path, *function = defined_name(source, signature);
    int kind = function                             ? 4
               : !toolchain->may_be_program(source) ? 1
                                                    : 2 + toolchain->may_read_input(source);
    bool is_well_named = has_stem(path, "solution") || (function && has_stem(path, function));
    int name = is_well_named ? 2 : !strcasestr(base_name(path), "test");
    return (kind * 3 + name) * 2 + has_listed_extension(path);
}

void find_candidates(const struct words *sources, const struct signature *signature,
                     struct words *candidates) {
    SCOPED_ARENA arena = {0};
    struct rating {
        const struct syntax *syntax;
        int promise;
    } *ratings = ARENA_NEW(&arena, struct rating, sources->count);
    int most = 0;
    for (int i = 0; i < sources->count; i++) {
        SCOPED_SOURCE source = {0};
        if (read_source(sources->items[i], NULL, &source))
            ratings[i] = (struct rating){source.syntax, promise_of(&source, signature)};
        most = (int)max64(most, ratings[i].promise);
    }
    for (const struct syntax *const *syntax = syntaxes; *syntax; syntax++)
        for (int i = 0; i < sources->count; i++)
            if (ratings[i].syntax == *syntax && ratings[i].promise == most) {
                WORDS_ADD(candidates, sources->items[i]);
                break;
            }
}

/* Beside a file that has its proper name, one that ends in .txt has been put aside. */
void find_neighbours(const struct words *sources, const struct source *source,
                     struct words *neighbours) {
    bool takes_text = strcasecmp(extension_of(source->path), ".txt") == 0;
    for (int i = 0; i < sources->count; i++) {
        const char *other = sources->items[i];
        bool is_kin = syntax_of(other) == source->syntax &&
                      (takes_text || stem_end(other) == extension_of(other));
        if (strcmp(other, source->path) != 0 && (is_kin || is_companion(other, source->syntax)))
            WORDS_ADD(neighbours, other);
    }
}
