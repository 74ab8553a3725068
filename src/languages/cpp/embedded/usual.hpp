// What LeetCode supplies for a solution in C++.
#include <bits/stdc++.h>
using namespace std;
