#include "syntax/restate.h"

#include "value/calls.h"
#include "value/cursor.h"

#include <strings.h>

static bool restate_type(struct arena *arena, const struct declared_type *declared,
                         struct type *type) {
    static const enum type_kind kinds[DECLARED_KINDS] = {[DECLARED_UNKNOWN] = TYPE_ANY,
                                                         [DECLARED_LONG] = TYPE_LONG,
                                                         [DECLARED_FLOAT] = TYPE_FLOAT,
                                                         [DECLARED_BOOL] = TYPE_BOOL,
                                                         [DECLARED_LETTER] = TYPE_CHAR,
                                                         [DECLARED_BYTE] = TYPE_CHAR,
                                                         [DECLARED_LIST_NODE] = TYPE_LIST_NODE,
                                                         [DECLARED_TREE_NODE] = TYPE_TREE_NODE,
                                                         [DECLARED_STRING] = TYPE_STRING,
                                                         [DECLARED_BUFFER] = TYPE_STRING,
                                                         [DECLARED_VOID] = TYPE_ANY,
                                                         [DECLARED_OTHER] = TYPE_ANY};
    *type = (struct type){kinds[declared->kind]};
    if (!has_declared_items(declared))
        return declared->kind != DECLARED_OTHER;
    bool is_known = restate_type(arena, declared_item(declared), type);
    *type = declared->kind == DECLARED_POINTER && type->kind == TYPE_CHAR
                ? (struct type){TYPE_STRING}
                : array_of(arena, *type);
    return is_known;
}

/* The type in a comment: `@param {number[]} nums` before the function, or `:type nums: List[int]`
 * inside it. With no name, it is the result's. Returns "" if there is none. */
static const char *commented_type(struct arena *arena, const char *source,
                                  const struct listed_function *function, const char *name) {
    const char *found = "", *heading = source + function->whole.first->start;
    const char *tag = name ? "@param {" : "@return {";
    for (const char *at = source + function->whole.first[-1].end;
         (at = strstr(at, tag)) && at < heading;) {
        size_t length = strcspn(at += strlen(tag), "}\n");
        if (at[length] && (!name || is_word(skip_space(at + length + 1), name)))
            found = arena_bytes(arena, at, length);
    }
    tag = name ? arena_format(arena, ":type %s:", name) : ":rtype:";
    const char *at = strstr(function->declared.body, tag);
    return at ? arena_bytes(arena, at + strlen(tag), strcspn(at + strlen(tag), "\n")) : found;
}

static struct type read_comment(struct arena *arena, const char *comment) {
    static const struct {
        const char *word;
        enum type_kind kind;
    } words[] = {{"TreeNode", TYPE_TREE_NODE},
                 {"ListNode", TYPE_LIST_NODE},
                 {"char", TYPE_CHAR},
                 {"str", TYPE_STRING},
                 {"bool", TYPE_BOOL},
                 {"float", TYPE_FLOAT},
                 {"number", TYPE_INT},
                 {"int", TYPE_INT},
                 {"", TYPE_ANY}};
    size_t i = 0;
    while (!strstr(comment, words[i].word))
        i++;
    struct type type = {words[i].kind};
    for (const char *at = comment; *at && depth_of(type) < 4; at++)
        if (starts_with(at, "[]") || starts_with(at, "List["))
            type = array_of(arena, type);
    return type;
}

/* As numsSize, gridColSize and returnSize are. */
static bool is_size(const struct declared_function *function, int index) {
    const char *name = function->parameters[index].name;
    for (int i = 0; i < index && strstr(name, "Size"); i++)
        if (function->parameters[i].type.kind == DECLARED_POINTER &&
            starts_with(name, function->parameters[i].name))
            return true;
    return strstr(name, "Size") && starts_with(name, "ret") &&
           function->parameters[index].type.kind == DECLARED_POINTER;
}

bool restate_function(struct arena *arena, const char *source,
                      const struct listed_function *function, struct signature *signature) {
    const struct declared_function *declared = &function->declared;
    *signature = (struct signature){{declared->name}, .changed = RETURNS};
    bool is_known = true;
    for (int i = 0; i < declared->count && signature->count < MOST_PARAMETERS; i++) {
        const struct declared_parameter *from = &declared->parameters[i];
        if (is_size(declared, i) || is_word(from->name, "self") || from->has_default)
            continue;
        struct parameter *to = &signature->parameters[signature->count++];
        to->name = from->name;
        is_known &= restate_type(arena, &from->type, &to->type);
        if (to->type.kind == TYPE_ANY)
            to->type = read_comment(arena, commented_type(arena, source, function, from->name));
    }
    if (function->is_constructor) {
        signature->changed = RETURNS_NOTHING;
        return is_known;
    }
    const char *comment = commented_type(arena, source, function, NULL);
    is_known &= restate_type(arena, &declared->result, &signature->result);
    if (declared->result.kind == DECLARED_VOID || strstr(comment, "void") ||
        strstr(comment, "None"))
        signature->changed = RETURNS_NOTHING;
    else if (signature->result.kind == TYPE_ANY)
        signature->result = read_comment(arena, comment);
    return is_known;
}

