/* The work of the commands that run people's code. A build without GAUNTLET_JUDGE has none of it.
 */
#pragma once

#include "cli/terminal.h"

enum exit_status judge_solutions(const struct invocation *invocation);
enum exit_status grade_class(const struct invocation *invocation);
enum exit_status export_problem(const struct invocation *invocation);
enum exit_status export_autograder(const struct invocation *invocation);
enum exit_status check_problem(const struct invocation *invocation);
enum exit_status generate_for_problem(const struct invocation *invocation);

#ifdef GAUNTLET_JUDGE
#define WITH_JUDGE(call) (call)
#else
#define WITH_JUDGE(call)                                                                        \
    complain(                                                                                   \
        "running a solution needs Linux, whose /proc holds it to its limits, and a build with " \
        "GAUNTLET_JUDGE on")
#endif
