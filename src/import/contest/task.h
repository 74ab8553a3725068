/* A contest's page while it is being read: task.c finds its parts, dots.c reads the format of its
 * input, wording.c makes rules of its sentences, and promises.c finds those that matter. */
#pragma once

#include "import/parts.h"

struct strings {
    const char **items;
    int count;
};

struct task_name {
    const char *name;
    int depth; /* how many subscripts it takes */
    int first; /* its first index on the page */
    int loop;  /* counts from 1; 0 if it is no column */
};

struct task {
    struct parts *parts;
    struct strings statement, constraints, input, output, notes; /* sentences, as plain_math's */
    struct signature signature;                                  /* the names, for `reword` */
    struct task_name names[MOST_PARAMETERS];
    const char *cases; /* the T of "T cases", or NULL */
};

/* The name that is the whole word there, or NULL. */
const struct task_name *find_task_name(const struct task *task, const char *at);

/* Puts in the signs of products such as 2N and N(N-1), and makes one word of a name such as S_x. */
const char *spell_terms(const struct task *task, const char *text);

/* Sets the names and the Input. The first block is the format, and any others are those of its
 * cases or queries. Returns false if the Input section has no way to say it. */
bool read_dots(struct task *task, struct strings blocks, const char *sample);

/* Adds the rules that a sentence states. `rule` has its source, and says what to do if one is not
 * understood. */
void add_worded_rules(struct task *task, const char *sentence, struct page_rule rule);

/* Whether one of the words, written as for after_words, is in the text. */
bool mentions(const char *text, const char *words);

/* Adds a rule or a doubt for each sentence outside the constraints that may be a rule. */
void find_promises(struct task *task);
