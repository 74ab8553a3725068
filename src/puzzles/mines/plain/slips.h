/* The flood fill with a wrong idea of which steps are safe. `slips` has a bit for each of these. */

enum {
    IGNORES_DETECTOR,
    WHOLE_LINE,
    NEVER_NORTH,
    NEVER_SOUTH,
    NEVER_EAST,
    NEVER_WEST,
    NEVER_NORTH_OR_WEST,
};

static int slips_allow(const struct plain *field, int row, int col, int way, int slips) {
    if (slips >> (NEVER_NORTH + way) & 1 ||
        (slips >> NEVER_NORTH_OR_WEST & 1 && downs[way] + rights[way] < 0))
        return 0;
    if (slips >> IGNORES_DETECTOR & 1)
        return !field->cells[row * field->cols + col];
    if (slips >> WHOLE_LINE & 1 && !is_silent(field, row, col, -downs[way], -rights[way]))
        return 0;
    return detector_allows(field, row, col, way, slips);
}

static long long flood_with_slips(const struct plain *field, int slips) {
    return flood(field, slips_allow, slips);
}
