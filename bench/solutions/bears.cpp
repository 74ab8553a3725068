#include <algorithm>
#include <string>
#include <vector>

using Grid = std::vector<std::vector<int>>;

const std::string behaviour = "right"; // bench/judge explains this.
const bool remembers = behaviour != "slow", counts_food = behaviour != "wrong";
constexpr int no_route = 1000;

static int least(const Grid &grid, std::vector<bool> &seen, size_t row, size_t col, int left) {
    size_t n = grid.size();
    if (row == n || col == n || left < grid[row][col])
        return no_route;
    left -= grid[row][col];
    if (row == n - 1 && col == n - 1)
        return left;
    size_t state = ((counts_food ? left : 0) * n + row) * n + col;
    if (seen[state])
        return no_route;
    seen[state] = remembers;
    int down = least(grid, seen, row + 1, col, left);
    return std::min(down, least(grid, seen, row, col + 1, left));
}

int answer(int food, const Grid &grid) {
    std::vector<bool> seen(grid.size() * grid.size() * (food + 1));
    int best = least(grid, seen, 0, 0, food);
    return best == no_route ? -1 : best;
}
