/* Tries every sequence of actions. */

static int search_from(const struct plain *land, int space, int eaten) {
    int best = space == land->cols ? 0 : NO_WAY;
    for (int jumps = 0; jumps < 2 && space < land->cols; jumps++) {
        int end = action_end(land, space, eaten, jumps);
        int rest = end ? search_from(land, end, eaten + holds_mushroom(land, end)) : NO_WAY;
        best = rest + 1 < best ? rest + 1 : best;
    }
    return best;
}

static long long exhaustive(const struct plain *land, int variant) {
    (void)variant;
    int best = search_from(land, (int)land->options[START], 0);
    return best == NO_WAY ? -1 : best;
}
