#include "syntax/scanner.h"

#include <string.h>

static bool has_token(const struct token *first, const struct token *end, const char *words) {
    while (first < end && !is_one_of(first, words))
        first++;
    return first < end;
}

static const char *qualify(const struct scanner *scanner, const char *outer, const char *name) {
    return arena_format(scanner->arena, "%s%s%s", outer, *outer && *name ? "::" : "", name);
}

/* Where the block ends that `opener` opens, for the declaration that has `word` on its first line.
 */
static const struct token *block_end(const struct scanner *scanner, const struct scope *scope,
                                     const struct token *word, const struct token *opener) {
    if (is_one_of(opener, "{"))
        return opener->partner < 0 ? scope->end : step_over(scanner, opener);
    while (!word->starts_line)
        word--;
    const struct token *at = opener;
    while (at < scope->end && !(at > opener && at->starts_line && at->column <= word->column) &&
           (scanner->syntax->has_indented_blocks || !is_one_of(at, "; ,")))
        at = step_over(scanner, at);
    return at;
}

/* ---- Functions ---- */

static struct declared_type read_result(const struct scanner *scanner, struct token_range before,
                                        struct token_range after, const struct scope *scope) {
    const struct syntax *syntax = scanner->syntax;
    const struct token *arrow = find_outside(scanner, after, "->");
    if (arrow < after.end)
        return read_declared_type(
            scanner,
            (struct token_range){arrow + 1, find_outside(scanner, after, "where override")});
    if (syntax->parameter_form == NAME_THEN_TYPE && after.first < after.end) {
        struct listed_function results = {0};
        if (is_one_of(after.first, "("))
            read_parameters(scanner, (struct token_range){after.first + 1, after.end - 1},
                            &results);
        return results.declared.count ? results.declared.parameters[0].type
                                      : read_declared_type(scanner, after);
    }
    if (syntax->function_word)
        return (struct declared_type){
            syntax->has_lifetimes || syntax->parameter_form == NAME_THEN_TYPE ? DECLARED_VOID
                                                                              : DECLARED_UNKNOWN,
            ""};
    static const char modifiers[] =
        "public private protected static inline constexpr virtual extern "
        "explicit friend template final synchronized default __attribute__ @";
    for (const struct token *at = before.first; at < before.end; before.first = at) {
        if (is_one_of(at, "<"))
            at = skip_generics(scanner, scope, at);
        else if (is_one_of(at, modifiers) || is_one_of(at, "( [") || is_one_of(at - 1, "@") ||
                 at->kind == TOKEN_STRING)
            at = step_over(scanner, at);
        else
            break;
    }
    return read_declared_type(scanner, before);
}

/* Sets the owner from Go's receiver, or from the C++ qualifiers that lie from `start` to the name.
 */
static void read_owner(const struct scanner *scanner, const struct heading *heading,
                       const struct token *start, struct listed_function *function) {
    const char **owner = &function->declared.owner;
    if (heading->receiver) {
        *owner =
            find_outside(scanner, (struct token_range){heading->receiver + 1, heading->name - 1},
                         "[")[-1]
                .text;
        function->is_method = true;
    } else if (start < heading->name) {
        *owner =
            qualify(scanner, *owner,
                    spell_tokens(scanner->arena, (struct token_range){start, heading->name - 1}));
        function->is_method = true; /* unless its prototype says otherwise */
        function->is_constructor = is_one_of(heading->name, heading->name[-2].text);
    }
}

/* Returns what follows the function that starts at this name or word, or NULL if none does. */
static const struct token *scan_function(struct scanner *scanner, const struct scope *scope,
                                         const struct token *at) {
    const struct syntax *syntax = scanner->syntax;
    struct heading heading;
    const struct token *body =
        read_heading(scanner, scope, at, &heading) ? find_body(scanner, scope, heading.rest) : NULL;
    if (!body)
        return NULL;
    const struct token *first = scope->statement, *name = heading.name, *start = name;
    while (start - 2 >= first && is_one_of(start - 1, "::"))
        start -= 2;
    body += is_one_of(body, "=>") && is_one_of(body + 1, "{");
    const struct token *end = block_end(scanner, scope, at, body);
    struct listed_function function = {
        {name->text, scope->owner,
         .result = read_result(scanner, (struct token_range){first, start},
                               (struct token_range){heading.rest, body}, scope),
         .traits =
             scope->is_private || has_token(first, name, "private protected") ? IS_PRIVATE : 0,
         .body = spell_tokens(scanner->arena, (struct token_range){body, end})},
        .is_method =
            scope->name && !syntax->has_lifetimes && !has_token(first, name, "static staticmethod"),
        .is_constructor = scope->name && (is_one_of(name, "constructor __init__") ||
                                          is_one_of(name, scope->name->text)),
        .is_generic = scope->is_generic || is_one_of(name + 1, "< [") ||
                      has_token(first, name, "template") ||
                      (syntax->has_lifetimes && has_token(name, body, "impl")),
        .name = name,
        .whole = {first, end}};
    read_owner(scanner, &heading, start, &function);
    read_parameters(scanner, heading.parameters, &function);
    struct listed_functions *list =
        is_one_of(body, ";") ? &scanner->prototypes : &scanner->functions;
    ARENA_PUSH(scanner->arena, list) = function;
    return end;
}

/* ---- Classes and modules ---- */

static void scan_scope(struct scanner *scanner, struct scope scope);

