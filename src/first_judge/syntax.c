#include "first_judge/syntax.h"

#include "embedded.h"
#include "system/files.h"

#include <string.h>

const struct syntax syntaxes[LANGUAGES] = {
    [PYTHON] = {"Python", ".py ", "# ", embedded_first_judge_starters_python_in, "[", "[", "[",
                "]"},
    [JAVA] = {"Java", ".java ", "// ", embedded_first_judge_starters_java_in, "new String[] {",
              "new int[][] {", "{", "}"},
    [CPP] = {"C++", ".cpp .cc .cxx .c++ .C ", "// ", embedded_first_judge_starters_cpp_in, "{", "{",
             "{", "}"},
    [C] = {"C", ".c ", "// ", embedded_first_judge_starters_c_in, "(char *[]){", "(int *[]){",
           "(int[]){", "}", true},
    [JAVASCRIPT] = {"JavaScript", ".js .mjs .cjs ", "// ",
                    embedded_first_judge_starters_javascript_in, "[", "[", "[", "]"},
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
