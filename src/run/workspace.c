#include "run/workspace.h"

#include "system/files.h"
#include "system/signals.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* Everything beside a submission is private, and so are the home folder, the cache, and /usr/src,
 * where containers often keep a course's files. */
static bool prepare_sandbox(struct workspace *workspace, const struct words *paths,
                            struct text *why_not) {
    struct words *private_paths = &workspace->sandbox.private_paths;
    if (is_folder("/usr/src"))
        WORDS_ADD(private_paths, "/usr/src");
    WORDS_ADD(private_paths, workspace->folder.bytes, getenv("HOME"));
    char path[PATH_MAX];
    if (workspace->cache && realpath(cache_folder(workspace->cache), path))
        WORDS_ADD(private_paths, path);
    for (int i = 0; paths && i < paths->count; i++)
        if (realpath(paths->items[i], path))
            words_format(private_paths, "%.*s", (int)(base_name(path) - path - 1), path);
    workspace->limits.tasks = SANDBOX_TASKS;
    SCOPED_TEXT reason = {0};
    if (open_sandbox(&workspace->sandbox, &reason))
        return true;
    text_format(why_not, "the sandbox cannot be used: %s", text_string(&reason));
    return false;
}

bool open_workspace(struct workspace *workspace, bool sandboxed, const struct words *paths,
                    struct text *why_not) {
    char root[PATH_MAX];
    const char *temporary = getenv("TMPDIR");
    text_format(&workspace->folder, "%s/gauntlet-",
                realpath(temporary && *temporary ? temporary : "/tmp", root) ? root : "/tmp");
    defer_signals();
    adopt_orphans();
    bool has_user = workspace->sandbox.user;
    workspace->cache = has_user ? NULL : open_cache(); /* That user could not read it. */
    /* Each folder within it is private, until it is shared with that user. */
    if (!make_unique_folder(&workspace->folder) ||
        (has_user && chmod(workspace->folder.bytes, 0711) != 0)) {
        text_format(why_not, "cannot make the temporary folder %s: %s",
                    text_string(&workspace->folder), strerror(errno));
        text_truncate(&workspace->folder, 0);
        return false;
    }
    return !(sandboxed || has_user) || prepare_sandbox(workspace, paths, why_not);
}

void close_workspace(struct workspace *workspace) {
    end_orphans();
    close_cache(workspace->cache);
    workspace->cache = NULL;
    if (workspace->folder.length)
        remove_tree(workspace->folder.bytes);
    text_release(&workspace->folder);
    words_release(&workspace->sandbox.command);
    words_release(&workspace->sandbox.private_paths);
    resume_signals();
}
