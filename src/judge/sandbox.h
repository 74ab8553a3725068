/* Running a command under bubblewrap. */
#pragma once

#include "present/text.h"
#include "system/words.h"

struct sandbox {
    struct words command; /* bubblewrap, with what every run gets; empty for no sandbox */
};

/* `private_paths` are absolute; any that lies within the system's folders is hidden. Fails,
 * saying why, unless bubblewrap can really start. */
bool open_sandbox(struct sandbox *sandbox, const struct words *private_paths, struct text *why_not);

struct access {
    const char *readable; /* a file or folder */
    const char *writable; /* a folder to run in; NULL for ours, with only the files that the command
                             names */
};

/* Puts the command inside the sandbox, if there is one, along with its own toolchain. */
void confine(const struct sandbox *sandbox, struct access access, struct words *command);
