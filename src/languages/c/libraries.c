/* Telling a library that this machine lacks from an error in the person's code. */
#include "base/spelling.h"
#include "languages/c/family.h"
#include "syntax/tokens.h"
#include "system/files.h"

static const char standard_headers[] =
    "assert.h complex.h ctype.h errno.h fcntl.h fenv.h float.h inttypes.h iso646.h limits.h "
    "locale.h malloc.h math.h memory.h pthread.h setjmp.h signal.h stdalign.h stdarg.h "
    "stdatomic.h stdbool.h stddef.h stdint.h stdio.h stdlib.h stdnoreturn.h string.h strings.h "
    "tgmath.h threads.h time.h unistd.h wchar.h wctype.h algorithm iostream vector string numeric "
    "unordered_map unordered_set queue stack deque climits cstring cstdio cstdlib cmath iomanip "
    "sstream functional utility";

/* Parts of the C++ library that a compiler may be too old for. */
static const struct feature {
    const char *use;   /* a pattern for find_tokens */
    const char *macro; /* which <version> defines after __cpp_lib_, if the library has it */
    int gcc;           /* the first version that does */
} features[] = {
    {"std :: format|vformat|format_to", "format", 13},
    {"std :: print|println", "print", 14},
    {"ranges :: to", "ranges_to_container", 14},
    {"ranges :: fold_left|fold_right|fold_left_first|fold_right_last", "ranges_fold", 13},
    {"ranges :: contains|contains_subrange", "ranges_contains", 13},
    {"ranges :: find_last|find_last_if|find_last_if_not", "ranges_find_last", 13},
    {"ranges :: iota", "ranges_iota", 13},
    {"ranges :: starts_with|ends_with", "ranges_starts_ends_with", 16},
    {"views :: zip|zip_transform|adjacent|adjacent_transform|pairwise|pairwise_transform",
     "ranges_zip", 13},
    {"views :: enumerate", "ranges_enumerate", 13},
    {"views :: slide", "ranges_slide", 13},
    {"views :: chunk", "ranges_chunk", 13},
    {"views :: chunk_by", "ranges_chunk_by", 13},
    {"views :: stride", "ranges_stride", 13},
    {"views :: repeat", "ranges_repeat", 13},
    {"views :: join_with", "ranges_join_with", 13},
    {"views :: cartesian_product", "ranges_cartesian_product", 13},
    {"views :: concat", "ranges_concat", 15},
    {". append_range|insert_range|assign_range|prepend_range|push_range", "containers_ranges", 15},
    {"flat_map|flat_set|flat_multimap|flat_multiset <", "flat_map", 15},
    {"format|vformat (", "format", 13},
    {"println (", "print", 14},
};

bool is_header(const char *path) {
    return starts_with(extension_of(path), ".h");
}

/* How many edits it is from the nearest header that every compiler has. */
static int64_t distance_from_standard(const char *header) {
    SCOPED_WORDS known = {0};
    words_split(&known, standard_headers);
    int64_t least = INT64_MAX;
    for (int i = 0; i < known.count; i++)
        least = min64(least, edit_distance(header, known.items[i]));
    return least;
}

/* The header that the compiler could not find, in gcc's words or in clang's, or NULL. */
static const char *missing_header(struct arena *arena, const char *errors) {
    const char *at = strstr(errors, "fatal error: ");
    if (!at || (!strstr(at, "No such file") && !strstr(at, "file not found")))
        return NULL;
    at += strlen("fatal error: ");
    at += *at == '\'';
    const char *name = arena_bytes(arena, at, strcspn(at, ":'\n"));
    bool is_misspelt =
        distance_from_standard(name) == 1 && strstr(errors, arena_format(arena, "<%s>", name));
    return !is_misspelt && (is_header(name) || !*extension_of(name)) ? name : NULL;
}

/* The first header in angle brackets that belongs to neither the language nor the system. */
static const char *foreign_header(struct arena *arena, const struct source *source) {
    const char *code = text_string(&source->code);
    for (const char *at = code; (at = find_word(code, at, "include"));) {
        if (!take(&at, "include") || !take(&at, "<"))
            continue;
        const char *name = arena_bytes(arena, at, strcspn(at, ">\n"));
        if (is_header(name) && distance_from_standard(name) && !is_word(name, "bits") &&
            !is_word(name, "ext") && !is_word(name, "sys"))
            return name;
    }
    return NULL;
}

/* The name of the feature that the compiler's first error is about, or NULL. */
static const char *name_in_error(struct tokens tokens, const struct feature *feature,
                                 const char *error) {
    for (const struct token *use; (use = find_tokens(tokens, feature->use));) {
        const struct token *name = is_one_of(use + 1, "::") ? use + 2 : use + is_one_of(use, ".");
        if (find_word(error, error, name->text))
            return name->text;
        tokens.count -= (int)(use + 1 - tokens.items);
        tokens.items += use + 1 - tokens.items;
    }
    return NULL;
}

static bool library_has(struct arena *arena, const struct build *build,
                        const struct words *compiler, const struct feature *feature) {
    struct build probe = *build;
    probe.reason = (struct text){0};
    SCOPED_WORDS command = {0};
    words_append(&command, compiler);
    WORDS_ADD(&command, "-fsyntax-only");
    bool has = add_file(&probe, &command, "gauntlet_feature.cpp",
                        arena_format(arena, "#include <version>\nlong has = __cpp_lib_%s;\n",
                                     feature->macro)) &&
               compile(&probe, &command);
    text_release(&probe.reason);
    return has;
}

static void excuse_newer_feature(struct arena *arena, struct build *build,
                                 const struct words *compiler) {
    const char *first = strstr(text_string(&build->reason), "error: ");
    const char *error = first ? arena_bytes(arena, first, strcspn(first, ";\n")) : "";
    struct tokens tokens = split_tokens(arena, &cpp_syntax, text_string(&build->source->text));
    for (const struct feature *each = features; each < features + COUNT_OF(features); each++) {
        const char *name = name_in_error(tokens, each, error);
        if (name && !library_has(arena, build, compiler, each)) {
            fail_build(build, NOT_JUDGED,
                       "it uses %s, which the C++ library here is too old for; install g++ %d or "
                       "later, and name it with --run-with",
                       name, each->gcc);
            return;
        }
    }
}

void excuse_missing_library(struct build *build, const struct words *compiler) {
    SCOPED_ARENA arena = {0};
    const char *errors = text_string(&build->reason);
    const char *header = missing_header(&arena, errors);
    if (header && strcmp(base_name(header), "uthash.h") == 0)
        fail_build(build, NOT_JUDGED,
                   "it uses uthash, which is not here; install uthash-dev, or put uthash.h beside "
                   "the file");
    else if (header)
        fail_build(build, NOT_JUDGED, "it includes %s, which is not here; %s", header,
                   is_header(header) ? "install it, or hand in the folder that has it"
                                     : "install a newer compiler, and name it with --run-with");
    else if (strstr(errors, "undefined reference") &&
             (header = foreign_header(&arena, build->source)))
        fail_build(build, NOT_JUDGED,
                   "it needs the library behind %s, which the judge does not link; do without it, "
                   "or build a program yourself and give it after --",
                   header);
    else if (build->source->syntax == &cpp_syntax)
        excuse_newer_feature(&arena, build, compiler);
}
