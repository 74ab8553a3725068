#include "run/worker.h"

#include "run/tools.h"
#include "value/passing.h"

#include <errno.h>
#include <math.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

void release_recipe(struct recipe *recipe) {
    words_release(&recipe->command);
    words_release(&recipe->repeater);
    text_release(&recipe->folder);
    text_release(&recipe->source_path);
    release_arena(&recipe->arena);
    if (recipe->draft_file)
        close(recipe->draft_file);
    *recipe = (struct recipe){0};
}

void release_worker(struct worker *worker) {
    release_process(&worker->process);
    text_release(&worker->input);
    release_arena(&worker->arena);
    if (worker->input_file)
        close(worker->input_file);
}

void abandon_job(struct worker *worker) {
    release_process(&worker->process);
    worker->job->outcome = (struct outcome){NOT_RUN};
    worker->job = NULL;
}

static void finish_job(struct worker *worker) {
    struct process *process = &worker->process;
    struct outcome *outcome = &worker->job->outcome;
    if (worker->batch->keeps_prints) {
        SCOPED_TEXT prints = {0};
        if (worker->recipe->is_function || worker->recipe->target.signature->duty)
            text_append(&prints, &process->output);
        if (!outcome->trace || worker->recipe->target.signature->duty ||
            strcmp(outcome->trace, text_string(&process->errors)) != 0)
            text_append(&prints, &process->errors);
        outcome->prints = prints.length ? arena_text(worker->batch->arena, &prints) : NULL;
    }
    text_truncate(&process->output, 0);
    text_truncate(&process->errors, 0);
    /* One idle look may only mean that we were slow to take its reply. */
    outcome->seconds_asleep = process->meter.idle_looks > 2 ? process->meter.seconds_idle : 0;
    outcome->failed_to_load = worker->stage == LOADING;
    if (outcome->failed_to_load || is_limit(outcome->ending))
        release_process(process);
    outcome->lost_process = worker->recipe->is_function
                                ? !process->id
                                : worker->stage == RERUNNING && outcome->ending != ANSWERED;
    worker->job = NULL;
}

/* A driver decodes a case before the solution sees it, and that is not held against the solution.
 * Its reply says how long the call itself took. Memory is judged by the process's peak, so the
 * largest case so far counts. */
static void allow_for_decoding(struct worker *worker, struct process_limits *limits) {
    enum { CELLS_A_SECOND = 1000000, BYTES_A_CELL = 64 };
    int64_t cells = count_cells(worker->job->arguments);
    worker->most_cells = worker->served ? max64(worker->most_cells, cells) : cells;
    limits->seconds += (double)cells / CELLS_A_SECOND;
    if (limits->memory)
        limits->memory += (uint64_t)worker->most_cells * BYTES_A_CELL;
}

static void send_job(struct worker *worker) {
    struct process_limits limits = worker->workspace->limits;
    limits.seconds = worker->batch->seconds;
    text_truncate(&worker->input, 0);
    const char *refusal = worker->binding && !worker->batch->traces
                              ? refusal_of_case(worker->binding, worker->job->arguments)
                              : NULL;
    worker->stage = ANSWERING;
    if (refusal) {
        worker->job->outcome = (struct outcome){.ending = NOT_CALLABLE, .text = refusal};
        finish_job(worker);
        return;
    }
    write_request(&worker->input, worker->binding, worker->job->arguments,
                  purpose_of(worker->batch));
    for (const struct job *job = worker->job + 1; job < worker->job + worker->burst; job++) {
        announce_more(&worker->input);
        write_request(&worker->input, worker->binding, job->arguments, purpose_of(worker->batch));
    }
    limits.output = 0;
    allow_for_decoding(worker, &limits);
    worker->job->outcome.earlier = worker->served++;
    begin_wait(&worker->process, &worker->input, limits);
}

static void await_greeting(struct worker *worker) {
    struct process_limits limits = worker->workspace->limits;
    limits.seconds = 6 + 2 * fmax(limits.seconds, worker->batch->seconds);
    limits.output = 0;
    text_truncate(&worker->input, 0);
    begin_wait(&worker->process, &worker->input, limits);
}

