/* Feeding a command the instances that its files, --text or --example hold. */
#pragma once

#include "cli/command.h"

/* The run of a command, under --max-memory and --timeout and with a progress bar. */
struct task {
    const struct invocation *invocation;
    struct run run;
    const char *input_name;
    void *user;

    double timeout;
    double started, drawn; /* `started` is 0 while the clock is stopped */
};

/* The task must not move afterwards. */
bool begin_task(struct task *task, const struct invocation *invocation, void *user);
void start_clock(struct task *task);

/* If the task's run has an error afterwards, that is reported and decides the status. */
typedef enum exit_status instance_handler(struct task *task, const gauntlet_instance *instance);

/* Stops at the first trouble. */
enum exit_status for_each_instance(const struct invocation *invocation, instance_handler *handle,
                                   void *user);

/* Refuses an input with more than one. */
enum exit_status for_the_instance(const struct invocation *invocation, instance_handler *handle,
                                  void *user);

/* The same as for_each_instance, for one named file, or for --text if `path` is NULL. */
enum exit_status for_each_in_file(const struct invocation *invocation, const char *path,
                                  instance_handler *handle, void *user);

/* The route of --moves or --moves-file, and what to call it in a message. */
enum exit_status read_moves(const struct invocation *invocation, struct text *route,
                            const char **name);
