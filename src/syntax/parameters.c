/* Parameters and their types. */
#include "syntax/scanner.h"

#include <string.h>

/* The names of types mean much the same in every language that has them, so one table serves. */
static const char *const type_names[DECLARED_KINDS] = {
    [DECLARED_UNKNOWN] = "Any any Object object auto interface impl dyn",
    [DECLARED_INT] =
        ("int short signed unsigned Integer Short i8 i16 i32 u16 u32 int8 int16 int32 uint "
         "uint16 uint32 int16_t int32_t uint16_t uint32_t"),
    [DECLARED_LONG] =
        "long Long i64 i128 isize u64 u128 usize int64 uint64 int64_t uint64_t size_t",
    [DECLARED_FLOAT] = "float double Float Double f32 f64 float32 float64",
    [DECLARED_BOOL] = "bool _Bool boolean Boolean",
    [DECLARED_LETTER] = "char Character",
    [DECLARED_BYTE] = "byte rune u8 uint8 int8_t uint8_t",
    [DECLARED_LIST_NODE] = "ListNode",
    [DECLARED_TREE_NODE] = "TreeNode",
    [DECLARED_STRING] = "str string String string_view",
    [DECLARED_BUFFER] = "StringBuilder",
    [DECLARED_SEQUENCE] = "vector deque array list List ArrayList Sequence Vec VecDeque",
    [DECLARED_VOID] = "void None",
};

const struct token *step_over(const struct scanner *scanner, const struct token *at) {
    const struct token *items = scanner->functions.tokens.items;
    return at->partner > at - items ? &items[at->partner + 1] : at + 1;
}

const struct token *find_outside(const struct scanner *scanner, struct token_range range,
                                 const char *stops) {
    int angles = 0;
    for (const struct token *at = range.first; at < range.end; at = step_over(scanner, at)) {
        if (angles <= 0 && is_one_of(at, stops))
            return at;
        if (!scanner->syntax->has_assigned_functions)
            angles += is_one_of(at, "<") - is_one_of(at, ">") - 2 * is_one_of(at, ">>");
    }
    return range.end;
}

const char *spell_tokens(struct arena *arena, struct token_range range) {
    SCOPED_TEXT text = {0};
    for (const struct token *at = range.first; at < range.end; at++) {
        text_add(&text, at > range.first && at[-1].end < at->start ? " " : "");
        text_add(&text, at->text);
    }
    return arena_text(arena, &text);
}

/* ---- Types ---- */

static struct declared_type read_type(const struct scanner *, struct token_range, int depth);

static struct declared_type holding(const struct scanner *scanner, enum declared_kind kind,
                                    struct declared_type item) {
    struct declared_type *kept = ARENA_NEW(scanner->arena, struct declared_type, 1);
    *kept = item;
    return (struct declared_type){kind, .item = kept};
}

/* Wraps a type in the [] or [n] pairs that follow it, or follow the parameter's name. */
static struct declared_type with_bounds(const struct scanner *scanner, struct declared_type type,
                                        struct token_range bounds) {
    const struct token *items = scanner->functions.tokens.items;
    for (const struct token *close = bounds.end - 1;
         close > bounds.first && is_one_of(close, "]") && close->partner >= 0;
         close = &items[close->partner - 1]) {
        const char *spelling = type.spelling;
        type =
            holding(scanner,
                    scanner->syntax->has_preprocessor ? DECLARED_POINTER : DECLARED_SEQUENCE, type);
        type.length =
            spell_tokens(scanner->arena, (struct token_range){&items[close->partner + 1], close});
        type.spelling = arena_format(scanner->arena, "%s[]", spelling);
    }
    return type;
}

void list_aliases(struct scanner *scanner) {
    struct tokens tokens = scanner->functions.tokens;
    int group_end = 0; /* of Go's `type ( ... )` */
    for (int i = 0; i < tokens.count && scanner->aliases.count < MOST_DECLARATIONS; i++) {
        const struct token *at = &tokens.items[i];
        if (is_one_of(at, "(") && is_one_of(at - 1, "type"))
            group_end = at->partner;
        else if (is_one_of(at - 1, "type using") || (i < group_end && at->starts_line))
            ARENA_PUSH(scanner->arena, &scanner->aliases) = i;
    }
}

/* What `type NAME = ...;`, `using NAME = ...;` or Go's `type NAME ...` makes the name stand for. */
static struct token_range find_alias(const struct scanner *scanner, const struct token *name) {
    for (int i = 0; i < scanner->aliases.count; i++) {
        const struct token *at = &scanner->functions.tokens.items[scanner->aliases.items[i]];
        if (strcmp(at->text, name->text) != 0)
            continue;
        const struct token *first = at + 1 + is_one_of(at + 1, "="), *end = first;
        while (end->kind != TOKEN_END && !is_one_of(end, ";") &&
               (end == first || !end->starts_line))
            end = step_over(scanner, end);
        return (struct token_range){first, end};
    }
    return (struct token_range){0};
}