static bool is_node_name(const char *name) {
    return is_word(name, "ListNode") || is_word(name, "TreeNode");
}

bool restate_class(struct arena *arena, const struct syntax *syntax, const char *source,
                   const char *name, struct signature *signature) {
    struct listed_functions all = list_members(arena, syntax, source);
    if (!all.count)
        return false;
    const struct listed_function *maker = NULL;
    for (const struct listed_function *each = all.items; each < all.items + all.count; each++)
        if (each->declared.traits & IS_CONSTRUCTOR && !is_node_name(each->declared.owner) &&
            (!maker || (name && strcasecmp(each->declared.owner, name) == 0)))
            maker = each;
    if (!maker)
        return false;
    const char *owner = maker->declared.owner;
    struct signature *methods = ARENA_NEW(arena, struct signature, 1 + MOST_METHODS);
    *signature = (struct signature){.methods = methods, .method_count = 1};
    struct listed_function constructor = *maker;
    constructor.is_constructor = true;
    bool is_known = !maker->name || restate_function(arena, source, &constructor, methods);
    methods->names[0] = name ? name : owner;
    methods->changed = RETURNS_NOTHING;
    for (const struct listed_function *each = all.items; each < all.items + all.count; each++) {
        const char *method = each->declared.name;
        /* C puts the class's name before a method's, and has one more that frees the object. */
        if (each->declared.traits & TAKES_OBJECT && !strncasecmp(method, owner, strlen(owner)))
            method += strlen(owner);
        if (strcmp(each->declared.owner, owner) != 0 || !is_letter(*method) ||
            each->declared.traits & (IS_CONSTRUCTOR | IS_PRIVATE) ||
            (method != each->declared.name && is_word(method, "Free")) ||
            signature->method_count > MOST_METHODS)
            continue;
        struct signature *restated = &methods[signature->method_count++];
        is_known &= restate_function(arena, source, each, restated) || name;
        restated->names[0] = arena_format(arena, "%c%s", *method | 0x20, method + 1);
    }
    return is_known;
}

static void spell_heading(struct text *out, const struct signature *signature) {
    text_format(out, "%s(", signature->names[0]);
    for (int i = 0; i < signature->count; i++) {
        text_format(out, "%s%s: ", i ? ", " : "", signature->parameters[i].name);
        write_type(out, signature->parameters[i].type);
    }
    text_add(out, signature->changed == RETURNS ? ") -> " : ")");
    if (signature->changed == RETURNS)
        write_type(out, signature->result);
}

const char *spell_signature(struct arena *arena, const struct signature *signature) {
    SCOPED_TEXT out = {0};
    for (int i = 0; i < signature->method_count; i++) {
        text_add(&out, i ? "\n" : "class ");
        spell_heading(&out, &signature->methods[i]);
    }
    if (is_class(signature))
        return arena_text(arena, &out);
    spell_heading(&out, signature);
    for (int i = 0; i < signature->count && signature->changed != RETURNS; i++)
        if (is_array(signature->parameters[i].type) || is_node(signature->parameters[i].type)) {
            text_format(&out, " -> changes %s", signature->parameters[i].name);
            break;
        }
    return arena_text(arena, &out);
}

static bool has_types(const struct signature *signature) {
    bool has_all = is_class(signature) || signature->changed != RETURNS ||
                   element_of(signature->result) != TYPE_ANY;
    for (int i = 0; i < signature->count; i++)
        has_all &=
            *signature->parameters[i].name && element_of(signature->parameters[i].type) != TYPE_ANY;
    for (int i = 0; i < signature->method_count; i++)
        has_all &= has_types(&signature->methods[i]);
    return has_all;
}

const char *restate_copied(struct arena *arena, const char *copied) {
    size_t length = strlen(copied);
    while (length && strchr(" \n:;", copied[length - 1]))
        length--;
    bool has_body = length && strchr("{}", copied[length - 1]);
    for (const struct syntax *const *syntax = syntaxes; *syntax; syntax++) {
        const char *source = arena_format(arena, "%.*s%s\n", (int)length, copied,
                                          has_body                         ? ""
                                          : (*syntax)->has_indented_blocks ? ":"
                                                                           : " {}");
        struct listed_functions all = list_functions(arena, *syntax, source);
        struct signature signature;
        if ((all.count == 1 ? restate_function(arena, source, all.items, &signature)
                            : restate_class(arena, *syntax, source, NULL, &signature)) &&
            has_types(&signature))
            return spell_signature(arena, &signature);
    }
    return NULL;
}
