/* Exporting a built-in puzzle, whose solutions are compiled in and so need no judge. */
#pragma once

#include "export/exporter.h"
#include "problem/puzzle.h"

bool export_puzzle(struct exporter *exporter, const struct puzzle_problem *puzzle, bool is_kit);
