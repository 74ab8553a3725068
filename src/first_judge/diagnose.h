/* Naming the mistake. No name is better than a wrong one. */
#pragma once

#include "first_judge/judge.h"

extern const struct mistake keeps_state;

/* The one known mistake that agrees with every outcome that ran, or NULL. */
const struct mistake *diagnose(const struct testing *testing, const struct cases *cases,
                               const struct outcome *outcomes);
