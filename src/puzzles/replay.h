/* Playing a route under a puzzle's rules. */
#pragma once

#include "puzzles/puzzle.h"

struct replay {
    struct walker walker; /* after the last legal move */
    char illegal;         /* the move after that, if it breaks a rule; otherwise 0 */
    struct sentence why_not;
};

/* Sees the walker at the start, with move 0, and after each legal move. */
typedef void step_watcher(void *user, const struct walker *walker, char move);

/* Moves may be in either case, with blanks and commas between them. An illegal move ends the
 * replay but is no failure; a letter that is not a move is one. `watch` may be NULL. */
bool gauntlet_play(struct run *run, const gauntlet_instance *instance, const char *route,
                   step_watcher *watch, void *user, struct replay *replay);

static inline void release_replay(struct replay *replay) {
    gauntlet_grid_release(&replay->walker.trail);
}

#define SCOPED_REPLAY __attribute__((cleanup(release_replay))) struct replay
