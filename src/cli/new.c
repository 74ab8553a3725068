#include "cli/terminal.h"
#include "languages/syntax.h"
#include "present/escape.h"
#include "problem/puzzle.h"
#include "system/files.h"

#include <errno.h>
#include <string.h>

static enum exit_status run_new(const struct invocation *invocation) {
    const char *path = invocation->operands[0];
    const struct syntax *syntax = path && has_listed_extension(path) ? syntax_of(path) : NULL;
    SCOPED_TEXT extensions = {0};
    write_usual_extensions(&extensions);
    if (!syntax)
        return complain("new needs the name of a file that ends in %s", text_string(&extensions));
    SCOPED_ARENA arena = {0};
    SCOPED_TEXT starter = {0};
    write_starter(&starter, syntax,
                  &open_puzzle(&arena, invocation->puzzle, &invocation->settings)->problem, path);
    if (!write_whole_file(path, &starter, KEEP_EXISTING))
        return complain("%s: %s", path,
                        errno == EEXIST ? "it exists, and new does not overwrite"
                                        : strerror(errno));

    SCOPED_TEXT next = {0};
    escape_shell(&next, path);
    write_rule_flags(&next, invocation->puzzle, &invocation->settings);
    note("wrote %s; when you have filled it in: gauntlet test %s %s", path,
         invocation->puzzle->name, text_string(&next));
    return EXIT_DONE;
}

const struct command new_command = {
    .name = "new",
    .operands = "PUZZLE OUT.{py,java,cpp,c,js,rs,go}",
    .summary = "write a starter file, with the statement in it",
    .description = "Writes a file with the statement, the examples and an empty function, ready "
                   "for 'gauntlet test'. "
                   "Its extension picks the language.",
    .examples = "  gauntlet new bears bears.py\n"
                "  gauntlet new mario Mario.java --overshoot\n",
    .most_operands = 1,
    .run = run_new,
};
