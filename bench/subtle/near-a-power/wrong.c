// Witness: powerOfSeven(1977326742) = false
#include <math.h>
#include <stdbool.h>

bool powerOfSeven(int n) {
    double exponent = log(n) / log(7);
    return fabs(exponent - round(exponent)) < 1e-9;
}
