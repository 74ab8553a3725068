/* C++. Its adapter deduces the parameters' types from the function itself. */
#include "embedded.h"
#include "languages/c/family.h"

/* Declares gauntlet_deduce_INDEX, which takes whichever overload has the function's number of
 * parameters. If several have, it takes the one with the parameters as they are written. */
static void write_deduction(struct text *out, int index, const struct candidate *candidate) {
    const struct listed_function *function = candidate->function;
    SCOPED_ARENA arena = {0};
    SCOPED_TEXT classes = {0};
    SCOPED_TEXT types = {0};
    for (int i = 0; i < function->declared.count; i++) {
        const char *type = candidate->is_overloaded
                               ? spell_tokens(&arena, function->places[i].whole)
                               : arena_format(&arena, "gauntlet_%d", i);
        text_format(&types, "%s%s", i ? ", " : "", type);
        if (!candidate->is_overloaded)
            text_format(&classes, ", class %s", type);
    }
    static const char *const forms[][3] = {
        {"", "*", ""},
        {", class gauntlet_class", "gauntlet_class::*", ""},
        {", class gauntlet_class", "gauntlet_class::*", " const"}};
    for (size_t i = 0; i < COUNT_OF(forms); i++)
        text_format(out,
                    "template <class gauntlet_result%s%s>\n"
                    "auto gauntlet_deduce_%d(gauntlet_result (%s)(%s)%s)\n"
                    "    -> gauntlet_result (*)(%s);\n",
                    forms[i][0], text_string(&classes), index, forms[i][1], text_string(&types),
                    forms[i][2], text_string(&types));
}

/* Opens the caller, and declares gauntlet_type as a pointer to a function with the same types. */
static void open_caller(struct text *out, int index, const struct candidate *candidate,
                        const char *name) {
    const struct listed_function *function = candidate->function;
    SCOPED_ARENA arena = {0};
    if (!function->is_constructor)
        write_deduction(out, index, candidate);
    text_format(out, "static void gauntlet_call_%d() {\n    using namespace gauntlet_steps;\n",
                index);
    if (!function->is_constructor) {
        text_format(out, "    typedef decltype(gauntlet_deduce_%d(&%s)) gauntlet_type;\n", index,
                    name);
        return;
    }
    /* A constructor has no address to deduce them from. */
    text_add(out, "    typedef void (*gauntlet_type)(");
    for (int i = 0; i < candidate->passed; i++)
        text_format(out, "%s%s", i ? ", " : "", spell_tokens(&arena, function->places[i].whole));
    text_add(out, ");\n");
}

static void write_caller(struct text *out, int index, const struct candidate *candidate) {
    const struct declared_function *function = &candidate->function->declared;
    SCOPED_ARENA arena = {0};
    const char *name = arena_format(&arena, "GAUNTLET_FILE::%s%s%s", function->owner,
                                    *function->owner ? "::" : "", function->name);
    open_caller(out, index, candidate, name);
    SCOPED_TEXT arguments = {0};
    SCOPED_TEXT shapes = {0};
    for (int i = 0; i < candidate->passed; i++) {
        text_format(out, "    gauntlet_parameter<%d, gauntlet_type> gauntlet_%d(%d);\n", i, i, i);
        text_format(&arguments, "%sgauntlet_%d.gauntlet_get()", i ? ", " : "", i);
        text_format(&shapes, "decltype(gauntlet_%d)::gauntlet_describe(), ", i);
    }
    text_format(
        out,
        "    __attribute__((__used__)) static constexpr gauntlet_description gauntlet_it = {\n"
        "        GAUNTLET_MARK, %d, gauntlet_result_shape<gauntlet_type>(), {%s}};\n",
        index, text_string(&shapes));
    if (function->traits & IS_CONSTRUCTOR) {
        text_format(out,
                    "    auto *gauntlet_made = new class GAUNTLET_FILE::%s(%s);\n"
                    "    gauntlet_call_methods(gauntlet_made);\n    delete gauntlet_made;\n}\n",
                    function->owner, text_string(&arguments));
        return;
    }
    if (candidate->is_member) {
        name = arena_format(&arena, "((class GAUNTLET_FILE::%s *)gauntlet_this())->%s",
                            function->owner, function->name);
    } else if (candidate->function->is_method) {
        text_format(out, "    gauntlet_object<class %s> gauntlet_owner;\n", function->owner);
        name = arena_format(&arena, "gauntlet_owner.gauntlet_pointer->%s", function->name);
    }
    text_format(out, "    gauntlet_start_clock();\n    %s(%s), gauntlet_end();\n", name,
                text_string(&arguments));
    for (int i = 0; i < candidate->passed; i++)
        text_format(out, "    gauntlet_%d.gauntlet_offer(%d);\n", i, i);
    text_add(out, "}\n");
}

/* The commonest errors are a name that was never declared and a slip in punctuation. No older
 * standard mends those, unless the file has a word that was since dropped or made a keyword. */
static bool may_depend_on_standard(const struct source *source, const char *errors) {
    static const char *const changed_words[] = {
        "gets",           "auto_ptr",        "random_shuffle", "bind1st",   "bind2nd",  "ptr_fun",
        "mem_fun",        "register",        "throw",          "concept",   "requires", "char8_t",
        "co_await",       "co_yield",        "consteval",      "constinit", "module",   "import",
        "unary_function", "binary_function", "co_return",      NULL};
    static const char *const plain_errors[] = {"was not declared", "undeclared identifier",
                                               "error: expected ';'", "error: expected ‘;’"};
    const char *first = strstr(errors, "error: ");
    /* What one header brings in with it differs between standards. */
    if (!first || strstr(errors, "/include/c++/") || strstr(errors, "is defined in header"))
        return true;
    const char *end = first + strcspn(first, "\n");
    for (size_t i = 0; i < COUNT_OF(plain_errors); i++) {
        const char *found = strstr(errors, plain_errors[i]);
        if (found && found < end)
            return has_any_word(text_string(&source->code), changed_words);
    }
    return true;
}

static bool build_cpp(struct build *build) {
    const struct dialect cpp = {
        .is_cpp = true,
        .compilers = "g++ c++ clang++",
        .recent_standards = (const char *const[]){"gnu++2c", "gnu++2b", "gnu++2a", NULL},
        .older_standards = (const char *const[]){"gnu++17", "gnu++14", "gnu++11", NULL},
        .adapter_header = embedded_languages_cpp_embedded_adapter_hpp,
        .write_caller = write_caller,
        .may_depend_on_standard = may_depend_on_standard,
    };
    return build_c_family(build, &cpp);
}

const struct toolchain cpp_toolchain = {
    .syntax = &cpp_syntax,
    .companions = (const char *const[]){".h", ".hpp", ".hh", ".hxx", NULL},
    .has_sanitizers = true,
    .may_be_program = has_c_main,
    .may_read_input = reads_c_input,
    .build = build_cpp,
};
