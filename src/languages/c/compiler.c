/* Running a C or C++ compiler as online judges do, and saying whose fault it is when that fails. */
#include "embedded.h"
#include "languages/c/family.h"
#include "system/files.h"

/* Every file of a solution is compiled and linked with these. */
static const char *const judge_flags[] = {"-O2", "-w", "-DONLINE_JUDGE", NULL};

struct compilation {
    struct build *build;
    const struct dialect *dialect;
    const char *adapter;
    struct arena *arena;
    const struct words *tool;
    const char *driver; /* the name of its source */
};

/* One way to read the file. */
struct attempt {
    const char *standard; /* NULL leaves it to the person's own flags */
    bool has_usual_header;
};

static bool is_header(const char *path) {
    return starts_with(extension_of(path), ".h");
}

static void start_command(const struct compilation *job, const char *standard,
                          struct words *command) {
    words_append(command, job->tool);
    words_add_list(command, judge_flags);
    if (standard)
        words_format(command, "-std=%s", standard);
}

/* ---- The driver ---- */

static bool add_own_files(const struct compilation *job) {
    const char *const files[][2] = {{"shapes.h", embedded_languages_c_embedded_shapes_h},
                                    {"driver.h", embedded_languages_c_embedded_driver_h},
                                    {"crashes.c", embedded_languages_c_embedded_crashes_c},
                                    {"arguments.inc", embedded_languages_c_embedded_arguments_inc},
                                    {"answers.inc", embedded_languages_c_embedded_answers_inc},
                                    {"gauntlet_adapter.h", job->dialect->adapter_header},
                                    {"gauntlet_usual.h", job->dialect->usual_header},
                                    {job->driver, job->adapter
                                                      ? embedded_languages_c_embedded_driver_c
                                                      : embedded_languages_c_embedded_crashes_c}};
    for (size_t i = 0; i < COUNT_OF(files); i++)
        if (!add_file(job->build, NULL, files[i][0], files[i][1]))
            return false;
    return true;
}

/* Without optimising, which would take longer than it saves. */
static bool compile_driver(const struct compilation *job) {
    SCOPED_WORDS command = {0};
    start_command(job, job->dialect->is_cpp ? "gnu++11" : "gnu11", &command);
    WORDS_ADD(&command, "-O0", "-c", job->driver, "-o", "driver.o");
    if (compile(job->build, &command))
        return true;
    return fail_build(
        job->build, NOT_JUDGED,
        "the compiler cannot build the judge's own code; --run-with names another\n%s",
        arena_text(job->arena, &job->build->reason));
}

/* ---- One attempt ---- */

/* Whether a neighbour is a part of this program, and not another program or an included file. */
static bool belongs(const struct compilation *job, const char *path) {
    const struct build *build = job->build;
    SCOPED_SOURCE other = {0};
    if (is_header(path) || !read_source(path, build->source->syntax, &other) || has_c_main(&other))
        return false;
    for (const char *const *name = build->signature->names; build->as_function && *name; name++)
        if (defines_c_function(&other, *name) && defines_c_function(build->source, *name))
            return false;
    return !strstr(text_string(&build->source->text),
                   arena_format(job->arena, "%s\"", base_name(path)));
}

static void add_search_paths(const struct build *build, struct words *command) {
    WORDS_ADD(command, "-iquote", build->source->folder);
    for (int i = 0; i < build->neighbours->count; i++) {
        const char *path = build->neighbours->items[i];
        if (is_header(path))
            words_format(command, "-I%.*s", (int)(base_name(path) - path), path);
    }
}

/* -include applies to every file of a command, so the neighbours are compiled first. */
static bool compile_neighbours(const struct compilation *job, const struct words *compiler,
                               struct words *objects) {
    for (int i = 0; i < job->build->neighbours->count; i++) {
        const char *path = job->build->neighbours->items[i];
        if (!belongs(job, path))
            continue;
        const char *object = arena_format(job->arena, "part%d.o", i);
        SCOPED_WORDS command = {0};
        words_append(&command, compiler);
        WORDS_ADD(&command, "-c", path, "-o", object);
        WORDS_ADD(objects, object);
        if (!compile(job->build, &command))
            return false;
    }
    return true;
}

static enum compiled try_to_compile(const struct compilation *job, struct attempt attempt) {
    struct build *build = job->build;
    SCOPED_WORDS compiler = {0};
    SCOPED_WORDS objects = {0};
    start_command(job, attempt.standard, &compiler);
    add_search_paths(build, &compiler);
    if (!compile_neighbours(job, &compiler, &objects))
        return NOT_BUILT;
    if (attempt.has_usual_header)
        WORDS_ADD(&compiler, "-include", "gauntlet_usual.h");

