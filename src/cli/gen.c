#include "cli/arguments.h"
#include "cli/input.h"
#include "cli/terminal.h"
#include "puzzles/testing.h"
#include "system/files.h"

#include <errno.h>
#include <string.h>

struct order {
    const struct testing *testing;
    const struct shape *shape;
    int64_t size, seed, count;
    const char *folder;
};

/* Row by row, since an instance can be a gigabyte. */
static enum exit_status print_instance(const gauntlet_instance *instance) {
    SCOPED_TEXT lines = {0};
    enum exit_status status = EXIT_DONE;
    write_size_line(&lines, instance);
    for (int64_t row = 0; row < instance->grid.rows && status == EXIT_DONE; row++) {
        write_contest_row(&lines, instance, row);
        status = print_text(&lines);
        text_truncate(&lines, 0);
    }
    return status;
}

static void name_file(struct text *path, const struct order *order, int64_t index,
                      const char *extension) {
    int digits = snprintf(NULL, 0, "%" PRId64, max64(order->count, 100));
    text_truncate(path, 0);
    text_format(path, "%s/%s-%" PRId64 "-%" PRId64 "-%0*" PRId64 "%s", order->folder,
                order->shape ? order->shape->name : "mixed", order->size, order->seed, digits,
                index + 1, extension);
}

static enum exit_status save_pair(struct task *task, const struct order *order, int64_t index,
                                  const gauntlet_instance *instance) {
    struct solution solution;
    start_clock(task);
    if (!instance->puzzle->solve(&task->run, instance, false, &solution))
        return report_failure(&task->run, NULL);
    task->started = 0;
    SCOPED_TEXT path = {0};
    SCOPED_TEXT input = {0};
    SCOPED_TEXT answer = {0};
    write_contest_form(&input, instance);
    text_format(&answer, "%" PRId64 "\n", solution.answer);
    name_file(&path, order, index, ".in");
    bool saved = write_whole_file(text_string(&path), &input, KEEP_EXISTING);
    if (saved) {
        name_file(&path, order, index, ".ans");
        saved = write_whole_file(text_string(&path), &answer, KEEP_EXISTING);
    }
    return saved ? EXIT_DONE : complain("%s: %s", text_string(&path), strerror(errno));
}

static enum exit_status check_free(const struct order *order) {
    SCOPED_TEXT path = {0};
    for (int64_t i = 0; order->folder && i < 2 * order->count; i++) {
        name_file(&path, order, i / 2, i % 2 ? ".ans" : ".in");
        if (path_exists(text_string(&path)))
            return complain("%s already exists, so nothing was written", text_string(&path));
    }
    return EXIT_DONE;
}

static enum exit_status run_gen(const struct invocation *invocation) {
    const struct testing *testing = testing_of(invocation->puzzle);
    struct order order = {testing, NULL, testing->usual_size, 1, 1, invocation->flag[FLAG_OUTPUT]};
    struct task task;
    if (!begin_task(&task, invocation, NULL) || !shape_flag(invocation, &order.shape) ||
        !number_flag(invocation, FLAG_SIZE, 1, LARGEST_SEED, &order.size) ||
        !number_flag(invocation, FLAG_SEED, 0, LARGEST_SEED, &order.seed) ||
        !number_flag(invocation, FLAG_COUNT, 1, 1000000000, &order.count))
        return EXIT_TROUBLE;
    if (!gauntlet_check_side(&task.run, invocation->puzzle, order.size, (struct place){0}))
        return report_failure(&task.run, "--size");

    enum exit_status status = check_free(&order);
    for (int64_t i = 0; i < order.count && status == EXIT_DONE; i++) {
        SCOPED_INSTANCE instance = {0};
        const struct shape *shape = order.shape;
        if (!generate_instance(&task.run, testing, &invocation->settings, &shape, order.size,
                               (uint64_t)order.seed, i, &instance))
            return report_failure(&task.run, NULL);
        status = order.folder ? save_pair(&task, &order, i, &instance) : print_instance(&instance);
    }
    return status;
}

const struct command gen_command = {
    .name = "gen",
    .operands = "PUZZLE",
    .summary = "make instances",
    .description = "Prints instances in contest form, one by default. Without --shape they are a "
                   "mix, mostly solvable. "
                   "A seed gives the same bytes on every platform and in every release. With -o, "
                   "each goes in a .in "
                   "file in that folder, with its answer in a .ans file.",
    .examples = "  gauntlet gen mines --size 50 --shape spiral\n"
                "  gauntlet gen bears --size 20 --count 100 --seed 7 -o cases\n",
    .flags = TAKES(SIZE) | TAKES(SHAPE) | TAKES(SEED) | TAKES(COUNT) | TAKES(OUTPUT) | TAKES_LIMITS,
    .run = run_gen,
};
