// Witness: hops([198], 199, 200, 200) = 398
#include <bits/stdc++.h>
using namespace std;

int hops(vector<int>& pits, int a, int b, int goal) {
    vector<int> count(500, -1);
    for (int pit : pits) count[pit] = 0;
    count[0] = 0;
    queue<int> waiting({0});
    for (; !waiting.empty(); waiting.pop()) {
        int at = waiting.front();
        if (at == goal) return count[at];
        for (int to : {at + a, at - b})
            if (to >= 0 && to < (int)count.size() && count[to] < 0) {
                count[to] = count[at] + 1;
                waiting.push(to);
            }
    }
    return -1;
}
