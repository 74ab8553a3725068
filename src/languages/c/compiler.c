/* Running a C or C++ compiler as online judges do, and saying whose fault it is when that fails. */
#include "embedded.h"
#include "languages/c/driver_build.h"
#include "languages/c/nodes.h"
#include "languages/c/object.h"
#include "languages/c/prelude.h"
#include "languages/c/products.h"
#include "languages/c/sanitizers.h"
#include "system/files.h"

/* Every file of a solution is compiled and linked with these. */
static const char *const judge_flags[] = {"-O2", "-w", "-pipe", "-DONLINE_JUDGE", NULL};

static const char all_cpp_headers[] = "#include <bits/stdc++.h>\nusing namespace std;\n";

/* In a namespace of its own, the file's `count` or `y1` hides the library's. */
static const char all_cpp_headers_outside[] =
    "#include <bits/stdc++.h>\nusing namespace std;\n"
    "#define GAUNTLET_FILE ::" OWN_NAMESPACE "\n#define GAUNTLET_END_OF_FILE }\n"
    "namespace " OWN_NAMESPACE " {\n";

/* Judges build older C, which gcc 14 refuses without the first of these, and clang 16 without the
 * rest. Earlier versions of both accept them all. */
static const char *const older_c_flags[] = {"-fpermissive",
                                            "-Wno-implicit-function-declaration",
                                            "-Wno-implicit-int",
                                            "-Wno-int-conversion",
                                            "-Wno-incompatible-pointer-types",
                                            "-Wno-return-type",
                                            NULL};

struct compilation {
    struct build *build;
    const struct dialect *dialect;
    const char *adapter, *adapter_header;
    struct arena *arena;
    const struct words *tool;
    struct driver_build *driver;
    const char *maker;
};

/* One way to read the file. */
struct attempt {
    const char *standard; /* NULL leaves it to the person's own flags */
    const char *prelude;  /* code to put before it, or NULL */
    bool is_reported;     /* if all attempts fail, the errors of the last such one are shown */
};

static void start_command(const struct compilation *job, const char *standard,
                          struct words *command) {
    words_append(command, job->tool);
    words_add_list(command, judge_flags);
    if (!job->dialect->is_cpp)
        words_add_list(command, older_c_flags);
    if (job->build->is_checked)
        add_sanitizer_flags(command, job->build->source);
    if (job->build->is_draft)
        WORDS_ADD(command, "-O0");
    if (standard)
        words_format(command, "-std=%s", standard);
}

/* ---- One attempt ---- */

/* Whether a neighbour is a part of this program, and not another program or an included file. */
static bool belongs(const struct compilation *job, const char *path) {
    const struct build *build = job->build;
    SCOPED_SOURCE other = {0};
    if (is_header(path) || !read_source(path, build->source->syntax, &other) || has_c_main(&other))
        return false;
    for (const char *const *name = build->signature->names; build->as_function && *name; name++)
        if (defines_function(other.syntax, text_string(&other.text), *name) &&
            defines_function(other.syntax, text_string(&build->source->text), *name))
            return false;
    return !strstr(text_string(&build->source->text),
                   arena_format(job->arena, "%s\"", base_name(path)));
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
        add_search_paths(job->build, &command);
        WORDS_ADD(&command, "-c", path, "-o", object);
        WORDS_ADD(objects, object);
        if (!compile(job->build, &command))
            return false;
    }
    return true;
}

static enum compiled compile_own_file(const struct compilation *job, struct attempt attempt,
                                      struct words *compiler) {
    struct build *build = job->build;
    const struct unit unit = {.compiler = compiler,
                              .maker = job->maker,
                              .is_cpp = job->dialect->is_cpp,
                              .prelude = attempt.prelude,
                              .adapter_header = job->adapter_header,
                              .adapter = job->adapter,
                              .needs_errors = attempt.is_reported && !build->is_draft};
    if (compile_object(build, &unit))
        return BUILT;

    /* The file alone shows whether it is at fault, in words that do not mention ours. */
    bool is_in_namespace = attempt.prelude == all_cpp_headers_outside;
    add_search_paths(build, compiler);
    if (!strstr(text_string(&build->reason), "gauntlet_adapter.") ||
        !add_preludes(build, &unit, compiler))
        return NOT_BUILT;
    WORDS_ADD(compiler, "-fsyntax-only");
    if (is_in_namespace)
        WORDS_ADD(compiler, "-include");
    WORDS_ADD(compiler, build->source->path);
    if (is_in_namespace && !add_file(build, compiler, "gauntlet_end.cpp", "}\n"))
        return NOT_BUILT;
    return compile(build, compiler) ? ADAPTER_REFUSED : NOT_BUILT;
}

