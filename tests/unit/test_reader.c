/* Each input is read three ways: whole, one byte at a time, and as UTF-16. */
#include "support.h"

#include "base/text.h"
#include "read/reader.h"

#include <string.h>

/* What was read: each instance's cells, its given options, and then any error's place. */
static void describe(struct text *out, const gauntlet_instance *instance) {
    const struct puzzle *puzzle = instance->puzzle;
    text_add(out, out->length ? "; " : "");
    for (int64_t row = 0; row < instance->grid.rows; row++)
        for (int64_t col = 0; col < instance->grid.cols; col++) {
            int64_t cell = grid_at(&instance->grid, row, col);
            text_add(out, col ? (puzzle->alphabet ? "" : ",") : (row ? "/" : ""));
            if (puzzle->alphabet)
                text_add_char(out, puzzle->alphabet[cell]);
            else
                text_format(out, "%" PRId64, cell);
        }
    for (int i = 0; puzzle->options[i].name; i++) {
        struct setting setting = instance->settings.of[i];
        if (setting.given)
            text_format(out, " %s=%" PRId64, puzzle->options[i].name,
                        setting.number + 10 * setting.square.row + setting.square.col);
    }
}

static ptrdiff_t read_one_byte(void *user, char *buffer, size_t capacity) {
    (void)capacity;
    return gauntlet_read_span(user, buffer, 1);
}

static void assert_reads(const struct puzzle *puzzle, struct span input, gauntlet_source *source,
                         const char *expected) {
    struct run run = new_run();
    struct reader reader;
    struct settings none = {0};
    struct span rest = input;
    SCOPED_TEXT got = {0};
    run.portable = source == read_one_byte;
    gauntlet_open_reader(&reader, &run, puzzle, &none, source, &rest);
    for (gauntlet_instance instance; gauntlet_read_instance(&reader, &instance);) {
        describe(&got, &instance);
        release_instance(&instance);
    }
    gauntlet_close_reader(&reader);
    if (!run_ok(&run))
        text_format(&got, "%s%s %" PRId64 ":%" PRId64, got.length ? "; " : "",
                    run.status == GAUNTLET_TOO_LARGE ? "limit" : "error", run.place.line,
                    run.place.column);
    if (strcmp(text_string(&got), expected) != 0)
        fail_msg("%.200s\nread as: %.200s (%s)\nexpected: %.200s", input.at, text_string(&got),
                 run.message, expected);
    assert_int_equal(run.memory_used, 0);
}

static void expect(const struct puzzle *puzzle, const char *input, const char *expected) {
    struct span span = {input, input + strlen(input)};
    assert_reads(puzzle, span, gauntlet_read_span, expected);
    assert_reads(puzzle, span, read_one_byte, expected);
    for (int big_endian = 0; big_endian < 2; big_endian++) {
        SCOPED_TEXT wide = {0};
        text_add(&wide, big_endian ? "\xfe\xff" : "\xff\xfe");
        for (const char *at = input; *at; at++) {
            if (*at & 0x80)
                return;
            text_add_bytes(&wide, (char[]){0, *at, 0} + !big_endian, 2);
        }
        assert_reads(puzzle, (struct span){wide.bytes, wide.bytes + wide.length},
                     big_endian ? read_one_byte : gauntlet_read_span, expected);
    }
}

#define MINES(input, expected) expect(&gauntlet_mines, input, expected)
#define BEARS(input, expected) expect(&gauntlet_bears, input, expected)
#define MARIO(input, expected) expect(&gauntlet_mario, input, expected)

TEST(contest_form) {
    MINES("2\n-M\n--\n1 3\n--M", "-M/--; --M");
    BEARS("2 9\n0 1\n300 70000\n1 3 5\n0 4 99999999999999\n",
          "0,1/300,70000 food=9; 0,4,99999999999999 food=5");
    BEARS("food = 4\n2\n0 1\n2 3", "0,1/2,3 food=4");
    MARIO("3\nNMS\n2\nN\nM\n", "NMS; NM");
    MINES("3\n---\n---\n", "error 1:1");
    MINES("1\n-\n-\n", "-; error 3:1");
    MINES("0\n", "error 1:1");
    MINES("1,2,3\n-,-,-\n", "error 1:1");
    MARIO("4\nNMS\n", "error 2:1");
    BEARS("food=1\n1 2\n0\n", "error 2:3");
}

