/* Python and JavaScript, which run from where they are. */
#include "embedded.h"
#include "first_judge/languages/languages.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>

/* Asks a program which Python it is. That passes over one that is a broken shim, and gives the
 * path behind one that works, which starts ten times as fast. */
static bool try_python(struct build *build, const char *program, char major) {
    SCOPED_WORDS command = {0};
    SCOPED_PROCESS process = {0};
    /* This runs unconfined, in the person's folder, where pyenv looks for its version. With -c,
     * Python would import from that folder, which may hold other people's files. */
    WORDS_ADD(&command, program, "-S");
    if (!add_file(
            build, &command, "gauntlet_version.py",
            "import sys\nsys.stdout.write('%d.%d ' % sys.version_info[:2] + sys.executable)\n"))
        return false;
    if (!start_process(&process, (struct launch){&command}) ||
        wait_for_process(&process, &(struct text){0}, (struct process_limits){.seconds = 10}) !=
            EXITED)
        return false;
    const char *reply = text_string(&process.output), *space = strchr(reply, ' ');
    if (!exited_well(&process) || *reply != major || !space || !space[1])
        return false;
    WORDS_ADD(&build->recipe.command, space + 1);
    text_format(&build->recipe.runner, "Python %.*s", (int)(space - reply), reply);
    return true;
}

static bool try_pyenv(struct build *build, char major) {
    const char *root = getenv("PYENV_ROOT"), *home = getenv("HOME");
    SCOPED_TEXT pattern = {0};
    text_format(&pattern, "%s%s/versions/%c.*/bin/python",
                root   ? root
                : home ? home
                       : "",
                root ? "" : "/.pyenv", major);
    glob_t found = {0};
    bool works = false;
    if (glob(text_string(&pattern), 0, NULL, &found) == 0)
        for (size_t i = found.gl_pathc; i > 0 && !works; i--)
            works = try_python(build, found.gl_pathv[i - 1], major);
    globfree(&found);
    return works;
}

static bool add_python(struct build *build) {
    static const char *const names[2][3] = {{"python3", "python", "pypy3"},
                                            {"python2", "python2.7", "python"}};
    char major = build->old_python ? '2' : '3';
    if (build->contest->run_with)
        return add_tool(build, &build->recipe.command, "", true);
    for (size_t i = 0; i < COUNT_OF(names[0]); i++)
        if (try_python(build, names[build->old_python][i], major) ||
            (i == 0 && try_pyenv(build, major)))
            return true;
    return fail_build(build, NOT_JUDGED,
                      "Python %c is not installed, or not on the PATH; --run-with names another",
                      major);
}

/* `check` makes the interpreter only parse the file that follows it. */
static bool finish_script(struct build *build, const char *driver_name, const char *driver,
                          const char *const *check) {
    struct words *command = &build->recipe.command;
    build->recipe.head_start = 0.25;
    if (!build->function) {
        SCOPED_WORDS checking = {0};
        words_append(&checking, command);
        words_add_list(&checking, check);
        WORDS_ADD(&checking, build->source->path);
        WORDS_ADD(command, build->source->path);
        return compile(build, &checking);
    }
    if (!add_file(build, command, driver_name, driver))
        return false;
    WORDS_ADD(command, build->source->path);
    add_driver_arguments(build);
    WORDS_ADD(command, build->trims_more ? "most" : "some");
    words_append(command, build->names);
    return true;
}

bool build_python(struct build *build) {
    static const char *const check[] = {
        "-c", "import sys; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')", NULL};
    if (!add_python(build))
        return false;
    WORDS_ADD(&build->recipe.command, "-B"); /* no __pycache__ beside the person's files */
    return finish_script(build, "gauntlet_driver.py", embedded_first_judge_drivers_driver_py,
                         check);
}

bool build_javascript(struct build *build) {
    return add_tool(build, &build->recipe.command, "node nodejs", true) &&
           finish_script(build, "gauntlet_driver.cjs", embedded_first_judge_drivers_driver_js,
                         (const char *const[]){"--check", NULL});
}
