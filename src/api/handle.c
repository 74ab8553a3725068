/* The handle, its options, and solving. */
#include "api/handle.h"

#include "base/number.h"
#include "puzzles/replay.h"

#include <stdlib.h>
#include <string.h>

const char *gauntlet_version(void) {
    return GAUNTLET_VERSION;
}

gauntlet_status gauntlet_new(const char *puzzle, gauntlet **out) {
    if (out)
        *out = NULL;
    const struct puzzle *found = puzzle ? gauntlet_find_puzzle(puzzle) : NULL;
    if (!out || !found)
        return GAUNTLET_BAD_ARGUMENT;
    *out = malloc(sizeof **out);
    if (!*out)
        return GAUNTLET_NO_MEMORY;
    **out = (gauntlet){.puzzle = found, .run = new_run()};
    return GAUNTLET_OK;
}

void gauntlet_free(gauntlet *handle) {
    if (!handle)
        return;
    gauntlet_close_reader(&handle->reader);
    gauntlet_release(handle->route);
    free(handle);
}

gauntlet_status gauntlet_set(gauntlet *handle, const char *option, const char *value) {
    if (!begin_call(handle))
        return GAUNTLET_BAD_ARGUMENT;
    if (!option)
        return refuse_argument(handle, "the option's name is NULL");
    if (strcmp(option, "max-memory") == 0) {
        uint64_t limit = DEFAULT_MEMORY_LIMIT;
        if (value && !gauntlet_parse_size(value, &limit))
            return refuse_argument(handle, "max-memory must be a size, such as 512M or 2G");
        handle->run.memory_limit = limit;
        return GAUNTLET_OK;
    }

    int index = gauntlet_find_option(handle->puzzle, option);
    if (index < 0)
        FAIL(&handle->run, GAUNTLET_BAD_ARGUMENT, "%s has no option '%.40s'", handle->puzzle->name,
             option);
    else if (!value)
        handle->settings.of[index] = (struct setting){0};
    else
        gauntlet_parse_setting(&handle->run, &handle->puzzle->options[index], value,
                               value + strlen(value), (struct place){0},
                               &handle->settings.of[index]);
    return handle->run.status;
}

void gauntlet_on_progress(gauntlet *handle, gauntlet_progress *progress, void *user) {
    if (begin_call(handle)) {
        handle->run.progress = progress;
        handle->run.user = user;
    }
}

const char *gauntlet_error(const gauntlet *handle, int64_t *line, int64_t *column) {
    if (line)
        *line = handle ? handle->run.place.line : 0;
    if (column)
        *column = handle ? handle->run.place.column : 0;
    return handle ? handle->run.message : "there is no handle";
}

gauntlet_status gauntlet_solve(gauntlet *handle, const gauntlet_instance *instance, int64_t *answer,
                               const char **route) {
    if (route)
        *route = NULL;
    if (!begin_call(handle))
        return GAUNTLET_BAD_ARGUMENT;
    if (!instance || !answer)
        return refuse_argument(handle, "the instance or the answer is NULL");
    gauntlet_release(handle->route);
    handle->route = NULL;

    struct solution solution;
    if (!instance->puzzle->solve(&handle->run, instance, route != NULL, &solution))
        return handle->run.status;
    *answer = solution.answer;
    handle->route = solution.route;
    if (route)
        *route = solution.route;
    return GAUNTLET_OK;
}

gauntlet_status gauntlet_replay(gauntlet *handle, const gauntlet_instance *instance,
                                const char *route, int64_t *score, size_t *illegal_move) {
    if (score)
        *score = -1;
    if (illegal_move)
        *illegal_move = 0;
    if (!begin_call(handle))
        return GAUNTLET_BAD_ARGUMENT;
    if (!instance || !route)
        return refuse_argument(handle, "the instance or the route is NULL");

    SCOPED_REPLAY replay = {0};
    if (!gauntlet_play(&handle->run, instance, route, NULL, NULL, &replay))
        return handle->run.status;
    if (replay.illegal) {
        if (illegal_move)
            *illegal_move = (size_t)replay.walker.moves + 1;
        FAIL(&handle->run, GAUNTLET_ILLEGAL_MOVE, "move %" PRId64 " (%c) is illegal: %s",
             replay.walker.moves + 1, replay.illegal, replay.why_not.text);
    } else if (score) {
        *score = instance->puzzle->score(instance, &replay.walker);
    }
    return handle->run.status;
}

const char *gauntlet_status_text(gauntlet_status status) {
    static const char *const texts[] = {
        [GAUNTLET_OK] = "no error",
        [GAUNTLET_END] = "there are no more instances",
        [GAUNTLET_BAD_ARGUMENT] = "an argument is null, unknown or out of range",
        [GAUNTLET_BAD_INPUT] = "the input is no valid instance or route",
        [GAUNTLET_READ_FAILED] = "the input could not be read",
        [GAUNTLET_TOO_LARGE] = "the input passes a fixed limit",
        [GAUNTLET_NO_MEMORY] = "there is not enough memory",
        [GAUNTLET_CANCELLED] = "the work was cancelled",
        [GAUNTLET_ILLEGAL_MOVE] = "the route breaks a rule",
    };
    return (size_t)status < COUNT_OF(texts) ? texts[status] : "an unknown status";
}
