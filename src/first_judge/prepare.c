/* A file does not always say whether it is a function or a program, or which Python it is for.
 * So each plausible way is tried on the examples, and the one that gets furthest is kept. */
#include "first_judge/prepare.h"

#include "first_judge/languages/languages.h"
#include "first_judge/locate.h"
#include "system/files.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* How far a way of running it got. */
enum { NOT_BUILT, FAILED_TO_BUILD, FAILED_TO_LOAD, FAILED_TO_RUN, ANSWERED, ANSWERED_RIGHT };

struct attempt {
    struct build build;
    int progress;
    bool stalled;
};

static void release_attempt(struct attempt *attempt) {
    release_recipe(&attempt->build.recipe);
    text_release(&attempt->build.reason);
}

/* Releases the worse of the two, and leaves the other in `best`. True if that is the new one. */
static bool keep_better(struct attempt *best, struct attempt *attempt) {
    bool is_better = attempt->progress > best->progress;
    release_attempt(is_better ? best : attempt);
    if (is_better)
        *best = *attempt;
    return is_better;
}

static void explain_missing(struct build *build) {
    const struct puzzle *puzzle = build->contest->options.testing->puzzle;
    int required = gauntlet_required_option(puzzle);
    fail_build(build, NOT_JUDGED, "it has no function %s(%s%s%s)%s; --function NAME picks another",
               build->names->items[0], required < 0 ? "" : puzzle->options[required].name,
               required < 0 ? "" : ", ", puzzle->key,
               build->contest->role == AS_FUNCTION || build->contest->function_name
                   ? ""
                   : ", and is no program that reads standard input");
}

static void try_examples(struct attempt *attempt) {
    struct build *build = &attempt->build;
    const struct cases *examples = &build->contest->examples;
    SCOPED_WORKER worker = {build->contest, &build->recipe};
    SCOPED_OUTCOME outcome = {0};
    attempt->progress = ANSWERED_RIGHT;
    for (int64_t i = 0; i < examples->count && attempt->progress >= ANSWERED; i++) {
        run_case(&worker, &examples->items[i], &outcome);
        if (outcome.verdict != ACCEPTED)
            attempt->progress = outcome.verdict == WRONG_ANSWER ? ANSWERED : FAILED_TO_RUN;
    }
    text_append(&build->recipe.callee, &worker.callee);
    /* Kept whatever the verdict: an error may be the sign of another Python. */
    fail_build(build, outcome.verdict, "%s",
               outcome.detail.length ? outcome.detail.bytes : outcome.got);
    if (!outcome.at_start)
        return;
    attempt->stalled = is_limit(outcome.verdict);
    attempt->progress = outcome.verdict == NOT_JUDGED      ? NOT_BUILT
                        : outcome.verdict == COMPILE_ERROR ? FAILED_TO_BUILD
                                                           : FAILED_TO_LOAD;
    if (outcome.verdict == NOT_JUDGED && !build->reason.length)
        explain_missing(build);
    if (attempt->stalled)
        fail_build(build, outcome.verdict, "it reached the limit while loading, before any case");
}

/* Keeps the better of the two in `best`. */
static void attempt_as(struct build way, struct attempt *best) {
    static builder *const builders[LANGUAGES] = {[PYTHON] = build_python,
                                                 [JAVA] = build_java,
                                                 [CPP] = build_c_family,
                                                 [C] = build_c_family,
                                                 [JAVASCRIPT] = build_javascript};
    struct attempt attempt = {way};
    struct recipe *recipe = &attempt.build.recipe;
    text_format(&recipe->folder, "%s/", way.contest->workspace);
    recipe->is_function = way.function != NULL;
    recipe->call = usual_call(way.source->language, way.contest->options.testing->puzzle);
    bool has_folder = make_unique_folder(&recipe->folder) ||
                      fail_build(&attempt.build, NOT_JUDGED, "cannot make a temporary folder: %s",
                                 strerror(errno));
    attempt.build.folder = recipe->folder.bytes;
    bool built = has_folder && builders[way.source->language](&attempt.build);
    if (built)
        confine_to_build(&attempt.build, &recipe->command);
    if (!built)
        attempt.progress = attempt.build.verdict == COMPILE_ERROR ? FAILED_TO_BUILD : NOT_BUILT;
    else if (way.function || way.source->language == PYTHON || best->build.source)
        try_examples(&attempt);
    else
        attempt.progress = ANSWERED; /* nothing else would be tried, whatever it said */

    if (best->build.source)
        keep_better(best, &attempt);
    else
        *best = attempt;
}

