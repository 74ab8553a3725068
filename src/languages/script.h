/* What the toolchains of interpreted languages share.
 *
 * Their drivers are not written for one signature. Each is given a task, in JSON:
 *
 *     path, folder   as struct source has them
 *     names          the signature's
 *     parameters     each with its name, its element (such as "long") and its depth
 *     result         the element of the result's type
 *     changed        the parameter that holds the result after the call, or -1
 *     may_guess      as struct build has it
 *     trims_more     leave out every call at the file's top level, and not only its tests */
#pragma once

#include "languages/toolchain.h"

struct script_file {
    const char *name, *content;
};

/* Writes them in the build's folder. The list ends with one that has no name. */
bool add_files(struct build *build, const struct script_file *files);

/* Ends the recipe's command, which must already start the driver or the program, and rehearses it.
 * A driver gets its task, and a file that stalls while it loads is tried again with less of it. */
struct rehearsal finish_script(struct build *build);

/* Any file of a script can be run. */
bool is_always_program(const struct source *source);

/* Whether that word comes before `at`, with only spaces between. */
bool follows_word(const char *code, const char *at, const char *word);
