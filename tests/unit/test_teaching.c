#include "support.h"

#include "judge/plan/plan.h"
#include "present/document.h"
#include "problem/puzzle.h"
#include "puzzles/bears/bears.h"
#include "puzzles/mario/mario.h"
#include "puzzles/mines/mines.h"
#include "puzzles/teaching.h"

#include <stdlib.h>
#include <string.h>

typedef void instance_check(const gauntlet_instance *instance, int64_t answer);

static int64_t answer_to(const gauntlet_instance *instance) {
    struct run run = new_run();
    struct solution solution;
    assert_true(instance->puzzle->solve(&run, instance, false, &solution));
    return solution.answer;
}

/* Small instances of every shape; mines with and without a goal, and mario under several rules. */
static void for_small_instances(const struct puzzle *puzzle, instance_check *check) {
    static const struct settings readings[] = {
        {{{0}}}, {{{true, 1}, {true, 2}, {true, 0}, {true, 1}}}, {{{true, 3}, {true, 0}}}};
    for (size_t i = 0; i < (puzzle == &gauntlet_mario ? COUNT_OF(readings) : 1); i++) {
        struct run run = new_run();
        SCOPED_ARENA arena = {0};
        const struct problem *problem = &open_puzzle(&arena, puzzle, &readings[i])->problem;
        struct cases plan =
            make_plan(&arena, problem, &(struct plan_options){1, 300, puzzle->linear ? 13 : 6})
                .cases;
        for (int64_t k = 0; k < plan.count; k++) {
            SCOPED_INSTANCE made = {0};
            gauntlet_instance *instance = &made;
            assert_true(make_instance(&run, problem, plan.items[k].arguments, instance));
            if (puzzle == &gauntlet_mines && k % 2)
                instance->settings.of[MINES_TO] = (struct setting){
                    true, .square = {k / 2 % instance->grid.rows, k / 16 % instance->grid.cols}};
            check(instance, answer_to(instance));
        }
    }
}

static void check_strategies(const gauntlet_instance *instance, int64_t answer) {
    for (const struct strategy *strategy = teaching_of(instance->puzzle)->strategies;
         strategy->name; strategy++) {
        struct run run = new_run();
        struct solution solution;
        assert_true(strategy->solve(&run, instance, true, &solution));
        assert_int_equal(solution.answer, answer);
        assert_route(instance, solution.route, answer);
        release_solution(&solution);
        assert_int_equal(run.memory_used, 0);
    }
}

static void check_hints(const gauntlet_instance *instance, int64_t answer) {
    struct run run = new_run();
    SCOPED_TEXT route = {0};
    for (char move = 1; move;) {
        SCOPED_REPLAY replay = {0};
        assert_true(gauntlet_play(&run, instance, text_string(&route), NULL, NULL, &replay));
        assert_true(teaching_of(instance->puzzle)->hint(&run, instance, &replay.walker, &move));
        text_add_bytes(&route, &move, move != 0);
        assert_false(replay.illegal);
        if (!move)
            assert_int_equal(instance->puzzle->score(instance, &replay.walker), answer);
    }
}

static void check_pictures(const gauntlet_instance *instance, int64_t answer) {
    static const struct page pages[] = {
        {true, 20}, {true, 80, true}, {false, 960}, {false, 300, .embedded = true}};
    const char *moves = instance->puzzle->moves;
    const char route[] = {moves[1], moves[0], moves[1], moves[1], '\0'};
    for (size_t i = 0; i < 4 * COUNT_OF(pages); i++) {
        struct run run = new_run();
        enum subject subject = (enum subject)(i % 4);
        SCOPED_SCENE scene = {.page = pages[i / 4]};
        SCOPED_TEXT out = {0};
        assert_true(draw_instance(&run, instance, subject,
                                  subject == A_ROUTE || subject == A_GAME ? route : NULL, &scene));
        assert_true(subject != THE_SOLUTION ||
                    (answer < 0) == (strstr(scene.title.bytes, "no route") != NULL));
        if (!scene.page.is_terminal)
            write_scenes_svg(&out, &scene, 1, NULL);
        else
            write_scene_text(&out, &scene);
        for (const char *line = out.bytes; i < 4 && *line; line = strchr(line, '\n') + 1)
            assert_true(strcspn(line, "\n") <= 30); /* a legend's entry is never broken */
    }
}

