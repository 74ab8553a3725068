/* Java. The compiler insists on file names, so it gets copies that are named as it likes. */
#include "embedded.h"
#include "first_judge/languages/languages.h"
#include "present/escape.h"
#include "system/files.h"

#include <string.h>

/* Adds the package, if there is one, with the separator after each part. */
static void write_package(struct text *out, const char *code, char separator) {
    const char *at = find_word(code, code, "package");
    for (at = at ? skip_space(at + strlen("package")) : ""; name_length(at); at += *at == '.') {
        text_format(out, "%.*s%c", name_length(at), at, separator);
        at += name_length(at);
    }
}

/* The public top-level type, or else the file's own name. */
static void write_file_name(struct text *out, const struct source *source) {
    static const char *const kinds[] = {"class", "interface", "enum", "record"};
    const char *code = text_string(&source->code);
    int depth = 0;
    bool is_public = false;
    for (const char *at = code; *at; at += max64(name_length(at), 1)) {
        depth += (*at == '{') - (*at == '}');
        is_public =
            depth == 0 && (is_public || (name_length(at) == 6 && strncmp(at, "public", 6) == 0));
        for (size_t i = 0; is_public && i < COUNT_OF(kinds); i++)
            if ((size_t)name_length(at) == strlen(kinds[i]) &&
                strncmp(at, kinds[i], strlen(kinds[i])) == 0) {
                const char *name = skip_space(at + name_length(at));
                text_format(out, "%.*s.java", name_length(name), name);
                return;
            }
    }
    text_add(out, base_name(source->path));
}

static bool copy_source(struct build *build, const struct source *source, struct words *command) {
    SCOPED_TEXT name = {0};
    SCOPED_TEXT content = {0};
    text_add(&name, "src/");
    write_package(&name, text_string(&source->code), '/');
    write_file_name(&name, source);

    /* javac refuses a byte-order mark, and a comment saved in an older encoding. */
    const char *text = text_string(&source->text);
    if (!find_word(source->code.bytes, source->code.bytes, "import") &&
        !find_word(source->code.bytes, source->code.bytes, "package"))
        text_add(&content, "import java.util.*; "); /* as LeetCode does */
    bool unicode = is_utf8(text, source->text.length);
    for (text += strncmp(text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0; *text; text++)
        text_add_char(&content, (char)(unicode || !(*text & 0x80) ? *text : '_'));
    return add_file(build, command, text_string(&name), text_string(&content));
}

/* --run-with may name either tool; the other is then the one beside it. */
static bool add_jdk_tool(struct build *build, struct words *command, const char *tool) {
    const char *chosen = build->contest->run_with;
    if (!chosen || (strstr(chosen, "javac") != NULL) == (strcmp(tool, "javac") == 0))
        return add_tool(build, command, tool, true);
    SCOPED_WORDS other = {0};
    SCOPED_TEXT beside = {0};
    if (!add_tool(build, &other, "", true) || other.failed)
        return false;
    text_format(&beside, "%.*s%s", (int)(base_name(other.items[0]) - other.items[0]),
                other.items[0], tool);
    if (!path_exists(text_string(&beside)))
        return add_tool(build, command, tool, false);
    WORDS_ADD(command, text_string(&beside));
    return true;
}

static bool compile_sources(struct build *build) {
    SCOPED_WORDS command = {0};
    SCOPED_WORDS others = {0};
    if (!add_jdk_tool(build, &command, "javac"))
        return false;
    WORDS_ADD(&command, "-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-J-XX:-UsePerfData",
              "-nowarn", "-proc:none", "-encoding", "UTF-8", "-sourcepath", "src", "-cp", ".", "-d",
              ".");
    for (int i = 0; i < build->neighbours->count; i++) {
        SCOPED_SOURCE neighbour = {0};
        /* A project's tests need libraries that we lack. */
        if (read_source(build->neighbours->items[i], JAVA, &neighbour) &&
            !strstr(neighbour.code.bytes, "junit") && !copy_source(build, &neighbour, &others))
            return false;
    }
    if (!copy_source(build, build->source, &command) ||
        (build->function && !add_file(build, &command, "GauntletDriver.java",
                                      embedded_first_judge_drivers_GauntletDriver_java)))
        return false;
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

/* The report's call has to fit the type of the method's last parameter. */
static void shape_literal(struct build *build, const char *parameters) {
    const struct puzzle *puzzle = build->contest->options.testing->puzzle;
    struct call_form *call = &build->recipe.call;
    while (*parameter_end(parameters) == ',')
        parameters = parameter_end(parameters) + 1;
    SCOPED_TEXT declaration = {0};
    SCOPED_TEXT bare = {0};
    text_add_bytes(&declaration, parameters, (size_t)(parameter_end(parameters) - parameters));
    write_bare_type(&bare, text_string(&declaration));
    const char *type = text_string(&bare);

    const struct wrapping list = {"new ArrayList<>(Arrays.asList(", "))"};
    bool has_chars = find_word(type, type, "char");
    call->letters_apart = find_word(type, type, "Character");
    if (has_chars)
        call->row = wrapping_of("\".toCharArray()", "\"");
    if (!strchr(type, '<')) {
        call->grid =
            wrapping_of("}", "new %s%s {", type, has_chars || !puzzle->alphabet ? "[][]" : "[]");
        return;
    }
    call->grid = list;
    if (call->letters_apart || !puzzle->alphabet)
        call->row = strchr(text_string(&declaration), '[') ? wrapping_of("}", "new int[] {") : list;
}

bool build_java(struct build *build) {
    struct words *command = &build->recipe.command;
    if (!add_jdk_tool(build, command, "java") || !compile_sources(build))
        return false;

    /* The heap stays under the limit, so that garbage is collected before it counts. */
    uint64_t heap_mib = (uint64_t)max64((int64_t)(build->contest->limits.memory >> 20) * 3 / 4, 8);
    words_format(command, "-Xmx%" PRIu64 "m", heap_mib);
    WORDS_ADD(command, "-XX:+UseSerialGC", "-XX:-UsePerfData", "-XX:-OmitStackTraceInFastThrow",
              "-cp", build->folder);
    WORDS_ADD(command, build->function ? "GauntletDriver" : "-XX:TieredStopAtLevel=1");
    build->recipe.head_start = 1;

    SCOPED_TEXT class_name = {0};
    write_package(&class_name, text_string(&build->source->code), '.');
    struct definition method =
        find_definition(build->source, build->function ? build->function : "main");
    if (!method.name || !write_scopes(&class_name, build->source, method.name, "$"))
        return fail_build(build, NOT_JUDGED, "no class has a %s method",
                          build->function ? build->function : "main");
    words_format(command, "%.*s", (int)class_name.length - 1, text_string(&class_name));
    if (build->function) {
        shape_literal(build, method.parameters);
        add_driver_arguments(build);
        WORDS_ADD(command, build->function);
    }
    return true;
}
