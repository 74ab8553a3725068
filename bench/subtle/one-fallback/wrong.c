// Witness: locate("aabaaabaaac", "aabaaac") = 4
#include <string.h>

int locate(char *text, char *word) {
    static int back[10000];
    int length = strlen(word);
    for (int i = 1, k = 0; i < length; i++) {
        if (word[i] != word[k])
            k = 0;
        back[i] = k += word[i] == word[k];
    }
    for (int i = 0, k = 0; text[i]; i++) {
        while (k > 0 && text[i] != word[k])
            k = back[k - 1];
        k += text[i] == word[k];
        if (k == length)
            return i + 1 - length;
    }
    return -1;
}
