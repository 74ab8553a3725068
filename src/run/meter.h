/* Holding a process to its limits on time, memory and tasks. process.c gives the theory. */
#pragma once

#include "run/process.h"

/* `is_first` is true for a process's first wait, which is charged for its start as well. */
void start_meter(struct meter *meter, struct process_limits limits, bool is_first);

/* Looks at a running process if a look is due. Returns the limit that it has passed, or WAITING. */
enum wait_result read_meter(struct process *process, bool has_replied);

/* Returns the limit that a process passed before it ended by itself, or else EXITED. */
enum wait_result read_meter_at_exit(const struct process *process, uint64_t peak_memory);
