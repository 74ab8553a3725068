/* Patterns as deterministic automata over printable ASCII. */
#pragma once

#include "value/type.h"

enum { LETTERS = 128, MOST_STATES = 512, DEAD_STATE = 0, FIRST_STATE = 1 };

struct state {
    uint16_t next[LETTERS];
    bool accepts;
};

struct automaton {
    struct state *items;
    int count;

    /* For each length, the states from which just so many letters can end a string. From `period`
     * before its end, the list goes round and round. This is empty until find_endings fills it. */
    struct {
        struct ending {
            bool is_open[MOST_STATES];
        } * items;
        int count, period;
    } endings;
};

/* Accepts the whole strings that match the pattern, and that `also` accepts, unless that is NULL.
 * Returns NULL with a fault, whose place is in the pattern. */
struct automaton *compile_pattern(struct arena *arena, const char *pattern,
                                  const struct automaton *also, struct fault *fault);

/* Only those letters may be used. Returns false if the lengths go round too slowly to list. */
bool find_endings(struct arena *arena, struct automaton *automaton, const int64_t *letters,
                  int count);

static inline bool can_end(const struct automaton *automaton, int state, int64_t length) {
    int64_t start = automaton->endings.count - automaton->endings.period;
    if (length >= automaton->endings.count)
        length = start + (length - start) % automaton->endings.period;
    return automaton->endings.items[length].is_open[state];
}

static inline int next_state(const struct automaton *automaton, int state, int64_t letter) {
    return (uint64_t)letter < LETTERS ? automaton->items[state].next[letter] : DEAD_STATE;
}
