/* The page's side of a session, as src/host/ is the command's.
 *
 * It holds one problem, and the report on the latest solution. It runs no code itself, and pauses
 * whenever it has a batch for the page. The messages have their types in src/code/protocol.ts. */
#pragma once

#include "judge/reach.h"
#include "judge/rehearsal.h"
#include "session/session.h"

/* What is left of a message from the page, whose words each end with NUL. */
struct message {
    const char *next, *end;
};

/* "" if there are no more. */
const char *next_word(struct message *message);

/* What loading a runnable has shown. */
struct loaded {
    bool is_program;
    bool skips_trials; /* as in languages/task.h */
    struct greeting greeting;
    int64_t line; /* of an error, or 0 */
};

/* What the browser had too little of, as src/code/protocol.ts numbers it. */
enum shortfall { NO_SHORTFALL, STACK_FOR_RECURSION, STACK_FOR_PYTHON, WORD_SIZE };

struct excuses {
    enum shortfall cause;  /* for the smallest case that the solution was excused from */
    struct value smallest; /* its arguments */
    bool seems_endless;    /* it has filled the stack on a tiny case */
    struct extents deadly; /* of the cases that cost an interpreter */
};

struct judge {
    /* These last as long as the problem. */
    struct session session;
    struct loaded *loaded; /* for each part; the edits of a solution share its own */

    /* These last until the next solution. */
    struct arena arena;
    struct runnable solution;
    struct judging judging;
    struct excuses excuses;
    int64_t width; /* of the report, in pixels */

    /* The step of the session that is in progress, and what the page is to run for it. */
    struct task {
        bool (*step)(struct judging *judging);
        int resume_at;
        struct step loading, rehearsing;
        struct rehearsal as_function, as_program;
        int64_t example;
        struct batch loading_batch, *batch;
        bool starts_anew; /* every process is to be ended first */
    } task;
};

/* ---- problem.c ---- */

/* The message has "puzzle", its name, and options with their values; or else "file", its name and
 * its text. Adds to the reply what the page shows of the problem, or what is wrong with it. */
void open_problem(struct judge *judge, struct message *message, struct text *reply);

/* ---- import.c ---- */

/* The message has "enter" with a tag and its classes, "text" with that, and "leave" with a tag. */
void flatten_page(struct message *message, struct text *reply);

/* The message has the page, a language, and code in that language, which may be empty. */
void import_problem(struct message *message, struct text *reply);

/* ---- loading.c ---- */

/* The time limit for one case in that language, or 0 if the page cannot run it. */
double seconds_for(const struct syntax *syntax);

/* A step that serves the session's request to PREPARE. */
bool load_runnable(struct judge *judge);

/* ---- batches.c ---- */

void write_batch(struct text *out, const struct judge *judge);
void read_outcomes(struct judge *judge, struct message *message);

/* ---- excuses.c ---- */

/* Marks the job's outcome as excused, unless the solution is at fault after all. */
void weigh_shortfall(struct judge *judge, struct job *job, enum shortfall cause);

/* Whether the job is excused without being run. */
bool is_hopeless(const struct judge *judge, const struct job *job);

/* A solution that was excused from any case is not accepted. */
void report_excuses(struct judge *judge);
