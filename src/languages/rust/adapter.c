#include "languages/rust/adapter.h"

#include "embedded.h"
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

static void describe_call(struct variables *variables, const struct binding *binding) {
    SCOPED_TEXT part = {0};
    enum type_kind element = element_of(binding->signature->result);
    set_variable(variables, "name", "%s", binding->function->name);
    set_variable(variables, "callee", "%s", binding->function->callee);
    set_variable(variables, "has_letters", "%s",
                 element == TYPE_CHAR || element == TYPE_STRING ? "true" : "false");
    set_number(variables, "returns", binding->answer == RETURNS);
    for (int i = 0; i < binding->count; i++) {
        text_format(&part, "        let gauntlet_%d = gauntlet_case.%sargument::<", i,
                    i == binding->answer ? "changed_" : "");
        write_argument_type(&part, binding, &binding->slots[i]);
        text_add(&part, ">()?;\n");
    }
    set_text(variables, "arguments", &part);
    for (int i = 0; i < binding->count; i++)
        text_format(&part, "%sgauntlet_%d", i ? ", " : "", i);
    set_text(variables, "passed", &part);
}

/* LeetCode declares `Solution` out of sight, and a file from a collection of solutions may find it
 * in the module above. A crate has one main, so where the adapter brings one, the person's is
 * renamed. */
static void write_crate(struct text *out, const struct source *source, struct variables *variables,
                        bool renames_main) {
    SCOPED_ARENA arena = {0};
    const char *text = text_string(&source->text);
    struct listed_functions functions = list_functions(&arena, &rust_syntax, text);
    const struct listed_function *entry =
        renames_main ? find_function(functions, "", "main") : NULL;
    bool lacks_solution = find_tokens(functions.tokens, "Solution") &&
                          !find_tokens(functions.tokens, "struct|enum|type|mod Solution");
    int copied = 0;
    for (const struct token *at = functions.tokens.items; at->kind != TOKEN_END; at++) {
        bool is_main = entry && is_one_of(at, "main") && is_one_of(at + 1, "(") &&
                       (at == entry->name || !is_one_of(at - 1, "fn . ::"));
        if (is_main ||
            (lacks_solution && is_one_of(at, "super") && is_one_of(at + 2, "Solution"))) {
            text_format(out, "%.*s%s", at->start - copied, text + copied,
                        is_main ? "gauntlet_main" : "crate");
            copied = at->end;
        }
    }
    text_add(out, text + copied);
    set_number(variables, "lacks_solution", lacks_solution);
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
    if (binding)
        describe_call(&variables, binding);
    write_crate(out, source, &variables, true);
}
