#include "first_judge/process.h"

#include "base/clock.h"
#include "first_judge/tree.h"
#include "system/files.h"
#include "system/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

enum { TICK_MS = 25, KEPT_BYTES = 32 << 10 };

void adopt_orphans(void) {
    prctl(PR_SET_CHILD_SUBREAPER, 1);
}

void end_orphans(void) {
    while (kill_children() > 0)
        continue; /* their children are ours now */
}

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

static void close_descriptor(int *descriptor) {
    if (*descriptor >= 0)
        close(*descriptor);
    *descriptor = -1;
}

/* Runs between fork and exec, so it may only make system calls. Reports a failure on `verdict`. */
static _Noreturn void become_child(const char *program, struct launch launch, int ends[STREAMS],
                                   int verdict) {
    setsid();
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    signal(SIGPIPE, SIG_DFL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0});
    /* Out of the way first, since any of them may sit on a number that another needs. */
    verdict = fcntl(verdict, F_DUPFD_CLOEXEC, STREAMS);
    for (int stream = 0; stream < STREAMS; stream++)
        ends[stream] = fcntl(ends[stream], F_DUPFD_CLOEXEC, STREAMS);
    for (int stream = 0; stream < STREAMS; stream++)
        if (dup2(ends[stream], stream) < 0)
            close(stream);
    if (!launch.folder || chdir(launch.folder) == 0)
        execv(program, launch.command->items);
    int error = errno;
    _exit(write(verdict, &error, sizeof error) < 0 ? 126 : 127);
}

static bool open_streams(struct process *process, struct launch launch, int ends[STREAMS]) {
    for (enum stream stream = 0; stream < STREAMS; stream++) {
        bool inward = stream == STREAM_INPUT || stream == STREAM_REQUESTS;
        int pair[2];
        if (stream >= STREAM_REQUESTS && !launch.converses)
            continue;
        if (stream == STREAM_INPUT ? launch.converses
                                   : stream == STREAM_OUTPUT && launch.discards_output) {
            ends[stream] = open("/dev/null", O_RDWR | O_CLOEXEC);
        } else if (pipe2(pair, O_CLOEXEC) == 0) {
            ends[stream] = pair[!inward];
            process->pipes[stream] = pair[inward];
            fcntl(process->pipes[stream], F_SETFL, O_NONBLOCK);
        }
        if (ends[stream] < 0)
            return false;
    }
    return true;
}

/* Returns 0, or why the program did not start. */
static int spawn(struct process *process, const char *program, struct launch launch,
                 int ends[STREAMS]) {
    int verdict[2], error = 0;
    if (!open_streams(process, launch, ends) || pipe2(verdict, O_CLOEXEC) != 0)
        return errno;
    pid_t id = fork();
    if (id == 0)
        become_child(program, launch, ends, verdict[1]);
    error = id < 0 ? errno : 0;
    close(verdict[1]);
    if (id > 0 && read(verdict[0], &error, sizeof error) > 0)
        waitpid(id, NULL, 0);
    close(verdict[0]);
    process->id = error ? 0 : id;
    return error;
}

static void close_streams(struct process *process) {
    for (enum stream stream = 0; stream < STREAMS; stream++)
        close_descriptor(&process->pipes[stream]);
    close_descriptor(&process->exit_watch);
}

bool start_process(struct process *process, struct launch launch) {
    release_process(process);
    *process = (struct process){.exit_watch = -1,
                                .pipes = {-1, -1, -1, -1, -1},
                                .converses = launch.converses,
                                .memory_checked = clock_seconds()};
    int ends[STREAMS] = {-1, -1, -1, -1, -1}, error = ENOMEM;
    SCOPED_TEXT program = {0};
    if (!launch.command->failed)
        error = find_program(launch.command->items[0], &program)
                    ? spawn(process, program.bytes, launch, ends)
                : path_exists(launch.command->items[0]) ? EACCES
                                                        : ENOENT;
    for (enum stream stream = 0; stream < STREAMS; stream++)
        close_descriptor(&ends[stream]);
    if (error)
        close_streams(process);
    else /* Without this, on an old kernel, an exit is noticed at the next tick. */
        process->exit_watch = (int)syscall(SYS_pidfd_open, process->id, 0);
    errno = error;
    return !error;
}

