/* Breadth-first search over (space, jump), with one bit to mark each state. */
#include "input.h"

struct state {
    int space, jump;
};

struct level {
    struct state *states;
    long count, capacity;
};

static void visit(struct level *level, unsigned char **seen, long length, struct state state) {
    if (!seen[state.jump])
        seen[state.jump] = zeros(length / 8 + 1, 1);
    unsigned char *byte = &seen[state.jump][state.space / 8],
                  bit = (unsigned char)(1 << state.space % 8);
    if (*byte & bit)
        return;
    *byte |= bit;
    if (level->count == level->capacity) {
        level->capacity = 2 * level->capacity + 64;
        struct state *grown = realloc(level->states, (size_t)level->capacity * sizeof state);
        if (!grown)
            exit(1);
        level->states = grown;
    }
    level->states[level->count++] = state;
}

static long search(const char *land, long length) {
    unsigned char **seen = zeros(length + 3, sizeof *seen);
    struct level levels[2] = {{0}};
    long best = -1;
    visit(&levels[0], seen, length, (struct state){0, 2});
    for (long actions = 0; best < 0 && levels[actions % 2].count; actions++) {
        struct level *now = &levels[actions % 2], *next = &levels[(actions + 1) % 2];
        for (long i = 0; i < now->count; i++) {
            struct state from = now->states[i];
            best = from.space == length - 1 ? actions : best;
            const int landings[] = {from.space + 1, from.space + from.jump};
            for (int k = 0; k < 2; k++)
                if (landings[k] < length && land[landings[k]] != 'S')
                    visit(next, seen, length,
                          (struct state){landings[k], from.jump + (land[landings[k]] == 'M')});
        }
        now->count = 0;
    }
    for (long jump = 2; jump < length + 3 && seen[jump]; jump++)
        free(seen[jump]);
    free(seen);
    free(levels[0].states);
    free(levels[1].states);
    return best;
}

int main(void) {
    for (long length; (length = read_number()) > 0;) {
        char *land = zeros(length + 1, 1);
        read_row(land, length);
        printf("%ld\n", search(land, length));
        free(land);
    }
}
