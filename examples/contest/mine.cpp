// An attempt at twins.md, which is right on any one case.
#include <iostream>
#include <map>

int main() {
    int t;
    std::cin >> t;
    std::map<int, int> seen;
    while (t--) {
        int n;
        std::cin >> n;
        long long pairs = 0;
        for (int x; n-- && std::cin >> x;)
            pairs += seen[x]++;
        std::cout << pairs << '\n';
    }
}
