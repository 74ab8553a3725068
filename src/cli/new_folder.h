/* A folder for -o that appears whole or not at all. It is made beside its place and then renamed,
 * which succeeds only onto nothing or an empty folder. */
#pragma once

#include "cli/terminal.h"

struct new_folder {
    struct text path;
    struct text draft; /* where to write */
};

/* Removes the draft, if it is still there. Signals must be deferred until then. */
void release_new_folder(struct new_folder *folder);
#define SCOPED_NEW_FOLDER __attribute__((cleanup(release_new_folder))) struct new_folder

/* These complain when they fail. The second also fails after Ctrl-C. */
enum exit_status begin_new_folder(struct new_folder *folder, const char *given);
enum exit_status finish_new_folder(struct new_folder *folder);
