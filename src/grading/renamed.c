#include "grading/renamed.h"

#include "base/arena.h"
#include "languages/locate.h"
#include "system/files.h"

#include <limits.h>
#include <regex.h>
#include <stdio.h>
#include <stdlib.h>

struct copy {
    const char *path, *text;
    const char *first_path; /* before it was renamed */
    long number;            /* 0 if it was not */
};

static struct copy read_copy(struct arena *arena, const regex_t *mark, const char *path) {
    enum { LONGEST = 1 << 20 };
    SCOPED_TEXT text = {0};
    read_whole_file(path, LONGEST, &text);
    struct copy copy = {path, arena_text(arena, &text), path};
    regmatch_t parts[2];
    if (regexec(mark, path, COUNT_OF(parts), parts, 0) != 0)
        return copy;
    const char *start = path + parts[1].rm_so, *end = path + parts[1].rm_eo;
    const char *digits = start + strspn(start, "- (");
    copy.first_path = arena_format(arena, "%.*s%s", (int)(start - path), path, end);
    /* Canvas turns to a UUID when it has run out of numbers. */
    copy.number = end - digits > 5 ? LONG_MAX : strtol(digits, NULL, 10);
    return copy;
}

/* Java needs no import within a package, so to make an object or name a member counts too. */
static bool imports(const char *text, const char *path) {
    static const char *const verbs[] = {"import", "from", "include", "require", "mod", "new"};
    SCOPED_TEXT stem = {0};
    text_add_bytes(&stem, base_name(path), (size_t)(stem_end(path) - base_name(path)));
    for (const char *at = text; stem.length && *at; at += strspn(at, "\n")) {
        SCOPED_TEXT copy = {0};
        text_add_bytes(&copy, at, strcspn(at, "\n"));
        at += strcspn(at, "\n");
        const char *line = text_string(&copy), *named = find_word(line, line, stem.bytes);
        for (size_t i = 0; named && i < COUNT_OF(verbs); i++)
            if (named[stem.length] == '.' || find_word(line, line, verbs[i]))
                return true;
    }
    return false;
}

static bool is_missed(const struct copy *copies, int count, const struct copy *copy) {
    bool is_imported = false;
    for (const struct copy *other = copies; other < copies + count; other++) {
        bool is_same_file = strcmp(other->first_path, copy->first_path) == 0;
        if (is_same_file ? other->number > copy->number : imports(other->text, copy->path))
            return false;
        is_imported = is_imported || (!is_same_file && imports(other->text, copy->first_path));
    }
    return is_imported;
}

static void restore(struct arena *arena, const struct copy *copy) {
    const char *first = copy->first_path, *extension = extension_of(first);
    const char *aside = arena_format(arena, "%.*s-0%s", (int)(extension - first), first, extension);
    if (!path_exists(first) || (!path_exists(aside) && rename(first, aside) == 0))
        rename(copy->path, first);
}

void restore_names(const char *folder) {
    static const char pattern[] =
        "[^/](-[0-9]{1,3}| ?\\([0-9]{1,3}\\)|-[0-9a-f]{8}-[0-9a-f-]{27})\\.[[:alpha:]]+$";
    regex_t mark;
    if (regcomp(&mark, pattern, REG_EXTENDED) != 0)
        return;
    SCOPED_ARENA arena = {0};
    SCOPED_WORDS sources = {0};
    list_sources(folder, &sources);
    struct copy *copies = ARENA_NEW(&arena, struct copy, sources.count);
    for (int i = 0; i < sources.count; i++)
        copies[i] = read_copy(&arena, &mark, sources.items[i]);
    regfree(&mark);
    for (int i = 0; i < sources.count; i++)
        if (copies[i].number && is_missed(copies, sources.count, &copies[i]))
            restore(&arena, &copies[i]);
}
