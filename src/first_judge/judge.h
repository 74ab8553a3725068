/* Judging one solution: what goes in, and what comes out. */
#pragma once

#include "first_judge/call.h"
#include "first_judge/plan.h"
#include "first_judge/process.h"
#include "first_judge/sandbox.h"

enum verdict {
    ACCEPTED,
    WRONG_ANSWER,
    TIME_LIMIT,
    MEMORY_LIMIT,
    OUTPUT_LIMIT,
    RUNTIME_ERROR,
    COMPILE_ERROR,
    NOT_JUDGED,
};

const char *verdict_name(enum verdict verdict);

enum role { EITHER_ROLE, AS_FUNCTION, AS_PROGRAM };

/* The same for every solution of one run. Nothing in it changes while they are judged. */
struct contest {
    struct plan_options options;
    struct process_limits limits;
    enum role role;
    const char *function_name, *run_with; /* or NULL */
    const char *workspace;                /* a temporary folder */

    struct sandbox sandbox;

    struct cases examples, function_plan, program_plan, ladder;
    struct cases given; /* if there are any, only these run, in one process, with its prints kept */
};

/* What one case gave. */
struct outcome {
    bool ran;
    enum verdict verdict;
    bool is_number;
    int64_t number;
    char got[200];      /* the answer as it came, or the error in one line; may be empty */
    struct text detail; /* a stack trace, or the compiler's words */
    struct text prints;
    bool at_start; /* it failed before it got to the case */
    double seconds;
    int64_t earlier; /* the cases that the same process had been given before */
};

static inline void release_outcome(struct outcome *outcome) {
    text_release(&outcome->detail);
    text_release(&outcome->prints);
}

#define SCOPED_OUTCOME __attribute__((cleanup(release_outcome))) struct outcome

/* The last of the cases fails. Any before it are calls that the same process must get first. */
struct failure {
    struct cases cases;
    struct outcome outcome;
};

static inline const struct test_case *failing_case(const struct failure *failure) {
    return failure->cases.count ? &failure->cases.items[failure->cases.count - 1] : NULL;
}

static inline void release_failure(struct failure *failure) {
    release_cases(&failure->cases);
    release_outcome(&failure->outcome);
    *failure = (struct failure){0};
}

enum reading { NOT_TIMED, TOO_QUICK, POLYNOMIAL, EXPONENTIAL };

struct growth {
    enum reading reading;
    const char *shape;
    int count;
    struct rung {
        int64_t size;
        double seconds;
        bool timed_out;
    } rungs[32];
};

struct judgement {
    enum verdict verdict;
    struct text reason;         /* for NOT_JUDGED and COMPILE_ERROR; for others, a note */
    struct text file;           /* the one that ran, within a folder */
    struct text runner, callee; /* the second is empty for a program */
    struct call_form call;
    int64_t cases, passed;
    struct failure smallest, beyond_edge;
    const struct mistake *mistake;
    struct growth growth;
    struct text prints;
};

void release_judgement(struct judgement *judgement);

struct submission {
    const char *path;            /* a file or a folder, or NULL */
    const struct words *command; /* otherwise */
    int64_t jobs;
    void (*progress)(const char *stage, double fraction); /* from any thread; may be NULL */
};

/* Fills in the contest's cases. A count of 0 is the default. */
bool plan_contest(struct run *run, struct contest *contest, int64_t count);
void release_contest(struct contest *contest);

void judge(const struct contest *contest, const struct submission *submission,
           struct judgement *judgement);
