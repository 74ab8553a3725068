// Solves bears with a set of totals for each room.
#include <bitset>
#include <iostream>
#include <vector>

int main() {
    int side, food;
    std::cin >> side >> food;
    std::vector<std::bitset<201>> totals(side + 1);
    totals[1][0] = true;
    for (int cell = 0, room; cell < side * side && std::cin >> room; cell++) {
        int col = cell % side + 1;
        totals[col] = (totals[col] | totals[col - 1]) << room;
    }
    int eaten = food;
    while (eaten >= 0 && !totals[side][eaten])
        eaten--;
    std::cout << (eaten < 0 ? -1 : food - eaten) << '\n';
}
