#include "repair/expressions.h"

#include <string.h>

/* What ends an expression, and what binds more loosely than `and`, and than `+`. */
#define ENDS "( [ { } ] ) , ; : ? = := += -= *= |= => return if elif else while for"
#define ENDS_OF_A_CONDITION ENDS " and or && ||"
#define ENDS_OF_A_TERM ENDS_OF_A_CONDITION " not in < <= > >= == != === !== << >> & | ^ .. ..= + -"

/* The farthest token of the operand that lies before `from` if `step` is -1, or after it if `step`
 * is 1. It is `from` itself if there is no operand. */
static const struct token *reach(const struct editor *editor, const struct token *from, int step,
                                 const char *ends) {
    const struct token *at = from;
    while (at[step].line == from->line) {
        const struct token *next = at + step;
        if (next->partner >= 0 && is_one_of(next, step > 0 ? "( [" : ") ]"))
            at = &editor->tokens.items[next->partner];
        else if (is_one_of(next, ends))
            break;
        else
            at = next;
    }
    return at;
}

/* ---- A part too many, or in the wrong place ---- */

static void rearrange_operands(struct editor *editor, const struct token *sign) {
    bool is_logical = is_one_of(sign, "and or && ||");
    if (!is_logical && !is_one_of(sign, "+ -"))
        return;
    const char *ends = is_logical ? ENDS_OF_A_CONDITION : ENDS_OF_A_TERM;
    const struct token *first = reach(editor, sign, -1, ends), *last = reach(editor, sign, 1, ends);
    if (first == sign || last == sign)
        return;
    propose(editor, first, last, UNLIKELY, "%s", text_of(editor, first, sign - 1));
    propose(editor, first, last, UNLIKELY, "%s", text_of(editor, sign + 1, last));
    /* The order of a sum matters only to strings and lists. */
    if (!is_one_of(sign, "+") || (first->kind != TOKEN_NUMBER && last->kind != TOKEN_NUMBER))
        swap_spans(editor, first, sign, sign + 1, last, UNLIKELY);
}

/* ---- A part too few ---- */

/* An assignment that should have kept the better of the old value and the new one. */
static void keep_best(struct editor *editor, const struct token *sign) {
    if (!is_one_of(sign, "="))
        return;
    const struct token *first = reach(editor, sign, -1, ENDS), *last = reach(editor, sign, 1, ENDS);
    /* A condition in brackets may stand before the target. */
    if (is_one_of(first, "(") && first->partner >= 0)
        first = &editor->tokens.items[first->partner + 1];
    if (first >= sign || last == sign || !is_variable(first) || is_one_of(sign + 1, "[ new") ||
        sign[1].kind == TOKEN_STRING || (last == sign + 1 && !is_name(last)))
        return;
    const char *target = text_of(editor, first, sign - 1), *value = text_of(editor, sign + 1, last),
               *prefix = editor->syntax->before_max ? editor->syntax->before_max : "";
    propose(editor, sign + 1, last, UNLIKELY, "%smax(%s, %s)", prefix, target, value);
    propose(editor, sign + 1, last, UNLIKELY, "%smin(%s, %s)", prefix, target, value);
    propose(editor, sign + 1, last, REMOTE, "%smax(0, %s)", prefix, value);
}

/* A 0 or a 1 to start from, where only a value beyond all others would do. */
static void start_from_infinity(struct editor *editor, const struct token *number) {
    bool is_item = is_one_of(number - 1, "[") && !ends_operand(number - 2);
    if (!is_one_of(number, "0 1") || !(is_item || is_one_of(number - 1, "= ,")))
        return;
    const char *large = editor->syntax->has_indented_blocks ? "float('inf')" : "1000000000";
    propose(editor, number, number, FAIR + 1, "%s", large);
    propose(editor, number, number, FAIR + 1, "-%s", large);
}

/* A further case for the condition that follows `word`. */
static void add_guard(struct editor *editor, const struct token *word, const char *name, int rank) {
    const struct token *last = reach(editor, word, 1, ENDS);
    if (last == word)
        return;
    if (is_one_of(last + 1, ":")) {
        const char *condition = text_of(editor, word + 1, last);
        propose(editor, word + 1, last, rank, "%s or not %s", condition, name);
        propose(editor, word + 1, last, rank, "%s and %s", name, condition);
    } else {
        const struct token *first = word + 1 + is_one_of(word + 1, "(");
        propose(editor, first, first, rank, "%s > 0 && %s", name, first->text);
    }
}