TEST(bare_rows) {
    MINES("-m\r\n*.\r\n", "-M/M-");
    MINES("-M\r--", "-M/--");
    MINES("\xef\xbb\xbfWeek 9\n\n#note\n// more\n- M  # top\n/* a\nb */\n-\xc2\xa0-\n\x1a",
          "-M/--");
    MINES("-M --", "-M/--");
    MINES("\"-M\",\n\"--\"\n", "-M/--");
    MINES(",-,M,\n,-,-,\n\"\",\"\",\n", "-M/--");
    MINES("```\n|-|M|\n|-|-|\n```\n", "-M/--");
    MINES("['-', 'M']\n['-', '-']\n", "-M/--");
    BEARS("Food,8\n0.0;+1\n2e1;\"3\"\n", "0,1/20,3 food=8");
    BEARS("[0, 1]\n[2, 3]\nfood: 8\n", "0,1/2,3 food=8");
    MARIO("NM\nn, s, n\nN\n", "NM; NSN; N");
    MARIO("Level\nN\nM\nS\n", "NMS");
    MARIO("N\nM\nNSN\n", "N; M; NSN");
    MARIO("landscape: NMN", "NMN");
}

TEST(damaged_rows) {
    MINES("", "error 1:1");
    MINES("only words", "error 1:1");
    MINES("-?\n--\n", "error 1:2");
    MINES("--\n#-\n", "error 2:1");
    MINES("--\n- #\n", "error 2:3");
    MINES("--\nthe end\n", "error 2:1");
    MINES("\xc3\xa9\xc3\xa9\xc3\xa9\n-\xe2\x80\x93\n--", "error 2:2");
    MINES("--\n--\n\n--\n--\n", "error 1:1");
    MINES("\n M-\n --\n", "error 2:2");
    MINES(",-,-\n-,-,\n", "error 2:1");
    BEARS("food,9\nNaN,1,3\n2,2,9\n0,1\n2,3\n", "error 2:1");
    MINES("n/a,M,-\n-,-,-\n-,-,-\n", "error 1:1");
    BEARS("Assignment 3, 2024\nfood 5\n0\n", "0 food=5");
    BEARS("food 5\n0 1\n2 -3\n", "error 3:3");
    BEARS("food 5\n0 1\n2 1.000\n", "error 3:3");
    BEARS("food 5\n0 1,000\n", "error 2:5");
    BEARS("food 5\n0,,1\n", "error 2:4");
    BEARS("0 1\n2 3\n", "error 1:1");
    MARIO("NM NN", "error 1:4");
    MARIO("NN\nS\n", "NN; error 2:1");
    MARIO("jump = 3\nNSSN", "error 1:1");
}

TEST(literals_among_prose) {
    MINES("vector<string> v = {\"-M\", // top\n \"--\",};", "-M/--");
    MINES("char f[2][2] = {{'-','M'},{'-','-'}};", "-M/--");
    MINES("Arrays.asList(\"-M-\", \"---\")", "-M-/---");
    MINES("[\"-\", \"M\"]", "-/M");
    MINES("[\xe2\x80\x98-M\xe2\x80\x99, \xe2\x80\x9c--\xe2\x80\x9d]", "-M/--");
    MINES("0)\n{\"-\"}\nReturns: 1\n --\n --\n1)\n{\"--\"}", "-; --");
    BEARS("int[][] g = new int[][] { new int[]{0, 1L} };\nint food = 6;", "0,1 food=6");
    BEARS("print(answer(6, ((0, 1), (2, 3))))", "0,1/2,3 food=6");
    BEARS("solve(vec![vec![0, 1]], 6)", "0,1 food=6");
    BEARS("Food = 6\nGrid = [[0]]\nOutput 6, by [0], so food = 6\nFood = 2\nGrid = [[0,1]]",
          "0 food=6; 0,1 food=2");
    MARIO("L[1..3] = [N, M, N]", "NMN");
    MARIO("String s = \"NMN\";\nminActions('NN')", "NMN; NN");
    MINES("{\"--\",\n\"--\"", "error 1:1");
    MINES("{\"--\"]", "error 1:6");
    BEARS("f(1, [[0,,1]])", "error 1:10");
    BEARS("f(1, [[0,1],[2]])", "error 1:15");
    BEARS("f(1, [[0,1]]], [2,3]])", "error 1:13");
    BEARS("f(1, [[0]])\nfood = 2", "0 food=1; error 2:8");
    MARIO("[\"NN\", \"NM\"]", "error 1:9");
}

