/* Recognising the heading of a function. */
#include "syntax/scanner.h"

const struct token *skip_generics(const struct scanner *scanner, const struct scope *scope,
                                  const struct token *at) {
    if (!is_one_of(at, "<"))
        return is_one_of(at, "[") ? step_over(scanner, at) : at;
    const struct token *end = heading_end(scope, at);
    int depth = 0;
    do {
        depth += is_one_of(at, "<") - is_one_of(at, ">") - 2 * is_one_of(at, ">>");
        at = step_over(scanner, at);
    } while (depth > 0 && at < end && !is_one_of(at, "{ ;"));
    return at;
}

static bool take_parameters(const struct scanner *scanner, const struct token *open,
                            struct heading *heading) {
    if (!is_one_of(open, "(") || open->partner < 0)
        return false;
    heading->rest = step_over(scanner, open);
    heading->parameters = (struct token_range){open + 1, heading->rest - 1};
    return true;
}

/* As in `fn f<T>(`, `function* f(` and `func (s *Solution) f(`. */
static bool read_worded_heading(const struct scanner *scanner, const struct scope *scope,
                                const struct token *at, struct heading *heading) {
    at += 1 + is_one_of(at + 1, "*");
    if (is_one_of(at, "(") && at[-1].line == at->line && at - 1 == scope->statement) {
        heading->receiver = at;
        at = step_over(scanner, at);
    }
    heading->name = at + (is_one_of(at, "r") && is_one_of(at + 1, "#") ? 2 : 0);
    return heading->name->kind == TOKEN_NAME &&
           take_parameters(scanner, skip_generics(scanner, scope, heading->name + 1), heading);
}

/* As in `f = function (`, `f: (a, b) =>`, `f = a =>` and `f = lambda a:`. */
static bool read_assigned_heading(const struct scanner *scanner, const struct scope *scope,
                                  const struct token *name, struct heading *heading) {
    const struct token *at = name + 2 + is_one_of(name + 2, "async");
    *heading = (struct heading){name, .parameters = {at, at + 1}, .rest = at + 1};
    if (is_one_of(at, "lambda") && scanner->syntax->has_indented_blocks) {
        heading->rest =
            find_outside(scanner, (struct token_range){at, heading_end(scope, at)}, ":");
        heading->parameters = (struct token_range){at + 1, heading->rest};
        return true;
    }
    if (is_one_of(at, scanner->syntax->function_word))
        return take_parameters(scanner, at + 1 + (at[1].kind == TOKEN_NAME), heading);
    return (at->kind == TOKEN_NAME || take_parameters(scanner, at, heading)) &&
           is_one_of(heading->rest, "=>");
}

bool read_heading(const struct scanner *scanner, const struct scope *scope, const struct token *at,
                  struct heading *heading) {
    const struct syntax *syntax = scanner->syntax;
    *heading = (struct heading){at};
    if (is_one_of(at, syntax->function_word))
        return read_worded_heading(scanner, scope, at, heading);
    if (syntax->has_assigned_functions &&
        is_one_of(at + 1, syntax->has_indented_blocks ? "=" : "= :"))
        return read_assigned_heading(scanner, scope, at, heading);
    if (is_one_of(at - 1, "@ new ~ operator") || !take_parameters(scanner, at + 1, heading))
        return false;
    /* JavaScript's methods have no word before them. */
    return !syntax->function_word ||
           (syntax->has_assigned_functions && scope->name && is_one_of(heading->rest, "{"));
}

const struct token *find_body(const struct scanner *scanner, const struct scope *scope,
                              const struct token *rest) {
    const struct syntax *syntax = scanner->syntax;
    bool initializes = false; /* a C++ constructor's members */
    for (const struct token *at = rest; at < heading_end(scope, rest);
         at = step_over(scanner, at)) {
        if (is_one_of(at, syntax->has_indented_blocks ? ":" : "; =>"))
            return at;
        initializes |= !syntax->function_word && is_one_of(at, ":");
        if (is_one_of(at, "{") && !is_one_of(at - 1, "interface struct") &&
            !(initializes && at[-1].kind == TOKEN_NAME))
            return at;
        /* What came before was a macro or an attribute. */
        if (!syntax->function_word && !initializes && is_one_of(at, "(") &&
            !is_one_of(at - 1, "noexcept throw decltype"))
            return NULL;
    }
    return NULL;
}
