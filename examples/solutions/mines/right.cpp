// Right: a flood fill that asks the detector before each step.
#include <string>
#include <utility>
#include <vector>

class LandMines {
  public:
    int numClear(const std::vector<std::string> &layout) {
        const int side = static_cast<int>(layout.size());
        const std::pair<int, int> ways[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
        const auto inside = [side](int row, int col) {
            return row >= 0 && col >= 0 && row < side && col < side;
        };
        std::vector<std::string> seen = layout;
        std::vector<std::pair<int, int>> squares = {{0, 0}};
        seen[0][0] = '+';
        for (size_t i = 0; i < squares.size(); i++)
            for (const auto &way : ways) {
                const int row = squares[i].first + way.first, col = squares[i].second + way.second;
                bool silent = inside(row, col) && seen[row][col] != '+';
                for (int r = row, c = col; silent && inside(r, c); r += way.first, c += way.second)
                    silent = layout[r][c] != 'M';
                if (silent) {
                    seen[row][col] = '+';
                    squares.emplace_back(row, col);
                }
            }
        return static_cast<int>(squares.size());
    }
};
