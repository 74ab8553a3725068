/* Java. One run of javac builds the person's file and a driver, which finds the method by
 * reflection. */
#include "languages/toolchain.h"

#include "embedded.h"
#include "languages/definitions.h"
#include "languages/java/needs.h"
#include "languages/java/unit.h"
#include "syntax/functions.h"
#include "system/files.h"

#define DRIVER_FOLDER "src/gauntlet/driver/"
#define QUICK_START "-J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -J-XX:-UsePerfData "

/* javac compiles only those that are used. */
static const struct {
    const char *path, *content;
} support[] = {
    {DRIVER_FOLDER "Answer.java", embedded_languages_java_embedded_Answer_java},
    {DRIVER_FOLDER "Callee.java", embedded_languages_java_embedded_Callee_java},
    {DRIVER_FOLDER "Classes.java", embedded_languages_java_embedded_Classes_java},
    {DRIVER_FOLDER "Driver.java", embedded_languages_java_embedded_Driver_java},
    {DRIVER_FOLDER "Nodes.java", embedded_languages_java_embedded_Nodes_java},
    {DRIVER_FOLDER "Program.java", embedded_languages_java_embedded_Program_java},
    {DRIVER_FOLDER "Repeater.java", embedded_languages_java_embedded_Repeater_java},
    {DRIVER_FOLDER "Replies.java", embedded_languages_java_embedded_Replies_java},
    {DRIVER_FOLDER "Request.java", embedded_languages_java_embedded_Request_java},
    {DRIVER_FOLDER "Shape.java", embedded_languages_java_embedded_Shape_java},
    {"src/javafx/util/Pair.java", embedded_languages_java_embedded_Pair_java},
};

static bool may_be_program(const struct source *source) {
    return defines_function(&java_syntax, text_string(&source->text), "main");
}

static bool may_read_input(const struct source *source) {
    return has_any_word(text_string(&source->code),
                        (const char *const[]){"in", "readln", "console", NULL});
}

/* --run-with may name either tool; the other is then the one beside it. */
static bool add_jdk_tool(struct build *build, struct words *command, const char *tool) {
    const char *chosen = build->run_with;
    if (!chosen || (strstr(chosen, "javac") != NULL) == (strcmp(tool, "javac") == 0))
        return add_tool(build, command, tool, true);
    SCOPED_WORDS other = {0};
    SCOPED_TEXT beside = {0};
    if (!add_tool(build, &other, tool, true) || other.failed)
        return false;
    text_format(&beside, "%.*s%s", (int)(base_name(other.items[0]) - other.items[0]),
                other.items[0], tool);
    if (!path_exists(text_string(&beside)))
        return add_tool(build, command, tool, false);
    WORDS_ADD(command, text_string(&beside));
    return true;
}

static bool add_unit(struct build *build, struct words *command, const struct unit *unit) {
    WORDS_ADD(command, text_string(&unit->path));
    return add_file(build, NULL, text_string(&unit->path), text_string(&unit->content));
}

static bool add_neighbours(struct build *build, struct words *paths) {
    for (int i = 0; i < build->neighbours->count; i++) {
        SCOPED_SOURCE neighbour = {0};
        SCOPED_UNIT unit = {0};
        /* A project's tests need libraries that we lack. */
        if (!read_source(build->neighbours->items[i], &java_syntax, &neighbour) ||
            strstr(text_string(&neighbour.code), "junit"))
            continue;
        make_unit(&neighbour, false, &unit);
        if (!add_unit(build, paths, &unit))
            return false;
    }
    return true;
}