TEST(statements_and_code_are_not_mistaken_for_data) {
    BEARS("grid = [[0]], food = 7\nOutput: 7\nHe ends with food = 0.\ngrid = [[0]], food = 9",
          "0 food=7; 0 food=9");
    BEARS("food = 3\nassertEquals(1, answer(food, new int[][]{{0}}));", "0 food=3");
    BEARS("answer(12,\n  [[0]])\nanswer(\n  5,\n  [[0]]\n)", "0 food=12; 0 food=5");
    BEARS("food: int = 4\ngrid: List[List[int]] = [[0]]", "0 food=4");
    BEARS("int food = 4; /* food = 7 */\nGrid g{\n{0, 1}, /* {2, 3} */\n};", "0,1 food=4");
    BEARS("food = 10**9\n[[0]]", "error 1:8");
    BEARS("food = 2 million\n[[0]]", "error 1:8");
    BEARS("food = 9\n0\t\t5\n1\t1\t\n", "error 2:4");
    MINES("Each is clear ('-') or a mine ('M').\n{\"--\"}\nReturns: 2\nA dash ('-') is clear.",
          "--");
    MINES("List.of(\n\"-M\",\n\"--\"\n);", "-M/--");
    MINES("l.add(\"-M\");\nl.add(\"--\");", "error 1:1");
    MINES("[\"--\"]\nto = (1, 2)", "--; error 2:1");
    MARIO("Input: landscape = NM\nOutput: 1\nAs L[2] = 'M', he grows.\nInput: NN\nOutput: 1",
          "NM; NN");
    MARIO("L = \"NM\" * 3", "error 1:10");
    MARIO("overshoot = true\nNN", "error 1:1");
}

TEST(a_number_that_ends_the_line_of_a_grid_is_its_food) {
    BEARS("[[0]] 7", "0 food=7");
    BEARS("[[0]] 7 ways", "error 1:3");
    BEARS("food = 12\n[[0]] 7\n[[0]]", "error 2:7");
}

TEST(only_an_argument_of_the_nearest_call_is_the_food) {
    BEARS("assertEquals(1, answer(new int[][]{{0}}, 12));", "0 food=12");
    BEARS("assertEquals(1, answer(new int[][]{{0}}, f));", "error 1:37");
    BEARS("assertEquals(1, answer(12, np.array([[0]])))", "0 food=12");
    BEARS("answer(12, to_grid([[0]]))", "0 food=12");
    BEARS(">>> answer(7, [[0]])\n7\n>>> answer(9, [[0]])\n9\n", "0 food=7; 0 food=9");
}

TEST(every_example_of_a_statement_is_read) {
    BEARS("**Input**\n```\n1 7\n0\n```\n**Output**\n7\n\n**Input**\n1 9\n0\n",
          "0 food=7; 0 food=9");
    BEARS("### Input\n1 7\n0\n### Output\n7\n### Input\n1 9\n0\n### Output\n9",
          "0 food=7; 0 food=9");
    BEARS("1 7\n0\nExpected output:\n7\nTest input:\n1 9\n0\n", "0 food=7; 0 food=9");
    BEARS("1 7\n0\nOutput: 7\nExample 2\n1 9\n0\n", "0 food=7; 0 food=9");
    BEARS("1 7\n0\n## output is 7\n1 9\n0\n", "0 food=7; 0 food=9");
    MARIO("NM\n## returns -1\nNS\n## expected output: 2\nNN", "NM; NS; NN");
    MARIO("Input: NM\nOutput: 1\nExample 1: he ends with jump = 3.", "NM");
    MARIO("landscape: \"NM\"\n\"expected\": 1", "NM");
    BEARS("*Input* [[0]], food = 3", "0 food=3");
    BEARS("**Food:** 12\n[[0]]", "0 food=12");
    MARIO("L = NMN\nOutput: 1\nL = NN\nOutput: 1\nL = \"N\"", "NMN; NN; N");
    MARIO("L[i] in {N, M, S}, or L[i] \xe2\x88\x88 {N,M,S}\nL = [N, M]", "NM");
    MINES("{\"--\"}\nReturns: 2\n\"--\",\"-M\"}\nReturns: 3", "--; error 3:10");
}

