/* Reading the report that Go's runtime prints as a process dies. A stack overflow, a deadlock or a
 * panic in another goroutine cannot be caught by any driver, so this is the one way for them all.
 */
#pragma once

#include "run/worker.h"

/* The names that the files of a build have in that report. The person's own file has its real name
 * in this folder, and the file that the judge adds has this name. */
#define GO_OWN_FOLDER "own/"
#define GO_MAIN_FILE "gauntlet_main.go"

void read_go_crash(struct arena *arena, const struct recipe *recipe, const char *errors,
                   struct outcome *outcome);
