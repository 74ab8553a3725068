#include "cli/report.h"

#include "cli/pictures.h"
#include "first_judge/growth.h"
#include "present/escape.h"
#include "puzzles/teaching.h"

#include <string.h>

enum { WIDTH = 80 };
static const char indent[] = "    ";

void write_solution_name(struct text *out, const struct submission *submission) {
    if (submission->path)
        text_add(out, submission->path);
    for (int i = 0; submission->command && i < submission->command->count; i++) {
        text_add(out, i ? " " : "");
        escape_shell(out, submission->command->items[i]);
    }
}

void write_failure_input(struct text *out, const struct failure *failure) {
    for (int64_t i = 0; i < failure->cases.count; i++)
        write_contest_form(out, &failure->cases.items[i].instance);
}

static void write_heading(struct text *out, const struct report *report, const char *heading) {
    text_format(out, report->colour ? "\n\x1b[1m%s\x1b[0m\n" : "\n%s\n", heading);
}

static void write_paragraph(struct text *out, const char *words) {
    text_add(out, indent);
    text_add_wrapped(out, words, (int64_t)strlen(indent), WIDTH);
    text_add_char(out, '\n');
}

/* Somebody else's words: escaped, indented, and cut to their first or last lines. */
static void write_quoted(struct text *out, const struct text *words, int most_lines,
                         bool from_end) {
    SCOPED_TEXT safe = {0};
    escape_lines(&safe, text_string(words), words->length);
    const char *start = text_string(&safe);
    int lines = 0;
    for (const char *at = start; *at; at++)
        lines += *at == '\n' || !at[1];
    if (lines > most_lines) {
        const char *cut = start;
        for (int i = 0; i < (from_end ? lines - most_lines : most_lines); i++)
            cut = strchr(cut, '\n') + 1;
        if (from_end)
            start = cut;
        else
            text_truncate(&safe, (size_t)(cut - start));
    }
    text_format(out, "%s", lines > most_lines && from_end ? "    ...\n" : "");
    text_add_prefixed(out, indent, start);
    text_format(out, "%s", lines > most_lines && !from_end ? "    ...\n" : "");
}

/* As a JSON object, which fits one line of a shell. */
static void write_one_line(struct text *out, const gauntlet_instance *instance) {
    const struct puzzle *puzzle = instance->puzzle;
    int required = gauntlet_required_option(puzzle);
    text_add_char(out, '{');
    if (required >= 0)
        text_format(out, "\"%s\": %" PRId64 ", ", puzzle->options[required].name,
                    instance->settings.of[required].number);
    text_format(out, "\"%s\": ", puzzle->key);
    struct call_form json = usual_call(JAVASCRIPT, puzzle);
    write_data(out, &json, instance);
    text_add_char(out, '}');
}

static void write_repeat_command(struct text *out, const struct report *report,
                                 const struct failure *failure) {
    static const enum flag repeated[] = {FLAG_SANDBOX,     FLAG_AS,         FLAG_FUNCTION,
                                         FLAG_RUN_WITH,    FLAG_TIME_LIMIT, FLAG_MEMORY_LIMIT,
                                         FLAG_OUTPUT_LIMIT};
    const struct invocation *invocation = report->invocation;
    const char *path = report->submission->path;
    text_format(out, "%s", indent);
    escape_shell(out, invocation->program);
    text_format(out, " test %s", invocation->puzzle->name);
    if (path) {
        text_add_char(out, ' ');
        escape_shell(out, path);
    }
    write_rule_flags(out, invocation->puzzle, &invocation->settings);
    for (size_t i = 0; i < COUNT_OF(repeated); i++) {
        if (!invocation->flag[repeated[i]])
            continue;
        text_format(out, " --%s", flags[repeated[i]].name);
        if (flags[repeated[i]].placeholder) {
            text_add_char(out, ' ');
            escape_shell(out, invocation->flag[repeated[i]]);
        }
    }
    SCOPED_TEXT input = {0};
    for (int64_t i = 0; i < failure->cases.count; i++) {
        text_add(&input, i ? " " : "");
        write_one_line(&input, &failure->cases.items[i].instance);
    }
    text_add(out, " --text ");
    escape_shell(out, text_string(&input));
    if (!path) {
        text_add(out, " -- ");
        write_solution_name(out, report->submission);
    }
    text_add_char(out, '\n');
}

