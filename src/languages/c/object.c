#include "languages/c/object.h"

#include "languages/c/driver_build.h"
#include "languages/c/products.h"
#include "run/installation.h"
#include "system/files.h"

#define PRECOMPILED "gauntlet_precompiled.h"

static bool is_confined(const struct build *build) {
    return build->workspace->sandbox.command.count > 0;
}

void add_search_paths(const struct build *build, struct words *command) {
    WORDS_ADD(command, "-iquote", build->source->folder);
    for (int i = 0; i < build->neighbours->count; i++) {
        const char *path = build->neighbours->items[i];
        if (is_header(path))
            words_format(command, "-I%.*s", (int)(base_name(path) - path), path);
    }
}

static void list_preludes(const struct unit *unit, struct words *files) {
    if (unit->adapter)
        WORDS_ADD(files, "gauntlet_adapter.h", unit->adapter_header);
    if (unit->prelude)
        WORDS_ADD(files, "gauntlet_usual.h", unit->prelude);
}

bool add_preludes(struct build *build, const struct unit *unit, struct words *command) {
    SCOPED_WORDS files = {0};
    list_preludes(unit, &files);
    for (int i = 0; i + 1 < files.count; i += 2) {
        WORDS_ADD(command, "-include");
        if (!add_file(build, command, files.items[i], files.items[i + 1]))
            return false;
    }
    return true;
}

static const char *adapter_name(const struct unit *unit) {
    return unit->is_cpp ? "gauntlet_adapter.cpp" : "gauntlet_adapter.c";
}

static bool compile_unit(struct build *build, const struct unit *unit) {
    SCOPED_WORDS command = {0};
    words_append(&command, unit->compiler);
    add_search_paths(build, &command);
    if (build->headers) {
        WORDS_ADD(&command, "-include");
        words_format(&command, "%s/" PRECOMPILED, build->headers);
    }
    if (!add_preludes(build, unit, &command))
        return false;
    if (unit->adapter)
        WORDS_ADD(&command, "-include");
    WORDS_ADD(&command, build->source->path, "-c", "-o", "solution.o");
    return (!unit->adapter || add_file(build, &command, adapter_name(unit), unit->adapter)) &&
           compile(build, &command);
}

/* ---- Precompiled headers ---- */

/* Adds the library's #include lines that the code starts with, and returns where they end. Nothing
 * comes before them, so they mean the same anywhere, and including them again changes nothing. */
static const char *add_leading_includes(struct text *out, const char *code) {
    for (const char *at = code = skip_space(code);; code = at = skip_space(at)) {
        if (!take(&at, "#") || !take(&at, "include") || *at++ != '<')
            return code;
        const char *name = at;
        at += starts_with(at, "bits/stdc++.h") ? strlen("bits/stdc++") : 0;
        at += strspn(at, "abcdefghijklmnopqrstuvwxyz_");
        at += starts_with(at, ".h") ? strlen(".h") : 0;
        if (*at++ != '>' || at[strspn(at, " \t")] != '\n')
            return code;
        text_format(out, "#include <%.*s\n", (int)(at - name), name);
    }
}

/* Returns false if there is nothing that can safely be precompiled. */
static bool describe_header(const struct build *build, const struct unit *unit,
                            struct product *product) {
    const char *code = text_string(&build->source->code);
    if (!unit->is_cpp || has_any_word(code, (const char *const[]){"pragma", "_Pragma", NULL}))
        return false;
    SCOPED_TEXT header = {0};
    if (unit->prelude) {
        add_leading_includes(&header, strchr(unit->prelude, '#'));
    } else {
        size_t length = (size_t)(add_leading_includes(&header, code) - code);
        /* A backslash may join one of those lines to a comment. */
        if (strcspn(text_string(&build->source->text), "\\") < length)
            return false;
    }
    begin_product(product, unit->maker, unit->compiler);
    WORDS_ADD(&product->files, PRECOMPILED, text_string(&header));
    WORDS_ADD(&product->command, "-x", "c++-header", PRECOMPILED, "-o");
    words_format(&product->command, "%s.gch", PRECOMPILED);
    return header.length && !product->files.failed;
}

/* The headers that a confined file has chosen for itself are no business of the cache's. */
static bool may_order(const struct build *build, const struct unit *unit,
                      const struct product *header) {
    return !is_confined(build) || unit->prelude ||
           strcmp(header->files.items[1], "#include <bits/stdc++.h>\n") == 0;
}

/* A file that fails with a precompiled header is compiled again without it, unless the file is at
 * fault and nobody will read why. So no verdict and no message depends on the cache. */
static bool compile_with_header(struct build *build, const struct unit *unit, bool orders) {
    SCOPED_ARENA arena = {0};
    SCOPED_PRODUCT header = {0};
    if (!describe_header(build, unit, &header))
        return compile_unit(build, unit);
    build->headers = find_product(build->workspace->cache, &arena, &header);
    bool was_cached = build->headers, is_built = compile_unit(build, unit);
    build->headers = NULL;
    if (is_built && !was_cached && orders && may_order(build, unit, &header))
        order_product(build->workspace->cache, &header);
    if (is_built || !was_cached || build->compiler_hit_limit)
        return is_built;
    return (unit->needs_errors || !strstr(text_string(&build->reason), build->source->path)) &&
           compile_unit(build, unit);
}

/* ---- A problem's own code ---- */

static void describe_object(const struct build *build, const struct unit *unit,
                            struct product *product) {
    struct words *command = &product->command, *files = &product->files;
    begin_product(product, unit->maker, unit->compiler);
    /* Code from a problem file lies alone, in a folder with a random name. */
    if (!lies_within(build->source->folder, text_string(&build->workspace->folder)))
        add_search_paths(build, command);
    list_preludes(unit, files);
    for (int i = 0; i < files->count; i += 2)
        WORDS_ADD(command, "-include", files->items[i]);
    if (unit->adapter) {
        WORDS_ADD(command, adapter_name(unit), "-include");
        WORDS_ADD(files, adapter_name(unit), unit->adapter);
        add_driver_headers(files);
    }
    words_format(command, "./own/%s", base_name(build->source->path));
    words_format(files, "own/%s", base_name(build->source->path));
    WORDS_ADD(files, text_string(&build->source->text));
    WORDS_ADD(command, "-c", "-o", "solution.o");
}

bool compile_object(struct build *build, const struct unit *unit) {
    /* A neighbour may take the place of one of the library's headers. */
    if (!unit->maker || build->neighbours->count)
        return compile_unit(build, unit);
    if (!build->is_problems_own || is_confined(build))
        return compile_with_header(build, unit, true);
    SCOPED_PRODUCT object = {0};
    describe_object(build, unit, &object);
    if (fetch_object(build, &object, "solution.o"))
        return true;
    if (!compile_with_header(build, unit, false))
        return false;
    order_product(build->workspace->cache, &object);
    return true;
}
