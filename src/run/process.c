/* Theory of operation
 *
 * A child leads a session of its own and adopts its own orphans, so all that it starts is one tree.
 * We talk to it through pipes that never block, and one thread can wait for many children in a
 * single poll. A wait that ends quickly costs a write, a poll and a read.
 *
 * Limits need no privileges and no cgroups. Once a wait has lasted for a tick, meter.c looks at the
 * tree in /proc, and again at every tick after that:
 *
 *   - The time limit is on the processor time of the whole tree. A process that serves many waits
 *     is charged from the first look of each, so it may get a tick for nothing.
 *   - The clock is a backstop for a tree that sleeps or blocks. It runs only while no thread wants
 *     a processor or a disk, so a busy machine makes a wait longer but does not change its result.
 *   - Memory is what is resident. The kernel remembers each process's peak, so one that rises and
 *     falls between two looks is still caught.
 *
 * However a process ends, its tree is killed and waited for, and that gives its exact processor
 * time. Whatever has slipped out of the tree becomes our child, and end_orphans kills it. */
#include "run/process.h"

#include "base/clock.h"
#include "run/meter.h"
#include "run/spawn.h"
#include "run/tree.h"
#include "system/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

enum { KEPT_BYTES = 32 << 10, LARGEST_PIPE = 1 << 20, LONGEST_REPLY = 256 << 20 };

/* What poll watches for one process: its streams, and then its exit. */
enum { EXIT_WATCH = STREAMS, WATCHES };

void adopt_orphans(void) {
    prctl(PR_SET_CHILD_SUBREAPER, 1);
}

void end_orphans(void) {
    while (kill_children() > 0)
        continue; /* their children are ours now */
}

static void close_descriptor(int *descriptor) {
    if (*descriptor >= 0)
        close(*descriptor);
    *descriptor = -1;
}

static bool open_streams(struct process *process, struct launch launch, int ends[STREAMS]) {
    for (enum stream stream = 0; stream < STREAMS; stream++) {
        bool inward = stream == STREAM_INPUT || stream == STREAM_REQUESTS;
        int pair[2];
        if (!launch.converses &&
            (stream == STREAM_REQUESTS || (stream == STREAM_REPLIES && !launch.may_reply)))
            continue;
        if (stream == STREAM_INPUT && launch.input_file) {
            ends[stream] = fcntl(launch.input_file, F_DUPFD_CLOEXEC, 0);
        } else if (stream == STREAM_INPUT ? launch.converses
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
                                .stack = launch.stack,
                                .seconds_of_all = process->seconds_of_all};
    int ends[STREAMS] = {-1, -1, -1, -1, -1};
    int error = open_streams(process, launch, ends) ? spawn(&launch, ends, &process->id) : errno;
    for (enum stream stream = 0; stream < STREAMS; stream++)
        close_descriptor(&ends[stream]);
    if (error)
        close_streams(process);
    else /* Without this, on an old kernel, an exit is noticed at the next tick. */
        process->exit_watch = (int)syscall(SYS_pidfd_open, process->id, 0);
    errno = error;
    return !error;
}

static double seconds_of(struct timeval time) {
    return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}

/* Kills the tree and waits for it. Returns the most memory that one member had, or 0 if unknown. */
static uint64_t stop(struct process *process, bool has_exited) {
    if (has_exited)
        kill(-process->id, SIGKILL);
    else
        kill_tree(process->id);

    /* The whole group is waited for, since bubblewrap leaves the process that did the work. */
    struct rusage usage;
    long peak = 0;
    int status;
    for (pid_t id; (id = wait4(-process->id, &status, 0, &usage)) > 0 || errno == EINTR;) {
        if (id < 0)
            continue;
        process->status = id == process->id ? status : process->status;
        process->seconds += seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime);
        peak = usage.ru_maxrss > peak ? usage.ru_maxrss : peak;
    }
    close_streams(process);
    process->id = 0;
    /* When a sandbox is killed, the time of what was in it is lost. */
    process->seconds = fmax(process->seconds, process->meter.seconds_so_far);
    process->seconds_of_all += process->seconds;

    /* A child inherits our own peak, so one that is not clearly higher says nothing. */
    getrusage(RUSAGE_SELF, &usage);
    return peak > usage.ru_maxrss + 4096 ? 1024 * (uint64_t)peak : 0;
}

