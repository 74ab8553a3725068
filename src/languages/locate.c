#include "languages/locate.h"

#include "languages/notebook.h"
#include "languages/toolchain.h"
#include "syntax/functions.h"
#include "system/files.h"
#include "value/calls.h"

#include <strings.h>

const char *defined_name(const struct source *source, const struct signature *signature) {
    SCOPED_ARENA arena = {0};
    struct listed_functions functions = (is_class(signature) ? list_members : list_functions)(
        &arena, source->syntax, text_string(&source->text));
    for (int i = 0; is_class(signature) && i < functions.count; i++) {
        const struct declared_function *each = &functions.items[i].declared;
        if (*each->owner && (is_spelling_of(each->owner, "", signature->class_name) ||
                             method_named(signature, each->name) > 0))
            return signature->class_name;
    }
    const char *const *name = signature->names;
    while (*name && !find_function(functions, NULL, *name))
        name++;
    return *name;
}

static bool is_companion(const char *path, const struct syntax *syntax) {
    const char *const *extension = toolchain_of(syntax)->companions;
    while (extension && *extension && strcasecmp(extension_of(path), *extension) != 0)
        extension++;
    return extension && *extension;
}

static bool is_of_use(const char *path) {
    for (const struct syntax *const *syntax = syntaxes; *syntax; syntax++)
        if (is_companion(path, *syntax))
            return true;
    return syntax_of(path) || is_notebook(path);
}

/* Build tools mark their output in this way, whatever its folder is called. */
static bool is_cache(const char *folder) {
    SCOPED_TEXT tag = {0};
    text_format(&tag, "%s/CACHEDIR.TAG", folder);
    return path_exists(text_string(&tag));
}

bool is_persons_own(const char *path, bool is_a_folder) {
    static const char *const made_by_tools[] = {"node_modules", "__pycache__",   "__MACOSX",
                                                "venv",         "site-packages", "CMakeFiles",
                                                "Thumbs.db",    "desktop.ini"};
    const char *name = base_name(path);
    for (size_t i = 0; i < COUNT_OF(made_by_tools); i++)
        if (strcmp(name, made_by_tools[i]) == 0)
            return false;
    return name[0] != '.' && !(is_a_folder && is_cache(path));
}

static bool may_hold_source(const char *path, bool is_a_folder) {
    return is_persons_own(path, is_a_folder) && (is_a_folder || is_of_use(path));
}

void list_sources(const char *folder, struct words *sources) {
    enum { MOST_FILES = 500 };
    list_files(folder, may_hold_source, MOST_FILES, sources);
}

/* Beside a file that has its proper name, one that ends in .txt has been put aside. */
void find_neighbours(const struct words *sources, const struct source *source,
                     struct words *neighbours) {
    bool takes_text = strcasecmp(extension_of(source->path), ".txt") == 0;
    for (int i = 0; i < sources->count; i++) {
        const char *other = sources->items[i];
        bool is_kin = syntax_of(other) == source->syntax &&
                      (takes_text || stem_end(other) == extension_of(other));
        if (strcmp(other, source->path) != 0 && (is_kin || is_companion(other, source->syntax)))
            WORDS_ADD(neighbours, other);
    }
}
