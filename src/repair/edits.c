#include "repair/edits.h"

#include "repair/expressions.h"
#include "repair/statements.h"
#include "value/cursor.h"

#include <stdlib.h>

/* Whether this is the = of a declaration, where no other sign and no other name would compile. */
static bool initialises(const struct token *sign) {
    return is_one_of(sign, "=") && is_name(sign - 1) && sign[-2].line == sign->line &&
           !is_one_of(sign - 2, ". -> ; { ( ) : else");
}

/* ---- One word for another ---- */

static void swap_words(struct editor *editor, const struct token *token) {
    static const struct {
        const char *words; /* any of them may stand for any other */
        int rank;
    } groups[] = {
        {"< <=", LIKELY},
        {"> >=", LIKELY},
        {"+ -", LIKELY},
        {"min max", LIKELY},
        {"Min Max", LIKELY},
        {"and or", LIKELY},
        {"&& ||", LIKELY},
        {"true false", LIKELY},
        {"True False", LIKELY},
        {"== !=", LIKELY},
        {"=== !==", LIKELY},
        {".. ..=", LIKELY},
        {"any all", LIKELY},
        {"some every", LIKELY},
        {"floor ceil", LIKELY},
        {"break continue", LIKELY},
        {"pop popleft", LIKELY},
        {"pop shift", LIKELY},
        {"front back", LIKELY},
        {"pop_front pop_back", LIKELY},
        {"pollFirst pollLast", LIKELY},
        {"bisect_left bisect_right", LIKELY},
        {"lower_bound upper_bound", LIKELY},
        {"min_element max_element", LIKELY},
        {"INT_MIN INT_MAX", LIKELY},
        {"MIN_VALUE MAX_VALUE", LIKELY},
        {"+= -=", LIKELY},
        {"< >", FAIR},
        {"<= >=", FAIR},
        {"++ --", FAIR},
        {"= += |=", UNLIKELY},
        {"+= =", LIKELY},
        {"|= =", LIKELY},
        {"& | ^", FAIR},
        {"&= |= ^=", FAIR},
        {"<< >>", FAIR},
        {"/ //", FAIR},
        {"if while", UNLIKELY},
        {"if elif", UNLIKELY},
        {"< <= == != >= >", UNLIKELY},
        {"=== <= >=", UNLIKELY},
        {"+ - * / %", REMOTE},
        {"// % *", UNLIKELY},
    };
    /* A < between a name and a type opens a list of type arguments. */
    if (initialises(token) ||
        (is_one_of(token, "<") &&
         is_one_of(token + 1, "int long char bool std vector pair string String Integer List usize "
                              "i32 i64 Vec >")) ||
        (is_one_of(token, "> >> * &") && is_keyword(token - 1)) ||
        (is_one_of(token, "< > <= >= * / % & |") && !ends_operand(token - 1)))
        return;
    for (size_t i = 0; i < COUNT_OF(groups); i++) {
        /* A plain = is everywhere, so it is changed only by its own, later group. */
        if (!is_one_of(token, groups[i].words) ||
            (is_one_of(token, "=") && groups[i].rank == LIKELY))
            continue;
        for (const char *word = groups[i].words; *word;
             word = skip_space(word + strcspn(word, " ")))
            propose(editor, token, token, groups[i].rank, "%.*s", (int)strcspn(word, " "), word);
    }
    /* A sum may have passed the very value that it is compared with. */
    if (is_one_of(token, "== ===")) {
        propose(editor, token, token, FAIR, ">=");
        propose(editor, token, token, FAIR, "<=");
    }
    if (is_one_of(token, "int") && is_name(token + 1) && is_one_of(token + 2, "= , ;") &&
        !is_one_of(token - 2, "for"))
        propose(editor, token, token, FAIR,
                editor->syntax->has_preprocessor ? "long long" : "long");
    if (is_one_of(token, "not ! -") && (!ends_operand(token - 1) || is_one_of(token + 1, "in")))
        propose(editor, token, token + 1, FAIR, "%s", token[1].text);
}

/* ---- One more or less ---- */

