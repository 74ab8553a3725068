/* The flood fill with a wrong idea of which steps are safe. */

enum {
    IGNORES_DETECTOR,
    WHOLE_LINE,
    NEVER_NORTH,
    NEVER_SOUTH,
    NEVER_EAST,
    NEVER_WEST,
    NEVER_NORTH_OR_WEST,
};

static int slip_allows(const struct plain *field, int row, int col, int way, int slip) {
    if (slip == IGNORES_DETECTOR)
        return !field->cells[row * field->cols + col];
    if (slip == WHOLE_LINE && !is_silent(field, row, col, -downs[way], -rights[way]))
        return 0;
    if (slip == NEVER_NORTH + way || (slip == NEVER_NORTH_OR_WEST && downs[way] + rights[way] < 0))
        return 0;
    return detector_allows(field, row, col, way, slip);
}

static long long flood_with_slip(const struct plain *field, int slip) {
    return flood(field, slip_allows, slip);
}
