/* From a pasted page to a problem file. The browser parses HTML, and sends its tree as words. */
#include "judge.h"

#include "import/import.h"
#include "languages/syntax.h"
#include "present/json.h"
#include "value/cursor.h"

#include <string.h>

void flatten_page(struct message *message, struct text *reply) {
    struct page_writer writer = {0};
    int skipped = 0; /* how deep this is within an element that is no part of a problem */
    for (const char *event; *(event = next_word(message));) {
        const char *word = next_word(message);
        if (strcmp(event, "enter") == 0) {
            const char *classes = next_word(message);
            skipped += skipped || !enter_element(&writer, word, classes);
        } else if (skipped) {
            skipped -= strcmp(event, "leave") == 0;
        } else if (strcmp(event, "leave") == 0) {
            leave_element(&writer, word);
        } else {
            add_characters(&writer, word);
        }
    }
    json_string(reply, "text", text_string(&writer.text));
    text_release(&writer.text);
}

void import_problem(struct message *message, struct text *reply) {
    SCOPED_ARENA arena = {0};
    const char *page = next_word(message);
    const struct syntax *syntax = syntax_named(next_word(message));
    const char *code = next_word(message);
    const bool has_code = *skip_space(code);
    struct imported imported =
        strlen(page) > LARGEST_PAGE
            ? (struct imported){.why_not = "the page is larger than the limit of 16 MiB"}
            : import_page(&arena, page, has_code ? syntax : NULL, has_code ? code : NULL);
    json_string(reply, imported.file ? "file" : "error",
                imported.file ? imported.file : imported.why_not);
    json_integer(reply, "needs", imported.needs.count);
    json_open(reply, "inferences", '[');
    for (int i = 0; i < imported.inferences.count; i++)
        json_string(reply, NULL, imported.inferences.items[i].text);
    json_close(reply, ']');
}
