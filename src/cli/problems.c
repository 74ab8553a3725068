#include "cli/problems.h"

#include "cli/input.h"
#include "cli/terminal.h"
#include "problem/file/opaque.h"
#include "problem/puzzle.h"
#include "system/files.h"

#include <errno.h>
#include <string.h>

static enum exit_status refuse_file(const char *name, const struct file_fault *fault) {
    for (; fault; fault = fault->next)
        complain("%s:%" PRId64 ":%" PRId64 ": %s", name, fault->line, fault->column,
                 fault->message);
    return EXIT_TROUBLE;
}

static enum exit_status load_text(const char *path, size_t limit, struct text *text) {
    if (read_whole_file(path, limit, text))
        return EXIT_DONE;
    if (errno == EFBIG)
        return complain("%s: it is larger than the limit of %zu MiB", path, limit >> 20);
    return complain("%s: %s", path, strerror(errno));
}

enum exit_status load_problem(struct arena *arena, const struct invocation *invocation,
                              const struct problem **problem, const struct problem_file **file) {
    const char *path = invocation->problem_path;
    *file = NULL;
    if (invocation->puzzle) {
        *problem = &open_puzzle(arena, invocation->puzzle, &invocation->settings)->problem;
        return EXIT_DONE;
    }
    SCOPED_TEXT text = {0};
    struct file_fault fault;
    if (path && load_text(path, LARGEST_PROBLEM_FILE, &text) != EXIT_DONE)
        return EXIT_TROUBLE;
    struct problem_file *read =
        path ? read_problem_file(arena, path, arena_text(arena, &text), text.length, &fault)
             : open_opaque_problem(arena);
    if (!read)
        return refuse_file(path, &fault);
    if (read->constraints.note)
        note("%s: note: %s", path, read->constraints.note);
    if (invocation->flag[FLAG_GENERATOR])
        read->problem.has_generator = true;
    if (invocation->flag[FLAG_CHECKER])
        read->problem.has_checker = read->problem.checks_text = true;
    *file = read;
    *problem = &read->problem;
    return EXIT_DONE;
}

/* ---- Given cases ---- */

struct collection {
    struct arena *arena;
    struct cases *cases;
};

/* A solution is told only the cells and the required option, so an instance may set no more. */
static enum exit_status take_instance(struct task *task, const gauntlet_instance *instance) {
    struct collection *collection = task->user;
    const struct puzzle *puzzle = instance->puzzle;
    for (int i = 0; puzzle->options[i].name; i++)
        if (instance->settings.of[i].given && !task->invocation->settings.of[i].given &&
            !puzzle->options[i].required)
            return complain("%s: test cannot take \"%s\" from the input%s", task->input_name,
                            puzzle->options[i].name,
                            puzzle->options[i].of_instance ? "" : "; give it as a flag");
    if (!within_contest_limits(testing_of(puzzle), instance))
        note("%s: note: this is outside the contest limits, which a solution may rely on",
             task->input_name);
    struct solution solution;
    if (!puzzle->solve(&task->run, instance, false, &solution))
        return EXIT_TROUBLE;
    ARENA_PUSH(collection->arena, collection->cases) = (struct test_case){
        arguments_of(collection->arena, instance), integer_value(solution.answer), "given", SOLVED};
    return EXIT_DONE;
}

/* Outside the constraints even the reference may be wrong, so such a case is refused. */
static enum exit_status check_given(const char *name, const struct problem_file *file,
                                    const struct cases *cases) {
    for (int64_t i = 0; i < cases->count; i++) {
        const char *broken =
            file->problem.is_opaque
                ? NULL
                : line_broken_by(file, cases->items[i].arguments, (struct value){VALUE_NONE});
        if (broken)
            return complain("%s: case %" PRId64 " breaks the constraint '%s'", name, i + 1, broken);
        cases->items[i] = (struct test_case){cases->items[i].arguments, .shape = "given"};
    }
    return EXIT_DONE;
}

enum exit_status load_given_cases(struct arena *arena, const struct invocation *invocation,
                                  const struct problem_file *file, struct cases *cases) {
    enum { LARGEST_INPUT = 64 << 20 };
    const char *path = invocation->flag[FLAG_INPUT], *typed = invocation->flag[FLAG_TEXT];
    if (!path && !typed)
        return EXIT_DONE;
    if (!file)
        return for_each_in_file(invocation, path, take_instance,
                                &(struct collection){arena, cases});
    if (path && typed)
        return complain("give the input in one way: --input or --text");
    SCOPED_TEXT text = {0};
    struct file_fault fault;
    if (typed)
        text_add(&text, typed);
    else if (load_text(path, LARGEST_INPUT, &text) != EXIT_DONE)
        return EXIT_TROUBLE;
    path = path ? path : "<text>";
    return read_given_cases(arena, file, arena_text(arena, &text), text.length, cases, &fault)
               ? check_given(path, file, cases)
               : refuse_file(path, &fault);
}