TEST(what_is_not_written_out_is_refused) {
    BEARS("food = 25 // 2\n[[0]]", "error 1:8");
    BEARS("food = 25 // 2 sacks\n[[0]]", "0 food=25");
    BEARS("food = 24 >> 1\n[[0]]", "error 1:8");
    BEARS("food = 7\nfood += 5\n[[0]]", "error 2:6");
    MARIO("L = 3 * [\"N\"]", "error 1:9");
    MARIO("L = \"N\".repeat(5)", "error 1:8");
    MARIO("L = \"NM\"\nL += \"NN\"", "NM; error 2:6");
    MARIO("L = \"NM\" \\\n  \"NN\"", "error 1:10");
    MARIO("L = \"NM\"\n  \"NN\";", "NM; error 2:3");
    MARIO("f(\"NSSN\", jump=3)", "error 1:11");
    MINES("[\"---\", ..., \"--M\"]", "error 1:9");
}

TEST(the_rule_of_a_markdown_table_is_no_row) {
    MINES("| A | B |\n|---|---|\n| - | M |\n| - | - |\n", "-M/--");
    MINES("| | |\n|-|-|\n| - | M |\n| - | - |\n", "-M/--");
    MINES("| - | M |\n| :-- | --: |\n| - | - |\n", "-M/--");
    MINES("|--|\n|-M|\n", "--/-M");
    BEARS("food = 3\n| 0 | 1 |\n|---|---|\n| 2 | 3 |\n", "0,1/2,3 food=3");
}

TEST(what_may_be_an_option_is_never_dropped) {
    MARIO("J = 3\nL = \"NSSN\"", "error 1:1");
    MARIO("L = \"NSSN\", J = 3", "error 1:13");
    MARIO("int firstJump = 3;\nNSSN", "error 1:5");
    MARIO("Jump length: 3 spaces\nNSSN", "error 1:1");
    MARIO("jump is 3\nL = [N, S, S, N]", "error 1:1");
    MARIO("With a jump of 3:\nL = [N, S, S, N]", "error 1:8");
    MINES("Start at (2, 2)\n--\n--\n", "error 1:1");
    MARIO("jump = 0\nNN", "error 1:1");
    MARIO("f([N, N], k=2)", "error 1:11");
    MARIO("f([N, N], jump_length=3)", "error 1:11");
    MARIO("boost,2\nN,M,N", "error 1:1");
    MARIO("**J** = 2 * 2\nNSSN", "error 1:3");
    MARIO("f([N, S, S, N], 3)", "error 1:17");
    MARIO("f([N, S, S, N], 2, 0)", "error 1:17");
    MARIO("f(3, [N, S, S, N])", "error 1:3");
    MARIO("f([N, S, S, N], k=3)", "error 1:17");
    MARIO("f([N, S, S, N], True)", "error 1:17");
    MARIO("L = \"NN\"\nOutput: 1\nJ = 3\nL = \"NSSN\"", "NN; error 3:1");
    MINES("f([\"--\"], start=(1, 2))", "error 1:11");
    MINES("f([\"--\"], pos=[1, 2])", "error 1:11");
    MINES("f([\"--\"], 1, 2)", "error 1:11");
    MINES("f([\"--\"], (1, 2))", "error 1:11");
    MINES("f(target=(1, 2), layout=[\"--\"])", "error 1:3");
    MINES("From: 2,2\n--\n--", "error 1:1");
    MINES("start_row = 2\n--\n--", "error 1:1");
}

TEST(what_changes_no_option_is_passed_over) {
    MARIO("At first J = 2.\nL = \"NN\", n = 2, expected = 1", "NN");
    MARIO("for (int j = 0; j < 9; j++) if (j == 3) f(\"NN\");", "NN");
    MARIO("for (int j = 1; j < 9; j++)\n  f(\"NN\");", "NN");
    MARIO("assertEquals(1, f(\"NN\"));\nassertEquals(f([N, M]), 1);", "NN; NM");
    MARIO("NM\nOutput: 1\nJ = 3 at the end", "NM");
    MARIO("Table B: 3 levels\nWeek 2 - B 3\nNM", "NM");
    MARIO("Start: 10:30 today\nNM", "NM");
    MINES("From: 1 May\nGoal: 12\ncheck([\"--\"], 2)", "--");
}

