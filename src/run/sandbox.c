#include "run/sandbox.h"

#include "run/installation.h"
#include "run/process.h"
#include "system/files.h"

#include <errno.h>
#include <glob.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/utsname.h>
#include <unistd.h>

/* Programs and libraries, and the few settings without which they do not start. */
static const char *const system_paths[] = {"/usr",         "/bin",
                                           "/sbin",        "/lib*",
                                           "/nix/store",   "/etc/alternatives",
                                           "/etc/ld.so.*", "/etc/java*",
                                           "/etc/python*", "/etc/ssl/openssl.cnf"};

/* Shows a file or folder, but none of the private folders within it. */
static void add_readable(const struct sandbox *sandbox, struct words *command, const char *path) {
    WORDS_ADD(command, "--ro-bind-try", path, path);
    for (int i = 0; i < sandbox->private_paths.count; i++)
        if (lies_within(sandbox->private_paths.items[i], path))
            WORDS_ADD(command, "--tmpfs", sandbox->private_paths.items[i]);
}

/* Ubuntu 24.04 lets a program make a user namespace, but gives it no rights there. */
static void explain_failure(struct text *out, const struct sandbox *sandbox, const char *errors) {
    text_format(out, "%s cannot start: %.*s", sandbox->user ? "setpriv" : "bubblewrap",
                (int)strcspn(errors, "\n"), errors);
    if (strstr(errors, "setting up uid map: Permission denied") ||
        strstr(errors, "loopback: Failed RTM_NEWADDR"))
        text_add(out, ". AppArmor is the usual cause, as on Ubuntu 24.04. Give bwrap an AppArmor "
                      "profile that allows 'userns', or lift the restriction until the next boot "
                      "with 'sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0'");
}

static bool use_bubblewrap(struct sandbox *sandbox, struct text *why_not) {
    SCOPED_TEXT program = {0};
    if (!find_program("bwrap", &program)) {
        text_add(why_not, "bubblewrap (bwrap) is not installed; on Debian or Ubuntu, run "
                          "'sudo apt install bubblewrap'");
        return false;
    }
    /* env clears the environment before bubblewrap, whose own could be read through /proc. */
    WORDS_ADD(&sandbox->command, "/usr/bin/env", "-i", "HOME=/tmp", "LANG=C.UTF-8", program.bytes,
              "--unshare-all", "--die-with-parent", "--cap-drop", "ALL", "--proc", "/proc", "--dev",
              "/dev", "--tmpfs", "/dev/shm", "--tmpfs", "/tmp");
    glob_t system = {0};
    for (size_t i = 0; i < COUNT_OF(system_paths); i++)
        glob(system_paths[i], i ? GLOB_APPEND : 0, NULL, &system);
    for (size_t i = 0; i < system.gl_pathc; i++)
        add_readable(sandbox, &sandbox->command, system.gl_pathv[i]);
    globfree(&system);
    return true;
}

static bool use_other_user(struct sandbox *sandbox, struct text *why_not) {
    if (geteuid() != 0) {
        text_add(why_not, "only root can run a solution as another user");
        return false;
    }
    struct words *command = &sandbox->command;
    WORDS_ADD(command, "/usr/bin/env", "-i", "HOME=/tmp", "LANG=C.UTF-8");
    words_format(command, "PATH=%s", getenv("PATH") ? getenv("PATH") : "/usr/bin:/bin");
    WORDS_ADD(command, "/usr/bin/setpriv", "--clear-groups", "--no-new-privs", "--pdeathsig=keep");
    words_format(command, "--reuid=%" PRId64, sandbox->user);
    words_format(command, "--regid=%" PRId64, sandbox->user);
    return true;
}

bool open_sandbox(struct sandbox *sandbox, struct text *why_not) {
    if (!(sandbox->user ? use_other_user : use_bubblewrap)(sandbox, why_not))
        return false;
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
    explain_failure(why_not, sandbox, started ? text_string(&process.errors) : strerror(errno));
    return false;
}

static void add_toolchain(const struct sandbox *sandbox, struct words *command,
                          const char *program) {
    struct installation found = {0};
    list_installation(program, &found);
    for (int i = 0; i + 1 < found.links.count; i += 2)
        WORDS_ADD(command, "--symlink", found.links.items[i], found.links.items[i + 1]);
    for (int i = 0; i < found.paths.count; i++)
        add_readable(sandbox, command, found.paths.items[i]);
    words_release(&found.links);
    words_release(&found.paths);
}

