#include "read/draft.h"

#include "base/number.h"
#include "read/kernels.h"

#include <string.h>

/* The width that the next row must have, or 0 if it is the first to tell. */
static int64_t known_width(const struct draft *draft) {
    return draft->instance.grid.rows ? draft->instance.grid.cols : draft->stated_cols;
}

bool gauntlet_refuse_option(struct draft *draft, const char *at,
                            const struct puzzle_option *option) {
    return REFUSE(draft, at, "%s cannot be set here: use the flag --%s, or a key in JSON",
                  option->name, option->name);
}

bool gauntlet_begin_row(struct draft *draft, const char *at) {
    struct run *run = draft->lines->run;
    struct place place = place_of(draft->lines, at);
    int64_t rows = draft->instance.grid.rows;
    if (!gauntlet_check_side(run, draft->instance.puzzle, rows + 1, place) ||
        !RESERVE(run, draft->row_places, rows + 1))
        return false;
    draft->row_places[rows] = (struct row_place){.place = place};
    return true;
}

static bool push(struct draft *draft, int64_t value, const char *at) {
    struct grid *grid = &draft->instance.grid;
    return gauntlet_check_side(draft->lines->run, draft->instance.puzzle, grid->filled + 1,
                               place_of(draft->lines, at)) &&
           gauntlet_grid_push(draft->lines->run, grid, value);
}

static bool refuse_letter(struct draft *draft, struct span text) {
    const struct puzzle *puzzle = draft->instance.puzzle;
    return REFUSE(draft, text.at, "%s is not a %s: each is one of the characters %s",
                  gauntlet_excerpt(draft->lines, text).text, puzzle->cell, puzzle->alphabet);
}

static bool add_number(struct draft *draft, struct span text) {
    const struct puzzle *puzzle = draft->instance.puzzle;
    int64_t value = 0;
    enum number_kind kind = gauntlet_parse_number(text.at, text.end, &value);
    if (kind == NUMBER_HUGE || value > puzzle->max_value)
        return FAIL_AT(draft->lines->run, GAUNTLET_TOO_LARGE, place_of(draft->lines, text.at),
                       "%s is past the limit of %" PRId64 " for a %s",
                       gauntlet_excerpt(draft->lines, text).text, puzzle->max_value, puzzle->cell);
    if (kind != NUMBER_WHOLE)
        return REFUSE(draft, text.at, "%s %s; a %s is a whole number from 0",
                      gauntlet_excerpt(draft->lines, text).text, gauntlet_number_fault(kind),
                      puzzle->cell);
    return push(draft, value, text.at);
}

bool gauntlet_add_cell(struct draft *draft, struct span text) {
    text = trimmed(text);
    if (is_empty(text))
        return REFUSE(draft, text.at, "a %s is missing here", draft->instance.puzzle->cell);
    if (!draft->instance.puzzle->alphabet)
        return add_number(draft, text);
    struct span rest = text;
    uint8_t value = draft->value_of[(uint8_t)gauntlet_take_char(&rest)];
    if (value != NOT_A_CELL && !is_empty(rest))
        return REFUSE(draft, text.at, "this row is split into %ss, but %s is more than one",
                      draft->instance.puzzle->cell, gauntlet_excerpt(draft->lines, text).text);
    return value != NOT_A_CELL ? push(draft, value, text.at) : refuse_letter(draft, text);
}

bool gauntlet_end_row(struct draft *draft, const char *at) {
    struct grid *grid = &draft->instance.grid;
    const char *cell = draft->instance.puzzle->cell;
    if (grid->filled == 0)
        return REFUSE(draft, at, "this row is empty");
    if (draft->instance.puzzle->linear && grid->rows && max64(grid->filled, grid->cols) > 1)
        return FAIL_AT(draft->lines->run, GAUNTLET_BAD_INPUT, draft->row_places[grid->rows].place,
                       "a %s is one row, and this is another; put each on a line of its own",
                       draft->instance.puzzle->key);
    if (grid->rows && grid->filled != grid->cols)
        return REFUSE(draft, at, "this row has %" PRId64 " %s%s, but the first has %" PRId64,
                      grid->filled, cell, plural(grid->filled), grid->cols);
    /* A linear puzzle may also be written downwards. */
    if (draft->instance.puzzle->linear && grid->filled == 1 && draft->stated_cols > 1) {
        draft->stated_rows = draft->stated_cols;
        draft->stated_cols = 1;
    }
    if (draft->stated_cols && grid->filled != draft->stated_cols)
        return REFUSE(draft, at,
                      "this row has %" PRId64 " %s%s, but line %" PRId64
                      " reads as a size line that says %" PRId64 "%s",
                      grid->filled, cell, plural(grid->filled), draft->size_line.line,
                      draft->stated_cols,
                      draft->instance.puzzle->alphabet ? "" : " (a first row would start with 0)");
    gauntlet_grid_close_row(grid);
    /* A grid that grows in steps loses its huge pages. A size line may lie, so it gets a share. */
    struct run *run = draft->lines->run;
    int64_t words = min64(draft->stated_rows * grid->stride, (int64_t)(memory_left(run) / 512));
    return grid->rows > 1 || RESERVE(run, grid->words, words);
}

static bool pack_letters(struct draft *draft, struct span text, uint64_t *row) {
    const struct puzzle *puzzle = draft->instance.puzzle;
    int64_t count = text.end - text.at;
    if (draft->instance.grid.bits == 1) {
        pack_kernel *pack = PICK_KERNEL(draft->lines->run, gauntlet_pack_bits);
        return pack(text.at, count, puzzle->alphabet[0], puzzle->alphabet[1], row) ||
               (puzzle->aliases &&
                pack(text.at, count, puzzle->aliases[0], puzzle->aliases[1], row));
    }
    uint8_t *cells = (uint8_t *)row, all = 0;
    for (int64_t i = 0; i < count; i++) {
        cells[i] = draft->value_of[(uint8_t)text.at[i]];
        all |= cells[i];
    }
    return all != NOT_A_CELL;
}

