/* Searches that stop as soon as they get to the last room. */

/* Which waiting state goes next. The first two are also what a breadth-first search arrives by. */
enum {
    RIGHT_BEFORE_DOWN,
    DOWN_BEFORE_RIGHT,
    LEAST_FOOD_FIRST,
    LEAST_FOOD_AND_EACH_ROOM_ONCE,
    LEAST_FOOD_AND_EACH_ROOM_QUEUED_ONCE,
};

struct waiting {
    int food, room;
};

static struct waiting take_next(struct waiting *queue, int *count, int variant) {
    int next = *count - 1;
    for (int i = 0; variant >= LEAST_FOOD_FIRST && i < *count; i++)
        if (queue[i].food < queue[next].food ||
            (queue[i].food == queue[next].food && queue[i].room < queue[next].room))
            next = i;
    struct waiting taken = queue[next];
    queue[next] = queue[--*count];
    return taken;
}

static long long first_arrival(const struct plain *grid, int variant) {
    struct waiting queue[2 * MOST_SIDE * MOST_SIDE] = {{(int)grid->options[0], 0}};
    char seen[MOST_SIDE * MOST_SIDE][MOST_TOTAL / 2 + 1] = {{0}};
    for (int count = 1; count > 0;) {
        struct waiting at = take_next(queue, &count, variant);
        if (at.room == grid->rows * grid->cols - 1)
            return at.food;
        char *mark = &seen[at.room][variant == LEAST_FOOD_AND_EACH_ROOM_ONCE ? 0 : at.food];
        if (*mark && variant != LEAST_FOOD_AND_EACH_ROOM_QUEUED_ONCE)
            continue;
        *mark = 1;
        for (int door = 0; door < 2; door++) {
            int down = door == (variant == DOWN_BEFORE_RIGHT),
                to = at.room + (down ? grid->cols : 1);
            if ((down ? to >= grid->rows * grid->cols : to % grid->cols == 0) ||
                grid->cells[to] > at.food)
                continue;
            if (variant != LEAST_FOOD_AND_EACH_ROOM_QUEUED_ONCE || !seen[to][0]++)
                queue[count++] = (struct waiting){at.food - grid->cells[to], to};
        }
    }
    return -1;
}
