#include "languages/rust/adapter.h"

#include "embedded.h"
#include "languages/rust/spelling.h"
#include "present/template.h"

int last_array(const struct signature *signature) {
    int index = signature->count - 1;
    while (index >= 0 && !levels_of(signature->parameters[index].type))
        index--;
    return index;
}

/* As in "List<Integer>": see embedded/driver.rs. */
static void write_kind(struct text *out, struct type type) {
    static const char *const kinds[ELEMENTS] = {"Integer", "Integer", "Float",
                                                "Bool",    "Letter",  "Letter"};
    text_repeat(out, "kind::List<", levels_of(type));
    text_format(out, "kind::%s", kinds[element_of(type)]);
    text_repeat(out, ">", levels_of(type));
}

/* The usual type, borrowed if the parameter is. */
static void write_named_type(struct text *out, struct type type, const char *parameter) {
    const char *at = skip_space(parameter + strcspn(parameter, ":") + 1);
    if (take(&at, "&")) {
        if (*at == '\'')
            at = skip_space(at + 1 + word_length(at + 1));
        text_add(out, is_word(at, "mut") ? "&mut " : "&");
    }
    write_rust_type(out, type);
}

static void write_arguments(struct text *out, const struct signature *signature,
                            const struct rust_call *call) {
    const char *parameter = call->function->parameters;
    for (int i = 0; i < signature->count; i++, parameter = next_rust_parameter(parameter)) {
        text_format(out, "        let argument_%d = case.%sargument::<", i,
                    i == signature->changed ? "changed_" : "");
        write_kind(out, signature->parameters[i].type);
        text_add(out, call->names_types ? ", " : ", _");
        if (call->names_types && strchr(parameter, ':'))
            write_named_type(out, signature->parameters[i].type, parameter);
        text_format(out, ">(%d);\n", i);
    }
    for (int i = signature->count; i < call->function->count; i++)
        text_format(out, "        let argument_%d = case.size(%d, \"%s\");\n", i,
                    last_array(signature), i == signature->count ? "length" : "width");
}

static void describe_call(struct variables *variables, const struct signature *signature,
                          const struct rust_call *call) {
    SCOPED_TEXT part = {0};
    set_variable(variables, "callee", "%s", call->callee);
    set_variable(variables, "is_guessed", "%s", call->is_guessed ? "true" : "false");
    write_arguments(&part, signature, call);
    set_text(variables, "arguments", &part);
    for (int i = 0; i < call->function->count; i++)
        text_format(&part, "%sargument_%d?", i ? ", " : "", i);
    set_text(variables, "passed", &part);
    if (signature->changed == RETURNS)
        write_kind(&part, signature->result);
    set_text(variables, "result_kind", &part);
}

/* LeetCode declares it out of sight. */
static bool lacks_solution_type(const char *code) {
    for (const char *at = code; (at = find_word(code, at, "struct"));)
        if (take(&at, "struct") && is_word(at, "Solution"))
            return false;
    return find_word(code, code, "Solution");
}

static void add_adapter(struct text *out, const struct source *source,
                        struct variables *variables) {
    bool lacks_solution = lacks_solution_type(text_string(&source->code));
    /* A file from a collection of solutions may have found it in the module above. */
    for (char *at = out->bytes; lacks_solution && at && (at = strstr(at, "super::Solution"));)
        memcpy(at, "crate::Solution", sizeof "crate::Solution" - 1);
    set_number(variables, "lacks_solution", lacks_solution);
    expand_template(out, embedded_languages_rust_embedded_adapter_in, variables);
}

void write_plain_crate(struct text *out, const struct source *source) {
    SCOPED_VARIABLES variables = {0};
    text_append(out, &source->text);
    add_adapter(out, source, &variables);
}

/* A crate has one main, so the person's gets another name. */
static void add_without_main(struct text *out, const struct source *source) {
    const char *code = text_string(&source->code), *text = text_string(&source->text);
    size_t done = 0;
    for (const char *at = code; (at = find_word(code, at, "main")); at++) {
        if (*skip_space(at + strlen("main")) != '(' || (at - code > 1 && starts_with(at - 2, "::")))
            continue;
        text_add_bytes(out, text + done, (size_t)(at - code) - done);
        text_add(out, "gauntlet_");
        done = (size_t)(at - code);
    }
    text_add(out, text + done);
}

void write_adapted_crate(struct text *out, const struct build *build,
                         const struct rust_call *call) {
    SCOPED_VARIABLES variables = {0};
    add_without_main(out, build->source);
    set_number(&variables, call ? "function" : "program", 1);
    if (call)
        describe_call(&variables, build->signature, call);
    add_adapter(out, build->source, &variables);
}
