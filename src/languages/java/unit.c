#include "languages/java/unit.h"

#include "present/escape.h"
#include "system/files.h"

/* Any class of the file or of its package wins over these, as Java's own rules say. */
static const char site_imports[] =
    "import java.io.*; import java.math.*; import java.util.*; import java.util.concurrent.*; "
    "import java.util.concurrent.atomic.*; import java.util.function.*; import java.util.regex.*; "
    "import java.util.stream.*; import javafx.util.*; import gauntlet.nodes.*; ";

/* Whatever stands at the top level of a file, up to its semicolon or its closing brace. */
struct member {
    const struct token *first, *last;
    const struct token *type_name; /* NULL unless it is a class, interface, enum or record */
    bool is_public, is_static, is_main;
};

static struct member member_at(struct tokens tokens, const struct token *at) {
    struct member member = {.first = at};
    for (; at->kind != TOKEN_END && !is_one_of(at, "; }"); at++) {
        member.is_public |= is_one_of(at, "public");
        member.is_static |= is_one_of(at, "static");
        member.is_main |= is_one_of(at, "main") && is_one_of(at + 1, "(");
        if (is_one_of(at, "class interface enum record") && at[1].kind == TOKEN_NAME &&
            !member.type_name)
            member.type_name = at + 1;
        if (at->partner > at - tokens.items)
            at = &tokens.items[at->partner - 1];
    }
    member.last = at;
    return member;
}

struct outline {
    struct {
        struct member *items;
        int count;
    } members;           /* after the imports */
    const char *package; /* with a dot after each part */
    int imports, body;   /* where they start in the text */
    const char *public_type;
    bool imports_own_package; /* all of it, so that a name of its might clash with one of ours */
    bool has_solution;
};

static struct outline read_outline(struct arena *arena, const char *text, struct unit *unit) {
    struct tokens tokens = split_tokens(arena, &java_syntax, text);
    struct outline outline = {.package = ""};
    for (const struct token *at = tokens.items; at->kind != TOKEN_END;) {
        struct member each = member_at(tokens, at);
        if (is_one_of(at, "package")) {
            for (at++; at < each.last && at->kind == TOKEN_NAME; at += 2)
                outline.package = arena_format(arena, "%s%s.", outline.package, at->text);
            outline.imports = outline.body = each.last->end;
        } else if (is_one_of(at, "import")) {
            at += is_one_of(at + 1, "static");
            outline.imports_own_package |=
                is_one_of(each.last - 1, "*") && !is_one_of(at + 1, "java javax javafx");
            outline.body = each.last->end;
            outline.members.count = 0;
        } else if (each.first != each.last) {
            ARENA_PUSH(arena, &outline.members) = each;
            outline.has_solution |= each.type_name && is_one_of(each.type_name, "Solution");
            if (each.type_name && each.is_public && !outline.public_type)
                outline.public_type = each.type_name->text;
            unit->is_wrapped |= !each.type_name;
            unit->is_compact |= each.is_main && !each.is_static;
        }
        at = each.last + 1;
    }
    return outline;
}

/* Unless it is a compact source file, its classes become static, for its static methods to use. */
static void wrap_body(struct unit *unit, const char *text, const struct outline *outline) {
    const char *name = outline->has_solution ? "Members" : "Solution";
    int copied = outline->body;
    text_format(&unit->classes, "%s%s,", outline->package, name);
    text_format(&unit->content, "class %s { ", name);
    for (int i = 0; i < outline->members.count && !unit->is_compact; i++) {
        const struct member *each = &outline->members.items[i];
        text_format(&unit->content, "%.*s%s", each->first->start - copied, text + copied,
                    each->type_name && !each->is_static ? "static " : "");
        copied = each->first->start;
    }
    text_format(&unit->content, "%s\n}\n", text + copied);
}

static void copy_body(struct unit *unit, const char *text, const struct outline *outline) {
    for (int i = 0; i < outline->members.count; i++)
        if (outline->members.items[i].type_name)
            text_format(&unit->classes, "%s%s,", outline->package,
                        outline->members.items[i].type_name->text);
    text_add(&unit->content, text + outline->body);
}

void make_unit(const struct source *source, bool has_modules, struct unit *unit) {
    SCOPED_ARENA arena = {0};
    const char *text = text_string(&source->text);
    release_unit(unit);
    struct outline outline = read_outline(&arena, text, unit);

    text_add(&unit->path, "src/");
    for (const char *at = outline.package; *at; at++)
        text_add_char(&unit->path, (char)(*at == '.' ? '/' : *at));
    if (outline.public_type && !unit->is_wrapped)
        text_format(&unit->path, "%s.java", outline.public_type);
    else
        text_add(&unit->path, base_name(source->path));

    text_add(&unit->imports, outline.imports_own_package ? "" : site_imports);
    text_add(&unit->imports, has_modules ? "import module java.base; " : "");
    text_format(&unit->content, "%.*s%s%.*s", outline.imports, text, text_string(&unit->imports),
                outline.body - outline.imports, text + outline.imports);
    (unit->is_wrapped ? wrap_body : copy_body)(unit, text, &outline);

    /* javac refuses even a comment that was saved in an older encoding. */
    if (!is_utf8(text_string(&unit->content), unit->content.length))
        for (size_t i = 0; i < unit->content.length; i++)
            if (unit->content.bytes[i] & 0x80)
                unit->content.bytes[i] = '_';
}

void release_unit(struct unit *unit) {
    text_release(&unit->path);
    text_release(&unit->content);
    text_release(&unit->imports);
    text_release(&unit->classes);
    *unit = (struct unit){0};
}