static bool mentions_any(const char *text, const char *const *phrases) {
    while (*phrases && !strstr(text, *phrases))
        phrases++;
    return *phrases != NULL;
}

/* With no Python 2 to try, the error has to tell. */
static void suspect_old_python(struct attempt *attempt) {
    static const char *const sure[] = {"Missing parentheses in call",
                                       "'xrange'",
                                       "'raw_input'",
                                       "'iteritems'",
                                       "'itervalues'",
                                       "'has_key'",
                                       "'maxint'",
                                       "name 'long'",
                                       "name 'unicode'",
                                       "named 'Queue'",
                                       NULL};
    static const char *const likely[] = {"'float' object cannot", "not float",      "name 'reduce'",
                                         "'map' object",          "'range' object", NULL};
    struct build *build = &attempt->build;
    if (mentions_any(text_string(&build->reason), sure)) {
        attempt->progress = NOT_BUILT;
        fail_build(build, NOT_JUDGED,
                   "this looks like Python 2, which is not installed; install it, name it with "
                   "--run-with, or port the file to Python 3");
    } else if (mentions_any(text_string(&build->reason), likely)) {
        text_add(&build->recipe.runner,
                 " (this looks like Python 2 code, and Python 2 is not installed)");
    }
}

/* Names that Python 3 dropped, which may sit on a branch that no example takes. */
static bool uses_old_python(const char *code) {
    static const char *const names[] = {"xrange",     "long",    "iteritems",
                                        "itervalues", "has_key", "maxint"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const char *first = find_word(code, code, names[i]);
        if (first && *skip_space(first + strlen(names[i])) != '=')
            return true;
    }
    return false;
}

static bool asks_for_python3(const char *text) {
    const char *version = strstr(text, "python3");
    return strncmp(text, "#!", 2) == 0 && version && version < text + strcspn(text, "\n");
}

static void try_role(struct build way, struct attempt *best) {
    attempt_as(way, best);
    if (best->stalled && way.function) {
        way.trims_more = true;
        attempt_as(way, best);
    }
    if (way.source->language != PYTHON || way.contest->run_with || is_limit(best->build.verdict) ||
        asks_for_python3(text_string(&way.source->text)))
        return;
    bool looks_old = uses_old_python(text_string(&way.source->code));
    if (best->progress == ANSWERED_RIGHT && !looks_old)
        return;
    struct attempt old = {0};
    way.old_python = true;
    attempt_as(way, &old);
    if (old.stalled && !way.trims_more) {
        way.trims_more = true;
        attempt_as(way, &old);
    }
    if (old.progress > best->progress ||
        (looks_old && old.progress >= ANSWERED && old.progress == best->progress)) {
        release_attempt(best);
        *best = old;
        return;
    }
    if (!old.build.recipe.runner.length && best->progress < ANSWERED)
        suspect_old_python(best);
    release_attempt(&old);
}

/* Whether it is a program that might answer, and not a function under some other name. */
static bool may_be_program(const struct build *way) {
    const char *code = text_string(&way->source->code);
    bool script = way->source->language == PYTHON || way->source->language == JAVASCRIPT;
    if (way->contest->role != EITHER_ROLE || way->contest->function_name)
        return way->contest->role == AS_PROGRAM;
    if (reads_standard_input(way->source))
        return is_runnable(way->source);
    bool has_functions =
        find_word(code, code, "def") || find_word(code, code, "function") || strstr(code, "=>");
    return !way->function && (script ? !has_functions : is_runnable(way->source));
}

/* A function whose brackets do not match is not found, and deserves the compiler's words. */
static bool is_mentioned(const struct build *way) {
    const char *code = text_string(&way->source->code);
    for (int i = 0; i < way->names->count; i++)
        if (find_word(code, code, way->names->items[i]))
            return true;
    return false;
}

static void choose_role(struct build way, struct attempt *best) {
    way.function = way.contest->role == AS_PROGRAM ? NULL : defined_name(way.source, way.names);
    bool as_program = may_be_program(&way);
    if (way.function)
        try_role(way, best);
    if (as_program && best->progress < ANSWERED_RIGHT) {
        way.function = NULL;
        try_role(way, best);
    }
    if (best->build.source)
        return;
    if (is_mentioned(&way))
        attempt_as(way, best);
    if (best->progress != FAILED_TO_BUILD ||
        strstr(text_string(&best->build.reason), "undefined reference to `main'")) {
        release_attempt(best);
        *best = (struct attempt){way};
        explain_missing(&best->build);
    }
}

