#include "puzzles/mines/runs.h"

#include <string.h>

/* The narrowest vector's lanes, so that the count of reads is the same on every processor. */
enum { SQUARES_PER_READ = 8 };

static bool allocate_edges(struct run *run, struct field *field) {
    int64_t longest = max64(field->rows, field->cols);
    int64_t words = divide_up(longest, LINES_PER_WORD) + 1;
    size_t depths = (size_t)words * LINES_PER_WORD;
    size_t edge_size = 3 * depths * sizeof(int16_t) + (size_t)words * sizeof(uint64_t);
    field->memory = gauntlet_allocate(run, DIRECTIONS, edge_size);
    if (!field->memory)
        return false;
    for (enum direction direction = 0; direction < DIRECTIONS; direction++) {
        int16_t *memory = (void *)((char *)field->memory + direction * edge_size);
        memset(memory, -1, 3 * depths * sizeof(int16_t));
        field->edges[direction] = (struct edge){
            .lines = direction == NORTH || direction == SOUTH ? field->cols : field->rows,
            .open = memory,
            .reached = memory + depths,
            .spread = memory + 2 * depths,
            .urgent = (void *)(memory + 3 * depths),
        };
    }
    return true;
}

static void survey_row(const struct grid *layout, int64_t row, struct field *field) {
    const uint64_t *words = grid_row(layout, row);
    int64_t first = 0, last = layout->stride - 1;
    int64_t west = layout->cols, east = -1;
    while (first <= last && !words[first])
        first++;
    if (first <= last) {
        while (!words[last])
            last--;
        west = first * 64 + __builtin_ctzll(words[first]);
        east = last * 64 + 63 - __builtin_clzll(words[last]);
    }
    field->edges[WEST].open[row] = (int16_t)(west - 1);
    field->edges[EAST].open[row] = (int16_t)(layout->cols - 2 - east);
}

/* The first word from `i` on with a mine in a column that had none. Most rows have no such word. */
static int64_t next_fresh_word(const uint64_t *words, const uint64_t *mined, int64_t i,
                               int64_t end) {
    enum { BLOCK = 8 };
    for (; i + BLOCK <= end; i += BLOCK) {
        uint64_t fresh = 0;
        for (int k = 0; k < BLOCK; k++)
            fresh |= words[i + k] & ~mined[i + k];
        if (fresh)
            break;
    }
    while (i < end && !(words[i] & ~mined[i]))
        i++;
    return i;
}

/* Goes in from the north or south edge; `mined` marks the columns whose first mine is known. */
static void survey_columns(const struct grid *layout, enum direction edge, uint64_t *mined,
                           int16_t *open) {
    const int64_t stride = layout->stride;
    memset(mined, 0, (size_t)stride * sizeof *mined);
    for (int64_t col = 0; col < layout->cols; col++)
        open[col] = (int16_t)(layout->rows - 1);
    for (int64_t depth = 0; depth < layout->rows; depth++) {
        const uint64_t *words = grid_row(layout, edge == NORTH ? depth : layout->rows - 1 - depth);
        for (int64_t i = 0; (i = next_fresh_word(words, mined, i, stride)) < stride; i++) {
            for (uint64_t fresh = words[i] & ~mined[i]; fresh; fresh &= fresh - 1)
                open[i * 64 + __builtin_ctzll(fresh)] = (int16_t)(depth - 1);
            mined[i] |= words[i];
        }
    }
}

bool gauntlet_mines_survey(struct run *run, const struct grid *layout, struct field *field) {
    *field = (struct field){.run = run, .rows = layout->rows, .cols = layout->cols};
    SCOPED uint64_t *mined = NEW(run, uint64_t, layout->stride);
    if (!mined || !allocate_edges(run, field))
        return false;
    for (int64_t row = 0; row < layout->rows; row++)
        survey_row(layout, row, field);
    survey_columns(layout, NORTH, mined, field->edges[NORTH].open);
    survey_columns(layout, SOUTH, mined, field->edges[SOUTH].open);
    count_reads(run, 3 * layout->rows * layout->stride);
    return true;
}

