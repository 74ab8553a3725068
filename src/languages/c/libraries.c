/* Telling a library that this machine lacks from an error in the person's code. */
#include "languages/c/family.h"
#include "system/files.h"

bool is_header(const char *path) {
    return starts_with(extension_of(path), ".h");
}

/* The header that the compiler could not find, in gcc's words or in clang's, or NULL. */
static const char *missing_header(struct arena *arena, const char *errors) {
    const char *at = strstr(errors, "fatal error: ");
    if (!at || (!strstr(at, "No such file") && !strstr(at, "file not found")))
        return NULL;
    at += strlen("fatal error: ");
    at += *at == '\'';
    const char *name = arena_bytes(arena, at, strcspn(at, ":'\n"));
    return is_header(name) || !*extension_of(name) ? name : NULL;
}

/* The first header in angle brackets that belongs to neither the language nor the system. */
static const char *foreign_header(struct arena *arena, const struct source *source) {
    static const char known[] =
        " assert complex ctype errno fcntl fenv float inttypes iso646 limits "
        "locale malloc math memory pthread setjmp signal stdalign stdarg "
        "stdatomic stdbool stddef stdint stdio stdlib stdnoreturn string "
        "strings tgmath threads time unistd wchar wctype bits ext sys ";
    const char *code = text_string(&source->code);
    for (const char *at = code; (at = find_word(code, at, "include"));) {
        if (!take(&at, "include") || !take(&at, "<"))
            continue;
        const char *name = arena_bytes(arena, at, strcspn(at, ">\n"));
        if (is_header(name) && !strstr(known, arena_format(arena, " %.*s ", word_length(at), at)))
            return name;
    }
    return NULL;
}

void excuse_missing_library(struct build *build) {
    SCOPED_ARENA arena = {0};
    const char *errors = text_string(&build->reason);
    const char *header = missing_header(&arena, errors);
    if (header)
        fail_build(build, NOT_JUDGED,
                   "it includes %s, which is not here; install it, hand in the folder that has it, "
                   "or do without it",
                   header);
    else if (strstr(errors, "undefined reference") &&
             (header = foreign_header(&arena, build->source)))
        fail_build(build, NOT_JUDGED,
                   "it needs the library behind %s, which the judge does not link; do without it, "
                   "or build a program yourself and give it after --",
                   header);
}
