#include "run/sandbox.h"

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

/* Ubuntu 24.04 lets a program make a user namespace, but gives it no rights there. */
static void explain_failure(struct text *out, const char *errors) {
    text_format(out, "bubblewrap cannot start: %.*s", (int)strcspn(errors, "\n"), errors);
    if (strstr(errors, "setting up uid map: Permission denied") ||
        strstr(errors, "loopback: Failed RTM_NEWADDR"))
        text_add(out, ". AppArmor is the usual cause, as on Ubuntu 24.04. Give bwrap an AppArmor "
                      "profile that allows 'userns', or lift the restriction until the next boot "
                      "with 'sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0'");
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
              "/dev", "--tmpfs", "/dev/shm", "--tmpfs", "/tmp");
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
    explain_failure(why_not, started ? text_string(&process.errors) : strerror(errno));
    return false;
}

/* The system's programs are there already, and many are links, which cannot be bound over. */
static bool is_system_program(const char *path) {
    return lies_within(path, "/bin") || lies_within(path, "/usr/bin");
}

static void add_readable(struct words *command, const char *path) {
    if (!is_system_program(path))
        WORDS_ADD(command, "--ro-bind-try", path, path);
}

/* The length of PREFIX if the path is PREFIX/folder/NAME, and otherwise 0. */
static int prefix_before(const char *path, const char *folder) {
    int prefix = (int)(base_name(path) - path) - (int)strlen(folder);
    return prefix > 0 && strncmp(path + prefix, folder, strlen(folder)) == 0 ? prefix : 0;
}

/* Only the parts of PREFIX that a toolchain has. Never PREFIX itself, which may be the home folder.
 */
static void add_parts(struct words *command, const char *path, int prefix, const char *names) {
    SCOPED_WORDS parts = {0};
    words_split(&parts, names);
    for (int i = 0; i < parts.count; i++) {
        SCOPED_TEXT part = {0};
        text_format(&part, "%.*s/%s", prefix, path, parts.items[i]);
        add_readable(command, text_string(&part));
    }
}

static void add_installation(struct words *command, const char *program) {
    if (is_system_program(program))
        return;
    if (prefix_before(program, "/bin/"))
        add_parts(command, program, prefix_before(program, "/bin/"),
                  "bin lib lib64 libexec include conf pyvenv.cfg");
    else if (prefix_before(program, "/shims/")) /* of pyenv and its kin */
        add_parts(command, program, prefix_before(program, "/shims/"),
                  "shims libexec plugins pyenv.d versions version");
    else
        add_readable(command, program);
}

/* The programs in ~/.cargo/bin only pass a command on to a toolchain in rustup's own folder. */
static void add_rustup(struct words *command, const char *program) {
    SCOPED_TEXT path = {0};
    text_format(&path, "%.*srustup", (int)(base_name(program) - program), program);
    struct stat own, rustup;
    if (stat(program, &own) != 0 || stat(text_string(&path), &rustup) != 0 ||
        own.st_dev != rustup.st_dev || own.st_ino != rustup.st_ino)
        return;
    const char *chosen = getenv("RUSTUP_HOME"), *home = getenv("HOME");
    text_truncate(&path, 0);
    text_format(&path, "%s%s", chosen ? chosen : home ? home : "", chosen ? "" : "/.rustup");
    WORDS_ADD(command, "--tmpfs", text_string(&path)); /* It makes folders there at every start. */
    add_parts(command, text_string(&path), (int)path.length, "toolchains settings.toml");
    WORDS_ADD(command, "--setenv", "RUSTUP_HOME", text_string(&path));
}

/* Go keeps its compiler and the source of its library beside bin. */
static void add_go(struct words *command, const char *program) {
    int prefix = prefix_before(program, "/bin/");
    SCOPED_TEXT tools = {0};
    text_format(&tools, "%.*s/pkg/tool", prefix, program);
    if (prefix && !lies_within(program, "/usr") && is_folder(text_string(&tools)))
        add_parts(command, program, prefix, "pkg src go.env VERSION");
}

/* Its own installation, the one that it links to, and the one that a virtualenv was made from. */
static void add_toolchain(struct words *command, const char *program) {
    char resolved[PATH_MAX];
    add_installation(command, program);
    if (realpath(program, resolved) && strcmp(resolved, program) != 0)
        add_installation(command, resolved);
    add_rustup(command, program);
    add_go(command, realpath(program, resolved) ? resolved : program);

    SCOPED_TEXT path = {0};
    SCOPED_TEXT settings = {0};
    text_format(&path, "%.*s/pyvenv.cfg", prefix_before(program, "/bin/"), program);
    const char *home = read_whole_file(text_string(&path), 1 << 16, &settings)
                           ? strstr(text_string(&settings), "home = /")
                           : NULL;
    if (!home)
        return;
    home = strchr(home, '/');
    text_truncate(&path, 0);
    text_format(&path, "%.*s/python", (int)strcspn(home, "\r\n"), home);
    add_installation(command, text_string(&path));
}

/* Files, and folders below ours: "." or "/" among the arguments must not open everything. */
static void add_named_paths(struct words *wrapped, const struct words *command) {
    char here[PATH_MAX], path[PATH_MAX];
    if (!getcwd(here, sizeof here))
        return;
    for (int i = 1; i < command->count; i++)
        if (realpath(command->items[i], path) && (!is_folder(path) || lies_within(path, here)))
            add_readable(wrapped, path);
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

bool confine(const struct sandbox *sandbox, struct access access, struct words *command) {
    SCOPED_TEXT program = {0};
    if (!sandbox->command.count)
        return true;
    command->failed = command->failed || !find_program(command->items[0], &program);
    if (command->failed)
        return false;
    struct words wrapped = {0};
    words_append(&wrapped, &sandbox->command);
    if (!access.readable ||
        strcmp(access.readable, program.bytes) != 0) /* a submission is no toolchain */
        add_toolchain(&wrapped, program.bytes);
    if (access.readable)
        add_readable(&wrapped, access.readable);
    if (access.folder)
        WORDS_ADD(&wrapped, "--bind", access.folder, access.folder, "--chdir", access.folder);
    else
        add_named_paths(&wrapped, command);
    WORDS_ADD(&wrapped, "--remount-ro", "/dev", "--remount-ro", "/proc", "--remount-ro", "/",
              "--setenv", "PATH");
    words_format(&wrapped, "%.*s:/usr/local/bin:/usr/bin:/bin",
                 (int)(base_name(program.bytes) - program.bytes - 1), program.bytes);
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
