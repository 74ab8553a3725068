#include "languages/attempt.h"

#include "present/escape.h"
#include "system/files.h"

#include <errno.h>

void release_attempt(struct attempt *attempt) {
    release_recipe(&attempt->build.recipe);
    text_release(&attempt->build.runner);
    text_release(&attempt->build.reason);
}

bool open_build(struct build *build) {
    struct recipe *recipe = &build->recipe;
    *recipe = (struct recipe){.is_function = build->as_function,
                              .target = {build->signature, build->owner, build->may_guess},
                              .problem = build->problem};
    text_format(&recipe->folder, "%s/", text_string(&build->workspace->folder));
    if (!make_unique_folder(&recipe->folder))
        return fail_build(build, NOT_JUDGED, "cannot make a temporary folder: %s", strerror(errno));
    build->folder = recipe->folder.bytes;
    return true;
}

/* The path of the source or of a copy, whichever its tools will take. NULL if that fails.
 * The drivers are given paths in JSON, which holds only UTF-8. */
static const char *usable_path(struct build *build, const struct source *source) {
    const char *path = source->path, *name = base_name(path), *listed = listed_extension(path);
    if (has_listed_extension(path) && !source->is_edited && is_utf8(path, strlen(path)))
        return path;
    name = is_utf8(name, strlen(name)) ? name : "solution.source";
    const char *copy = arena_format(build->arena, "%.*s%s", (int)(stem_end(name) - name), name,
                                    listed ? listed : source->syntax->extensions[0]);
    /* A folder of their own keeps the copies from meeting a toolchain's files. */
    copy = arena_format(build->arena, "%s/" COPIES "%s", build->folder, copy);
    if (write_whole_file(copy, &source->text, REPLACE_EXISTING))
        return copy;
    fail_build(build, NOT_JUDGED, "cannot write %s: %s", copy, strerror(errno));
    return NULL;
}

static bool run_toolchain(struct build *build) {
    struct source source = *build->source;
    source.path = usable_path(build, &source);
    SCOPED_WORDS neighbours = {0};
    for (int i = 0; i < build->neighbours->count; i++) {
        const char *path = build->neighbours->items[i];
        SCOPED_SOURCE other = {0};
        if (read_source(path, NULL, &other) && (other.is_edited || !has_listed_extension(path)))
            path = usable_path(build, &other);
        WORDS_ADD(&neighbours, path);
    }
    text_add(&build->recipe.source_path, source.path ? source.path : "");
    build->recipe.target.style = source.syntax->literal;
    build->recipe.target.construction = source.syntax->construction;
    build->source = &source;
    build->neighbours = &neighbours;
    bool is_built = source.path && toolchain_of(source.syntax)->build(build);
    build->source = NULL;
    build->neighbours = NULL;
    return is_built;
}

static enum standing standing_after_rehearsal(struct build *build) {
    const struct rehearsal *rehearsal = &build->rehearsal;
    const struct outcome *last = &rehearsal->last;
    if (last->ending == NO_FUNCTION || (rehearsal->greeting.is_guessed && !rehearsal->answered))
        return NO_ENTRY;
    enum verdict verdict = verdict_for(last->ending);
    if (verdict != NOT_JUDGED && verdict != COMPILE_ERROR &&
        !(build->as_function && last->failed_to_load)) {
        bool says_nothing = last->ending == ANSWERED && !last->text && !rehearsal->answered;
        return says_nothing && !build->as_function ? SILENT : RUNS;
    }
    fail_build(build, verdict, "%s",
               is_limit(last->ending) ? "it reached the limit while loading, before any case"
               : last->trace          ? last->trace
               : last->text           ? last->text
                                      : "it ended before it got to any case");
    return verdict == NOT_JUDGED      ? CANNOT_JUDGE
           : verdict == COMPILE_ERROR ? FAILED_TO_BUILD
                                      : FAILED_TO_LOAD;
}

struct attempt attempt_way(struct build way, bool has_rivals) {
    struct attempt attempt = {.build = way, .standing = RUNS};
    struct build *build = &attempt.build;
    if (!open_build(build) || !run_toolchain(build)) {
        attempt.standing = build->lacks_entry                ? NO_ENTRY
                           : build->verdict == COMPILE_ERROR ? FAILED_TO_BUILD
                                                             : CANNOT_JUDGE;
    } else if (build->as_function || has_rivals || build->rehearsal.was_held) {
        if (!build->rehearsal.was_held)
            rehearse(build, false);
        attempt.standing = standing_after_rehearsal(build);
    }
    return attempt;
}

static int compare_attempts(const struct attempt *a, const struct attempt *b) {
    if (a->standing != RUNS || b->standing != RUNS)
        return ORDER(a->standing, b->standing);
    int order = compare_rehearsals(&a->build.rehearsal, &b->build.rehearsal);
    return order ? order
                 : ORDER(b->build.rehearsal.greeting.is_guessed,
                         a->build.rehearsal.greeting.is_guessed);
}

bool keep_better(struct attempt *best, struct attempt attempt) {
    bool is_better = compare_attempts(&attempt, best) > 0;
    release_attempt(is_better ? best : &attempt);
    if (is_better)
        *best = attempt;
    return is_better;
}
