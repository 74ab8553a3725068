#include "languages/go/module.h"

#include "embedded.h"
#include "languages/definitions.h"
#include "languages/go/crash.h"
#include "languages/go/loops.h"
#include "syntax/functions.h"
#include "system/files.h"

#include <stdlib.h>
#include <unistd.h>

/* What a function may use without importing it, as on LeetCode. */
static const char *const implicit_imports[] = {
    "bytes",    "cmp",          "container/heap", "container/list",
    "errors",   "fmt",          "maps",           "math",
    "math/big", "math/bits",    "math/rand",      "regexp",
    "slices",   "sort",         "strconv",        "strings",
    "unicode",  "unicode/utf8", "container/ring", "index/suffixarray",
    "iter",     "os",           "bufio",          "reflect",
    "sync",     "time",         "unsafe",         "io",
    "runtime",  "runtime/debug"};

struct module {
    struct build *build;
    struct variables *main_file;
    struct words go, environment;
    struct text cache;
    struct text imports; /* the implicit ones that the compiler has asked for */
    struct words neighbours;
    bool has_own[ELEMENTS]; /* the nodes that the files of the latest try define */
};

static bool try_cache(struct module *module, const char *base, const char *name) {
    if (!base || *base != '/')
        return false;
    text_truncate(&module->cache, 0);
    text_format(&module->cache, "%s/%s", base, name);
    const char *path = text_string(&module->cache);
    return make_parent_folders(path) && access(path, W_OK) == 0;
}

/* With an empty cache, Go takes many seconds to compile its standard library, so builds share Go's
 * usual one even in the sandbox. A build runs none of the person's code, and a run never sees it.
 */
static void choose_cache(struct module *module) {
    const char *home = getenv("HOME");
    const struct workspace *workspace = module->build->workspace;
    /* Another user cannot reach ours, and must not see what the problem's own code leaves there. */
    if (workspace->sandbox.user && !module->build->is_problems_own)
        try_cache(module, text_string(&workspace->folder), "user-go-build/");
    else if (!try_cache(module, getenv("GOCACHE"), "") &&
             !try_cache(module, getenv("XDG_CACHE_HOME"), "go-build/") &&
             !(home && is_folder(home) && try_cache(module, home, ".cache/go-build/")))
        try_cache(module, text_string(&workspace->folder), "go-build/");
}

/* Nothing is fetched, and the person's own settings for Go play no part. With no folder for its
 * configuration, Go keeps no telemetry either. */
static void set_environment(struct module *module) {
    const struct build *build = module->build;
    words_split(&module->environment,
                "GO111MODULE=on GOPROXY=off GOTOOLCHAIN=local GOWORK=off GOFLAGS= GOOS= GOARCH= "
                "CGO_ENABLED=0 XDG_CONFIG_HOME=/dev/null");
    words_format(&module->environment, "GOTMPDIR=%s", build->folder);
    words_format(&module->environment, "GOPATH=%s/path", build->folder);
    choose_cache(module);
    words_format(&module->environment, "GOCACHE=%s", text_string(&module->cache));
}

static bool run_go(struct module *module, const struct words *arguments) {
    SCOPED_WORDS command = {0};
    words_append(&command, &module->go);
    words_append(&command, arguments);
    return compile_with(module->build, &module->environment, text_string(&module->cache), &command);
}

/* The copy is in package main, and a line directive gives it the original's name and lines. The
 * main of a file that is not run as a program loses its name to the driver's. */
static void write_copy(struct text *out, const struct module *module, const struct source *source) {
    SCOPED_ARENA arena = {0};
    bool is_own = source == module->build->source;
    const char *text = copy_loop_variables(&arena, text_string(&source->text));
    const char *name = base_name(source->path);
    text_format(out, "//line %s%.*s:1:1\n", is_own ? GO_OWN_FOLDER : "", (int)strcspn(name, "\r\n"),
                name);
    struct listed_functions functions = list_functions(&arena, &go_syntax, text);
    const struct token *first = functions.tokens.items;
    bool has_clause = is_one_of(first, "package") && first[1].kind == TOKEN_NAME;
    int copied = has_clause ? first[1].end : 0;
    text_format(out, "%.*spackage main%s%s", has_clause ? first->start : 0, text,
                is_own ? text_string(&module->imports) : "", has_clause ? "" : "; ");
    const struct listed_function *entry = find_function(functions, "", "main");
    if (entry && (module->build->as_function || !is_own)) {
        text_format(out, "%.*s_   ", entry->name->start - copied, text + copied);
        copied = entry->name->end;
    }
    text_add(out, text + copied);
}