    SCOPED_WORDS command = {0};
    words_append(&command, &compiler);
    if (job->adapter) {
        WORDS_ADD(&command, "-Wl,--wrap=main", "-include", "gauntlet_adapter.h", "-include");
        WORDS_ADD(&command, build->source->path);
        const char *name = arena_format(job->arena, "gauntlet_adapter%s", job->dialect->extension);
        if (!add_file(build, &command, name, job->adapter))
            return NOT_BUILT;
    } else {
        WORDS_ADD(&command, build->source->path);
    }
    words_append(&command, &objects);
    WORDS_ADD(&command, "driver.o", "-o", "solution", "-lm", "-pthread");
    if (compile(build, &command))
        return BUILT;

    /* The file alone shows whether it is at fault, in words that do not mention ours. */
    const char *errors = text_string(&build->reason);
    if (!strstr(errors, "gauntlet_adapter.") || strstr(errors, "undefined reference"))
        return NOT_BUILT;
    WORDS_ADD(&compiler, "-fsyntax-only", build->source->path);
    return compile(build, &compiler) ? ADAPTER_REFUSED : NOT_BUILT;
}

/* ---- Libraries that are not here ---- */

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

/* Turns a compile error into not-judged if the cause is a library. */
static void excuse_missing_library(const struct compilation *job) {
    const char *errors = text_string(&job->build->reason);
    const char *header = missing_header(job->arena, errors);
    if (header)
        fail_build(job->build, NOT_JUDGED,
                   "it includes %s, which is not here; install it, hand in the folder that has it, "
                   "or do without it",
                   header);
    else if (strstr(errors, "undefined reference") &&
             (header = foreign_header(job->arena, job->build->source)))
        fail_build(job->build, NOT_JUDGED,
                   "it needs the library behind %s, which the judge does not link; do without it, "
                   "or build a program yourself and give it after --",
                   header);
}

/* ---- The attempts in order ---- */

static const char *newest_standard(const struct compilation *job) {
    for (const char *const *standard = job->dialect->recent_standards; *standard; standard++) {
        SCOPED_WORDS command = {0};
        start_command(job, *standard, &command);
        WORDS_ADD(&command, "-fsyntax-only", "-x", job->dialect->is_cpp ? "c++" : "c", "/dev/null");
        if (compile(job->build, &command))
            return *standard;
    }
    return NULL;
}

/* Tries the file without LeetCode's header and with it, where it may have been written for that. */
static enum compiled try_standard(const struct compilation *job, const char *standard) {
    const struct source *source = job->build->source;
    const char *code = text_string(&source->code);
    bool is_bare = !find_word(code, code, "include");
    bool is_cpp = job->dialect->is_cpp;
    /* C builds a call to an undeclared function, but wrongly, so there the header comes first. */
    bool header_first = is_bare && !is_cpp;
    enum compiled compiled = try_to_compile(job, (struct attempt){standard, header_first});
    bool may_be_leetcode = is_bare || (job->adapter && !has_c_main(source) &&
                                       (!is_cpp || find_word(code, code, "Solution")));
    if (compiled != NOT_BUILT || !may_be_leetcode || job->build->verdict != COMPILE_ERROR)
        return compiled;

    const char *errors = arena_text(job->arena, &job->build->reason);
    compiled = try_to_compile(job, (struct attempt){standard, !header_first});
    if (compiled == NOT_BUILT && !is_cpp)
        fail_build(job->build, COMPILE_ERROR, "%s", errors);
    return compiled;
}

static enum compiled try_standards(const struct compilation *job) {
    struct build *build = job->build;
    const struct dialect *dialect = job->dialect;
    bool is_chosen = build->run_with && strstr(build->run_with, "-std=");
    enum compiled compiled = try_standard(job, is_chosen ? NULL : newest_standard(job));
    if (compiled != NOT_BUILT)
        return compiled;
    excuse_missing_library(job);
    const char *errors = arena_text(job->arena, &build->reason);
    /* Without an error of its own, the compiler was stopped at a limit. */
    if (is_chosen || build->verdict != COMPILE_ERROR || !strstr(errors, "error") ||
        (dialect->may_depend_on_standard &&
         !dialect->may_depend_on_standard(build->source, errors)))
        return NOT_BUILT;

    for (const char *const *older = dialect->older_standards; *older; older++)
        if ((compiled = try_standard(job, *older)) != NOT_BUILT)
            return compiled;
    fail_build(build, COMPILE_ERROR, "%s", errors);
    return NOT_BUILT;
}

enum compiled compile_c_family(struct build *build, const struct dialect *dialect,
                               const char *adapter) {
    SCOPED_ARENA arena = {0};
    SCOPED_WORDS tool = {0};
    const struct compilation job = {
        build,  dialect, adapter,
        &arena, &tool,   arena_format(&arena, "gauntlet_driver%s", dialect->extension)};
    if (!add_tool(build, &tool, dialect->compilers, true) || !add_own_files(&job) ||
        !compile_driver(&job))
        return NOT_BUILT;
    enum compiled compiled = try_standards(&job);
    if (compiled != NOT_BUILT)
        text_truncate(&build->reason, 0);
    return compiled;
}
