/* An instance written as a call of the puzzle's function. */
#pragma once

#include "first_judge/syntax.h"

enum argument { NO_ARGUMENT, THE_AMOUNT, THE_DATA, ROW_COUNT, COLUMN_COUNT, EACH_WIDTH };
enum { MOST_ARGUMENTS = 8 };

/* In a wrapping's `open`, this stands for the number of columns. */
#define WIDTH_MARK "#"

/* What a literal has around its items. */
struct wrapping {
    char open[160], close[16];
};

/* How one function takes an instance. */
struct call_form {
    enum argument arguments[MOST_ARGUMENTS];
    struct wrapping grid, row; /* a linear puzzle has just the row */
    bool letters_apart;        /* 'M', '-' and not M- */
    bool rows_joined;          /* with no commas, into one string */
};

PRINTF_LIKE(2) struct wrapping wrapping_of(const char *close, const char *open_format, ...);

/* The form of the language's starter. */
struct call_form usual_call(enum language language, const struct puzzle *puzzle);

/* The cells as a literal. */
void write_data(struct text *out, const struct call_form *form, const gauntlet_instance *instance);
void write_call(struct text *out, const struct call_form *form, const char *callee,
                const gauntlet_instance *instance);
