/* What a kit or a package is made from, for a puzzle and a problem file alike. */
#pragma once

#include "base/run.h"
#include "judge/examiner.h"
#include "judge/plan/plan.h"
#include "problem/file/file.h"

struct exporter {
    struct run run; /* holds why the export failed */
    struct arena *arena;
    const char *folder; /* which starts empty */
    uint64_t seed;
    double seconds; /* the limits of a solution */
    int64_t memory;

    const struct problem_file *file; /* NULL for a puzzle */
    struct plan plan;                /* each of its cases has `mistaken` */
    struct cases samples, secret;    /* of a package; no two are alike */

    struct {
        const char **items;
        int count;
    } notes;             /* for the person */
    const char *summary; /* of what was written, as in "40 cases" */
};

/* These fail with the status for failed input and output. The first takes the content, and leaves
 * it empty for the next file. */
PRINTF_LIKE(3)
void export_file(struct exporter *exporter, struct text *content, const char *name, ...);
#define REFUSE_EXPORT(exporter, ...) FAIL(&(exporter)->run, GAUNTLET_READ_FAILED, __VA_ARGS__)

PRINTF_LIKE(2) void add_note(struct exporter *exporter, const char *format, ...);

int count_variants(const struct problem *problem);

/* Takes a copy of the plan, whose cases have room for what the mistakes do. */
void adopt_plan(struct exporter *exporter, const struct plan *plan);

/* Adds a solved case that every export keeps. The plan must be sorted again afterwards. */
struct test_case *add_witness(struct exporter *exporter, struct test_case test);

/* Records what a variant, counted through all the mistakes, did on one of the plan's cases. */
void note_mistaken(struct exporter *exporter, int variant, const struct result *result);

/* Writes problem.md and a starter in each language. `source` is the text of a problem file. */
bool write_kit_folder(struct exporter *exporter, const char *source);
