#include "languages/c/driver_build.h"

#include "embedded.h"
#include "languages/c/products.h"

void add_driver_headers(struct words *files) {
    WORDS_ADD(files, "shapes.h", embedded_languages_c_embedded_shapes_h, "driver.h",
              embedded_languages_c_embedded_driver_h);
}

static void list_sources(struct words *files, const char *name, bool as_function) {
    if (!as_function) {
        WORDS_ADD(files, name, embedded_languages_c_embedded_crashes_c);
        return;
    }
    add_driver_headers(files);
    WORDS_ADD(files, name, embedded_languages_c_embedded_driver_c);
    WORDS_ADD(files, "crashes.c", embedded_languages_c_embedded_crashes_c);
    WORDS_ADD(files, "arguments.inc", embedded_languages_c_embedded_arguments_inc);
    WORDS_ADD(files, "nodes.inc", embedded_languages_c_embedded_nodes_inc);
    WORDS_ADD(files, "calls.inc", embedded_languages_c_embedded_calls_inc);
    WORDS_ADD(files, "answers.inc", embedded_languages_c_embedded_answers_inc);
}

static void *compile_driver(void *argument) {
    struct driver_build *driver = argument;
    driver->is_built = compile(&driver->build, &driver->command);
    return NULL;
}

bool start_driver_build(struct driver_build *driver, struct build *build,
                        const struct dialect *dialect, const struct words *compiler,
                        const char *maker) {
    words_append(&driver->command, compiler);
    /* Optimising it would take longer than it saves, and so would a newer standard's headers. */
    WORDS_ADD(&driver->command, "-O0", dialect->is_cpp ? "-std=gnu++11" : "-std=gnu11", "-c", "-o",
              DRIVER_OBJECT);
    if (build->is_checked)
        WORDS_ADD(&driver->command, "-fno-sanitize=all", "-g0");
    const char *name = dialect->is_cpp ? "gauntlet_driver.cpp" : "gauntlet_driver.c";
    WORDS_ADD(&driver->command, name);
    SCOPED_PRODUCT product = {0};
    begin_product(&product, maker, &driver->command);
    list_sources(&product.files, name, build->as_function);
    for (int i = 0; i + 1 < product.files.count; i += 2)
        if (!add_file(build, NULL, product.files.items[i], product.files.items[i + 1]))
            return false;
    driver->is_built = fetch_object(build, &product, DRIVER_OBJECT);
    if (driver->is_built)
        return true;
    if (maker)
        order_product(build->workspace->cache, &product);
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