TEST(every_strategy_hint_and_picture_on_small_instances) {
    for (const struct puzzle *const *puzzle = gauntlet_puzzles; *puzzle; puzzle++) {
        for_small_instances(*puzzle, check_strategies);
        for_small_instances(*puzzle, check_hints);
        for_small_instances(*puzzle, check_pictures);
    }
}

static struct showing showing_of(const char *name, const char *text, int64_t budget) {
    struct run run = new_run();
    struct showing showing;
    SCOPED_INSTANCE instance = instance_from(&gauntlet_bears, text);
    assert_true(
        try_strategy(&run, &instance, find_strategy(&bears_teaching, name), budget, &showing));
    return showing;
}

TEST(the_searches_count_each_room_entered_and_keep_to_a_budget) {
    for (int i = 0; i < 2; i++) {
        const char *name = i ? "stack" : "recursive";
        assert_int_equal(showing_of(name, gauntlet_bears.example, 19).visited, 19);
        assert_false(showing_of(name, gauntlet_bears.example, 18).finished);
        assert_int_equal(showing_of(name, "f(7, [[0,2,5],[1,1,3],[2,1,1]])", 99).visited, 7);
        assert_int_equal(showing_of(name, "f(3, [[0,3],[1,2]])", 99).answer, 0);
    }
    assert_int_equal(showing_of("heuristic", "f(5, [[0,1],[4,1]])", 99).visited, 3);
    assert_int_equal(showing_of("paced", "f(4, [[0,9],[2,2]])", 99).visited, 3);
}

/* What a line of a table has in that column, past any marks; "" if the line is too short. */
static const char *cell_of(const char *line, int column) {
    for (int i = 0; i < column; i++)
        if (*(line += 1 + strcspn(line + 1, "|\n")) != '|')
            return "";
    return line + 1 + strspn(line + 1, " *[");
}

/* The least number that any part of the table has under a heading, in the row with that label or
 * with 0 in every row; or -1. */
static int64_t printed(const char *markdown, int64_t label, int64_t heading) {
    const char *sets = strstr(markdown, "These are the sets");
    const char *line = sets ? sets : strstr(markdown, "## The table"), *end = strstr(line, "\n## ");
    int64_t least = -1;
    for (int column = 0; (line = strstr(line + 1, "\n|")) && ++line < end;) {
        if (line[-2] == '\n') {
            for (column = 30; column > 0; column--)
                if (is_digit(*cell_of(line, column)) &&
                    strtoll(cell_of(line, column), NULL, 10) == heading)
                    break;
        } else if (column && is_digit(*cell_of(line, column)) &&
                   (!label || strtoll(cell_of(line, 0), NULL, 10) == label)) {
            int64_t entry = strtoll(cell_of(line, column), NULL, 10);
            least = least < 0 ? entry : min64(least, entry);
        }
    }
    return least;
}

/* Each entry is the answer to a smaller instance, which the fast solver gets as well. */
static void check_printed_table(const gauntlet_instance *instance, int64_t answer) {
    struct run run = new_run();
    SCOPED_TEXT markdown = {0};
    (void)answer;
    assert_true(write_explanation(&run, &markdown, instance, AS_FIELDS));
    assert_null(strstr(markdown.bytes, "`--"));
    assert_null(strstr(markdown.bytes, "{{"));
    for (int64_t i = 0; i < instance->grid.rows * instance->grid.cols; i++) {
        struct square at = {i / instance->grid.cols, i % instance->grid.cols};
        gauntlet_instance part = *instance;
        if (instance->puzzle == &gauntlet_mines) {
            part.settings.of[MINES_TO] = (struct setting){true, .square = at};
        } else {
            part.grid.rows = at.row + 1;
            part.grid.cols = at.col + 1;
        }
        if (instance->puzzle->linear)
            part.settings.of[MARIO_OVERSHOOT].number &= part.grid.cols == instance->grid.cols;
        assert_int_equal(
            printed(markdown.bytes, instance->puzzle->linear ? 0 : at.row + 1, at.col + 1),
            answer_to(&part));
    }
}

TEST(the_printed_tables_agree_with_the_fast_solver) {
    for (const struct puzzle *const *puzzle = gauntlet_puzzles; *puzzle; puzzle++)
        for_small_instances(*puzzle, check_printed_table);
}

