/* What all the solutions of one command share: a temporary folder, the limits, the sandbox and the
 * cache. */
#pragma once

#include "run/cache.h"
#include "run/process.h"
#include "run/sandbox.h"

struct workspace {
    struct process_limits limits; /* for one case */
    struct text folder;
    struct sandbox sandbox;
    struct cache *cache; /* or NULL */
};

/* Makes the folder, and from now on defers Ctrl-C until close_workspace. `paths` are the files and
 * folders that were handed in: in a sandbox, whatever lies beside them is private. On failure it
 * says why, and must still be closed. */
bool open_workspace(struct workspace *workspace, bool sandboxed, const struct words *paths,
                    struct text *why_not);

/* Ends every process that is left, removes the folder, starts what was ordered for the cache, and
 * dies of a deferred signal if one came. */
void close_workspace(struct workspace *workspace);
