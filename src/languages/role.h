/* A file does not always say whether it is a function or a program. So each plausible way is tried
 * on the examples, the likelier first, and the one that does best is kept. */
#pragma once

#include "languages/attempt.h"
#include "languages/prepare.h"

/* If the file `has_rivals` in its folder, the result has been rehearsed. */
struct attempt attempt_roles(struct build way, enum role role, bool has_rivals);
