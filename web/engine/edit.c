/* Operations that give a new instance. */
#include "engine.h"

enum { MOST_SIDE = 1000, MOST_LENGTH = 1000000 };

static void reply_options(struct request *request, const gauntlet_instance *instance) {
    const struct puzzle_option *options = instance->puzzle->options;
    json_open(&request->reply, "options", '{');
    for (int i = 0; options[i].name; i++) {
        const struct setting *setting = &instance->settings.of[i];
        SCOPED_TEXT value = {0};
        if (options[i].kind == OPTION_SQUARE)
            write_square(&value, instance->puzzle, setting->square);
        else
            text_format(&value, "%" PRId64, setting->number);
        if (setting->given)
            reply_text(request, options[i].name, &value);
    }
    json_close(&request->reply, '}');
}

static bool reply_instance(struct request *request, gauntlet_instance *instance) {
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

bool open_instance(struct request *request) {
    SCOPED_INSTANCE instance = {0};
    return read_request_instance(request, &instance) && reply_instance(request, &instance);
}

/* Here the text wins, and the page's rules and required option only fill in what it lacks. */
bool paste_instance(struct request *request) {
    const struct puzzle_option *options = request->puzzle->options;
    SCOPED_INSTANCE instance = {0};
    struct settings kept = request->options;
    for (int i = 0; options[i].name; i++)
        if (options[i].of_instance && !options[i].required)
            kept.of[i] = (struct setting){0};
    request->options = (struct settings){0};
    if (!read_request_instance(request, &instance)) {
        clear_error(&request->run);
        request->options = kept;
        return open_instance(request);
    }
    for (int i = 0; options[i].name; i++)
        if (!instance.settings.of[i].given)
            instance.settings.of[i] = kept.of[i];
    return reply_instance(request, &instance);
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

/* The field "value" as a cell; if it is empty, the value after `cell`. */
static bool read_cell(struct request *request, int64_t *cell) {
    const struct puzzle *puzzle = request->puzzle;
    const struct contest_limits *limits = &testing_of(puzzle)->limits;
    const char *text = field(request, "value");
    uint8_t value_of[256];
    if (!*text) {
        *cell = *cell < limits->most_cell ? *cell + 1 : limits->least_cell;
        return true;
    }
    if (!puzzle->alphabet)
        return number_field(request, "value", 0, puzzle->max_value, cell);
    gauntlet_spell_cells(puzzle, value_of);
    *cell = value_of[(uint8_t)*text];
    return *cell != NOT_A_CELL ||
           FAIL(&request->run, GAUNTLET_BAD_INPUT, "a %s is one of the characters %s", puzzle->cell,
                puzzle->alphabet);
}

bool set_cell(struct request *request) {
    SCOPED_INSTANCE before = {0};
    SCOPED_INSTANCE after = {0};
    int64_t index = 0;
    if (!read_request_instance(request, &before) ||
        !number_field(request, "cell", 0, before.grid.rows * before.grid.cols - 1, &index))
        return false;
    int64_t row = index / before.grid.cols, col = index % before.grid.cols,
            cell = grid_at(&before.grid, row, col);
    if (!read_cell(request, &cell) ||
        !copy_resized(request, &before, before.grid.rows, before.grid.cols, &after))
        return false;
    grid_put(&after.grid, row, col, cell);
    return reply_instance(request, &after);
}

static int64_t longest_side(const struct puzzle *puzzle) {
    return puzzle->linear ? MOST_LENGTH : MOST_SIDE;
}

bool resize_instance(struct request *request) {
    SCOPED_INSTANCE before = {0};
    SCOPED_INSTANCE after = {0};
    int64_t rows = 1, cols = 1;
    return read_request_instance(request, &before) &&
           number_field(request, "rows", 1, request->puzzle->linear ? 1 : MOST_SIDE, &rows) &&
           number_field(request, request->puzzle->linear ? "length" : "columns", 1,
                        longest_side(request->puzzle), &cols) &&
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
