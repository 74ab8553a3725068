#include "repair/tokens.h"

#include "value/cursor.h"

static const char keywords[] =
    "and as assert auto bool boolean break case catch char class const constexpr continue def "
    "default "
    "del do double elif else enum except false False final float fn for func function global i32 "
    "i64 "
    "if impl in inline int int64 is lambda let long loop match mut new nil None nonlocal not null "
    "or "
    "pass private pub public range return self short size_t static std struct switch this throw "
    "true "
    "True try typedef u32 u64 undefined unsigned usize var void while with yield";

bool is_one_of(const struct token *token, const char *words) {
    size_t length = strlen(token->text);
    for (const char *at = words; length && (at = strstr(at, token->text)); at++)
        if ((at == words || at[-1] == ' ') && (!at[length] || at[length] == ' '))
            return true;
    return false;
}

static int symbol_length(const char *at) {
    static const char *const long_symbols[] = {"===", "!==", "<<=", ">>=", "//=", "..=", "...",
                                               "<=",  ">=",  "==",  "!=",  "&&",  "||",  "++",
                                               "--",  "+=",  "-=",  "*=",  "/=",  "%=",  "|=",
                                               "&=",  "^=",  "<<",  ">>",  "//",  "**",  "->",
                                               "=>",  "::",  ":=",  ".."};
    for (size_t i = 0; i < COUNT_OF(long_symbols); i++)
        if (starts_with(at, long_symbols[i]))
            return (int)strlen(long_symbols[i]);
    return 1;
}

/* The end of an import that starts this line, or `at` if there is none. It may go on in brackets.
 */
static const char *skip_import(const char *at) {
    static const char *const openers[] = {"import", "from", "use", "using", "package", "extern"};
    const char *required = strstr(at, "require("),
               *directive = *at == '#' ? skip_space(at + 1) : NULL;
    bool is_import = (required && required < at + strcspn(at, "\n")) ||
                     (directive && !is_word(directive, "define"));
    for (size_t i = 0; i < COUNT_OF(openers); i++)
        is_import |= is_word(at, openers[i]) && is_space(at[word_length(at)]) &&
                     *skip_space(at + word_length(at)) != '=';
    for (int depth = 0; is_import && *at && (depth > 0 || (*at != '\n' && *at != ';')); at++)
        depth += (*at == '(' || *at == '{') - (*at == ')' || *at == '}');
    return at;
}

static struct token read_token(struct arena *arena, const char *code, const char *at) {
    int length = is_word_char(*at) ? word_length(at) : symbol_length(at);
    if (is_digit(*at) && at[length] == '.' && is_digit(at[length + 1]))
        length += 1 + word_length(at + length + 1);
    struct token token = {is_digit(*at)       ? NUMBER
                          : is_word_char(*at) ? NAME
                                              : SYMBOL,
                          arena_bytes(arena, at, (size_t)length), (int)(at - code),
                          (int)(at - code) + length, .partner = -1};
    token.kind = token.kind == NAME && is_one_of(&token, keywords) ? KEYWORD : token.kind;
    return token;
}

static void pair_brackets(struct arena *arena, struct tokens tokens) {
    int *open = ARENA_NEW(arena, int, tokens.count), depth = 0;
    for (int i = 0; i < tokens.count; i++) {
        if (is_one_of(&tokens.items[i], "( [ {")) {
            open[depth++] = i;
        } else if (depth && is_one_of(&tokens.items[i], ") ] }")) {
            tokens.items[i].partner = open[--depth];
            tokens.items[open[depth]].partner = i;
        }
    }
}

struct tokens split_tokens(struct arena *arena, const struct syntax *syntax, const char *source) {
    const struct token end = {END, "", .partner = -1};
    char *code = strcpy(ARENA_NEW(arena, char, strlen(source) + 1), source);
    syntax->blank(code);
    struct tokens all = {0};
    ARENA_PUSH(arena, &all) = end;
    int line = 1;
    for (const char *at = code, *counted = code; *(at = skip_space(at));) {
        for (; counted < at; counted++)
            line += *counted == '\n';
        const char *after_import = all.items[all.count - 1].line < line ? skip_import(at) : at;
        if (after_import > at) {
            at = after_import;
            continue;
        }
        struct token token = read_token(arena, code, at);
        token.line = line;
        ARENA_PUSH(arena, &all) = token;
        at = code + token.end;
    }
    ARENA_PUSH(arena, &all) = end;
    struct tokens tokens = {all.items + 1, all.count - 2};
    pair_brackets(arena, tokens);
    return tokens;
}