/* Tells the crossing lines about the new part of one run. Returns that part's length. */
static int64_t spread_run(struct field *field, enum direction direction, int64_t line,
                          cross_kernel *cross) {
    struct edge *edge = &field->edges[direction], *facing = &field->edges[opposite(direction)];
    bool vertical = direction == NORTH || direction == SOUTH;
    int64_t length = vertical ? field->rows : field->cols;
    int64_t first = edge->spread[line] + 1;
    /* A line without mines is walked from end to end, so one of its two runs is enough. In a tree
     * they must lead away from one square. */
    if (edge->open[line] == length - 1 && !field->entries) {
        edge->reached[line] = facing->reached[line] = facing->spread[line] = edge->open[line];
    } else if (edge->open[line] == length - 1) {
        edge->open[line] = edge->reached[line];
        facing->open[line] = facing->reached[line] = (int16_t)(length - 1 - edge->reached[line]);
    }
    int64_t count = edge->reached[line] + 1 - first;
    edge->spread[line] = edge->reached[line];
    if (count == 0)
        return 0;

    if (direction == SOUTH || direction == EAST)
        first = length - first - count;
    if (field->entries && !vertical) {
        int64_t col = direction == EAST ? first : first + count - 1;
        *entries_at(field, line, col / LINES_PER_WORD) |= entry_bits(col);
        field->entry_count++;
    }
    count_reads(field->run, 2 * divide_up(count, SQUARES_PER_READ));
    enter_stretch(field->run,
                  vertical ? (struct square){first, line} : (struct square){line, first}, count,
                  vertical);
    cross(&field->edges[vertical ? WEST : NORTH], first, first + count, (int16_t)line);
    cross(&field->edges[vertical ? EAST : SOUTH], first, first + count,
          (int16_t)(edge->lines - 1 - line));
    return count;
}

/* These two spread runs of one edge, and return how many squares that took in. */
static int64_t spread_urgent(struct field *field, enum direction direction, cross_kernel *cross) {
    uint64_t *urgent = field->edges[direction].urgent;
    int64_t squares = 0, words = divide_up(field->edges[direction].lines, LINES_PER_WORD);
    for (int64_t word = 0; word < words; word++) {
        if (!urgent[word])
            continue;
        for (uint64_t bits = urgent[word] & FIRST_BITS; bits; bits &= bits - 1)
            squares += spread_run(field, direction,
                                  word * LINES_PER_WORD + __builtin_ctzll(bits) / 2, cross);
        urgent[word] = 0;
    }
    return squares;
}

static int64_t spread_all(struct field *field, enum direction direction, cross_kernel *cross) {
    const struct edge *edge = &field->edges[direction];
    int64_t squares = 0;
    for (int64_t first = 0; first < edge->lines; first += LINES_PER_WORD) {
        if (memcmp(edge->reached + first, edge->spread + first, LINES_PER_WORD * sizeof(int16_t)) ==
            0)
            continue;
        for (int64_t line = first; line < first + LINES_PER_WORD; line++)
            if (edge->reached[line] > edge->spread[line])
                squares += spread_run(field, direction, line, cross);
    }
    return squares;
}

static void stand_on(struct field *field, struct square from, cross_kernel *cross) {
    enter_stretch(field->run, from, 1, false);
    for (enum direction edge = 0; edge < DIRECTIONS; edge++) {
        int64_t line = line_through(from, edge);
        cross(&field->edges[edge], line, line + 1, (int16_t)depth_from(field, from, edge));
    }
}

bool gauntlet_mines_grow(struct run *run, struct field *field, struct square from) {
    cross_kernel *cross = PICK_KERNEL(run, gauntlet_mines_cross);
    stand_on(field, from, cross);
    for (int64_t covered = 0, before = -1; covered > before;) {
        before = covered;
        for (enum direction edge = 0; edge < DIRECTIONS; edge++)
            covered += spread_urgent(field, edge, cross);
        /* A run that grew a little can wait, and often grows into a whole vector's worth. */
        for (enum direction edge = 0; edge < DIRECTIONS && covered == before; edge++)
            covered += spread_all(field, edge, cross);
        if (!keep_going(run, covered - before, covered, 2 * field->rows * field->cols))
            return false;
    }
    return true;
}

/* Between two turns of the rows, all the columns that grow go the same way. So a row's new entry is
 * reached from a row that has had its own, and the tree has no cycle. */
bool gauntlet_mines_grow_tree(struct run *run, struct field *field, struct square from) {
    static const enum direction turns[] = {WEST, EAST, SOUTH, WEST, EAST, NORTH};
    cross_kernel *cross = PICK_KERNEL(run, gauntlet_mines_cross);
    field->entries = NEW(run, uint64_t, field->rows * divide_up(field->cols, LINES_PER_WORD));
    if (!field->entries)
        return false;
    stand_on(field, from, cross);
    for (int64_t covered = 0, before = -1; covered > before;) {
        before = covered;
        for (size_t i = 0; i < COUNT_OF(turns); i++)
            covered += spread_all(field, turns[i], cross);
        if (!keep_going(run, covered - before, covered, 2 * field->rows * field->cols))
            return false;
    }
    return true;
}

int64_t gauntlet_mines_count(const struct run *run, const struct field *field) {
    cover_kernel *cover = PICK_KERNEL(run, gauntlet_mines_cover);
    int64_t count = 0;
    for (int64_t row = 0; row < field->rows; row++) {
        int64_t first = field->edges[WEST].reached[row] + 1;
        int64_t end = max64(first, field->cols - 1 - field->edges[EAST].reached[row]);
        count += field->cols - (end - first) + cover(field, row, first, end);
        count_reads(run, 1 + (end - first) / SQUARES_PER_READ);
    }
    return count;
}
