/* Right but too slow: a grid of 20 has 35 billion routes. This one is a whole program. */
#include <stdio.h>
#include <stdlib.h>

static long side, rooms[20][20], best = -1;

static long next_number(void) {
    char word[16];
    return scanf("%15s", word) == 1 ? strtol(word, NULL, 10) : 0;
}

static void walk(int row, int col, long food) {
    if (row == side || col == side || (food -= rooms[row][col]) < 0)
        return;
    if (row + col == 2 * side - 2 && (best < 0 || food < best))
        best = food;
    walk(row, col + 1, food);
    walk(row + 1, col, food);
}

int main(void) {
    side = next_number();
    long food = next_number();
    for (int i = 0; i < side * side; i++)
        rooms[i / side][i % side] = next_number();
    walk(0, 0, food);
    printf("%ld\n", best);
}
