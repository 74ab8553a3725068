/* Jumps whenever it can, or nearly. */

enum { ALWAYS_JUMPS, PREFERS_MUSHROOMS, WALKS_TO_MUSHROOMS, BACKS_UP_WHEN_STUCK };

/* `stuck` remembers the states that lead nowhere. */
static int first_route(const struct plain *land, int space, int eaten, int variant,
                       unsigned char stuck[][MOST_SPACES / 8 + 1]) {
    if (space == land->cols)
        return 0;
    int walk = action_end(land, space, eaten, 0), leap = action_end(land, space, eaten, 1);
    int walks_first = !leap || (walk && holds_mushroom(land, walk) &&
                                (variant == WALKS_TO_MUSHROOMS ||
                                 (variant == PREFERS_MUSHROOMS && !holds_mushroom(land, leap))));
    int ends[] = {walks_first ? walk : leap, variant == BACKS_UP_WHEN_STUCK && leap ? walk : 0};
    for (int i = 0; i < 2 && !(stuck[space][eaten / 8] >> eaten % 8 & 1); i++) {
        int rest = ends[i] ? first_route(land, ends[i], eaten + holds_mushroom(land, ends[i]),
                                         variant, stuck)
                           : -1;
        if (rest >= 0)
            return rest + 1;
    }
    stuck[space][eaten / 8] |= (unsigned char)(1 << eaten % 8);
    return -1;
}

static long long greedy(const struct plain *land, int variant) {
    unsigned char stuck[MOST_SPACES + 1][MOST_SPACES / 8 + 1] = {{0}};
    return first_route(land, (int)land->options[START], 0, variant, stuck);
}
