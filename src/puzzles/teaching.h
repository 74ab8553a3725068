/* What a puzzle provides so that its solution can be seen, explained, compared and played. */
#pragma once

#include "base/observer.h"
#include "present/scene.h"
#include "present/template.h"
#include "puzzles/replay.h"

/* A strategy is deterministic, and reports its steps to the run's observer. */
struct strategy {
    const char *name, *summary;
    solver *solve;
    const char *visit; /* ends the sentence "One visit is" */
    /* Why it did less work than another, and why more. Each is a sentence after its name. */
    const char *saving, *cost;
    const char *entries; /* what its table holds, or NULL if it fills none */
};

/* How deep a recursive strategy may go. The playground's stack is smaller. */
#ifndef DEEPEST_RECURSION
#define DEEPEST_RECURSION 10000
#endif

enum subject {
    THE_SOLUTION,
    A_ROUTE,      /* a person's own, held against the best */
    A_GAME,       /* the same while it is being played: nothing is given away */
    THE_INSTANCE, /* the cells alone */
};

struct sketch {
    struct run *run;
    const gauntlet_instance *instance;
    enum subject subject;
    const char *moves; /* of a route or a game */
    struct scene *scene;
    struct replay replay; /* of those moves */
    int64_t lent; /* added to the tally, so that a route which he cannot afford can be played */
};

struct teaching {
    const struct puzzle *puzzle;
    const struct strategy *strategies; /* ends at one without a name; the last is "fast" */
    const char *telling_shape;         /* on which they differ most */
    int64_t telling_size;              /* at which that is plain, and still fits a picture */
    bool counts_reads; /* its strategies visit alike, so their work is measured in reads */

    const char *introduction; /* the puzzle in a sentence or two: a template over its options */
    const char *refusal; /* in a game, for a move whose real fault gives too much away; or NULL */
    const char *const *move_names; /* in the order of the puzzle's moves */
    const char *tally_name;
    const char *shortfall; /* follows the amount by which a search has overdrawn the tally */

    /* Paints the cells and the legend, and for THE_SOLUTION the route and the caption too. */
    bool (*picture)(struct sketch *sketch);
    /* Adds one move of a route to the scene. `after` is NULL if the move is illegal, and for the
     * start `before` is. */
    void (*draw_move)(struct sketch *sketch, const struct walker *before, char move,
                      const struct walker *after);

    const char *explanation; /* a template of a document */
    /* Sets the template's own variables. `best` is NULL for a worksheet, whose table stays empty
     * and is refused if the worked solution would have to cut it. */
    bool (*explain)(struct run *run, const gauntlet_instance *instance, const struct solution *best,
                    struct variables *variables);

    /* The next move of a best way on from here, or 0 if there is none. */
    bool (*hint)(struct run *run, const gauntlet_instance *instance, const struct walker *walker,
                 char *move);
    /* Whether a game with no way to its goal has nothing left to try, though it has legal moves.
     * NULL if every game runs out of them. */
    bool (*is_stranded)(struct run *run, const gauntlet_instance *instance,
                        const struct walker *walker);
};

#define PUZZLE(name) extern const struct teaching name##_teaching;
#include "puzzles/list.def"
#undef PUZZLE

const struct teaching *teaching_of(const struct puzzle *puzzle);
const struct strategy *find_strategy(const struct teaching *teaching, const char *name);

/* Fails as a limit if a recursion of that depth could overflow the stack. */
bool check_depth(struct run *run, int64_t depth);

/* A copy of the first `length` moves that the caller owns. */
char *copy_route(struct run *run, const char *moves, int64_t length);

/* Fills a scene whose page is set. `moves` may be NULL for the subjects without them. */
bool draw_instance(struct run *run, const gauntlet_instance *instance, enum subject subject,
                   const char *moves, struct scene *scene);

/* For a puzzle's picture: plays a route on an instance of the same shape, through draw_move. */
bool draw_route(struct sketch *sketch, const gauntlet_instance *instance, const char *route);

/* "3,4", or for a linear puzzle "4". */
void write_square(struct text *out, const struct puzzle *puzzle, struct square square);

/* ---- The write-up, as Markdown ---- */

/* What the reader changes a puzzle's options with: a command's flags, or a page's fields. */
enum option_wording { AS_FLAGS, AS_FIELDS };

/* The worked solution: the seven parts, then the instance's table and route. */
bool write_explanation(struct run *run, struct text *out, const gauntlet_instance *instance,
                       enum option_wording wording);

/* The seven parts alone, under the rules in `settings`. */
void write_general_explanation(struct text *out, const struct puzzle *puzzle,
                               const struct settings *settings);

/* The instance and an empty table, to which the worked solution is the key. */
bool write_worksheet(struct run *run, struct text *out, const gauntlet_instance *instance);

/* For a puzzle's explanation: the headings of `count` columns numbered from `first`, and under each
 * the Markdown `rule`, with no line end. */
void begin_table(struct text *out, const char *corner, int64_t first, int64_t count,
                 const char *rule);

/* A table of a long route leaves out its middle. */
enum { FIRST_STEPS = 30, LAST_STEPS = 10 };

static inline bool is_step_listed(int64_t step, int64_t length) {
    return step <= FIRST_STEPS || step > length - LAST_STEPS;
}

/* ---- Running a strategy under observation ---- */

enum { STEP_BUDGET = 20000000 };

struct showing {
    const struct strategy *strategy;
    bool finished;
    struct sentence why_not;
    int64_t answer, visited;
    int64_t work; /* in the unit that work_unit names */
};

static inline const char *work_unit(const struct teaching *teaching) {
    return teaching->counts_reads ? "read" : "visit";
}

#define WHAT_A_READ_IS "One read fetches a square, or a whole word or vector of squares."

enum { MOST_ENTRIES = 3000 };

/* A strategy part of the way through its work. */
struct moment {
    struct showing showing;
    int64_t since, until; /* the work done at its latest visit, and at its next or its end */
    /* The top-left corner of its table, in the order of filling. Rows and columns are numbered as
     * the user sees them; in a linear puzzle the row is the tally. */
    struct table_entry {
        int64_t row, col, value;
    } * entries;
    int64_t entry_count;
    bool has_more_entries;
};

static inline void release_moment(struct moment *moment) {
    gauntlet_release(moment->entries);
}

#define SCOPED_MOMENT __attribute__((cleanup(release_moment))) struct moment

/* Giving up, at the budget or at a limit, is a result. Only being cancelled is a failure. */
bool try_strategy(struct run *run, const gauntlet_instance *instance,
                  const struct strategy *strategy, int64_t budget, struct showing *showing);

/* The same, and draws where its first `steps` of work went. Unless it finished within them, the
 * scene also shows where it stands. Scenes with the same `darkest`, a count that none of their
 * tiles passes, share one scale. */
bool draw_visits(struct run *run, const gauntlet_instance *instance,
                 const struct strategy *strategy, int64_t steps, int64_t darkest,
                 struct moment *moment, struct scene *scene);
