#include "run/spawn.h"

#include "base/arena.h"
#include "system/files.h"

#include <errno.h>
#include <fcntl.h>
#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

static bool is_program(const char *path) {
    return access(path, X_OK) == 0 && !is_folder(path);
}

/* Absolute, since the child may run in another folder. */
static bool try_program(struct text *path, const char *folder, int length, const char *name) {
    char here[4096];
    text_truncate(path, 0);
    if (*(length ? folder : name) != '/' && getcwd(here, sizeof here))
        text_format(path, "%s/", here);
    text_format(path, "%.*s%s%s", length, folder, length ? "/" : "", name);
    return !path->failed && is_program(path->bytes);
}

bool find_program(const char *name, struct text *path) {
    if (strchr(name, '/'))
        return try_program(path, "", 0, name);
    const char *folders = getenv("PATH");
    for (folders = folders ? folders : "/usr/bin:/bin"; *folders; folders += *folders == ':') {
        int length = (int)strcspn(folders, ":");
        if (try_program(path, folders, length, name))
            return true;
        folders += length;
    }
    return false;
}

struct child {
    const char *program;
    const struct launch *launch;
    char **environment;
    struct rlimit stack;
    int *ends;
    int error; /* why it did not start */
};

static void close_from(int first) {
#ifdef SYS_close_range
    if (syscall(SYS_close_range, first, ~0U, 0) == 0)
        return;
#endif
    for (long last = sysconf(_SC_OPEN_MAX); first < last; first++)
        close(first);
}

/* Runs in our memory until the exec, so it may only make system calls. It does not return, so
 * AddressSanitizer would leave its marks on our stack. */
__attribute__((no_sanitize_address)) static int become_child(void *argument) {
    struct child *child = argument;
    setsid();
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    prctl(PR_SET_CHILD_SUBREAPER, 1); /* Its orphans stay in its tree, where they are measured. */
    signal(SIGPIPE, SIG_DFL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0});
    setrlimit(RLIMIT_STACK, &child->stack);

    /* The ends move out of the way first, since one may sit on a number that another needs. */
    int moved[STREAMS];
    for (int stream = 0; stream < STREAMS; stream++)
        moved[stream] = fcntl(child->ends[stream], F_DUPFD, STREAMS);
    for (int stream = 0; stream < STREAMS; stream++)
        if (dup2(moved[stream], stream) < 0)
            close(stream);
    close_from(STREAMS);

    if (!child->launch->folder || chdir(child->launch->folder) == 0)
        execve(child->program, child->launch->command->items, child->environment);
    child->error = errno;
    return 127;
}

/* glibc gives each new thread a stack of this size too, and the kernel refuses one that the machine
 * could never fill. */
static struct rlimit stack_limit(uint64_t wanted) {
    struct rlimit limit;
    getrlimit(RLIMIT_STACK, &limit);
    uint64_t most = (uint64_t)sysconf(_SC_PHYS_PAGES) * (uint64_t)sysconf(_SC_PAGESIZE) / 2;
    most = most < limit.rlim_max ? most : limit.rlim_max;
    if (wanted)
        limit.rlim_cur = wanted < most ? wanted : most;
    return limit;
}

static char **environment_with(struct arena *arena, const struct words *variables) {
    if (!variables)
        return environ;
    int count = 0;
    while (environ[count])
        count++;
    char **environment = ARENA_NEW(arena, char *, variables->count + count + 1);
    for (int i = 0; i < variables->count; i++)
        environment[i] = variables->items[i];
    for (int i = 0; i < count; i++)
        environment[variables->count + i] = environ[i];
    return environment;
}

int spawn(const struct launch *launch, int ends[STREAMS], pid_t *id) {
    SCOPED_TEXT program = {0};
    if (launch->command->failed || !launch->command->count)
        return ENOENT;
    if (!find_program(launch->command->items[0], &program))
        return path_exists(launch->command->items[0]) ? EACCES : ENOENT;

    /* A child that becomes another user must still be able to open /dev/stdin and the like. */
    struct stat about;
    for (int stream = 0; geteuid() == 0 && stream < STREAMS; stream++)
        if (ends[stream] >= 0 && fstat(ends[stream], &about) == 0 && S_ISFIFO(about.st_mode))
            fchmod(ends[stream], 0666);

    SCOPED_ARENA arena = {0};
    struct child child = {program.bytes, launch, environment_with(&arena, launch->variables),
                          stack_limit(launch->stack), ends};
    /* Unlike fork, this copies no page tables. We are suspended while the child uses the stack. */
    _Alignas(16) char stack[64 << 10];
    pid_t started =
        clone(become_child, stack + sizeof stack, CLONE_VM | CLONE_VFORK | SIGCHLD, &child);
    if (started < 0)
        return errno;
    if (child.error)
        waitpid(started, NULL, 0);
    else
        *id = started;
    return child.error;
}

void spawn_in_background(const struct words *command, const char *folder, int held) {
    if (command->failed || fork() != 0)
        return;
    /* Whoever reads our output must see its end when we end, and Ctrl-C is no longer for this. */
    int nothing = open("/dev/null", O_WRONLY);
    if (setpgid(0, 0) == 0 && setpriority(PRIO_PROCESS, 0, 19) == 0 && chdir(folder) == 0 &&
        dup2(held, STREAM_INPUT) >= 0 && dup2(nothing, STREAM_OUTPUT) >= 0 &&
        dup2(nothing, STREAM_ERRORS) >= 0) {
        close_from(STREAM_ERRORS + 1);
        execv(command->items[0], command->items);
    }
    _exit(127);
}
