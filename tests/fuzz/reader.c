/* Any bytes, as every puzzle: they are refused with a place, or solved with a route that holds. */
#include "gauntlet.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static void require(int condition) {
    if (!condition)
        abort();
}

static void solve(gauntlet *handle, const gauntlet_instance *instance) {
    int64_t answer, score;
    const char *route;
    gauntlet_status status = gauntlet_solve(handle, instance, &answer, &route);
    require(status == GAUNTLET_OK || status == GAUNTLET_NO_MEMORY);
    if (route)
        require(gauntlet_replay(handle, instance, route, &score, NULL) == GAUNTLET_OK &&
                score == answer);
}

static void read_as(const char *puzzle, const char *food, const uint8_t *bytes, size_t size) {
    gauntlet *handle;
    gauntlet_instance *instance;
    gauntlet_status status;
    require(gauntlet_new(puzzle, &handle) == GAUNTLET_OK);
    gauntlet_set(handle, "max-memory", "16M");
    gauntlet_set(handle, "food", food);
    gauntlet_input_bytes(handle, bytes, size);
    while ((status = gauntlet_read(handle, &instance)) == GAUNTLET_OK) {
        solve(handle, instance);
        gauntlet_instance_free(instance);
    }
    int64_t line, column;
    const char *message = gauntlet_error(handle, &line, &column);
    require(status == GAUNTLET_END || (*message && line > 0 && column > 0));
    for (; *message; message++)
        require(*message >= ' ' && *message <= '~');
    gauntlet_free(handle);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    read_as("mines", NULL, bytes, size);
    read_as("bears", NULL, bytes, size);
    read_as("bears", "20", bytes, size);
    read_as("mario", NULL, bytes, size);
    return 0;
}