/* Takes what is there, up to a pipe's worth. */
static void drain(int *pipe, struct text *into, bool keep_all) {
    char buffer[65536];
    ssize_t count = *pipe < 0 ? 0 : read(*pipe, buffer, sizeof buffer);
    if (count == 0 || (count < 0 && errno != EAGAIN && errno != EINTR))
        close_descriptor(pipe);
    if (count > 0)
        text_add_bytes(into, buffer, (size_t)count);
    if (!keep_all && into->length > 2 * (size_t)KEPT_BYTES) {
        memmove(into->bytes, into->bytes + into->length - KEPT_BYTES, KEPT_BYTES);
        text_truncate(into, KEPT_BYTES);
    }
}

static void drain_all(struct process *process, bool keep_all) {
    /* Replies first: whatever was printed before one is then in the other pipes already. */
    drain(&process->pipes[STREAM_REPLIES], &process->replies, false);
    drain(&process->pipes[STREAM_OUTPUT], &process->output, keep_all);
    drain(&process->pipes[STREAM_ERRORS], &process->errors, keep_all);
}

static void stop(struct process *process) {
    if (!process->id)
        return;
    kill_tree(process->id);
    waitpid(process->id, &process->status, 0);
    close_streams(process);
    process->id = 0;
}

static bool has_exited(const struct process *process) {
    siginfo_t info = {0};
    /* Unreaped, it keeps its id, so that killing its group cannot hit a stranger. */
    return waitid(P_PID, (id_t)process->id, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid;
}

static void feed(struct process *process, int *pipe, const struct text *input, size_t *sent) {
    ssize_t count = *pipe >= 0 && *sent < input->length
                        ? write(*pipe, input->bytes + *sent, input->length - *sent)
                        : 0;
    *sent += count > 0 ? (size_t)count : 0;
    if ((count < 0 && errno != EAGAIN && errno != EINTR) ||
        (*sent == input->length && !process->converses))
        close_descriptor(pipe);
}

static bool is_over_memory(struct process *process, uint64_t limit) {
    double now = clock_seconds();
    if (!limit || now - process->memory_checked < TICK_MS / 1000.0)
        return false;
    process->memory_checked = now;
    return tree_memory(process->id) > limit;
}

static enum ending watch(struct process *process, const struct text *input,
                         struct process_limits limits) {
    int *inward = &process->pipes[process->converses ? STREAM_REQUESTS : STREAM_INPUT];
    double deadline = clock_seconds() + limits.seconds;
    for (size_t sent = 0;;) {
        feed(process, inward, input, &sent);
        struct pollfd watched[] = {{sent < input->length ? *inward : -1, POLLOUT},
                                   {process->pipes[STREAM_OUTPUT], POLLIN},
                                   {process->pipes[STREAM_ERRORS], POLLIN},
                                   {process->pipes[STREAM_REPLIES], POLLIN},
                                   {process->exit_watch, POLLIN}};
        poll(watched, COUNT_OF(watched),
             (int)clamp64((int64_t)((deadline - clock_seconds()) * 1000) + 1, 0, TICK_MS));
        bool exited = has_exited(process);
        drain_all(process, limits.output);

        if (was_interrupted())
            return INTERRUPTED;
        if (limits.output && process->output.length + process->errors.length > limits.output)
            return OVER_OUTPUT;
        if (is_over_memory(process, limits.memory))
            return OVER_MEMORY;
        if (strchr(text_string(&process->replies), '\n'))
            return REPLIED;
        if (exited)
            return EXITED;
        if (clock_seconds() > deadline)
            return OVER_TIME;
    }
}

enum ending wait_for_process(struct process *process, const struct text *input,
                             struct process_limits limits) {
    text_truncate(&process->replies, 0);
    enum ending ending = watch(process, input, limits);
    if (ending != REPLIED)
        stop(process);
    return ending;
}

void release_process(struct process *process) {
    stop(process);
    text_release(&process->output);
    text_release(&process->errors);
    text_release(&process->replies);
}

bool exited_well(const struct process *process) {
    return WIFEXITED(process->status) && WEXITSTATUS(process->status) == 0;
}

void describe_exit(struct text *out, const struct process *process) {
    /* A shell or bubblewrap passes a signal on as an exit status. */
    int code = WIFSIGNALED(process->status) ? 128 + WTERMSIG(process->status)
                                            : WEXITSTATUS(process->status);
    if (code > 128 && code < 160)
        text_format(out, "signal %d (%s)", code - 128, strsignal(code - 128));
    else
        text_format(out, "exit status %d", code);
}