static bool fail_to_start(struct worker *worker) {
    const struct words *command = &worker->recipe->command;
    worker->job->outcome = (struct outcome){
        .ending = NOT_CALLABLE,
        .text = arena_format(worker->batch->arena, "cannot run %s: %s",
                             command->count ? command->items[0] : "it", strerror(errno))};
    finish_job(worker);
    return false;
}

/* If it cannot, the job is finished. */
static bool start(struct worker *worker, const struct words *arguments) {
    const struct recipe *recipe = worker->recipe;
    worker->keeps_prints = worker->batch->keeps_prints;
    worker->served = 0;
    worker->stage = LOADING;
    SCOPED_WORDS variables = {0};
    SCOPED_WORDS command = {0};
    if (recipe->variable)
        WORDS_ADD(&variables, recipe->variable);
    if (recipe->is_function && worker->keeps_prints)
        WORDS_ADD(&variables, "GAUNTLET_PRINTS=1");
    if (worker->batch->traces)
        WORDS_ADD(&variables, "GAUNTLET_TRACE=1");
    if (worker->is_repeating)
        WORDS_ADD(&variables, "GAUNTLET_REPEAT=1");
    pass_variables(&command, worker->is_repeating ? &recipe->repeater : &recipe->command,
                   &variables);
    words_append(&command, arguments);
    struct launch launch = {.command = &command,
                            .variables = &variables,
                            .folder = recipe->folder.length ? recipe->folder.bytes : NULL,
                            .converses = recipe->is_function || worker->is_repeating,
                            .input_file = worker->is_repeating ? worker->input_file : 0,
                            .discards_output = recipe->is_function && !worker->keeps_prints,
                            .may_reply = true,
                            .stack = worker->workspace->limits.memory};
    return start_process(&worker->process, launch) || fail_to_start(worker);
}

static void start_driver(struct worker *worker) {
    if (start(worker, &(struct words){0}))
        await_greeting(worker);
}

/* A repeater takes only small cases, so that time and memory are judged in ordinary processes. */
static bool load_repeater(struct worker *worker) {
    enum { LARGEST_INPUT = 16 << 10, MOST_FALSE_ALARMS = 3 };
    const struct text *input = &worker->input;
    if (!worker->recipe->repeater.count || worker->job->fresh || worker->batch->traces ||
        input->length > LARGEST_INPUT || worker->false_alarms >= MOST_FALSE_ALARMS)
        return false;
    if (!worker->input_file)
        worker->input_file = (int)max64(memfd_create("input", MFD_CLOEXEC), 0);
    return worker->input_file && ftruncate(worker->input_file, (off_t)input->length) == 0 &&
           pwrite(worker->input_file, input->bytes, input->length, 0) == (ssize_t)input->length &&
           lseek(worker->input_file, 0, SEEK_SET) == 0;
}

static void run_program(struct worker *worker, bool is_rerun) {
    const struct problem *problem = worker->recipe->problem;
    struct process_limits limits = worker->workspace->limits;
    limits.seconds = worker->batch->seconds + worker->recipe->head_start;
    text_truncate(&worker->input, 0);
    SCOPED_WORDS arguments = {0};
    if (worker->recipe->target.signature->duty == SOLVES) {
        problem->methods->write_input(problem, &worker->input, worker->job->arguments);
    } else if (!add_tool_arguments(worker, &arguments)) {
        fail_to_start(worker);
        return;
    }
    worker->is_repeating = !is_rerun && load_repeater(worker);
    if (worker->is_repeating) {
        /* A case that reaches the limit is run twice, so the first try is a short one. */
        limits.seconds -= worker->batch->seconds * 7 / 8;
        text_truncate(&worker->input, 0);
        for (int i = 0; i < arguments.count; i++)
            text_format(&worker->input, "%s%s", i ? " " : "", arguments.items[i]);
        text_add_char(&worker->input, '\n');
        words_release(&arguments);
    }
    if (!(worker->is_repeating && worker->process.id) && !start(worker, &arguments))
        return;
    worker->stage = is_rerun ? RERUNNING : ANSWERING;
    begin_wait(&worker->process, &worker->input, limits);
}

/* A burst goes only to a driver that is running, and holds no case that it would refuse. */
static int64_t count_burst(const struct worker *worker, const struct batch *batch,
                           const struct job *first) {
    int64_t count = 0, most = min64(worker->longest_burst, batch->jobs + batch->count - first);
    while (batch->is_light && worker->binding && worker->process.id && count < most &&
           !first[count].fresh && !refusal_of_case(worker->binding, first[count].arguments))
        count++;
    return max64(count, 1);
}