static enum stream inward_stream(const struct process *process) {
    return process->converses ? STREAM_REQUESTS : STREAM_INPUT;
}

static void feed(struct process *process) {
    int *pipe = &process->pipes[inward_stream(process)];
    size_t left = process->input->length - process->sent;
    ssize_t count =
        *pipe >= 0 && left ? write(*pipe, process->input->bytes + process->sent, left) : 0;
    process->sent += count > 0 ? (size_t)count : 0;
    if ((count < 0 && errno != EAGAIN && errno != EINTR) ||
        (process->sent == process->input->length && !process->converses))
        close_descriptor(pipe);
}

static bool has_read_nothing(const struct process *process) {
    int unread = 0;
    ioctl(process->pipes[inward_stream(process)], FIONREAD, &unread);
    return (size_t)unread >= process->sent;
}

/* Takes what is there, up to a pipe's worth. */
static void drain(struct process *process, enum stream stream, struct text *into, bool keep_all) {
    int *pipe = &process->pipes[stream];
    if (*pipe < 0 || !(process->ready & 1U << stream))
        return;
    char buffer[65536];
    ssize_t count = sizeof buffer;
    for (size_t taken = 0; count == sizeof buffer && taken < LARGEST_PIPE; taken += sizeof buffer) {
        count = read(*pipe, buffer, sizeof buffer);
        text_add_bytes(into, buffer, (size_t)max64(count, 0));
    }
    if (count == 0 || (count < 0 && errno != EAGAIN && errno != EINTR))
        close_descriptor(pipe);
    if (!keep_all && into->length > 2 * (size_t)KEPT_BYTES) {
        memmove(into->bytes, into->bytes + into->length - KEPT_BYTES, KEPT_BYTES);
        text_truncate(into, KEPT_BYTES);
    }
}

