/* The driver of an interpreted language is not written for one signature. It is given a task, in
 * JSON:
 *
 *     path, folder       as struct source has them
 *     names              the signature's
 *     result             its result's type, as write_type gives it; for a generator, a list of
 *                        the types of the problem's arguments
 *     is_class           the signature is a class's
 *     has_nodes          it takes or gives a linked list or a tree
 *     is_problems_own    the code is a reference or its like, which gets LeetCode's setting
 *     deepest_recursion  how many calls the memory limit has room for
 *     has_big_longs      the bounds let a long pass 2^53, beyond which a double is not exact
 *     skips_trials       leave out the top-level statements that try the solution or read input
 *     is_draft           other code may be written to the file between two cases
 *
 * This part is portable. */
#pragma once

#include "judge/job.h"
#include "problem/problem.h"

struct script_task {
    const char *path, *folder;
    const struct signature *signature;
    const struct problem *problem;
    uint64_t memory; /* the limit, or 0 */
    bool is_problems_own, skips_trials, is_draft;
};

/* Whether a function, or any method of a class, takes or gives that kind of node. */
bool uses_node(const struct signature *signature, enum type_kind node);

void write_task(struct text *out, const struct script_task *task);

/* A driver leaves out a trial that raises an error. One that stalls, or takes the process down with
 * it, can only be left out of a second loading. */
static inline bool may_load_without_trials(const struct outcome *loading) {
    return loading->failed_to_load &&
           (is_limit(loading->ending) || (loading->ending == CRASHED && !loading->line));
}