static void change_number(struct editor *editor, const struct token *token) {
    char *end;
    long long number = strtoll(token->text, &end, 10);
    if (*end || number > INT32_MAX)
        return;
    bool is_term = is_one_of(token - 1, "+ -") && ends_operand(token - 2);
    if (is_term && number == 1 && !is_one_of(token + 1, "* / // % << **"))
        propose(editor, token - 2, token, LIKELY, "%s", text_of(editor, token - 2, token - 2));
    propose(editor, token, token, is_term ? UNLIKELY : LIKELY + 1, "%lld", number + 1);
    if (number != 1 || !is_term)
        propose(editor, token, token, number ? LIKELY + 1 : FAIR, "%lld", number - 1);
    if (number > 2)
        propose(editor, token, token, FAIR, "%lld", 1000 * number);
}

/* Adds or takes 1 where an index, a bound, an argument or a result ends. */
static void offset_operand(struct editor *editor, const struct token *token) {
    const struct token *next = token + 1;
    bool ends_line = next->line != token->line;
    bool is_compared = is_one_of(next, "< <= > >= == != ===");
    if (!ends_operand(token) || token->kind == TOKEN_NUMBER || token->kind == TOKEN_STRING ||
        !(is_compared || ends_line || is_one_of(next, ") ] , ; : { and or && || if else for ? ..")))
        return;
    /* The bracket that closes a condition or a list of parameters ends no number. */
    const struct token *before =
        token->partner < 0 ? token - 1 : &editor->tokens.items[token->partner - 1];
    if (is_one_of(before, "if for while switch int long") ||
        (token->partner >= 0 && is_name(before) && is_one_of(before - 1, "def fn func function")))
        return;
    int rank = is_compared || is_one_of(next, ",") ? UNLIKELY : FAIR + 1;
    propose(editor, token, token, rank, "%s + 1", token->text);
    propose(editor, token, token, rank, "%s - 1", token->text);
}

/* ---- Two things the other way round ---- */

static void swap_in_brackets(struct editor *editor, const struct token *open) {
    if (!is_one_of(open, "( [") || open->partner < 0)
        return;
    const struct token *items = editor->tokens.items, *close = &items[open->partner];
    if (is_one_of(open, "[") && is_one_of(close + 1, "[") && close[1].partner >= 0)
        swap_spans(editor, open + 1, close, close + 2, &items[close[1].partner - 1], FAIR + 1);
    const struct token *first = open + 1, *comma = NULL;
    for (const struct token *at = open + 1; at <= close; at++) {
        if (at < close && at->partner > at - items) {
            at = &items[at->partner];
        } else if (at == close || is_one_of(at, ",")) {
            if (comma)
                swap_spans(editor, first, comma, comma + 1, at - 1, FAIR + 1);
            first = comma ? comma + 1 : first;
            comma = at;
        }
    }
}

/* ---- Another variable ---- */

static bool is_container(const struct token *token) {
    return is_one_of(token + 1, "[ .");
}

/* What is in scope is not known, so the variables of the lines so far stand in for it. The nearest
 * come first, and among them those whose names look alike, as i and j or row and col do. */
static void swap_variable(struct editor *editor, const struct token *token) {
    enum { MOST_LINES_AWAY = 20 };
    if (!is_variable(token) || is_one_of(token - 1, "int long let var const auto mut for def") ||
        (initialises(token + 1) && !is_one_of(token - 1, ",")))
        return;
    for (const struct token *other = editor->tokens.items;
         other->kind != TOKEN_END && other->line <= token->line; other++) {
        int distance = token->line - other->line;
        if (distance > MOST_LINES_AWAY || !is_variable(other) ||
            (is_container(other) && !is_container(token) && distance))
            continue;
        bool is_alike = labs((long)strlen(other->text) - (long)strlen(token->text)) <= 1;
        propose(editor, token, token,
                UNLIKELY + (distance > 1) + (distance > 6) + 2 * !is_alike +
                    3 * (is_container(token) != is_container(other)),
                "%s", other->text);
    }
}

/* ---- The same edit at several places ---- */

static int compare_changes(const void *a, const void *b) {
    const struct source_edit *first = a, *second = b;
    int order = strcmp(first->change, second->change);
    return order ? order : ORDER(first->items->start, second->items->start);
}

/* Joins the edits that make the same change: all those of a line, or else all those of the file. */
static void join_twins(struct editor *editor, struct source_edits sorted, bool by_line) {
    enum { MOST_PLACES = 8 };
    for (const struct source_edit *first = sorted.items, *at = first, *end = first + sorted.count;
         first < end; first = at) {
        struct source_edit joined = {0};
        bool are_apart = true;
        for (; at < end && strcmp(at->change, first->change) == 0 &&
               (!by_line || at->items->line == first->items->line);
             at++) {
            are_apart &= add_splices(editor->arena, &joined, at);
            joined.rank = (int)max64(joined.rank, at->rank + AT_SEVERAL_PLACES);
        }
        if (are_apart && joined.count > 1 && joined.count <= MOST_PLACES)
            ARENA_PUSH(editor->arena, &editor->edits) = joined;
    }
}

