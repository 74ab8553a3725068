#include "languages/c/definitions.h"

enum scope_kind { BLOCK, NAMESPACE, CLASS };

struct scope {
    enum scope_kind kind;
    const char *name; /* with those of the scopes around it */
    bool is_hidden;   /* it is private here, or within a template or a function */
};

struct scanner {
    struct arena *arena;
    const char *code;
    const char *statement; /* where the present one starts */
    struct {
        struct scope *items;
        int count;
    } open;
    struct definitions definitions, prototypes;
};

/* A copy of the code without its preprocessor lines. */
static const char *without_directives(struct arena *arena, const struct text *code) {
    char *copy = ARENA_NEW(arena, char, (int64_t)code->length + 1);
    memcpy(copy, text_string(code), code->length);
    for (char *at = copy; (at = strchr(at, '#'));)
        for (bool continues = false; *at && (*at != '\n' || continues); *at++ = ' ')
            continues = *at == '\\' || (continues && *at == '\r');
    return copy;
}

/* The first of `stops` that is outside all brackets, or the end of the code. */
static const char *find_outside_brackets(const char *at, const char *stops) {
    for (int depth = 0, angles = 0; *at; at++) {
        if (!depth && strchr(stops, *at) && (!angles || *at != ','))
            break;
        depth += (strchr("([{", *at) != NULL) - (strchr(")]}", *at) != NULL);
        angles += depth ? 0 : (*at == '<') - (*at == '>' && angles);
    }
    return at;
}

/* The name is the last word that is in no bounds and no template arguments. */
static struct declaration read_declaration(struct arena *arena, const char *start,
                                           const char *end) {
    const char *name = end;
    int depth = 0;
    for (const char *at = start; at < end; at += max64(word_length(at), 1)) {
        depth += (*at == '[') - (*at == ']');
        if (!depth && (is_word_char(*at) || *at == '>'))
            name = *at == '>' ? end : at;
    }
    const char *after = name == end ? end : name + word_length(name);
    return (struct declaration){arena_bytes(arena, start, (size_t)(name - start)),
                                arena_bytes(arena, name, (size_t)(after - name)),
                                arena_bytes(arena, after, (size_t)(end - after))};
}

static void read_parameters(struct arena *arena, const char *at, struct definition *definition) {
    struct {
        struct declaration *items;
        int count;
    } list = {0};
    for (at = skip_space(at); *at && *at != ')'; at = skip_space(at + (*at == ','))) {
        const char *end = find_outside_brackets(at, ",)=");
        struct declaration declaration = read_declaration(arena, at, end);
        ARENA_PUSH(arena, &list) = declaration;
        definition->required += *end != '=';
        at = find_outside_brackets(end, ",)");
    }
    definition->parameters = list.items;
    definition->count = list.count;
}

static bool statement_has(const struct scanner *scanner, const char *end, const char *word) {
    for (const char *at = scanner->statement; at < end; at += max64(word_length(at), 1))
        if (is_word(at, word))
            return true;
    return false;
}

static struct scope *innermost(const struct scanner *scanner) {
    return &scanner->open.items[scanner->open.count - 1];
}

static const char *qualify(struct arena *arena, const char *scope, const char *name, int length) {
    return arena_format(arena, "%s%s%.*s", scope, *scope && length ? "::" : "", length, name);
}

static bool is_namespace(const char *code, const char *name) {
    for (const char *at = code; (at = find_word(code, at, "namespace")); at++) {
        const char *declared = skip_space(at + strlen("namespace"));
        if (word_length(declared) == word_length(name) &&
            strncmp(declared, name, (size_t)word_length(name)) == 0)
            return true;
    }
    return false;
}

/* Notes the function whose name is there, if a body or a semicolon follows its parameters. */
static void read_function(struct scanner *scanner, const char *name, const char *parameters) {
    const char *end = find_outside_brackets(parameters, ");");
    if (*end != ')')
        return;
    /* Such as const, noexcept or -> vector<int>. */
    for (end++; is_word_char(*end) || is_space(*end) || (*end && strchr("-<>:,*&", *end));)
        end++;
    const struct scope *scope = innermost(scanner);
    if (*end != '{' && (*end != ';' || scope->kind == BLOCK))
        return;

    const char *start = name;
    while (start - 2 > scanner->statement && starts_with(start - 2, "::"))
        start = word_start(scanner->statement, start - 2);
    bool is_qualified = start < name;
    bool in_class = is_qualified ? !is_namespace(scanner->code, word_start(start, name - 2))
                                 : scope->kind == CLASS;
    struct definition found = {
        .name = arena_bytes(scanner->arena, name, (size_t)word_length(name)),
        .scope =
            qualify(scanner->arena, scope->name, start, is_qualified ? (int)(name - 2 - start) : 0),
        .needs_object = in_class && !statement_has(scanner, name, "static"),
        .is_ordinary = !scope->is_hidden && skip_space(scanner->statement) < start &&
                       !memchr(scanner->statement, ')', (size_t)(name - scanner->statement)) &&
                       !statement_has(scanner, name, "template") &&
                       !statement_has(scanner, parameters, "operator")};
    read_parameters(scanner->arena, parameters, &found);
    struct definitions *list = *end == '{' ? &scanner->definitions : &scanner->prototypes;
    ARENA_PUSH(scanner->arena, list) = found;
}

