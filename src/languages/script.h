/* What the toolchains of interpreted languages share. */
#pragma once

#include "languages/toolchain.h"

struct script_file {
    const char *name, *content;
};

/* Writes them in the build's folder. The list ends with one that has no name. */
bool add_files(struct build *build, const struct script_file *files);

/* Ends the recipe's command, which must already start the driver or the program, and rehearses it.
 * A driver gets its task, and a file that stalls while it loads is loaded without its trials. */
void finish_script(struct build *build);

/* Any file of a script can be run. */
bool is_always_program(const struct source *source);
bool script_reads_input(const struct source *source);