static void write_size(struct text *out, uint64_t bytes) {
    int shift = bytes % (1 << 20) == 0 ? 20 : bytes % (1 << 10) == 0 ? 10 : 0;
    text_format(out, "%" PRIu64 " %s", bytes >> shift,
                shift == 20 ? "MiB"
                : shift     ? "KiB"
                            : "bytes");
}

static void write_got(struct text *out, const struct report *report,
                      const struct outcome *outcome) {
    const struct process_limits *limits = &report->contest->limits;
    if (outcome->verdict == TIME_LIMIT) {
        text_format(out, "no answer within %g s (--time-limit)", limits->seconds);
    } else if (outcome->verdict == MEMORY_LIMIT || outcome->verdict == OUTPUT_LIMIT) {
        bool memory = outcome->verdict == MEMORY_LIMIT;
        text_add(out, "more than ");
        write_size(out, memory ? limits->memory : limits->output);
        text_add(out, memory ? " of memory (--memory-limit)" : " of output (--output-limit)");
    } else {
        escape_line(out, *outcome->got ? outcome->got : "nothing");
    }
}

static void write_expected(struct text *out, const struct test_case *test) {
    struct run run = new_run();
    SCOPED_SOLUTION solution = {0};
    text_format(out, "%sexpected  %" PRId64, indent, test->expected);
    if (test->expected < 0)
        text_add(out, ", as there is no route");
    else if (test->instance.puzzle->solve(&run, &test->instance, true, &solution))
        text_format(out, *solution.route ? ", by the route %s" : ", with no move%s",
                    solution.route);
    text_add_char(out, '\n');
}

/* Only while it is small enough to help. */
static void write_picture(struct text *out, const struct report *report,
                          const gauntlet_instance *instance) {
    enum { MOST_CELLS = 160 };
    struct run run = new_run();
    SCOPED_SCENE scene = {.page = terminal_page()};
    SCOPED_TEXT picture = {0};
    scene.page.width = clamp64(scene.page.width, 24, WIDTH) - (int64_t)strlen(indent);
    if (instance->grid.rows * instance->grid.cols > MOST_CELLS ||
        !draw_instance(&run, instance, THE_SOLUTION, NULL, &scene))
        return;
    text_truncate(&scene.title, 0);
    write_scene_text(&picture, &scene);
    write_heading(out, report, "The right solution");
    text_add_prefixed(out, indent, text_string(&picture));
}

static void write_failure(struct text *out, const struct report *report,
                          const struct failure *failure, const char *heading) {
    const struct judgement *judgement = report->judgement;
    SCOPED_TEXT input = {0};
    write_heading(out, report,
                  failure->cases.count > 1 ? "Shortest run of calls whose last one fails"
                                           : heading);
    write_failure_input(&input, failure);
    text_add_prefixed(out, indent, text_string(&input));
    text_add_char(out, '\n');
    for (int64_t i = 0; judgement->callee.length && i < failure->cases.count; i++) {
        SCOPED_TEXT call = {0};
        write_call(&call, &judgement->call, judgement->callee.bytes,
                   &failure->cases.items[i].instance);
        text_format(out, "%scall      ", indent);
        escape_line(out, text_string(&call));
        text_add_char(out, '\n');
    }
    write_expected(out, failing_case(failure));
    text_format(out, "%sgot       ", indent);
    write_got(out, report, &failure->outcome);
    text_add_char(out, '\n');
    if (failure->outcome.verdict == WRONG_ANSWER && !failure->outcome.is_number &&
        !judgement->mistake)
        text_format(out, "%s          %s\n", indent,
                    judgement->callee.length
                        ? "(a function must return one whole number)"
                        : "(a program must print the number alone, with no prompt)");
    if (failure->outcome.detail.length) {
        text_add_char(out, '\n');
        write_quoted(out, &failure->outcome.detail, 20, true);
    }
    write_picture(out, report, &failing_case(failure)->instance);
    if (!report->contest->given.count) {
        write_heading(out, report, "Repeat it, with the solution's own prints");
        write_repeat_command(out, report, failure);
    }
}

