/* Each puzzle's classic function, written on the public API. */
#include "gauntlet.h"

#include <inttypes.h>
#include <stdio.h>

/* Solves the instance if making it went well, and frees everything. */
static gauntlet_status conclude(gauntlet_status status, gauntlet *handle,
                                gauntlet_instance *instance, int64_t *answer) {
    if (status == GAUNTLET_OK)
        status = gauntlet_solve(handle, instance, answer, NULL);
    gauntlet_instance_free(instance);
    gauntlet_free(handle);
    return status;
}

static gauntlet_status solve_strings(const char *puzzle, const char *const *strings, size_t rows,
                                     int64_t *answer) {
    gauntlet *handle;
    gauntlet_instance *instance = NULL;
    gauntlet_status status = gauntlet_new(puzzle, &handle);
    if (status == GAUNTLET_OK)
        status = gauntlet_from_strings(handle, strings, rows, &instance);
    return conclude(status, handle, instance, answer);
}

gauntlet_status gauntlet_num_clear(const char *const *layout, size_t rows, int64_t *answer) {
    return solve_strings("mines", layout, rows, answer);
}

gauntlet_status gauntlet_min_actions(const char *landscape, int64_t *answer) {
    return solve_strings("mario", &landscape, 1, answer);
}

gauntlet_status gauntlet_remains(int64_t food, const int64_t *grid, size_t rows, size_t cols,
                                 int64_t *answer) {
    char food_text[24];
    snprintf(food_text, sizeof food_text, "%" PRId64, food);
    gauntlet *handle;
    gauntlet_instance *instance = NULL;
    gauntlet_status status = gauntlet_new("bears", &handle);
    if (status == GAUNTLET_OK)
        status = gauntlet_set(handle, "food", food_text);
    if (status == GAUNTLET_OK)
        status = gauntlet_from_numbers(handle, grid, rows, cols, &instance);
    return conclude(status, handle, instance, answer);
}
