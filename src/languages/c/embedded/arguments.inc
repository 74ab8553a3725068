/* A part of driver.c: laying values out as a function's parameters want them. Each array and each
 * row is a block of exactly its own size, so that a memory checker sees any step outside it. */

/* Ours to free after the call. They are listed because a function may rearrange its rows. */
static struct {
    void **items;
    size_t count, room;
} blocks;

/* Where a function leaves the sizes of what it returns, for each depth. */
static struct {
    const char *place;
    int cell;
} result_sizes[3];

static char *new_block(int index, size_t count, size_t size) {
    char *block = (char *)calloc(count, size);
    if (!block && count && size)
        give_up("out-of-memory", "there is no memory left for the arguments");
    if (notes[index] & GAUNTLET_IS_FREED) {
        bytes_given_away += count * size;
        return block;
    }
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
    if (cell >= GAUNTLET_LIST_NODE) {
        build_nodes(cell, (void **)place, given);
        return;
    }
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

/* Letters are followed by a NUL. */
static size_t terminator_of(int cell, const value *row) {
    return cell == GAUNTLET_CHAR || row->kind == GAUNTLET_STRING;
}

static void store_row(int cell, char *place, const value *row) {
    for (int i = 0; i < row->count; i++)
        gauntlet_store(cell, place + i * cell_sizes[cell], &row->items[i]);
}

static void *new_array(int index, int cell, int levels, const value *array) {
    if (levels == 1) {
        char *cells = new_block(index, array->count + terminator_of(cell, array), cell_sizes[cell]);
        store_row(cell, cells, array);
        return cells;
    }
    int end = (notes[index] & GAUNTLET_ENDS_WITH_NULL) != 0;
    void **rows = (void **)new_block(index, array->count + end, sizeof(void *));
    for (int row = 0; row < array->count; row++)
        rows[row] = new_array(index, cell, levels - 1, &array->items[row]);
    return rows;
}

/* The rows lie one after another, `row_size` apart. */
static void *new_table(int index, const shape *form, const value *table,
                       size_t row_size) {
    /* A function may use all of a fixed array. Its height is no part of its type, so it gets a
     * square one, unless the rows are too wide for that to be meant. */
    enum { WIDEST_SQUARE = 4096 };
    int height = form->width > table->count && form->width <= WIDEST_SQUARE ? form->width
                                                                             : table->count;
    char *cells = new_block(index, height * row_size + (form->cell == GAUNTLET_CHAR), 1);
    for (int row = 0; row < table->count; row++) {
        if (table->items[row].count * cell_sizes[form->cell] > row_size)
            give_up("not-callable", "the rows of its array are too short for the problem's; "
                                    "declare longer ones");
        store_row(form->cell, cells + row * row_size, &table->items[row]);
    }
    return cells;
}

const value *gauntlet_argument(int index) {
    return &arguments[index];
}

void gauntlet_supply(int index, const shape *form, void *parameter, size_t row_size) {
    const value *given = gauntlet_argument(index);
    void *pointer;
    if (!form->levels) {
        gauntlet_store(form->cell, parameter, given);
        return;
    }
    if (notes[index] & GAUNTLET_RESULT_SIZES) {
        pointer = new_block(index, 1, form->levels > 1 ? sizeof(void *) : cell_sizes[form->cell]);
        result_sizes[form->levels - 1].place = (char *)pointer;
        result_sizes[form->levels - 1].cell = form->cell;
    } else {
        pointer = form->has_inline_rows ? new_table(index, form, given, row_size)
                                        : new_array(index, form->cell, form->levels, given);
    }
    memcpy(parameter, &pointer, sizeof pointer);
}
