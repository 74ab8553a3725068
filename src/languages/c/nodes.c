#include "languages/c/nodes.h"

#include "languages/c/family.h"
#include "languages/c/syntax.h"
#include "languages/definitions.h"

static void add_header(struct text *code, const char *path, const struct syntax *syntax) {
    SCOPED_SOURCE header = {0};
    if (read_source(path, syntax, &header))
        text_format(code, "%s\n", text_string(&header.text));
}

/* Whether it opens lines that only the person's own build has, as #ifdef LOCAL does. */
static bool opens_local_code(const struct token *word) {
    bool names_judge = is_one_of(word + 1, "ONLINE_JUDGE");
    return is_one_of(word, names_judge ? "ifndef" : "ifdef") ||
           (is_one_of(word, "if") && is_one_of(word + 1, "0"));
}

/* The tokens of the file and of its own headers. */
static struct tokens read_own_code(struct arena *arena, const struct build *build) {
    const struct source *source = build->source;
    struct tokens tokens = split_tokens(arena, source->syntax, text_string(&source->text));
    SCOPED_TEXT code = {0};
    text_format(&code, "%s\n", text_string(&source->text));
    for (const struct token *at = tokens.items; at->kind != TOKEN_END; at++)
        if (at->kind == TOKEN_STRING && at->in_directive && is_one_of(at - 1, "include"))
            add_header(&code,
                       arena_format(arena, "%s/%.*s", source->folder, (int)strlen(at->text) - 2,
                                    at->text + 1),
                       source->syntax);
    for (int i = 0; i < build->neighbours->count; i++)
        if (is_header(build->neighbours->items[i]))
            add_header(&code, build->neighbours->items[i], source->syntax);

    tokens = split_tokens(arena, source->syntax, arena_text(arena, &code));
    bool *is_dropped = ARENA_NEW(arena, bool, tokens.count), is_local = false;
    for (int i = 0; i < tokens.count; i++) {
        const struct token *at = &tokens.items[i];
        if (is_one_of(at - 1, "#") && is_one_of(at, "if ifdef ifndef elif else endif"))
            is_local = opens_local_code(at);
        is_dropped[i] = is_local || at->in_directive;
    }
    return drop_tokens(arena, tokens, is_dropped);
}

/* Where the node's members start, or NULL if the code does not define it. */
static const struct token *find_definition(struct arena *arena, struct tokens code,
                                           const char *name) {
    const struct token *at =
        find_tokens(code, arena_format(arena, "struct|class %s {|:|final", name));
    if (at)
        return at;
    at = find_tokens(code, arena_format(arena, "} %s ;|,", name));
    if (at && at->partner >= 0)
        return &code.items[at->partner];
    /* It may be another name for a type of the file's own. */
    at = find_tokens(code, arena_format(arena, "typedef struct|class ANY %s ;", name));
    if (at)
        return find_tokens(code, arena_format(arena, "struct|class %s {", at[2].text));
    for (at = code.items; at->kind != TOKEN_END; at++)
        if (is_one_of(at, name) && is_one_of(at + 1, "; =") && !is_one_of(at - 1, "struct class"))
            return at;
    return NULL;
}

void write_missing_nodes(struct text *out, const struct build *build, bool is_cpp) {
    SCOPED_ARENA arena = {0};
    const char *code = text_string(&build->source->code);
    EACH_NODE (kind) {
        const char *name = element_names[kind];
        /* On LeetCode, a solution to any problem may use them. */
        if ((uses_node(build->signature, kind) || find_word(code, code, name)) &&
            !find_definition(&arena, read_own_code(&arena, build), name))
            text_add(out, (is_cpp ? cpp_nodes : c_nodes)[kind]);
    }
}

static const char *value_member(const struct token *definition) {
    for (const struct token *at = definition; at && at->kind != TOKEN_END; at++)
        if (is_one_of(at, "val data value key") && is_one_of(at + 1, "; ,"))
            return at->text;
    return "val";
}

void write_c_node_forms(struct text *out, const struct build *build) {
    SCOPED_ARENA arena = {0};
    EACH_NODE (kind) {
        const char *name = element_names[kind];
        if (!uses_node(build->signature, kind)) {
            text_format(out, "typedef struct gauntlet_no_%s gauntlet_%s;\n", name, name);
            continue;
        }
        const struct token *own = find_definition(&arena, read_own_code(&arena, build), name);
        bool is_tag = !own || is_one_of(own + 1, name);
        text_format(out, "typedef %s%s gauntlet_%s;\nGAUNTLET_NODE(gauntlet_%s, %s, %s)\n",
                    is_tag ? "struct " : "", name, name, name, value_member(own),
                    kind == TYPE_LIST_NODE ? "GAUNTLET_LIST_NODE, next, next"
                                           : "GAUNTLET_TREE_NODE, left, right");
    }
}
