/* Ending in good order on Ctrl-C, SIGTERM or a hang-up. */
#pragma once

#include "base/common.h"

#include <signal.h>

/* From now on those signals only make was_interrupted() true, and a closed pipe is an error. */
void defer_signals(void);
bool was_interrupted(void);

/* Once everything is cleaned up: dies of the deferred signal, if there was one. */
void resume_signals(void);

/* For a few steps that belong together: every signal waits until the old mask is restored. */
sigset_t block_signals(void);
void restore_signal_mask(const sigset_t *before);
#define SCOPED_SIGNAL_MASK __attribute__((cleanup(restore_signal_mask), unused)) sigset_t