/* Such as `unsigned long`, `std::vector<int>` or `List[int]`. */
static struct declared_type read_named_type(const struct scanner *scanner, struct token_range range,
                                            int depth) {
    const struct token *name = range.first;
    while (name + 1 < range.end &&
           (is_one_of(name, ":: .") || is_one_of(name + 1, ":: .") ||
            (is_one_of(name, "signed unsigned long") && is_one_of(name + 1, "long char double"))))
        name++;
    struct token_range item = {name + 2, range.end - is_one_of(range.end - 1, "]")};
    item.end = find_outside(scanner, item, ", > >>");
    bool has_item = item.first < item.end && is_one_of(name + 1, "< [");
    if (has_item && is_one_of(name, "Option Optional"))
        return read_type(scanner, item, depth + 1);
    if (has_item && is_one_of(name, "Box Rc RefCell")) {
        struct declared_type held = read_type(scanner, item, depth + 1);
        return is_declared_node(&held) ? held : (struct declared_type){DECLARED_OTHER};
    }
    struct token_range alias = find_alias(scanner, name);
    if (alias.first && !is_one_of(name, "ListNode TreeNode"))
        return read_type(scanner, alias, depth + 1);

    enum declared_kind kind = DECLARED_UNKNOWN;
    while (kind < DECLARED_OTHER && !is_one_of(name, type_names[kind]))
        kind++;
    if (kind == DECLARED_SEQUENCE && has_item)
        return holding(scanner, kind, read_type(scanner, item, depth + 1));
    bool is_byte = kind == DECLARED_LETTER && scanner->syntax->has_preprocessor;
    return (struct declared_type){is_byte ? DECLARED_BYTE : kind};
}

static struct declared_type read_bare_type(const struct scanner *scanner, struct token_range range,
                                           int depth) {
    const struct token *first = range.first, *last = range.end - 1;
    const struct token *after = step_over(scanner, first);
    if (is_one_of(first, "[ ...") && after < range.end) /* Go's []T, [3]T and ...T */
        return holding(scanner, DECLARED_SEQUENCE,
                       read_type(scanner, (struct token_range){after, range.end}, depth + 1));
    if (is_one_of(first, "[ (")) { /* Rust's [T], [T; 3], (T, T) and () */
        struct token_range item = {first + 1, last};
        item.end = find_outside(scanner, item, "; ,");
        return item.first >= item.end
                   ? (struct declared_type){DECLARED_VOID}
                   : holding(scanner, DECLARED_SEQUENCE, read_type(scanner, item, depth + 1));
    }
    if (is_one_of(first, "*") && is_one_of(first + 1, "ListNode TreeNode")) /* Go's */
        range.first++;
    struct token_range item = {first, last};
    if (is_one_of(last, "* ** ...")) {
        struct declared_type type = read_type(scanner, item, depth + 1);
        const char *spelling = type.spelling;
        /* The first pointer to a node is the node. */
        if (*last->text != '*' || !is_declared_node(&type) || strchr(spelling, '*'))
            type =
                holding(scanner, *last->text == '*' ? DECLARED_POINTER : DECLARED_SEQUENCE, type);
        type.spelling = arena_format(scanner->arena, "%s *", spelling);
        return is_one_of(last, "**") ? holding(scanner, DECLARED_POINTER, type) : type;
    }
    if (is_one_of(last, "]") && scanner->syntax->parameter_form == TYPE_THEN_NAME) {
        item.end = find_outside(scanner, range, "[");
        return with_bounds(scanner, read_type(scanner, item, depth + 1), range);
    }
    return read_named_type(scanner, range, depth);
}

static struct declared_type read_type(const struct scanner *scanner, struct token_range range,
                                      int depth) {
    enum { DEEPEST = 16 };
    static const char qualifiers[] = "& && const mut final restrict volatile struct";
    struct token_range bare = range;
    bool is_reference = false, is_constant = false, is_mutable = false;
    while (bare.first < bare.end) {
        bool at_start = is_one_of(bare.first, qualifiers) || bare.first->kind == TOKEN_LIFETIME;
        if (!at_start && !is_one_of(bare.end - 1, qualifiers))
            break;
        const struct token *word = at_start ? bare.first++ : --bare.end;
        is_reference |= !at_start && is_one_of(word, "&");
        is_constant |= is_one_of(word, "const");
        is_mutable |= is_one_of(word, "mut");
    }
    struct declared_type type = {0};
    if (bare.first < bare.end && bare.first->kind != TOKEN_STRING && depth < DEEPEST)
        type = read_bare_type(scanner, bare, depth);
    if (type.kind == DECLARED_STRING && (is_mutable || (is_reference && !is_constant)))
        type.kind = DECLARED_BUFFER;
    type.spelling = spell_tokens(scanner->arena, range);
    return type;
}