/* Files, and folders below ours: "." or "/" among the arguments must not open everything. */
static void add_named_paths(const struct sandbox *sandbox, struct words *wrapped,
                            const struct words *command) {
    char here[PATH_MAX], path[PATH_MAX];
    if (!getcwd(here, sizeof here))
        return;
    for (int i = 1; i < command->count; i++)
        if (realpath(command->items[i], path) && (!is_folder(path) || lies_within(path, here)))
            add_readable(sandbox, wrapped, path);
    WORDS_ADD(wrapped, "--dir", here, "--chdir", here);
}

/* The runner counts a solution's tasks itself, since the kernel's limit does not hold for root.
 * That one is a looser backstop, with room for a parallel compiler. Before Linux 5.14 it would
 * count the user's processes outside the sandbox too. */
static void add_resource_limits(struct words *command) {
    WORDS_ADD(command, "/usr/bin/prlimit");
    words_format(command, "--fsize=%d", SANDBOX_FILE_BYTES);
    struct utsname kernel;
    if (uname(&kernel) == 0 && strverscmp(kernel.release, "5.14") >= 0)
        words_format(command, "--nproc=%d", 4 * SANDBOX_TASKS);
}

static void add_mounts(const struct sandbox *sandbox, struct access access, struct text *program,
                       const struct words *command, struct words *wrapped) {
    /* A submission that runs by itself is no toolchain, though it may lie in a folder named bin. */
    if (!access.readable || strcmp(access.readable, program->bytes) != 0) {
        pass_over_shim(program);
        add_toolchain(sandbox, wrapped, text_string(program));
    }
    if (access.readable)
        WORDS_ADD(wrapped, "--ro-bind-try", access.readable, access.readable);
    if (access.headers)
        WORDS_ADD(wrapped, "--ro-bind-try", access.headers, access.headers);
    if (access.cache)
        WORDS_ADD(wrapped, "--bind", access.cache, access.cache);
    if (access.folder)
        WORDS_ADD(wrapped, "--bind", access.folder, access.folder, "--chdir", access.folder);
    else
        add_named_paths(sandbox, wrapped, command);
    WORDS_ADD(wrapped, "--remount-ro", "/dev", "--remount-ro", "/proc", "--remount-ro", "/",
              "--setenv", "PATH");
    words_format(wrapped, "%.*s:/usr/local/bin:/usr/bin:/bin",
                 (int)(base_name(program->bytes) - program->bytes - 1), program->bytes);
}

bool is_within_reach(const struct sandbox *sandbox, const char *path) {
    char real[PATH_MAX];
    if (!sandbox->user || !realpath(path, real))
        return true;
    struct stat about;
    for (char *slash; (slash = strrchr(real, '/')); *slash = '\0')
        if (stat(real, &about) == 0 && about.st_uid != sandbox->user &&
            !(about.st_mode & (S_ISDIR(about.st_mode) ? S_IXOTH : S_IROTH)))
            return false;
    return true;
}

/* The user may add files to it, but cannot replace ours. */
static bool share_folder(const struct sandbox *sandbox, const char *folder) {
    return !folder || (chown(folder, 0, (gid_t)sandbox->user) == 0 && chmod(folder, 01770) == 0);
}

bool confine(const struct sandbox *sandbox, struct access access, struct words *command) {
    SCOPED_TEXT program = {0};
    if (!sandbox->command.count || (sandbox->user && access.is_problems_own))
        return true;
    command->failed = command->failed || !find_program(command->items[0], &program);
    if (command->failed)
        return false;
    struct words wrapped = {0};
    words_append(&wrapped, &sandbox->command);
    if (sandbox->user)
        wrapped.failed |=
            !share_folder(sandbox, access.folder) || !share_folder(sandbox, access.cache);
    else
        add_mounts(sandbox, access, &program, command, &wrapped);
    WORDS_ADD(&wrapped, "--");
    add_resource_limits(&wrapped);
    WORDS_ADD(&wrapped, "--", program.bytes);
    words_add_list(&wrapped, (const char *const *)command->items + 1);
    words_release(command);
    *command = wrapped;
    return true;
}

void pass_variables(struct words *out, const struct words *command, const struct words *variables) {
    out->failed = command->failed;
    for (int i = 0; i < command->count; i++) {
        WORDS_ADD(out, command->items[i]);
        if (i == 1 && strcmp(command->items[0], "/usr/bin/env") == 0 &&
            strcmp(command->items[1], "-i") == 0)
            words_append(out, variables);
    }
}
