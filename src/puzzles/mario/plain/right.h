/* A table of the fewest actions for each space and number of mushrooms eaten. */

enum { JUMP, BOOST, START, OVERSHOOT };
enum { MOST_SPACES = 500, NO_WAY = 9999 };

static int holds_mushroom(const struct plain *land, int space) {
    return land->cells[space - 1] == 1;
}

/* Where an advance or a jump ends, or 0 if it is not allowed. */
static int action_end(const struct plain *land, int space, int eaten, int jumps) {
    long long end = space + (jumps ? land->options[JUMP] + eaten * land->options[BOOST] : 1);
    if (end > land->cols && land->options[OVERSHOOT])
        end = land->cols;
    return end > land->cols || land->cells[end - 1] == 2 ? 0 : (int)end;
}

static inline long long right_answer(const struct plain *land, int variant) {
    int now[MOST_SPACES + 1], fed[MOST_SPACES + 1], best = NO_WAY, any = 1;
    (void)variant;
    for (int space = 0; space <= land->cols; space++)
        fed[space] = space == land->options[START] ? 0 : NO_WAY;
    for (int eaten = 0; any; eaten++) {
        for (int space = 0; space <= land->cols; space++) {
            now[space] = fed[space];
            fed[space] = NO_WAY;
        }
        any = 0;
        for (int space = 0; space <= land->cols; space++)
            for (int jumps = 0; jumps < 2 && now[space] < NO_WAY; jumps++) {
                int end = space < land->cols ? action_end(land, space, eaten, jumps) : 0;
                int *table = end && holds_mushroom(land, end) ? fed : now;
                if (end && now[space] + 1 < table[end])
                    table[end] = now[space] + 1;
                any |= table == fed;
                best = space == land->cols && now[space] < best ? now[space] : best;
            }
    }
    return best == NO_WAY ? -1 : best;
}