void begin_job(struct worker *worker, const struct batch *batch, struct job *job) {
    worker->burst = count_burst(worker, batch, job);
    worker->batch = batch;
    worker->job = job;
    job->outcome = (struct outcome){NOT_RUN};
    if (!worker->recipe->is_function)
        run_program(worker, false);
    else if (!worker->process.id || job->fresh || (batch->keeps_prints && !worker->keeps_prints))
        start_driver(worker);
    else
        send_job(worker);
}

/* Says how the process died, as far as its driver has not. */
static void describe_death(struct worker *worker) {
    struct outcome *outcome = &worker->job->outcome;
    SCOPED_TEXT how = {0};
    describe_exit(&how, &worker->process);
    if (worker->recipe->read_crash)
        worker->recipe->read_crash(worker->batch->arena, worker->recipe,
                                   text_string(&worker->process.errors), outcome);
    if (!outcome->text)
        outcome->text = arena_text(worker->batch->arena, &how);
    const struct text *errors = &worker->process.errors;
    if (!outcome->trace && errors->length) {
        enum { LONGEST_TRACE = 64 << 10 };
        size_t skipped = errors->length > LONGEST_TRACE ? errors->length - LONGEST_TRACE : 0;
        outcome->trace =
            arena_bytes(worker->batch->arena, errors->bytes + skipped, errors->length - skipped);
    }
}

/* Takes the end of a process that did not answer. */
static void take_failure(struct worker *worker, enum wait_result result) {
    struct outcome *outcome = &worker->job->outcome;
    outcome->ending = result == OUT_OF_TIME     ? OVER_TIME
                      : result == OUT_OF_MEMORY ? OVER_MEMORY
                      : result == OUT_OF_OUTPUT ? OVER_OUTPUT
                                                : CRASHED;
    if (result == OUT_OF_TASKS) {
        outcome->text = arena_format(worker->batch->arena,
                                     "more than %" PRId64 " processes and threads at once",
                                     worker->workspace->limits.tasks);
    } else if (result == OUT_OF_STACK) {
        outcome->overflowed_stack = true;
        outcome->text = "stack overflow";
    } else if (result == EXITED) {
        describe_death(worker);
    }
}

static void take_program_end(struct worker *worker, enum wait_result result) {
    const struct process *process = &worker->process;
    struct outcome *outcome = &worker->job->outcome;
    const char *reply = text_string(&process->replies);
    bool sent_error = strncmp(reply, "[\"error\"", strlen("[\"error\"")) == 0;
    if (result == EXITED && exited_well(process) && (process->output.length || !sent_error)) {
        read_program_output(worker->batch->arena, &process->output,
                            worker->recipe->target.signature, worker->job->arguments, outcome);
    } else if (sent_error && (result == EXITED || result == OUT_OF_STACK)) {
        read_reply(worker->batch->arena, reply, outcome);
        outcome->overflowed_stack |= result == OUT_OF_STACK;
        describe_death(worker);
    } else {
        take_failure(worker, result);
    }
    if (worker->recipe->target.signature->duty == CHECKS)
        read_checker_status(outcome, ending_signal(process) ? -1 : WEXITSTATUS(process->status));
    outcome->seconds = process->seconds;
    worker->false_alarms += worker->stage == RERUNNING && result == EXITED && exited_well(process);
    finish_job(worker);
}

static void take_repeated_run(struct worker *worker, enum wait_result result) {
    struct outcome *outcome = &worker->job->outcome;
    if (result != REPLIED || strcmp(text_string(&worker->process.replies), "0\n") != 0) {
        run_program(worker, true);
        return;
    }
    read_program_output(worker->batch->arena, &worker->process.output,
                        worker->recipe->target.signature, worker->job->arguments, outcome);
    if (worker->recipe->target.signature->duty == CHECKS)
        read_checker_status(outcome, 0);
    outcome->was_repeated = true;
    finish_job(worker);
}

