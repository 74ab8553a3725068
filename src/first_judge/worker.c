#include "first_judge/worker.h"

#include "base/clock.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void release_recipe(struct recipe *recipe) {
    words_release(&recipe->command);
    text_release(&recipe->folder);
    text_release(&recipe->runner);
    text_release(&recipe->callee);
    *recipe = (struct recipe){0};
}

void release_worker(struct worker *worker) {
    release_process(&worker->process);
    text_release(&worker->callee);
}

double start_up_seconds(const struct contest *contest) {
    return 6 + 2 * contest->limits.seconds;
}

static bool is_space(char c) {
    return c == ' ' || c == '\t' || c == '\r' || c == '\n';
}

static void set_got(struct outcome *outcome, const char *bytes, size_t length) {
    for (; length && is_space(*bytes); length--)
        bytes++;
    while (length && is_space(bytes[length - 1]))
        length--;
    size_t kept = length < sizeof outcome->got ? length : sizeof outcome->got - 1;
    for (size_t i = 0; i < kept; i++)
        outcome->got[i] = (char)(bytes[i] ? bytes[i] : '?');
    outcome->got[kept] = '\0';
}

static void take_answer(struct outcome *outcome, const struct test_case *test, const char *bytes,
                        size_t length) {
    char *end;
    set_got(outcome, bytes, length);
    errno = 0;
    outcome->number = strtoll(outcome->got, &end, 10);
    outcome->is_number = end > outcome->got && !*end && !errno;
    outcome->verdict =
        outcome->is_number && outcome->number == test->expected ? ACCEPTED : WRONG_ANSWER;
}

/* The runtimes' own ways of saying that memory ran out. */
static bool tells_of_memory(const char *text) {
    return strstr(text, "MemoryError") || strstr(text, "std::bad_alloc") ||
           strstr(text, "heap out of memory");
}

static void take_ending(struct outcome *outcome, const struct process *process,
                        enum ending ending) {
    static const enum verdict verdicts[] = {[EXITED] = RUNTIME_ERROR,
                                            [OVER_TIME] = TIME_LIMIT,
                                            [OVER_MEMORY] = MEMORY_LIMIT,
                                            [OVER_OUTPUT] = OUTPUT_LIMIT,
                                            [INTERRUPTED] = NOT_JUDGED};
    outcome->verdict = verdicts[ending];
    if (ending != EXITED)
        return;
    SCOPED_TEXT how = {0};
    describe_exit(&how, process);
    set_got(outcome, text_string(&how), how.length);
    text_append(&outcome->detail, &process->errors);
    if (tells_of_memory(text_string(&outcome->detail)))
        outcome->verdict = MEMORY_LIMIT;
}

/* The text of a reply that starts with that word, or NULL. */
static char *reply_after(const struct process *process, const char *word) {
    size_t length = strlen(word);
    char *reply = process->replies.bytes;
    if (strncmp(reply, word, length) != 0 || reply[length] != ' ')
        return NULL;
    reply[strcspn(reply, "\n")] = '\0';
    for (char *at = reply; (at = strchr(at, '\x1f'));)
        *at = '\n';
    return reply + length + 1;
}

static void take_error(struct outcome *outcome, const struct process *process) {
    const char *syntax = reply_after(process, "syntax"),
               *error = syntax ? syntax : reply_after(process, "error");
    if (!error) {
        const char *why_missing = reply_after(process, "missing");
        outcome->verdict = why_missing ? NOT_JUDGED : RUNTIME_ERROR;
        text_add(&outcome->detail, why_missing ? why_missing : "");
        return;
    }
    const char *summary = strrchr(error, '\n') ? strrchr(error, '\n') : error;
    set_got(outcome, summary, strlen(summary));
    text_add(&outcome->detail, error);
    outcome->verdict = syntax                     ? COMPILE_ERROR
                       : tells_of_memory(summary) ? MEMORY_LIMIT
                                                  : RUNTIME_ERROR;
}

static bool start(struct worker *worker, struct outcome *outcome) {
    const struct recipe *recipe = worker->recipe;
    struct launch launch = {&recipe->command, recipe->folder.length ? recipe->folder.bytes : NULL,
                            recipe->is_function,
                            recipe->is_function && !worker->contest->given.count};
    worker->served = 0;
    outcome->at_start = true;
    if (!start_process(&worker->process, launch)) {
        outcome->verdict = NOT_JUDGED;
        text_format(&outcome->detail, "cannot run %s: %s",
                    recipe->command.count ? recipe->command.items[0] : "it", strerror(errno));
        return false;
    }
    if (recipe->is_function) {
        struct process_limits limits = {start_up_seconds(worker->contest),
                                        worker->contest->limits.memory};
        enum ending ending = wait_for_process(&worker->process, &(struct text){0}, limits);
        const char *callee = ending == REPLIED ? reply_after(&worker->process, "ready") : NULL;
        if (ending != REPLIED)
            take_ending(outcome, &worker->process, ending);
        else if (!callee)
            take_error(outcome, &worker->process);
        if (!callee) {
            release_process(&worker->process);
            return false;
        }
        text_truncate(&worker->callee, 0);
        text_add(&worker->callee, callee);
    }
    outcome->at_start = false;
    return true;
}

static void write_request(struct text *out, const gauntlet_instance *instance) {
    int required = gauntlet_required_option(instance->puzzle);
    text_format(out, "%" PRId64 " %" PRId64 " %" PRId64 "\n", instance->grid.rows,
                instance->grid.cols, required < 0 ? 0 : instance->settings.of[required].number);
    for (int64_t row = 0; row < instance->grid.rows; row++)
        write_contest_row(out, instance, row);
}

void run_case(struct worker *worker, const struct test_case *test, struct outcome *outcome) {
    struct process *process = &worker->process;
    bool is_function = worker->recipe->is_function;
    release_outcome(outcome);
    *outcome = (struct outcome){.ran = true};
    if (!process->id && !start(worker, outcome))
        return;

    SCOPED_TEXT input = {0};
    struct process_limits limits = worker->contest->limits;
    (is_function ? write_request : write_contest_form)(&input, &test->instance);
    limits.output = is_function ? 0 : limits.output;
    limits.seconds += is_function ? 0 : worker->recipe->head_start;
    double began = clock_seconds();
    enum ending ending = wait_for_process(process, &input, limits);
    outcome->seconds = clock_seconds() - began;
    outcome->earlier = worker->served++;

    const char *value = ending == REPLIED ? reply_after(process, "=") : NULL;
    if (value)
        take_answer(outcome, test, value, strlen(value));
    else if (ending == REPLIED)
        take_error(outcome, process);
    else if (ending == EXITED && !is_function && exited_well(process))
        take_answer(outcome, test, text_string(&process->output), process->output.length);
    else
        take_ending(outcome, process, ending);

    if (worker->contest->given.count && is_function)
        text_append(&outcome->prints, &process->output);
    if (worker->contest->given.count && !(ending == EXITED && outcome->detail.length))
        text_append(&outcome->prints, &process->errors);
    text_truncate(&process->output, 0);
    text_truncate(&process->errors, 0);
}

void run_alone(struct worker *worker, const struct test_case *test, struct outcome *outcome) {
    release_process(&worker->process);
    run_case(worker, test, outcome);
}

void run_fairly(struct worker *worker, const struct test_case *test, struct outcome *outcome) {
    run_case(worker, test, outcome);
    if (is_limit(outcome->verdict) && outcome->earlier > 0)
        run_alone(worker, test, outcome);
}
