#include "cli/html.h"

#ifdef LIBXML2_NAME

#include <dlfcn.h>
#include <libxml/HTMLparser.h>
#include <string.h>

static bool enter(struct page_writer *writer, const xmlNode *node) {
    if (node->type == XML_TEXT_NODE && node->content)
        add_characters(writer, (const char *)node->content);
    if (node->type != XML_ELEMENT_NODE)
        return false;
    const xmlChar *classes = NULL;
    for (const xmlAttr *each = node->properties; each; each = each->next)
        if (strcmp((const char *)each->name, "class") == 0 && each->children)
            classes = each->children->content;
    return enter_element(writer, (const char *)node->name, classes ? (const char *)classes : "");
}

static void walk(struct page_writer *writer, const xmlNode *node) {
    while (node) {
        if (enter(writer, node)) {
            if (node->children) {
                node = node->children;
                continue;
            }
            leave_element(writer, (const char *)node->name);
        }
        while (!node->next && node->parent->type == XML_ELEMENT_NODE) {
            node = node->parent;
            leave_element(writer, (const char *)node->name);
        }
        node = node->next;
    }
}

/* The library is loaded only here, since linking to it would slow the start of every command. */
const char *walk_html(const struct text *html, struct page_writer *writer) {
    void *library = dlopen(LIBXML2_NAME, RTLD_LAZY);
    __typeof__(htmlReadMemory) *parse = library ? dlsym(library, "htmlReadMemory") : NULL;
    __typeof__(xmlFreeDoc) *release = library ? dlsym(library, "xmlFreeDoc") : NULL;
    if (!parse || !release)
        return "cannot load " LIBXML2_NAME "; install libxml2, or give the page's text";

    /* To a browser, a < that starts no tag is text. Older releases of libxml2 would drop it. */
    SCOPED_TEXT escaped = {0};
    for (const char *at = text_string(html); *at; at++)
        if (*at == '<' && !is_letter(at[1]) && !strchr("/!?", at[1]))
            text_add(&escaped, "&lt;");
        else
            text_add_char(&escaped, *at);
    xmlDoc *document = parse(text_string(&escaped), (int)escaped.length, NULL, "UTF-8",
                             HTML_PARSE_RECOVER | HTML_PARSE_NONET | HTML_PARSE_NOERROR |
                                 HTML_PARSE_NOWARNING | HTML_PARSE_IGNORE_ENC | XML_PARSE_HUGE);
    if (!document)
        return "this HTML cannot be read; give the page's text";
    walk(writer, document->children);
    release(document);
    return NULL;
}

#else

const char *walk_html(const struct text *html, struct page_writer *writer) {
    (void)html, (void)writer;
    return "this build cannot read HTML; give the page's text, or install libxml2-dev and build "
           "again";
}

#endif
