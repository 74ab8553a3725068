#include "grading/likeness.h"

#include "grading/digest.h"
#include "languages/candidates.h"
#include "languages/locate.h"
#include "syntax/functions.h"

/* A name that the author chose counts only by where it first stands. One from the language or a
 * library counts by its spelling, since min for max makes another program. */
struct name {
    const struct token *first;
    int uses;
    bool is_declared, may_be_variable;
};

struct names {
    struct name *slots; /* a hash table */
    uint64_t count;
};

static struct name *find_name(struct names names, const struct token *token) {
    uint64_t slot = digest_string(0, token->text) % names.count;
    while (names.slots[slot].first && strcmp(names.slots[slot].first->text, token->text) != 0)
        slot = (slot + 1) % names.count;
    struct name *name = &names.slots[slot];
    name->first = name->first ? name->first : token;
    return name;
}

static struct names list_names(struct arena *arena, const struct syntax *syntax,
                               struct tokens tokens, const char *source) {
    struct names names = {ARENA_NEW(arena, struct name, 2 * tokens.count + 1),
                          2 * (uint64_t)tokens.count + 1};
    for (const struct token *at = tokens.items; at < tokens.items + tokens.count; at++) {
        if (at->kind != TOKEN_NAME || is_one_of(at, syntax->keywords))
            continue;
        struct name *name = find_name(names, at);
        name->uses++;
        name->is_declared |= is_one_of(at + 1, "= :=") || is_one_of(at - 1, "for as") ||
                             is_one_of(at - 1, syntax->owner_words);
        name->may_be_variable |= to_upper(*at->text) != *at->text &&
                                 !is_one_of(at - 1, ". :: ->") && !is_one_of(at + 1, "( :: !");
    }
    struct listed_functions functions = list_functions(arena, syntax, source);
    for (int i = 0; i < functions.count; i++)
        if (functions.items[i].name)
            find_name(names, functions.items[i].name)->is_declared = true;
    return names;
}

/* Where blocks are indented, a line's depth is part of the program, though its column is not. */
struct indents {
    int *items;
    int count;
};

static int depth_of_line(struct arena *arena, struct indents *indents, int column) {
    while (indents->count && indents->items[indents->count - 1] >= column)
        indents->count--;
    ARENA_PUSH(arena, indents) = column;
    return indents->count;
}

static struct likeness measure_source(const struct syntax *syntax, const char *source) {
    SCOPED_ARENA arena = {0};
    struct tokens tokens = split_tokens(&arena, syntax, source);
    struct names names = list_names(&arena, syntax, tokens, source);
    int64_t *places = ARENA_NEW(&arena, int64_t, tokens.count);
    struct indents indents = {0};
    struct likeness likeness = {0};
    for (int i = 0, bracket_end = -1; i < tokens.count; i++) {
        const struct token *at = &tokens.items[i];
        bool starts_statement = syntax->has_indented_blocks && at->starts_line && i > bracket_end;
        bracket_end = (int)max64(bracket_end, at->partner);
        if (starts_statement && at->kind == TOKEN_STRING &&
            (at[1].starts_line || at[1].kind == TOKEN_END))
            continue; /* A docstring is a comment. */
        if (starts_statement)
            likeness.digest = digest_number(likeness.digest,
                                            (uint64_t)depth_of_line(&arena, &indents, at->column));
        places[i] = likeness.tokens++;
        const struct name *name = at->kind == TOKEN_NAME ? find_name(names, at) : NULL;
        bool is_authors =
            name && name->uses && (name->is_declared || (name->may_be_variable && name->uses > 1));
        likeness.digest = is_authors ? digest_number(likeness.digest,
                                                     ~(uint64_t)places[name->first - tokens.items])
                                     : digest_string(likeness.digest, at->text);
    }
    return likeness;
}

struct likeness measure_likeness(const char *folder, const struct problem *problem) {
    SCOPED_WORDS paths = {0};
    list_sources(folder, &paths);
    struct likeness all = {0};
    for (int i = 0; i < paths.count; i++) {
        SCOPED_SOURCE source = {0};
        if (!read_source(paths.items[i], NULL, &source) || is_starter(&source, &problem->signature))
            continue;
        SCOPED_TEXT starter = {0};
        write_starter(&starter, source.syntax, problem, paths.items[i]);
        struct likeness own = measure_source(source.syntax, text_string(&source.text));
        if (own.digest == measure_source(source.syntax, text_string(&starter)).digest)
            continue;
        all.digest += own.digest;
        all.tokens += own.tokens;
    }
    return all;
}