static bool refuse(struct judgement *judgement, const char *reason) {
    judgement->verdict = NOT_JUDGED;
    text_add(&judgement->reason, reason);
    return false;
}

/* A file in no language that we know runs as a program: under --run-with, or by itself. */
static bool prepare_other(const struct contest *contest, const char *path, struct recipe *recipe,
                          struct judgement *judgement) {
    struct build build = {.contest = contest};
    if (!contest->run_with && access(path, X_OK) != 0)
        return refuse(judgement, "its extension is not .py, .java, .c, .cpp or .js; give a command "
                                 "after --, or use --run-with");
    bool ready = !contest->run_with || add_tool(&build, &build.recipe.command, "", true);
    *recipe = build.recipe;
    WORDS_ADD(&recipe->command, path);
    text_format(&recipe->folder, "%s/", contest->workspace);
    if (!ready || !make_unique_folder(&recipe->folder))
        ready = refuse(judgement, ready ? strerror(errno) : text_string(&build.reason));
    text_release(&build.reason);
    confine(&contest->sandbox, (struct access){path, text_string(&recipe->folder)},
            &recipe->command);
    return ready;
}

/* Of the result, only the progress, the recipe, the verdict and its reason outlive this call. */
static struct attempt attempt_file(struct build way, const char *file,
                                   const struct words *sources) {
    SCOPED_WORDS neighbours = {0};
    SCOPED_SOURCE source = {0};
    struct attempt best = {0};
    find_neighbours(sources, file, &neighbours);
    way.source = &source;
    way.neighbours = &neighbours;
    if (way.names->failed || !read_source(file, language_of(file), &source))
        fail_build(&best.build, NOT_JUDGED, "%s", strerror(errno));
    else
        choose_role(way, &best);
    best.build.source = NULL;
    best.build.neighbours = NULL;
    return best;
}

static bool prepare_path(const struct contest *contest, const char *path, struct recipe *recipe,
                         struct judgement *judgement) {
    SCOPED_WORDS names = {0};
    SCOPED_WORDS sources = {0};
    SCOPED_WORDS candidates = {0};
    words_add_list(&names, contest->function_name
                               ? (const char *const[]){contest->function_name, NULL}
                               : contest->options.testing->function_names);
    if (is_folder(path)) {
        list_sources(path, &sources);
        find_candidates(&sources, &names, &candidates);
    } else if (language_of(path) == LANGUAGES) {
        return prepare_other(contest, path, recipe, judgement);
    } else {
        WORDS_ADD(&candidates, path);
    }
    if (!candidates.count)
        return refuse(judgement, "this folder has no Python, Java, C, C++ or JavaScript file");

    const struct build way = {contest, path, .names = &names};
    const char *file = candidates.items[0];
    struct attempt best = attempt_file(way, file, &sources);
    for (int i = 1; i < candidates.count && best.progress < ANSWERED_RIGHT; i++) {
        struct attempt attempt = attempt_file(way, candidates.items[i], &sources);
        if (keep_better(&best, &attempt))
            file = candidates.items[i];
    }
    if (sources.count)
        text_add(&judgement->file, file + strlen(path) + 1);
    *recipe = best.build.recipe;
    if (best.progress <= FAILED_TO_LOAD) {
        judgement->verdict = best.build.verdict;
        text_append(&judgement->reason, &best.build.reason);
    }
    text_release(&best.build.reason);
    return best.progress > FAILED_TO_LOAD;
}

bool prepare(const struct contest *contest, const struct submission *submission,
             struct recipe *recipe, struct judgement *judgement) {
    if (submission->command) {
        words_append(&recipe->command, submission->command);
        return confine(&contest->sandbox, (struct access){0}, &recipe->command) ||
               refuse(judgement, "cannot run it: there is no such program");
    }
    char *path = realpath(submission->path, NULL);
    bool ready =
        path ? prepare_path(contest, path, recipe, judgement) : refuse(judgement, strerror(errno));
    free(path);
    text_append(&judgement->runner, &recipe->runner);
    return ready;
}
