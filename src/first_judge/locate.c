#include "first_judge/locate.h"

#include "system/files.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

const char *defined_name(const struct source *source, const struct words *names) {
    for (int i = 0; i < names->count; i++)
        if (defines_function(source, names->items[i]))
            return names->items[i];
    return NULL;
}

static int is_persons_own(const struct dirent *entry) {
    static const char *const made_by_tools[] = {"node_modules", "__pycache__", "__MACOSX", "venv",
                                                "CMakeFiles"};
    for (size_t i = 0; i < COUNT_OF(made_by_tools); i++)
        if (strcmp(entry->d_name, made_by_tools[i]) == 0)
            return false;
    return entry->d_name[0] != '.';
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
        if (S_ISDIR(about.st_mode))
            list_below(path.bytes, depth + 1, sources);
        else if (S_ISREG(about.st_mode) &&
                 (language_of(path.bytes) != LANGUAGES || is_header(path.bytes)))
            WORDS_ADD(sources, path.bytes);
    }
    free(entries);
}

void list_sources(const char *folder, struct words *sources) {
    list_below(folder, 0, sources);
}

static bool has_stem(const char *path, const char *stem) {
    const char *name = base_name(path);
    return strncasecmp(name, stem, strlen(stem)) == 0 && name + strlen(stem) == extension_of(path);
}

/* A function beats a program that reads input, which beats any other. Then its name decides. */
static int promise_of(const char *path, const struct words *names) {
    SCOPED_SOURCE source = {0};
    if (is_header(path) || !read_source(path, language_of(path), &source))
        return 0;
    const char *function = defined_name(&source, names);
    int kind = function ? 4 : !is_runnable(&source) ? 1 : 2 + reads_standard_input(&source);
    bool well_named = has_stem(path, "solution") || (function && has_stem(path, function));
    return 3 * kind + (well_named ? 2 : !strcasestr(base_name(path), "test"));
}

void find_candidates(const struct words *sources, const struct words *names,
                     struct words *candidates) {
    const char *likeliest[LANGUAGES] = {0};
    int promises[LANGUAGES] = {0}, most = 1;
    for (int i = 0; i < sources->count; i++) {
        int promise = promise_of(sources->items[i], names);
        enum language language = language_of(sources->items[i]);
        if (promise && promise > promises[language]) {
            promises[language] = promise;
            likeliest[language] = sources->items[i];
            most = promise > most ? promise : most;
        }
    }
    for (enum language language = 0; language < LANGUAGES; language++)
        if (promises[language] == most)
            WORDS_ADD(candidates, likeliest[language]);
}

void find_neighbours(const struct words *sources, const char *path, struct words *neighbours) {
    enum language language = language_of(path);
    for (int i = 0; i < sources->count; i++) {
        const char *other = sources->items[i];
        if (strcmp(other, path) != 0 &&
            (is_header(other) ? language == C || language == CPP : language_of(other) == language))
            WORDS_ADD(neighbours, other);
    }
}
