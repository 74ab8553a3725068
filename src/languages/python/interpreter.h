/* Finding the Pythons that are installed. */
#pragma once

#include "languages/toolchain.h"

#include <limits.h>

struct interpreter {
    char version[16]; /* such as "3.11" */
    char path[PATH_MAX];
};

/* `major` is 2 or 3. NULL if there is none. Only the first call for each looks, in that build's
 * folder, and other threads wait for it. */
const struct interpreter *find_python(struct build *build, int major);