static void take_greeting(struct worker *worker) {
    const struct recipe *recipe = worker->recipe;
    const char *line = text_string(&worker->process.replies);
    struct outcome *outcome = &worker->job->outcome;
    if (!read_greeting(worker->batch->arena, line, &recipe->target, recipe->binding,
                       &worker->greeting, outcome)) {
        finish_job(worker);
        return;
    }
    struct greeting lasting;
    release_arena(&worker->arena);
    read_greeting(&worker->arena, line, &recipe->target, recipe->binding, &lasting, outcome);
    worker->binding = lasting.binding;
    send_job(worker);
}

static void read_answer(const struct worker *worker, const char *line, struct job *job) {
    read_reply(worker->batch->arena, line, &job->outcome);
    if (worker->binding && !worker->batch->traces)
        job->outcome.answer = restore_answer(worker->batch->arena, worker->binding, job->arguments,
                                             job->outcome.answer);
}

/* A burst should take about a tick, so that it is soon over if the calls get slower. */
static void adapt_burst(struct worker *worker, double seconds) {
    enum { LONGEST = 512 };
    worker->longest_burst = seconds < 0.01
                                ? clamp64(4 * worker->burst, worker->longest_burst, LONGEST)
                                : worker->burst / 2;
}

/* Only answers and ordinary errors are taken from a burst. At anything else its process is ended,
 * and the job in question is run again on its own, so that nothing but that job decides its
 * outcome.
 */
static void take_burst(struct worker *worker, enum wait_result result) {
    const char *line = text_string(&worker->process.replies);
    struct job *job = worker->job, *end = job + worker->burst;
    double seconds = worker->process.meter.seconds_idle;
    for (int64_t earlier = worker->served - 1; job < end && strchr(line, '\n'); job++) {
        job->outcome = (struct outcome){.earlier = earlier++};
        read_answer(worker, line, job);
        if (job->outcome.ending != ANSWERED && (ends_batch(&job->outcome) || !job->outcome.trace))
            break;
        seconds += job->outcome.seconds;
        line = strchr(line, '\n') + 1;
    }
    worker->served += worker->burst - 1;
    adapt_burst(worker, result == REPLIED && job == end ? seconds : INFINITY);
    if (job == end) {
        finish_job(worker);
        return;
    }
    *job = (struct job){job->arguments};
    worker->job = job;
    worker->burst = 1;
    start_driver(worker);
}

static void take_reply(struct worker *worker) {
    struct outcome *outcome = &worker->job->outcome;
    read_answer(worker, text_string(&worker->process.replies), worker->job);
    adapt_burst(worker, outcome->seconds);
    if (outcome->seconds > worker->batch->seconds)
        *outcome = (struct outcome){
            .ending = OVER_TIME, .seconds = outcome->seconds, .earlier = outcome->earlier};
    if (outcome->ending == CRASHED && !outcome->trace) {
        /* This may come from a signal handler, as the last words of its process. */
        worker->stage = RECOVERING;
        begin_wait_for_rest(&worker->process);
    } else {
        finish_job(worker);
    }
}

void continue_job(struct worker *worker) {
    enum wait_result result = continue_wait(&worker->process);
    if (result == WAITING)
        return;
    /* An error comes with no time of its own, and an answer's replaces this one. */
    const struct meter *meter = &worker->process.meter;
    if (worker->stage == ANSWERING)
        worker->job->outcome.seconds = meter->seconds_so_far - meter->seconds_before;
    if (result == INTERRUPTED) {
        abandon_job(worker);
    } else if (worker->burst > 1) {
        take_burst(worker, result);
    } else if (worker->is_repeating) {
        take_repeated_run(worker, result);
    } else if (!worker->recipe->is_function) {
        take_program_end(worker, result);
    } else if (worker->stage == RECOVERING) {
        if (result != REPLIED)
            describe_death(worker);
        finish_job(worker);
    } else if (result == REPLIED) {
        (worker->stage == LOADING ? take_greeting : take_reply)(worker);
    } else if (worker->served > 1 && worker->process.left_input_unread) {
        start_driver(worker); /* It died of an earlier job, and never saw this one. */
    } else {
        take_failure(worker, result);
        if (result == OUT_OF_TIME)
            worker->job->outcome.seconds = worker->batch->seconds;
        finish_job(worker);
    }
}

void run_job(struct worker *worker, const struct batch *batch, struct job *job) {
    struct process *process = &worker->process;
    for (begin_job(worker, batch, job); worker->job; continue_job(worker))
        poll_processes(&process, 1);
}
