#include "languages/c/prelude.h"

#include "embedded.h"
#include "syntax/tokens.h"
#include "system/files.h"

/* Whether a name outside all brackets is being defined there, as a function, a variable or a type.
 * Parameters in the style of K&R may follow a function's brackets. */
static bool is_being_defined(struct tokens tokens, const struct token *name) {
    if (name->kind != TOKEN_NAME || *name->text == '_')
        return false;
    if (!is_one_of(name + 1, "("))
        return is_one_of(name + 1, "= ; , [ }") ||
               (is_one_of(name + 1, "{") && is_one_of(name - 1, "struct union enum"));
    const struct token *after = &tokens.items[name[1].partner + 1];
    return is_one_of(after, "{") || (after->kind == TOKEN_NAME && *after->text != '_');
}

static void list_own_names(struct arena *arena, struct tokens all, struct words *names) {
    bool *is_directive = ARENA_NEW(arena, bool, all.count);
    for (int i = 0; i < all.count; i++)
        is_directive[i] = all.items[i].in_directive;
    struct tokens tokens = drop_tokens(arena, all, is_directive);
    bool in_value = false, is_extern = false;
    for (const struct token *at = tokens.items; at->kind != TOKEN_END; at++) {
        in_value = is_one_of(at, "=") || (in_value && !is_one_of(at, ", ; }"));
        is_extern = is_one_of(at, "extern") || (is_extern && !is_one_of(at, "; {"));
        bool opens_enum = is_one_of(at - 1, "enum") || is_one_of(at - 2, "enum");
        if (!in_value && !is_extern && is_being_defined(tokens, at))
            WORDS_ADD(names, at->text);
        else if (at->partner > at - tokens.items && !opens_enum)
            at = &tokens.items[at->partner];
    }
}

/* Adds the text of the headers, with their macros. */
static void preprocess(struct arena *arena, struct build *build, const struct words *compiler,
                       struct text *out) {
    SCOPED_WORDS command = {0};
    words_append(&command, compiler);
    WORDS_ADD(&command, "-E", "-dD", "-P", "-o", "gauntlet_headers.i");
    if (add_file(build, &command, "gauntlet_headers.c", embedded_languages_c_embedded_usual_h) &&
        compile(build, &command))
        read_whole_file(arena_format(arena, "%s/gauntlet_headers.i", build->folder), 16 << 20, out);
}

const char *write_c_prelude(struct arena *arena, struct build *build,
                            const struct words *compiler) {
    struct tokens tokens = split_tokens(arena, &c_syntax, text_string(&build->source->text));
    SCOPED_TEXT prelude = {0};
    if (find_tokens(tokens, "define _GNU_SOURCE"))
        text_add(&prelude, "#define _GNU_SOURCE\n");
    text_add(&prelude, embedded_languages_c_embedded_usual_h);
    if (find_tokens(tokens, "UT_hash_handle") && !find_tokens(tokens, "} UT_hash_handle") &&
        !strstr(text_string(&build->source->text), "uthash.h"))
        text_add(&prelude, "#include \"uthash.h\"\n");

    /* The other files of a folder would still use the old names. */
    SCOPED_WORDS names = {0};
    SCOPED_TEXT supplied = {0};
    if (!build->neighbours->count)
        list_own_names(arena, tokens, &names);
    preprocess(arena, build, compiler, &supplied);
    text_add(&supplied, " raise bool true false"); /* the driver's, and the keywords of C23 */
    for (int i = 0; i < names.count; i++)
        if (find_word(text_string(&supplied), text_string(&supplied), names.items[i]))
            text_format(&prelude, "#undef %s\n#define %s " OWN_PREFIX "%s\n", names.items[i],
                        names.items[i], names.items[i]);
    return arena_text(arena, &prelude);
}
