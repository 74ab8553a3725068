#include "run/meter.h"

#include "base/clock.h"
#include "run/tree.h"

#include <math.h>
#include <signal.h>

/* In seconds. */
static const double TICK = 0.01, LONGEST_TICK = 0.05;

void start_meter(struct meter *meter, struct process_limits limits, bool is_first) {
    double now = clock_seconds();
    *meter = (struct meter){.limits = limits,
                            .began = now,
                            .last_look = now,
                            .next_look = now + TICK,
                            .knows_seconds_before = is_first};
}

static bool is_over_time(struct meter *meter, const struct usage *usage, double now) {
    if (!meter->knows_seconds_before)
        meter->seconds_before = usage->seconds;
    meter->knows_seconds_before = true;

    /* If we were held up ourselves, one look says little about all the time since the last. */
    if (!usage->is_busy)
        meter->seconds_idle += fmin(now - meter->last_look, 2 * LONGEST_TICK);
    meter->idle_looks = usage->is_busy ? 0 : meter->idle_looks + 1;

    /* The last test is for a tree that looks busy but is never charged, as on a dead disk. */
    double limit = meter->limits.seconds;
    return usage->seconds - meter->seconds_before > limit ||
           meter->seconds_idle > limit + LONGEST_TICK || now - meter->began > 60 + 200 * limit;
}

static bool is_over_memory(struct process *process, const struct usage *usage) {
    struct meter *meter = &process->meter;
    uint64_t limit = meter->limits.memory;
    if (!limit || usage->peak > limit)
        return limit != 0;
    bool is_over = usage->resident > limit && proportional_memory(process->id) > limit;
    if (usage->resident > limit && !is_over)
        meter->next_look = clock_seconds() + LONGEST_TICK;
    /* Shares move while they are added up, as members come and go, so one sum is no proof. */
    meter->looks_over_memory = is_over ? meter->looks_over_memory + 1 : 0;
    return meter->looks_over_memory >= 2;
}

/* Endless recursion meets the memory limit just before it would meet the end of the stack. */
static bool has_filled_stack(const struct process *process) {
    return process->stack && process->meter.stack > process->stack / 2;
}

enum wait_result read_meter(struct process *process, bool has_replied) {
    struct meter *meter = &process->meter;
    double now = clock_seconds();
    /* A wait that has needed a look gets a last one, so that its result does not hang on a tick. */
    if (now < meter->next_look && !(has_replied && meter->looks))
        return WAITING;
    struct usage usage = measure_tree(process->id);
    bool over_time = is_over_time(meter, &usage, now);
    meter->looks++;
    meter->last_look = now;
    meter->next_look = clock_seconds() + (meter->looks < 10 ? TICK : 2 * TICK);
    meter->stack = usage.stack;
    meter->seconds_so_far = usage.seconds;

    if (meter->limits.tasks && usage.threads > meter->limits.tasks)
        return OUT_OF_TASKS;
    if (is_over_memory(process, &usage))
        return has_filled_stack(process) ? OUT_OF_STACK : OUT_OF_MEMORY;
    return over_time ? OUT_OF_TIME : WAITING;
}

enum wait_result read_meter_at_exit(const struct process *process, uint64_t peak_memory) {
    const struct meter *meter = &process->meter;
    bool over_memory = meter->limits.memory && peak_memory > meter->limits.memory;
    bool faulted = ending_signal(process) == SIGSEGV;
    /* A small stack can fill between two looks. It then leaves a peak just above its own size. */
    bool peaked_at_stack =
        process->stack && peak_memory > process->stack && peak_memory < process->stack + (16 << 20);
    if ((has_filled_stack(process) && (faulted || over_memory)) || (faulted && peaked_at_stack))
        return OUT_OF_STACK;
    if (over_memory)
        return OUT_OF_MEMORY;
    bool over_time = meter->knows_seconds_before &&
                     process->seconds - meter->seconds_before > meter->limits.seconds;
    return over_time ? OUT_OF_TIME : EXITED;
}
