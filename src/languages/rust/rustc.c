#include "languages/rust/rustc.h"

#include "embedded.h"
#include "languages/rust/adapter.h"
#include "system/files.h"

#include <dirent.h>
#include <unistd.h>

static const char *const editions[] = {"2024", "2021", "2018", "2015"};

/* What is on the PATH is often rustup's proxy, which needs a home folder that the sandbox hides and
 * obeys toolchain files wherever it runs. So it is asked once, in /, for the compiler behind it. */
static void bypass_proxy(struct words *command) {
    SCOPED_WORDS question = {0};
    SCOPED_PROCESS process = {0};
    words_append(&question, command);
    WORDS_ADD(&question, "--print", "sysroot");
    if (question.failed || strcmp(base_name(command->items[0]), "rustc") != 0 ||
        !start_process(&process, (struct launch){&question, .folder = "/"}) ||
        wait_for_process(&process, &(struct text){0}, (struct process_limits){.seconds = 30}) !=
            EXITED ||
        !exited_well(&process))
        return;
    const char *sysroot = text_string(&process.output);
    SCOPED_TEXT real = {0};
    text_format(&real, "%.*s/bin/rustc", (int)strcspn(sysroot, "\n"), sysroot);
    if (!path_exists(text_string(&real)))
        return;
    struct words direct = {0};
    WORDS_ADD(&direct, text_string(&real));
    for (int i = 1; i < command->count; i++)
        if (command->items[i][0] != '+') /* as in +nightly, which only the proxy understands */
            WORDS_ADD(&direct, command->items[i]);
    words_release(command);
    *command = direct;
}

/* rustc seeks modules and included files beside the crate's root, which is our copy. So whatever
 * the file names among its neighbours gets a link there. */
static void link_neighbours(const struct build *build) {
    const char *text = text_string(&build->source->text);
    DIR *folder = opendir(build->source->folder);
    for (struct dirent *entry; folder && (entry = readdir(folder));) {
        SCOPED_ARENA arena = {0};
        const char *name = entry->d_name, *stem = arena_bytes(&arena, name, strcspn(name, "."));
        if (*stem && find_word(text, text, stem))
            (void)!symlink(arena_format(&arena, "%s/%s", build->source->folder, name),
                           arena_format(&arena, "%s/crate/%s", build->folder, name));
    }
    if (folder)
        closedir(folder);
}

/* The copy keeps the file's name, so that messages and panics give it. */
static bool add_crate(struct build *build, struct words *command, const char *crate) {
    SCOPED_ARENA arena = {0};
    const char *name = arena_format(&arena, "crate/%s", base_name(build->source->path));
    WORDS_ADD(command, name, "--remap-path-prefix", "crate/=");
    return add_file(build, NULL, name, crate);
}

static bool run_rustc(struct rustc *rustc, const struct text *crate, const char *flags) {
    SCOPED_WORDS command = {0};
    words_append(&command, &rustc->command);
    words_format(&command, "--edition=%s", editions[rustc->edition]);
    words_split(&command, "--crate-name solution --cap-lints allow --color never -L .");
    words_split(&command, flags);
    return add_crate(rustc->build, &command, text_string(crate)) && compile(rustc->build, &command);
}

/* It is a crate of its own, so that the person's edition and macros cannot touch it. Its work for
 * each item is generic or inline, and is optimised along with the solution. */
static bool build_driver(struct rustc *rustc) {
    struct build *build = rustc->build;
    SCOPED_WORDS command = {0};
    words_append(&command, &rustc->command);
    words_split(&command, "--edition=2021 --crate-type lib --crate-name gauntlet_driver "
                          "--cap-lints allow -C embed-bitcode=no -C debug-assertions=off");
    if (!add_file(build, NULL, "take.rs", embedded_languages_rust_embedded_take_rs) ||
        !add_file(build, NULL, "class.rs", embedded_languages_rust_embedded_class_rs) ||
        !add_file(build, NULL, "nodes.rs", embedded_languages_rust_embedded_nodes_rs) ||
        !add_file(build, NULL, "give.rs", embedded_languages_rust_embedded_give_rs) ||
        !add_file(build, &command, "driver.rs", embedded_languages_rust_embedded_driver_rs))
        return false;
    if (compile(build, &command))
        return true;
    SCOPED_ARENA arena = {0};
    return fail_build(build, NOT_JUDGED,
                      "rustc cannot build the judge's driver, which needs Rust 1.63 or later:\n%s",
                      arena_text(&arena, &build->reason));
}

