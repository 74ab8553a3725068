/* The right totals, and a wrong conclusion from them. */

enum {
    CHEAPEST_ROUTE,
    ONE_ROOM_HAS_NO_ROUTE,
    ONE_ROOM_LEAVES_NOTHING,
    LAST_ROOM_IS_FREE,
    LAST_ROOM_IS_ONLY_CHECKED,
    NEEDS_ONE_LEFT,
    ZERO_MEANS_NO_ROUTE,
    OWES_ANY_AMOUNT,
    OWES_THEN_GIVES_UP,
    OWES_THEN_STOPS_AT_ZERO,
    OWES_IF_HE_MUST,
    OWES_IN_THE_LAST_ROOM,
    OWES_IF_NEARER_ZERO,
    OWES_AND_DROPS_THE_SIGN,
};

static long long with_debt(const char totals[MOST_TOTAL], long long food, int last_room, int slip) {
    long long least = MOST_TOTAL, most = -MOST_TOTAL, nearest = MOST_TOTAL;
    for (int total = 0; total < MOST_TOTAL; total++) {
        long long left = food - total;
        if (!totals[total] || (slip == OWES_IN_THE_LAST_ROOM && left + last_room < 0))
            continue;
        least = left;
        most = left > most ? left : most;
        nearest = left * left < nearest * nearest ? left : nearest;
    }
    if (least == MOST_TOTAL || (slip == OWES_THEN_GIVES_UP && least < 0))
        return -1;
    if (slip == OWES_IF_HE_MUST)
        return most < 0 ? most : least_left(totals, food);
    if (slip == OWES_IF_NEARER_ZERO || slip == OWES_AND_DROPS_THE_SIGN)
        return slip == OWES_AND_DROPS_THE_SIGN && nearest < 0 ? -nearest : nearest;
    return slip == OWES_THEN_STOPS_AT_ZERO && least < 0 ? 0 : least;
}

static long long table_with_slip(const struct plain *grid, int slip) {
    char totals[MOST_TOTAL];
    find_totals(grid, totals);
    long long food = grid->options[0], right = least_left(totals, food), cheapest = 0;
    int last_room = grid->cells[grid->rows * grid->cols - 1];
    switch (slip) {
    case CHEAPEST_ROUTE:
        while (cheapest < food && !totals[cheapest])
            cheapest++;
        return right < 0 ? -1 : food - cheapest;
    case ONE_ROOM_HAS_NO_ROUTE:
        return grid->rows == 1 ? -1 : right;
    case ONE_ROOM_LEAVES_NOTHING:
        return grid->rows == 1 ? 0 : right;
    case LAST_ROOM_IS_FREE:
        return least_left(totals, food + last_room);
    case LAST_ROOM_IS_ONLY_CHECKED:
        return right < 0 ? -1 : right + last_room;
    case NEEDS_ONE_LEFT:
        right = least_left(totals, food - 1);
        return right < 0 ? -1 : right + 1;
    case ZERO_MEANS_NO_ROUTE:
        return right == 0 ? -1 : right;
    default:
        return with_debt(totals, food, last_room, slip);
    }
}
