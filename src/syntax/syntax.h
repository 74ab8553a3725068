/* How a language looks: enough to know its files, to split them into tokens, to list their
 * functions, and to write a starter. Each language gives this in its syntax.c, as NAME_syntax.
 *
 * A list of words is one string, with a space between each word and the next. */
#pragma once

#include "value/binding.h"

/* One kind of string or character literal. */
struct quote {
    const char *mark;     /* what opens and closes it */
    const char *prefixes; /* the words of which one must stand just before the mark, or NULL */
    bool spans_lines;
    enum {
        ESCAPED,   /* a backslash protects the next character */
        RAW,       /* it ends at the next mark */
        HASHED,    /* r#"..."#, with any number of hashes */
        DELIMITED, /* R"word(...)word" */
        TEMPLATE,  /* escaped, with code in ${...} */
        FORMATTED, /* escaped, with code in {...} up to a colon */
    } form;
};

struct syntax {
    const char *name;              /* as people write it, such as "C++" */
    const char *const *extensions; /* with their dots, the usual one first; ends with NULL */
    const char *before_max;        /* what max and min are qualified with, as "Math.", or NULL */

    /* Tokens. */
    const char *comment; /* what starts each line of a comment, with its space */
    enum { NO_BLOCK_COMMENTS, BLOCK_COMMENTS, NESTED_BLOCK_COMMENTS } block_comments;
    const struct quote *quotes; /* the first that fits is taken; ends with one that has no mark */
    bool has_regex_literals;
    bool has_lifetimes;    /* as in &'a str */
    bool has_preprocessor; /* and with it come apostrophes between digits, as in 1'000 */

    /* Declarations. */
    const char *function_word; /* as "def", or NULL if a function starts with its result's type */
    const char *owner_words;   /* those that open a body with functions in it, as "class" */
    enum { TYPE_THEN_NAME, NAME_THEN_TYPE, NAME_COLON_TYPE } parameter_form;
    const char *keywords;            /* those that no variable may be named */
    const char *const *ways_to_read; /* of a script: patterns for find_tokens; ends with NULL */
    bool has_indented_blocks;
    bool has_assigned_functions; /* as in f = (a, b) => a + b */

    /* Adds source that builds and runs, with a function that gives an empty or zero result,
     * or a class of such methods. */
    void (*write_function)(struct text *out, const struct signature *signature);
    const char *program; /* the templates of a contest's starter; see languages/program.c */

    /* Calls, in reports and starters. Any may be NULL. */
    literal_style *literal;
    const char *before_object; /* as the "new " of new Solution() */

    /* The statement that makes a class's object, as "# obj = new #();". # stands for the class and
     * @ for its constructor's name. What follows the brackets also ends each call to a method. */
    const char *construction;

    /* Statements for the search for a repair. Either may be NULL. */
    const char *trap;         /* crashes, in a way that the compiler does not mind code after */
    const char *choose_copy;  /* sets gauntlet_copy, as repair/schema.h describes */
    const char *after_copies; /* so that the compiler does not mind a copy that lacks a return */
};

/* Those of all the languages. Ends with NULL. */
extern const struct syntax *const syntaxes[];
