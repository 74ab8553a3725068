/* Finding the rules that hide in a page's sentences, by the table in embedded/cues.txt. */
#pragma once

#include "import/parts.h"

enum { LONGEST_SENTENCE = 1000 };

struct cue_reader {
    struct parts *parts;
    const struct signature *signature; /* as restated: its methods have no parameter `calls` */
    const char *statement;             /* without backticks */
};

/* Applies one part of the table to the first `length` bytes of a sentence, and returns whether a
 * row matched. */
bool apply_cues(const struct cue_reader *reader, const char *part, const char *whole,
                size_t length);

/* Adds the rules that a line of the page's constraints stands for, or else the line itself. */
void scan_listed_rule(const struct cue_reader *reader, const char *line);

/* These add rules and doubts. The listed rules must have been read. */
void scan_statement(const struct cue_reader *reader, const char *text);
void scan_explanation(const struct cue_reader *reader, const char *text);

const char *without_backticks(struct arena *arena, const char *text);

/* Whether the text has one of some words, written as in the table. */
bool says(const char *text, const char *words);