static void open_scope(struct scanner *scanner, const char *brace) {
    struct scope outer = *innermost(scanner), scope = {BLOCK, outer.name, true};
    bool is_hidden = outer.is_hidden || statement_has(scanner, brace, "template");
    bool has_brackets = memchr(scanner->statement, '(', (size_t)(brace - scanner->statement));
    for (const char *at = scanner->statement; at < brace && !has_brackets;
         at += max64(word_length(at), 1)) {
        bool is_class = is_word(at, "class") || is_word(at, "struct");
        if (!is_class && !is_word(at, "namespace") && !is_word(at, "extern"))
            continue;
        const char *name = skip_space(at + word_length(at)), *end = name + word_length(name);
        while (starts_with(end, "::"))
            end += 2 + word_length(end + 2);
        scope = (struct scope){is_class ? CLASS : NAMESPACE,
                               qualify(scanner->arena, outer.name, name, (int)(end - name)),
                               is_hidden || is_word(at, "class")};
    }
    ARENA_PUSH(scanner->arena, &scanner->open) = scope;
}

static void read_word(struct scanner *scanner, const char *word) {
    const char *next = skip_space(word + word_length(word));
    bool is_public = is_word(word, "public");
    if (*next == '(') {
        read_function(scanner, word, next + 1);
    } else if (*next == ':' &&
               (is_public || is_word(word, "private") || is_word(word, "protected"))) {
        innermost(scanner)->is_hidden = !is_public;
        scanner->statement = next + 1;
    }
}

static bool are_namesakes(const struct definition *a, const struct definition *b) {
    return a != b && strcmp(a->name, b->name) == 0 && strcmp(a->scope, b->scope) == 0;
}

static bool are_written_alike(const struct definition *a, const struct definition *b) {
    for (int i = 0; i < a->count; i++)
        if (strcmp(a->parameters[i].before, b->parameters[i].before) != 0)
            return false;
    return true;
}

/* Default values, `static` and access are written where a function is first declared. */
static void compare_with_others(const struct scanner *scanner, struct definition *definition) {
    for (int i = 0; i < scanner->definitions.count; i++) {
        const struct definition *other = &scanner->definitions.items[i];
        definition->has_twin |= are_namesakes(definition, other) &&
                                (other->count == definition->count || !other->is_ordinary);
    }
    for (int i = 0; i < scanner->prototypes.count; i++) {
        const struct definition *prototype = &scanner->prototypes.items[i];
        if (!are_namesakes(definition, prototype) || prototype->count != definition->count ||
            (definition->has_twin && !are_written_alike(definition, prototype)))
            continue;
        definition->required = (int)min64(definition->required, prototype->required);
        definition->needs_object &= prototype->needs_object;
        definition->is_ordinary &= prototype->is_ordinary;
    }
}

struct definitions find_definitions(struct arena *arena, const struct source *source) {
    struct scanner scanner = {arena, without_directives(arena, &source->code)};
    scanner.statement = scanner.code;
    ARENA_PUSH(arena, &scanner.open) = (struct scope){NAMESPACE, ""};
    for (const char *at = scanner.code; *at; at += max64(word_length(at), 1)) {
        if (is_word_char(*at))
            read_word(&scanner, at);
        else if (*at == '{')
            open_scope(&scanner, at);
        else if (*at == '}' && scanner.open.count > 1)
            scanner.open.count--;
        if (strchr("{};", *at))
            scanner.statement = at + 1;
    }
    for (int i = 0; i < scanner.definitions.count; i++)
        if (scanner.definitions.items[i].is_ordinary)
            compare_with_others(&scanner, &scanner.definitions.items[i]);
    return scanner.definitions;
}

bool defines_c_function(const struct source *source, const char *name) {
    SCOPED_ARENA arena = {0};
    struct definitions definitions = find_definitions(&arena, source);
    for (int i = 0; i < definitions.count; i++)
        if (strcmp(definitions.items[i].name, name) == 0)
            return true;
    return false;
}
