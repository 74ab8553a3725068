/* C and C++: compiled with their neighbours, and a function with an adapter that calls it. */
#include "embedded.h"
#include "first_judge/languages/languages.h"
#include "system/files.h"

#include <string.h>

static bool add_adapter(struct build *build, struct words *command, struct text *callee) {
    bool cpp = build->source->language == CPP;
    SCOPED_TEXT adapter = {0};
    write_c_adapter(&adapter, build, callee);
    WORDS_ADD(command, "-Wl,--wrap=main", "-include", build->source->path);
    /* -include applies to every file of a command, so the others are compiled first. */
    return add_file(build, command, cpp ? "adapter.cpp" : "adapter.c", text_string(&adapter));
}

/* Whether a neighbour is a part of this program, and not another program or an included file. */
static bool belongs(const struct build *build, const char *path) {
    SCOPED_SOURCE other = {0};
    SCOPED_TEXT included = {0};
    text_format(&included, "%s\"", base_name(path));
    return !is_header(path) && read_source(path, build->source->language, &other) &&
           !is_runnable(&other) &&
           !(build->function && defines_function(&other, build->function)) &&
           !strstr(text_string(&build->source->text), text_string(&included));
}

static bool add_object(struct build *build, const struct words *compiler, const char *path,
                       struct words *objects) {
    SCOPED_WORDS command = {0};
    words_append(&command, compiler);
    words_format(objects, "part%d.o", objects->count);
    if (objects->failed)
        return fail_build(build, NOT_JUDGED, "the system is out of memory");
    WORDS_ADD(&command, "-c", path, "-o", objects->items[objects->count - 1]);
    return compile(build, &command);
}

/* If the file builds by itself, then the fault is in our call and not in the file. */
static void blame_adapter(struct build *build, struct words *compiler) {
    struct build alone = *build;
    alone.reason = (struct text){0};
    WORDS_ADD(compiler, "-fsyntax-only", build->source->path);
    bool is_ours = strstr(text_string(&build->reason), "adapter.c") && compile(&alone, compiler);
    text_release(&alone.reason);
    if (is_ours)
        fail_build(build, NOT_JUDGED,
                   "it builds, but the judge cannot call %s with these parameters; 'gauntlet new' "
                   "writes a form that it can, and --as program runs a main",
                   build->function);
}

static bool build_with(struct build *build, const char *const *flags) {
    bool cpp = build->source->language == CPP;
    SCOPED_WORDS command = {0};
    SCOPED_WORDS objects = {0};
    SCOPED_TEXT callee = {0};
    if (!add_tool(build, &command, cpp ? "g++ c++ clang++" : "gcc cc clang", true))
        return false;
    WORDS_ADD(&command, "-O2", "-w");
    words_add_list(&command, flags);
    for (int i = 0; i < build->neighbours->count; i++) {
        const char *path = build->neighbours->items[i];
        if (is_header(path))
            words_format(&command, "-I%.*s", (int)(base_name(path) - path), path);
    }
    for (int i = 0; i < build->neighbours->count; i++)
        if (belongs(build, build->neighbours->items[i]) &&
            !add_object(build, &command, build->neighbours->items[i], &objects))
            return false;

    SCOPED_WORDS compiler = {0};
    words_append(&compiler, &command);
    const char *driver = cpp ? "driver.cpp" : "driver.c";
    if (!build->function)
        WORDS_ADD(&command, build->source->path);
    else if (!add_file(build, NULL, driver, embedded_first_judge_drivers_driver_c) ||
             !add_object(build, &command, driver, &objects) ||
             !add_adapter(build, &command, &callee))
        return false;
    words_append(&command, &objects);
    WORDS_ADD(&command, "-o", "solution", "-lm");

    words_release(&build->recipe.command);
    words_format(&build->recipe.command, "%s/solution", build->folder);
    if (build->function) {
        add_driver_arguments(build);
        WORDS_ADD(&build->recipe.command, text_string(&callee));
    }
    bool built = compile(build, &command);
    if (!built)
        blame_adapter(build, &compiler);
    return built;
}

bool build_c_family(struct build *build) {
    if (build_with(build, NULL))
        return true;
    if (build->verdict != COMPILE_ERROR || build->source->language != CPP)
        return false;
    /* LeetCode supplies the includes, and older contests had fewer names in std to clash with. */
    SCOPED_TEXT first_reason = {0};
    text_append(&first_reason, &build->reason);
    bool is_bare = !strstr(text_string(&build->source->code), "#include");
    bool built = is_bare ? add_file(build, NULL, "usual.h",
                                    "#include <bits/stdc++.h>\nusing namespace std;\n") &&
                               build_with(build, (const char *const[]){"-include", "usual.h", NULL})
                         : build_with(build, (const char *const[]){"-std=gnu++11", NULL});
    if (!built && !is_bare && build->verdict == COMPILE_ERROR)
        fail_build(build, COMPILE_ERROR, "%s", text_string(&first_reason));
    return built;
}
