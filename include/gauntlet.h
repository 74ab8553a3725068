/* Gauntlet: exact solvers for three route puzzles, "mines", "bears" and "mario".
 *
 * The library keeps no global state, prints nothing and never exits. A `gauntlet` handle serves
 * one thread at a time. An instance never changes, so threads may share it.
 * Rows, columns, lines and moves count from 1. "No route" is the answer -1, not an error.
 *
 * SPDX-License-Identifier: MIT
 */
#ifndef GAUNTLET_H
#define GAUNTLET_H

#include <stddef.h>
#include <stdint.h>

#ifdef __GNUC__
#define GAUNTLET_API __attribute__((visibility("default")))
#else
#define GAUNTLET_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* Later releases may add codes: treat one that you do not know as a failure. */
typedef enum gauntlet_status {
    GAUNTLET_OK = 0,
    GAUNTLET_END = 1,          /* gauntlet_read: there are no more instances */
    GAUNTLET_BAD_ARGUMENT = 2, /* a null pointer, an unknown name, a value out of range */
    GAUNTLET_BAD_INPUT = 3,    /* the text or the array is no valid instance or route */
    GAUNTLET_READ_FAILED = 4,  /* the source reported an error */
    GAUNTLET_TOO_LARGE = 5,    /* the input passes a fixed limit */
    GAUNTLET_NO_MEMORY = 6,    /* "max-memory" was reached, or the system had no more */
    GAUNTLET_CANCELLED = 7,    /* the progress callback asked to stop */
    GAUNTLET_ILLEGAL_MOVE = 8  /* gauntlet_replay: the route breaks a rule */
} gauntlet_status;

/* What a status means, in a few words. The string is static, and never NULL. */
GAUNTLET_API const char *gauntlet_status_text(gauntlet_status status);

/* The release, such as "1.2.0". The string is static. */
GAUNTLET_API const char *gauntlet_version(void);

/* ---- One call for each puzzle, under the default rules. Any thread may call them. ---- */

/* mines: `layout` is `rows` strings of '-' and 'M', all of one length. */
GAUNTLET_API gauntlet_status gauntlet_num_clear(const char *const *layout, size_t rows,
                                                int64_t *answer);

/* bears: `grid` is rows x cols numbers, row after row. */
GAUNTLET_API gauntlet_status gauntlet_remains(int64_t food, const int64_t *grid, size_t rows,
                                              size_t cols, int64_t *answer);

/* mario: `landscape` is a string of 'N', 'M' and 'S'. */
GAUNTLET_API gauntlet_status gauntlet_min_actions(const char *landscape, int64_t *answer);

/* ---- A handle holds one puzzle's options, its input, and the last error and route. ---- */

typedef struct gauntlet gauntlet;

/* Makes a handle for the named puzzle. On failure *out is NULL. */
GAUNTLET_API gauntlet_status gauntlet_new(const char *puzzle, gauntlet **out);

/* Frees the handle, but not the instances that it made. NULL is fine. */
GAUNTLET_API void gauntlet_free(gauntlet *handle);

/* Sets an option by the name and in the notation of the command's flag: ("jump", "3"),
 * ("to", "5,2"), ("overshoot", "true"), ("max-memory", "64M"). A NULL value unsets it.
 * A puzzle's option applies to the instances made afterwards, and wins over their text. */
GAUNTLET_API gauntlet_status gauntlet_set(gauntlet *handle, const char *option, const char *value);

/* Called now and then during long work, on the caller's thread. `fraction`, from 0 to 1, is an
 * estimate for the current phase. Return nonzero to cancel. It must not use the handle. */
typedef int gauntlet_progress(void *user, double fraction);
GAUNTLET_API void gauntlet_on_progress(gauntlet *handle, gauntlet_progress *progress, void *user);

/* Why the last call on the handle failed, or "". Valid until the next call on it.
 * `line` and `column` may be NULL; they get the place in the text or array, or 0 for none. */
GAUNTLET_API const char *gauntlet_error(const gauntlet *handle, int64_t *line, int64_t *column);

/* ---- Instances. The caller owns them, and they may outlive the handle. ---- */

typedef struct gauntlet_instance gauntlet_instance;

/* Fills `buffer` as read(2) does: returns the number of bytes, 0 at the end, or -1. */
typedef ptrdiff_t gauntlet_source(void *user, char *buffer, size_t capacity);

/* Chooses what gauntlet_read reads. `user` and `bytes` must stay valid while it does. */
GAUNTLET_API void gauntlet_input(gauntlet *handle, gauntlet_source *source, void *user);
GAUNTLET_API void gauntlet_input_bytes(gauntlet *handle, const void *bytes, size_t size);

/* Reads the next instance, in any input form. Returns GAUNTLET_END after the last one.
 * A failure sets *next to NULL and closes the input. */
GAUNTLET_API gauntlet_status gauntlet_read(gauntlet *handle, gauntlet_instance **next);

/* Copy an instance from plain arrays: strings for mines and mario (one string), numbers for
 * bears (set "food" first). On failure *out is NULL. */
GAUNTLET_API gauntlet_status gauntlet_from_strings(gauntlet *handle, const char *const *strings,
                                                   size_t rows, gauntlet_instance **out);
GAUNTLET_API gauntlet_status gauntlet_from_numbers(gauntlet *handle, const int64_t *numbers,
                                                   size_t rows, size_t cols,
                                                   gauntlet_instance **out);

/* NULL is fine. */
GAUNTLET_API void gauntlet_instance_free(gauntlet_instance *instance);

/* ---- Solving and replaying ---- */

/* Finds the answer and, unless `route` is NULL, a route that achieves it (NULL for -1).
 * The handle owns the route until its next gauntlet_solve. */
GAUNTLET_API gauntlet_status gauntlet_solve(gauntlet *handle, const gauntlet_instance *instance,
                                            int64_t *answer, const char **route);

/* Plays a route. *score is what it achieves, on the answer's scale, or -1 if it stops short of
 * its goal or breaks a rule. *illegal_move is the first move that breaks one, or 0, and then
 * gauntlet_error names the rule. Either pointer may be NULL. */
GAUNTLET_API gauntlet_status gauntlet_replay(gauntlet *handle, const gauntlet_instance *instance,
                                             const char *route, int64_t *score,
                                             size_t *illegal_move);

#ifdef __cplusplus
}
#endif

#endif
