#include "cli/input.h"
#include "cli/terminal.h"
#include "present/document.h"
#include "puzzles/teaching.h"

static enum exit_status explain_one(struct task *task, const gauntlet_instance *instance) {
    int64_t *explained = task->user;
    SCOPED_TEXT markdown = {0};
    SCOPED_TEXT out = {0};
    if (!write_explanation(&task->run, &markdown, instance, AS_FLAGS))
        return EXIT_TROUBLE;
    text_add(&out, (*explained)++ ? "\n" : "");
    write_document(&out, text_string(&markdown), FORMAT_MARKDOWN);
    out.failed |= markdown.failed;
    return print_text(&out);
}

static enum exit_status run_explain(const struct invocation *invocation) {
    return for_each_instance(invocation, explain_one, &(int64_t){0});
}

const struct command explain_command = {
    .name = "explain",
    .operands = "PUZZLE [FILE]",
    .summary = "write the worked solution, as Markdown",
    .description = "Writes the solution in the seven parts that an algorithms course asks for, "
                   "then the table for this "
                   "instance with the route traced through it, and the route step by step.",
    .examples = "  gauntlet explain bears --example\n"
                "  gauntlet explain mario --text NMNMSN --start 0 > solution.md\n",
    .flags = TAKES_INPUT,
    .most_operands = 1,
    .reads_instances = true,
    .run = run_explain,
};
