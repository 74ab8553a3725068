#include "first_judge/call.h"

#include <stdarg.h>
#include <stdio.h>

struct wrapping wrapping_of(const char *close, const char *open_format, ...) {
    struct wrapping wrapping;
    va_list values;
    va_start(values, open_format);
    vsnprintf(wrapping.open, sizeof wrapping.open, open_format, values);
    va_end(values);
    snprintf(wrapping.close, sizeof wrapping.close, "%s", close);
    return wrapping;
}

struct call_form usual_call(enum language language, const struct puzzle *puzzle) {
    const struct syntax *syntax = &syntaxes[language];
    struct call_form form = {
        .grid = wrapping_of(syntax->close, "%s",
                            puzzle->alphabet ? syntax->strings_open : syntax->rows_open),
        .row = puzzle->alphabet ? wrapping_of("\"", "\"")
                                : wrapping_of(syntax->close, "%s", syntax->row_open),
    };
    enum argument *next = form.arguments;
    if (gauntlet_required_option(puzzle) >= 0)
        *next++ = THE_AMOUNT;
    *next++ = THE_DATA;
    if (!puzzle->linear && syntax->size_follows)
        *next = ROW_COUNT;
    return form;
}

static void write_opening(struct text *out, const struct wrapping *wrapping, int64_t width) {
    for (const char *at = wrapping->open; *at; at++)
        if (*at == *WIDTH_MARK)
            text_format(out, "%" PRId64, width);
        else
            text_add_char(out, *at);
}

static void write_row(struct text *out, const struct call_form *form,
                      const gauntlet_instance *instance, int64_t row) {
    const char *alphabet = instance->puzzle->alphabet;
    text_add(out, form->row.open);
    for (int64_t col = 0; col < instance->grid.cols; col++) {
        int64_t cell = grid_at(&instance->grid, row, col);
        if (!alphabet)
            text_format(out, "%s%" PRId64, col ? ", " : "", cell);
        else if (form->letters_apart)
            text_format(out, "%s'%c'", col ? ", " : "", alphabet[cell]);
        else
            text_add_char(out, alphabet[cell]);
    }
    text_add(out, form->row.close);
}

void write_data(struct text *out, const struct call_form *form, const gauntlet_instance *instance) {
    if (instance->puzzle->linear) {
        write_row(out, form, instance, 0);
        return;
    }
    write_opening(out, &form->grid, instance->grid.cols);
    for (int64_t row = 0; row < instance->grid.rows; row++) {
        text_add(out, !row ? "" : form->rows_joined ? " " : ", ");
        write_row(out, form, instance, row);
    }
    text_add(out, form->grid.close);
}

static void write_argument(struct text *out, const struct call_form *form, enum argument argument,
                           const gauntlet_instance *instance) {
    const struct grid *grid = &instance->grid;
    if (argument == THE_DATA) {
        write_data(out, form, instance);
    } else if (argument == THE_AMOUNT) {
        text_format(out, "%" PRId64,
                    instance->settings.of[gauntlet_required_option(instance->puzzle)].number);
    } else if (argument == EACH_WIDTH) {
        for (int64_t row = 0; row < grid->rows; row++)
            text_format(out, "%s%" PRId64, row ? ", " : syntaxes[C].row_open, grid->cols);
        text_add(out, syntaxes[C].close);
    } else {
        text_format(out, "%" PRId64, argument == ROW_COUNT ? grid->rows : grid->cols);
    }
}

void write_call(struct text *out, const struct call_form *form, const char *callee,
                const gauntlet_instance *instance) {
    text_format(out, "%s(", callee);
    for (int i = 0; i < MOST_ARGUMENTS && form->arguments[i]; i++) {
        text_add(out, i ? ", " : "");
        write_argument(out, form, form->arguments[i], instance);
    }
    text_add_char(out, ')');
}
