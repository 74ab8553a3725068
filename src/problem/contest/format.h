/* A contest problem, read as a function of the names in its Input section.
 *
 * Each name becomes an argument: a number or a word, an array, or a column, which is an array with
 * an item for each line of its loop. Rules then tie the lengths to what the Input says, so cases
 * are built, checked and shrunk like any function's. Columns that a rule takes as a pair, such as
 * the ends of an edge, share one table. A loop whose lines differ has every column on every line,
 * and one more that says which of them are written. */
#pragma once

#include "problem/file/layout.h"

struct input_name {
    const char *name;
    const char *at;     /* in the source */
    const char *formal; /* the name in a function's rules, where i and j are taken */
    const char *length; /* what stands in its brackets, or NULL */
    const char *lines;  /* the count of the loop that it is a column of, or NULL */
    int loop;           /* counts from 1 */

    struct input_name *counts; /* the rows whose lengths it gives, as k does in "k item[k]" */
    enum type_kind element;
    bool has_whole_bounds;
    int argument, column; /* as in a field */
};

/* A constraint in formal text, and where it came from in the source. */
struct sourced_line {
    const char *text, *at;
};

struct sourced_lines {
    struct sourced_line *items;
    int count;
};

enum { MOST_INPUT_NAMES = 40 };

struct format {
    struct arena *arena;
    struct fault *fault;
    struct input_name cases; /* the t of "t cases"; its name is NULL if there is no such line */
    struct input_name names[MOST_INPUT_NAMES];
    int count;
    struct layout *layout;

    struct signature signature;
    struct sourced_lines lines; /* about one case, in a function's terms */
};

static inline int depth_of_name(const struct input_name *name) {
    return (name->lines != NULL) + (name->length != NULL);
}

/* The name that is the first `length` bytes there, or NULL. */
struct input_name *find_input_name(struct format *format, const char *at, size_t length);

/* Sets the names, and a layout that lacks their arguments. Faults are in the source. */
bool read_format(struct format *format, const struct passage *input);

/* Gives each name the type that the constraints show, and its argument. Adds the lines that the
 * Input implies. */
bool declare_names(struct format *format, struct sourced_lines constraints);

/* Puts quotes around letters that a written line lists without any, as in "consists of . and #". */
const char *quote_letters(struct format *format, const char *line);

/* A formal line in a function's terms: a_i becomes a[i], and so does a bare a. */
const char *translate_rule(struct format *format, const char *text);

/* The end of the brackets that open there, or of the text if they do not close. */
const char *after_brackets(const char *at);

/* Reads a name and any subscript after it. Returns NULL, and stays, if no name starts there.
 * `subscript` gets what stands after the underscore, without brackets, or NULL. */
struct input_name *take_input_name(struct format *format, const char **at, const char **subscript);
