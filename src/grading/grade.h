/* What is kept of each student's report. All of the teacher's files are made from this. */
#pragma once

#include "grading/likeness.h"
#include "grading/roster.h"
#include "report/report.h"

/* A string that has nothing to say is NULL. */
struct grade {
    const struct student *student; /* NULL if they are not in this download */
    const char *name, *id;
    int64_t site, is_late;
    const char *page; /* the name of the student's file in feedback/, which no other has */

    uint64_t work, settings; /* digests of their files, and of the problem and the flags */
    struct likeness likeness;
    int64_t time; /* of the grading, in seconds since 1970 */

    const char *verdict;     /* NULL until they have been graded */
    int64_t percent, out_of; /* both are 0 if there is no score */
    const char *earlier;     /* the score that this one replaced, as in "55 of 100" */
    const char *file;        /* the one that ran */
    const char *reason;      /* why it was not judged */
    const char *mistakes;    /* for each, its id, \n, its explanation and \f */
    const char *input;       /* the start of the smallest that it fails, as a call for a function */
    uint64_t whole_input;    /* a digest of that input, the same for a function and a program */
    const char *note;        /* for the teacher, such as how far answers were compared */
    const char *reach_json;  /* "compared_up_to", as a member of a JSON object */

    /* Set by find_twins. */
    const struct grade *twin; /* the first of the others whose code is the same */
    int twin_count;
};

struct grades {
    const struct problem *problem;
    struct grade *items;
    int count;
    uint64_t seed; /* of the cases that all of them met */
    uint64_t settings;
    const char *assignment; /* its name on the course site */
};

/* Adds the roster's students to any who were graded before. The roster's come first, in order. */
void enrol_students(struct arena *arena, struct grades *grades, const struct roster *roster);

/* Copies what it needs from the report into the arena. */
void record_grade(struct arena *arena, struct grade *grade, const struct report *report);

void find_twins(struct grades grades);

/* So little code is often the same by chance. */
static inline bool is_short(const struct grade *grade) {
    enum { FEWEST_TOKENS = 60 };
    return grade->likeness.tokens < FEWEST_TOKENS;
}

static inline bool has_score(const struct grade *grade) {
    return grade->out_of > 0;
}

static inline double points_of(const struct grade *grade) {
    return in_points(&(struct score){.out_of = grade->out_of}, (int)grade->percent);
}

const char *main_mistake(struct arena *arena, const struct grade *grade);

/* With the id, if another student has that name too. */
const char *distinct_name(struct arena *arena, struct grades grades, const struct grade *grade);

/* What else a teacher should know about the score, or NULL. */
const char *note_on(struct grades grades, const struct grade *grade);

void write_grades_json(struct text *out, struct grades grades);
void write_grades_table(struct text *out, struct grades grades);
