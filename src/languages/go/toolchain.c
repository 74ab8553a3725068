/* Go. The function is bound by the types that the text gives it, and the driver fills those by
 * reflection. */
#include "languages/toolchain.h"

#include "languages/go/crash.h"
#include "languages/go/module.h"
#include "syntax/functions.h"

static bool may_be_program(const struct source *source) {
    SCOPED_ARENA arena = {0};
    return find_function(list_functions(&arena, &go_syntax, text_string(&source->text)), "",
                         "main");
}

static bool may_read_input(const struct source *source) {
    return has_any_word(text_string(&source->code),
                        (const char *const[]){"Stdin", "Scan", "Scanf", "Scanln", NULL});
}

/* A method gets a new object, from the type's constructor if it has one. Returns NULL if that needs
 * arguments. */
static const char *write_object(struct arena *arena, struct listed_functions functions,
                                const char *type) {
    bool needs_arguments = false;
    for (int i = 0; i < functions.count; i++) {
        const struct declared_function *maker = &functions.items[i].declared;
        const char *result = maker->result.spelling;
        bool gives_pointer = take(&result, "*");
        if (*maker->owner || !is_word(result, type) ||
            !(starts_with(maker->name, "New") || starts_with(maker->name, "new") ||
              is_word(maker->name, "Constructor")))
            continue;
        if (maker->count)
            needs_arguments = true;
        else if (gives_pointer)
            return arena_format(arena, "%s()", maker->name);
        else
            return arena_format(arena, "func() *%s { object := %s(); return &object }()", type,
                                maker->name);
    }
    return needs_arguments ? NULL : arena_format(arena, "new(%s)", type);
}

/* A constructor or a method as a function. A type with no constructor starts as its zero value. */
static const char *write_member(struct arena *arena, const struct listed_function *member) {
    const char *type = member->declared.owner, *name = member->declared.name;
    if (!member->name)
        return arena_format(arena, "func() *%s { return new(%s) }", type, type);
    return member->is_constructor ? name : arena_format(arena, "(*%s).%s", type, name);
}

static struct declared_functions describe_functions(struct build *build) {
    struct arena *arena = &build->recipe.arena;
    struct listed_functions listed = (is_class(build->signature) ? list_members : list_functions)(
        arena, &go_syntax, text_string(&build->source->text));
    struct declared_functions functions = {0};
    for (int i = 0; i < listed.count; i++) {
        struct declared_function function = listed.items[i].declared;
        if (is_class(build->signature)) {
            function.callee = write_member(arena, &listed.items[i]);
            ARENA_PUSH(arena, &functions) = function;
            continue;
        }
        const char *object = *function.owner ? write_object(arena, listed, function.owner) : NULL;
        function.callee =
            object ? arena_format(arena, "%s.%s", object, function.name) : function.name;
        function.traits |= *function.owner && !object ? LACKS_OBJECT : 0;
        /* The methods of a type other than Solution are most often helpers, as a heap's are. */
        function.traits |= *function.owner && !is_word(function.owner, "Solution") ? IS_PRIVATE : 0;
        ARENA_PUSH(arena, &functions) = function;
    }
    return functions;
}

/* With no function to call, the file is built all the same, so that an error in it is told first.
 */
static bool build_function(struct build *build, struct variables *main_file) {
    struct declared_functions functions = describe_functions(build);
    const struct binding *binding = bind_build(build, functions);
    SCOPED_TEXT part = {0};
    if (binding && binding->methods) {
        for (int i = 0; i < build->signature->method_count; i++)
            text_format(&part, "%s, ", binding->methods[i].function->callee);
        set_text(main_file, "members", &part);
    } else if (binding) {
        write_type(&part, build->signature->result);
        set_text(main_file, "wanted", &part);
        set_variable(main_file, "callee", "%s", binding->function->callee);
    }
    return build_go_module(build, main_file) && (binding || bind_build(build, functions));
}

static bool build_go(struct build *build) {
    SCOPED_VARIABLES main_file = {0};
    set_number(&main_file, "memory", (int64_t)build->workspace->limits.memory);
    set_number(&main_file, "as_function", build->as_function);
    if (!build->as_function && !may_be_program(build->source))
        return fail_for_no_entry(build);
    if (!(build->as_function ? build_function : build_go_module)(build, &main_file))
        return false;
    words_format(&build->recipe.command, "%s/solution", build->folder);
    build->recipe.read_crash = read_go_crash;
    return true;
}

const struct toolchain go_toolchain = {
    .syntax = &go_syntax,
    .may_be_program = may_be_program,
    .may_read_input = may_read_input,
    .build = build_go,
};
