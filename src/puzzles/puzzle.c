#include "puzzles/puzzle.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

const struct puzzle *const gauntlet_puzzles[] = {
#define PUZZLE(name) &gauntlet_##name,
#include "puzzles/list.def"
#undef PUZZLE
    NULL,
};

const struct puzzle *gauntlet_find_puzzle(const char *name) {
    const struct puzzle *const *puzzle = gauntlet_puzzles;
    while (*puzzle && strcmp((*puzzle)->name, name) != 0)
        puzzle++;
    return *puzzle;
}

bool gauntlet_say(struct sentence *sentence, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(sentence->text, sizeof sentence->text, format, arguments);
    va_end(arguments);
    return false;
}
