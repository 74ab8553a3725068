#include "languages/java/unit.h"

#include "present/escape.h"
#include "system/files.h"

const char java_implicit_imports[] =
    "import java.io.*; import java.math.*; import java.util.*; import java.util.function.*; "
    "import java.util.stream.*; import javafx.util.*; ";

/* Whatever stands at the top level of a file, up to its semicolon or its closing brace. */
struct declaration {
    const char *start, *end;
    const char *type_name; /* NULL unless it is a class, an interface, an enum or a record */
    bool is_public, is_static;
};

static int name_length(const char *at) {
    int length = 0;
    while (is_word_char(at[length]) || at[length] == '$' || at[length] & 0x80)
        length++;
    return length;
}

static struct declaration declaration_at(const char *at) {
    struct declaration found = {.start = skip_space(at)};
    int depth = 0;
    for (at = found.start; *at; at += max64(name_length(at), 1)) {
        depth += (*at == '{' || *at == '(') - (*at == '}' || *at == ')');
        if (depth > 0)
            continue;
        if (*at == ';' || *at == '}')
            break;
        found.is_public |= is_word(at, "public");
        found.is_static |= is_word(at, "static");
        const char *name = at;
        if ((take(&name, "class") || take(&name, "interface") || take(&name, "enum") ||
             take(&name, "record")) &&
            name_length(name) && !found.type_name)
            found.type_name = name;
    }
    found.end = at + (*at != '\0');
    return found;
}

#define EACH_DECLARATION(each, code)                                    \
    for (struct declaration each = declaration_at(code); *(each).start; \
         (each) = declaration_at((each).end))

/* Two packages that are imported whole may both have a name, as java.awt and java.util do. */
static bool may_clash(struct declaration import) {
    const char *at = import.start;
    return take(&at, "import") && memchr(import.start, '*', (size_t)(import.end - import.start)) &&
           !is_word(at, "static") && !starts_with(at, "java.util.") &&
           !starts_with(at, "java.io.") && !starts_with(at, "java.math.") &&
           !starts_with(at, "java.lang.*");
}

struct outline {
    struct text package;        /* with a dot after each part */
    const char *imports, *body; /* where they start in the code */
    const char *public_type;    /* or NULL */
    bool may_clash, has_members, has_solution;
};

static void read_outline(const char *code, struct outline *outline) {
    outline->imports = outline->body = code;
    EACH_DECLARATION(each, code) {
        const char *at = each.start;
        if (take(&at, "package")) {
            for (; name_length(at); take(&at, ".")) {
                text_format(&outline->package, "%.*s.", name_length(at), at);
                at = skip_space(at + name_length(at));
            }
            outline->imports = outline->body = each.end;
        } else if (is_word(at, "import")) {
            outline->may_clash |= may_clash(each);
            outline->body = each.end;
        } else if (each.type_name) {
            outline->has_solution |= is_word(each.type_name, "Solution");
            if (each.is_public && !outline->public_type)
                outline->public_type = each.type_name;
        } else {
            outline->has_members |= *at != ';' && *at != '}';
        }
    }
}

/* Adds the text that lies where that part of the code does. */
static void copy_text(struct text *out, const struct source *source, const char *from,
                      const char *to) {
    text_add_bytes(out, text_string(&source->text) + (from - text_string(&source->code)),
                   (size_t)(to - from));
}

/* The file's own classes become static members, so that its static methods can still use them. */
static void wrap_body(struct unit *unit, const struct source *source,
                      const struct outline *outline) {
    const char *name = outline->has_solution ? "Members" : "Solution", *copied = outline->body;
    text_format(&unit->classes, "%s%s,", text_string(&outline->package), name);
    text_format(&unit->content, "class %s { ", name);
    EACH_DECLARATION(each, outline->body) {
        copy_text(&unit->content, source, copied, each.start);
        text_add(&unit->content, each.type_name && !each.is_static ? "static " : "");
        copied = each.start;
    }
    copy_text(&unit->content, source, copied, strchr(copied, '\0'));
    text_add(&unit->content, "\n}\n");
}

static void copy_body(struct unit *unit, const struct source *source,
                      const struct outline *outline) {
    EACH_DECLARATION(each, outline->body) {
        if (each.type_name)
            text_format(&unit->classes, "%s%.*s,", text_string(&outline->package),
                        name_length(each.type_name), each.type_name);
    }
    copy_text(&unit->content, source, outline->body, strchr(outline->body, '\0'));
}

static void write_path(struct text *out, const struct source *source,
                       const struct outline *outline) {
    text_add(out, "src/");
    for (const char *at = text_string(&outline->package); *at; at++)
        text_add_char(out, (char)(*at == '.' ? '/' : *at));
    if (outline->public_type && !outline->has_members)
        text_format(out, "%.*s.java", name_length(outline->public_type), outline->public_type);
    else
        text_add(out, base_name(source->path));
}

void make_unit(const struct source *source, struct unit *unit) {
    const char *code = text_string(&source->code);
    struct outline outline = {0};
    read_outline(code, &outline);
    write_path(&unit->path, source, &outline);

    copy_text(&unit->content, source, code, outline.imports);
    text_add(&unit->content, outline.may_clash ? "" : java_implicit_imports);
    copy_text(&unit->content, source, outline.imports, outline.body);
    unit->is_wrapped = outline.has_members;
    (unit->is_wrapped ? wrap_body : copy_body)(unit, source, &outline);
    text_release(&outline.package);

    /* javac refuses even a comment that was saved in an older encoding. */
    if (!is_utf8(text_string(&unit->content), unit->content.length))
        for (size_t i = 0; i < unit->content.length; i++)
            if (unit->content.bytes[i] & 0x80)
                unit->content.bytes[i] = '_';
}

void release_unit(struct unit *unit) {
    text_release(&unit->path);
    text_release(&unit->content);
    text_release(&unit->classes);
}