static void write_mistake(struct text *out, const struct report *report,
                          const struct mistake *mistake) {
    SCOPED_TEXT words = {0};
    text_format(&words, "Likely mistake: %s", mistake->id);
    write_heading(out, report, text_string(&words));
    text_truncate(&words, 0);
    text_add(&words, mistake->explanation);
    if (mistake->reading)
        text_format(&words, " If your statement reads the other way, test with `%s`.",
                    mistake->reading);
    write_paragraph(out, text_string(&words));
}

static void write_growth(struct text *out, const struct report *report,
                         const struct growth *growth) {
    enum { SHOWN = 7, COLUMN = 10 };
    SCOPED_TEXT line = {0};
    text_format(&line, "Growth on the shape \"%s\": %s", growth->shape,
                reading_name(growth->reading));
    write_heading(out, report, text_string(&line));
    for (int row = 0; row < 2; row++) {
        text_format(out, "%s%s", indent, row ? "time" : "size");
        for (int i = (int)max64(growth->count - SHOWN, 0); i < growth->count; i++) {
            text_truncate(&line, 0);
            text_format(&line, "%s", row && growth->rungs[i].timed_out ? ">" : "");
            if (row)
                text_add_duration(&line, growth->rungs[i].seconds);
            else
                text_format(&line, "%" PRId64, growth->rungs[i].size);
            text_format(out, "%*s", COLUMN, text_string(&line));
        }
        text_add_char(out, '\n');
    }
}

static void write_summary(struct text *out, const struct report *report) {
    const struct judgement *judgement = report->judgement;
    SCOPED_TEXT name = {0};
    write_solution_name(&name, report->submission);
    if (judgement->file.length)
        text_format(&name, " (%s)", judgement->file.bytes);
    escape_line(out, text_string(&name));
    const char *colour = judgement->verdict == ACCEPTED ? "\x1b[1;32m" : "\x1b[1;31m";
    text_format(out, ": %s%s%s\n", report->colour ? colour : "", verdict_name(judgement->verdict),
                report->colour ? "\x1b[0m" : "");
    if (judgement->cases) {
        text_add(out, "Passed ");
        text_add_grouped(out, judgement->passed);
        text_add(out, " of ");
        text_add_grouped(out, judgement->cases);
        text_format(out, " case%s, as a %s", plural(judgement->cases),
                    judgement->callee.length ? "function" : "program");
        text_add(out, judgement->runner.length ? ", with " : "");
    } else if (judgement->runner.length && judgement->verdict != NOT_JUDGED) {
        text_add(out, "No case was run. Tried with ");
    } else {
        return;
    }
    escape_line(out, text_string(&judgement->runner));
    text_add(out, ".\n");
}

void write_report(struct text *out, const struct report *report) {
    const struct judgement *judgement = report->judgement;
    write_summary(out, report);
    if (judgement->reason.length) {
        text_add_char(out, '\n');
        write_quoted(out, &judgement->reason, 30, false);
    }
    if (judgement->prints.length) {
        write_heading(out, report, "It printed");
        write_quoted(out, &judgement->prints, 1000, true);
    }
    if (judgement->mistake)
        write_mistake(out, report, judgement->mistake);
    if (failing_case(&judgement->smallest))
        write_failure(out, report, &judgement->smallest,
                      report->contest->given.count   ? "Failing input"
                      : is_limit(judgement->verdict) ? "Smallest input found that reaches the limit"
                                                     : "Smallest failing input");
    if (failing_case(&judgement->beyond_edge))
        write_failure(out, report, &judgement->beyond_edge,
                      "That is a special case. The smallest that is not");
    if (judgement->growth.reading != NOT_TIMED)
        write_growth(out, report, &judgement->growth);
}
