/* Python runs from where it lies. A file seldom says whether it is for Python 2 or 3, so if 3 does
 * not get the examples right, 2 is tried. */
#include "embedded.h"
#include "languages/python/interpreter.h"
#include "languages/script.h"

/* ---- Guesses from the text ---- */

static bool may_define(const struct source *source, const char *name) {
    const char *code = text_string(&source->code);
    for (const char *at = code; (at = find_word(code, at, name)); at++) {
        const char *value = skip_space(at + strlen(name));
        bool is_global = at == code || at[-1] == '\n';
        if (follows_word(code, at, "def"))
            return true;
        if (!take(&value, "=") || !word_length(value) || is_digit(*value))
            continue;
        /* At the top level, "name = other" may give a function a second name. */
        if (is_word(value, "lambda") || (is_global && strchr("\r\n", value[word_length(value)])))
            return true;
    }
    return false;
}

static bool contains_any(const char *text, const char *const *phrases) {
    while (text && *phrases && !strstr(text, *phrases))
        phrases++;
    return text && *phrases;
}

static bool may_read_input(const struct source *source) {
    const char *code = text_string(&source->code);
    return has_any_word(code, (const char *const[]){"stdin", "raw_input", "fileinput", NULL}) ||
           contains_any(code, (const char *const[]){"input(", "open(0", "read(0", NULL});
}

static bool asks_for_python3(const struct source *source) {
    const char *text = text_string(&source->text), *version = strstr(text, "python3");
    return starts_with(text, "#!") && version && version < text + strcspn(text, "\n");
}

/* An f-string, or the annotation of a result. */
static bool uses_new_syntax(const struct source *source) {
    const char *code = text_string(&source->code);
    for (const char *at = code; (at = find_word(code, at, "f")); at++)
        if (at[1] == '"' || at[1] == '\'')
            return true;
    return strstr(code, "->") != NULL;
}

/* Names that Python 3 dropped may sit on a branch that no example takes. */
static bool uses_old_names(const struct source *source) {
    static const char *const names[] = {"xrange",     "long",    "iteritems",
                                        "itervalues", "has_key", "maxint"};
    const char *code = text_string(&source->code);
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const char *first = find_word(code, code, names[i]);
        if (first && !follows_word(code, first, "def") &&
            (*skip_space(first + strlen(names[i])) == '(' || (first > code && first[-1] == '.')))
            return true;
    }
    return false;
}

/* ---- What Python 3 says about code for Python 2 ---- */

static bool shows_old_code(const struct outcome *outcome) {
    static const char *const errors[] = {"Missing parentheses in call",
                                         "'xrange'",
                                         "'raw_input'",
                                         "'iteritems'",
                                         "'itervalues'",
                                         "'has_key'",
                                         "'maxint'",
                                         "name 'long'",
                                         "name 'unicode'",
                                         "named 'Queue'",
                                         NULL};
    return contains_any(outcome->text, errors);
}

/* These are also common slips in Python 3. */
static bool suggests_old_code(const struct outcome *outcome) {
    static const char *const errors[] = {"'float' object cannot", "not float",      "name 'reduce'",
                                         "'map' object",          "'range' object", NULL};
    return contains_any(outcome->text, errors);
}

/* ---- Building ---- */

static bool add_drivers(struct build *build) {
    const struct script_file files[] = {
        {"gauntlet_calling.py", embedded_languages_python_embedded_gauntlet_calling_py},
        {"gauntlet_driver.py", embedded_languages_python_embedded_gauntlet_driver_py},
        {"gauntlet_errors.py", embedded_languages_python_embedded_gauntlet_errors_py},
        {"gauntlet_finding.py", embedded_languages_python_embedded_gauntlet_finding_py},
        {"gauntlet_loading.py", embedded_languages_python_embedded_gauntlet_loading_py},
        {"gauntlet_program.py", embedded_languages_python_embedded_gauntlet_program_py},
        {"gauntlet_tracing.py", embedded_languages_python_embedded_gauntlet_tracing_py},
        {0},
    };
    return add_files(build, files);
}

/* The command so far is the interpreter. */
static struct rehearsal finish_command(struct build *build) {
    struct words *command = &build->recipe.command;
    words_format(command, "%s/gauntlet_%s.py", build->folder,
                 build->as_function ? "driver" : "program");
    if (!build->as_function)
        WORDS_ADD(command, build->source->path, build->source->folder);
    return finish_script(build);
}

/* Replaces any earlier choice. A rehearsal is remembered, so going back to one costs nothing. */
static struct rehearsal choose(struct build *build, const struct interpreter *python) {
    words_release(&build->recipe.command);
    WORDS_ADD(&build->recipe.command, python->path);
    text_truncate(&build->runner, 0);
    text_format(&build->runner, "Python %s", python->version);
    return finish_command(build);
}

static bool is_old_better(const struct source *source, const struct rehearsal *old,
                          const struct rehearsal *new) {
    int order = compare_rehearsals(old, new);
    if (order)
        return order > 0 || (shows_old_code(&new->last) && old->last.ending != NOT_PARSED);
    return shows_old_code(&new->last) || (old->answered && uses_old_names(source));
}

static bool do_without_old(struct build *build, const struct outcome *outcome) {
    if (!shows_old_code(outcome) && !suggests_old_code(outcome))
        return true;
    return fail_build(build, NOT_JUDGED,
                      "this looks like Python 2, which is not installed; install it, or name it "
                      "with --run-with. If it is meant for Python 3, start it with the line "
                      "#!/usr/bin/env python3. Python 3 says:\n%s",
                      outcome->trace ? outcome->trace : outcome->text);
}

static bool choose_version(struct build *build) {
    const struct interpreter *three = find_python(build, 3);
    if (!three)
        return fail_build(
            build, NOT_JUDGED,
            "Python 3 is not installed, or not on the PATH; --run-with names another");
    struct rehearsal new = choose(build, three);
    bool seems_new = new.may_be_right || uses_new_syntax(build->source);
    if (asks_for_python3(build->source) || is_limit(new.last.ending) ||
        new.last.ending == NO_FUNCTION || (seems_new && !uses_old_names(build->source)))
        return true;
    const struct interpreter *two = find_python(build, 2);
    if (!two)
        return do_without_old(build, &new.last);
    struct rehearsal old = choose(build, two);
    if (!is_old_better(build->source, &old, &new))
        choose(build, three);
    return true;
}

static bool build_python(struct build *build) {
    /* Otherwise a set of strings has another order in each process, and a verdict may not repeat.
     */
    build->recipe.variable = "PYTHONHASHSEED=0";
    build->recipe.can_trace = true;
    if (!add_drivers(build))
        return false;
    if (!build->run_with)
        return choose_version(build);
    if (!add_tool(build, &build->recipe.command, "", true))
        return false;
    finish_command(build);
    return true;
}

const struct toolchain python_toolchain = {
    .syntax = &python_syntax,
    .may_define = may_define,
    .may_be_program = is_always_program,
    .may_read_input = may_read_input,
    .build = build_python,
};
