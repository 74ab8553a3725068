/* Which files a compiler or an interpreter needs, wherever it was installed. */
#pragma once

#include "base/text.h"
#include "system/words.h"

/* If the program is a version manager's shim, replaces it with the one that the shim would run.
 * The manager keeps its settings in the home folder, which the sandbox hides. */
void pass_over_shim(struct text *program);

struct installation {
    struct words paths; /* of files and folders */
    struct words links; /* that lead to the program from outside those: a target, and then a path */
};

/* Adds what the program needs besides the system's own folders. */
void list_installation(const char *program, struct installation *found);

/* Whether the path is below the folder. */
bool lies_within(const char *path, const char *folder);
