/* For plots and growth rates, which is too little to link libm for. */
#pragma once

/* The base-2 logarithm of a positive number, to about six places. */
static inline double binary_log(double x) {
    double log = 0, bit = 1;
    while (x >= 2 || (x < 1 && x > 0)) {
        log += x >= 2 ? 1 : -1;
        x *= x >= 2 ? 0.5 : 2;
    }
    for (int place = 0; place < 20; place++) {
        x *= x;
        bit /= 2;
        if (x >= 2) {
            x /= 2;
            log += bit;
        }
    }
    return log;
}
