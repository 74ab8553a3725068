#include "base/clock.h"
#include "base/number.h"
#include "cli/arguments.h"
#include "cli/input.h"
#include "cli/pictures.h"
#include "cli/terminal.h"
#include "present/chart.h"
#include "present/json.h"
#include "puzzles/teaching.h"

#include <string.h>

struct race {
    const struct teaching *teaching;
    int count;
    struct showing showings[MOST_SERIES];
    double seconds[MOST_SERIES];
    bool timed_out; /* some strategy did */
};

/* Each strategy has the whole of --timeout, so that a slow one costs only its own row. */
static bool run_race(struct task *task, const gauntlet_instance *instance, struct race *race) {
    race->teaching = teaching_of(instance->puzzle);
    const struct strategy *strategies = race->teaching->strategies;
    for (race->count = 0; strategies[race->count].name && race->count < MOST_SERIES;
         race->count++) {
        struct showing *showing = &race->showings[race->count];
        start_clock(task);
        bool ended =
            try_strategy(&task->run, instance, &strategies[race->count], STEP_BUDGET, showing);
        race->seconds[race->count] = clock_seconds() - task->started;
        if (!ended && task->run.status != GAUNTLET_CANCELLED)
            return false;
        if (!ended) {
            clear_error(&task->run);
            gauntlet_say(&showing->why_not, "stopped by --timeout");
            race->timed_out = true;
        }
    }
    return true;
}

static enum exit_status report_time_out(void) {
    note("a strategy gave no answer within the time that --timeout allows");
    return EXIT_LIMIT;
}

/* `size` is that of a generated instance, or 0 for the person's own. */
static void write_race_json(struct text *out, const struct race *race, int64_t size) {
    json_open(out, NULL, '{');
    if (size)
        json_integer(out, "size", size);
    json_open(out, "strategies", '[');
    for (int i = 0; i < race->count; i++) {
        const struct showing *showing = &race->showings[i];
        json_open(out, NULL, '{');
        json_string(out, "name", showing->strategy->name);
        json_bool(out, "finished", showing->finished);
        if (showing->finished)
            json_integer(out, "answer", showing->answer);
        else
            json_null(out, "answer");
        json_integer(out, "visited", showing->visited);
        json_integer(out, "work", showing->work);
        json_decimal(out, "seconds", race->seconds[i], 9);
        json_close(out, '}');
    }
    json_close(out, ']');
    json_close(out, '}');
    text_add_char(out, '\n');
}

static void write_count(struct text *out, int width, int64_t count) {
    SCOPED_TEXT digits = {0};
    text_add_grouped(&digits, count);
    text_format(out, "%*s", width, text_string(&digits));
}

static void write_race(struct text *out, const struct race *race, struct page page) {
    enum { COUNT_WIDTH = 14 };
    bool has_reads = race->teaching->counts_reads;
    int64_t most = 1, width = (int64_t)strlen("gave up");
    for (int i = 0; i < race->count; i++) {
        most = max64(most, race->showings[i].work);
        width = max64(width, digits_of(race->showings[i].answer));
    }
    int64_t bar =
        clamp64(page.width - 24 - width - (has_reads ? 2 * COUNT_WIDTH : COUNT_WIDTH), 1, 40);
    text_format(out, "%-10s %*s%*s", "strategy", (int)width, "answer", COUNT_WIDTH, "visited");
    if (has_reads)
        text_format(out, "%*s", COUNT_WIDTH, "reads");
    text_format(out, " %9s  %ss, on a log scale\n", "time", work_unit(race->teaching));
    for (int i = 0; i < race->count; i++) {
        const struct showing *showing = &race->showings[i];
        SCOPED_TEXT time = {0};
        text_add_duration(&time, race->seconds[i]);
        text_format(out, "%-10s ", showing->strategy->name);
        if (showing->finished)
            text_format(out, "%*" PRId64, (int)width, showing->answer);
        else
            text_format(out, "%*s", (int)width, "gave up");
        write_count(out, COUNT_WIDTH, showing->visited);
        if (has_reads)
            write_count(out, COUNT_WIDTH, showing->work);
        text_format(out, " %9s  ", text_string(&time));
        if (showing->work)
            write_log_bar(out, showing->work, most, bar, page.colour);
        text_add_char(out, '\n');
    }
    text_add_char(out, '\n');
    for (int i = 0; i < race->count; i++) {
        const struct showing *showing = &race->showings[i];
        SCOPED_TEXT words = {0};
        text_format(&words, "%s; one visit is %s%s%s", showing->strategy->summary,
                    showing->strategy->visit, showing->finished ? "" : "; ", showing->why_not.text);
        text_format(out, "%-10s ", showing->strategy->name);
        text_add_wrapped(out, text_string(&words), 11, page.width);
        text_add_char(out, '\n');
    }
    if (has_reads) {
        text_add_char(out, '\n');
        text_add_wrapped(out, WHAT_A_READ_IS, 0, page.width);
        text_add_char(out, '\n');
    }
}

