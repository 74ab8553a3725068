/* A problem package in the ICPC/Kattis legacy format. */
#pragma once

#include "export/exporter.h"

/* Chooses the samples and the secret cases. Each variant of a mistake that the plan catches fails
 * one of the secret ones. */
void select_cases(struct exporter *exporter);

/* Whether it is known that a variant, counted through all the mistakes, fails the case. */
bool is_caught_by(const struct test_case *test, int variant);

/* Writes the data, the statement and the settings. Validators and submissions are the caller's. */
bool write_package(struct exporter *exporter, const char *statement, const char *validation);

void sum_up_package(struct exporter *exporter, int wrong_submissions);
