#include "judge/locate.h"

#include "system/files.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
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
static void list_sources(const char *folder, int depth, struct words *sources) {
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
            list_sources(path.bytes, depth + 1, sources);
        else if (S_ISREG(about.st_mode) &&
                 (language_of(path.bytes) != LANGUAGES || is_header(path.bytes)))
            WORDS_ADD(sources, path.bytes);
    }
    free(entries);
}

/* A function beats a program that reads input, which beats any other; and a test file comes last.
 */
static int promise_of(const char *path, const struct words *names) {
    SCOPED_SOURCE source = {0};
    if (is_header(path) || !read_source(path, language_of(path), &source))
        return 0;
    int kind = defined_name(&source, names) ? 4
               : !is_runnable(&source)      ? 1
                                            : 2 + reads_standard_input(&source);
    return 2 * kind + !strcasestr(base_name(path), "test");
}

bool search_folder(const char *folder, const struct words *names, struct text *main_file,
                   struct words *neighbours) {
    SCOPED_WORDS sources = {0};
    list_sources(folder, 0, &sources);
    int best = -1;
    for (int i = 0, most = 0; i < sources.count; i++) {
        int promise = promise_of(sources.items[i], names);
        best = promise > most ? i : best;
        most = promise > most ? promise : most;
    }
    if (best < 0)
        return false;
    text_add(main_file, sources.items[best]);
    enum language language = language_of(sources.items[best]);
    for (int i = 0; i < sources.count; i++)
        if (i != best && (is_header(sources.items[i]) ? language == C || language == CPP
                                                      : language_of(sources.items[i]) == language))
            WORDS_ADD(neighbours, sources.items[i]);
    return true;
}
