/* Operations that give a new instance. */
#include "engine.h"

enum { MOST_SIDE = 1000, MOST_LENGTH = 1000000 };

/* Adds the options that are given, and the question that they make. */
static void reply_options(struct request *request, const gauntlet_instance *instance) {
    const struct puzzle_option *options = instance->puzzle->options;
    SCOPED_VARIABLES variables = {0};
    json_open(&request->reply, "options", '{');
    for (int i = 0; options[i].name; i++) {
        const struct setting *setting = &instance->settings.of[i];
        SCOPED_TEXT value = {0};
        if (options[i].kind == OPTION_SQUARE)
            write_square(&value, instance->puzzle, setting->square);
        else
            text_format(&value, "%" PRId64, setting->number);
        if (!setting->given)
            continue;
        json_string(&request->reply, options[i].name, text_string(&value));
        set_text(&variables, options[i].name, &value);
    }
    json_close(&request->reply, '}');
    SCOPED_TEXT introduction = {0};
    expand_template(&introduction, teaching_of(instance->puzzle)->introduction, &variables);
    reply_text(request, "introduction", &introduction);
}

bool reply_instance(struct request *request, gauntlet_instance *instance) {
    const struct grid *grid = &instance->grid;
    const char *alphabet = instance->puzzle->alphabet;
    struct square fault;
    if (!gauntlet_complete_instance(&request->run, instance, &(struct settings){0}, &fault))
        return false;
    SCOPED_TEXT text = {0};
    write_contest_form(&text, instance);
    json_string(&request->reply, "puzzle", instance->puzzle->name);
    reply_text(request, "text", &text);
    json_integer(&request->reply, "rows", grid->rows);
    json_integer(&request->reply, "cols", grid->cols);
    reply_text(request, "notes", &request->notes);
    reply_options(request, instance);
    bool is_editable = is_drawn_whole(grid, instance->puzzle->linear);
    json_open(&request->reply, "cells", '[');
    for (int64_t i = 0; is_editable && i < grid->rows * grid->cols; i++) {
        int64_t cell = grid_at(grid, i / grid->cols, i % grid->cols);
        if (alphabet)
            text_add_char(&text, alphabet[cell]);
        else
            text_format(&text, "%" PRId64, cell);
        reply_text(request, NULL, &text);
    }
    json_close(&request->reply, ']');
    return true;
}

/* A copy in cells of any size, with new ones as low as the contest has them. */
static bool copy_resized(struct request *request, const gauntlet_instance *from, int64_t rows,
                         int64_t cols, gauntlet_instance *copy) {
    *copy = (gauntlet_instance){from->puzzle, .settings = from->settings};
    if (!gauntlet_grid_new(&request->run, &copy->grid, rows, cols, from->puzzle->max_value))
        return false;
    for (struct square at = {0}; at.row < rows; at.row++)
        for (at.col = 0; at.col < cols; at.col++)
            grid_put(&copy->grid, at.row, at.col,
                     grid_has(&from->grid, at) ? grid_at(&from->grid, at.row, at.col)
                                               : testing_of(from->puzzle)->limits.least_cell);
    return true;
}

/* The field "value" as a cell; if it is empty, the letter after that of `cell`. */
static bool read_cell(struct request *request, int64_t *cell) {
    const struct puzzle *puzzle = request->puzzle;
    const char *text = field(request, "value");
    uint8_t value_of[256];
    if (!puzzle->alphabet)
        return number_field(request, "value", 0, puzzle->max_value, cell);
    if (!*text) {
        *cell = (*cell + 1) % (puzzle->max_value + 1);
        return true;
    }
    gauntlet_spell_cells(puzzle, value_of);
    *cell = value_of[(uint8_t)*text];
    return *cell != NOT_A_CELL ||
           FAIL(&request->run, GAUNTLET_BAD_INPUT, "a %s is one of the characters %s", puzzle->cell,
                puzzle->alphabet);
}

bool set_cell(struct request *request) {
    SCOPED_INSTANCE before = {0};
    SCOPED_INSTANCE after = {0};
    int64_t row = 0, col = 0;
    if (!read_request_instance(request, &before) ||
        !number_field(request, "row", 0, LONGEST_LINE, &row) ||
        !number_field(request, "col", 0, LONGEST_LINE, &col))
        return false;
    if (!grid_has(&before.grid, (struct square){row, col}))
        return FAIL(&request->run, GAUNTLET_BAD_ARGUMENT, "that %s is outside the new size",
                    request->puzzle->cell);
    int64_t cell = grid_at(&before.grid, row, col);
    if (!read_cell(request, &cell) ||
        !copy_resized(request, &before, before.grid.rows, before.grid.cols, &after))
        return false;
    grid_put(&after.grid, row, col, cell);
    return reply_instance(request, &after);
}

static int64_t longest_side(const struct puzzle *puzzle) {
    return puzzle->linear ? MOST_LENGTH : MOST_SIDE;
}

/* A side that the request does not name keeps its length. */
static bool side_field(struct request *request, const char *name, int64_t most, int64_t *side) {
    return !*field(request, name) || number_field(request, name, 1, most, side);
}

bool resize_instance(struct request *request) {
    const struct puzzle *puzzle = request->puzzle;
    SCOPED_INSTANCE before = {0};
    SCOPED_INSTANCE after = {0};
    if (!read_request_instance(request, &before))
        return false;
    int64_t rows = before.grid.rows, cols = before.grid.cols;
    return side_field(request, "rows", puzzle->linear ? 1 : MOST_SIDE, &rows) &&
           side_field(request, puzzle->linear ? "length" : "columns", longest_side(puzzle),
                      &cols) &&
           copy_resized(request, &before, rows, cols, &after) && reply_instance(request, &after);
}

bool generate_from_shape(struct request *request) {
    const struct testing *testing = testing_of(request->puzzle);
    const struct shape *shape = find_shape(testing, field(request, "shape"));
    SCOPED_INSTANCE instance = {0};
    int64_t size = 1, seed = 1;
    for (int i = 0; request->puzzle->options[i].name; i++)
        if (request->puzzle->options[i].of_instance)
            request->options.of[i] = (struct setting){0};
    return number_field(request, "size", 1, longest_side(request->puzzle), &size) &&
           number_field(request, "seed", 0, INT64_C(1000000000000000000), &seed) &&
           generate_instance(&request->run, testing, &request->options, &shape, size,
                             (uint64_t)seed, 0, &instance) &&
           reply_instance(request, &instance);
}
