/* Searches that keep too few of the ways to stand on a space. */

enum {
    FIRST_VISIT_ADVANCE_FIRST,
    FIRST_VISIT_JUMP_FIRST,
    MEMO_ADVANCE_FIRST,
    MEMO_JUMP_FIRST,
    FEWEST_KEEP_FIRST,
    FEWEST_KEEP_LAST,
    FEWEST_KEEP_SHORTER,
    FEWEST_KEEP_LONGER,
    LONGER_VISIT_ADVANCE_FIRST,
    LONGER_VISIT_JUMP_FIRST,
    LONGEST_SO_FAR,
    LONGEST_IN_THIS_ROUND,
    LONGEST_OF_ALL,
};

struct way {
    int space, eaten, actions;
};

/* Breadth first. A space is entered again only with a longer jump, if at all. */
static long long forgetful_search(const struct plain *land, int variant) {
    struct way levels[2][8 * MOST_SPACES] = {{{(int)land->options[START], 0, 0}}};
    int seen[MOST_SPACES + 1] = {0}; /* the most eaten, plus one */
    int jump_first = variant == FIRST_VISIT_JUMP_FIRST || variant == LONGER_VISIT_JUMP_FIRST;
    for (int actions = 0, count = 1, found; count; actions++, count = found) {
        const struct way *now = levels[actions % 2];
        struct way *next = levels[!(actions % 2)];
        int longest[MOST_SPACES + 1] = {0};
        for (int i = 0; i < count; i++)
            longest[now[i].space] = now[i].eaten;
        for (int space = 0; variant == LONGEST_IN_THIS_ROUND && space <= land->cols; space++)
            seen[space] = 0;
        found = 0;
        for (int i = 0; i < 2 * count && found < 8 * MOST_SPACES; i++) {
            struct way from = now[i / 2];
            if (from.space == land->cols)
                return actions;
            int end = action_end(land, from.space, from.eaten, i % 2 != jump_first);
            if (!end || (variant >= LONGEST_SO_FAR && from.eaten < longest[from.space]))
                continue;
            int eaten = from.eaten + holds_mushroom(land, end);
            if (seen[end] && (variant < LONGER_VISIT_ADVANCE_FIRST || eaten < seen[end]))
                continue;
            seen[end] = eaten + 1;
            next[found++] = (struct way){end, eaten, actions + 1};
        }
    }
    return -1;
}

/* Recursion whose memo, the answer plus one, leaves J out of its key. */
static int forgetful_memo(const struct plain *land, int space, int eaten, int variant, int *memo) {
    if (space == land->cols)
        return 0;
    if (!memo[space]) {
        int best = NO_WAY;
        for (int i = 0; i < 2; i++) {
            int end = action_end(land, space, eaten, i != (variant == MEMO_JUMP_FIRST));
            int rest =
                end ? forgetful_memo(land, end, eaten + holds_mushroom(land, end), variant, memo)
                    : NO_WAY;
            best = rest + 1 < best ? rest + 1 : best;
        }
        memo[space] = best + 1;
    }
    return memo[space] - 1;
}

static int replaces(struct way offered, struct way kept, int variant) {
    if (!kept.space || (variant == LONGEST_OF_ALL && offered.eaten != kept.eaten))
        return !kept.space || offered.eaten > kept.eaten;
    if (offered.actions != kept.actions)
        return offered.actions < kept.actions;
    return variant == FEWEST_KEEP_LAST ||
           (variant == FEWEST_KEEP_SHORTER && offered.eaten < kept.eaten) ||
           (variant == FEWEST_KEEP_LONGER && offered.eaten > kept.eaten);
}

/* Left to right, with one way kept for each space. */
static long long forgetful_table(const struct plain *land, int variant) {
    struct way kept[MOST_SPACES + 1] = {{0}};
    int start = (int)land->options[START];
    kept[start].space = start;
    for (int space = start; space < land->cols; space++)
        for (int jumps = 0; jumps < 2 && kept[space].space == space; jumps++) {
            int end = action_end(land, space, kept[space].eaten, jumps);
            if (!end)
                continue;
            struct way offered = {end, kept[space].eaten + holds_mushroom(land, end),
                                  kept[space].actions + 1};
            if (replaces(offered, kept[end], variant))
                kept[end] = offered;
        }
    return kept[land->cols].space ? kept[land->cols].actions : -1;
}

static long long forgetful(const struct plain *land, int variant) {
    if (variant == MEMO_ADVANCE_FIRST || variant == MEMO_JUMP_FIRST) {
        int memo[MOST_SPACES + 1] = {0};
        int best = forgetful_memo(land, (int)land->options[START], 0, variant, memo);
        return best == NO_WAY ? -1 : best;
    }
    if ((variant >= FEWEST_KEEP_FIRST && variant <= FEWEST_KEEP_LONGER) ||
        variant == LONGEST_OF_ALL)
        return forgetful_table(land, variant);
    return forgetful_search(land, variant);
}
