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
    bool discards_output;
};

struct process_limits {
    double seconds;
    uint64_t memory; /* resident, over the whole tree; 0 for no limit */
    uint64_t output; /* on standard output and error together; 0 to keep only their ends */
};

struct process {
    pid_t id; /* 0 if none is running */
    int exit_watch, pipes[STREAMS];
    bool converses;
    double memory_checked;
    struct text output, errors, replies;
    int status; /* as wait gives it, once it has ended */
};

enum ending { REPLIED, EXITED, OVER_TIME, OVER_MEMORY, OVER_OUTPUT, INTERRUPTED };

/* Call once first, and end_orphans last: then a process that leaves its parent cannot escape. */
void adopt_orphans(void);
void end_orphans(void);

/* Looks a command up as a shell would. False if there is no such program. */
bool find_program(const char *name, struct text *path);

/* On failure errno is set. */
bool start_process(struct process *process, struct launch launch);

/* Sends the input, and waits for a line of reply or for the end. After anything but a reply the
 * process is gone. */
enum ending wait_for_process(struct process *process, const struct text *input,
                             struct process_limits limits);

/* Ends it if it is running, and frees what it wrote. */
void release_process(struct process *process);
#define SCOPED_PROCESS __attribute__((cleanup(release_process))) struct process

bool exited_well(const struct process *process);
/* Such as "exit status 3" or "Segmentation fault". */
void describe_exit(struct text *out, const struct process *process);
