#include "import/signature.h"

#include "import/cues.h"
#include "syntax/restate.h"
#include "value/calls.h"
#include "value/cursor.h"

#include <math.h>

/* What the examples show of one parameter or result. */
struct evidence {
    int depth;
    unsigned kinds; /* a bit for each value_kind of its innermost items */
    bool has_words; /* a string that is not one letter long */
};

static void observe(struct evidence *evidence, struct value value, int depth) {
    for (int i = 0; value.kind == VALUE_LIST && i < value.count; i++)
        observe(evidence, value.items[i], depth + 1);
    evidence->depth = (int)max64(evidence->depth, depth + (value.kind == VALUE_LIST));
    evidence->kinds |= value.kind == VALUE_LIST ? 0 : 1U << value.kind;
    evidence->has_words |= value.kind == VALUE_STRING && value.count != 1;
}

static bool shows(struct evidence evidence, enum value_kind kind) {
    return evidence.kinds >> kind & 1;
}

static struct type nested(struct arena *arena, enum type_kind element, int depth) {
    return depth > 0 ? array_of(arena, nested(arena, element, depth - 1)) : (struct type){element};
}

static bool has_one_integer(const struct syntax *syntax) {
    return syntax->has_indented_blocks || syntax->has_assigned_functions;
}

struct inference {
    struct parts *parts;
    const struct syntax *syntax;
    const char *constraints;
};

static struct type type_shown(const struct inference *inference, struct evidence evidence,
                              const char *name) {
    const char *statement = inference->parts->statement;
    bool is_tree = shows(evidence, VALUE_NULL) || starts_with(name, "root") ||
                   (!*name && says(statement, "return~the~root|return~its~root"));
    bool is_list =
        says(statement, "linked") && (starts_with(name, "head") || starts_with(name, "list") ||
                                      is_word(name, "l1") || is_word(name, "l2") || !*name);
    if (evidence.depth && (is_tree || is_list))
        return nested(inference->parts->arena, is_tree ? TYPE_TREE_NODE : TYPE_LIST_NODE,
                      evidence.depth - 1);
    return nested(inference->parts->arena,
                  shows(evidence, VALUE_STRING) ? TYPE_STRING
                  : shows(evidence, VALUE_BOOL) ? TYPE_BOOL
                                                : TYPE_INT,
                  evidence.depth);
}

/* Settles what the code leaves open. A result has the name "". */
static void settle_type(const struct inference *inference, struct type *type, const char *name,
                        struct evidence evidence) {
    struct arena *arena = inference->parts->arena;
    if (element_of(*type) == TYPE_ANY)
        *type = type_shown(inference, evidence, name);
    enum type_kind element = element_of(*type);
    int depth = depth_of(*type);
    if (element == TYPE_INT && has_one_integer(inference->syntax))
        element = shows(evidence, VALUE_FLOAT) ? TYPE_FLOAT : TYPE_LONG;
    /* In C, a pointer to chars may be a string or an array of them. */
    if (element == TYPE_STRING && evidence.depth == depth + 1 && !evidence.has_words)
        element = TYPE_CHAR, depth++;
    const char *length = arena_format(arena, "%s%.*s.length", name, 3 * depth, "[i][j][k][l]");
    if (element == TYPE_STRING && has_one_integer(inference->syntax) && !evidence.has_words &&
        shows(evidence, VALUE_STRING) && (*name || depth == 2) &&
        !(*name && says(inference->constraints, length)))
        element = TYPE_CHAR;
    *type = nested(arena, element, depth);
}

/* ---- Functions ---- */

/* A helper may take the same arguments, but then the function that is wanted calls it. */
static int merit(struct listed_functions all, const struct listed_function *function,
                 const struct signature *signature, const struct page_example *example) {
    int points = 100 * (signature->count == example->count) +
                 2 * !(function->declared.traits & IS_PRIVATE) +
                 is_word(function->declared.owner, "Solution");
    for (int i = 0; i < min64(signature->count, example->count); i++)
        points += 4 * is_spelling_of(signature->parameters[i].name, "", example->names[i]);
    bool is_called = false;
    for (const struct listed_function *each = all.items; each < all.items + all.count; each++)
        is_called |= each != function && !is_word(each->declared.name, "main") &&
                     says(each->declared.body, function->declared.name);
    return points + 50 * !is_called;
}

