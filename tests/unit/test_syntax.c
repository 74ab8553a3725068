#include "support.h"

#include "languages/syntax.h"

#include <string.h>

TEST(the_hard_cases_of_each_language_are_split) {
    static const struct {
        const struct syntax *syntax;
        const char *source, *tokens; /* with a | after each */
    } rows[] = {
        {&c_syntax, "a/* \" */+'\"' // b\n1e-9-0xe", "a|+|'\"'|1e-9|-|0xe|"},
        {&cpp_syntax, "1'000'000 'a' R\"x()\")x\" b", "1'000'000|'a'|R\"x()\")x\"|b|"},
        {&java_syntax, "\"\"\"\n\"a\" //\"\"\"+'\\''", "\"\"\"\n\"a\" //\"\"\"|+|'\\''|"},
        {&go_syntax, "`a\\`+\"`\"/*/ */x:=1", "`a\\`|+|\"`\"|x|:=|1|"},
        {&rust_syntax, "/* /* */ */&'a x['b'],'é'", "&|'a|x|[|'b'|]|,|'é'|"},
        {&rust_syntax, "r#\"\"\\\"# 0..n 1usize-1.5", "r#\"\"\\\"#|0|..|n|1usize|-|1.5|"},
        {&javascript_syntax, "#!/bin/node\na/b/c++/d", "a|/|b|/|c|++|/|d|"},
        {&javascript_syntax, "return /[/']\\//g.x.of/$a/2", "return|/[/']\\//g|.|x|.|of|/|$a|/|2|"},
        {&javascript_syntax, "`a${{b:`}${'`'}`}}`+c", "`a${{b:`}${'`'}`}}`|+|c|"},
        {&python_syntax, "a//b # '\n'''x'y''' \\\n r'\\''", "a|//|b|'''x'y'''|r|'\\''|"},
        {&python_syntax, "f'{{{d['k']:#x}'+f\"{n:'>3}\"", "f'{{{d['k']:#x}'|+|f\"{n:'>3}\"|"},
        {&python_syntax, "'open\nb", "'open|b|"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        SCOPED_ARENA arena = {0};
        SCOPED_TEXT joined = {0};
        struct tokens tokens = split_tokens(&arena, rows[i].syntax, rows[i].source);
        for (int k = 0; k < tokens.count; k++)
            text_format(&joined, "%s|", tokens.items[k].text);
        assert_string_equal(text_string(&joined), rows[i].tokens);
    }
}

TEST(tokens_know_their_place) {
    SCOPED_ARENA arena = {0};
    struct tokens tokens = split_tokens(&arena, &c_syntax, "#define A \\\n 1\n/*\n*/ f(A[0])");
    const struct token *one = find_tokens(tokens, "1"), *call = find_tokens(tokens, "f|g ( A");
    assert_true(one->in_directive && !one->starts_line && one->line == 2);
    assert_true(!call->in_directive && call->starts_line && call->line == 4 && call->column == 4);
    assert_int_equal(call[1].partner, tokens.count - 1);
    assert_null(find_tokens(tokens, "f A"));
}

TEST(blanking_keeps_the_lines_and_the_marks) {
    char code[] = "a /* b\n*/ \"c//\"\t'd' // e";
    blank_code(&c_syntax, code);
    assert_string_equal(code, "a     \n   \"   \"\t' '     ");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_hard_cases_of_each_language_are_split),
        cmocka_unit_test(tokens_know_their_place),
        cmocka_unit_test(blanking_keeps_the_lines_and_the_marks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