TEST(apostrophes) {
    BEARS("int food = 1'200; int g[1][1] = {{0}};", "error 1:12");
    BEARS("f(1'200, [[0]])", "error 1:3");
    BEARS("f(5, {{0, 1'200, 1'300}})", "error 1:11");
    BEARS("food: 1\xe2\x80\x99"
          "200\n0",
          "error 1:7");
    MINES("'-M\n'--\n", "-M/--");
    MINES("'-,'M\n'-,'-\n", "-M/--");
    MINES("'-\tM\n'-\t'-\n", "-M/--");
    BEARS("'2,'5\n'0,'1\n'2,'3\n", "0,1/2,3 food=5");
}

TEST(padded_size_lines) {
    BEARS("1,4,12,\n0,2,5,1\n", "0,2,5,1 food=12");
    BEARS("1,7,,\n0,,,\n1,9,\n0,,\n", "0 food=7; 0 food=9");
    BEARS("food,9\n2,\n0,1\n2,3\n", "0,1/2,3 food=9");
    BEARS(",1,3,9\n0,1,2\n", "0,1,2 food=9");
    MINES("2,\n-,M\n-,-\n", "-M/--");
}

TEST(an_empty_first_cell_is_blamed_on_its_own_line) {
    BEARS(",2,5\n1,1,3\n2,1,1\n", "error 1:1");
    BEARS("\t2\t5\n1\t1\t3\n2\t1\t1\n", "error 1:1");
    BEARS("food 5\n,0,5\n1,1,3\n2,1,1\n", "error 2:1");
    MINES(",-,M\n-,-,-\n-,-,-\n", "error 1:1");
    MINES("\t-\tM\n-\t-\t-\n-\t-\t-\n", "error 1:1");
}

TEST(markdown_round_the_data) {
    MARIO("`NM`\n**NS**\n> NN\n- NMN\n* `NSN`\n2. **`NNN`**", "NM; NS; NN; NMN; NSN; NNN");
    MARIO("**Input:** \"NM\"\n**Output:** 1\n- **Input**: `NS`", "NM; NS");
    MARIO("**Mission**\n> Runs\nNM", "NM");
    MARIO("**NMXNN**", "error 1:5");
    MARIO("N`N", "error 1:2");
    BEARS("**food = 12** - a lot\n\n`grid = [[0]]`", "0 food=12");
    BEARS("> food = 5\n>\n> [[0, 1],\n> > [2, 3]]", "0,1/2,3 food=5");
    BEARS("1. 2 5\n2. **0** 1\n3. 2 **3**", "0,1/2,3 food=5");
    BEARS("food: 5\n- 1 <= N < 20\ngrid:\n  - [0, 1]\n  - [2, 3]", "0,1/2,3 food=5");
    MINES("**Map**\n- -M\n- `--`", "-M/--");
    MINES("`-M` `--`", "-M/--");
    MINES("**{\"-M\"}**", "-M");
}

TEST(marks_that_may_be_cells_are_cells) {
    MINES("- M\n* -", "-M/M-");
    MINES("2 5\n.....\n**.**", "-----/MM-MM");
    MINES("[[., *], [*, .]]", "-M/M-");
    BEARS("food = 5\n0. 1.\n1. 3.", "0,1/1,3 food=5");
    BEARS("int *p; /* food = 7 */ food = 5\n[[0]]", "0 food=5");
}

TEST(tuples_and_indexed_names) {
    MARIO("L = (N, M)\nlevel = ('N', 'S')\nf((N, M, N))\n(N, N)", "NM; NS; NMN; NN");
    MARIO("shape = (n, m)\nEach is a letter (N, M, S).\nL = [N]", "N");
    MINES("layout = (('-', 'M'), ('-', '-'))", "-M/--");
    MINES("layout = (-M, --)", "-M/--");
    BEARS("food = 5\ngrid = ([0, 1], [2, 3])", "0,1/2,3 food=5");
    MARIO("L[1..3] = NMN\nL[0 : n-1] = [N, S]\nL[1, n] = \"NN\"", "NMN; NS; NN");
    BEARS("food = 5\nint g[1 + 1][0:2] = {{0, 1}};", "0,1 food=5");
}

