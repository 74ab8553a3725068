/* As much of Markdown as a problem file needs: lines, fences, headings and inline marks. */
#pragma once

#include "problem/file/file.h"

enum line_kind { PROSE, HEADING, FENCE_OPENING, FENCED, FENCE_CLOSING };

/* A line points into a source, and so does the `at` of every fault that leaves this folder. */
struct line {
    enum line_kind kind;
    const char *start, *end;
    int64_t number;
};

struct lines {
    struct line *items;
    int64_t count;
};

/* A copy with no byte order mark, in which every line ends with \n. NULL if it is not text. */
char *clean_source(struct arena *arena, const char *bytes, size_t length, struct file_fault *fault);

/* Gives a fault in a source its line and column. */
void locate_fault(const char *source, const struct fault *fault, struct file_fault *located);

/* Overwrites each comment in the source with as many spaces as it has bytes. */
bool split_lines(struct arena *arena, char *source, struct lines *lines, struct fault *fault);

/* The line without the space around it. */
struct line trimmed(struct line line);

/* The first word after an opening fence, in lower case. It may be empty. */
const char *fence_language(struct arena *arena, struct line opening);

/* Moves past the marks of a quotation, a heading or a list item, or past a whole rule. */
const char *skip_block_marks(struct line line);

/* What some lines say, without fences, list marks, backticks or bold, and with straight quotes. */
struct passage {
    const char *text;     /* has a line for each of them */
    const char **origins; /* where each byte is in the source, the final NUL included */
    int64_t first_line;
    struct lines lines;
};

/* There must be at least one line. */
struct passage read_passage(struct arena *arena, struct lines lines);

/* What they say if they are code, in which a star is no mark. */
const char *code_in(struct arena *arena, struct lines lines);

/* Moves a fault from a passage to the source, and returns false. */
bool trace_fault(const struct passage *passage, struct fault *fault);

/* How many bytes of the line that starts there a message should quote. */
int quoted_length(const char *at);
