/* Putting cases to a solution, and marking its answers. The functions that return bool and take an
 * examiner are steps, as base/coroutine.h describes. */
#pragma once

#include "judge/oracle.h"
#include "judge/patience.h"
#include "judge/verdict.h"

/* One case, and what the solution made of it. */
struct result {
    struct test_case test;
    int lane;
    bool fresh; /* as in a job */

    struct outcome outcome;
    enum verdict verdict;
    bool is_well_typed;          /* the answer has the result's type */
    const char *checker_message; /* why the checker rejected it, or NULL */
    int64_t call_number;         /* how many jobs its lane had run before, in any process */
};

struct results {
    struct result *items;
    int64_t count;
};

static inline bool has_run(const struct result *result) {
    return result->outcome.ending != NOT_RUN;
}

static inline bool has_failed(const struct result *result) {
    return has_run(result) && result->verdict != ACCEPTED;
}

/* Whether the cases after this one are pointless. */
static inline bool ends_run(const struct result *result) {
    return has_run(result) && (ends_batch(&result->outcome) || result->verdict == NOT_JUDGED);
}

struct examiner {
    const struct problem *problem;
    struct arena *arena;
    int solution;   /* whom the cases are put to */
    double seconds; /* the limit for one case */
    double tick;    /* as in a trial's options */
    bool keeps_prints;

    struct batch batch; /* what a paused step is waiting for */
    struct oracle oracle;
    struct patience patience;
    /* An unchecked case that it failed, and that Valid had no time for; otherwise it has not run.
     */
    struct result undecided;
    bool has_skipped; /* some unchecked case was not run or not compared, for lack of time */
    struct cases calls[MOST_LANES]; /* of the submission */
    struct {
        const struct result **items;
        int64_t count;
    } record; /* all that the submission has run */

    struct {
        int resume_at;
        struct case_list cases;
        int64_t next, end;
    } running;
    struct {
        int resume_at;
        int64_t next;
    } fairly;
    struct {
        int resume_at;
        struct result result;
    } auditing;
};

/* It puts cases to the submission, and must not move afterwards. */
void set_up_examiner(struct examiner *examiner, struct arena *arena, const struct problem *problem,
                     double seconds);

/* Runs the cases in order, and fills in their results. Once one reaches a limit or cannot be run at
 * all, or the patience is exhausted, the rest are left as not run. So is a case that the problem
 * leaves out, and a failure on an unchecked case unless Valid then passes that case. */
bool run_cases(struct examiner *examiner, struct result *results, int64_t count);

/* The same, but a limit that is reached in an old process must be reached in a new one too. What
 * hundreds of earlier calls left behind is not the fault of this case. */
bool run_cases_fairly(struct examiner *examiner, struct result *results, int64_t count);

/* Marks the reference's own answer to a solved case. If that is wrong, the problem is at fault. */
bool audit_reference(struct examiner *examiner, struct test_case test, bool fresh);

/* A result that is yet to be run, as the first job of a new process. */
static inline struct result alone(struct test_case test) {
    return (struct result){test, .fresh = true};
}

/* The cases that the same process had been given before this one. */
struct cases earlier_calls(const struct examiner *examiner, const struct result *result);

/* By the problem's own equality, as far as it can be had without its checker. */
bool are_same_answer(const struct problem *problem, struct value a, struct value b);
/* The same for the results of one call, of which a class's answer has many. */
bool are_same_result(const struct problem *problem, struct value a, struct value b);
