#include "judge/syntax.h"

#include "embedded.h"
#include "system/files.h"

#include <string.h>

const struct syntax syntaxes[LANGUAGES] = {
    [PYTHON] = {"Python", ".py ", "# ", embedded_judge_starters_python_in, "[", "[", "[", "]"},
    [JAVA] = {"Java", ".java ", "// ", embedded_judge_starters_java_in, "new String[] {",
              "new int[][] {", "{", "}"},
    [CPP] = {"C++", ".cpp .cc .cxx .c++ .C ", "// ", embedded_judge_starters_cpp_in, "{", "{", "{",
             "}"},
    [C] = {"C", ".c ", "// ", embedded_judge_starters_c_in, "(char *[]){", "(int *[]){", "(int[]){",
           "}", true},
    [JAVASCRIPT] = {"JavaScript", ".js .mjs .cjs ", "// ", embedded_judge_starters_javascript_in,
                    "[", "[", "[", "]"},
};

enum language language_of(const char *path) {
    const char *extension = extension_of(path);
    enum language language = 0;
    for (; language < LANGUAGES; language++) {
        const char *listed = *extension ? strstr(syntaxes[language].extensions, extension) : NULL;
        while (listed && listed[strlen(extension)] != ' ')
            listed = strstr(listed + 1, extension);
        if (listed)
            break;
    }
    return language;
}

bool is_header(const char *path) {
    return strcmp(extension_of(path), ".h") == 0 || strcmp(extension_of(path), ".hpp") == 0;
}

const char *argument_kind(const struct puzzle *puzzle) {
    return puzzle->linear ? "string" : puzzle->alphabet ? "strings" : "numbers";
}

static void write_row(struct text *out, const struct syntax *syntax,
                      const gauntlet_instance *instance, int64_t row) {
    const char *alphabet = instance->puzzle->alphabet;
    text_add(out, alphabet ? "\"" : syntax->row_open);
    for (int64_t col = 0; col < instance->grid.cols; col++) {
        int64_t cell = grid_at(&instance->grid, row, col);
        if (alphabet)
            text_add_char(out, alphabet[cell]);
        else
            text_format(out, "%s%" PRId64, col ? ", " : "", cell);
    }
    text_add(out, alphabet ? "\"" : syntax->close);
}

void write_data(struct text *out, enum language language, const gauntlet_instance *instance) {
    const struct syntax *syntax = &syntaxes[language];
    const struct puzzle *puzzle = instance->puzzle;
    if (!puzzle->linear)
        text_add(out, puzzle->alphabet ? syntax->strings_open : syntax->rows_open);
    for (int64_t row = 0; row < instance->grid.rows; row++) {
        text_add(out, row ? ", " : "");
        write_row(out, syntax, instance, row);
    }
    if (!puzzle->linear)
        text_add(out, syntax->close);
}

void write_call(struct text *out, enum language language, const char *callee,
                const gauntlet_instance *instance) {
    const struct syntax *syntax = &syntaxes[language];
    const struct puzzle *puzzle = instance->puzzle;
    int required = gauntlet_required_option(puzzle);
    text_format(out, "%s(", callee);
    if (required >= 0)
        text_format(out, "%" PRId64 ", ", instance->settings.of[required].number);
    write_data(out, language, instance);
    if (!puzzle->linear && syntax->size_follows)
        text_format(out, ", %" PRId64, instance->grid.rows);
    text_add_char(out, ')');
}
