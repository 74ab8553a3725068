#include "judge/sandbox.h"

#include "judge/process.h"
#include "system/files.h"

#include <errno.h>
#include <glob.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Programs and libraries, and the few settings without which they do not start. */
static const char *const system_paths[] = {"/usr",
                                           "/bin",
                                           "/sbin",
                                           "/lib*",
                                           "/etc/alternatives",
                                           "/etc/ld.so.*",
                                           "/etc/java*",
                                           "/etc/python*",
                                           "/etc/ssl/openssl.cnf"};

static bool lies_within(const char *path, const char *folder) {
    size_t length = strlen(folder);
    return strncmp(path, folder, length) == 0 && path[length] == '/';
}

static void add_system(struct words *command, const struct words *private_paths) {
    glob_t found = {0};
    for (size_t i = 0; i < COUNT_OF(system_paths); i++)
        glob(system_paths[i], i ? GLOB_APPEND : 0, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        WORDS_ADD(command, "--ro-bind-try", found.gl_pathv[i], found.gl_pathv[i]);
        for (int k = 0; k < private_paths->count; k++)
            if (lies_within(private_paths->items[k], found.gl_pathv[i]))
                WORDS_ADD(command, "--tmpfs", private_paths->items[k]);
    }
    globfree(&found);
}

bool open_sandbox(struct sandbox *sandbox, const struct words *private_paths,
                  struct text *why_not) {
    SCOPED_TEXT program = {0};
    if (!find_program("bwrap", &program)) {
        text_add(why_not, "bubblewrap (bwrap) is not installed");
        return false;
    }
    /* env clears the environment before bubblewrap, whose own could be read through /proc. */
    WORDS_ADD(&sandbox->command, "/usr/bin/env", "-i", "HOME=/tmp", "LANG=C.UTF-8", program.bytes,
              "--unshare-all", "--die-with-parent", "--cap-drop", "ALL", "--proc", "/proc", "--dev",
              "/dev", "--tmpfs", "/tmp");
    add_system(&sandbox->command, private_paths);

    SCOPED_WORDS trial = {0};
    SCOPED_PROCESS process = {0};
    WORDS_ADD(&trial, "true");
    confine(sandbox, (struct access){0}, &trial);
    bool started = start_process(&process, (struct launch){&trial});
    if (started &&
        wait_for_process(&process, &(struct text){0}, (struct process_limits){.seconds = 10}) ==
            EXITED &&
        exited_well(&process))
        return true;
    const char *reason = started ? text_string(&process.errors) : strerror(errno);
    text_format(why_not, "bubblewrap cannot start: %.*s", (int)strcspn(reason, "\n"), reason);
    return false;
}

static void add_readable(struct words *command, const char *path) {
    if (!lies_within(path, "/bin") && !lies_within(path, "/usr/bin"))
        WORDS_ADD(command, "--ro-bind-try", path, path);
}

/* A program in PREFIX/bin gets the parts of PREFIX that a toolchain has. Never PREFIX itself,
 * which may be the home folder. */
static void add_toolchain(struct words *command, const char *program) {
    static const char *const parts[] = {"bin",     "lib",  "lib64",     "libexec",
                                        "include", "conf", "pyvenv.cfg"};
    int prefix = (int)(base_name(program) - program) - (int)strlen("/bin/");
    if (prefix < 0 || strncmp(program + prefix, "/bin/", strlen("/bin/")) != 0) {
        add_readable(command, program);
        return;
    }
    for (size_t i = 0; i < COUNT_OF(parts) && prefix > 0 && !lies_within(program, "/usr/bin");
         i++) {
        SCOPED_TEXT path = {0};
        text_format(&path, "%.*s/%s", prefix, program, parts[i]);
        add_readable(command, text_string(&path));
    }
}

static void add_named_files(struct words *wrapped, const struct words *command) {
    char here[PATH_MAX];
    if (!getcwd(here, sizeof here))
        return;
    for (int i = 1; i < command->count; i++) {
        SCOPED_TEXT path = {0};
        bool relative = command->items[i][0] != '/';
        text_format(&path, "%s%s%s", relative ? here : "", relative ? "/" : "", command->items[i]);
        if (path_exists(text_string(&path)) && !is_folder(text_string(&path)))
            add_readable(wrapped, path.bytes);
    }
    WORDS_ADD(wrapped, "--dir", here, "--chdir", here);
}

void confine(const struct sandbox *sandbox, struct access access, struct words *command) {
    SCOPED_TEXT program = {0};
    char resolved[PATH_MAX];
    /* A program that is not there is left to fail as it would outside. */
    if (!sandbox->command.count || command->failed || !find_program(command->items[0], &program))
        return;
    struct words wrapped = {0};
    words_append(&wrapped, &sandbox->command);
    add_toolchain(&wrapped, program.bytes);
    if (realpath(program.bytes, resolved) && strcmp(resolved, program.bytes) != 0)
        add_toolchain(&wrapped, resolved);
    if (access.readable)
        add_readable(&wrapped, access.readable);
    if (access.writable)
        WORDS_ADD(&wrapped, "--bind", access.writable, access.writable, "--chdir", access.writable);
    else
        add_named_files(&wrapped, command);
    WORDS_ADD(&wrapped, "--remount-ro", "/dev", "--remount-ro", "/proc", "--remount-ro", "/",
              "--setenv", "PATH");
    words_format(&wrapped, "%.*s:/usr/local/bin:/usr/bin:/bin",
                 (int)(base_name(program.bytes) - program.bytes - 1), program.bytes);
    WORDS_ADD(&wrapped, "--", program.bytes);
    words_add_list(&wrapped, (const char *const *)command->items + 1);
    words_release(command);
    *command = wrapped;
}
