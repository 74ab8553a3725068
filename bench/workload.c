/* workload PUZZLE KIND SIZE COUNT: prints that many seeded instances in contest form. */
#include "base/random.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static struct random dice = {1};

/* Clear lines that turn inwards, each opened by the one before it. */
static bool on_spiral(int64_t side, int64_t row, int64_t col) {
    int64_t limit = side / 2 - 4, up = side - 1 - row, left = side - 1 - col;
    return (col % 2 == 0 && col < limit && row >= col) ||
           (up % 2 == 0 && up < limit && col >= up) ||
           (left % 2 == 0 && left < limit && up >= left) ||
           (row % 2 == 0 && row > 0 && row <= limit && left >= row - 2);
}

static bool is_mine(const char *kind, int64_t side, int64_t row, int64_t col) {
    if (strcmp(kind, "spiral") == 0)
        return !on_spiral(side, row, col);
    if (strcmp(kind, "dense") == 0)
        return col > 0 && row % 7 && random_chance(&dice, 30);
    return row > 0 && col > 0 && random_between(&dice, 1, side) <= 2;
}

static void print_field(const char *kind, int64_t side) {
    printf("%" PRId64 "\n", side);
    for (int64_t row = 0; row < side; row++) {
        for (int64_t col = 0; col < side; col++)
            putchar_unlocked(is_mine(kind, side, row, col) ? 'M' : '-');
        putchar_unlocked('\n');
    }
}

static bool is_kind(const char *kind, const char *name) {
    return strcmp(kind, name) == 0;
}

static int64_t cost_of(const char *kind, int64_t side, int64_t row, int64_t col) {
    if (is_kind(kind, "even") || is_kind(kind, "odd-room")) {
        int64_t cost = 2 * random_between(&dice, 1, 5);
        return is_kind(kind, "odd-room") && row == 0 && col == side - 1 ? 3 : cost;
    }
    int64_t cost = random_between(&dice, 1, 10);
    if (is_kind(kind, "round") || is_kind(kind, "stray"))
        return 100 * cost + (is_kind(kind, "stray") && row == side / 2 && col == side / 2);
    if (!is_kind(kind, "walls") && !is_kind(kind, "tolls"))
        return cost;
    bool on_edge = row == 0 || col == side - 1; /* which leaves a way round */
    if (on_edge || !random_chance(&dice, 5))
        return cost;
    return is_kind(kind, "walls") ? INT64_C(1000000000000) : 300000000;
}

static int64_t food_for(const char *kind, int64_t side) {
    if (is_kind(kind, "ample") || is_kind(kind, "walls") || is_kind(kind, "tolls"))
        return 1000000000;
    if (is_kind(kind, "round") || is_kind(kind, "stray"))
        return 1100 * side + 50;
    int64_t food =
        is_kind(kind, "random") ? 11 * side : (is_kind(kind, "even") ? 12 : 14) * side + 1;
    return side <= 20 ? min64(food, 199) : food; /* within the contest's limit, and still odd */
}

static void print_rooms(const char *kind, int64_t side) {
    printf("%" PRId64 " %" PRId64 "\n0", side, food_for(kind, side));
    for (int64_t room = 1; room < side * side; room++)
        printf("%c%" PRId64, room % side ? ' ' : '\n',
               cost_of(kind, side, room / side, room % side));
    putchar('\n');
}

static char space_of(const char *kind, int64_t length, int64_t space) {
    if (space == 1 || space == length)
        return 'N';
    if (strcmp(kind, "wall") == 0)
        return space <= length / 2 ? 'M' : 'S';
    bool many = strcmp(kind, "many") == 0;
    int64_t roll = random_between(&dice, 1, 100);
    if (space <= 20 || roll <= (many ? 30 : 5))
        return 'M';
    return roll > (many ? 80 : 90) ? 'S' : 'N';
}

static void print_landscape(const char *kind, int64_t length) {
    printf("%" PRId64 "\n", length);
    for (int64_t space = 1; space <= length; space++)
        putchar_unlocked(space_of(kind, length, space));
    putchar('\n');
}

int main(int argc, char **argv) {
    if (argc != 5) {
        fputs("usage: workload PUZZLE KIND SIZE COUNT\n", stderr);
        return 2;
    }
    int64_t size = strtoll(argv[3], NULL, 10);
    for (int64_t count = strtoll(argv[4], NULL, 10); count > 0; count--) {
        if (strcmp(argv[1], "mines") == 0)
            print_field(argv[2], size);
        else if (strcmp(argv[1], "bears") == 0)
            print_rooms(argv[2], size);
        else
            print_landscape(argv[2], size);
    }
    return fflush(stdout) != 0;
}
