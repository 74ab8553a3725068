/* A part of driver.c: laying values out as a function's parameters want them. Each array and each
 * row is a block of exactly its own size, so that a memory checker sees any step outside it. */

/* Ours to free after the call. They are listed because a function may rearrange its rows. */
static struct {
    void **items;
    size_t count, room;
} blocks;

/* Where a function leaves the sizes of what it returns. */
static struct {
    const void *length;
    void *const *row_lengths;
    int length_cell, row_length_cell;
} result_sizes;

static char *new_block(const struct plan *plan, size_t count, size_t size) {
    char *block = (char *)calloc(count, size);
    if (!block && count && size)
        give_up("out-of-memory", "there is no memory left for the arguments");
    if (plan->frees)
        return block;
    if (blocks.count == blocks.room) {
        blocks.room = 2 * blocks.room + 16;
        blocks.items = (void **)resize(blocks.items, blocks.room * sizeof(void *));
    }
    blocks.items[blocks.count++] = block;
    return block;
}

static void release_blocks(void) {
    while (blocks.count)
        free(blocks.items[--blocks.count]);
}

static long double load_cell(int cell, const void *place) {
#define LOAD(name, type) \
    case name:           \
        return *(const type *)place;
    switch (cell) { GAUNTLET_CELLS(LOAD) }
    return 0;
}

void gauntlet_store(int cell, void *place, const value *given) {
    if (given->kind == GAUNTLET_STRING) /* a char comes as a string of one letter */
        given = given->items;
#define STORE(name, type)                                                                         \
    case name:                                                                                    \
        *(type *)place = given->kind == GAUNTLET_REAL ? (type)given->real : (type)given->integer; \
        break;
    switch (cell) { GAUNTLET_CELLS(STORE) }
    if (cell < GAUNTLET_FLOAT && load_cell(cell, place) != (long double)given->integer) {
        char text[120];
        snprintf(text, sizeof text,
                 "the type of one of its parameters cannot hold %lld; declare one that can",
                 given->integer);
        give_up("not-callable", text);
    }
}

static void store_integer(int cell, void *place, int integer) {
    value number = {GAUNTLET_INTEGER};
    number.integer = integer;
    gauntlet_store(cell, place, &number);
}

static int width_of(const value *table) {
    return table->count ? table->items[0].count : 0;
}

static void require_equal_rows(const value *table) {
    for (int row = 1; row < table->count; row++)
        if (table->items[row].count != width_of(table))
            give_up("not-callable", "it takes one width for rows that differ in length; take "
                                    "pointers to the rows, and an array of their lengths");
}

/* Letters are followed by a NUL. */
static size_t terminator_of(int cell, const value *row) {
    return cell == GAUNTLET_CHAR || row->kind == GAUNTLET_STRING;
}

static void store_row(int cell, char *place, const value *row) {
    for (int i = 0; i < row->count; i++)
        gauntlet_store(cell, place + i * cell_sizes[cell], &row->items[i]);
}

static void *new_array(const struct plan *plan, int cell, int levels, const value *array) {
    if (levels == 1) {
        char *cells = new_block(plan, array->count + terminator_of(cell, array), cell_sizes[cell]);
        store_row(cell, cells, array);
        return cells;
    }
    void **rows = (void **)new_block(plan, array->count + plan->needs_end, sizeof(void *));
    for (int row = 0; row < array->count; row++)
        rows[row] = new_array(plan, cell, levels - 1, &array->items[row]);
    return rows;
}

/* The rows lie one after another, `row_size` apart. */
static void *new_table(const struct plan *plan, const shape *form, const value *table,
                       size_t row_size) {
    /* A function may use all of a fixed array. Its height is no part of its type, so it gets a
     * square one, unless the rows are too wide for that to be meant. */
    enum { WIDEST_SQUARE = 4096 };
    int height = form->width > table->count && form->width <= WIDEST_SQUARE ? form->width
                                                                             : table->count;
    char *cells = new_block(plan, height * row_size + (form->cell == GAUNTLET_CHAR), 1);
    for (int row = 0; row < table->count; row++) {
        if (table->items[row].count * cell_sizes[form->cell] > row_size)
            give_up("not-callable", "the rows of its array are too short for the problem's; "
                                    "declare longer ones");
        store_row(form->cell, cells + row * row_size, &table->items[row]);
    }
    return cells;
}

const value *gauntlet_argument(int index) {
    return &arguments.items[plans[index].argument];
}

void gauntlet_supply(int index, const shape *form, void *parameter, size_t row_size) {
    const struct plan *plan = &plans[index];
    const value *given = gauntlet_argument(index);
    size_t cell_size = cell_sizes[form->cell];
    void *pointer = NULL;
    switch (plan->role) {
    case GAUNTLET_LENGTH:
        store_integer(form->cell, parameter, given->count);
        return;
    case GAUNTLET_WIDTH:
        if (given->count && given->items[0].kind != GAUNTLET_STRING)
            require_equal_rows(given);
        store_integer(form->cell, parameter, width_of(given));
        return;
    case GAUNTLET_ROW_LENGTHS:
        pointer = new_block(plan, given->count, cell_size);
        for (int row = 0; row < given->count; row++)
            store_integer(form->cell, (char *)pointer + row * cell_size, given->items[row].count);
        break;
    case GAUNTLET_RESULT_LENGTH:
        result_sizes.length = pointer = new_block(plan, 1, cell_size);
        result_sizes.length_cell = form->cell;
        break;
    case GAUNTLET_RESULT_ROW_LENGTHS:
        pointer = new_block(plan, 1, sizeof(void *));
        result_sizes.row_lengths = (void **)pointer;
        result_sizes.row_length_cell = form->cell;
        break;
    case GAUNTLET_FLAT:
        require_equal_rows(given);
        pointer = new_table(plan, form, given, width_of(given) * cell_size);
        break;
    default:
        if (!form->levels) {
            gauntlet_store(form->cell, parameter, given);
            return;
        }
        pointer = form->has_inline_rows ? new_table(plan, form, given, row_size)
                                        : new_array(plan, form->cell, form->levels, given);
    }
    memcpy(parameter, &pointer, sizeof pointer);
}