static bool compile_unit(struct build *build, const struct unit *unit) {
    SCOPED_WORDS command = {0};
    SCOPED_WORDS others = {0};
    if (!add_jdk_tool(build, &command, "javac"))
        return false;
    /* Inline concatenation spares each process the start-up of invokedynamic. */
    words_split(&command,
                QUICK_START "-J-Xms64m -J-Duser.language=en -XDstringConcat=inline -nowarn "
                            "-parameters -proc:none -encoding UTF-8 -sourcepath src -cp . -d .");
    if (build->is_draft)
        WORDS_ADD(&command, "-Xmaxerrs", "10000");
    for (size_t i = 0; i < COUNT_OF(support); i++)
        if (!add_file(build, NULL, support[i].path, support[i].content))
            return false;
    SCOPED_ARENA arena = {0};
    EACH_NODE (kind)
        if (!add_file(build, NULL,
                      arena_format(&arena, "src/gauntlet/nodes/%s.java", element_names[kind]),
                      arena_format(&arena, "package gauntlet.nodes;\npublic %s", java_nodes[kind])))
            return false;
    if (!add_neighbours(build, &others) || !add_unit(build, &command, unit))
        return false;
    WORDS_ADD(&command,
              build->as_function ? DRIVER_FOLDER "Driver.java" : DRIVER_FOLDER "Program.java");

    /* First only what it uses, as an unrelated file may be broken. But javac cannot find a class
     * in a file of another name by itself. */
    if (compile(build, &command))
        return true;
    SCOPED_TEXT first_reason = {0};
    text_append(&first_reason, &build->reason);
    words_append(&command, &others);
    return others.count && (compile(build, &command) ||
                            fail_build(build, build->verdict, "%s", text_string(&first_reason)));
}

/* Whether javac is of that version of Java or a later one. */
static bool knows_version(struct build *build, int version) {
    SCOPED_WORDS command = {0};
    if (!add_jdk_tool(build, &command, "javac"))
        return false;
    words_split(&command, QUICK_START "-version --release");
    words_format(&command, "%d", version);
    struct build probe = *build; /* so that a refusal is not the build's own */
    probe.reason = (struct text){0};
    bool knows = compile(&probe, &command);
    text_release(&probe.reason);
    return knows;
}

/* Shows the person's own file in javac's words: by its name, and without the added imports. */
static void write_complaint(struct text *out, const struct build *build, const struct unit *unit) {
    size_t indent = 0; /* how far too far right the caret on this line is */
    for (const char *at = text_string(&build->reason); *at;) {
        if (strspn(at, " ") >= indent)
            at += indent;
        if (starts_with(at, text_string(&unit->path))) {
            text_add(out, base_name(build->source->path));
            at += unit->path.length;
        }
        const char *end = at + strcspn(at, "\n"), *added = strstr(at, text_string(&unit->imports));
        indent = added && added < end ? unit->imports.length : 0;
        if (indent) {
            text_add_bytes(out, at, (size_t)(added - at));
            at = added + indent;
        }
        text_format(out, "%.*s\n", (int)(end - at), at);
        at = end + (*end != '\0');
    }
}

static bool explain_failure(struct build *build, const struct unit *unit) {
    if (build->verdict != COMPILE_ERROR)
        return false;
    SCOPED_ARENA arena = {0};
    struct tokens tokens = split_tokens(&arena, &java_syntax, text_string(&build->source->text));
    const char *package = needed_package(&arena, tokens, text_string(&build->reason));
    if (package)
        return fail_build(build, NOT_JUDGED,
                          "it needs the package %s, which is not in the JDK; hand in a folder "
                          "that has its source, or do without it",
                          package);
    struct java_need need = needed_java(&arena, tokens, text_string(&build->reason));
    if (need.version && !knows_version(build, need.version))
        return fail_build(build, NOT_JUDGED,
                          "it uses %s, which this JDK is too old for; install Java %d or later, "
                          "or name one with --run-with",
                          need.feature, need.version);
    if (starts_with(text_string(&build->reason), DRIVER_FOLDER))
        return fail_build(build, NOT_JUDGED,
                          "this JDK is too old for the judge, which needs Java 8 or later; "
                          "--run-with names another");
    SCOPED_TEXT complaint = {0};
    write_complaint(&complaint, build, unit);
    return fail_build(build, COMPILE_ERROR, "%s", text_string(&complaint));
}

