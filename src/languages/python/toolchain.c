/* Python runs from where it lies, under Python 3 unless its text shows that it is for Python 2. */
#include "embedded.h"
#include "languages/python/dialect.h"
#include "languages/python/interpreter.h"
#include "languages/script.h"

static bool add_drivers(struct build *build) {
    const struct script_file files[] = {
        {"gauntlet_calling.py", embedded_languages_python_embedded_gauntlet_calling_py},
        {"gauntlet_driver.py", embedded_languages_python_embedded_gauntlet_driver_py},
        {"gauntlet_errors.py", embedded_languages_python_embedded_gauntlet_errors_py},
        {"gauntlet_finding.py", embedded_languages_python_embedded_gauntlet_finding_py},
        {"gauntlet_loading.py", embedded_languages_python_embedded_gauntlet_loading_py},
        {"gauntlet_nodes.py", embedded_languages_python_embedded_gauntlet_nodes_py},
        {"gauntlet_program.py", embedded_languages_python_embedded_gauntlet_program_py},
        {"gauntlet_repeater.py", embedded_languages_python_embedded_gauntlet_repeater_py},
        {"gauntlet_site.py", embedded_languages_python_embedded_gauntlet_site_py},
        {"gauntlet_tracing.py", embedded_languages_python_embedded_gauntlet_tracing_py},
        {0},
    };
    return add_files(build, files);
}

static bool add_interpreter(struct build *build, enum dialect dialect) {
    if (build->run_with)
        return add_tool(build, &build->recipe.command, "", true);
    const struct interpreter *python = find_python(build, dialect == PYTHON_2 ? 2 : 3);
    if (!python)
        return fail_build(
            build, NOT_JUDGED,
            dialect == PYTHON_2
                ? "this looks like Python 2, which is not installed; install it, or "
                  "name it with --run-with. If it is meant for Python 3, start it "
                  "with the line #!/usr/bin/env python3"
                : "Python 3 is not installed, or not on the PATH; --run-with names another");
    WORDS_ADD(&build->recipe.command, python->path);
    text_format(&build->runner, "Python %s", python->version);
    return true;
}

static bool build_python(struct build *build) {
    SCOPED_ARENA arena = {0};
    const char *text = text_string(&build->source->text);
    struct tokens tokens = split_tokens(&arena, &python_syntax, text);
    enum dialect dialect = dialect_of(&arena, text, tokens);
    if (!add_drivers(build) || !add_interpreter(build, dialect))
        return false;
    /* Otherwise a set of strings has another order in each process, and a verdict may vary. */
    build->recipe.variable = "PYTHONHASHSEED=0";
    build->recipe.can_trace = build->recipe.repeats_itself = true;
    build->recipe.rereads_draft = build->as_function;
    struct words *command = &build->recipe.command;
    words_format(command, "%s/gauntlet_%s.py", build->folder,
                 build->as_function ? "driver" : "program");
    if (!build->as_function)
        WORDS_ADD(command, build->source->path, build->source->folder);
    finish_script(build);

    /* An error carries such advice itself, but a wrong answer cannot. */
    bool is_wrong = build->rehearsal.last.ending == ANSWERED && !build->rehearsal.may_be_right;
    if (is_wrong && dialect == EITHER_PYTHON && !build->run_with && find_tokens(tokens, "/|/=") &&
        !find_tokens(tokens, "//|//="))
        build->note =
            "In Python 3, / does not round down. If this is Python 2 code, add --run-with python2.";
    return true;
}

const struct toolchain python_toolchain = {
    .syntax = &python_syntax,
    .may_be_program = is_always_program,
    .may_read_input = script_reads_input,
    .build = build_python,
};
