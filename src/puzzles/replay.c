#include "puzzles/replay.h"

#include <string.h>

static bool is_filler(char c) {
    return c == ' ' || c == ',' || c == '\t' || c == '\r' || c == '\n';
}

static bool check_spelling(struct run *run, const struct puzzle *puzzle, const char *route) {
    struct place place = {1, 1};
    for (const char *p = route; *p; p++) {
        if (!is_filler(*p) && !strchr(puzzle->moves, to_upper(*p)))
            return FAIL_AT(run, GAUNTLET_BAD_INPUT, place,
                           "'%c' is not a move: a route is a string of the letters %s",
                           is_printable(*p) ? *p : '?', puzzle->moves);
        place = *p == '\n' ? (struct place){place.line + 1, 1}
                           : (struct place){place.line, place.column + 1};
    }
    return true;
}

bool gauntlet_play(struct run *run, const gauntlet_instance *instance, const char *route,
                   step_watcher *watch, void *user, struct replay *replay) {
    const struct puzzle *puzzle = instance->puzzle;
    struct walker *walker = &replay->walker;
    *replay = (struct replay){0};
    if (!check_spelling(run, puzzle, route) || !puzzle->start(run, instance, walker))
        return false;
    if (watch)
        watch(user, walker, 0);

    int64_t length = (int64_t)strlen(route);
    for (int64_t i = 0; i < length; i++) {
        char move = to_upper(route[i]);
        if (is_filler(move))
            continue;
        if (!puzzle->move(instance, walker, move, &replay->why_not)) {
            replay->illegal = move;
            break;
        }
        walker->moves++;
        if (watch)
            watch(user, walker, move);
        if (!keep_going(run, 20, i, length))
            return false;
    }
    return true;
}
