/* A search that marks a dead end with -1, and then takes the minimum. The variant is a sum of
 * these. */

enum { STAYS_INSIDE = 1, PASSES_MINUS_ONE_ON = 2, ALL_MINUS_ONE = 3 };

/* `here` and `fed` are the results by space, for this number of mushrooms and for one more. */
static int least_of_both(const struct plain *land, int space, int eaten, const int *here,
                         const int *fed, int variant) {
    int least = NO_WAY;
    for (int jumps = 0; jumps < 2; jumps++) {
        int end = action_end(land, space, eaten, jumps);
        int result = !end ? -1 : holds_mushroom(land, end) ? fed[end] : here[end];
        int is_past_end = jumps && !end &&
                          space + land->options[JUMP] + eaten * land->options[BOOST] > land->cols;
        if (!(is_past_end && variant & STAYS_INSIDE) && result < least)
            least = result;
    }
    return least < 0 && variant & PASSES_MINUS_ONE_ON ? -1 : least + 1;
}

static long long minus_one_wins(const struct plain *land, int variant) {
    int results[2][MOST_SPACES + 1] = {{0}}, mushrooms = 0;
    for (int space = 1; space <= land->cols; space++)
        mushrooms += holds_mushroom(land, space);
    for (int eaten = mushrooms; eaten >= 0; eaten--)
        for (int space = land->cols - 1; space >= 0; space--)
            results[eaten % 2][space] = least_of_both(land, space, eaten, results[eaten % 2],
                                                      results[!(eaten % 2)], variant);
    return results[0][land->options[START]];
}
