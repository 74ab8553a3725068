#include "cli/input.h"

#include "base/clock.h"
#include "cli/arguments.h"
#include "cli/terminal.h"
#include "present/escape.h"
#include "read/reader.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

static int watch_progress(void *user, double fraction) {
    const double quiet_start = 0.5, between_frames = 0.1;
    struct task *task = user;
    if (task->started == 0)
        return 0;
    double now = clock_seconds();
    if (now - task->started > quiet_start && now - task->drawn > between_frames) {
        show_progress("solving", fraction);
        task->drawn = now;
    }
    return task->timeout > 0 && now - task->started > task->timeout;
}

static void print_note(void *user, struct place place, const char *message) {
    const struct task *task = user;
    note("%s:%" PRId64 ":%" PRId64 ": note: %s", task->input_name, place.line, place.column,
         message);
}

bool begin_task(struct task *task, const struct invocation *invocation, void *user) {
    *task = (struct task){.invocation = invocation, .run = new_run(), .user = user};
    task->run.progress = watch_progress;
    task->run.note = print_note;
    task->run.user = task;
    return size_flag(invocation, FLAG_MAX_MEMORY, &task->run.memory_limit) &&
           seconds_flag(invocation, FLAG_TIMEOUT, &task->timeout);
}

void start_clock(struct task *task) {
    task->started = clock_seconds();
}

struct file_source {
    int descriptor;
    struct run *run;
};

static ptrdiff_t read_descriptor(void *user, char *buffer, size_t capacity) {
    const struct file_source *file = user;
    fflush(stdout); /* whoever feeds us may be waiting for the last answer */
    ptrdiff_t count;
    do
        count = read(file->descriptor, buffer, capacity);
    while (count < 0 && errno == EINTR);
    if (count < 0)
        FAIL(file->run, GAUNTLET_READ_FAILED, "%s", strerror(errno));
    return count;
}

struct feeding {
    instance_handler *handle;
    bool only_one;
};

static bool is_last_instance(struct reader *reader, const struct task *task) {
    SCOPED_INSTANCE another = {0};
    if (gauntlet_read_instance(reader, &another))
        FAIL_AT(reader->lines.run, GAUNTLET_BAD_INPUT, first_row_place(&reader->draft),
                "this is a second instance, and %s takes one here",
                task->invocation->command->name);
    return run_ok(reader->lines.run);
}

static enum exit_status feed(struct task *task, struct feeding feeding, gauntlet_source *source,
                             void *user) {
    const struct invocation *invocation = task->invocation;
    struct reader reader;
    gauntlet_open_reader(&reader, &task->run, invocation->puzzle, &invocation->settings, source,
                         user);
    enum exit_status worst = EXIT_DONE;
    while (worst < EXIT_TROUBLE && run_ok(&task->run)) {
        SCOPED_INSTANCE instance = {0};
        task->started = 0;
        if (!gauntlet_read_instance(&reader, &instance) ||
            (feeding.only_one && !is_last_instance(&reader, task)))
            break;
        start_clock(task);
        worst = worse_status(worst, feeding.handle(task, &instance));
    }
    gauntlet_close_reader(&reader);
    return run_ok(&task->run) ? worst : report_failure(&task->run, task->input_name);
}

static bool reads_as_instance(const struct puzzle *puzzle, const char *text) {
    struct run run = new_run();
    struct settings settings = {0};
    SCOPED_INSTANCE instance = {0};
    if (gauntlet_required_option(puzzle) >= 0)
        settings.of[gauntlet_required_option(puzzle)].given = true;
    return gauntlet_read_text(&run, puzzle, &settings, text, &instance);
}

static enum exit_status refuse_file(const struct puzzle *puzzle, const char *path) {
    int error = errno;
    if ((error != ENOENT && error != ENAMETOOLONG) || !reads_as_instance(puzzle, path))
        return complain("%s: %s", path, strerror(error));
    SCOPED_TEXT quoted = {0};
    escape_shell(&quoted, path);
    return complain("%s: no such file; if this is the instance itself, write --text %s", path,
                    text_string(&quoted));
}

