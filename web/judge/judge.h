/* The judge of the playground's Code tab. It is to the page what src/session/ is to the command.
 *
 * It holds one problem, and the report on the latest solution. It runs no code itself: a task such
 * as judging is a step, as base/coroutine.h describes, which pauses whenever it has a batch for the
 * page to serve. The requests and replies have their types in src/code/protocol.ts. */
#pragma once

#include "judge/parts.h"
#include "judge/protocol.h"
#include "languages/syntax.h"
#include "repair/search.h"

/* What is left of a request, whose words each end with NUL. */
struct request {
    const char *next, *end;
};

/* "" if there are no more. */
const char *next_word(struct request *request);

/* A solution, or a part of a problem file. */
struct program {
    const struct syntax *syntax;
    const char *source;
    struct signature signature;
    bool trims_more; /* as in languages/task.h */

    bool is_loaded; /* it has been tried, and what follows says how that went */
    struct greeting greeting;
    enum verdict verdict;
    const char *reason; /* NULL if it can be called */
    int64_t line;       /* of the reason, or 0 */
};

/* What a paused task is waiting for. */
struct order {
    struct batch *batch;
    struct program *program;
    bool starts_anew; /* every process is to be ended first */
    const char *stage;
    double fraction;
};

struct judge;

/* The state of the task in progress, and of the steps that it is made of. */
struct progress {
    bool (*task)(struct judge *judge);
    struct order order;
    double seconds; /* since it began, by the page's clock */
    int resume_at;

    struct {
        int resume_at;
        struct batch batch;
    } loading;
    struct {
        int resume_at;
        struct problem_fault fault; /* of a part that cannot be run */
    } serving;
    struct {
        int resume_at;
        struct planner *planner;
        struct batch *batch;
    } planning;
    struct {
        int resume_at;
        struct trial *trial;
        struct batch *batch;
        struct judgement judgement;
    } trying;
    struct batch rerun;
    struct {
        int resume_at;
        struct repair_search search;
        struct program edited;
        struct arena arena; /* for one edit */
        int index;
        enum hurdle hurdle;
    } repairing;
};

struct judge {
    /* These last as long as the problem. */
    struct arena problem_arena;
    const struct problem *problem;
    const struct problem_file *file; /* NULL for a puzzle */
    struct program *parts;
    struct plan plans[2]; /* from the first two seeds, each made when it is first needed */

    /* These last until the next solution. */
    struct arena arena;
    struct program solution;
    struct report report;
    double tick;   /* of the browser's clock */
    int64_t width; /* of the report, in pixels */

    struct progress progress;
};

/* ---- problem.c ---- */

/* The request has "puzzle", its name, and options with their values; or else "file", its name and
 * its text. Adds to the reply what the page shows of the problem, or what is wrong with it. */
void open_problem(struct judge *judge, struct request *request, struct text *reply);

/* ---- programs.c ---- */

/* The time limit for one case in that language, or 0 if the page cannot run it. */
double seconds_for(const struct syntax *syntax);

/* Tries it, and sets all that follows `is_loaded`. A function that had to be guessed must answer
 * one of the cases. */
bool load_program(struct judge *judge, struct arena *arena, struct program *program, int part,
                  struct cases cases);

/* Has the page serve the batch, with `solution` as the submission. It may set a fault instead. */
bool serve(struct judge *judge, struct program *solution, struct batch *batch);

/* ---- orders.c ---- */

void write_order(struct text *out, const struct order *order);

/* Fills in the outcomes of the order's batch. */
void read_outcomes(struct order *order, struct request *request);

/* ---- tasks.c: each leaves what it finds in the report ---- */

bool judge_solution(struct judge *judge);
bool trace_solution(struct judge *judge);
bool repair_solution(struct judge *judge);

/* Drops the task in progress, wherever it stands. */
void end_task(struct judge *judge);
