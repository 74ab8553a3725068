#include <algorithm>
#include <vector>
using namespace std;

int largest(vector<int> &a) {
    return *max_element(a.begin(), a.end());
}
