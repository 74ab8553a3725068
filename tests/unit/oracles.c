#include "support.h"

#include "puzzles/bears/bears.h"
#include "puzzles/mario/mario.h"
#include "puzzles/mines/mines.h"

static bool is_silent(const struct grid *layout, struct square at, struct square way) {
    for (; grid_has(layout, at); at.row += way.row, at.col += way.col)
        if (grid_at(layout, at.row, at.col) == MINE)
            return false;
    return true;
}

int64_t mines_oracle(const gauntlet_instance *instance) {
    static const struct square ways[] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    const struct grid *layout = &instance->grid;
    struct run run = new_run();
    SCOPED struct square *queue = NEW(&run, struct square, layout->rows * layout->cols);
    SCOPED int64_t *stands = NEW(&run, int64_t, layout->rows * layout->cols); /* steps + 1 */
    int64_t count = 1;
    queue[0] = start_square(instance);
    stands[queue[0].row * layout->cols + queue[0].col] = 1;
    for (int64_t i = 0; i < count; i++)
        for (size_t k = 0; k < COUNT_OF(ways); k++) {
            struct square to = {queue[i].row + ways[k].row, queue[i].col + ways[k].col};
            if (!grid_has(layout, to) || stands[to.row * layout->cols + to.col] ||
                !is_silent(layout, to, ways[k]))
                continue;
            stands[to.row * layout->cols + to.col] =
                stands[queue[i].row * layout->cols + queue[i].col] + 1;
            queue[count++] = to;
        }
    struct square goal = goal_square(instance);
    return has_goal(instance) ? stands[goal.row * layout->cols + goal.col] - 1 : count;
}

static int64_t least_left(const struct grid *grid, int64_t row, int64_t col, int64_t food) {
    if (row == grid->rows || col == grid->cols || grid_at(grid, row, col) > food)
        return INT64_MAX;
    food -= grid_at(grid, row, col);
    if (row == grid->rows - 1 && col == grid->cols - 1)
        return food;
    return min64(least_left(grid, row + 1, col, food), least_left(grid, row, col + 1, food));
}

/* Every route if the food is large, and a table of every leftover if it is not. */
int64_t bears_oracle(const gauntlet_instance *instance) {
    const struct grid *grid = &instance->grid;
    int64_t food = food_of(instance), width = food + 1;
    if (grid->rows + grid->cols < 10 || food > 100000) {
        int64_t best = least_left(grid, 0, 0, food);
        return best == INT64_MAX ? -1 : best;
    }
    struct run run = new_run();
    SCOPED bool *table = NEW(&run, bool, (grid->cols + 1) * width);
    table[width + food] = true;
    for (int64_t row = 0; row < grid->rows; row++)
        for (int64_t col = 0; col < grid->cols; col++) {
            bool *here = table + (col + 1) * width, *before = here - width;
            int64_t cost = grid_at(grid, row, col);
            for (int64_t left = 0; left <= food; left++)
                here[left] = left + cost <= food && (here[left + cost] || before[left + cost]);
        }
    for (int64_t left = 0; left <= food; left++)
        if (table[grid->cols * width + left])
            return left;
    return -1;
}

int64_t mario_oracle(const gauntlet_instance *instance) {
    struct landscape land = landscape_of(instance);
    int64_t width = land.length + 1, layers = 1, best = -1;
    for (int64_t i = 0; i < land.length; i++)
        layers += land.cells[i] == MUSHROOM;
    struct run run = new_run();
    SCOPED int32_t *table = NEW(&run, int32_t, (layers + 1) * width); /* actions + 1 */
    table[land.start] = 1;
    for (int64_t eaten = 0; eaten < layers; eaten++)
        for (int64_t space = 0; space <= land.length; space++) {
            int32_t here = table[eaten * width + space];
            if (here && space == land.length && (best < 0 || here - 1 < best))
                best = here - 1;
            for (int jumps = 0; here && jumps < 2 && space < land.length; jumps++) {
                int64_t to = space + (jumps ? land.jump + eaten * land.boost : 1);
                if (to > land.length && land.overshoot)
                    to = land.length;
                if (to > land.length || land.cells[to - 1] == SPIKE)
                    continue;
                int32_t *there = &table[(eaten + (land.cells[to - 1] == MUSHROOM)) * width + to];
                if (!*there || here + 1 < *there)
                    *there = here + 1;
            }
        }
    return best;
}
