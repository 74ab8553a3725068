#include "languages/rust/adapter.h"

#include "embedded.h"
#include "languages/definitions.h"
#include "languages/rust/spelling.h"
#include "present/template.h"
#include "syntax/functions.h"

static bool is_open(const struct declared_type *type) {
    return type->item ? is_open(type->item) : type->kind == DECLARED_UNKNOWN;
}

/* rustc infers an argument's type from the call, unless the parameter is generic. That one gets the
 * starter's type. */
static void write_argument_type(struct text *out, const struct binding *binding,
                                const struct bound_parameter *bound) {
    const struct declared_type *declared = &bound->parameter->type;
    if (!is_open(declared) || bound->passing != PASS_VALUE) {
        text_add(out, "_");
        return;
    }
    text_add(out, rust_borrow(declared->spelling));
    write_rust_type(out, binding->signature->parameters[bound->argument].type);
}

/* Adds the statements that read the arguments, and gives the call that passes them. */
static const char *write_arguments(struct text *out, struct arena *arena,
                                   const struct binding *binding) {
    SCOPED_TEXT passed = {0};
    for (int i = 0; i < binding->count; i++) {
        text_format(out, "let gauntlet_%d = gauntlet_case.%sargument::<", i,
                    i == binding->answer ? "changed_" : "");
        write_argument_type(out, binding, &binding->slots[i]);
        text_add(out, ">()?;\n");
        text_format(&passed, "%sgauntlet_%d", i ? ", " : "", i);
    }
    return arena_format(arena, "%s(%s)", binding->function->callee, text_string(&passed));
}

static void write_function_call(struct text *out, const struct binding *binding) {
    SCOPED_ARENA arena = {0};
    const char *call = write_arguments(out, &arena, binding);
    text_format(out, "gauntlet_case.start();\nlet gauntlet_result = %s;\ngauntlet_case.%s", call,
                binding->answer == RETURNS ? "finish(gauntlet_result)" : "finish_changing()");
}

static void write_class_calls(struct text *out, const struct binding *class) {
    SCOPED_ARENA arena = {0};
    text_add(out, "let mut gauntlet_calls = gauntlet_driver::Calls::new(gauntlet_case)?;\n");
    const char *call = write_arguments(out, &arena, class->methods);
    text_format(out,
                "gauntlet_case.start();\nlet mut " RUST_OBJECT " = %s;\n"
                "loop { match gauntlet_calls.next_method(gauntlet_case) {\n",
                call);
    for (int i = 1; i < class->signature->method_count; i++) {
        text_format(out, "Some(%d) => {\n", i);
        call = write_arguments(out, &arena, &class->methods[i]);
        text_format(out, "gauntlet_calls.make(|| { %s%s }) }\n", call,
                    class->signature->methods[i].changed == RETURNS ? "" : ";");
    }
    text_add(out, "_ => break gauntlet_calls.finish(gauntlet_case) } }");
}

/* Tells the driver the fields of a node: those of the file's own struct, or else LeetCode's. */
static void write_node(struct text *out, struct tokens tokens, enum type_kind kind) {
    SCOPED_ARENA arena = {0};
    const char *links = kind == TYPE_LIST_NODE ? "next" : "left right", *value = NULL, *others = "";
    const struct token *own =
        find_tokens(tokens, arena_format(&arena, "struct %s", element_names[kind]));
    text_add(out, "gauntlet_driver::node!(");
    for (const struct token *at = tokens.items; own && at < own; at++)
        if (is_one_of(at, "mod") && at[2].partner > own - tokens.items)
            text_format(out, "%s::", at[1].text);
    const struct token *at = own;
    while (at && at->kind != TOKEN_END && !is_one_of(at, "{"))
        at++;
    for (; at && at->kind != TOKEN_END && !is_one_of(at, "}"); at++) {
        if (!is_one_of(at + 1, ":") || is_one_of(at, links))
            continue;
        bool is_value = !value || is_one_of(at, "val value data");
        others = arena_format(&arena, "%s %s", others, !is_value ? at->text : value ? value : "");
        value = is_value ? at->text : value;
    }
    text_format(out, "%s%s, %s, [%s], [%s]);\n", element_names[kind],
                own && is_one_of(own + 2, "<") ? "<i32>" : "", value ? value : "val", links,
                others);
}