struct declared_type read_declared_type(const struct scanner *scanner, struct token_range range) {
    return read_type(scanner, range, 0);
}

/* ---- Parameters ---- */

/* Finds the name, and gives the type. */
static struct declared_type split_parameter(const struct scanner *scanner,
                                            struct parameter_place *place) {
    struct token_range whole = place->whole, type = whole;
    if (scanner->syntax->parameter_form == TYPE_THEN_NAME) {
        const struct token *last = find_outside(scanner, whole, "[") - 1;
        last = whole.end[-1].kind == TOKEN_NAME ? whole.end - 1 : last;
        if (last - 3 > whole.first && is_one_of(last, ")") && is_one_of(last - 3, "(")) {
            /* A pointer to rows, as in int (*grid)[n]. */
            place->name = last - 1;
            type.end = last - 3;
            return holding(scanner, DECLARED_POINTER,
                           with_bounds(scanner, read_declared_type(scanner, type),
                                       (struct token_range){last, whole.end}));
        }
        if (last <= whole.first || last->kind != TOKEN_NAME || is_one_of(last - 1, "::") ||
            (last - 1 == whole.first && is_one_of(last - 1, "const")) ||
            is_one_of(last, "int long char double"))
            return read_declared_type(scanner, whole);
        place->name = type.end = last;
        return with_bounds(scanner, read_declared_type(scanner, type),
                           (struct token_range){last, whole.end});
    }
    const struct token *name_end = scanner->syntax->parameter_form == NAME_THEN_TYPE
                                       ? whole.first + (whole.first->kind == TOKEN_NAME)
                                       : find_outside(scanner, whole, ":");
    place->name = name_end > whole.first && name_end[-1].kind == TOKEN_NAME ? name_end - 1 : NULL;
    type.first = name_end + is_one_of(name_end, ":");
    return read_declared_type(scanner, type);
}

/* In Go's (a, b int), a has b's type. In (int, bool), the words are types and not names. */
static void share_types(const struct scanner *scanner, struct listed_function *function) {
    const struct declared_type *shared = NULL;
    for (int i = function->declared.count - 1; i >= 0; i--) {
        struct declared_parameter *parameter = &function->declared.parameters[i];
        if (*parameter->type.spelling)
            shared = *parameter->name ? &parameter->type : NULL;
        else if (shared)
            parameter->type = *shared;
        else
            *parameter = (struct declared_parameter){
                "", read_declared_type(scanner, function->places[i].whole)};
    }
}

void read_parameters(const struct scanner *scanner, struct token_range range,
                     struct listed_function *function) {
    const struct syntax *syntax = scanner->syntax;
    struct declared_function *declared = &function->declared;
    int64_t most = 1;
    for (const struct token *at = range.first; at < range.end; at++)
        most += is_one_of(at, ",");
    declared->parameters = ARENA_NEW(scanner->arena, struct declared_parameter, most);
    function->places = ARENA_NEW(scanner->arena, struct parameter_place, most);
    for (const struct token *first = range.first, *end; first < range.end; first = end + 1) {
        end = find_outside(scanner, (struct token_range){first, range.end}, ",");
        struct parameter_place place = {
            {first, find_outside(scanner, (struct token_range){first, end}, "=")}};
        struct declared_type type = split_parameter(scanner, &place);
        bool is_rest = is_one_of(first, "* ** ...") && syntax->parameter_form != NAME_THEN_TYPE;
        bool is_self =
            first == range.first && place.name &&
            (syntax->has_indented_blocks ? function->is_method
                                         : syntax->has_lifetimes && is_one_of(place.name, "self"));
        function->is_method |= is_self;
        declared->traits |= is_rest && place.name && !is_one_of(first, "**") ? TAKES_MORE : 0;
        if (is_self || is_rest || is_one_of(first, "/") ||
            (is_one_of(first, "void") && first + 1 == end))
            continue;
        function->places[declared->count] = place;
        declared->parameters[declared->count++] = (struct declared_parameter){
            place.name ? place.name->text : "", type, place.whole.end < end};
    }
    if (syntax->parameter_form == NAME_THEN_TYPE)
        share_types(scanner, function);
}
