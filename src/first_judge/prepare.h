/* From a file, a folder or a command to a recipe that runs it. */
#pragma once

#include "first_judge/worker.h"

/* Fills in the judgement's language and runner, and on failure its verdict and reason. */
bool prepare(const struct contest *contest, const struct submission *submission,
             struct recipe *recipe, struct judgement *judgement);
