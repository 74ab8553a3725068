/* JavaScript runs under Node, from where it lies. */
#include "embedded.h"
#include "languages/script.h"

static bool add_drivers(struct build *build) {
    const struct script_file files[] = {
        {"gauntlet_calling.js", embedded_languages_javascript_embedded_gauntlet_calling_js},
        {"gauntlet_driver.js", embedded_languages_javascript_embedded_gauntlet_driver_js},
        {"gauntlet_errors.js", embedded_languages_javascript_embedded_gauntlet_errors_js},
        {"gauntlet_finding.js", embedded_languages_javascript_embedded_gauntlet_finding_js},
        {"gauntlet_loading.js", embedded_languages_javascript_embedded_gauntlet_loading_js},
        {"gauntlet_nodes.js", embedded_languages_javascript_embedded_gauntlet_nodes_js},
        {"gauntlet_program.js", embedded_languages_javascript_embedded_gauntlet_program_js},
        {"gauntlet_repeater.js", embedded_languages_javascript_embedded_gauntlet_repeater_js},
        {"gauntlet_script.js", embedded_languages_javascript_embedded_gauntlet_script_js},
        {"gauntlet_statements.js", embedded_languages_javascript_embedded_gauntlet_statements_js},
        {"gauntlet_code.txt", text_string(&build->source->code)},
        /* Otherwise one in a folder above could declare these files to be ES modules. */
        {"package.json", "{}\n"},
        {0},
    };
    return add_files(build, files);
}

/* The stack stops short of the limit, so that endless recursion is reported as what it is. */
static void add_limits(struct words *command, uint64_t memory) {
    const int64_t most_stack = 1 << 30;
    if (!memory)
        return;
    words_format(command, "--stack-size=%" PRId64,
                 min64((int64_t)memory / 4 * 3, most_stack) >> 10);
    words_format(command, "--max-old-space-size=%" PRIu64, memory >> 20);
}

static bool build_javascript(struct build *build) {
    struct words *command = &build->recipe.command;
    if (!add_tool(build, command, "node nodejs", true) || !add_drivers(build))
        return false;
    add_limits(command, build->workspace->limits.memory);
    if (build->as_function) {
        WORDS_ADD(command, "--experimental-vm-modules", "--no-warnings");
        words_format(command, "%s/gauntlet_driver.js", build->folder);
    } else {
        build->recipe.repeats_itself = true;
        WORDS_ADD(command, "--require");
        words_format(command, "%s/gauntlet_program.js", build->folder);
        WORDS_ADD(command, build->source->path);
    }
    finish_script(build);
    const struct outcome last = build->rehearsal.last;
    if (build->as_function || last.ending != CRASHED || last.line)
        return true;

    /* A program that is an ES module does not tell where its syntax is wrong, but Node can. */
    SCOPED_WORDS check = {0};
    WORDS_ADD(&check, command->items[0], "--check", build->source->path);
    return compile(build, &check);
}

const struct toolchain javascript_toolchain = {
    .syntax = &javascript_syntax,
    .may_be_program = is_always_program,
    .may_read_input = script_reads_input,
    .build = build_javascript,
};
