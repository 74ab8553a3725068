/* Tables of open cells and walls, in which one way winds from corner to corner. */
#include "problem/cases/patterns.h"

struct maze {
    int64_t height, width;
    int moves; /* 4, or 8 with the diagonals */
    bool *is_open;
};

/* The cell that a move leads to, or -1 if that is outside. */
static int64_t cell_beside(const struct maze *maze, int64_t cell, int64_t move) {
    static const int downs[] = {0, 0, 1, -1, -1, 1, -1, 1}, rights[] = {1, -1, 0, 0, -1, 1, 1, -1};
    int64_t row = cell / maze->width + downs[move], col = cell % maze->width + rights[move];
    bool is_inside = row >= 0 && row < maze->height && col >= 0 && col < maze->width;
    return is_inside ? row * maze->width + col : -1;
}

static int count_ways_in(const struct maze *maze, int64_t cell) {
    int ways = 0;
    for (int move = 0; move < maze->moves; move++) {
        int64_t other = cell_beside(maze, cell, move);
        ways += other >= 0 && maze->is_open[other];
    }
    return ways;
}

/* A depth-first search that opens no short cut. If it always tries the moves in the same order, it
 * makes one corridor that goes from side to side. */
static void dig(const struct maze *maze, const struct sampler *sampler, bool is_orderly) {
    int64_t cells = maze->height * maze->width, *trail = ARENA_NEW(sampler->arena, int64_t, cells);
    maze->is_open[0] = true;
    for (int64_t depth = 1; depth;) {
        int64_t first = is_orderly ? 0 : random_between(sampler->random, 0, maze->moves - 1);
        int64_t cell = trail[--depth];
        for (int i = 0; i < maze->moves; i++) {
            int64_t next = cell_beside(maze, cell, (first + i) % maze->moves);
            if (next >= 0 && !maze->is_open[next] && count_ways_in(maze, next) == 1) {
                maze->is_open[next] = true;
                trail[depth + 1] = next;
                depth += 2;
                break;
            }
        }
    }
    for (int64_t cell = cells - 1; !maze->is_open[cell];
         cell -= cell < maze->width ? 1 : maze->width) {
        maze->is_open[cell] = true;
        if (count_ways_in(maze, cell))
            break;
    }
}

void draw_maze(const struct sampler *sampler, struct codes codes, int64_t width, bool is_longest) {
    struct random *random = sampler->random;
    /* Nothing says which of two numbers is the wall. */
    int64_t ends[] = {nearest_in(sampler->range, 0), sampler->range.most};
    bool is_turned = !is_longest && random_chance(random, 35);
    int64_t open = ends[is_turned], wall = ends[!is_turned];
    if (encode_cell(&sampler->coding, char_value('.'), &open)) {
        wall = ends[open != ends[1]];
        encode_cell(&sampler->coding, char_value('#'), &wall);
    }
    struct maze maze = {codes.count / width, width,
                        !is_longest && random_chance(random, 40) ? 8 : 4,
                        ARENA_NEW(sampler->arena, bool, codes.count)};
    dig(&maze, sampler, is_longest);
    int64_t percent_redrawn = is_longest ? 0 : max64(random_between(random, -30, 30), 0);
    for (int64_t i = 0; i < codes.count; i++) {
        bool is_redrawn = i && i < codes.count - 1 && random_chance(random, percent_redrawn);
        codes.items[i] = is_redrawn ? draw_code(sampler) : maze.is_open[i] ? open : wall;
    }
}
