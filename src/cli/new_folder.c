#include "cli/new_folder.h"

#include "system/files.h"
#include "system/signals.h"

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

void release_new_folder(struct new_folder *folder) {
    if (folder->draft.length)
        remove_tree(folder->draft.bytes);
    text_release(&folder->path);
    text_release(&folder->draft);
}

static enum exit_status refuse(const char *path) {
    bool is_in_the_way = errno == ENOTEMPTY || errno == EEXIST;
    return complain("%s: %s", path,
                    is_in_the_way ? "the folder is not empty, and gauntlet does not overwrite"
                                  : strerror(errno));
}

/* The rename would find this out too, but only after all the work. */
static bool is_vacant(const char *path) {
    DIR *folder = opendir(path);
    if (!folder)
        return errno == ENOENT;
    int entries = 0;
    while (entries <= 2 && readdir(folder))
        entries++;
    closedir(folder);
    errno = ENOTEMPTY;
    return entries <= 2; /* . and .. */
}

enum exit_status begin_new_folder(struct new_folder *folder, const char *given) {
    char resolved[PATH_MAX], here[PATH_MAX];
    bool exists = realpath(given, resolved);
    if (exists && getcwd(here, sizeof here) && strcmp(here, resolved) == 0)
        return complain("the output replaces its folder in one step, which cannot be the one that "
                        "you are in; name a new one, as in -o out");
    struct text *path = &folder->path;
    text_add(path, exists ? resolved : given);
    while (path->length > 1 && (path->bytes[path->length - 1] == '/' ||
                                strcmp(path->bytes + path->length - 2, "/.") == 0))
        text_truncate(path, path->length - 1);

    const char *name = text_string(path);
    text_format(&folder->draft, "%.*s.gauntlet-", (int)(base_name(name) - name), name);
    if (is_vacant(name) && make_parent_folders(name) && make_unique_folder(&folder->draft))
        return EXIT_DONE;
    text_truncate(&folder->draft, 0);
    return refuse(name);
}

enum exit_status finish_new_folder(struct new_folder *folder) {
    const char *draft = text_string(&folder->draft), *path = text_string(&folder->path);
    if (was_interrupted())
        return EXIT_TROUBLE;
    return chmod(draft, usual_mode(0777)) == 0 && rename(draft, path) == 0 ? EXIT_DONE
                                                                           : refuse(path);
}
