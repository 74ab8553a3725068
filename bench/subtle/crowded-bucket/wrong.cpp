// Witness: 200,000 multiples of 172,933, a number of buckets in libstdc++, take quadratic time.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    unordered_map<long long, int> seen;
    long long pairs = 0;
    for (long long value; n-- > 0 && cin >> value;) pairs += seen[value]++;
    cout << pairs << "\n";
}