static void expect_bytes(const char *input, size_t length, const char *expected) {
    struct span span = {input, input + length};
    assert_reads(&gauntlet_mario, span, gauntlet_read_span, expected);
    assert_reads(&gauntlet_mario, span, read_one_byte, expected);
}

#define BYTES(input, expected) expect_bytes(input, sizeof(input) - 1, expected)

TEST(encodings) {
    BYTES("N\xe0\x81\x8dN", "error 1:2");
    BYTES("N\xc1\x8dN", "error 1:2");
    BYTES("N\xe0\x82\xa0N", "error 1:2");
    BYTES("N\xe2\x80\x8bM\xe2\x80\x89", "NM");
    BYTES("# caf\xe9\nNM", "NM");
    BYTES("\xef\xbb\xbfN", "N");
    BYTES("\xef\xbb", "error 1:1");
    BYTES("N\0M\0", "error 1:2");
    BYTES("\0N\0M", "error 1:1");
    BYTES("\xff\xfe\x1c\x20N\0M\0\x1d\x20", "NM");
    BYTES("\xff\xfe#\0 \0\x3d\xd8\x00\xde\n\0N\0", "N");
    BYTES("\xff\xfeN\0N\0\x3d\xd8\x00\xdeN\0", "error 1:3");
    BYTES("\xff\xfe#\0\n\0#\0 \0\x3d\xd8\n\0N\0", "error 2:3");
    BYTES("\xff\xfeN\0N\0N", "error 1:3");
}

TEST(json) {
    MINES("{\"note\": {\"layout\": [1, \"\xe2\x80\x9c]\\\"\"]}, \"to\": [2, 1], \"layout\": "
          "[\"-\", \"\\u004d\"]}",
          "-/M to=10");
    BEARS("[\n{\"grid\"\n: [[0]], \"food\": 1.0},\n{\"Food\": \"2\", \"grid\": [[0, 1]]}\n]",
          "0 food=1; 0,1 food=2");
    MARIO("{\"landscape\": \"SN\", \"start\": 0, \"overshoot\": true, \"jump\": "
          "null}\n{\"landscape\": \"N\"}",
          "SN start=0 overshoot=1; N");
    MARIO("{\"land\": \"N\"}", "error 1:1");
    MARIO("{\"landscape\": \"\"}", "error 1:16");
    MARIO("{\"landscape\": \"N\", \"landscape\": \"N\"}", "error 1:21");
    MARIO("{\"landscape\": \"N\", \"jump\": 0}", "error 1:28");
    MARIO("[{\"landscape\": \"N\"}, 3]", "N; error 1:22");
    MINES("{\"layout\": [\"-\"], \"from\": [2, 1]}", "error 1:14");
}

TEST(limits) {
    MINES("32769\n", "limit 1:1");
    BEARS("1 100000000000001\n0\n", "limit 1:3");
    BEARS("1 2 5\n0 100000000000001\n", "limit 2:3");
    BEARS("1 2 5\n0 18446744073709551617\n", "limit 2:3");
    SCOPED_TEXT text = {0};
    text_repeat(&text, "[", 33);
    BEARS(text.bytes, "limit 1:33");
    text_truncate(&text, 0);
    text_repeat(&text, "-", 32769);
    MINES(text.bytes, "limit 1:32769");
}

TEST(wide_rows_take_the_packed_way_and_the_general_one_alike) {
    struct random random = {1};
    for (int64_t cols = 60; cols < 200; cols += 7) {
        SCOPED_TEXT row = {0};
        SCOPED_TEXT input = {0};
        SCOPED_TEXT expected = {0};
        for (int64_t i = 0; i < cols; i++)
            text_add_char(&row, i && random_chance(&random, 40) ? 'M' : '-');
        text_format(&input, "2 %" PRId64 "\n%s\n.%s\n", cols, row.bytes, row.bytes + 1);
        text_format(&expected, "%s/%s", row.bytes, row.bytes);
        MINES(input.bytes, expected.bytes);
    }
}

