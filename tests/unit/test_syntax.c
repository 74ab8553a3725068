#include "support.h"

#include "languages/syntax.h"
#include "syntax/functions.h"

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

static void write_kind(struct text *out, const struct declared_type *type) {
    static const char *const kinds[DECLARED_KINDS] = {"?",      "int",  "long", "float", "bool",
                                                      "letter", "byte", "list", "tree",  "string",
                                                      "buffer", "[]",   "*",    "void",  "other"};
    text_add(out, kinds[type->kind]);
    if (type->item)
        write_kind(out, type->item);
}

/* A method has a dot before its name. A minus marks a private function, and <> a generic one. */
static void write_function(struct text *out, const struct listed_function *function) {
    const struct declared_function *declared = &function->declared;
    text_format(out, "%s%s%s%s%s(", declared->traits & IS_PRIVATE ? "-" : "", declared->owner,
                function->is_method ? "."
                : *declared->owner  ? "::"
                                    : "",
                declared->name, function->is_generic ? "<>" : "");
    for (int i = 0; i < declared->count; i++) {
        text_format(out, "%s%s:", i ? " " : "", declared->parameters[i].name);
        write_kind(out, &declared->parameters[i].type);
        text_add(out, declared->parameters[i].has_default ? "=" : "");
    }
    text_add(out, ")");
    write_kind(out, &declared->result);
    text_add(out, "; ");
}

static const struct {
    const struct syntax *syntax;
    const char *source, *functions;
} files[] = {
    {&c_syntax,
     "#define F(x) {\nint g(void);\nstruct a { int b; };\n"
     "static struct a *h(void) { if (1) {} }\n"
     "char **f(const char *s, unsigned long long n, int m[][3], int **) {}",
     "h()*other; f(s:*byte n:long m:**int :**int)**byte; "},
    {&cpp_syntax,
     "using Row = vector<int>; namespace n { class S : public B<int> { int p() { return 0; }\n"
     "public: S() : a(1), b{2} {} static bool d(string &s, int k = 0);\n"
     "template <class T> auto t(map<T, int> m) const -> Row {} }; }\n"
     "bool n::S::d(string &s, int k) {} std::vector<vector<double>> f(const string &s) {}",
     "-n::S.p()int; n::S.S()?; n::S.t<>(m:other)[]int; n::S::d(s:buffer k:int=)bool; "
     "f(s:string)[][]float; "},
    {&java_syntax,
     "class S { Runnable r = new Runnable() { public void run() {} };\n"
     "@SuppressWarnings(\"x\") public List<List<Integer>> f(char[][] g, final long a[]) throws E "
     "{}\n"
     "record P(int x) { private static <T> void h(String... s) {} } } void main() {}",
     "S.f(g:[][]letter a:[]long)[][]int; -S::P::h(s:[]string)void; main()void; "},
    {&go_syntax,
     "package p\ntype Grid [][]byte\nfunc (s *S) f(a, b int64, g Grid) (r []string, e error) {\n"
     "h := func() {} }\nvar v = func(m ...int) interface{} {}\nfunc t[T any](m map[int]T) {}",
     "S.f(a:long b:long g:[][]byte)[]string; v(m:[]int)?; t<>(m:other)void; "},
    {&rust_syntax,
     "mod m { impl<T> a::Tr<T> for S { fn f(&mut self, mut a: &'a mut [[u8; 2]]) { fn g() {} } } "
     "}\n"
     "#[inline] pub fn r#type<F: Fn() -> u8>(s: &mut String) -> Option<Vec<(i32, i32)>> where F: X "
     "{}",
     "m::S.f(a:[][]byte)void; type<>(s:buffer)[][]int; "},
    {&python_syntax,
     "class S(B):\n  def f(self, a: List[List[int]],\n k=1 < 2, *r) -> bool:\n    def g(): pass\n"
     "  @staticmethod\n  def s(x: 'T'): pass\nh = lambda a, b: a\nprint(h(1, 2))\n"
     "async def t(s: Optional[str]) -> None: pass",
     "S.f(a:[][]int k:?=)bool; S::s(x:?)?; h(a:? b:?)?; t(s:string)void; "},
    {&c_syntax, "struct ListNode *f(struct ListNode **all, const TreeNode *t) {}",
     "f(all:*list t:tree)list; "},
    {&go_syntax, "func f(all []*ListNode) *TreeNode {}", "f(all:[]list)tree; "},
    {&rust_syntax,
     "fn f(a: Vec<Option<Box<ListNode>>>, t: &mut Option<Rc<RefCell<TreeNode>>>, b: Box<i32>) {}",
     "f(a:[]list t:tree b:other)void; "},
    {&javascript_syntax,
     "var a = function (x, y = 1) {}, b = x => x\nconst c = async (x, ...r) => { function n() {} "
     "}\n"
     "if (a) {} class S { static s() {} m([p, q]) {} }\nexport function* g() {} o = { k: x => 1 }",
     "a(x:? y:?=)?; b(x:?)?; c(x:?)?; S::s()?; S.m(:?)?; g()?; o.k(x:?)?; "},
};

TEST(the_functions_of_each_language_are_listed) {
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        SCOPED_ARENA arena = {0};
        SCOPED_TEXT listed = {0};
        struct listed_functions functions =
            list_functions(&arena, files[i].syntax, files[i].source);
        for (int k = 0; k < functions.count; k++)
            write_function(&listed, &functions.items[k]);
        assert_string_equal(text_string(&listed), files[i].functions);
    }
}

TEST(a_file_that_is_cut_anywhere_can_be_listed) {
    for (size_t i = 0; i < COUNT_OF(files); i++)
        for (size_t cut = 0; files[i].source[cut]; cut++) {
            SCOPED_ARENA arena = {0};
            const char *parts[] = {arena_bytes(&arena, files[i].source, cut),
                                   files[i].source + cut};
            for (size_t k = 0; k < COUNT_OF(parts); k++) {
                struct listed_functions functions =
                    list_functions(&arena, files[i].syntax, parts[k]);
                for (int n = 0; n < functions.count; n++)
                    assert_non_null(strstr(parts[k], functions.items[n].declared.name));
            }
        }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_hard_cases_of_each_language_are_split),
        cmocka_unit_test(tokens_know_their_place),
        cmocka_unit_test(blanking_keeps_the_lines_and_the_marks),
        cmocka_unit_test(the_functions_of_each_language_are_listed),
        cmocka_unit_test(a_file_that_is_cut_anywhere_can_be_listed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
