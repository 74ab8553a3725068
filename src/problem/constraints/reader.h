/* What the steps of read_constraints share. Each step that returns false or NULL has set the fault.
 */
#pragma once

#include "problem/constraints/phrases.h"
#include "problem/constraints/rules.h"
#include "value/cursor.h"

/* These keep the depth of recursion and the time to find bounds small, whatever the file holds. */
enum { MOST_NESTING = 20, MOST_TERMS = 100, MOST_RULES = 500, MOST_TERMS_IN_ALL = 1000 };

/* What the comma of 7,100 does. That of 7,000 always groups digits. */
enum digit_comma { GROUPS_DIGITS, SEPARATES_NUMBERS, MAY_DO_EITHER };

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
    bool has_paired_sides[RESULT + 1];     /* one comma joins x.length and x[i].length */
    struct {
        struct named_row *items;
        int count;
    } rows;

    const char *line; /* as it was written */
    struct formal_line formal;
    const char *at; /* in the formal text */
    enum digit_comma comma;

    bool has_statement; /* one about a whole list has been read, which cannot be a condition */
    int nesting, terms, terms_in_all;
    const char *flattened; /* the first number read that looks like a power of 10 or 2 */
};

static inline const char *source_of(const struct reader *reader, const char *at) {
    return reader->formal.origins[at - reader->formal.text];
}

/* Like `take`, for words as the table of phrases writes them. */
static inline bool take_words(struct reader *reader, const char *words) {
    const char *end = after_words(reader->at, words);
    reader->at = end ? skip_space(end) : reader->at;
    return end;
}

/* Sets a fault at a place in the formal text. */
#define REFUSE(reader, at, ...) set_fault((reader)->fault, source_of(reader, at), __VA_ARGS__)

static inline struct type type_of(const struct reader *reader, int argument) {
    const struct signature *signature = reader->signature;
    if (argument == RESULT && signature->changed == RETURNS)
        return signature->result;
    return signature->parameters[argument == RESULT ? signature->changed : argument].type;
}

/* ---- terms.c ---- */

/* A list or string with no .length is read as a place that is neither a cell nor a length. */
struct term *read_term(struct reader *reader);

/* The same, but it must stand for a number or a letter. */
struct term *read_quantity(struct reader *reader);

struct term *new_term(struct reader *reader, struct term term);
bool is_sequence(const struct reader *reader, const struct term *term);

bool is_tree(const struct reader *reader, const struct term *term);

/* Adds an index with a variable that the place does not have yet. */
struct term *item_of(struct reader *reader, const struct term *sequence);

/* Whether a comma and a space come before the bracket that the reader is in is closed. */
bool has_spaced_comma(const struct reader *reader);

/* Adds indices until the term is a number or a letter. */
struct term *cells_in(struct reader *reader, struct term *term);

/* ---- conditions.c ---- */

/* Reads comparisons and statements, joined by `and`, `or` and brackets. */
bool read_condition(struct reader *reader);

/* Whether a rule of its own comes after the `or` or the comma at which the reader is. */
bool precedes_rule(const struct reader *reader);

/* Each reads what follows its word, up to the closing bracket. */
struct term *read_sum(struct reader *reader, const char *at);
struct term *read_count(struct reader *reader, const char *at);

bool read_membership(struct reader *reader, struct terms subjects, enum relation relation);

/* Says that the place has another value at each position: within each `row`, unless that is NULL.
 */
bool forbid_repeats(struct reader *reader, struct term *place, const struct term *row);

/* ---- subscripts.c ---- */

/* Whether the line is like "edges[i] = [ui, vi]". */
bool is_naming_columns(const struct reader *reader);
bool read_column_names(struct reader *reader);

/* The place that a name such as ui or a_i stands for, or NULL, with no fault, if there is none. */
struct term *item_named(struct reader *reader, const char *name);

/* Reads "[ui, vi]" as the row that has those columns. */
struct term *read_named_row(struct reader *reader);

/* ---- chains.c, statements.c and choices.c ---- */

bool add_rule(struct reader *reader, struct term *left, enum relation relation, struct term *right);
bool read_chains(struct reader *reader);
bool read_statement(struct reader *reader);

/* Reads what each subject may be. With `of_whole_items`, a quoted word is meant as a string. */
bool read_choices(struct reader *reader, struct terms subjects, bool of_whole_items);

/* Reads text in quotes. Its letters are all printable. */
const char *read_quoted(struct reader *reader);

/* ---- names.c, read.c, bounds.c and limits.c ---- */

void define_names(struct reader *reader);
bool find_anchor(struct reader *reader, struct rule *rule);
bool check_comparisons(struct reader *reader, const struct rule *rule);
bool resolve_names(struct reader *reader, struct rule *rule);
bool add_rectangle(struct reader *reader, int argument, const struct cases *examples);
bool find_bounds(struct reader *reader);
bool set_limits(struct reader *reader);

/* ---- refusals.c ---- */

const char *argument_name(const struct reader *reader, int argument);

/* The argument whose name is the word there, or RESULT, or -1. */
int argument_at(const struct reader *reader, const char *at);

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
