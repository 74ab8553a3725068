#include "languages/python/interpreter.h"

#include <glob.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

/* Asks a program which Python it is. That passes over a shim that is broken, and gives the path
 * behind one that works, which starts ten times as fast. */
static bool ask(struct build *build, const char *program, int major, struct interpreter *found) {
    static const char question[] =
        "import sys\nsys.stdout.write('%d.%d ' % sys.version_info[:2] + sys.executable)\n";
    SCOPED_WORDS command = {0};
    SCOPED_PROCESS process = {0};
    /* This runs unconfined, in the person's folder, where pyenv looks for its version. With -c,
     * Python would import from that folder, which may hold other people's files. */
    WORDS_ADD(&command, program, "-S");
    if (!add_file(build, &command, "gauntlet_version.py", question) ||
        !start_process(&process, (struct launch){.command = &command}))
        return false;
    enum wait_result result =
        wait_for_process(&process, &(struct text){0}, (struct process_limits){.seconds = 10});
    const char *reply = text_string(&process.output), *space = strchr(reply, ' ');
    if (result != EXITED || !exited_well(&process) || *reply != '0' + major || !space || !space[1])
        return false;
    snprintf(found->version, sizeof found->version, "%.*s", (int)(space - reply), reply);
    snprintf(found->path, sizeof found->path, "%s", space + 1);
    return true;
}

/* pyenv's shims refuse a version that is installed but not selected. */
static bool ask_pyenv(struct build *build, int major, struct interpreter *found) {
    const char *root = getenv("PYENV_ROOT"), *home = getenv("HOME");
    SCOPED_TEXT pattern = {0};
    if (root)
        text_add(&pattern, root);
    else
        text_format(&pattern, "%s/.pyenv", home ? home : "");
    text_format(&pattern, "/versions/%d.*/bin/python", major);
    glob_t paths = {0};
    bool works = false;
    if (glob(text_string(&pattern), 0, NULL, &paths) == 0)
        for (size_t i = paths.gl_pathc; i > 0 && !works; i--)
            works = ask(build, paths.gl_pathv[i - 1], major, found);
    globfree(&paths);
    return works;
}

static bool search(struct build *build, int major, struct interpreter *found) {
    return ask(build, major == 2 ? "python2" : "python3", major, found) ||
           ask_pyenv(build, major, found) || ask(build, "python", major, found) ||
           ask(build, major == 2 ? "python2.7" : "pypy3", major, found);
}

const struct interpreter *find_python(struct build *build, int major) {
    static struct known {
        pthread_mutex_t lock;
        bool is_searched, exists;
        struct interpreter interpreter;
    } pythons[] = {{.lock = PTHREAD_MUTEX_INITIALIZER}, {.lock = PTHREAD_MUTEX_INITIALIZER}};
    struct known *known = &pythons[major - 2];
    pthread_mutex_lock(&known->lock);
    if (!known->is_searched) {
        known->exists = search(build, major, &known->interpreter);
        known->is_searched = true;
    }
    pthread_mutex_unlock(&known->lock);
    return known->exists ? &known->interpreter : NULL;
}
