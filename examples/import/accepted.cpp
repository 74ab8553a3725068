#include <algorithm>
#include <vector>

class Solution {
  public:
    int bestRun(std::vector<int> &takings) {
        int best = takings[0], total = 0, lowest = 0;
        for (int day : takings) {
            total += day;
            best = std::max(best, total - lowest);
            lowest = std::min(lowest, total);
        }
        return best;
    }
};
