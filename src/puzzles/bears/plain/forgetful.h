/* Searches and tables that remember a room, but not the food that it was entered with. */

enum { UNKNOWN = -2, NO_ROUTE = 9999 };

/* A variant of the search is a sum of these. The two tables come after those. */
enum { DOWN_FIRST = 1, LOOKS_UP_FIRST = 2, REMEMBERS_FAILURE = 4, REMEMBERS_LAST_ROOM = 8 };
enum { KEEPS_LEAST_LEFT = 16, PICKS_BEFORE_PAYING };

static long long search_once(const struct plain *grid, long long *memo, int row, int col,
                             long long food, int variant) {
    if (row == grid->rows || col == grid->cols)
        return NO_ROUTE;
    int room = row * grid->cols + col, is_last = room == grid->rows * grid->cols - 1;
    food -= grid->cells[room];
    if (memo[room] != UNKNOWN && (food >= 0 || variant & LOOKS_UP_FIRST))
        return memo[room];
    if (food < 0)
        return variant & REMEMBERS_FAILURE && (!is_last || variant & REMEMBERS_LAST_ROOM)
                   ? memo[room] = NO_ROUTE
                   : NO_ROUTE;
    if (is_last)
        return variant & REMEMBERS_LAST_ROOM ? memo[room] = food : food;
    int down = variant & DOWN_FIRST;
    long long first = search_once(grid, memo, row + down, col + !down, food, variant);
    long long second = search_once(grid, memo, row + !down, col + down, food, variant);
    return memo[room] = first < second ? first : second;
}

static long long fill_once(const struct plain *grid, long long *left, int variant) {
    left[0] = grid->options[0];
    for (int room = 1; room < grid->rows * grid->cols; room++) {
        long long cost = grid->cells[room], least = variant == KEEPS_LEAST_LEFT ? cost : 0;
        long long above = room >= grid->cols ? left[room - grid->cols] : NO_ROUTE;
        long long beside = room % grid->cols ? left[room - 1] : NO_ROUTE;
        above = above < least ? NO_ROUTE : above;
        beside = beside < least ? NO_ROUTE : beside;
        long long before = above < beside ? above : beside;
        left[room] = before == NO_ROUTE || before < cost ? NO_ROUTE : before - cost;
    }
    return left[grid->rows * grid->cols - 1];
}

static long long one_state_for_each_room(const struct plain *grid, int variant) {
    long long memo[MOST_SIDE * MOST_SIDE];
    for (int room = 0; room < MOST_SIDE * MOST_SIDE; room++)
        memo[room] = UNKNOWN;
    long long left = variant < KEEPS_LEAST_LEFT
                         ? search_once(grid, memo, 0, 0, grid->options[0], variant)
                         : fill_once(grid, memo, variant);
    return left == NO_ROUTE ? -1 : left;
}
