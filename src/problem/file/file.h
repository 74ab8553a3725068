/* A person's own problem, from one Markdown file. */
#pragma once

#include "problem/constraints/constraints.h"

/* All but the first MiB is for the stored cases of a kit. */
enum { LARGEST_PROBLEM_FILE = 16 << 20 };

/* A file is refused while a line has this, which `import` puts before what a person must settle. */
#define UNSETTLED_MARK "NEEDS YOU:"

/* Where a file is at fault, from line 1 and column 1, and what to write instead. */
struct file_fault {
    int64_t line, column;
    char message[400];
    struct file_fault *next; /* or NULL */
    bool is_joint;           /* as in struct fault */
};

/* A fenced block. `code` is NULL if the file has no such section. */
struct code_block {
    const char *language; /* the first word after the fence, which is never empty */
    const char *code;
    int64_t line; /* of the opening fence */
};

struct problem_file {
    struct problem problem;
    const char *source; /* all its text but a kit's stored cases */
    struct constraints constraints;
    struct code_block reference, validator, checker, generator;
    struct code_block *mistakes;     /* in the order of the problem's */
    struct layout *layout;           /* of a program's input */
    const char *const *shapes;       /* of the cases that it can make; ends with NULL */
    const struct problem_file *flat; /* if it has trees, the same problem with arrays for them */
    struct repeats *repeats; /* if its input has several cases; the rest then describes one */
    const struct class_rules *class_rules; /* if it is a class */
};

/* The file of a problem that came from one. */
static inline const struct problem_file *file_of(const struct problem *problem) {
    return (const struct problem_file *)problem;
}

/* `name` is its path as it was typed. Returns NULL on a fault. */
struct problem_file *read_problem_file(struct arena *arena, const char *name, const char *text,
                                       size_t length, struct file_fault *fault);

/* Reads cases that a person gives: JSON objects with each argument under its name, calls, lines
 * such as `coins = [1, 3], amount = 6`, or a program's input. Each has the signature's types, but
 * need not meet the constraints. */
bool read_given_cases(struct arena *arena, const struct problem_file *file, const char *text,
                      size_t length, struct cases *cases, struct file_fault *fault);

/* The text of a line that a case breaks, or NULL. Unless `result` is VALUE_NONE, the lines about it
 * count too. */
const char *line_broken_by(const struct problem_file *file, struct value arguments,
                           struct value result);

/* What `new problem` writes: a small working problem to edit. */
const char *sample_problem(bool is_contest);
