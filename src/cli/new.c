#include "cli/terminal.h"
#include "first_judge/syntax.h"
#include "present/escape.h"
#include "system/files.h"

#include <errno.h>
#include <string.h>

static enum exit_status run_new(const struct invocation *invocation) {
    const char *path = invocation->operands[0];
    enum language language = path ? language_of(path) : LANGUAGES;
    if (language == LANGUAGES)
        return complain("new needs the name of a file that ends in .py, .java, .cpp, .c or .js");
    struct run run = new_run();
    SCOPED_TEXT starter = {0};
    if (!write_starter(&run, &starter, language, testing_of(invocation->puzzle),
                       &invocation->settings, path))
        return report_failure(&run, NULL);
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
    .operands = "PUZZLE OUT.{py,java,cpp,c,js}",
    .summary = "write a starter file, with the statement in it",
    .description = "Writes a file with the statement, the examples and an empty function, ready "
                   "for 'gauntlet test'. "
                   "Its extension picks the language.",
    .examples = "  gauntlet new bears bears.py\n"
                "  gauntlet new mario Mario.java --overshoot\n",
    .most_operands = 1,
    .run = run_new,
};