static bool add_copy(struct module *module, struct words *files, const struct source *source) {
    SCOPED_ARENA arena = {0};
    SCOPED_TEXT copy = {0};
    const char *name = arena_format(&arena, "solution%d.go", files->count);
    struct tokens tokens = split_tokens(&arena, &go_syntax, text_string(&source->text));
    EACH_NODE (kind)
        module->has_own[kind] |=
            find_tokens(tokens, arena_format(&arena, "type|func %s", element_names[kind])) ||
            find_tokens(tokens, arena_format(&arena, "%s struct", element_names[kind]));
    write_copy(&copy, module, source);
    WORDS_ADD(files, name);
    return add_file(module->build, NULL, name, text_string(&copy));
}

static bool try_build(struct module *module) {
    SCOPED_WORDS arguments = {0};
    SCOPED_TEXT main_file = {0};
    WORDS_ADD(&arguments, "build", "-trimpath", "-tags=ONLINE_JUDGE", "-gcflags=-e",
              "-ldflags=-s -w", "-o", "solution", GO_MAIN_FILE);
    memset(module->has_own, 0, sizeof module->has_own);
    bool is_written = add_copy(module, &arguments, module->build->source);
    for (int i = 0; is_written && i < module->neighbours.count; i++) {
        SCOPED_SOURCE neighbour = {0};
        if (read_source(module->neighbours.items[i], &go_syntax, &neighbour))
            is_written = add_copy(module, &arguments, &neighbour);
    }
    EACH_NODE (kind)
        text_add(&main_file, module->has_own[kind] ? "" : go_nodes[kind]);
    set_text(module->main_file, "nodes", &main_file);
    expand_template(&main_file, embedded_languages_go_embedded_main_go_in, module->main_file);
    return is_written && add_file(module->build, NULL, GO_MAIN_FILE, text_string(&main_file)) &&
           run_go(module, &arguments);
}

/* Whether the compiler says that one of the names, which spaces separate, is undefined or that no
 * such package exists. */
static bool lacks_any(const char *errors, const char *names) {
    SCOPED_ARENA arena = {0};
    for (; *names; names = skip_space(names + strcspn(names, " "))) {
        int length = (int)strcspn(names, " ");
        if (strstr(errors, arena_format(&arena, "undefined: %.*s\n", length, names)) ||
            strstr(errors, arena_format(&arena, "package %.*s is not in ", length, names)))
            return true;
    }
    return false;
}

/* The other files of its package, apart from tests. */
static bool take_neighbours(struct module *module) {
    const struct build *build = module->build;
    size_t length = strlen(build->source->folder);
    for (int i = 0; i < build->neighbours->count; i++) {
        const char *path = build->neighbours->items[i];
        if (starts_with(path, build->source->folder) && base_name(path) == path + length + 1 &&
            !strstr(base_name(path), "_test.go"))
            WORDS_ADD(&module->neighbours, path);
    }
    return module->neighbours.count > 0;
}

/* Supplies the packages and built-in functions that the compiler says are undefined. Returns false
 * if there are none. */
static bool supply_names(struct module *module) {
    static const char *const builtins[] = {"min", "max"};
    const struct build *build = module->build;
    bool has_supplied = false;
    for (size_t i = 0; i < COUNT_OF(builtins); i++)
        if (lacks_any(text_string(&build->reason), builtins[i])) {
            set_number(module->main_file, builtins[i], 1);
            has_supplied = true;
        }
    for (size_t i = 0; build->as_function && i < COUNT_OF(implicit_imports); i++) {
        SCOPED_ARENA arena = {0};
        const char *name = base_name(implicit_imports[i]);
        if (strstr(text_string(&build->reason), arena_format(&arena, "undefined: %s\n", name)) &&
            strstr(text_string(&build->source->code), arena_format(&arena, "%s.", name))) {
            text_format(&module->imports, "; import \"%s\"", implicit_imports[i]);
            has_supplied = true;
        }
    }
    return has_supplied;
}

/* A folder often holds several solutions that cannot be built together, so the neighbours come in
 * only if a name is undefined, and go out again if they clash. */
static bool build_with_what_it_needs(struct module *module) {
    const struct text *errors = &module->build->reason;
    if (try_build(module))
        return true;
    if (strstr(text_string(errors), "undefined") && take_neighbours(module)) {
        if (try_build(module))
            return true;
        if (strstr(text_string(errors), "redeclared")) {
            words_release(&module->neighbours);
            module->neighbours = (struct words){0};
            try_build(module);
        }
    }
    return supply_names(module) && try_build(module);
}

/* LeetCode imports these packages of gods unasked. */
static bool uses_gods(const struct source *source, const char *errors) {
    SCOPED_ARENA arena = {0};
    const struct token *package = find_tokens(
        split_tokens(&arena, &go_syntax, text_string(&source->text)),
        "arraylist|singlylinkedlist|doublylinkedlist|hashset|treeset|linkedhashset|arraystack|"
        "linkedliststack|hashmap|treemap|linkedhashmap|hashbidimap|treebidimap|redblacktree|"
        "avltree|btree|binaryheap|arrayqueue|linkedlistqueue|circularbuffer|priorityqueue . "
        "New|NewWith|NewWithIntComparator|NewWithStringComparator");
    return strstr(errors, "emirpasic/gods") || (package && lacks_any(errors, package->text));
}

