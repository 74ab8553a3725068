/* What the commands that judge solutions share: their flags, and the progress bar. */
#pragma once

#include "cli/judging/commands.h"
#include "host/host.h"

/* Reads the problem and the flags, and opens the workspace for those files or folders. `usual` gets
 * what the flags say about every solution. The session must be closed either way. */
enum exit_status open_session(const struct invocation *invocation, const struct words *paths,
                              struct session *session, struct entry *usual);

/* Students can run the default seed's cases themselves, and could fit their code to those. The new
 * one is short enough for a spreadsheet to show it whole. */
enum exit_status draw_seed(uint64_t *seed);

/* Grades need one unless a checker marks every answer, and so do cases that come with answers. */
bool needs_reference(const struct invocation *invocation, const struct problem *problem);

/* Adds the cases of --cases, with their answers. */
enum exit_status load_case_folder(const struct invocation *invocation, struct session *session,
                                  struct cases *cases);

enum exit_status complain_of_fault(const struct session *session,
                                   const struct problem_fault *fault);

/* False after an interrupt, or at a fault, of which it complains. */
bool can_go_past(const struct session *session, const struct problem_fault *fault);

/* Sets the report's name for the solution and the command that repeats one of its cases, and
 * applies --brief. */
void label_report(struct arena *arena, const struct invocation *invocation,
                  const struct submission *submission, struct report *report);

/* Returns only after Ctrl-C, or at a fault. */
enum exit_status watch_solution(const struct invocation *invocation, struct session *session,
                                struct entry entry);

/* show_progress, but only when there is something new to show. */
void draw_progress(const char *stage, double fraction);

static inline enum exit_status status_of(enum verdict verdict) {
    return verdict == NOT_JUDGED ? EXIT_TROUBLE : verdict == ACCEPTED ? EXIT_DONE : EXIT_NOT_RIGHT;
}
