/* C. Its adapter declares each parameter again, in the person's own words, and asks the compiler
 * what type that is. */
#include "embedded.h"
#include "languages/c/family.h"

/* Declares a variable with the parameter's name, since the bounds of a later one may use it. Its
 * type is written without the words that only a parameter may have. */
static void declare_parameter(struct text *out, int index, const struct parameter_place *place) {
    const struct token *name = place->name ? place->name : place->whole.end;
    text_add(out, "    typedef");
    for (const struct token *at = place->whole.first; at < place->whole.end; at++)
        if (at == name)
            text_format(out, " gauntlet_%d", index);
        else if (!is_one_of(at, at < name ? "register" : "static const restrict __restrict"))
            text_format(out, " %s", at->text);
    text_format(out, ";\n    GAUNTLET_PARAMETER(%d, gauntlet_%d, %s);\n", index, index, name->text);
}

static void write_caller(struct text *out, int index, const struct candidate *candidate) {
    const struct declared_function *function = &candidate->function->declared;
    SCOPED_TEXT call = {0};
    SCOPED_TEXT shapes = {0};
    /* The declaration gives a function that is only `inline` a body to link with. */
    text_format(out,
                "extern __typeof__(%s) %s;\n"
                "static void gauntlet_call_%d(void) {\n"
                "    __typeof__(%s) *gauntlet_function = %s;\n",
                function->name, function->name, index, function->name, function->name);
    bool takes_object = function->traits & TAKES_OBJECT;
    text_format(&call, "gauntlet_function(%s", takes_object ? "gauntlet_this()" : "");
    for (int i = 0; i < candidate->passed; i++) {
        declare_parameter(out, i, &candidate->function->places[i]);
        text_format(&call, "%s%s", i || takes_object ? ", " : "", function->parameters[i].name);
        text_format(&shapes, "GAUNTLET_SHAPE(gauntlet_%d), ", i);
    }
    text_format(out, "    GAUNTLET_CALL(%d, %s), %s);\n", index, text_string(&call),
                text_string(&shapes));
    for (int i = 0; i < candidate->passed; i++)
        text_format(out, "    GAUNTLET_OFFER(%d, gauntlet_%d, %s);\n", i, i,
                    function->parameters[i].name);
    if (function->traits & IS_CONSTRUCTOR)
        text_add(out, "    gauntlet_call_methods(gauntlet_result);\n");
    text_add(out, "}\n");
}

static bool build_c(struct build *build) {
    const struct dialect c = {
        .compilers = "gcc cc clang",
        .recent_standards = (const char *const[]){"gnu2x", NULL},
        .older_standards = (const char *const[]){"gnu11", "gnu89", NULL},
        .adapter_header = embedded_languages_c_embedded_adapter_h,
        .write_caller = write_caller,
    };
    return build_c_family(build, &c);
}

const struct toolchain c_toolchain = {
    .syntax = &c_syntax,
    .companions = (const char *const[]){".h", NULL},
    .has_sanitizers = true,
    .may_be_program = has_c_main,
    .may_read_input = reads_c_input,
    .build = build_c,
};
