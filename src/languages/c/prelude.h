/* What LeetCode puts before a solution in C. */
#pragma once

#include "languages/toolchain.h"

/* A name that both the file and the library define gets this prefix in C. In C++ the file is put
 * in this namespace. Reports show neither. */
#define OWN_NAMESPACE "gauntlet_file"
#define OWN_PREFIX "gauntlet_own_"

/* Code that includes the headers, and lets the file's own names win over theirs. `compiler` is the
 * tool and its flags. */
const char *write_c_prelude(struct arena *arena, struct build *build, const struct words *compiler);
