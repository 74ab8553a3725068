#include "languages/syntax.h"

#include "embedded.h"
#include "languages/task.h"

#include <string.h>

static const char keywords[] =
    "arguments await break case catch class const continue debugger default delete do else "
    "enum eval export extends false finally for function if implements import in instanceof "
    "interface let new null package private protected public return static super switch this "
    "throw true try typeof var void while with yield";

static void write_name(struct text *out, const char *name) {
    write_unreserved(out, name, keywords);
}

static void write_annotation(struct text *out, struct type type) {
    static const char *const elements[ELEMENTS] = {"number",   "(number|bigint)", "number",
                                                   "boolean",  "string",          "string",
                                                   "ListNode", "TreeNode"};
    text_format(out, "{%s", elements[element_of(type)]);
    text_repeat(out, "[]", depth_of(type));
    text_add_char(out, '}');
}

static void write_comment(struct text *out, const struct signature *signature) {
    text_add(out, "/**\n");
    for (int i = 0; i < signature->count; i++) {
        text_add(out, " * @param ");
        write_annotation(out, signature->parameters[i].type);
        text_add_char(out, ' ');
        write_name(out, signature->parameters[i].name);
        text_add(out, i == signature->changed ? " Change this in place.\n" : "\n");
    }
    text_add(out, " * @return ");
    if (signature->changed == RETURNS)
        write_annotation(out, signature->result);
    else
        text_add(out, "{void}");
    text_add(out, "\n */\n");
}

static void write_definition(struct text *out, const struct signature *signature,
                             const char *before, const char *name) {
    static const char *const zeros[ELEMENTS] = {"0",     "0",    "0",    "false",
                                                "\" \"", "\"\"", "null", "null"};
    struct type result = signature->result;
    if (signature->count || signature->changed == RETURNS)
        write_comment(out, signature);
    text_format(out, "%s%s(", before, name);
    for (int i = 0; i < signature->count; i++) {
        text_add(out, i ? ", " : "");
        write_name(out, signature->parameters[i].name);
    }
    text_add(out, ") {\n");
    if (signature->changed == RETURNS)
        text_format(out, "  return %s;\n", depth_of(result) ? "[]" : zeros[element_of(result)]);
    text_add(out, "}\n");
}

static void write_function(struct text *out, const struct signature *signature) {
    if (uses_node(signature, TYPE_LIST_NODE))
        text_add(out, "// This is defined for you:\n"
                      "// function ListNode(val = 0, next = null) {\n"
                      "//   this.val = val;\n//   this.next = next;\n// }\n\n");
    if (uses_node(signature, TYPE_TREE_NODE))
        text_add(
            out,
            "// This is defined for you:\n"
            "// function TreeNode(val = 0, left = null, right = null) {\n"
            "//   this.val = val;\n//   this.left = left;\n//   this.right = right;\n// }\n\n");
    if (!is_class(signature)) {
        write_definition(out, signature, "function ", signature->names[0]);
        return;
    }
    text_format(out, "class %s {", signature->class_name);
    for (int i = 0; i < signature->method_count; i++) {
        const struct signature *method = &signature->methods[i];
        SCOPED_TEXT code = {0};
        write_definition(&code, method, "", i ? method->names[0] : "constructor");
        text_add_char(out, '\n');
        text_add_prefixed(out, "  ", text_string(&code));
        out->failed |= code.failed;
    }
    text_add(out, "}\n");
}

/* The driver spells a function's result as "bigint" if it passes longs as BigInts. */
static struct literal literal(struct arena *arena, const struct level *level) {
    (void)arena;
    const char *spelling = level->binding->function->result.spelling;
    bool is_big = level->type->kind == DECLARED_LONG && spelling && strcmp(spelling, "bigint") == 0;
    return is_big ? (struct literal){"", "n"} : (struct literal){0};
}

const struct syntax javascript_syntax = {
    .name = "JavaScript",
    .extensions = (const char *const[]){".js", ".mjs", ".cjs", NULL},
    .comment = "// ",
    .before_max = "Math.",
    .block_comments = BLOCK_COMMENTS,
    .quotes = (const struct quote[]){{"\""}, {"'"}, {"`", NULL, true, TEMPLATE}, {0}},
    .has_regex_literals = true,
    .function_word = "function",
    .owner_words = "class",
    .parameter_form = NAME_COLON_TYPE,
    .has_assigned_functions = true,
    .keywords = keywords,
    .ways_to_read = (const char *const[]){"stdin|readline|readFileSync|readSync", NULL},
    .write_function = write_function,
    .program = embedded_languages_javascript_embedded_program_in,
    .literal = literal,
    .construction = "const obj = new #();",
    .trap = "throw new Error();",
};