static bool infer_function(const struct inference *inference, const char *code,
                           struct page_examples examples, struct signature *signature) {
    enum { MOST_CANDIDATES = 100 };
    struct parts *parts = inference->parts;
    struct listed_functions all = list_functions(parts->arena, inference->syntax, code);
    if (!all.count)
        return false;
    all.count = (int)min64(all.count, MOST_CANDIDATES);
    int best = 0;
    bool is_known = false;
    for (const struct listed_function *each = all.items; each < all.items + all.count; each++) {
        struct signature candidate;
        bool has_types = restate_function(parts->arena, code, each, &candidate);
        int points = 1 + merit(all, each, &candidate, examples.items);
        if (points > best && !each->is_constructor && !is_word(each->declared.name, "main"))
            best = points, *signature = candidate, is_known = has_types;
    }
    if (!is_known || signature->count != examples.items->count)
        return false;
    for (int i = 0; i <= signature->count; i++) {
        struct evidence evidence = {0};
        for (int k = 0; k < examples.count; k++)
            observe(&evidence,
                    i < signature->count ? examples.items[k].values[i] : examples.items[k].result,
                    0);
        if (i == signature->count) {
            if (signature->result.kind == TYPE_ANY && evidence.depth &&
                says(parts->statement, "in-place|in~place|not~return~anything"))
                signature->changed = RETURNS_NOTHING;
            settle_type(inference, &signature->result, "", evidence);
            continue;
        }
        /* The rules use the page's names, which a person's code need not. */
        struct parameter *parameter = &signature->parameters[i];
        const char *name = examples.items->names[i];
        if (*name &&
            (says(inference->constraints, name) || !says(inference->constraints, parameter->name)))
            parameter->name = name;
        settle_type(inference, &parameter->type, parameter->name, evidence);
    }
    return true;
}

/* ---- Classes ---- */

static bool shows_calls(const struct page_example *example) {
    const struct value *names = &example->values[0], *arguments = &example->values[1];
    return example->count == 2 && !*example->names[0] && names->kind == VALUE_LIST &&
           names->count && names->items->kind == VALUE_STRING && arguments->kind == VALUE_LIST &&
           arguments->count == names->count && example->result.kind == VALUE_LIST &&
           example->result.count == names->count;
}

/* The rules use the names in the statement's heading, as `add(int[] point)`, which a person's code
 * need not. */
static void take_page_names(struct parts *parts, struct signature *method) {
    const char *opening = arena_format(parts->arena, "%s(", method->names[0]);
    for (const char *at = parts->statement; (at = strstr(at, opening));) {
        const char *names[MOST_PARAMETERS];
        int count = 0;
        at += strlen(opening);
        for (bool has_more = true; has_more && count < method->count; has_more = *at++ == ',') {
            const char *start = skip_space(at), *name = at = start + strcspn(start, ",)");
            while (name > start && word_length(name - 1))
                name--;
            if (!*at || name == start || !is_letter(*name))
                break;
            names[count++] = arena_bytes(parts->arena, name, (size_t)(at - name));
        }
        if (count == method->count && at[-1] == ')') {
            for (int i = 0; i < count; i++)
                method->parameters[i].name = names[i];
            return;
        }
    }
}

/* Returns false for a helper: a method that the page does not name. */
static bool settle_method(const struct inference *inference, struct page_examples examples,
                          struct signature *method) {
    struct parts *parts = inference->parts;
    struct evidence evidence[MOST_PARAMETERS + 1] = {0}, *result = &evidence[MOST_PARAMETERS];
    for (const struct page_example *each = examples.items; each < examples.items + examples.count;
         each++)
        for (int k = 0; shows_calls(each) && k < each->result.count; k++) {
            struct value name = each->values[0].items[k], arguments = each->values[1].items[k];
            if (name.kind != VALUE_STRING ||
                !is_spelling_of(method->names[0], "", letters_of(parts->arena, name)))
                continue;
            method->names[0] = letters_of(parts->arena, name);
            for (int i = 0; i < min64(arguments.count, method->count); i++)
                observe(&evidence[i], arguments.items[i], 0);
            observe(result, each->result.items[k], 0);
        }
    take_page_names(parts, method);
    for (int i = 0; i < method->count; i++) {
        struct parameter *parameter = &method->parameters[i];
        for (const char *at = inference->constraints; *at; at += max64(word_length(at), 1)) {
            const char *word = arena_bytes(parts->arena, at, (size_t)word_length(at));
            if (!says(inference->constraints, parameter->name) &&
                (is_spelling_of(parameter->name, "", word) ||
                 (strlen(word) > 2 && starts_with(parameter->name, word))))
                parameter->name = word;
        }
        settle_type(inference, &parameter->type, parameter->name, evidence[i]);
    }
    if (method->result.kind == TYPE_ANY && !(result->kinds & ~(1U << VALUE_NULL)) && !result->depth)
        method->changed = RETURNS_NOTHING;
    settle_type(inference, &method->result, "", *result);
    return result->kinds || result->depth ||
           strstr(parts->statement, arena_format(parts->arena, "%s(", method->names[0]));
}