static enum exit_status draw_race(struct task *task, const gauntlet_instance *instance,
                                  const struct race *race) {
    struct scene scenes[MOST_SERIES] = {0};
    SCOPED_TEXT svg = {0};
    SCOPED_TEXT title = {0};
    text_format(&title, "Where each strategy spent its %ss, on one log scale",
                work_unit(race->teaching));
    int64_t most = 0;
    for (int i = 0; i < race->count; i++)
        most = max64(most, race->showings[i].work);
    for (int i = 0; i < race->count && run_ok(&task->run); i++) {
        SCOPED_MOMENT again = {0};
        scenes[i].page.width = instance->puzzle->linear ? 1200 : 410;
        draw_visits(&task->run, instance, race->showings[i].strategy, INT64_MAX, most, &again,
                    &scenes[i]);
    }
    if (run_ok(&task->run))
        write_scenes_svg(&svg, scenes, race->count, text_string(&title));
    for (int i = 0; i < race->count; i++)
        release_scene(&scenes[i]);
    return run_ok(&task->run) ? save_picture(task->invocation, &svg) : EXIT_TROUBLE;
}

static bool picture_goes_to_output(const struct invocation *invocation) {
    return invocation->flag[FLAG_OUTPUT] && strcmp(invocation->flag[FLAG_OUTPUT], "-") == 0;
}

static enum exit_status compare_one(struct task *task, const gauntlet_instance *instance) {
    int64_t *compared = task->user;
    struct race race = {0};
    SCOPED_TEXT out = {0};
    if (!run_race(task, instance, &race))
        return EXIT_TROUBLE;
    if (task->invocation->flag[FLAG_JSON]) {
        write_race_json(&out, &race, 0);
    } else {
        text_add(&out, (*compared)++ ? "\n" : "");
        write_race(&out, &race, terminal_page());
    }
    enum exit_status status =
        picture_goes_to_output(task->invocation) ? EXIT_DONE : print_text(&out);
    if (status == EXIT_DONE && race.timed_out)
        return report_time_out();
    task->started = 0; /* Drawing repeats work that has been done in time. */
    return status == EXIT_DONE && task->invocation->flag[FLAG_OUTPUT]
               ? draw_race(task, instance, &race)
               : status;
}

/* ---- --sizes ---- */

static enum exit_status choose_sizes(const struct invocation *invocation, struct chart *chart) {
    const char *text = invocation->flag[FLAG_SIZES], *dots = strstr(text, "..");
    int64_t first = 0, last = 0;
    struct run run = new_run();
    if (!dots || gauntlet_parse_number(text, dots, &first) != NUMBER_WHOLE ||
        gauntlet_parse_number(dots + 2, dots + strlen(dots), &last) != NUMBER_WHOLE || first < 1 ||
        last < first)
        return complain("--sizes must be a range from 1, such as 2..20, not '%s'", text);
    if (!gauntlet_check_side(&run, invocation->puzzle, last, (struct place){0}))
        return report_failure(&run, "--sizes");
    chart->point_count = (int)min64(last - first + 1, MOST_POINTS);
    for (int i = 0; i < chart->point_count; i++)
        chart->sizes[i] = first + (last - first) * i / max64(chart->point_count - 1, 1);
    return EXIT_DONE;
}

static void add_point(struct text *out, struct chart *chart, const struct race *race, int point,
                      bool json) {
    int64_t size = chart->sizes[point];
    if (json) {
        write_race_json(out, race, size);
    } else if (!chart->series_count) {
        text_format(out, "%8s", "size");
        for (int i = 0; i < race->count; i++)
            text_format(out, "%12s", race->showings[i].strategy->name);
        text_add_char(out, '\n');
    }
    chart->series_count = race->count;
    for (int i = 0; i < race->count; i++) {
        const struct showing *showing = &race->showings[i];
        chart->series[i].name = showing->strategy->name;
        chart->series[i].values[point] = showing->finished ? showing->work : GAVE_UP;
        if (json)
            continue;
        if (i == 0)
            text_format(out, "%8" PRId64, size);
        if (showing->finished)
            write_count(out, 12, showing->work);
        else
            text_format(out, "%12s", "gave up");
        text_add(out, i + 1 == race->count ? "\n" : "");
    }
}