/* The heap and the stack each stay under the limit, so that garbage is collected before it counts,
 * and endless recursion is reported as what it is. */
static void add_runtime_flags(struct build *build) {
    struct words *command = &build->recipe.command;
    int64_t limit_mib = (int64_t)(build->workspace->limits.memory >> 20);
    words_format(command, "-Xmx%" PRId64 "m", max64(limit_mib * 3 / 4, 8));
    words_format(command, "-Xss%" PRId64 "m", clamp64(limit_mib / 2, 8, 1024));
    /* With reserved pages, which Java 8 does not know, an overflow first searches every frame. */
    words_split(command, "-XX:+IgnoreUnrecognizedVMOptions -XX:StackReservedPages=0 "
                         "-XX:+UseSerialGC -XX:-UsePerfData -XX:-OmitStackTraceInFastThrow "
                         "-DONLINE_JUDGE=true");
    WORDS_ADD(command, "-cp", build->folder);
}

static void add_signature(struct build *build) {
    const struct signature *signature = build->signature;
    struct words *command = &build->recipe.command;
    SCOPED_TEXT names = {0};
    for (const char *const *name = signature->names; *name; name++)
        text_format(&names, "%s,", *name);
    words_format(command, "-Dgauntlet.names=%s", text_string(&names));

    /* A parameter such as List<T> leaves the type of its integers to the problem. */
    words_format(command, "-Dgauntlet.longs=%s",
                 takes_element(signature, TYPE_LONG) ? "true" : "false");

    /* A call that is pasted into a file with only some of java.util must name the package. */
    SCOPED_ARENA arena = {0};
    struct tokens tokens = split_tokens(&arena, &java_syntax, text_string(&build->source->text));
    bool has_util = find_tokens(tokens, "java . util . *") || !find_tokens(tokens, "import");
    words_format(command, "-Dgauntlet.util=%s", has_util ? "" : "java.util.");

    /* Reflection does not tell on which line a class starts. */
    words_format(command, "-Dgauntlet.class=%s", is_class(signature) ? "true" : "false");
    for (const struct token *at = tokens.items; is_class(signature) && at->kind != TOKEN_END; at++)
        if (is_one_of(at, "class") && at[1].kind == TOKEN_NAME)
            words_format(command, "-Dgauntlet.line.%s=%d", at[1].text, at->line);
}

static bool build_java(struct build *build) {
    struct words *command = &build->recipe.command;
    SCOPED_UNIT unit = {0};
    make_unit(build->source, false, &unit);
    if (!add_jdk_tool(build, command, "java"))
        return false;
    if (unit.is_wrapped && knows_version(build, 25))
        make_unit(build->source, true, &unit);
    if (!compile_unit(build, &unit))
        return explain_failure(build, &unit);
    if (!unit.classes.length || (!build->as_function && !may_be_program(build->source)))
        return fail_for_no_entry(build);

    if (build->is_draft && add_file(build, NULL, "gauntlet_copy", ""))
        open_draft_file(build, arena_format(build->arena, "%s/gauntlet_copy", build->folder));
    build->recipe.rereads_draft = build->as_function;
    add_runtime_flags(build);
    words_format(command, "-Dgauntlet.file=%s", base_name(build->source->path));
    words_format(command, "-Dgauntlet.classes=%s", text_string(&unit.classes));
    words_format(command, "-Dgauntlet.wrapped=%s", unit.is_wrapped ? "true" : "false");
    if (build->as_function) {
        add_signature(build);
        WORDS_ADD(command, "gauntlet.driver.Driver");
    } else {
        /* A program starts anew for each case, too briefly for the optimising compiler to pay. */
        WORDS_ADD(command, "-XX:TieredStopAtLevel=1", "gauntlet.driver.Program");
        build->recipe.repeats_itself = true;
    }
    build->recipe.head_start = 1;
    return true;
}

const struct toolchain java_toolchain = {
    .syntax = &java_syntax,
    .may_be_program = may_be_program,
    .may_read_input = may_read_input,
    .build = build_java,
};