TEST(rows_of_numbers_are_read_or_refused_wherever_a_vector_ends) {
    static const struct {
        const char *written, *read; /* NULL if it is refused */
    } rooms[] = {{"7", "7"},   {"42", "42"}, {"07", "7"},  {"100", "100"}, {"999", "999"},
                 {"4/", NULL}, {":4", NULL}, {"-4", NULL}, {"4.5", NULL}};
    for (size_t i = 0; i < COUNT_OF(rooms); i++)
        for (int64_t before = 1; before < 70; before++) {
            SCOPED_TEXT input = {0};
            SCOPED_TEXT expected = {0};
            int64_t pairs = (before - 1) / 2;
            bool ends_row = before % 3 == 0;
            text_format(&input, "1 %" PRId64 " 5\n%s", 2 + pairs + !ends_row,
                        before % 2 ? "0" : "00");
            text_repeat(&input, " 1", pairs);
            text_format(&input, " %s%s\n", rooms[i].written, ends_row ? "" : " 99");
            text_add(&expected, "0");
            text_repeat(&expected, ",1", pairs);
            if (rooms[i].read) {
                text_format(&expected, ",%s%s food=5", rooms[i].read, ends_row ? "" : ",99");
            } else {
                text_truncate(&expected, 0);
                text_format(&expected, "error 2:%" PRId64, before + 2);
            }
            BEARS(input.bytes, expected.bytes);
        }
}

/* The first instance leaves the room that lets the second be read in one go. */
TEST(later_rows_of_later_instances_may_be_unusual) {
#define FIRST "3 5\n0 1 2\n3 4 5\n6 7 8\n3 9\n0 10 2\n"
#define READ "0,1,2/3,4,5/6,7,8 food=5; "
    BEARS(FIRST "99 4 5\n6 7 80", READ "0,10,2/99,4,5/6,7,80 food=9");
    BEARS(FIRST "3 400 5\r\n\n6,7,8\n", READ "0,10,2/3,400,5/6,7,8 food=9");
    BEARS(FIRST "3 4 5\n6 7\n8\n", READ "error 8:1");
    BEARS(FIRST "3 4 5\n6 7 8 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1\n",
          READ "error 8:1");
#undef FIRST
#undef READ
    MINES("3\n---\n---\n--M\n3\n---\n-M-\n.*.\n", "---/---/--M; ---/-M-/-M-");
    MINES("3\n---\n---\n--M\n3\n---\n-M-\n--x\n", "---/---/--M; error 8:3");
    MINES("3\n---\n---\n--M\n3\n---\n-M-\n----\n", "---/---/--M; error 8:1");
    MINES("3\n---\n---\n--M\n2\n--\n-M\n--\n", "---/---/--M; --/-M; error 8:1");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(contest_form),
        cmocka_unit_test(bare_rows),
        cmocka_unit_test(damaged_rows),
        cmocka_unit_test(literals_among_prose),
        cmocka_unit_test(statements_and_code_are_not_mistaken_for_data),
        cmocka_unit_test(a_number_that_ends_the_line_of_a_grid_is_its_food),
        cmocka_unit_test(only_an_argument_of_the_nearest_call_is_the_food),
        cmocka_unit_test(every_example_of_a_statement_is_read),
        cmocka_unit_test(what_is_not_written_out_is_refused),
        cmocka_unit_test(the_rule_of_a_markdown_table_is_no_row),
        cmocka_unit_test(what_may_be_an_option_is_never_dropped),
        cmocka_unit_test(what_changes_no_option_is_passed_over),
        cmocka_unit_test(apostrophes),
        cmocka_unit_test(padded_size_lines),
        cmocka_unit_test(an_empty_first_cell_is_blamed_on_its_own_line),
        cmocka_unit_test(markdown_round_the_data),
        cmocka_unit_test(marks_that_may_be_cells_are_cells),
        cmocka_unit_test(tuples_and_indexed_names),
        cmocka_unit_test(encodings),
        cmocka_unit_test(json),
        cmocka_unit_test(limits),
        cmocka_unit_test(wide_rows_take_the_packed_way_and_the_general_one_alike),
        cmocka_unit_test(rows_of_numbers_are_read_or_refused_wherever_a_vector_ends),
        cmocka_unit_test(later_rows_of_later_instances_may_be_unusual),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
