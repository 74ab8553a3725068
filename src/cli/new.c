#include "cli/problems.h"
#include "cli/terminal.h"
#include "languages/syntax.h"
#include "present/escape.h"
#include "system/files.h"

#include <errno.h>
#include <string.h>

static enum exit_status save_new(const char *path, const struct text *content) {
    if (write_whole_file(path, content, KEEP_EXISTING))
        return EXIT_DONE;
    return complain("%s: %s", path,
                    errno == EEXIST ? "it exists, and new does not overwrite" : strerror(errno));
}

static enum exit_status new_problem(const char *path, bool is_contest) {
    if (!path || !is_problem_path(path))
        return complain("new problem needs the name of a file that ends in .md");
    SCOPED_TEXT text = {0};
    text_add(&text, sample_problem(is_contest));
    if (save_new(path, &text) != EXIT_DONE)
        return EXIT_TROUBLE;
    text_truncate(&text, 0);
    escape_shell(&text, path);
    note("wrote %s; when you have made it your own, check it with: gauntlet test %s", path,
         text_string(&text));
    return EXIT_DONE;
}

static enum exit_status run_new(const struct invocation *invocation) {
    const char *path = invocation->operands[0];
    if (!invocation->puzzle && !invocation->problem_path)
        return new_problem(path, invocation->flag[FLAG_CONTEST]);
    if (invocation->flag[FLAG_CONTEST])
        return complain("--contest goes only with: gauntlet new problem OUT.md");
    const struct syntax *syntax = path && has_listed_extension(path) ? syntax_of(path) : NULL;
    SCOPED_TEXT text = {0};
    if (!syntax) {
        write_usual_extensions(&text);
        return complain("new needs the name of a file that ends in %s", text_string(&text));
    }
    SCOPED_ARENA arena = {0};
    const struct problem *problem;
    const struct problem_file *file;
    if (load_problem(&arena, invocation, &problem, &file) != EXIT_DONE)
        return EXIT_TROUBLE;
    write_starter(&text, syntax, problem, path);
    if (save_new(path, &text) != EXIT_DONE)
        return EXIT_TROUBLE;

    text_truncate(&text, 0);
    escape_shell(&text, problem->name);
    text_add_char(&text, ' ');
    escape_shell(&text, path);
    note("wrote %s; when you have filled it in: gauntlet test %s%s", path, text_string(&text),
         problem->flags);
    return EXIT_DONE;
}

const struct command new_command = {
    .name = "new",
    .operands = "PUZZLE OUT.{py,java,cpp,c,js,rs,go}  or  problem OUT.md",
    .summary = "write a starter file, or a problem file of your own",
    .description = "Writes a file with the statement, the examples and an empty function, ready "
                   "for 'gauntlet test'. Its extension picks the language. 'new problem' writes a "
                   "small problem file to edit, which can then stand where PUZZLE does.",
    .examples = "  gauntlet new bears bears.py\n"
                "  gauntlet new mario Mario.java --overshoot\n"
                "  gauntlet new problem coins.md\n"
                "  gauntlet new problem --contest roads.md\n"
                "  gauntlet new coins.md coins.rs\n",
    .flags = TAKES(CONTEST),
    .most_operands = 1,
    .takes_problem_files = true,
    .run = run_new,
};
