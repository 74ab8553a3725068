#include <algorithm>
using namespace std;

class Largest {
    int most = 0;

  public:
    int add(int x) { return most = max(most, x); }
};
