/* A bit set of the possible leftovers for each room of one row. Rooms must be under 64. */
#include "input.h"

#include <stdint.h>

static void enter(uint64_t *restrict room, const uint64_t *restrict left, uint64_t *restrict either,
                  long words, long cost) {
    for (long i = 0; i < words; i++)
        either[i] = room[i] | left[i];
    for (long i = 0; i < words; i++)
        room[i] = either[i] >> cost | either[i + 1] << 1 << (63 - cost);
}

int main(void) {
    for (long side; (side = read_number()) > 0;) {
        long food = read_number(), words = food / 64 + 1;
        uint64_t *sets = zeros((side + 1) * words, sizeof *sets), *last = sets + side * words;
        uint64_t *either = zeros(words + 1, sizeof *either);
        sets[words + food / 64] = UINT64_C(1) << (food & 63);
        for (long row = 0; row < side; row++)
            for (uint64_t *room = sets + words; room <= last; room += words)
                enter(room, room - words, either, words, read_number() & 63);
        long word = 0;
        while (word < words && !last[word])
            word++;
        printf("%ld\n", word < words ? word * 64 + __builtin_ctzll(last[word]) : -1);
        free(sets);
        free(either);
    }
}