/* Returns what follows the class or module that starts at this word, or NULL if none does. */
static const struct token *scan_owner(struct scanner *scanner, const struct scope *outer,
                                      const struct token *word) {
    enum { DEEPEST = 32 };
    const struct syntax *syntax = scanner->syntax;
    bool is_linkage = is_one_of(word, "extern") && word[1].kind == TOKEN_STRING;
    bool is_object = syntax->has_assigned_functions && is_one_of(word + 1, "=") &&
                     is_one_of(word + 2, "{") && !syntax->has_indented_blocks;
    if (!(is_linkage || is_object || is_one_of(word, syntax->owner_words)) ||
        outer->depth == DEEPEST)
        return NULL;
    const struct token *name = is_object ? word : skip_generics(scanner, outer, word + 1),
                       *at = name;
    const char *opener = syntax->has_indented_blocks ? ":" : "{";
    for (bool has_bounds = false; !is_one_of(at, opener); at = step_over(scanner, at)) {
        /* In C, such a word may also start a variable's type or a function's. */
        if (at >= heading_end(outer, word) || is_one_of(at, ";") ||
            (syntax->has_preprocessor && is_one_of(at, "( =")))
            return NULL;
        has_bounds |= is_one_of(at, "where");
        if (syntax->has_lifetimes && !has_bounds &&
            (is_one_of(at, "for") || (at == name + 1 && is_one_of(at, "::"))))
            name = at + 1;
    }
    const struct token *name_end = name + (name->kind == TOKEN_NAME);
    while (is_one_of(name_end, "::") && name_end + 1 < at)
        name_end += 2;
    const struct token *end = block_end(scanner, outer, word, at);
    scan_scope(
        scanner,
        (struct scope){qualify(scanner, outer->owner,
                               spell_tokens(scanner->arena, (struct token_range){name, name_end})),
                       is_one_of(word, "namespace mod extern") ? NULL : name, end, at + 1,
                       .is_private = outer->is_private ||
                                     (syntax->has_preprocessor && is_one_of(word, "class")),
                       .is_generic = outer->is_generic ||
                                     has_token(outer->statement, word, "template") ||
                                     is_one_of(name_end, "<"),
                       .depth = outer->depth + 1});
    return end;
}

/* Where there are no semicolons, a line starts a statement. A decorator belongs to the next one. */
static bool starts_statement(const struct scanner *scanner, const struct scope *scope,
                             const struct token *at) {
    if (is_one_of(at - 1, "; }"))
        return true;
    return scanner->syntax->has_assigned_functions && at->starts_line &&
           !is_one_of(scope->statement, "@");
}

static void scan_scope(struct scanner *scanner, struct scope scope) {
    for (const struct token *at = scope.statement;
         at < scope.end &&
         scanner->functions.count + scanner->prototypes.count < MOST_DECLARATIONS;) {
        if (starts_statement(scanner, &scope, at))
            scope.statement = at;
        const struct token *next = NULL;
        if (scanner->syntax->has_preprocessor && is_one_of(at, "public private protected") &&
            is_one_of(at + 1, ":")) {
            scope.is_private = !is_one_of(at, "public");
            next = at + 2;
        } else if (at->kind == TOKEN_NAME) {
            next = scan_owner(scanner, &scope, at);
            next = next ? next : scan_function(scanner, &scope, at);
        }
        scope.statement = next ? next : scope.statement;
        at = next                        ? next
             : is_one_of(at, "template") ? skip_generics(scanner, &scope, at + 1)
                                         : step_over(scanner, at);
    }
}

/* ---- The list ---- */

static bool is_prototype_of(const struct declared_function *prototype,
                            const struct declared_function *function) {
    bool is_same = strcmp(prototype->name, function->name) == 0 &&
                   strcmp(prototype->owner, function->owner) == 0 &&
                   prototype->count == function->count;
    for (int i = 0; is_same && i < function->count; i++)
        is_same = prototype->parameters[i].type.kind == function->parameters[i].type.kind;
    return is_same;
}

static void apply_prototype(const struct listed_function *prototype,
                            struct listed_function *function) {
    if (!is_prototype_of(&prototype->declared, &function->declared))
        return;
    function->is_method &= prototype->is_method;
    function->declared.traits |= prototype->declared.traits;
    for (int i = 0; i < function->declared.count; i++)
        function->declared.parameters[i].has_default |=
            prototype->declared.parameters[i].has_default;
}

struct listed_functions list_functions(struct arena *arena, const struct syntax *syntax,
                                       const char *source) {
    struct tokens tokens = split_tokens(arena, syntax, source);
    bool *is_dropped = ARENA_NEW(arena, bool, tokens.count);
    for (int i = 0; i < tokens.count; i++)
        is_dropped[i] = tokens.items[i].in_directive;
    tokens = drop_tokens(arena, tokens, is_dropped);
    struct scanner scanner = {arena, syntax, .functions = {.tokens = tokens}};
    list_aliases(&scanner);
    scan_scope(&scanner, (struct scope){"", NULL, tokens.items + tokens.count, tokens.items});
    for (int i = 0; i < scanner.functions.count; i++)
        for (int k = 0; k < scanner.prototypes.count; k++)
            apply_prototype(&scanner.prototypes.items[k], &scanner.functions.items[i]);
    return scanner.functions;
}

const struct listed_function *find_function(struct listed_functions functions, const char *owner,
                                            const char *name) {
    for (int i = 0; i < functions.count; i++) {
        const struct declared_function *each = &functions.items[i].declared;
        if (strcmp(each->name, name) == 0 && (!owner || strcmp(each->owner, owner) == 0))
            return &functions.items[i];
    }
    return NULL;
}

bool defines_function(const struct syntax *syntax, const char *source, const char *name) {
    SCOPED_ARENA arena = {0};
    return find_function(list_functions(&arena, syntax, source), NULL, name);
}
