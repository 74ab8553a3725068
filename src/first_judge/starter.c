#include "first_judge/call.h"
#include "first_judge/plan.h"
#include "present/document.h"
#include "present/escape.h"
#include "system/files.h"

#include <string.h>

bool write_starter(struct run *run, struct text *out, enum language language,
                   const struct testing *testing, const struct settings *rules, const char *path) {
    const struct puzzle *puzzle = testing->puzzle;
    const char *function = testing->function_names[0];
    SCOPED_CASES examples = {0};
    if (!add_examples(run, &(struct plan_options){testing, *rules, .most_size = INT64_MAX},
                      &examples))
        return false;

    SCOPED_TEXT statement = {0};
    SCOPED_TEXT notes = {0};
    write_statement(&statement, testing, rules, false);
    /* The heading's mark would look odd after a comment's. */
    write_document(&notes, text_string(&statement) + strspn(text_string(&statement), "# "),
                   FORMAT_MARKDOWN);
    text_add(&notes, "\nExamples:\n");
    struct call_form call = usual_call(language, puzzle);
    for (int64_t i = 0; i < examples.count; i++) {
        text_add(&notes, "    ");
        write_call(&notes, &call, function, &examples.items[i].instance);
        text_format(&notes, " is %" PRId64 "\n", examples.items[i].expected);
    }
    /* A name that needs escapes could end the comment in Java, which reads \u even there. */
    text_format(&notes, "\nTest it with: gauntlet test %s ", puzzle->name);
    bool plain = !strchr(path, '\\') && is_utf8(path, strlen(path));
    escape_shell(&notes, plain ? base_name(path) : "FILE");
    write_rule_flags(&notes, puzzle, rules);

    SCOPED_VARIABLES variables = {0};
    int required = gauntlet_required_option(puzzle);
    set_number(&variables, argument_kind(puzzle), 1);
    set_variable(&variables, "function", "%s", function);
    set_variable(&variables, "class", "%s", testing->class_name);
    set_variable(&variables, "data", "%s", puzzle->key);
    set_variable(&variables, "amount", "%s", required < 0 ? "" : puzzle->options[required].name);
    text_add_prefixed(out, syntaxes[language].comment, text_string(&notes));
    text_add_char(out, '\n');
    expand_template(out, syntaxes[language].starter, &variables);
    out->failed |= statement.failed || notes.failed;
    return true;
}
