/* Thompson's construction, by recursive descent, and then the subset construction. */
#include "problem/structures/automaton.h"

#include "value/cursor.h"

#include <stdlib.h>

enum { MOST_NODES = 2048, MOST_GROUPS = 20, MOST_ENDINGS = 1024, ANY_NUMBER = -1 };

/* A node with letters leads on to the next node through one of them. A link takes no letter. */
struct node {
    bool letters[LETTERS];
    struct link {
        int to;
        const struct link *next;
    } const *links;
};

struct compiler {
    struct arena *arena;
    struct fault *fault;
    const char *pattern, *at;
    struct node *nodes;
    int count, nesting;
};

static bool refuse_size(struct compiler *compiler) {
    return set_fault(compiler->fault, compiler->pattern,
                     "this pattern is too large; write + or * for a long repeat, and bound the "
                     "length on a line of its own");
}

/* ---- Letters ---- */

/* Adds a class such as \d and returns 0, or returns one letter, or returns -1 at a fault. */
static int read_letter(struct compiler *compiler, bool *letters) {
    char letter = *compiler->at++;
    if (letter != '\\')
        return letter;
    letter = *compiler->at++;
    if (letter && !is_letter(letter) && !is_digit(letter))
        return letter;
    char class = to_upper(letter);
    if (class != 'D' && class != 'W' && class != 'S') {
        set_fault(compiler->fault, compiler->at - 2,
                  "after a backslash comes a sign, d, w or s; use a Valid section for more");
        return -1;
    }
    for (int c = ' '; c <= '~'; c++)
        letters[c] |= (letter != class) == (class == 'D'   ? is_digit((char)c)
                                            : class == 'W' ? is_word_char((char)c)
                                                           : c == ' ');
    return 0;
}

static bool read_class(struct compiler *compiler, bool *letters) {
    const char *start = compiler->at++;
    bool is_negated = *compiler->at == '^';
    compiler->at += is_negated;
    do {
        const char *range = compiler->at;
        if (!*range)
            return set_fault(compiler->fault, start,
                             "this [ is never closed; write \\[ for itself");
        if (starts_with(range, "[:"))
            return set_fault(compiler->fault, range, "list the letters of a class, as in [a-z0-9]");
        int first = read_letter(compiler, letters), last = first;
        if (first > 0 && *compiler->at == '-' && compiler->at[1] && compiler->at[1] != ']') {
            compiler->at++;
            last = read_letter(compiler, letters);
        }
        if (last < 0)
            return false;
        if (last < first)
            return set_fault(compiler->fault, range,
                             "a range goes upwards, as a-z does; for a - itself, put it last");
        while (first && first <= last)
            letters[first++] = true;
    } while (*compiler->at != ']');
    compiler->at++;
    for (int c = ' '; c <= '~'; c++)
        letters[c] ^= is_negated;
    return true;
}

/* ---- Each of these adds nodes after `*end`, and moves that to the last of them ---- */

static bool read_alternatives(struct compiler *compiler, int *end);

static void add_link(struct compiler *compiler, int from, int to) {
    struct link *link = ARENA_NEW(compiler->arena, struct link, 1);
    *link = (struct link){to, compiler->nodes[from].links};
    compiler->nodes[from].links = link;
}

static bool add_node(struct compiler *compiler, int *node) {
    *node = compiler->count++;
    return compiler->count <= MOST_NODES || refuse_size(compiler);
}

/* `*end` must be the newest node. */
static bool read_atom(struct compiler *compiler, int *end) {
    const char *start = compiler->at;
    bool *letters = compiler->nodes[*end].letters;
    if (strchr("*+?{^$", *start))
        return set_fault(compiler->fault, start, "%c cannot stand here; write \\%c for itself",
                         *start, *start);
    if (*start == '(') {
        compiler->at += starts_with(start, "(?:") ? 3 : 1;
        if (++compiler->nesting > MOST_GROUPS)
            return set_fault(compiler->fault, start, "groups may be nested %d deep", MOST_GROUPS);
        if (!read_alternatives(compiler, end))
            return false;
        compiler->nesting--;
        return *compiler->at++ == ')' ||
               set_fault(compiler->fault, start, "this ( is never closed; write \\( for itself");
    }
    if (*start == '[')
        return read_class(compiler, letters) && add_node(compiler, end);
    int letter = read_letter(compiler, letters);
    if (*start == '.')
        memset(letters + ' ', true, '~' - ' ' + 1);
    else if (letter > 0)
        letters[letter] = true;
    return letter >= 0 && add_node(compiler, end);
}

static int read_count(struct compiler *compiler, int missing) {
    if (!is_digit(*compiler->at))
        return missing;
    char *end;
    int64_t count = strtoll(compiler->at, &end, 10);
    compiler->at = end;
    return (int)min64(count, MOST_NODES);
}

static bool read_repeat(struct compiler *compiler, int *least, int *most) {
    const char *start = compiler->at;
    *least = *start != '*' && *start != '?';
    *most = *start == '*' || *start == '+' ? ANY_NUMBER : 1;
    compiler->at += *start && strchr("*+?{", *start);
    if (*start != '{')
        return true;
    *most = *least = read_count(compiler, ANY_NUMBER);
    if (*compiler->at == ',') {
        compiler->at++;
        *most = read_count(compiler, ANY_NUMBER);
    }
    return (*compiler->at++ == '}' && *least >= 0 && (*most == ANY_NUMBER || *least <= *most)) ||
           set_fault(compiler->fault, start, "a repeat is like {3}, {1,} or {1,5}");
}

