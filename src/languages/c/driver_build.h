/* Taking the driver from the cache, or else compiling it on another thread while the person's file
 * is compiled. */
#pragma once

#include "languages/c/family.h"

#include <pthread.h>

#define DRIVER_OBJECT "gauntlet_driver.o"

struct driver_build {
    struct build build; /* a copy, so that the two threads share nothing that changes */
    struct words command;
    pthread_t thread;
    bool is_running, is_built;
};

/* `compiler` is the tool and its flags, and `maker` is as identify_compiler gives it. A program
 * gets only the part that reports crashes. */
bool start_driver_build(struct driver_build *driver, struct build *build,
                        const struct dialect *dialect, const struct words *compiler,
                        const char *maker);

/* Adds the names and contents of the headers that the driver shares with an adapter. */
void add_driver_headers(struct words *files);

/* Waits for it. If it failed, so does the build. */
bool await_driver(struct driver_build *driver, struct build *build);

void release_driver_build(struct driver_build *driver);
#define SCOPED_DRIVER_BUILD __attribute__((cleanup(release_driver_build))) struct driver_build