static enum compiled try_to_compile(const struct compilation *job, struct attempt attempt) {
    struct build *build = job->build;
    SCOPED_WORDS compiler = {0};
    SCOPED_WORDS linker = {0};
    start_command(job, attempt.standard, &compiler);
    start_command(job, NULL, &linker);
    WORDS_ADD(&linker, "-o", "solution", "solution.o", DRIVER_OBJECT);
    if (!compile_neighbours(job, &compiler, &linker))
        return NOT_BUILT;
    enum compiled compiled = compile_own_file(job, attempt, &compiler);
    if (compiled != BUILT)
        return compiled;
    WORDS_ADD(&linker, "-lm", "-pthread");
    if (job->adapter)
        WORDS_ADD(&linker, "-Wl,--wrap=main");
    return await_driver(job->driver, build) && compile(build, &linker) ? BUILT : NOT_BUILT;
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

struct attempts {
    struct attempt *items;
    int count;
    int first_older; /* the first with an older standard */
};

static struct attempts list_attempts(const struct compilation *job) {
    const struct dialect *dialect = job->dialect;
    struct build *build = job->build;
    const char *code = text_string(&build->source->code);
    bool is_chosen = build->run_with && strstr(build->run_with, "-std=");
    const char *newest = is_chosen ? NULL : newest_standard(job);
    /* On LeetCode, a file may include some of its headers and rely on the others. */
    bool gets_headers =
        !find_word(code, code, "include") ||
        (job->adapter && !has_c_main(build->source) &&
         (!dialect->is_cpp || is_class(build->signature) || find_word(code, code, "Solution")));
    SCOPED_WORDS compiler = {0};
    start_command(job, newest, &compiler);
    const char *headers = !gets_headers     ? NULL
                          : dialect->is_cpp ? embedded_languages_cpp_embedded_usual_hpp
                                            : write_c_prelude(job->arena, build, &compiler);
    struct attempts list = {0};

    /* C builds a call to an undeclared function, but wrongly, so there the headers come first. */
    if (headers && !dialect->is_cpp)
        ARENA_PUSH(job->arena, &list) = (struct attempt){newest, headers, true};
    ARENA_PUSH(job->arena, &list) = (struct attempt){newest, NULL, !headers};
    if (headers && dialect->is_cpp) {
        ARENA_PUSH(job->arena, &list) = (struct attempt){newest, headers, true};
        ARENA_PUSH(job->arena, &list) = (struct attempt){newest, all_cpp_headers, true};
        if (job->adapter)
            ARENA_PUSH(job->arena, &list) = (struct attempt){newest, all_cpp_headers_outside, true};
    }
    list.first_older = list.count;
    for (const char *const *older = dialect->older_standards; *older && !is_chosen; older++) {
        if (headers)
            ARENA_PUSH(job->arena, &list) = (struct attempt){*older, headers};
        ARENA_PUSH(job->arena, &list) = (struct attempt){*older, NULL};
    }
    return list;
}

/* Whether the compiler found two meanings for one name, in gcc's words or in clang's. */
static bool tells_of_clash(const char *errors) {
    static const char *const signs[] = {"ambigu", "redeclar", "redefinition", "conflict",
                                        "cannot be overloaded"};
    for (size_t i = 0; i < COUNT_OF(signs); i++)
        if (strstr(errors, signs[i]))
            return true;
    return false;
}

/* Leaves out what tells only of how the file was given to the compiler. */
static void report_errors(struct build *build, const char *errors) {
    if (starts_with(errors, "In file included from <"))
        errors += strcspn(errors, "\n");
    fail_build(build, COMPILE_ERROR, "%s", "");
    for (const char *at = skip_space(errors); *at;)
        if (starts_with(at, OWN_PREFIX))
            at += strlen(OWN_PREFIX);
        else if (!take(&at, OWN_NAMESPACE "::"))
            text_add_char(&build->reason, *at++);
}

static enum compiled try_in_order(const struct compilation *job) {
    struct build *build = job->build;
    const struct dialect *dialect = job->dialect;
    struct attempts attempts = list_attempts(job);
    const char *errors = "";
    for (int i = 0; i < attempts.count; i++) {
        struct attempt attempt = attempts.items[i];
        if (i == attempts.first_older && dialect->may_depend_on_standard &&
            !dialect->may_depend_on_standard(build->source, errors))
            break;
        if (attempt.prelude == all_cpp_headers_outside && !tells_of_clash(errors))
            continue;
        /* A draft is expected to have errors, so it gets only the likeliest attempt. */
        if (build->is_draft && !attempt.is_reported)
            continue;
        enum compiled compiled = try_to_compile(job, attempt);
        if (compiled != NOT_BUILT || build->is_draft)
            return compiled;
        if (attempt.is_reported) {
            SCOPED_WORDS compiler = {0};
            start_command(job, attempt.standard, &compiler);
            excuse_missing_library(build, &compiler);
            errors = arena_text(job->arena, &build->reason);
        }
        /* A compiler that was stopped at a limit would only be stopped again. */
        if (build->verdict != COMPILE_ERROR || build->compiler_hit_limit)
            return NOT_BUILT;
    }
    report_errors(build, errors);
    return NOT_BUILT;
}

enum compiled compile_c_family(struct build *build, const struct dialect *dialect,
                               const char *adapter) {
    SCOPED_ARENA arena = {0};
    SCOPED_WORDS tool = {0};
    SCOPED_WORDS compiler = {0};
    SCOPED_DRIVER_BUILD driver = {0};
    SCOPED_TEXT header = {0};
    text_add(&header, dialect->adapter_header);
    if (adapter)
        write_missing_nodes(&header, build, dialect->is_cpp);
    struct compilation job = {build,  dialect, adapter, text_string(&header),
                              &arena, &tool,   &driver};
    if (!add_tool(build, &tool, dialect->compilers, true))
        return NOT_BUILT;
    build->recipe.read_crash = build->is_checked ? read_sanitizer_report : NULL;
    job.maker = identify_compiler(&arena, build, &tool);
    start_command(&job, NULL, &compiler);
    if (!start_driver_build(&driver, build, dialect, &compiler, job.maker))
        return NOT_BUILT;
    enum compiled compiled = try_in_order(&job);
    if (compiled != NOT_BUILT)
        text_truncate(&build->reason, 0);
    return compiled;
}