static bool has_exited(const struct process *process) {
    if (process->exit_watch >= 0)
        return process->ready & 1U << EXIT_WATCH;
    siginfo_t info = {0};
    /* Unreaped, it keeps its id, so that killing its group cannot hit a stranger. */
    return waitid(P_PID, (id_t)process->id, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid;
}

static int count_lines(const struct text *text, size_t from) {
    int count = 0;
    const char *end = text_string(text) + text->length;
    for (const char *at = text_string(text) + from; (at = memchr(at, '\n', (size_t)(end - at)));
         at++)
        count++;
    return count;
}

void begin_wait(struct process *process, const struct text *input, struct process_limits limits) {
    text_truncate(&process->replies, 0);
    process->input = input;
    process->sent = 0;
    process->awaits_rest = false;
    start_meter(&process->meter, limits, !process->has_waited);
    process->has_waited = true;
    process->replies_due = process->converses ? (int)max64(count_lines(input, 0), 1) : 1;
    feed(process);
}

void begin_wait_for_rest(struct process *process) {
    static const struct text nothing;
    begin_wait(process, &nothing, (struct process_limits){.seconds = 0.5});
    process->awaits_rest = true;
    process->meter.next_look = 0;
}

void poll_processes(struct process *const *processes, int count) {
    struct pollfd watched[MOST_POLLED * WATCHES];
    double now = clock_seconds(), until = now + 1;
    for (int i = 0; i < count; i++) {
        const struct process *process = processes[i];
        struct pollfd *own = &watched[i * WATCHES];
        for (enum stream stream = 0; stream < STREAMS; stream++)
            own[stream] = (struct pollfd){process->pipes[stream], POLLIN};
        own[inward_stream(process)].events = POLLOUT;
        if (process->sent == process->input->length)
            own[inward_stream(process)].fd = -1;
        own[EXIT_WATCH] = (struct pollfd){process->exit_watch, POLLIN};
        until = fmin(until, process->meter.next_look);
    }
    poll(watched, (nfds_t)count * WATCHES, until > now ? (int)((until - now) * 1000) + 1 : 1);
    for (int i = 0; i < count; i++) {
        processes[i]->ready = 0;
        for (int watch = 0; watch < WATCHES; watch++)
            processes[i]->ready |= watched[i * WATCHES + watch].revents ? 1U << watch : 0;
    }
}

static enum wait_result advance(struct process *process) {
    const struct process_limits *limits = &process->meter.limits;
    bool exited = has_exited(process);
    if (exited) /* Its last words may have come after poll had passed their pipe. */
        process->ready = ~0U;
    size_t known = process->replies.length;
    feed(process);
    drain(process, STREAM_REPLIES, &process->replies, true);
    process->replies_due -= count_lines(&process->replies, known);
    bool replied = process->converses && process->replies_due <= 0;
    if (replied && process->pipes[STREAM_OUTPUT] >= 0) /* So may prints that are to be kept. */
        process->ready = ~0U;
    drain(process, STREAM_OUTPUT, &process->output, limits->output);
    drain(process, STREAM_ERRORS, &process->errors, limits->output);

    if (was_interrupted())
        return INTERRUPTED;
    if (process->replies.length > LONGEST_REPLY ||
        (limits->output && process->output.length + process->errors.length > limits->output))
        return OUT_OF_OUTPUT;
    if (exited)
        return replied && !process->awaits_rest ? REPLIED : EXITED;
    enum wait_result result = read_meter(process, replied);
    if (result == WAITING && process->awaits_rest) {
        process->meter.next_look = 0;
        return process->meter.idle_looks >= 2 ? REPLIED : WAITING;
    }
    return result == WAITING && replied ? REPLIED : result;
}

enum wait_result continue_wait(struct process *process) {
    enum wait_result result = advance(process);
    if (result == WAITING || result == REPLIED)
        return result;
    process->left_input_unread = process->converses && has_read_nothing(process);
    uint64_t peak = stop(process, result == EXITED);
    return result == EXITED ? read_meter_at_exit(process, peak) : result;
}

enum wait_result wait_for_process(struct process *process, const struct text *input,
                                  struct process_limits limits) {
    begin_wait(process, input, limits);
    for (;;) {
        poll_processes(&process, 1);
        enum wait_result result = continue_wait(process);
        if (result != WAITING)
            return result;
    }
}

void release_process(struct process *process) {
    if (process->id)
        stop(process, false);
    text_release(&process->output);
    text_release(&process->errors);
    text_release(&process->replies);
}

double audit_process(struct process *process) {
    struct usage usage = process->id ? measure_tree(process->id) : (struct usage){0};
    if (!process->meter.limits.memory || usage.peak <= process->meter.limits.memory)
        return process->seconds_of_all + usage.seconds;
    release_process(process);
    return process->seconds_of_all;
}

bool exited_well(const struct process *process) {
    return WIFEXITED(process->status) && WEXITSTATUS(process->status) == 0;
}

int ending_signal(const struct process *process) {
    if (WIFSIGNALED(process->status))
        return WTERMSIG(process->status);
    /* A shell or bubblewrap passes a signal on as an exit status. */
    int code = WEXITSTATUS(process->status);
    return code > 128 && code < 160 ? code - 128 : 0;
}

void describe_exit(struct text *out, const struct process *process) {
    int number = ending_signal(process);
    if (number)
        text_format(out, "signal %d (%s)", number, strsignal(number));
    else
        text_format(out, "exit status %d", WEXITSTATUS(process->status));
}