/* Stepping from each moment to the next must meet every visit, and end where a whole run does. */
static void check_moments(const gauntlet_instance *instance, const struct strategy *strategy) {
    struct run run = new_run();
    struct showing whole;
    assert_true(try_strategy(&run, instance, strategy, STEP_BUDGET, &whole));
    for (int64_t steps = 0, visited = 0;;) {
        SCOPED_SCENE scene = {.page = {.width = 300, .embedded = true}};
        SCOPED_MOMENT moment = {0};
        assert_true(draw_visits(&run, instance, strategy, steps, steps, &moment, &scene));
        assert_int_equal(moment.showing.work, steps);
        assert_int_equal(moment.entry_count, strategy->entries ? moment.showing.visited : 0);
        if (moment.showing.finished) {
            assert_int_equal(moment.showing.visited, whole.visited);
            assert_int_equal(steps, whole.work);
            return;
        }
        assert_true(steps == 0 || moment.showing.visited > visited);
        assert_int_equal(moment.since, steps);
        visited = moment.showing.visited;
        steps = moment.until;
    }
}

TEST(a_strategy_can_be_watched_visit_by_visit) {
    for (const struct puzzle *const *puzzle = gauntlet_puzzles; *puzzle; puzzle++) {
        SCOPED_INSTANCE instance = instance_from(*puzzle, (*puzzle)->example);
        for (const struct strategy *each = teaching_of(*puzzle)->strategies; each->name; each++)
            check_moments(&instance, each);
    }
}

TEST(a_large_game_is_drawn_cell_by_cell_around_the_player) {
    enum { SPACES = 1000 };
    SCOPED_TEXT text = {0};
    SCOPED_TEXT moves = {0};
    text_repeat(&text, "N", SPACES);
    SCOPED_INSTANCE instance = instance_from(&gauntlet_mario, text_string(&text));
    for (int64_t col = 0; col < SPACES; col += 37, text_repeat(&moves, "A", 37)) {
        struct run run = new_run();
        SCOPED_SCENE scene = {.page = {.width = 300, .embedded = true}};
        assert_true(draw_instance(&run, &instance, A_GAME, text_string(&moves), &scene));
        assert_true(scene.block == 1 && is_in_scene(&scene, scene.walker));
        assert_int_equal(scene.origin.col + scene.walker.col, col);
    }
}

TEST(documents_escape_their_text) {
    static const char source[] = "# T\n\na < `b_c` **d**\n\n- 5%\n\n| x |\n|-:|\n| 10 |\n";
    static const char *const expected[] = {
        [FORMAT_MARKDOWN] = "# T\n\na < `b_c` **d**\n\n- 5%\n\n|  x |\n|---:|\n| 10 |\n",
        [FORMAT_HTML] = "<p>a &lt; <code>b_c</code> <strong>d</strong></p>\n<ul>\n<li>5%</li>",
        [FORMAT_TEX] = ("\\problemname{T}\n\na \\textless{} \\texttt{b\\_c} "
                        "\\textbf{d}\n\n\\begin{itemize}\n\\item 5\\%"),
    };
    for (enum format format = 0; format < COUNT_OF(expected); format++) {
        SCOPED_TEXT out = {0};
        write_document(&out, source, format);
        assert_non_null(strstr(out.bytes, expected[format]));
    }
}

TEST(a_wide_table_is_split_evenly_and_repeats_its_first_column) {
    SCOPED_TEXT table = {0};
    text_add(&table, "| x | a | b | c | d |\n|-|-|-|-|-|\n| wide |");
    for (int i = 0; i < 4; i++)
        text_format(&table, " %025d |", i);
    text_add(&table, "\n| half | | | | 7 |");
    split_table(&table);
    assert_non_null(strstr(table.bytes, "|x|a|b|\n|-|-|-|\n|wide|"));
    assert_non_null(strstr(table.bytes, "01|\n\n|x|c|d|\n|-|-|-|\n|wide|"));
    assert_non_null(strstr(table.bytes, "03|\n|half||7|\n"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_strategy_hint_and_picture_on_small_instances),
        cmocka_unit_test(the_searches_count_each_room_entered_and_keep_to_a_budget),
        cmocka_unit_test(the_printed_tables_agree_with_the_fast_solver),
        cmocka_unit_test(a_strategy_can_be_watched_visit_by_visit),
        cmocka_unit_test(a_large_game_is_drawn_cell_by_cell_around_the_player),
        cmocka_unit_test(documents_escape_their_text),
        cmocka_unit_test(a_wide_table_is_split_evenly_and_repeats_its_first_column),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
