/* A flood fill that knows the outermost mines of every row and column. */
#include "input.h"

struct extent {
    int first, last;
};

static void include(struct extent *extent, int position) {
    extent->first = extent->first < position ? extent->first : position;
    extent->last = position;
}

static long flood(int side, const struct extent *rows, const struct extent *cols) {
    char *seen = zeros((long)side * side, 1);
    int *stack = zeros((long)side * side, sizeof *stack);
    long waiting = 1, visited = 0;
    for (seen[0] = 1; waiting > 0; visited++) {
        int square = stack[--waiting], row = square / side, col = square % side;
        const int next[] = {square - side, square + side, square - 1, square + 1};
        const int silent[] = {
            row > 0 && row < cols[col].first, row + 1 < side && row > cols[col].last,
            col > 0 && col < rows[row].first, col + 1 < side && col > rows[row].last};
        for (int way = 0; way < 4; way++)
            if (silent[way] && !seen[next[way]]) {
                seen[next[way]] = 1;
                stack[waiting++] = next[way];
            }
    }
    free(seen);
    free(stack);
    return visited;
}

int main(void) {
    for (int side; (side = (int)read_number()) > 0;) {
        struct extent *rows = zeros(2L * side, sizeof *rows), *cols = rows + side;
        char *line = zeros(side + 1, 1);
        for (int i = 0; i < 2 * side; i++)
            rows[i] = (struct extent){side, -1};
        for (int row = 0; row < side; row++) {
            read_row(line, side);
            for (int col = 0; col < side; col++)
                if (line[col] == 'M') {
                    include(&rows[row], col);
                    include(&cols[col], row);
                }
        }
        printf("%ld\n", flood(side, rows, cols));
        free(rows);
        free(line);
    }
}
