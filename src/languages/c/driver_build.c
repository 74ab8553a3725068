#include "languages/c/driver_build.h"

#include "embedded.h"

static bool add_included_files(struct build *build) {
    return add_file(build, NULL, "shapes.h", embedded_languages_c_embedded_shapes_h) &&
           add_file(build, NULL, "driver.h", embedded_languages_c_embedded_driver_h) &&
           add_file(build, NULL, "crashes.c", embedded_languages_c_embedded_crashes_c) &&
           add_file(build, NULL, "arguments.inc", embedded_languages_c_embedded_arguments_inc) &&
           add_file(build, NULL, "nodes.inc", embedded_languages_c_embedded_nodes_inc) &&
           add_file(build, NULL, "calls.inc", embedded_languages_c_embedded_calls_inc) &&
           add_file(build, NULL, "answers.inc", embedded_languages_c_embedded_answers_inc);
}

static void *compile_driver(void *argument) {
    struct driver_build *driver = argument;
    driver->is_built = compile(&driver->build, &driver->command);
    return NULL;
}

bool start_driver_build(struct driver_build *driver, struct build *build,
                        const struct dialect *dialect, const struct words *compiler) {
    words_append(&driver->command, compiler);
    /* Optimising it would take longer than it saves, and so would a newer standard's headers. */
    WORDS_ADD(&driver->command, "-O0", dialect->is_cpp ? "-std=gnu++11" : "-std=gnu11", "-c", "-o",
              DRIVER_OBJECT);
    if (build->is_checked)
        WORDS_ADD(&driver->command, "-fno-sanitize=all", "-g0");
    const char *source = build->as_function ? embedded_languages_c_embedded_driver_c
                                            : embedded_languages_c_embedded_crashes_c;
    const char *name = dialect->is_cpp ? "gauntlet_driver.cpp" : "gauntlet_driver.c";
    if (!add_file(build, &driver->command, name, source) ||
        (build->as_function && !add_included_files(build)))
        return false;
    driver->build = (struct build){
        .workspace = build->workspace, .submission = build->submission, .folder = build->folder};
    driver->is_running = pthread_create(&driver->thread, NULL, compile_driver, driver) == 0;
    if (!driver->is_running)
        compile_driver(driver);
    return true;
}

static void join(struct driver_build *driver) {
    if (driver->is_running)
        pthread_join(driver->thread, NULL);
    driver->is_running = false;
}

bool await_driver(struct driver_build *driver, struct build *build) {
    join(driver);
    return driver->is_built ||
           fail_build(
               build, NOT_JUDGED,
               "the compiler cannot build the judge's own code; --run-with names another\n%s",
               text_string(&driver->build.reason));
}

void release_driver_build(struct driver_build *driver) {
    join(driver);
    words_release(&driver->command);
    text_release(&driver->build.reason);
}
