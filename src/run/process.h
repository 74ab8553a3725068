/* A child process and all that it starts: run under limits, and gone afterwards. */
#pragma once

#include "base/text.h"
#include "system/words.h"

#include <sys/types.h>

/* By their descriptors in the child. */
enum stream {
    STREAM_INPUT,
    STREAM_OUTPUT,
    STREAM_ERRORS,
    STREAM_REQUESTS,
    STREAM_REPLIES,
    STREAMS
};

struct launch {
    const struct words *command;
    const char *folder; /* to run in; NULL for ours */
    bool converses;     /* through requests and replies, with nothing on standard input */
    int input_file;     /* a descriptor to be its standard input after all, or 0 */
    bool discards_output;
    bool may_reply;                /* it has the stream of replies, though it does not converse */
    uint64_t stack;                /* the size of its stack; 0 for the same as ours */
    const struct words *variables; /* each NAME=VALUE, to add to its environment; or NULL */
};

struct process_limits {
    double seconds;  /* of processor time, and as much again asleep or blocked */
    uint64_t memory; /* resident, over the whole tree; 0 for no limit */
    uint64_t output; /* on standard output and error together; 0 to keep only their ends */
    int64_t tasks;   /* processes and threads at one time; 0 for no limit */
};

enum wait_result {
    REPLIED,
    EXITED,
    OUT_OF_TIME,
    OUT_OF_MEMORY,
    OUT_OF_OUTPUT,
    INTERRUPTED,
    OUT_OF_STACK, /* only if the launch set its size */
    OUT_OF_TASKS,
    WAITING, /* only from continue_wait */
};

/* What has been seen of a process during one wait. */
struct meter {
    struct process_limits limits;
    double began, last_look, next_look; /* by the clock */
    double seconds_before;              /* the processor time of earlier waits, if it is known */
    bool knows_seconds_before;
    double seconds_so_far, seconds_idle;
    int looks, idle_looks, looks_over_memory; /* the last two count those in a row */
    uint64_t stack;
};

struct process {
    pid_t id; /* 0 if none is running */
    int exit_watch, pipes[STREAMS];
    bool converses;
    uint64_t stack;
    struct text output, errors, replies;
    int status;            /* as wait gives it, once it has ended */
    double seconds;        /* the whole tree's processor time, once it has ended */
    double seconds_of_all; /* that of every tree that has ended here */

    /* The wait in progress. */
    const struct text *input;
    size_t sent;
    int replies_due; /* one for each line of the input, or else one */
    unsigned ready;  /* a bit for each stream that poll found ready, and then one for the exit */
    bool has_waited, awaits_rest, left_input_unread;
    struct meter meter;
};

/* Call once first, and end_orphans last: then a process that leaves its parent cannot escape. */
void adopt_orphans(void);
void end_orphans(void);

/* Looks a command up as a shell would. False if there is no such program. */
bool find_program(const char *name, struct text *path);

/* On failure errno is set. The process is killed if the calling thread ends. */
bool start_process(struct process *process, struct launch launch);

/* Sends the input, and waits for a line of reply or for the end. After anything but a reply the
 * process is gone. */
enum wait_result wait_for_process(struct process *process, const struct text *input,
                                  struct process_limits limits);

/* The same in steps, for several processes at once: begin a wait for each, and then repeat
 * poll_processes and each one's continue_wait. The input must last as long as the wait. */
void begin_wait(struct process *process, const struct text *input, struct process_limits limits);
enum { MOST_POLLED = 16 };
void poll_processes(struct process *const *processes, int count);
enum wait_result continue_wait(struct process *process);

/* Begins a wait that tells whether a process that has replied is about to die. It ends as REPLIED
 * once the process has nothing left to do. */
void begin_wait_for_rest(struct process *process);

/* Ends it if it is running, and frees what it wrote. */
void release_process(struct process *process);
#define SCOPED_PROCESS __attribute__((cleanup(release_process))) struct process

/* For a process between waits, which may have had too many short ones to be looked at. Ends it if
 * it has outgrown its memory, and returns the processor time of it and of all that ran here before.
 */
double audit_process(struct process *process);

bool exited_well(const struct process *process);
/* The signal that it died of, or 0. */
int ending_signal(const struct process *process);
/* Such as "exit status 3" or "Segmentation fault". */
void describe_exit(struct text *out, const struct process *process);
