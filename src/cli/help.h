#pragma once

#include "cli/command.h"

/* For the whole program, one command, or one command on one puzzle: either may be NULL. */
void write_help(struct text *out, const struct command *command, const struct puzzle *puzzle);
