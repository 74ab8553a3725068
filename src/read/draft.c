#include "read/draft.h"

#include "base/number.h"
#include "read/kernels.h"

bool gauntlet_begin_row(struct draft *draft, const char *at) {
    struct place place = place_of(draft->lines, at);
    int64_t rows = draft->instance.grid.rows;
    if (!gauntlet_check_side(draft->run, draft->puzzle, rows + 1, place) ||
        !RESERVE(draft->run, draft->row_places, rows + 1))
        return false;
    draft->row_places[rows] = (struct row_place){.place = place};
    return true;
}

static bool push(struct draft *draft, int64_t value, const char *at) {
    struct grid *grid = &draft->instance.grid;
    return gauntlet_check_side(draft->run, draft->puzzle, grid->filled + 1,
                               place_of(draft->lines, at)) &&
           gauntlet_grid_push(draft->run, grid, value);
}

static bool refuse_letter(struct draft *draft, struct span text) {
    return REFUSE(draft, text.at, "%s is not a %s: each is one of the characters %s",
                  gauntlet_excerpt(text).text, draft->puzzle->cell, draft->puzzle->alphabet);
}

static bool add_number(struct draft *draft, struct span text) {
    const struct puzzle *puzzle = draft->puzzle;
    int64_t value = 0;
    enum number_kind kind = gauntlet_parse_number(text.at, text.end, &value);
    if (kind == NUMBER_HUGE || value > puzzle->max_value)
        return FAIL_AT(draft->run, GAUNTLET_TOO_LARGE, place_of(draft->lines, text.at),
                       "%s is past the limit of %" PRId64 " for a %s", gauntlet_excerpt(text).text,
                       puzzle->max_value, puzzle->cell);
    if (kind != NUMBER_WHOLE)
        return REFUSE(draft, text.at, "%s %s; a %s is a whole number from 0",
                      gauntlet_excerpt(text).text, gauntlet_number_fault(kind), puzzle->cell);
    return push(draft, value, text.at);
}

bool gauntlet_add_cell(struct draft *draft, struct span text) {
    text = trimmed(text);
    if (is_empty(text))
        return REFUSE(draft, text.at, "a %s is missing here", draft->puzzle->cell);
    if (!draft->puzzle->alphabet)
        return add_number(draft, text);
    struct span rest = text;
    uint8_t value = draft->value_of[(uint8_t)gauntlet_take_char(&rest)];
    if (value != NOT_A_CELL && !is_empty(rest))
        return REFUSE(draft, text.at, "this row is split into %ss, but %s is more than one",
                      draft->puzzle->cell, gauntlet_excerpt(text).text);
    return value != NOT_A_CELL ? push(draft, value, text.at) : refuse_letter(draft, text);
}

/* A grid that grows in steps loses its huge pages. A size line may lie, so it gets a share. */
bool gauntlet_reserve_stated_rows(struct draft *draft) {
    struct grid *grid = &draft->instance.grid;
    int64_t words = min64(draft->stated_rows * divide_up(draft->stated_cols * grid->bits, 64),
                          (int64_t)(memory_left(draft->run) / 512));
    return RESERVE(draft->run, grid->words, words + SPARE_WORDS);
}

bool gauntlet_end_row(struct draft *draft, const char *at) {
    struct grid *grid = &draft->instance.grid;
    const char *cell = draft->puzzle->cell;
    if (grid->filled == 0)
        return REFUSE(draft, at, "this row is empty");
    if (draft->puzzle->linear && grid->rows && max64(grid->filled, grid->cols) > 1)
        return REFUSE_AT(draft, draft->row_places[grid->rows].place,
                         "a %s is one row, and this is another; put each on a line of its own",
                         draft->puzzle->key);
    if (grid->rows && grid->filled != grid->cols)
        return REFUSE(draft, at, "this row has %" PRId64 " %s%s, but the first has %" PRId64,
                      grid->filled, cell, plural(grid->filled), grid->cols);
    /* A linear puzzle may also be written downwards. */
    if (draft->puzzle->linear && grid->filled == 1 && draft->stated_cols > 1) {
        draft->stated_rows = draft->stated_cols;
        draft->stated_cols = 1;
    }
    if (draft->stated_cols && grid->filled != draft->stated_cols)
        return REFUSE(draft, at,
                      "this row has %" PRId64 " %s%s, but line %" PRId64
                      " reads as a size line that says %" PRId64 "%s",
                      grid->filled, cell, plural(grid->filled), draft->size_line.line,
                      draft->stated_cols,
                      draft->puzzle->alphabet ? "" : " (a first row would start with 0)");
    gauntlet_grid_close_row(grid);
    return grid->rows > 1 || gauntlet_reserve_stated_rows(draft);
}

static bool pack_letters(struct draft *draft, struct span text, int64_t count, uint64_t *row) {
    const struct puzzle *puzzle = draft->puzzle;
    if (draft->instance.grid.bits == 1) {
        pack_kernel *pack = PICK_KERNEL(draft->run, gauntlet_pack_bits);
        return pack(text.at, count, puzzle->alphabet[0], puzzle->alphabet[1], row) ||
               (puzzle->aliases &&
                pack(text.at, count, puzzle->aliases[0], puzzle->aliases[1], row));
    }
    uint8_t *cells = (uint8_t *)row, all = 0;
    for (int64_t i = 0; i < count; i++)
        all |= cells[i] = draft->value_of[(uint8_t)text.at[i]];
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
        all_bits > (uint64_t)draft->puzzle->max_value ||
        (grid->bits < 64 && all_bits >> grid->bits))
        return false;
    gauntlet_grid_pack(grid, grid->rows, values, count);
    return true;
}