/* What to do, if the errors are not the solution's fault. */
static const char *remedy_for(const struct source *source, const char *errors) {
    static const char newer[] = "it needs a newer Go; install the current one, and put it on the "
                                "PATH or name it with --run-with";
    /* What has come since Go 1.19, as far as a solution is likely to use it. */
    static const char additions[] =
        "clear cmp iter maps slices unique math/rand/v2 cmp.Or errors.Join maps.All maps.Collect "
        "maps.Insert maps.Keys maps.Values slices.All slices.AppendSeq slices.Backward "
        "slices.Chunk "
        "slices.Collect slices.Concat slices.Repeat slices.Sorted slices.SortedFunc "
        "slices.SortedStableFunc slices.Values strings.ContainsFunc strings.CutPrefix "
        "strings.CutSuffix strings.FieldsFuncSeq strings.FieldsSeq strings.Lines strings.SplitSeq "
        "bytes.Clone bytes.ContainsFunc bytes.CutPrefix bytes.CutSuffix bytes.FieldsSeq "
        "bytes.SplitSeq unsafe.SliceData unsafe.String unsafe.StringData";
    if (uses_gods(source, errors))
        return "it uses the module github.com/emirpasic/gods, and no module is fetched; install it "
               "with 'go get' in a module of your own, build a program there, and give that as a "
               "command after --";
    if (strstr(errors, "no required module provides") ||
        strstr(errors, "cannot find module providing"))
        return "it imports a module, and none is fetched; install it with 'go get' in a module of "
               "your own, build a program there, and give that as a command after --";
    if (lacks_any(errors, additions) || strstr(errors, "driver/"))
        return newer;
    if (strstr(errors, "is not in GOROOT") || strstr(errors, "is not in std"))
        return "it imports a package that this Go's standard library lacks; build it yourself, "
               "and give the program as a command after --";
    /* Go 1.22 began to allow a range over an integer, and 1.23 over a function. */
    for (const char *at = errors; (at = strstr(at, "cannot range over ")); at++) {
        SCOPED_ARENA arena = {0};
        const char *line = arena_bytes(&arena, at, strcspn(at, "\n"));
        if (strstr(line, "type int") || strstr(line, "type uint") || strstr(line, "type byte") ||
            strstr(line, "type rune") || strstr(line, "untyped int") ||
            strstr(line, "type func(yield"))
            return newer;
    }
    return NULL;
}

static bool explain_failure(struct build *build) {
    if (build->verdict != COMPILE_ERROR)
        return false;
    SCOPED_TEXT errors = {0};
    for (const char *at = text_string(&build->reason); *at; at = skip_space(at)) {
        take(&at, "./");
        take(&at, GO_OWN_FOLDER);
        int length = (int)strcspn(at, "\n");
        if (*at != '#') /* which heads the errors with our name for the package */
            text_format(&errors, "%.*s\n", length, at);
        at += length;
    }
    const char *words = text_string(&errors), *remedy = remedy_for(build->source, words);
    if (!remedy && starts_with(words, GO_MAIN_FILE) &&
        !strstr(text_string(&build->reason), GO_OWN_FOLDER))
        remedy = "cannot call its function, which must not be generic";
    return remedy ? fail_build(build, NOT_JUDGED, "%s:\n%s", remedy, words)
                  : fail_build(build, COMPILE_ERROR, "%s", words);
}

static void release_module(struct module *module) {
    words_release(&module->go);
    words_release(&module->environment);
    text_release(&module->cache);
    text_release(&module->imports);
    words_release(&module->neighbours);
}

bool build_go_module(struct build *build, struct variables *main_file) {
    __attribute__((cleanup(release_module))) struct module module = {build, main_file};
    SCOPED_WORDS init = {0};
    set_environment(&module);
    if (!add_tool(build, &module.go, "go", true) ||
        !add_file(build, NULL, "driver/driver.go", embedded_languages_go_embedded_driver_go) ||
        !add_file(build, NULL, "driver/class.go", embedded_languages_go_embedded_class_go) ||
        !add_file(build, NULL, "driver/nodes.go", embedded_languages_go_embedded_nodes_go) ||
        !add_file(build, NULL, "driver/values.go", embedded_languages_go_embedded_values_go))
        return false;

    /* Go writes its own version there, which turns on all of the language that it knows. */
    WORDS_ADD(&init, "mod", "init", "gauntlet");
    if (!run_go(&module, &init))
        return fail_build(build, NOT_JUDGED, "go cannot start a module:\n%s",
                          text_string(&build->reason));
    return build_with_what_it_needs(&module) || explain_failure(build);
}
