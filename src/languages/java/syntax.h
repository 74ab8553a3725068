/* What Java's toolchain needs of its syntax. */
#pragma once

#include "languages/syntax.h"

/* As in "int fewestCoins(int[] coins, int amount)". */
void write_java_declaration(struct text *out, const struct signature *signature);
