/* The starter for a contest problem: a program that reads the input, and prints 0. */
#pragma once

#include "problem/file/file.h"
#include "syntax/syntax.h"

void write_program(struct text *out, const struct syntax *syntax, const struct problem_file *file);
