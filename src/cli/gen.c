#include "cli/arguments.h"
#include "cli/input.h"
#include "cli/judging/commands.h"
#include "cli/pairs.h"
#include "puzzles/testing.h"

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

static enum exit_status save_instance(struct task *task, const struct pairs *pairs, int64_t index,
                                      const gauntlet_instance *instance) {
    struct solution solution;
    start_clock(task);
    if (!instance->puzzle->solve(&task->run, instance, false, &solution))
        return report_failure(&task->run, NULL);
    task->started = 0;
    SCOPED_TEXT input = {0};
    SCOPED_TEXT answer = {0};
    write_contest_form(&input, instance);
    text_format(&answer, "%" PRId64 "\n", solution.answer);
    return save_pair(pairs, index, &input, &answer);
}

static enum exit_status run_gen(const struct invocation *invocation) {
    if (invocation->problem_path)
        return WITH_JUDGE(generate_for_problem(invocation));
    if (invocation->flag[FLAG_JSON] || invocation->flag[FLAG_SANDBOX] ||
        invocation->flag[FLAG_INPUT])
        return complain("gen takes --input, --json and --sandbox only for a problem file");
    const struct testing *testing = testing_of(invocation->puzzle);
    const struct shape *chosen = NULL;
    struct pairs pairs = {invocation->flag[FLAG_OUTPUT], invocation->flag[FLAG_SHAPE],
                          testing->usual_size, 1, 1};
    struct task task;
    if (!begin_task(&task, invocation, NULL) || !shape_flag(invocation, &chosen) ||
        !number_flag(invocation, FLAG_SIZE, 1, LARGEST_SEED, &pairs.size) ||
        !number_flag(invocation, FLAG_SEED, 0, LARGEST_SEED, &pairs.seed) ||
        !number_flag(invocation, FLAG_COUNT, 1, 1000000000, &pairs.count))
        return EXIT_TROUBLE;
    if (!gauntlet_check_side(&task.run, invocation->puzzle, pairs.size, (struct place){0}))
        return report_failure(&task.run, "--size");

    enum exit_status status = check_pairs_are_new(&pairs);
    for (int64_t i = 0; i < pairs.count && status == EXIT_DONE; i++) {
        SCOPED_INSTANCE instance = {0};
        const struct shape *shape = chosen;
        if (!generate_instance(&task.run, testing, &invocation->settings, &shape, pairs.size,
                               (uint64_t)pairs.seed, i, &instance))
            return report_failure(&task.run, NULL);
        status =
            pairs.folder ? save_instance(&task, &pairs, i, &instance) : print_instance(&instance);
    }
    return status;
}

const struct command gen_command = {
    .name = "gen",
    .operands = "PUZZLE",
    .summary = "make instances",
    .description =
        "Prints instances in contest form, one by default. Without --shape they are a "
        "mix, mostly solvable. "
        "A seed gives the same bytes on every platform and in every release. With -o, "
        "each goes in a .in "
        "file in that folder, with its answer in a .ans file. PUZZLE may be a problem file, P.md, "
        "whose cases may change between releases; --json then gives each with its answer, "
        "and --input checks cases of your own and gives those instead.",
    .examples = "  gauntlet gen mines --size 50 --shape spiral\n"
                "  gauntlet gen bears --size 20 --count 100 --seed 7 -o cases\n"
                "  gauntlet gen coins.md --size 8 --count 20 --json\n",
    .flags = TAKES(SIZE) | TAKES(SHAPE) | TAKES(SEED) | TAKES(COUNT) | TAKES(OUTPUT) |
             TAKES_LIMITS | TAKES(JSON) | TAKES(AGAINST) | TAKES(INPUT) | TAKES(SANDBOX),
    .takes_problem_files = true,
    .run = run_gen,
};
