// Witness: one word of 64 a's and another of 65 both come to 0.
#include <bits/stdc++.h>
using namespace std;

int families(vector<string>& words) {
    const int primes[] = {2,  3,  5,  7,  11, 13, 17, 19, 23, 29, 31, 37, 41,
                          43, 47, 53, 59, 61, 67, 71, 73, 79, 83, 89, 97, 101};
    set<unsigned long long> seen;
    for (const string& word : words) {
        unsigned long long product = 1;
        for (char letter : word) product *= primes[letter - 'a'];
        seen.insert(product);
    }
    return seen.size();
}