bool open_rustc(struct rustc *rustc) {
    SCOPED_WORDS unused = {0};
    if (!add_tool(rustc->build, &rustc->command, "rustc", true) ||
        !add_crate(rustc->build, &unused, ""))
        return false;
    bypass_proxy(&rustc->command);
    link_neighbours(rustc->build);
    return build_driver(rustc);
}

void release_rustc(struct rustc *rustc) {
    words_release(&rustc->command);
}

/* The crates that judging sites offer. For these, rustc may suggest a name from std instead. */
static bool uses_site_crate(const struct source *source) {
    SCOPED_ARENA arena = {0};
    struct tokens tokens = split_tokens(&arena, &rust_syntax, text_string(&source->text));
    const struct token *name = find_tokens(tokens, "rand|itertools|regex|proconio ::");
    return name && !find_tokens(tokens, arena_format(&arena, "mod %s", name->text));
}

/* What to do, if the errors say that something is missing here that the author may well have. */
static const char *remedy_for(const struct source *source, const char *errors) {
    bool names_crate = strstr(errors, "undeclared crate") || strstr(errors, "unlinked crate") ||
                       strstr(errors, "missing crate") || strstr(errors, "[E0463]");
    if (names_crate && (uses_site_crate(source) || !strstr(errors, "consider importing")))
        return "it seems to use a crate, and only the standard library is here. Install the "
               "crate with cargo, and name it with --run-with 'rustc -L FOLDER --extern NAME', "
               "where FOLDER is the whole path of cargo's target/release/deps";
    if (strstr(errors, "[E0583]") || strstr(errors, "unresolved import `crate::") ||
        strstr(errors, "leading `super`"))
        return "one of its modules is missing. Hand in the folder that holds them all";
    if (strstr(errors, "[E0554]") || strstr(errors, "[E0658]"))
        return "it needs a newer or a nightly Rust. Install one, and name it with --run-with";
    return NULL;
}

bool settle_edition(struct rustc *rustc) {
    struct build *build = rustc->build;
    SCOPED_ARENA arena = {0};
    SCOPED_TEXT crate = {0};
    const char *errors = NULL; /* in the newest edition that this compiler has */
    write_plain_crate(&crate, build->source);
    for (rustc->edition = 0; rustc->edition < (int)COUNT_OF(editions); rustc->edition++) {
        if (run_rustc(rustc, &crate, "--crate-type lib --emit metadata"))
            return true;
        if (build->verdict != COMPILE_ERROR)
            return false;
        /* This error is placed at the end of the text, which must then be the person's own. */
        if (!errors && strstr(text_string(&build->reason), "unclosed delimiter"))
            return run_rustc(rustc, &build->source->text, "--emit metadata");
        /* A compiler that lacks the edition complains of no place in the file. */
        if (!errors && strstr(text_string(&build->reason), "--> "))
            errors = arena_text(&arena, &build->reason);
    }
    if (!errors)
        return fail_build(build, NOT_JUDGED, "%s", text_string(&build->reason));
    const char *remedy = remedy_for(build->source, errors);
    return remedy ? fail_build(build, NOT_JUDGED, "%s:\n%s", remedy, errors)
                  : fail_build(build, COMPILE_ERROR, "%s", errors);
}

bool build_crate(struct rustc *rustc, const struct text *crate) {
    if (!run_rustc(rustc, crate,
                   "-C opt-level=2 -C codegen-units=1 -C strip=debuginfo -o solution"))
        return false;
    words_format(&rustc->build->recipe.command, "%s/solution", rustc->build->folder);
    return true;
}
