#include "import/import.h"
#include "cli/html.h"
#include "cli/terminal.h"
#include "languages/syntax.h"
#include "present/escape.h"
#include "system/files.h"

#include <errno.h>
#include <string.h>

static bool read_standard_input(struct text *bytes) {
    char buffer[1 << 14];
    for (size_t count;
         bytes->length <= LARGEST_PAGE && (count = fread(buffer, 1, sizeof buffer, stdin)) > 0;)
        text_add_bytes(bytes, buffer, count);
    if (bytes->length > LARGEST_PAGE)
        errno = EFBIG;
    return bytes->length <= LARGEST_PAGE && !ferror(stdin);
}

static enum exit_status load(const char *path, struct text *text) {
    SCOPED_TEXT bytes = {0};
    if (!(strcmp(path, "-") == 0 ? read_standard_input(&bytes)
                                 : read_whole_file(path, LARGEST_PAGE, &bytes)))
        return errno == EFBIG
                   ? complain("%s: it is larger than the limit of %d MiB", path, LARGEST_PAGE >> 20)
                   : complain("%s: %s", path, strerror(errno));
    const char *cause = text_add_decoded(text, text_string(&bytes), bytes.length);
    return cause ? complain("%s: %s", path, cause) : EXIT_DONE;
}

static enum exit_status load_page(const char *path, struct text *page) {
    if (load(path, page) != EXIT_DONE)
        return EXIT_TROUBLE;
    if (!may_hold_problem(text_string(page)) || !is_html(text_string(page)))
        return EXIT_DONE;
    struct page_writer writer = {0};
    const char *cause = walk_html(page, &writer);
    text_release(page);
    *page = writer.text;
    return cause ? complain("%s: %s", path, cause) : EXIT_DONE;
}

static void report(const struct imported *imported, const char *path, const char *code_path) {
    for (int i = 0; i < imported->inferences.count; i++)
        note("inferred: %s", imported->inferences.items[i].text);
    for (int i = 0; i < imported->needs.count; i++)
        note("%s:%" PRId64 ": needs you: %s", path, imported->needs.items[i].line,
             imported->needs.items[i].text);
    SCOPED_TEXT next = {0};
    escape_shell(&next, path);
    text_add_char(&next, ' ');
    escape_shell(&next, code_path ? code_path : "YOURS");
    note("wrote %s%s: gauntlet test %s --against ACCEPTED", path,
         imported->needs.count ? ". Reword each marked line as a rule, move it to Valid or a "
                                 "Checker, or delete it if it is no rule. Then"
                               : ", which is ready. Next",
         text_string(&next));
}

static enum exit_status run_import(const struct invocation *invocation) {
    const char *path = invocation->flag[FLAG_OUTPUT], *page_path = invocation->operands[0];
    if (!page_path || !path || !is_problem_path(path))
        return complain("import needs a page, and a file to write that ends in .md, as in: "
                        "gauntlet import page.html mine.py -o problem.md");
    const char *code_path = invocation->operands[1];
    const struct syntax *syntax = code_path ? syntax_of(code_path) : NULL;
    SCOPED_TEXT page = {0};
    SCOPED_TEXT code = {0};
    if (code_path && !syntax) {
        write_usual_extensions(&code);
        return complain("%s: the code's file must end in %s", code_path, text_string(&code));
    }
    if (load_page(page_path, &page) != EXIT_DONE || (syntax && load(code_path, &code) != EXIT_DONE))
        return EXIT_TROUBLE;

    SCOPED_ARENA arena = {0};
    struct imported imported =
        import_page(&arena, text_string(&page), syntax, syntax ? text_string(&code) : NULL);
    if (!imported.file)
        return complain("%s: %s", page_path, imported.why_not);
    SCOPED_TEXT file = {0};
    text_add(&file, imported.file);
    if (!write_whole_file(path, &file, KEEP_EXISTING))
        return complain("%s: %s", path,
                        errno == EEXIST ? "it exists, and import does not overwrite"
                                        : strerror(errno));
    report(&imported, path, code_path);
    return imported.needs.count ? EXIT_NOT_RIGHT : EXIT_DONE;
}

const struct command import_command = {
    .name = "import",
    .operands = "PAGE [CODE] -o OUT.md",
    .summary = "write a problem file from a problem's page",
    .description = "PAGE is a LeetCode or AtCoder page as saved HTML, Markdown or copied text, or "
                   "- for standard input. CODE is the site's starter or your attempt, and gives "
                   "the signature; a contest problem needs none. The status is 0 if the file is "
                   "ready, and 1 if it has marked lines that need you.",
    .examples = "  gauntlet import page.html mine.py -o problem.md\n"
                "  gauntlet import task.txt -o task.md\n",
    .flags = TAKES(OUTPUT),
    .most_operands = 2,
    .without_puzzle = true,
    .run = run_import,
};
