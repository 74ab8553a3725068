/* What is kept of each student's report, and the files that are made from it. */
#pragma once

#include "grading/roster.h"
#include "report/report.h"

/* A string that has nothing to say is NULL. */
struct grade {
    const struct student *student;
    const char *page; /* the name of the student's file in feedback/ */
    enum verdict verdict;
    struct score score;
    const char *file;   /* the one that ran */
    const char *reason; /* why it was not judged */
    const char *input;  /* the smallest that it fails */
    const char *reach;  /* how far answers were compared, if not in every case */
    struct value compared_up_to;
    struct {
        const struct known_mistake **items;
        int count;
    } mistakes;
};

struct grades {
    const struct problem *problem;
    struct grade *items;
    int count;
    uint64_t seed; /* of the cases that all of them met */
};

/* An empty grade for each student, with a name for the page that no other has. */
struct grades open_grades(struct arena *arena, const struct roster *roster);

/* Copies what it needs from the report into the arena. */
void record_grade(struct arena *arena, struct grade *grade, const struct report *report);

static inline const char *main_mistake(const struct grade *grade) {
    return grade->mistakes.count ? grade->mistakes.items[0]->id : NULL;
}

void write_grades_csv(struct text *out, struct grades grades);
void write_grades_json(struct text *out, struct grades grades);
void write_grades_table(struct text *out, struct grades grades);
