/* Ending in good order on Ctrl-C, SIGTERM or a hang-up. */
#pragma once

#include "base/common.h"

/* From now on those signals only make was_interrupted() true, and a closed pipe is an error. */
void defer_signals(void);
bool was_interrupted(void);

/* Once everything is cleaned up: dies of the deferred signal, if there was one. */
void resume_signals(void);