static void describe_calls(struct variables *variables, struct tokens tokens,
                           const struct binding *binding) {
    SCOPED_TEXT part = {0};
    enum type_kind element = element_of(binding->signature->result);
    set_variable(variables, "name", "%s",
                 binding->methods ? binding->function->owner : binding->function->name);
    set_variable(variables, "has_letters", "%s",
                 element == TYPE_CHAR || element == TYPE_STRING ? "true" : "false");
    (binding->methods ? write_class_calls : write_function_call)(&part, binding);
    set_text(variables, "calls", &part);
    EACH_NODE (kind)
        if (uses_node(binding->signature, kind))
            write_node(&part, tokens, kind);
    set_text(variables, "nodes", &part);
}

static bool lacks(struct tokens tokens, const char *name) {
    SCOPED_ARENA arena = {0};
    return find_tokens(tokens, name) &&
           !find_tokens(tokens, arena_format(&arena, "struct|enum|type|mod %s", name));
}

/* A module in another file may define the nodes, and importing all of it would then clash. */
static void supply_names(struct variables *variables, struct tokens tokens) {
    SCOPED_TEXT supplied = {0};
    bool may_import = find_tokens(tokens, "mod ANY ;") && find_tokens(tokens, ":: *");
    text_add(&supplied, lacks(tokens, "Solution") ? "pub struct Solution;\n" : "");
    EACH_NODE (kind)
        if (!may_import && lacks(tokens, element_names[kind]))
            text_format(&supplied, "%s%s",
                        kind == TYPE_TREE_NODE ? "pub use std::{cell::RefCell, rc::Rc};\n" : "",
                        rust_nodes[kind]);
    set_text(variables, "supplied", &supplied);
}

/* LeetCode declares `Solution` and the nodes out of sight, and a file from a collection of
 * solutions may find them in the module above. A crate has one main, so where the adapter brings
 * one, the person's is renamed. */
static void write_crate(struct text *out, const struct source *source, struct variables *variables,
                        bool renames_main) {
    SCOPED_ARENA arena = {0};
    const char *text = text_string(&source->text);
    struct listed_functions functions = list_functions(&arena, &rust_syntax, text);
    const struct listed_function *entry =
        renames_main ? find_function(functions, "", "main") : NULL;
    int copied = 0;
    for (const struct token *at = functions.tokens.items; at->kind != TOKEN_END; at++) {
        bool is_main = entry && is_one_of(at, "main") && is_one_of(at + 1, "(") &&
                       (at == entry->name || !is_one_of(at - 1, "fn . ::"));
        if (is_main || (is_one_of(at, "super") && is_one_of(at + 2, "Solution ListNode TreeNode") &&
                        lacks(functions.tokens, at[2].text))) {
            text_format(out, "%.*s%s", at->start - copied, text + copied,
                        is_main ? "gauntlet_main" : "crate");
            copied = at->end;
        }
    }
    text_add(out, text + copied);
    supply_names(variables, functions.tokens);
    expand_template(out, embedded_languages_rust_embedded_adapter_in, variables);
}

void write_plain_crate(struct text *out, const struct source *source) {
    SCOPED_VARIABLES variables = {0};
    write_crate(out, source, &variables, false);
}

void write_adapted_crate(struct text *out, const struct source *source,
                         const struct binding *binding) {
    SCOPED_VARIABLES variables = {0};
    set_number(&variables, "program", !binding);
    SCOPED_ARENA arena = {0};
    if (binding)
        describe_calls(&variables, split_tokens(&arena, &rust_syntax, text_string(&source->text)),
                       binding);
    write_crate(out, source, &variables, true);
}
