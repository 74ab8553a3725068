/* --cases: a folder in which each X.in has its answer in X.out or X.ans. */
#include "cli/judging/judging.h"
#include "cli/problems.h"
#include "problem/file/markdown.h"
#include "system/files.h"

#include <errno.h>
#include <string.h>
#include <strings.h>

enum { MOST_FILES = 10000, MOST_BYTES = 32 << 20 };

struct case_folder {
    struct session *session;
    const struct invocation *invocation;
    size_t bytes_left;
};

/* Returns NULL once it has complained. */
static const char *read_text(struct case_folder *folder, const char *path) {
    SCOPED_TEXT bytes = {0};
    struct file_fault fault;
    if (!read_whole_file(path, folder->bytes_left, &bytes)) {
        complain("%s: %s", path,
                 errno == EFBIG ? "the cases may have 32 MiB in all; leave some out"
                                : strerror(errno));
        return NULL;
    }
    folder->bytes_left -= bytes.length;
    const char *text =
        clean_source(&folder->session->arena, text_string(&bytes), bytes.length, &fault);
    if (!text)
        complain("%s:%" PRId64 ":%" PRId64 ": %s", path, fault.line, fault.column, fault.message);
    return text;
}

static enum exit_status add_case(struct case_folder *folder, const char *path,
                                 struct cases *cases) {
    struct session *session = folder->session;
    struct arena *arena = &session->arena;
    int stem = (int)(extension_of(path) - path);
    const char *answer_path = arena_format(arena, "%.*s.out", stem, path);
    if (!path_exists(answer_path))
        answer_path = arena_format(arena, "%.*s.ans", stem, path);
    if (!path_exists(answer_path))
        return complain("%s has no answer; put that in a .out or .ans file of the same name", path);

    struct invocation one = *folder->invocation;
    one.flag[FLAG_INPUT] = path;
    struct cases read = {0};
    const char *answer = read_text(folder, path) ? read_text(folder, answer_path) : NULL;
    if (!answer || load_given_cases(arena, &one, session->file, &read) != EXIT_DONE)
        return EXIT_TROUBLE;
    if (read.count != 1)
        return complain("%s must hold one input, and has %" PRId64, path, read.count);
    struct outcome outcome = {0};
    SCOPED_TEXT printed = {0};
    text_add(&printed, answer);
    read_program_output(arena, &printed, &session->problem->signature, read.items->arguments,
                        &outcome);
    if (outcome.answer.kind == VALUE_NONE)
        return complain("%s: this is not what a program for this problem prints", answer_path);
    ARENA_PUSH(arena, cases) = (struct test_case){read.items->arguments,
                                                  outcome.answer,
                                                  "example",
                                                  SOLVED,
                                                  .was_printed = true,
                                                  .is_example = true,
                                                  .path = arena_format(arena, "%s", path)};
    return EXIT_DONE;
}

static bool is_input(const char *path, bool is_a_folder) {
    return *base_name(path) != '.' && (is_a_folder || strcasecmp(extension_of(path), ".in") == 0);
}

enum exit_status load_case_folder(const struct invocation *invocation, struct session *session,
                                  struct cases *cases) {
    const char *path = invocation->flag[FLAG_CASES];
    if (!path)
        return EXIT_DONE;
    if (invocation->flag[FLAG_INPUT] || invocation->flag[FLAG_TEXT])
        return complain("give the cases in one way: --cases, --input or --text");
    SCOPED_WORDS inputs = {0};
    list_files(path, is_input, MOST_FILES + 1, &inputs);
    if (!inputs.count || inputs.count > MOST_FILES)
        return complain(
            "--cases needs a folder with 1 to 10,000 files named X.in, and '%s' is not one", path);
    struct case_folder folder = {session, invocation, MOST_BYTES};
    enum exit_status status = EXIT_DONE;
    for (int i = 0; i < inputs.count && status == EXIT_DONE; i++)
        status = add_case(&folder, inputs.items[i], cases);
    return status;
}
