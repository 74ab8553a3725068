#include "languages/candidates.h"

#include "languages/label.h"
#include "languages/locate.h"
#include "languages/toolchain.h"
#include "system/files.h"

#include <ctype.h>
#include <strings.h>

/* From the least likely to be the solution to the most. */
enum kind { HELPER, PROGRAM, STARTER, READING_PROGRAM, FUNCTION };

struct rating {
    const char *path;
    const struct syntax *syntax; /* NULL if it could not be read */
    const char *text;
    enum kind kind;
    int rank; /* the higher, the likelier it is to be the solution */
};

bool is_starter(const struct source *source, const struct signature *signature) {
    const char *code = text_string(&source->code);
    bool names_any = false;
    for (int i = 0; i < signature->count; i++) {
        const char *name = signature->parameters[i].name, *first = find_word(code, code, name);
        if (first && find_word(code, first + 1, name))
            return false;
        names_any |= first != NULL;
    }
    return names_any;
}

static bool has_stem(const char *path, const char *stem) {
    const char *name = base_name(path);
    return strncasecmp(name, stem, strlen(stem)) == 0 && name + strlen(stem) == stem_end(path);
}

/* A word of its name starts with "test", as in my_tests and MyTest but not in latest. */
static bool is_test(const char *path) {
    const char *name = base_name(path);
    for (const char *at = name; (at = strcasestr(at, "test")); at++)
        if (at == name || !isalpha((unsigned char)at[-1]) || starts_with(at, "Test"))
            return true;
    return false;
}

/* The kind counts first, and then the file's name. Last, a file that its tools take as it is beats
 * a notebook or a renamed copy, which may be a draft or notes. */
static struct rating rate(struct arena *arena, const char *path,
                          const struct signature *signature) {
    SCOPED_SOURCE source = {0};
    if (!read_source(path, NULL, &source))
        return (struct rating){path};
    const struct toolchain *toolchain = toolchain_of(source.syntax);
    const char *function = defined_name(&source, signature);
    enum kind kind = function ? (is_starter(&source, signature) ? STARTER : FUNCTION)
                     : !toolchain->may_be_program(&source) ? HELPER
                     : toolchain->may_read_input(&source)  ? READING_PROGRAM
                                                           : PROGRAM;
    bool is_well_named = has_stem(path, "solution") || (function && has_stem(path, function));
    int name = is_well_named ? 2 : !is_test(path);
    return (struct rating){path, source.syntax, arena_text(arena, &source.text), kind,
                           ((int)kind * 3 + name) * 2 + has_listed_extension(path)};
}

/* An import or an include names the other file, on a line that does not define a function. */
static bool imports(const struct rating *file, const struct rating *other) {
    SCOPED_TEXT stem = {0};
    const char *name = base_name(other->path), *text = file->text;
    text_add_bytes(&stem, name, (size_t)(stem_end(other->path) - name));
    for (const char *at = text; stem.length && (at = find_word(text, at, stem.bytes)); at++)
        if (at[stem.length] != '(')
            return true;
    return false;
}

/* Files with one stem in one folder are the same work in two forms. In two folders they are two
 * people's, though the stem may well stand in both as a class's name. */
static bool are_related(const struct rating *a, const struct rating *b) {
    size_t length = (size_t)(stem_end(a->path) - a->path);
    if (strncasecmp(a->path, b->path, length) == 0 && stem_end(b->path) == b->path + length)
        return true;
    return strcmp(base_name(a->path), base_name(b->path)) != 0 && a->syntax == b->syntax &&
           (imports(a, b) || imports(b, a));
}

static struct rival find_rival(const struct rating *ratings, int count, const struct rating *best) {
    struct rival rival = {.of = best->path};
    for (const struct rating *other = ratings; other < ratings + count; other++) {
        if (other->kind >= STARTER && are_classmates(best->path, other->path))
            return (struct rival){other->path, best->path, true};
        if (other == best || other->kind != best->kind || other->kind < READING_PROGRAM ||
            is_test(other->path) || rival.is_as_likely || are_related(best, other))
            continue;
        rival.path = other->path;
        rival.is_as_likely = other->rank == best->rank;
    }
    return rival;
}

struct rival find_candidates(const struct words *sources, const struct signature *signature,
                             struct words *candidates) {
    SCOPED_ARENA arena = {0};
    struct rating *ratings = ARENA_NEW(&arena, struct rating, sources->count);
    const struct rating *best = NULL;
    for (int i = 0; i < sources->count; i++) {
        ratings[i] = rate(&arena, sources->items[i], signature);
        if (ratings[i].syntax && (!best || ratings[i].rank > best->rank))
            best = &ratings[i];
    }
    if (!best)
        return (struct rival){0};
    for (const struct syntax *const *syntax = syntaxes; *syntax; syntax++)
        for (int i = 0; i < sources->count; i++)
            if (ratings[i].syntax == *syntax && ratings[i].rank == best->rank) {
                WORDS_ADD(candidates, sources->items[i]);
                break;
            }
    return find_rival(ratings, sources->count, best);
}

void find_other_attempts(const char *folder, const struct signature *signature, const char *judged,
                         struct words *names) {
    enum { MOST_ATTEMPTS = 4 };
    SCOPED_ARENA arena = {0};
    SCOPED_WORDS sources = {0};
    list_sources(folder, &sources);
    struct rating *ratings = ARENA_NEW(&arena, struct rating, sources.count);
    enum kind least = HELPER;
    int best_rank = 0;
    for (int i = 0; i < sources.count; i++) {
        ratings[i] = rate(&arena, sources.items[i], signature);
        least = ratings[i].kind >= READING_PROGRAM ? READING_PROGRAM : least;
        best_rank = (int)max64(best_rank, ratings[i].rank);
    }
    for (int rank = best_rank; rank >= 0; rank--)
        for (int i = 0; i < sources.count && names->count < MOST_ATTEMPTS; i++) {
            const struct rating *file = &ratings[i];
            const char *name = file->path + strlen(folder) + 1;
            if (file->syntax && file->rank == rank && file->kind >= least &&
                file->kind != STARTER && !is_test(name) && strcmp(name, judged) != 0)
                WORDS_ADD(names, name);
        }
}