static enum exit_status feed_file(struct task *task, struct feeding feeding, const char *path) {
    bool standard = strcmp(path, "-") == 0;
    struct file_source file = {standard ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC),
                               &task->run};
    if (file.descriptor < 0)
        return refuse_file(task->invocation->puzzle, path);
    task->input_name = standard ? "<stdin>" : path;
    if (standard && isatty(STDIN_FILENO))
        note("waiting for a %s: paste it and press Ctrl-D, or see --help",
             task->invocation->puzzle->key);
    enum exit_status status = feed(task, feeding, read_descriptor, &file);
    if (!standard)
        close(file.descriptor);
    return status;
}

static enum exit_status feed_all(const struct invocation *invocation, struct feeding feeding,
                                 const char *const *paths, void *user) {
    const char *text = invocation->flag[FLAG_TEXT];
    struct task task;
    if (!begin_task(&task, invocation, user))
        return EXIT_TROUBLE;
    if (!!text + !!invocation->flag[FLAG_EXAMPLE] + !!*paths > 1)
        return complain("give the input in one way: a file, --text or --example");
    task.input_name = text ? "<text>" : "<example>";
    if (invocation->flag[FLAG_EXAMPLE])
        text = invocation->puzzle->example;
    if (text)
        return feed(&task, feeding, gauntlet_read_span, &(struct span){text, text + strlen(text)});
    if (!*paths)
        return feed_file(&task, feeding, "-");

    enum exit_status status = EXIT_DONE;
    for (; *paths && status == EXIT_DONE; paths++)
        status = feed_file(&task, feeding, *paths);
    return status;
}

enum exit_status for_each_instance(const struct invocation *invocation, instance_handler *handle,
                                   void *user) {
    return feed_all(invocation, (struct feeding){handle, false},
                    (const char *const *)invocation->operands, user);
}

enum exit_status for_the_instance(const struct invocation *invocation, instance_handler *handle,
                                  void *user) {
    return feed_all(invocation, (struct feeding){handle, true},
                    (const char *const *)invocation->operands, user);
}

enum exit_status for_each_in_file(const struct invocation *invocation, const char *path,
                                  instance_handler *handle, void *user) {
    return feed_all(invocation, (struct feeding){handle, false}, (const char *[]){path, NULL},
                    user);
}

static bool reads_standard_input(const struct invocation *invocation) {
    return !invocation->flag[FLAG_TEXT] && !invocation->flag[FLAG_EXAMPLE] &&
           (!invocation->operands[0] || strcmp(invocation->operands[0], "-") == 0);
}

/* Through the line reader, so that a route file may be saved in any way that an instance may. */
static enum exit_status read_moves_file(int descriptor, const char *name, struct text *route) {
    struct run run = new_run();
    struct file_source file = {descriptor, &run};
    struct lines lines = {&run, {&run, read_descriptor, &file}};
    while (!route->failed && gauntlet_next_line(&lines)) {
        text_add_bytes(route, lines.line.at, (size_t)(lines.line.end - lines.line.at));
        text_add_char(route, '\n');
    }
    gauntlet_release(lines.buffer);
    if (route->failed)
        FAIL(&run, GAUNTLET_NO_MEMORY, "the system is out of memory");
    return run_ok(&run) ? EXIT_DONE : report_failure(&run, name);
}

enum exit_status read_moves(const struct invocation *invocation, struct text *route,
                            const char **name) {
    const char *moves = invocation->flag[FLAG_MOVES], *path = invocation->flag[FLAG_MOVES_FILE];
    if (!moves == !path)
        return complain("give your route in one way: --moves ROUTE or --moves-file FILE");
    if (moves) {
        *name = "--moves";
        text_add(route, moves);
        return EXIT_DONE;
    }
    if (strcmp(path, "-") == 0) {
        *name = "<stdin>";
        if (reads_standard_input(invocation))
            return complain("the route and the instance cannot both come from standard input");
        return read_moves_file(STDIN_FILENO, *name, route);
    }
    *name = path;
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return complain("%s: %s", path, strerror(errno));
    enum exit_status status = read_moves_file(descriptor, path, route);
    close(descriptor);
    return status;
}
