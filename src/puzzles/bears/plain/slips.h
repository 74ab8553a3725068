/* The right totals, and a wrong conclusion from them. `slips` has a bit for each of these. */

enum {
    CHEAPEST_ROUTE,
    ONE_ROOM_HAS_NO_ROUTE,
    ONE_ROOM_LEAVES_NOTHING,
    LAST_ROOM_IS_FREE,
    LAST_ROOM_IS_ONLY_CHECKED,
    NEEDS_ONE_LEFT,
    ZERO_MEANS_NO_ROUTE,
    ANY_WALL_MEANS_NO_ROUTE,
    ANY_DEBT_MEANS_NO_ROUTE,
    OWES_ANY_AMOUNT,
    OWES_THEN_STOPS_AT_ZERO,
    OWES_IF_HE_MUST,
    OWES_IN_THE_LAST_ROOM,
    OWES_IF_NEARER_ZERO,
    OWES_AND_DROPS_THE_SIGN,
};

static int has(int slips, int slip) {
    return slips >> slip & 1;
}

static long long with_debt(const char totals[MOST_TOTAL], long long food, int last_room,
                           int slips) {
    long long least = MOST_TOTAL, most = -MOST_TOTAL, nearest = MOST_TOTAL;
    for (int total = 0; total < MOST_TOTAL; total++) {
        long long left = food - total;
        if (!totals[total] || (has(slips, OWES_IN_THE_LAST_ROOM) && left + last_room < 0))
            continue;
        least = left;
        most = left > most ? left : most;
        nearest = left * left < nearest * nearest ? left : nearest;
    }
    if (least == MOST_TOTAL || (has(slips, ANY_DEBT_MEANS_NO_ROUTE) && least < 0))
        return -1;
    if (has(slips, OWES_IF_HE_MUST) && most >= 0 && !has(slips, CHEAPEST_ROUTE))
        return least_left(totals, food);
    if (has(slips, OWES_IF_NEARER_ZERO) || has(slips, OWES_AND_DROPS_THE_SIGN))
        return has(slips, OWES_AND_DROPS_THE_SIGN) && nearest < 0 ? -nearest : nearest;
    long long left = has(slips, OWES_IF_HE_MUST) || has(slips, CHEAPEST_ROUTE) ? most : least;
    return has(slips, OWES_THEN_STOPS_AT_ZERO) && left < 0 ? 0 : left;
}

static long long without_debt(const char totals[MOST_TOTAL], long long food, int slips) {
    long long left = -1;
    for (long long total = 0; total <= food - has(slips, NEEDS_ONE_LEFT) && total < MOST_TOTAL;
         total++)
        if (totals[total] && (left < 0 || !has(slips, CHEAPEST_ROUTE)))
            left = food - total;
    return left;
}

static long long table_with_slips(const struct plain *grid, int slips) {
    int last_room = grid->cells[grid->rows * grid->cols - 1];
    if (has(slips, grid->rows == 1 ? ONE_ROOM_HAS_NO_ROUTE : ANY_WALL_MEANS_NO_ROUTE))
        return -1;
    if (grid->rows == 1 && has(slips, ONE_ROOM_LEAVES_NOTHING))
        return 0;
    char totals[MOST_TOTAL];
    find_totals(grid, totals);
    long long food = grid->options[0] + (has(slips, LAST_ROOM_IS_FREE) ? last_room : 0);
    long long left = slips >> ANY_DEBT_MEANS_NO_ROUTE ? with_debt(totals, food, last_room, slips)
                                                      : without_debt(totals, food, slips);
    if (left >= 0 && has(slips, LAST_ROOM_IS_ONLY_CHECKED))
        left += last_room;
    return left == 0 && has(slips, ZERO_MEANS_NO_ROUTE) ? -1 : left;
}