/* The atom is read again for each copy of it. */
static bool read_piece(struct compiler *compiler, int *end) {
    const char *start = compiler->at;
    int least, most, exit, entry, copies = 0;
    if (!add_node(compiler, &exit))
        return false;
    do {
        int before = *end;
        compiler->at = start;
        if (!add_node(compiler, end))
            return false;
        entry = *end;
        if (!read_atom(compiler, end) || !read_repeat(compiler, &least, &most))
            return false;
        if (most)
            add_link(compiler, before, entry);
        if (copies >= least)
            add_link(compiler, before, exit);
    } while (++copies < max64(least, most));
    if (most == ANY_NUMBER)
        add_link(compiler, *end, entry);
    add_link(compiler, *end, exit);
    *end = exit;
    return true;
}

static bool read_alternatives(struct compiler *compiler, int *end) {
    int start = *end;
    if (!add_node(compiler, end))
        return false;
    for (;; compiler->at++) {
        int last = start;
        while (*compiler->at && !strchr("|)", *compiler->at)) {
            /* A pattern is of the whole string anyway. */
            if (compiler->at == compiler->pattern ? *compiler->at == '^'
                                                  : strcmp(compiler->at, "$") == 0)
                compiler->at++;
            else if (!read_piece(compiler, &last))
                return false;
        }
        add_link(compiler, last, *end);
        if (*compiler->at != '|')
            return true;
    }
}

/* ---- Subsets ---- */

struct subset {
    int other; /* the state of the automaton that must accept too */
    uint8_t bits[MOST_NODES / 8];
};

static bool has_node(const struct subset *subset, int node) {
    return subset->bits[node / 8] >> node % 8 & 1;
}

static void include(const struct compiler *compiler, struct subset *subset, int node) {
    if (has_node(subset, node))
        return;
    subset->bits[node / 8] |= (uint8_t)(1 << node % 8);
    for (const struct link *link = compiler->nodes[node].links; link; link = link->next)
        include(compiler, subset, link->to);
}

/* The dead state's subset is empty. */
static struct subset subset_after(const struct compiler *compiler, const struct subset *from,
                                  int letter, const struct automaton *also) {
    struct subset to = {0};
    int other = also ? next_state(also, from->other, letter) : FIRST_STATE;
    for (int node = 0; other && node < compiler->count; node++)
        if (has_node(from, node) && compiler->nodes[node].letters[letter]) {
            include(compiler, &to, node + 1);
            to.other = other;
        }
    return to;
}

struct automaton *compile_pattern(struct arena *arena, const char *pattern,
                                  const struct automaton *also, struct fault *fault) {
    SCOPED_ARENA scratch = {0};
    struct compiler compiler = {
        &scratch, fault, pattern, pattern, ARENA_NEW(&scratch, struct node, MOST_NODES), 1};
    int end = 0, count = FIRST_STATE + 1;
    if (!read_alternatives(&compiler, &end) ||
        (*compiler.at &&
         !set_fault(fault, compiler.at, "this ) closes nothing; write \\) for itself")))
        return NULL;
    struct subset *subsets = ARENA_NEW(&scratch, struct subset, MOST_STATES + 1);
    subsets[FIRST_STATE].other = FIRST_STATE;
    include(&compiler, &subsets[FIRST_STATE], 0);
    struct automaton *automaton = ARENA_NEW(arena, struct automaton, 1);
    while (automaton->count < count) {
        const struct subset *from = &subsets[automaton->count];
        struct state state = {.accepts = has_node(from, end) &&
                                         (!also || also->items[from->other].accepts)};
        for (int letter = ' '; letter <= '~'; letter++) {
            subsets[count] = subset_after(&compiler, from, letter, also);
            while (memcmp(&subsets[state.next[letter]], &subsets[count], sizeof *subsets) != 0)
                state.next[letter]++;
            if (state.next[letter] == count && ++count > MOST_STATES && !refuse_size(&compiler))
                return NULL;
        }
        ARENA_PUSH(arena, automaton) = state;
    }
    return automaton;
}

bool find_endings(struct arena *arena, struct automaton *automaton, const int64_t *letters,
                  int count) {
    __auto_type endings = &automaton->endings;
    for (endings->count = 0; endings->count < MOST_ENDINGS;) {
        struct ending ending = {0};
        for (int state = 0; state < automaton->count; state++) {
            bool *is_open = &ending.is_open[state];
            *is_open = !endings->count && automaton->items[state].accepts;
            for (int i = 0; endings->count && i < count && !*is_open; i++)
                *is_open = can_end(automaton, next_state(automaton, state, letters[i]),
                                   endings->count - 1);
        }
        for (endings->period = 1; endings->period <= endings->count; endings->period++)
            if (!memcmp(&endings->items[endings->count - endings->period], &ending, sizeof ending))
                return true;
        ARENA_PUSH(arena, endings) = ending;
    }
    return false;
}