static bool pack_numbers(struct draft *draft, struct span text, int64_t count, uint64_t *row) {
    enum { LONGEST_NUMBER = 16 };
    int64_t length = length_of(text);
    char separator = *leading_word(text).end;
    if ((count > 1 && !ends_field(separator)) || length > LONGEST_NUMBER * count)
        return false;
    if (draft->instance.grid.bits == 8 && !is_digit(text.at[-1]) && !is_digit(*text.end) &&
        PICK_KERNEL(draft->run, gauntlet_pack_bytes)(text, separator, count, (uint8_t *)row))
        return true;
    row[(count * draft->instance.grid.bits - 1) / 64] = 0;
    return RESERVE(draft->run, draft->scratch, length + 1) &&
           pack_any_numbers(draft, text, separator, count);
}

static bool add_packed_row(struct draft *draft, struct span text, int64_t count) {
    struct grid *grid = &draft->instance.grid;
    bool letters = draft->puzzle->alphabet != NULL;
    if (count == 0 || count > draft->puzzle->max_side || (letters && length_of(text) != count))
        return false;
    uint64_t *row = gauntlet_grid_open_row(draft->run, grid, count);
    if (!row || !(letters ? pack_letters : pack_numbers)(draft, text, count, row) ||
        !gauntlet_begin_row(draft, text.at))
        return false;
    draft->row_places[grid->rows].packed = letters;
    grid->filled = count;
    return gauntlet_end_row(draft, text.at);
}

bool gauntlet_add_usual_row(struct draft *draft, struct span text) {
    return !draft->margin && add_packed_row(draft, trimmed(text), known_width(draft));
}

void gauntlet_add_contest_rows(struct draft *draft) {
    struct grid *grid = &draft->instance.grid;
    const char *letters = draft->puzzle->alphabet;
    special_kernel *find_special = PICK_KERNEL(draft->run, gauntlet_find_special);
    pack_kernel *pack_bits = PICK_KERNEL(draft->run, gauntlet_pack_bits);
    bytes_kernel *pack_bytes = PICK_KERNEL(draft->run, gauntlet_pack_bytes);
    int64_t words = (int64_t)(gauntlet_block_size(grid->words) / sizeof *grid->words) - SPARE_WORDS;
    int64_t places = (int64_t)(gauntlet_block_size(draft->row_places) / sizeof *draft->row_places);
    int64_t room = min64(draft->stated_rows, min64(words / grid->stride, places));
    for (; grid->bits == (letters ? 1 : 8) && grid->rows < room; grid->rows++) {
        struct span rest = unread(draft->lines), line = rest;
        line.end = letters ? rest.at + min64(grid->cols, length_of(rest))
                           : find_special(rest.at, rest.end);
        uint64_t *row = grid_row(grid, grid->rows);
        if (line.end == rest.end || *line.end != '\n' ||
            !(letters ? pack_bits(line.at, grid->cols, letters[0], letters[1], row)
                      : pack_bytes(line, ' ', grid->cols, (uint8_t *)row)))
            return;
        pass_line(draft->lines, line);
        draft->row_places[grid->rows] = (struct row_place){{draft->lines->number, 1}, letters};
    }
}

bool gauntlet_add_letters(struct draft *draft, struct span text) {
    if (add_packed_row(draft, text, length_of(text)))
        return true;
    if (!run_ok(draft->run) || !gauntlet_begin_row(draft, text.at))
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
    if (!gauntlet_grid_transpose(draft->run, grid) ||
        !RESERVE(draft->run, draft->row_places, grid->rows))
        return false;
    for (int64_t row = 0; row < grid->rows; row++)
        draft->row_places[row] = (struct row_place){.place = first_row_place(draft)};
    return true;
}

bool gauntlet_finish_draft(struct draft *draft, const struct settings *overrides,
                           gauntlet_instance *instance) {
    int64_t rows = draft->instance.grid.rows;
    if (draft->stated_rows && rows != draft->stated_rows)
        return REFUSE_AT(draft, draft->size_line,
                         "this reads as a size line for %" PRId64 " row%s, but the %s has %" PRId64,
                         draft->stated_rows, plural(draft->stated_rows), draft->puzzle->key, rows);
    if (draft->puzzle->linear && rows != 1 && !gauntlet_transpose_draft(draft))
        return false;
    struct square fault;
    if (!gauntlet_complete_instance(draft->run, &draft->instance, overrides, &fault)) {
        struct row_place row = draft->row_places[max64(fault.row, 0)];
        draft->run->place = row.place;
        draft->run->place.column += row.packed ? max64(fault.col, 0) : 0;
        return false;
    }
    *instance = draft->instance;
    draft->instance = gauntlet_empty_instance(instance->puzzle);
    draft->stated_rows = draft->stated_cols = draft->margin = draft->indent.column = 0;
    return true;
}