/* Digits with single separators. It has no branch on the text, where lengths vary at random. */
static bool pack_any_numbers(struct draft *draft, struct span text, char separator, int64_t count) {
    int64_t *values = draft->scratch, found = 0;
    uint64_t value = 0, all_bits = 0, after_digit = 0, unusual = 0;
    for (const char *at = text.at; at < text.end; at++) {
        uint64_t digit = (uint8_t)(*at - '0'), in_number = digit <= 9;
        values[found] = (int64_t)value;
        found += !in_number;
        unusual |= (in_number | (after_digit & (*at == separator))) ^ 1;
        value = (value * 10 + digit) & -in_number;
        all_bits |= value;
        after_digit = in_number;
    }
    values[found++] = (int64_t)value;

    struct grid *grid = &draft->instance.grid;
    if (unusual || !after_digit || found != count ||
        all_bits > (uint64_t)draft->instance.puzzle->max_value ||
        (grid->bits < 64 && all_bits >> grid->bits))
        return false;
    gauntlet_grid_pack(grid, grid->rows, values, count);
    return true;
}

static bool pack_numbers(struct draft *draft, struct span text, int64_t count, uint64_t *row) {
    enum { LONGEST_NUMBER = 16 };
    int64_t length = text.end - text.at;
    char separator = *leading_word(text).end;
    if ((count > 1 && !is_blank(separator) && !is_separator(separator)) ||
        length > LONGEST_NUMBER * count ||
        !RESERVE(draft->lines->run, draft->scratch, length + WIDEST_VECTOR))
        return false;
    if (draft->instance.grid.bits == 8) {
        char *copy = memset(draft->scratch, 0, (size_t)length + 1 + WIDEST_VECTOR);
        memcpy(copy + 1, text.at, (size_t)length);
        if (PICK_KERNEL(draft->lines->run, gauntlet_pack_bytes)(copy, separator) == count)
            return memcpy(row, copy, (size_t)count);
    }
    return pack_any_numbers(draft, text, separator, count);
}

static bool add_packed_row(struct draft *draft, struct span text, int64_t count) {
    struct grid *grid = &draft->instance.grid;
    bool letters = draft->instance.puzzle->alphabet != NULL;
    if (count == 0 || count > draft->instance.puzzle->max_side ||
        (letters && text.end - text.at != count))
        return false;
    uint64_t *row = gauntlet_grid_open_row(draft->lines->run, grid, count);
    if (!row ||
        !(letters ? pack_letters(draft, text, row) : pack_numbers(draft, text, count, row)) ||
        !gauntlet_begin_row(draft, text.at))
        return false;
    draft->row_places[grid->rows].packed = letters;
    grid->filled = count;
    return gauntlet_end_row(draft, text.at);
}

bool gauntlet_add_usual_row(struct draft *draft, struct span text) {
    return !draft->margin && add_packed_row(draft, trimmed(text), known_width(draft));
}

bool gauntlet_add_letters(struct draft *draft, struct span text) {
    if (add_packed_row(draft, text, text.end - text.at))
        return true;
    if (!run_ok(draft->lines->run) || !gauntlet_begin_row(draft, text.at))
        return false;
    draft->row_places[draft->instance.grid.rows].packed = true;
    for (struct span rest = text; !is_empty(rest);) {
        const char *at = rest.at;
        uint8_t value = draft->value_of[(uint8_t)gauntlet_take_char(&rest)];
        if (value == NOT_A_CELL)
            return refuse_letter(draft, (struct span){at, rest.at});
        if (!push(draft, value, at))
            return false;
    }
    return gauntlet_end_row(draft, text.at);
}

bool gauntlet_transpose_draft(struct draft *draft) {
    struct grid *grid = &draft->instance.grid;
    if (!gauntlet_grid_transpose(draft->lines->run, grid) ||
        !RESERVE(draft->lines->run, draft->row_places, grid->rows))
        return false;
    for (int64_t row = 0; row < grid->rows; row++)
        draft->row_places[row] = (struct row_place){.place = first_row_place(draft)};
    return true;
}

static bool check_shape(struct draft *draft) {
    struct run *run = draft->lines->run;
    const struct puzzle *puzzle = draft->instance.puzzle;
    struct grid *grid = &draft->instance.grid;
    if (draft->stated_rows && grid->rows != draft->stated_rows)
        return FAIL_AT(run, GAUNTLET_BAD_INPUT, draft->size_line,
                       "this reads as a size line for %" PRId64 " row%s, but the %s has %" PRId64,
                       draft->stated_rows, plural(draft->stated_rows), puzzle->key, grid->rows);
    return !puzzle->linear || grid->rows == 1 || gauntlet_transpose_draft(draft);
}

bool gauntlet_finish_draft(struct draft *draft, const struct settings *overrides,
                           gauntlet_instance *instance) {
    struct run *run = draft->lines->run;
    struct square fault;
    if (!check_shape(draft))
        return false;
    if (!gauntlet_complete_instance(run, &draft->instance, overrides, &fault)) {
        struct row_place row = draft->row_places[max64(fault.row, 0)];
        run->place = row.place;
        run->place.column += row.packed ? max64(fault.col, 0) : 0;
        return false;
    }
    *instance = draft->instance;
    draft->instance = gauntlet_empty_instance(instance->puzzle);
    draft->stated_rows = draft->stated_cols = draft->margin = 0;
    return true;
}
