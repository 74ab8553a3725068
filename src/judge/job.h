/* The work that a trial hands out, and the outcomes that it takes back.
 *
 * Whoever serves a trial runs the jobs of one batch and then asks for the next. The command does
 * so with processes, and a unit test with a C function. */
#pragma once

#include "value/type.h"

enum ending {
    NOT_RUN,
    ANSWERED,
    CRASHED, /* it raised an error, or its process died */
    OVER_TIME,
    OVER_MEMORY,
    OVER_OUTPUT,
    NOT_PARSED,   /* a script with a syntax error */
    NO_FUNCTION,  /* it has none that could be the one */
    NOT_CALLABLE, /* through no fault of the solution's; `text` says why */
};

static inline bool is_limit(enum ending ending) {
    return ending == OVER_TIME || ending == OVER_MEMORY || ending == OVER_OUTPUT;
}

/* What became of one job. A string that has nothing to say is NULL. */
struct outcome {
    enum ending ending;
    struct value answer;  /* VALUE_NONE if there is none, or if it is no value that we can hold */
    const char *text;     /* such an answer as its language shows it, or an error in one line */
    const char *trace;    /* an error in full, with the frames that are the person's own */
    const char *prints;   /* only if the batch keeps them */
    const char *output;   /* all that a whole program printed, if it ended well */
    struct value refused; /* the places of the calls that a class's reference refused, as a list */
    int64_t line;         /* of an error in the person's file, or 0 */
    bool overflowed_stack;
    bool is_excused; /* the host has too little for this case, as a browser may of stack */
    bool lacks_name; /* the error is that a name, or something imported, is not defined */
    bool broke_rule; /* a sanitizer stopped it, for what its language leaves undefined */

    double seconds;        /* of processor time: of the call alone, or of a whole program */
    double seconds_asleep; /* or blocked, if that was long enough to be seen */
    int64_t earlier;       /* how many jobs the same process had been given before */
    bool was_repeated;     /* a program ran in a fork server or the like, and not on its own */
    bool failed_to_load;   /* it ended before it got to the job */
    bool lost_process; /* a driver or a repeater is gone, and the lane's next job starts another */
};

/* After one of these, more jobs would be pointless or dear: filling a large stack takes a second.
 */
static inline bool ends_batch(const struct outcome *outcome) {
    return is_limit(outcome->ending) || outcome->overflowed_stack ||
           outcome->ending == NOT_CALLABLE;
}

/* The jobs of one lane and one solution run in order, in a process that stays from one batch to
 * the next. Different lanes may run at the same time. */
enum { MOST_LANES = 16 };

struct job {
    struct value arguments;
    int lane;
    bool fresh; /* end the lane's process first, so that this is the first job of a new one */
    struct outcome outcome;
};

/* The places in a server's list of solutions. A problem's own code runs like any solution. */
enum {
    THE_SUBMISSION,
    THE_CHECKED_BUILD, /* the submission again, built with sanitizers */
    THE_REFERENCE,
    THE_VALIDATOR,
    THE_CHECKER,
    THE_GENERATOR,
    FIRST_MISTAKE
};

/* Jobs start in order. Once the outcome of one ends the batch, all earlier ones must still be
 * finished, but later ones are of no use: they may be stopped, and left as NOT_RUN. */
struct batch {
    int solution;   /* which one to run, by its place in the server's list */
    double seconds; /* the limit on each job's processor time */
    bool keeps_prints;
    struct job *jobs;
    int64_t count;
    struct arena *arena; /* for all that the outcomes point to */
    bool traces; /* its jobs are as judge/protocol.h says under Tracing, and have a process to
                    themselves */
    /* Unless this is 0, a server may start no more jobs once those that have ended took this many
     * seconds together. The rest are left as NOT_RUN, and their processes stay. */
    double total_seconds;
    /* A light batch has many small jobs, and any process may take any of them, several at a time.
     * After one that goes wrong, some may be left as NOT_RUN. The server sets its cost. */
    bool is_light;
    double cost; /* the processor time since the last light batch, its own and the judge's too */
};

/* A server that can tell no better leaves the cost as 0. */
static inline double cost_of_batch(const struct batch *batch) {
    double seconds = 0;
    for (int64_t i = 0; i < batch->count; i++)
        seconds += batch->jobs[i].outcome.seconds + batch->jobs[i].outcome.seconds_asleep;
    return seconds > batch->cost ? seconds : batch->cost;
}