static void repeat_edits(struct editor *editor) {
    struct source_edits sorted = {0};
    for (int i = 0; i < editor->edits.count; i++)
        if (editor->edits.items[i].change && editor->edits.items[i].rank <= REMOTE)
            ARENA_PUSH(editor->arena, &sorted) = editor->edits.items[i];
    if (!sorted.count)
        return;
    qsort(sorted.items, (size_t)sorted.count, sizeof *sorted.items, compare_changes);
    join_twins(editor, sorted, true);
    join_twins(editor, sorted, false);
}

/* ---- The list ---- */

/* If the line that starts here heads a function or a class, the token that opens its body. An edit
 * before that seldom even compiles. Otherwise `first` itself. */
static const struct token *end_of_heading(const struct editor *editor, const struct token *first) {
    const struct token *at = first;
    for (; at->line == first->line && !is_one_of(at, "{"); at++) {
        if (is_one_of(at, "if else for while switch match = :="))
            return first;
        if (is_one_of(first, "def class") && is_one_of(at, ":"))
            return at;
        if (at->partner > at - editor->tokens.items)
            at = &editor->tokens.items[at->partner];
    }
    return is_one_of(at, "{") && !is_one_of(at - 1, "=> -> , ;") ? at : first;
}

static bool starts_import(const struct token *first) {
    if (first->in_directive)
        return !is_one_of(first + 1, "define");
    for (const struct token *at = first; at == first || !at->starts_line; at++)
        if (is_one_of(at, "require") && is_one_of(at + 1, "("))
            return true;
    return is_one_of(first, "import from use using package extern") &&
           first[1].start > first->end && !is_one_of(first + 1, "=");
}

/* An import ends with its line or at a semicolon, but may go on in brackets. */
static struct tokens without_imports(struct arena *arena, struct tokens tokens) {
    bool *is_dropped = ARENA_NEW(arena, bool, tokens.count), is_import = false;
    for (int i = 0, last_bracket = -1; i < tokens.count; i++) {
        const struct token *token = &tokens.items[i];
        if (i > last_bracket && (token->starts_line || is_one_of(token - 1, ";")))
            is_import = token->starts_line && starts_import(token);
        if (is_import && token->partner > last_bracket)
            last_bracket = token->partner;
        is_dropped[i] = is_import;
    }
    return drop_tokens(arena, tokens, is_dropped);
}

static struct editor open_editor(struct arena *arena, const struct syntax *syntax,
                                 const char *source) {
    return (struct editor){arena, syntax, source,
                           without_imports(arena, split_tokens(arena, syntax, source))};
}

struct source_edits list_source_edits(struct arena *arena, const struct syntax *syntax,
                                      const char *source, bool is_function) {
    struct editor editor = open_editor(arena, syntax, source);
    const struct token *body = editor.tokens.items;
    for (int i = 0; i < min64(editor.tokens.count, MOST_TOKENS); i++) {
        const struct token *token = &editor.tokens.items[i];
        int before = editor.edits.count;
        if (token->line != token[-1].line && token >= body)
            body = end_of_heading(&editor, token);
        if (token->kind == TOKEN_NUMBER)
            change_number(&editor, token);
        swap_words(&editor, token);
        offset_operand(&editor, token);
        swap_in_brackets(&editor, token);
        swap_variable(&editor, token);
        reshape_expression(&editor, token);
        for (int k = before; k < editor.edits.count; k++)
            editor.edits.items[k].rank += (token < body) * IN_HEADING;
    }
    rearrange_statements(&editor);
    const struct token *main = is_function ? find_tokens(editor.tokens, "main|__name__") : NULL;
    for (int i = 0; main && i < editor.edits.count; i++)
        editor.edits.items[i].rank += (editor.edits.items[i].items->start >= main->start) * IN_MAIN;
    put_in_order(source, &editor.edits);
    repeat_edits(&editor);
    put_in_order(source, &editor.edits);
    return editor.edits;
}

struct source_edits list_probes(struct arena *arena, const struct syntax *syntax,
                                const char *source) {
    struct editor editor = open_editor(arena, syntax, source);
    set_traps(&editor);
    return editor.edits;
}
