/* Running a command under bubblewrap or, for root in a container where that cannot start, as
 * another user. Such a user is kept out only of what the files' modes keep it out of. */
#pragma once

#include "base/text.h"
#include "system/words.h"

/* The largest file that can be written, and the most processes and threads at one time. */
enum { SANDBOX_FILE_BYTES = 256 << 20, SANDBOX_TASKS = 256 };

struct sandbox {
    struct words command;       /* bubblewrap, with what every run gets; empty for no sandbox */
    struct words private_paths; /* absolute; hidden even within a folder that is shown */
    int64_t user;               /* the id to run as, in place of bubblewrap; or 0 */
};

/* Fails, saying why, unless a command can really start. Set the private paths and the user first.
 */
bool open_sandbox(struct sandbox *sandbox, struct text *why_not);

/* False only if there is a user to run as, and the modes on the way to that file keep others out.
 */
bool is_within_reach(const struct sandbox *sandbox, const char *path);

struct access {
    const char *readable; /* a file or folder */
    const char *folder;  /* to run and write in; NULL to run in ours, which then shows only what the
                            command names */
    const char *cache;   /* a second folder to write in, or NULL. Never give one to a solution */
    const char *headers; /* a second folder to read, or NULL */
    bool is_problems_own; /* it must not run as the other user, who could then look into it */
};

/* Puts the command inside the sandbox, if there is one, along with its own toolchain. If its
 * program is not found, the command is marked as failed, and cannot be started. */
bool confine(const struct sandbox *sandbox, struct access access, struct words *command);

/* Copies a command. If it is confined, and so clears its environment, the copy keeps these. */
void pass_variables(struct words *out, const struct words *command, const struct words *variables);
