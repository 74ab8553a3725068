#include "languages/syntax.h"

#include "embedded.h"
#include "languages/task.h"

#include <string.h>

static const char formatted[] = "f F fr fR Fr FR rf rF Rf RF t T tr rt";
static const struct quote quotes[] = {{"\"\"\"", formatted, true, FORMATTED},
                                      {"\"\"\"", NULL, true},
                                      {"'''", formatted, true, FORMATTED},
                                      {"'''", NULL, true},
                                      {"\"", formatted, false, FORMATTED},
                                      {"\""},
                                      {"'", formatted, false, FORMATTED},
                                      {"'"},
                                      {0}};

static const char keywords[] =
    "False None True and as assert async await break class continue def del elif else except "
    "finally for from global if import in is lambda nonlocal not or pass raise return try "
    "while with yield";

static void write_name(struct text *out, const char *name) {
    write_unreserved(out, name, keywords);
}

static void write_annotation(struct text *out, struct type type) {
    static const char *const elements[ELEMENTS] = {
        "int", "int", "float", "bool", "str", "str", "Optional[ListNode]", "Optional[TreeNode]"};
    text_repeat(out, "List[", depth_of(type));
    text_add(out, elements[element_of(type)]);
    text_repeat(out, "]", depth_of(type));
}

/* A method is indented, and takes `self`. */
static void write_def(struct text *out, const struct signature *signature, const char *name,
                      const char *indent) {
    static const char *const zeros[ELEMENTS] = {"0",     "0",    "0.0",  "False",
                                                "\" \"", "\"\"", "None", "None"};
    struct type result = signature->result;
    text_format(out, "\n%sdef ", indent);
    write_name(out, name);
    text_add(out, *indent ? "(self" : "(");
    for (int i = 0; i < signature->count; i++) {
        text_add(out, i || *indent ? ", " : "");
        write_name(out, signature->parameters[i].name);
        text_add(out, ": ");
        write_annotation(out, signature->parameters[i].type);
    }
    text_add(out, ") -> ");
    if (signature->changed == RETURNS) {
        write_annotation(out, result);
        text_format(out, ":\n%s    return %s\n", indent,
                    depth_of(result) ? "[]" : zeros[element_of(result)]);
    } else if (signature->changed == RETURNS_NOTHING) {
        text_format(out, "None:\n%s    pass\n", indent);
    } else {
        text_add(out, "None:\n    \"\"\"Change ");
        write_name(out, signature->parameters[signature->changed].name);
        text_add(out, " in place.\"\"\"\n");
    }
}

static void write_function(struct text *out, const struct signature *signature) {
    SCOPED_TEXT code = {0};
    if (is_class(signature))
        text_format(&code, "\nclass %s:", signature->class_name);
    else
        write_def(&code, signature, signature->names[0], "");
    for (int i = 0; i < signature->method_count; i++)
        write_def(&code, &signature->methods[i], i ? signature->methods[i].names[0] : "__init__",
                  "    ");

    bool has_list = strstr(text_string(&code), "List["),
         has_optional = strstr(text_string(&code), "Optional[");
    if (has_list || has_optional)
        text_format(out, "from typing import %s\n\n",
                    !has_optional ? "List"
                    : has_list    ? "List, Optional"
                                  : "Optional");
    if (uses_node(signature, TYPE_LIST_NODE))
        text_add(out, "# This is defined for you:\n"
                      "# class ListNode:\n"
                      "#     def __init__(self, val=0, next=None):\n"
                      "#         self.val, self.next = val, next\n");
    if (uses_node(signature, TYPE_TREE_NODE))
        text_add(out, "# This is defined for you:\n"
                      "# class TreeNode:\n"
                      "#     def __init__(self, val=0, left=None, right=None):\n"
                      "#         self.val, self.left, self.right = val, left, right\n");
    text_add(out, text_string(&code));
    out->failed |= code.failed;
}

static struct literal literal(struct arena *arena, const struct level *level) {
    (void)arena;
    return level->type->kind == DECLARED_BOOL ? (struct literal){"True", "False"}
                                              : (struct literal){0};
}

const struct syntax python_syntax = {
    .name = "Python",
    .extensions = (const char *const[]){".py", NULL},
    .comment = "# ",
    .quotes = quotes,
    .function_word = "def",
    .owner_words = "class",
    .parameter_form = NAME_COLON_TYPE,
    .has_indented_blocks = true,
    .has_assigned_functions = true,
    .keywords = keywords,
    .ways_to_read =
        (const char *const[]){"stdin|raw_input|fileinput", "input (", "open|read ( 0", NULL},
    .write_function = write_function,
    .program = embedded_languages_python_embedded_program_in,
    .literal = literal,
    .construction = "obj = #()",
    .trap = "raise Exception",
};
