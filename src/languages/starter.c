/* The file that a person starts from. */
#include "languages/syntax.h"

#include "languages/program.h"
#include "present/document.h"
#include "present/escape.h"
#include "syntax/functions.h"
#include "value/call.h"
#include "value/calls.h"
#include "value/cursor.h"
#include "value/notation.h"

/* The form of a call to the starter's own function, or NULL if that cannot be read. */
static const struct call_form *starter_form(struct arena *arena, const struct syntax *syntax,
                                            const struct signature *signature) {
    SCOPED_TEXT code = {0};
    syntax->write_function(&code, signature);
    struct target target = {signature, .style = syntax->literal,
                            .construction = syntax->construction};
    struct listed_functions all = (is_class(signature) ? list_members : list_functions)(
        arena, syntax, arena_text(arena, &code));
    if (is_class(signature)) {
        struct declared_functions members = {0};
        for (int i = 0; i < all.count; i++)
            ARENA_PUSH(arena, &members) = all.items[i].declared;
        const struct binding *class = choose_binding(arena, &target, members);
        return class->misfit ? NULL : call_form_of(arena, class, &target);
    }
    if (!all.count)
        return NULL;
    struct declared_function function = all.items[0].declared;
    bool is_method = all.items[0].is_method;
    function.callee = arena_format(arena, "%s%s%s%s",
                                   is_method && syntax->before_object ? syntax->before_object : "",
                                   function.owner,
                                   is_method         ? "()."
                                   : *function.owner ? "::"
                                                     : "",
                                   function.name);
    struct binding binding = bind_function(arena, signature, &function);
    return binding.misfit ? NULL : call_form_of(arena, &binding, &target);
}

static void write_example_calls(struct text *out, const struct call_form *form,
                                const struct test_case *example) {
    for (int i = 0; i < example->expected.count; i++) {
        struct value call = example->arguments.items[0].items[i];
        struct call_form method = form->methods[method_of(form->class, call)];
        bool has_result = example->expected.items[i].kind != VALUE_NULL;
        method.ending = has_result ? " is " : NULL;
        text_add(out, "    ");
        write_call(out, &method, arguments_of_call(call));
        if (has_result)
            write_value(out, example->expected.items[i]);
        text_add_char(out, '\n');
    }
}

static void write_examples(struct text *out, const struct syntax *syntax,
                           const struct problem *problem) {
    const struct signature *signature = &problem->signature;
    SCOPED_ARENA arena = {0};
    const struct call_form *form = starter_form(&arena, syntax, signature);
    if (!problem->examples.count || !form)
        return;
    text_add(out, "\nExamples:\n");
    for (int64_t i = 0; i < problem->examples.count; i++) {
        if (is_class(signature)) {
            text_add(out, i ? "\n" : "");
            write_example_calls(out, form, &problem->examples.items[i]);
            continue;
        }
        text_add(out, "    ");
        write_call(out, form, problem->examples.items[i].arguments);
        if (signature->changed == RETURNS)
            text_add(out, " is ");
        else
            text_format(out, " changes %s to ", signature->parameters[signature->changed].name);
        write_value(out, problem->examples.items[i].expected);
        text_add_char(out, '\n');
    }
}

static void write_command(struct text *out, const struct problem *problem, const char *path) {
    const char *slash = strrchr(path, '/'), *name = slash ? slash + 1 : path;
    text_add(out, "\nTest it with: gauntlet test ");
    escape_shell(out, problem->name);
    text_add_char(out, ' ');
    /* A backslash might not come through write_harmless as it is. */
    escape_shell(out, strchr(name, '\\') ? "FILE" : name);
    text_add(out, problem->flags ? problem->flags : "");
}

static bool ends_line(const char *at) {
    at += strspn(at, " \t");
    return !*at || *at == '\n';
}

/* Some tools act on what a comment says. Each rule here keeps one such thing from being read. */
static void write_harmless(struct text *out, const char *notes) {
    static const struct {
        const char *found, *written;
        bool at_line_end;
    } rules[] = {
        {"\\", "\\ .", true},     /* joins the next line to the comment */
        {"?\?/", "?\?/ .", true}, /* the same, as a trigraph */
        {"\\u", "\\ u"},          /* may spell a line end, or be a bad escape */
        {"coding:", "coding :"},  /* names the file's encoding */
        {"coding=", "coding ="},  /* likewise */
        {"+build", "+ build"},    /* leaves the file out of a build */
        {"\xef\xbb\xbf", " "},    /* a byte order mark is an error anywhere but at the start */
    };
    bool is_escaped = false;
    for (const char *at = notes; *at;) {
        size_t i = 0;
        while (i < COUNT_OF(rules) &&
               !(starts_with(at, rules[i].found) &&
                 (rules[i].at_line_end ? ends_line(at + strlen(rules[i].found))
                                       : !(is_escaped && *at == '\\'))))
            i++;
        is_escaped = i == COUNT_OF(rules) && *at == '\\' && !is_escaped;
        if (i < COUNT_OF(rules)) {
            text_add(out, rules[i].written);
            at += strlen(rules[i].found);
        } else {
            text_add_char(out, *at++);
        }
    }
}

static void write_commented(struct text *out, const struct syntax *syntax,
                            const struct text *notes) {
    SCOPED_TEXT visible = {0};
    SCOPED_TEXT harmless = {0};
    const char *start = skip_space(text_string(notes));
    escape_lines(&visible, start, strlen(start));
    write_harmless(&harmless, text_string(&visible));
    text_add_prefixed(out, syntax->comment, text_string(&harmless));
    text_add(out, *start ? "\n" : "");
    out->failed |= notes->failed || visible.failed || harmless.failed;
}

void write_starter(struct text *out, const struct syntax *syntax, const struct problem *problem,
                   const char *path) {
    SCOPED_TEXT notes = {0};
    /* The heading's mark would look odd after a comment's. */
    write_document(&notes, problem->statement + strspn(problem->statement, "# "), FORMAT_MARKDOWN);
    if (!problem->is_contest)
        write_examples(&notes, syntax, problem);
    write_command(&notes, problem, path);
    write_commented(out, syntax, &notes);
    if (problem->is_contest)
        write_program(out, syntax, file_of(problem));
    else
        syntax->write_function(out, &problem->signature);
}

void write_short_starter(struct text *out, const struct syntax *syntax,
                         const struct problem *problem) {
    if (problem->is_contest) {
        write_program(out, syntax, file_of(problem));
        return;
    }
    SCOPED_TEXT notes = {0};
    write_examples(&notes, syntax, problem);
    write_commented(out, syntax, &notes);
    syntax->write_function(out, &problem->signature);
}
