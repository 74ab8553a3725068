/* Functions that stop in the middle and go on later, after Simon Tatham's "Coroutines in C".
 *
 * The judge cannot block, since a web page must go back to its event loop to get an answer. So a
 * step that needs one returns true, and is called again once the answer is there. It returns false
 * when it has finished, and its next call starts it anew.
 *
 * `self` points to a struct with an `int resume_at` that starts as 0. Local variables do not
 * survive a pause, so whatever must is kept in that struct. A line may hold only one pause. */
#pragma once

#include <stdbool.h>

#define BEGIN(self)              \
    switch ((self)->resume_at) { \
    default:

#define PAUSE(self)                   \
    do {                              \
        (self)->resume_at = __LINE__; \
        return true;                  \
    case __LINE__:;                   \
    } while (0)

/* Runs another step to its end, pausing whenever that one does. Its arguments are evaluated again
 * after each pause. */
#define AWAIT(self, step) \
    while (step)          \
    PAUSE(self)

#define FINISH(self) return ((self)->resume_at = 0, false)

#define END(self) \
    }             \
    FINISH(self)
