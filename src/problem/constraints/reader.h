/* What the steps of read_constraints share. Each step that returns false or NULL has set the fault.
 */
#pragma once

#include "problem/constraints/rules.h"
#include "value/cursor.h"

/* These keep the depth of recursion and the time to find bounds small, whatever the file holds. */
enum { LONGEST_CONSTRAINT = 1000, MOST_NESTING = 20, MOST_TERMS = 100, MOST_RULES = 500 };
enum { MOST_TERMS_IN_ALL = 1000 };

/* A row, such as edges[i], and a name for each of its columns. */
struct named_row {
    const struct term *place;
    struct {
        const char **items;
        int count;
    } names;
};

struct reader {
    struct arena *arena;
    struct constraints *constraints;
    const struct signature *signature;
    struct rules *rules;
    struct fault *fault;
    const char *mentions[MOST_PARAMETERS]; /* where each is first named, or NULL */
    struct {
        struct named_row *items;
        int count;
    } rows;

    const char *line;     /* as it was written */
    const char *plain;    /* the same with ASCII for every sign */
    const char **sources; /* for each byte of `plain` and its end, the place in `line` */
    const char *at;       /* in `plain` */
    bool has_relation;    /* it has <, > or = outside quotes */

    int nesting, terms, terms_in_all;
    const char *flattened; /* the first number read that looks like a power of 10 or 2 */
    const char *grouped;   /* the last number read that has commas */
};

struct terms {
    struct term **items;
    int count;
};

static inline const char *source_of(const struct reader *reader, const char *plain) {
    return reader->sources[plain - reader->plain];
}

/* Sets a fault at a place in the plain line. */
#define REFUSE(reader, at, ...) set_fault((reader)->fault, source_of(reader, at), __VA_ARGS__)

static inline struct type type_of(const struct reader *reader, int argument) {
    const struct signature *signature = reader->signature;
    if (argument == RESULT && signature->changed == RETURNS)
        return signature->result;
    return signature->parameters[argument == RESULT ? signature->changed : argument].type;
}

/* ---- line.c ---- */

bool start_line(struct reader *reader, const char *line);

/* Like `take`, for words in any letter case. There may be alternatives, with | between them. */
bool take_words(struct reader *reader, const char *phrases);

bool is_at_argument(const struct reader *reader);

/* Reads text in quotes. Its letters are all printable. */
const char *read_quoted(struct reader *reader);

/* ---- terms.c ---- */

/* A list or string with no .length is read as a place that is neither a cell nor a length. */
struct term *read_term(struct reader *reader);

/* The same, but it must stand for a number or a letter. */
struct term *read_quantity(struct reader *reader);

struct term *new_term(struct reader *reader, struct term term);
bool is_sequence(const struct reader *reader, const struct term *term);

/* Adds an index with a variable that the place does not have yet. */
struct term *item_of(struct reader *reader, const struct term *sequence);

/* ---- subscripts.c ---- */

/* Whether the line is like "edges[i] = [ui, vi]". */
bool is_naming_columns(const struct reader *reader);
bool read_column_names(struct reader *reader);

/* The place that a name such as ui or a_i stands for, or NULL, with no fault, if there is none. */
struct term *item_named(struct reader *reader, const char *name);

/* Reads "[ui, vi]" or "(ui, vi)" as the row that has those columns. */
struct term *read_named_row(struct reader *reader);

/* ---- chains.c, sentences.c and choices.c ---- */

bool add_rule(struct reader *reader, struct term *left, enum relation relation, struct term *right);
bool read_chains(struct reader *reader);
bool read_sentence(struct reader *reader);

/* Reads the rest of the line as what each subject may be, or with `of_cells` what it consists of.
 */
bool read_choices(struct reader *reader, struct terms subjects, bool of_cells);

/* ---- names.c, bounds.c and limits.c ---- */

bool resolve_names(struct reader *reader);
bool find_bounds(struct reader *reader);
bool set_limits(struct reader *reader);

/* ---- refusals.c ---- */

/* As in "grid[i].length". */
const char *place_name(struct reader *reader, const struct path *place);
const char *quantity_name(struct reader *reader, const struct quantity *quantity);
const char *number_text(struct reader *reader, struct number number);

bool refuse_line(struct reader *reader);
bool refuse_unknown_name(struct reader *reader, const char *at, const char *name);
bool refuse_sequence(struct reader *reader, const struct term *term);

/* Fails if a number just read is what copying from a web page makes of a power. */
bool check_flattened(struct reader *reader);
bool looks_flattened(const char *digits, int128 number);
