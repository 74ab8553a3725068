/* A sound search under rules that are not quite the statement's. `slips` has a bit for each. */

enum { MAY_OVERSHOOT, STARTS_BEFORE, JUMPS_UP_TO, EATS_IN_MID_AIR };

/* With jumps of any length up to J a longer J is never worse, and eating in mid-air makes J depend
 * on the space alone. So each round needs only the most that he can have eaten on each space. */
static void play_round(const struct plain *land, const int *now, int *next, int slips) {
    for (int space = 0; space < land->cols; space++) {
        long long jump = land->options[JUMP] + now[space] * land->options[BOOST];
        int farthest = space + jump < land->cols ? (int)(space + jump) : land->cols;
        int leap = now[space] < 0 ? 0 : action_end(land, space, now[space], 1);
        for (int end = space + 1, passed = 0; now[space] >= 0 && end <= farthest; end++) {
            passed += holds_mushroom(land, end);
            int eaten =
                now[space] + (slips >> EATS_IN_MID_AIR & 1 ? passed : holds_mushroom(land, end));
            int allowed = slips >> JUMPS_UP_TO & 1 || end == space + 1 || end == leap;
            if (allowed && land->cells[end - 1] != 2 && eaten > next[end])
                next[end] = eaten;
        }
    }
}

static long long search_in_rounds(const struct plain *land, int slips) {
    int most[MOST_SPACES + 1], changed[MOST_SPACES + 1], next[MOST_SPACES + 1];
    for (int space = 0; space <= MOST_SPACES; space++)
        most[space] = changed[space] = next[space] = space == land->options[START] ? 0 : -1;
    for (int actions = 0; actions <= land->cols; actions++) {
        if (most[land->cols] >= 0)
            return actions;
        play_round(land, changed, next, slips);
        for (int space = 0; space <= land->cols; space++) {
            changed[space] = next[space] > most[space] ? next[space] : -1;
            most[space] = next[space];
        }
    }
    return -1;
}

static long long search_with_slips(const struct plain *land, int slips) {
    struct plain read = *land;
    read.options[OVERSHOOT] |= slips >> MAY_OVERSHOOT & 1;
    read.options[START] = slips >> STARTS_BEFORE & 1 ? 0 : read.options[START];
    return slips >> JUMPS_UP_TO ? search_in_rounds(&read, slips) : right_answer(&read, 0);
}
