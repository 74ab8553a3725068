/* Instances from text and from plain arrays. */
#include "api/handle.h"

#include <string.h>

/* Moves the instance to the heap, and off the handle's budget. */
static gauntlet_status give_away(gauntlet *handle, gauntlet_instance *instance,
                                 gauntlet_instance **out) {
    *out = NEW(&handle->run, gauntlet_instance, 1);
    if (*out) {
        **out = *instance;
        instance->grid.words = NULL;
        gauntlet_disown((*out)->grid.words);
        gauntlet_disown(*out);
    }
    return handle->run.status;
}

void gauntlet_instance_free(gauntlet_instance *instance) {
    if (instance)
        release_instance(instance);
    gauntlet_release(instance);
}

void gauntlet_input(gauntlet *handle, gauntlet_source *source, void *user) {
    if (!begin_call(handle))
        return;
    gauntlet_close_reader(&handle->reader);
    gauntlet_open_reader(&handle->reader, &handle->run, handle->puzzle, &handle->settings, source,
                         user);
    handle->reading = source != NULL;
}

void gauntlet_input_bytes(gauntlet *handle, const void *bytes, size_t size) {
    if (!handle)
        return;
    const char *start = bytes ? bytes : "";
    handle->bytes = (struct span){start, start + (bytes ? size : 0)};
    gauntlet_input(handle, gauntlet_read_span, &handle->bytes);
}

static bool begin_making(gauntlet *handle, gauntlet_instance **out) {
    if (out)
        *out = NULL;
    if (begin_call(handle) && !out)
        refuse_argument(handle, "the place for the instance is NULL");
    return handle && out;
}

gauntlet_status gauntlet_read(gauntlet *handle, gauntlet_instance **next) {
    if (!begin_making(handle, next))
        return GAUNTLET_BAD_ARGUMENT;
    if (!handle->reading)
        return refuse_argument(handle, "there is no input: call gauntlet_input first");
    SCOPED_INSTANCE instance = {0};
    if (gauntlet_read_instance(&handle->reader, &instance))
        give_away(handle, &instance, next);
    if (run_ok(&handle->run))
        return *next ? GAUNTLET_OK : GAUNTLET_END;
    gauntlet_close_reader(&handle->reader);
    handle->reading = false;
    return handle->run.status;
}

/* Makes a grid of zeros that is as large as the caller's array. */
static bool begin_array(gauntlet *handle, size_t rows, size_t cols, int64_t largest,
                        gauntlet_instance *instance) {
    const struct puzzle *puzzle = handle->puzzle;
    uint64_t longer = rows > cols ? rows : cols;
    instance->puzzle = puzzle;
    if (rows == 0 || cols == 0)
        return FAIL(&handle->run, GAUNTLET_BAD_INPUT, "the %s is empty", puzzle->key);
    if (puzzle->linear && rows > 1)
        return FAIL(&handle->run, GAUNTLET_BAD_INPUT, "a %s is one row", puzzle->key);
    return gauntlet_check_side(&handle->run, puzzle,
                               longer > INT64_MAX ? INT64_MAX : (int64_t)longer,
                               (struct place){0}) &&
           gauntlet_grid_new(&handle->run, &instance->grid, (int64_t)rows, (int64_t)cols, largest);
}

static gauntlet_status finish_array(gauntlet *handle, gauntlet_instance *instance,
                                    gauntlet_instance **out) {
    int required = gauntlet_required_option(handle->puzzle);
    if (required >= 0 && !handle->settings.of[required].given) {
        FAIL(&handle->run, GAUNTLET_BAD_INPUT, "the %s is missing: give it with gauntlet_set first",
             handle->puzzle->options[required].name);
        return handle->run.status;
    }
    struct square fault;
    if (gauntlet_complete_instance(&handle->run, instance, &handle->settings, &fault))
        return give_away(handle, instance, out);
    handle->run.place = (struct place){fault.row + 1, fault.col + 1};
    return handle->run.status;
}

static bool copy_strings(gauntlet *handle, const char *const *strings, struct grid *grid) {
    const struct puzzle *puzzle = handle->puzzle;
    uint8_t value_of[256];
    gauntlet_spell_cells(puzzle, value_of);
    for (int64_t row = 0; row < grid->rows; row++) {
        if (!strings[row] || strlen(strings[row]) != (size_t)grid->cols)
            return FAIL_AT(&handle->run, GAUNTLET_BAD_INPUT, ((struct place){row + 1, 1}),
                           "this row is not as long as the first, %" PRId64, grid->cols);
        for (int64_t col = 0; col < grid->cols; col++) {
            uint8_t value = value_of[(uint8_t)strings[row][col]];
            if (value == NOT_A_CELL)
                return FAIL_AT(&handle->run, GAUNTLET_BAD_INPUT, ((struct place){row + 1, col + 1}),
                               "a %s is one of the characters %s", puzzle->cell, puzzle->alphabet);
            grid_put(grid, row, col, value);
        }
    }
    return true;
}

gauntlet_status gauntlet_from_strings(gauntlet *handle, const char *const *strings, size_t rows,
                                      gauntlet_instance **out) {
    if (!begin_making(handle, out))
        return GAUNTLET_BAD_ARGUMENT;
    if (!handle->puzzle->alphabet)
        return refuse_argument(handle, "this puzzle is made of numbers: use gauntlet_from_numbers");
    if (!strings || (rows && !strings[0]))
        return refuse_argument(handle, "the strings are NULL");
    SCOPED_INSTANCE instance = {0};
    if (!begin_array(handle, rows, rows ? strlen(strings[0]) : 0, handle->puzzle->max_value,
                     &instance) ||
        !copy_strings(handle, strings, &instance.grid))
        return handle->run.status;
    return finish_array(handle, &instance, out);
}

static bool find_largest(gauntlet *handle, const int64_t *numbers, size_t rows, size_t cols,
                         int64_t *largest) {
    const struct puzzle *puzzle = handle->puzzle;
    if (rows > (size_t)puzzle->max_side || cols > (size_t)puzzle->max_side)
        return true; /* refused later, without being read */
    for (size_t i = 0; i < rows * cols; i++) {
        if (numbers[i] < 0 || numbers[i] > puzzle->max_value)
            return FAIL_AT(&handle->run, numbers[i] < 0 ? GAUNTLET_BAD_INPUT : GAUNTLET_TOO_LARGE,
                           ((struct place){(int64_t)(i / cols) + 1, (int64_t)(i % cols) + 1}),
                           "a %s is a number from 0 to %" PRId64, puzzle->cell, puzzle->max_value);
        *largest = max64(*largest, numbers[i]);
    }
    return true;
}

gauntlet_status gauntlet_from_numbers(gauntlet *handle, const int64_t *numbers, size_t rows,
                                      size_t cols, gauntlet_instance **out) {
    if (!begin_making(handle, out))
        return GAUNTLET_BAD_ARGUMENT;
    if (handle->puzzle->alphabet)
        return refuse_argument(handle, "this puzzle is made of letters: use gauntlet_from_strings");
    if (!numbers)
        return refuse_argument(handle, "the numbers are NULL");
    SCOPED_INSTANCE instance = {0};
    int64_t largest = UINT8_MAX;
    if (!find_largest(handle, numbers, rows, cols, &largest) ||
        !begin_array(handle, rows, cols, largest, &instance))
        return handle->run.status;
    for (size_t row = 0; row < rows; row++)
        gauntlet_grid_pack(&instance.grid, (int64_t)row, numbers + row * cols, (int64_t)cols);
    return finish_array(handle, &instance, out);
}
