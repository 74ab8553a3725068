// Witness: the first 2,048 letters of the Thue-Morse word, whose halves hash alike.
#include <string.h>

int border(char *text) {
    int n = strlen(text), best = 0;
    unsigned long long front = 0, back = 0, power = 1;
    for (int k = 1; k < n; k++) {
        front = front * 1000003 + text[k - 1];
        back += text[n - k] * power;
        power *= 1000003;
        if (front == back)
            best = k;
    }
    return best;
}
