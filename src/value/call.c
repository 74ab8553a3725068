#include "value/call.h"

#include "value/calls.h"
#include "value/notation.h"
#include "value/passing.h"

#include <string.h>

struct call_entry {
    int argument;
    enum passing passing;
    struct literal *literals; /* one for each level, from the outside in */
};

static struct call_entry entry_for(struct arena *arena, const struct binding *binding,
                                   const struct bound_parameter *slot, literal_style *style) {
    static const enum declared_kind usual[] = {
        [TYPE_INT] = DECLARED_INT,       [TYPE_LONG] = DECLARED_LONG,
        [TYPE_FLOAT] = DECLARED_FLOAT,   [TYPE_BOOL] = DECLARED_BOOL,
        [TYPE_CHAR] = DECLARED_LETTER,   [TYPE_STRING] = DECLARED_STRING,
        [TYPE_ARRAY] = DECLARED_SEQUENCE};
    struct type type = passed_type(arena, binding, slot);
    if (element_of(type) == TYPE_ANY)
        return (struct call_entry){slot->argument, slot->passing};
    struct level level = {type_taken(binding, slot), NULL, element_of(type), slot, binding};
    struct literal *literals = ARENA_NEW(arena, struct literal, 1 + levels_of(type));
    /* No language has a literal for nodes, so they are written as in a problem's examples. */
    if (has_nodes(type))
        return (struct call_entry){slot->argument, slot->passing, literals};
    for (struct literal *literal = literals;; literal++) {
        if (level.type->kind == DECLARED_UNKNOWN) {
            struct declared_type *assumed = ARENA_NEW(arena, struct declared_type, 1);
            *assumed = (struct declared_type){usual[type.kind], level.type->spelling};
            level.type = assumed;
        }
        level.is_letter = type.kind == TYPE_CHAR;
        *literal = style ? style(arena, &level) : (struct literal){0};
        if (literal->opening) {
            literal->opening = arena_format(arena, "%s", literal->opening);
            literal->closing = arena_format(arena, "%s", literal->closing);
        }
        bool has_letters = levels_of(type) == 1 && item_type(type).kind == TYPE_CHAR;
        literal->is_quoted = has_letters && (literal->is_quoted || is_declared_text(level.type) ||
                                             slot->passing == PASS_FLAT);
        if (!levels_of(type) || literal->is_quoted)
            return (struct call_entry){slot->argument, slot->passing, literals};
        type = item_type(type);
        level.outer = level.type;
        level.type = declared_item(level.type);
    }
}

static struct call_form *function_form(struct arena *arena, const struct binding *binding,
                                       const char *callee, literal_style *style) {
    struct call_entry *entries = ARENA_NEW(arena, struct call_entry, binding->count);
    for (int i = 0; i < binding->count; i++)
        entries[i] = entry_for(arena, binding, &binding->slots[i], style);
    struct call_form *form = ARENA_NEW(arena, struct call_form, 1);
    *form = (struct call_form){arena_format(arena, "%s", callee), entries, binding->count};
    return form;
}

static struct call_form method_form(struct arena *arena, const struct binding *binding,
                                    const struct target *target) {
    const struct declared_function *function = binding->function;
    const char *construction = target->construction ? target->construction : "obj = #()";
    SCOPED_TEXT callee = {0};
    if (function->traits & IS_CONSTRUCTOR) {
        for (const char *at = construction; *at != '('; at++)
            if (*at == '#' || *at == '@')
                text_add(&callee, *at == '#' ? function->owner : function->name);
            else
                text_add_char(&callee, *at);
    } else {
        text_format(&callee, "%s%s", function->traits & TAKES_OBJECT ? "" : "obj.", function->name);
    }
    struct call_form form = *function_form(arena, binding, text_string(&callee), target->style);
    form.ending = strchr(construction, ')') + 1;
    form.takes_object = function->traits & TAKES_OBJECT;
    return form;
}

const struct call_form *call_form_of(struct arena *arena, const struct binding *binding,
                                     const struct target *target) {
    if (!binding->methods)
        return function_form(arena, binding, binding->function->callee, target->style);
    int count = binding->signature->method_count;
    struct call_form *forms = ARENA_NEW(arena, struct call_form, 1 + count);
    for (int i = 0; i < count; i++)
        forms[1 + i] = method_form(arena, &binding->methods[i], target);
    struct signature *class = ARENA_NEW(arena, struct signature, 1);
    *class = *binding->signature;
    *forms = (struct call_form){arena_format(arena, "%s", binding->function->owner), .class = class,
                                .methods = forms + 1};
    return forms;
}

/* Without `literals`, every level has the defaults. */
static void write_literal(struct text *out, struct value value, const struct literal *literals) {
    struct literal own =
        literals ? *literals : (struct literal){.is_quoted = value.kind == VALUE_STRING};
    bool is_list = has_items(value) && !own.is_quoted;
    if (own.opening && value.kind == VALUE_BOOL) {
        text_add(out, value.integer ? own.opening : own.closing);
        return;
    }
    if (!own.opening)
        own = (struct literal){is_list ? "[" : "", is_list ? "]" : "", own.is_quoted};
    for (const char *at = own.opening; *at; at++)
        if (*at == '#')
            text_format(out, "%d", width_of(value));
        else
            text_add_char(out, *at);
    if (value.kind == VALUE_CHAR) {
        text_format(out, "'%s%c'", value.integer == '\'' || value.integer == '\\' ? "\\" : "",
                    (char)value.integer);
    } else if (!is_list && value.kind != VALUE_NONE) {
        value.kind = own.is_quoted ? VALUE_STRING : value.kind;
        write_value(out, value);
    }
    for (int i = 0; is_list && i < value.count; i++) {
        text_add(out, i ? ", " : "");
        write_literal(out, value.items[i], literals ? literals + 1 : NULL);
    }
    text_add(out, own.closing);
}

void write_call(struct text *out, const struct call_form *form, struct value arguments) {
    SCOPED_ARENA arena = {0};
    if (form->class) {
        for (int i = 0; i < arguments.items[0].count; i++) {
            struct value call = arguments.items[0].items[i];
            text_add(out, i ? "\n" : "");
            write_call(out, &form->methods[method_of(form->class, call)], arguments_of_call(call));
        }
        return;
    }
    text_format(out, "%s(%s", form->callee, form->takes_object ? "obj" : "");
    for (int i = 0; i < (form->entries ? form->count : arguments.count); i++) {
        struct call_entry entry =
            form->entries ? form->entries[i] : (struct call_entry){i, PASS_VALUE};
        text_add(out, i || form->takes_object ? ", " : "");
        write_literal(out, passed_value(&arena, arguments.items[entry.argument], entry.passing),
                      entry.literals);
    }
    text_format(out, ")%s", form->ending ? form->ending : "");
}