static enum exit_status compare_sizes(const struct invocation *invocation) {
    const struct testing *testing = testing_of(invocation->puzzle);
    const struct teaching *teaching = teaching_of(invocation->puzzle);
    const struct shape *shape = find_shape(testing, teaching->telling_shape);
    bool json = invocation->flag[FLAG_JSON];
    struct chart chart = {.quantity = teaching->counts_reads ? "reads" : "states visited"};
    struct race race = {0};
    struct task task;
    int64_t seed = 1;
    enum exit_status status = choose_sizes(invocation, &chart);
    if (status != EXIT_DONE || !begin_task(&task, invocation, NULL) ||
        !shape_flag(invocation, &shape) ||
        !number_flag(invocation, FLAG_SEED, 0, LARGEST_SEED, &seed))
        return status == EXIT_DONE ? EXIT_TROUBLE : status;

    SCOPED_TEXT out = {0};
    for (int i = 0; i < chart.point_count; i++) {
        SCOPED_INSTANCE instance = {0};
        start_clock(&task);
        if (!generate_instance(&task.run, testing, &invocation->settings, &shape, chart.sizes[i],
                               (uint64_t)seed, 0, &instance) ||
            !run_race(&task, &instance, &race))
            return report_failure(&task.run, NULL);
        add_point(&out, &chart, &race, i, json);
        show_progress("comparing", (i + 1.0) / chart.point_count);
    }
    SCOPED_TEXT title = {0};
    SCOPED_TEXT svg = {0};
    text_format(&title, "%s: %ss against size, on the shape \"%s\"", invocation->puzzle->name,
                work_unit(teaching), shape->name);
    chart.title = text_string(&title);
    if (!json) {
        text_format(&out, "\n%s\n", chart.title);
        write_chart_text(&out, &chart, terminal_page());
    }
    write_chart_svg(&svg, &chart);
    status = picture_goes_to_output(invocation) ? EXIT_DONE : print_text(&out);
    if (status == EXIT_DONE && invocation->flag[FLAG_OUTPUT])
        status = save_picture(invocation, &svg);
    return status == EXIT_DONE && race.timed_out ? report_time_out() : status;
}

static enum exit_status run_compare(const struct invocation *invocation) {
    if (check_picture_path(invocation) != EXIT_DONE)
        return EXIT_TROUBLE;
    if (!invocation->flag[FLAG_SIZES]) {
        if (invocation->flag[FLAG_SHAPE] || invocation->flag[FLAG_SEED])
            return complain("--shape and --seed go with --sizes");
        return (invocation->flag[FLAG_OUTPUT] ? for_the_instance : for_each_instance)(
            invocation, compare_one, &(int64_t){0});
    }
    bool has_instance =
        invocation->operand_count || invocation->flag[FLAG_TEXT] || invocation->flag[FLAG_EXAMPLE];
    for (int i = 0; invocation->puzzle->options[i].name; i++)
        has_instance |=
            invocation->puzzle->options[i].of_instance && invocation->settings.of[i].given;
    if (has_instance)
        return complain(
            "--sizes makes its own instances, so it takes none, nor an option that belongs to one");
    return compare_sizes(invocation);
}

const struct command compare_command = {
    .name = "compare",
    .operands = "PUZZLE [FILE] [-o OUT.svg]",
    .summary = "run every strategy side by side",
    .description = "Prints each strategy's answer, states visited and time, and with -o draws "
                   "where its work went. For mines it also counts reads of the field, which is "
                   "the work that differs there. "
                   "With --sizes it runs generated instances, and plots the work against size. A "
                   "strategy gives up after "
                   "20 million steps.",
    .examples =
        "  gauntlet gen bears --size 12 --shape random | gauntlet compare bears -o visits.svg\n"
        "  gauntlet compare bears --sizes 2..20 -o growth.svg\n",
    .flags = TAKES_INPUT | TAKES(SIZES) | TAKES(SHAPE) | TAKES(SEED) | TAKES(OUTPUT) | TAKES(JSON),
    .most_operands = 1,
    .reads_instances = true,
    .run = run_compare,
};
