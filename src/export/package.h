/* A problem package in the ICPC/Kattis legacy format. */
#pragma once

#include "problem/puzzle.h"

struct package_summary {
    int64_t cases, wrong_submissions;
    bool lacks_slow_submission; /* exhaustive search is quick under these rules */
};

/* Fills an empty folder. A failed write is reported with the status for failed input and output. */
bool write_package(struct run *run, const struct puzzle_problem *puzzle, uint64_t seed,
                   const char *folder, struct package_summary *summary);