static bool infer_class(const struct inference *inference, const char *code,
                        struct page_examples examples, struct signature *signature) {
    struct arena *arena = inference->parts->arena;
    if (!restate_class(arena, inference->syntax, code,
                       letters_of(arena, examples.items->values[0].items[0]), signature))
        return false;
    int kept = 0;
    for (int i = 0; i < signature->method_count; i++)
        if (settle_method(inference, examples, &signature->methods[i]) || !i)
            signature->methods[kept++] = signature->methods[i];
    signature->method_count = kept;
    return true;
}

bool infer_signature(struct parts *parts, const struct syntax *syntax, const char *code,
                     struct page_examples examples, const char *constraints,
                     struct signature *signature) {
    struct inference inference = {parts, syntax, constraints};
    if ((shows_calls(examples.items) ? infer_class : infer_function)(&inference, code, examples,
                                                                     signature))
        return true;
    add_doubt(parts, ABOUT_FILE,
              "write the signature: the code has no function that takes the examples' input, in "
              "types that a problem file has");
    return false;
}

/* ---- Ints and longs ---- */

struct types {
    struct type **items;
    int count;
};

/* Makes ints of them all if the file can then be read, and else of those in each half that can. */
static void narrow(struct parts *parts, const struct signature *whole, struct type **types,
                   int count) {
    for (int i = 0; i < count; i++)
        *types[i] = nested(parts->arena, TYPE_INT, depth_of(*types[i]));
    parts->function = spell_signature(parts->arena, whole);
    if (!count || can_read_parts(parts))
        return;
    for (int i = 0; i < count; i++)
        *types[i] = nested(parts->arena, TYPE_LONG, depth_of(*types[i]));
    narrow(parts, whole, types, count / 2);
    narrow(parts, whole, types + count / 2, count > 1 ? count - count / 2 : 0);
}

/* Whether it has no sequences to bound it, or a product or a count of pairs could pass 32 bits. */
static bool may_be_large(const struct problem *problem) {
    double largest = 0;
    bool has_sequence = false;
    for (int i = 0; i < problem->signature.count; i++) {
        const struct limits *limits = &problem->limits[i];
        double cells = 1;
        for (int level = 0; level < levels_of(problem->signature.parameters[i].type); level++)
            cells *= (double)limits->lengths[level].most;
        has_sequence |= cells > 1;
        largest = fmax(fmax(largest, cells),
                       fmax((double)limits->domain.most, -(double)limits->domain.least));
    }
    return !has_sequence || largest * largest > INT32_MAX;
}

void narrow_signature(struct parts *parts, const struct syntax *syntax,
                      const struct problem_file *file, struct signature *signature) {
    if (!has_one_integer(syntax))
        return;
    bool is_small = is_class(signature) || says(parts->statement, "modulo~10|mod~10|32-bit") ||
                    !may_be_large(&file->problem);
    struct types longs = {0};
    for (int i = 0; i < max64(signature->method_count, 1); i++) {
        struct signature *each = is_class(signature) ? &signature->methods[i] : signature;
        for (int k = 0; k < each->count; k++)
            if (element_of(each->parameters[k].type) == TYPE_LONG)
                ARENA_PUSH(parts->arena, &longs) = &each->parameters[k].type;
        if (is_small && element_of(each->result) == TYPE_LONG)
            ARENA_PUSH(parts->arena, &longs) = &each->result;
    }
    narrow(parts, signature, longs.items, longs.count);
}
