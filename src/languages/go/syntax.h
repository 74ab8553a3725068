/* What Go's toolchain needs of its syntax. */
#pragma once

#include "languages/syntax.h"

/* As in "func fewestCoins(coins []int, amount int) int". */
void write_go_declaration(struct text *out, const struct signature *signature);
