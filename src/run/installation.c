#include "run/installation.h"

#include "base/arena.h"
#include "run/process.h"
#include "system/files.h"

#include <glob.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool lies_within(const char *path, const char *folder) {
    size_t length = strlen(folder);
    return strncmp(path, folder, length) == 0 && path[length] == '/';
}

static const char *parent_of(struct arena *arena, const char *path) {
    return arena_bytes(arena, path, (size_t)max64(base_name(path) - path - 1, 0));
}

static bool are_one_file(const char *a, const char *b) {
    struct stat first, second;
    return a && b && stat(a, &first) == 0 && stat(b, &second) == 0 &&
           first.st_dev == second.st_dev && first.st_ino == second.st_ino;
}

/* rustup's shims are rustup itself under other names. Those of pyenv, asdf and their kin lie in
 * ROOT/shims, where ROOT is named after the manager. NULL if the program is no shim. */
static const char *manager_of(struct arena *arena, const char *program) {
    const char *folder = parent_of(arena, program), *root = parent_of(arena, folder);
    const char *rustup = arena_format(arena, "%s/rustup", folder);
    if (strcmp(base_name(folder), "shims") != 0)
        return are_one_file(program, rustup) ? rustup : NULL;
    const char *name = base_name(root) + (*base_name(root) == '.');
    const char *own = arena_format(arena, "%s/bin/%s", root, name);
    return path_exists(own) ? own : name;
}

void pass_over_shim(struct text *program) {
    SCOPED_ARENA arena = {0};
    SCOPED_WORDS command = {0};
    SCOPED_PROCESS process = {0};
    const char *manager = manager_of(&arena, text_string(program));
    if (!manager)
        return;
    /* This is not confined, so it runs where no submission's files can choose the version. */
    WORDS_ADD(&command, manager, "which", base_name(text_string(program)));
    if (!start_process(&process, (struct launch){.command = &command, .folder = "/"}) ||
        wait_for_process(&process, &(struct text){0}, (struct process_limits){.seconds = 10}) !=
            EXITED ||
        !exited_well(&process) || *text_string(&process.output) != '/')
        return;
    text_truncate(program, 0);
    text_add_bytes(program, process.output.bytes, strcspn(process.output.bytes, "\n"));
}

static void add_once(struct words *paths, const char *path) {
    for (int i = 0; i < paths->count; i++)
        if (strcmp(paths->items[i], path) == 0 || lies_within(path, paths->items[i]))
            return;
    WORDS_ADD(paths, path);
}

/* Adds the parts of a prefix that toolchains use, and never the whole, which may hold anything. */
static void add_prefix(struct arena *arena, const char *prefix, struct words *paths) {
    /* gcc keeps its C library in a folder that is named after its target. */
    const char *parts = "bin,lib,lib64,libexec,include,conf,pyvenv.cfg,*-linux-gnu*,*-linux-musl*";
    if (is_folder(arena_format(arena, "%s/pkg/tool", prefix))) /* Go */
        parts = "bin,lib,pkg,src,go.env,VERSION";
    else if (is_folder(arena_format(arena, "%s/Cellar", prefix))) /* Homebrew */
        parts = "bin,lib,include,opt,Cellar";
    SCOPED_TEXT pattern = {0};
    for (const char *at = prefix; *at; at++)
        text_format(&pattern, "%s%c", strchr("\\*?[]{},", *at) ? "\\" : "", *at);
    text_format(&pattern, "/{%s}", parts);
    glob_t found = {0};
    if (glob(text_string(&pattern), GLOB_BRACE, NULL, &found) == 0)
        for (size_t i = 0; i < found.gl_pathc; i++)
            add_once(paths, found.gl_pathv[i]);
    globfree(&found);
}

/* The Python that a virtual environment was made from, or NULL. */
static const char *base_python(struct arena *arena, const char *prefix) {
    SCOPED_TEXT settings = {0};
    read_whole_file(arena_format(arena, "%s/pyvenv.cfg", prefix), 1 << 16, &settings);
    const char *home = strstr(text_string(&settings), "home = /");
    if (!home)
        return NULL;
    home = strchr(home, '/');
    return arena_format(arena, "%.*s/python3", (int)strcspn(home, "\r\n"), home);
}

/* The absolute path that a link points to, or NULL if it is no link. */
static const char *follow_link(struct arena *arena, const char *path) {
    char content[PATH_MAX] = "";
    if (readlink(path, content, sizeof content - 1) < 0)
        return NULL;
    const char *folder = parent_of(arena, path), *target = content;
    for (; strncmp(target, "../", 3) == 0; target += 3)
        folder = parent_of(arena, folder);
    return *target == '/' ? arena_format(arena, "%s", target)
                          : arena_format(arena, "%s/%s", folder, target);
}

static void add_program(struct arena *arena, const char *program, const char *target,
                        struct installation *found) {
    const char *folder = parent_of(arena, program), *prefix = parent_of(arena, folder);
    const char *home = getenv("HOME");
    if (lies_within(program, "/bin") || lies_within(program, "/etc/alternatives") ||
        (lies_within(program, "/usr") && !(home && lies_within(program, home))))
        return;
    /* A link in ~/bin does not make the home folder a toolchain. */
    if (strcmp(base_name(folder), "bin") == 0 && !(target && are_one_file(prefix, home)))
        add_prefix(arena, prefix, &found->paths);
    else if (target)
        WORDS_ADD(&found->links, target, program);
    else
        add_once(&found->paths, program);
}

void list_installation(const char *program, struct installation *found) {
    enum { MOST_LINKS = 8 };
    SCOPED_ARENA arena = {0};
    const char *step = program;
    for (int links = 0; step && links < MOST_LINKS; links++) {
        const char *target = follow_link(&arena, step);
        add_program(&arena, step, target, found);
        step = target ? target : base_python(&arena, parent_of(&arena, parent_of(&arena, step)));
    }
    /* One of the folders may be a link too, and programs look for libraries by their real paths. */
    char real[PATH_MAX];
    if (realpath(program, real))
        add_program(&arena, real, NULL, found);
}
