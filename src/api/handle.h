#pragma once

#include "read/reader.h"

struct gauntlet {
    const struct puzzle *puzzle;
    struct run run;
    struct settings settings;

    struct reader reader;
    bool reading;
    struct span bytes;

    char *route;
};

/* Every call starts with this. False: there is no handle. */
static inline bool begin_call(gauntlet *handle) {
    if (handle)
        clear_error(&handle->run);
    return handle != NULL;
}

static inline gauntlet_status refuse_argument(gauntlet *handle, const char *why) {
    gauntlet_record_error(&handle->run, GAUNTLET_BAD_ARGUMENT, (struct place){0}, "%s", why);
    return GAUNTLET_BAD_ARGUMENT;
}
