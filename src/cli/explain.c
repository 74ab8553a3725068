#include "cli/input.h"
#include "cli/terminal.h"
#include "present/document.h"
#include "puzzles/teaching.h"
#include "system/files.h"

#include <errno.h>
#include <string.h>
#include <strings.h>

enum { PICTURE_WIDTH = 720 };

struct write_up {
    const char *path; /* NULL for standard output */
    enum format format;
    int64_t written;
};

static enum exit_status choose_output(const char *path, struct write_up *write_up) {
    static const char *const extensions[] = {
        [FORMAT_MARKDOWN] = ".md", [FORMAT_HTML] = ".html", [FORMAT_TEX] = ".tex"};
    if (!path || strcmp(path, "-") == 0)
        return EXIT_DONE;
    for (enum format format = 0; format < COUNT_OF(extensions); format++)
        if (strcasecmp(extension_of(path), extensions[format]) == 0)
            *write_up = (struct write_up){path, format};
    if (!write_up->path)
        return complain("-o needs a name that ends in .md, .html or .tex; for a PDF, run pdflatex "
                        "on the .tex or print the .html");
    return path_exists(path) ? complain("%s exists, and is not overwritten", path) : EXIT_DONE;
}

static enum exit_status deliver(struct write_up *write_up, const struct text *markdown,
                                const struct text *picture) {
    SCOPED_TEXT out = {0};
    text_add(&out, write_up->written++ ? "\n" : "");
    write_whole_document(&out, markdown, picture, write_up->format);
    if (!write_up->path)
        return print_text(&out);
    return write_whole_file(write_up->path, &out, KEEP_EXISTING)
               ? EXIT_DONE
               : complain("%s: %s", write_up->path, strerror(errno));
}

static enum exit_status explain_rules(struct write_up *write_up, const struct puzzle *puzzle,
                                      const struct settings *settings) {
    SCOPED_TEXT markdown = {0};
    write_general_explanation(&markdown, puzzle, settings);
    return deliver(write_up, &markdown, &(struct text){0});
}

static bool draw_picture(struct run *run, const gauntlet_instance *instance, enum subject subject,
                         struct text *svg) {
    SCOPED_SCENE scene = {.page.width = PICTURE_WIDTH};
    if (!draw_instance(run, instance, subject, NULL, &scene))
        return false;
    write_scenes_svg(svg, &scene, 1, NULL);
    return true;
}

static enum exit_status explain_one(struct task *task, const gauntlet_instance *instance) {
    struct write_up *write_up = task->user;
    bool blank = task->invocation->flag[FLAG_BLANK];
    SCOPED_TEXT markdown = {0};
    SCOPED_TEXT picture = {0};
    if (task->invocation->flag[FLAG_GENERAL])
        return explain_rules(write_up, instance->puzzle, &instance->settings);
    if (!(blank ? write_worksheet(&task->run, &markdown, instance)
                : write_explanation(&task->run, &markdown, instance, AS_FLAGS)))
        return EXIT_TROUBLE;
    if (write_up->format == FORMAT_HTML &&
        !draw_picture(&task->run, instance, blank ? THE_INSTANCE : THE_SOLUTION, &picture))
        return EXIT_TROUBLE;
    return deliver(write_up, &markdown, &picture);
}

static enum exit_status run_explain(const struct invocation *invocation) {
    const char *const *flag = invocation->flag;
    struct write_up write_up = {NULL, FORMAT_MARKDOWN};
    if (flag[FLAG_GENERAL] && flag[FLAG_BLANK])
        return complain(
            "--general has no instance and --blank needs one, so give only one of them");
    if (choose_output(flag[FLAG_OUTPUT], &write_up) != EXIT_DONE)
        return EXIT_TROUBLE;
    /* An input that is named is still read, since it may set rules. */
    if (flag[FLAG_GENERAL] && !flag[FLAG_TEXT] && !flag[FLAG_EXAMPLE] && !invocation->operand_count)
        return explain_rules(&write_up, invocation->puzzle, &invocation->settings);
    bool takes_one = write_up.path || flag[FLAG_GENERAL];
    return (takes_one ? for_the_instance : for_each_instance)(invocation, explain_one, &write_up);
}

const struct command explain_command = {
    .name = "explain",
    .operands = "PUZZLE [FILE] [-o OUT.{md,html,tex}]",
    .summary = "write the worked solution, or a worksheet",
    .description = "Writes the solution in the seven parts that an algorithms course asks for, "
                   "then the table for this instance with the route traced through it, and the "
                   "route step by step. It prints Markdown. With -o it makes a new file: Markdown, "
                   "one HTML page with the picture in it, or LaTeX for pdflatex.",
    .examples = "  gauntlet explain bears --example\n"
                "  gauntlet explain mario --text NMNMSN --start 0 -o solution.html\n"
                "  gauntlet explain mario --general -o answer.tex\n"
                "  gauntlet explain bears --example --blank -o worksheet.html\n",
    .flags = TAKES_INPUT | TAKES(GENERAL) | TAKES(BLANK) | TAKES(OUTPUT),
    .most_operands = 1,
    .reads_instances = true,
    .run = run_explain,
};