static void bring_in(struct editor *editor, const struct token *token, const char *name, int rank) {
    if (is_one_of(token, "if elif while")) {
        add_guard(editor, token, name, rank);
    } else if (is_one_of(token, "[") && is_one_of(token + 1, "]") &&
               is_one_of(token - 1, "return =")) {
        propose(editor, token, token + 1, rank, "[%s]", name);
    } else if (is_one_of(token - 1, "return") && is_one_of(token, "true false True False")) {
        propose(editor, token, token, rank, "%s == 0", name);
    } else if (is_one_of(token - 1, "return =") &&
               (is_variable(token) || token->kind == TOKEN_NUMBER) &&
               (token[1].line != token->line || is_one_of(token + 1, ";"))) {
        const char *prefix = editor->syntax->before_max ? editor->syntax->before_max : "";
        if (token->kind == TOKEN_NUMBER) {
            propose(editor, token, token, REMOTE, "%s", name);
            propose(editor, token, token, REMOTE, "%s[0]", name);
        } else if (is_one_of(token - 1, "return")) {
            propose(editor, token, token, REMOTE, "%smax(%s, %s)", prefix, token->text, name);
            propose(editor, token, token, REMOTE, "%smin(%s, %s)", prefix, token->text, name);
            propose(editor, token, token, REMOTE, "%s + %s", token->text, name);
        }
    } else if (is_one_of(token - 1, "range") && is_one_of(token, "(")) {
        propose(editor, token, token, REMOTE, "(%s + 1, ", name);
        propose(editor, token, token, rank, "(%s, ", name);
    } else if (is_variable(token) && is_one_of(token - 1, "( [ { ,") &&
               is_one_of(token + 1, ") ] } ,")) {
        propose(editor, token, token, rank + 1, "%s - %s", token->text, name);
        propose(editor, token, token, rank + 2, "%s + %s", token->text, name);
    }
}

static void bring_in_variables(struct editor *editor, const struct token *token) {
    enum { MOST_LINES_AWAY = 6 };
    for (const struct token *other = editor->tokens.items; other->kind != TOKEN_END; other++)
        if (other->line <= token->line && other->line >= token->line - MOST_LINES_AWAY &&
            is_variable(other) && strcmp(other->text, token->text) != 0)
            bring_in(editor, token, other->text, LAST_RESORT);
}

/* ---- The traps of a language ---- */

static void avoid_traps(struct editor *editor, const struct token *open) {
    if (!is_one_of(open, "( [") || open->partner < 0)
        return;
    const struct token *close = &editor->tokens.items[open->partner];
    bool is_empty = close == open + 1, is_method = is_one_of(open, "(") &&
                                                   is_one_of(open - 1, "sort fill append push") &&
                                                   is_one_of(open - 2, ".");
    const char *inside = is_empty ? "" : text_of(editor, open + 1, close - 1);
    bool makes_container = is_one_of(open + 1, "[ { new Array set list dict");

    if (is_one_of(open - 1, "range"))
        propose(editor, open, open, UNLIKELY, "(1, ");
    /* JavaScript sorts numbers as text. */
    if (is_method && is_one_of(open - 1, "sort") && is_empty)
        propose(editor, open, close, LIKELY, "((a, b) => a - b)");
    /* Every item of the new list is one and the same container. */
    if (is_method && is_one_of(open - 1, "fill") && makes_container)
        propose(editor, open, close, LIKELY, "().map(() => %s)", inside);
    if (is_one_of(open, "[") && is_one_of(close + 1, "*") && makes_container) {
        const struct token *last = reach(editor, close + 1, 1, ENDS_OF_A_TERM);
        if (last > close + 1)
            propose(editor, open, last, LIKELY, "[%s for _ in range(%s)]", inside,
                    text_of(editor, close + 2, last));
    }
    /* What is stored is a list that goes on changing. */
    if (is_method && is_one_of(open - 1, "append push") && close == open + 2 && is_name(open + 1))
        propose(editor, open, close, FAIR, is_one_of(open - 1, "push") ? "([...%s])" : "(%s[:])",
                inside);
}

void reshape_expression(struct editor *editor, const struct token *token) {
    rearrange_operands(editor, token);
    keep_best(editor, token);
    start_from_infinity(editor, token);
    bring_in_variables(editor, token);
    avoid_traps(editor, token);
}
