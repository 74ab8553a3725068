/* What a puzzle provides so that it can be read, replayed and solved. */
#pragma once

#include "base/grid.h"

enum { MAX_OPTIONS = 4 };

enum option_kind { OPTION_NUMBER, OPTION_SWITCH, OPTION_SQUARE };

/* One description serves the flag, the JSON key, gauntlet_set, the help and the completions. */
struct puzzle_option {
    const char *name, *placeholder, *help;
    enum option_kind kind;
    int64_t least, most, fallback;
    bool of_instance;     /* part of one instance, where the others choose the rules */
    const char *synonyms; /* what pasted text may call it, with spaces between; or NULL */
    bool required;        /* has no fallback, and ends the size line; at most one for each puzzle */
};

struct setting {
    bool given;
    int64_t number; /* a switch is 0 or 1 */
    struct square square;
};

/* In the order of the puzzle's options. */
struct settings {
    struct setting of[MAX_OPTIONS];
};

struct gauntlet_instance {
    const struct puzzle *puzzle;
    struct grid grid;
    struct settings settings;
};

/* Someone part of the way along a route. */
struct walker {
    struct square at;
    int64_t moves;
    int64_t tally;     /* what the puzzle keeps count of: squares seen, food left, jump length */
    struct grid trail; /* where he has stood, if the rules care */
};

struct solution {
    int64_t answer;
    char *route; /* owned; NULL if it was not asked for or the answer is -1 */
};

/* A line of text for a person to read. */
struct sentence {
    char text[200];
};

typedef bool solver(struct run *run, const gauntlet_instance *instance, bool with_route,
                    struct solution *solution);

struct puzzle {
    const char *name, *summary;
    const char *example; /* in contest form */

    /* The grid. A puzzle without an alphabet has numbers in its cells, and 0 in the first. */
    const char *key;      /* its name in JSON and in messages */
    const char *cell;     /* what one cell is called */
    const char *alphabet; /* a cell's value is the index of its letter */
    const char *aliases;  /* other letters for the same values, or NULL */
    bool linear;          /* always one row */
    int64_t max_side, max_value;

    struct puzzle_option options[MAX_OPTIONS + 1]; /* ends at the first without a name */
    const char *moves;                             /* one letter for each */

    /* Refuses what the description cannot. May point `fault` at the cell to blame. */
    bool (*validate)(struct run *run, const gauntlet_instance *instance, struct square *fault);

    /* The rules. `move` makes one, or leaves the walker as he is and says why it is illegal. */
    bool (*start)(struct run *run, const gauntlet_instance *instance, struct walker *walker);
    bool (*move)(const gauntlet_instance *instance, struct walker *walker, char move,
                 struct sentence *why_not);
    /* On the answer's scale; -1 if the walker is not at his goal. */
    int64_t (*score)(const gauntlet_instance *instance, const struct walker *walker);
    /* Whether a legal route is as good as `best`, and in words how it compares. */
    bool (*appraise)(const gauntlet_instance *instance, const struct walker *walker, int64_t best,
                     struct sentence *verdict);

    solver *solve;
};

#define PUZZLE(name) extern const struct puzzle gauntlet_##name;
#include "puzzles/list.def"
#undef PUZZLE

enum puzzle_index {
#define PUZZLE(name) PUZZLE_##name,
#include "puzzles/list.def"
#undef PUZZLE
    PUZZLE_COUNT
};

/* Ends with NULL. */
extern const struct puzzle *const gauntlet_puzzles[];

const struct puzzle *gauntlet_find_puzzle(const char *name);

/* Formats the sentence. Returns false, so that a rule can `return gauntlet_say(...)`. */
PRINTF_LIKE(2) bool gauntlet_say(struct sentence *sentence, const char *format, ...);
