// Witness: a corridor that winds from side to side down 40 rows.
#include <bits/stdc++.h>
using namespace std;

int fewestWalls(vector<vector<int>>& grid) {
    int m = grid.size(), n = grid[0].size();
    vector<vector<int>> cost(m + 2, vector<int>(n + 2, m * n + 1));
    cost[0][1] = 0;
    auto relax = [&](int r, int c) {
        int near = min({cost[r - 1][c], cost[r + 1][c], cost[r][c - 1], cost[r][c + 1]});
        cost[r][c] = min(cost[r][c], near + grid[r - 1][c - 1]);
    };
    for (int sweep = 0; sweep < 9; sweep++) {
        for (int r = 1; r <= m; r++)
            for (int c = 1; c <= n; c++) relax(r, c);
        for (int r = m; r >= 1; r--)
            for (int c = n; c >= 1; c--) relax(r, c);
    }
    return cost[m][n];
}
