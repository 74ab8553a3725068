/* Any bytes, as a page: a file that is called ready can be read, and any other is refused. What
 * follows a form feed is the person's code. The bytes also drive the writer, as elements would. */
#include "import/import.h"
#include "problem/file/file.h"
#include "syntax/restate.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static void write_elements(struct page_writer *writer, const char *at) {
    static const char *const tags[] = {"p", "pre", "li", "sup", "sub", "code", "h1", "br"};
    const char *open[16];
    for (size_t depth = 0; *at; at++) {
        const char *tag = tags[(uint8_t)at[1] % COUNT_OF(tags)];
        if (*at == '[' && depth < COUNT_OF(open) && enter_element(writer, tag, ""))
            open[depth++] = tag;
        else if (*at == ']' && depth)
            leave_element(writer, open[--depth]);
        else
            add_characters(writer, (char[]){*at, 0});
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    SCOPED_ARENA arena = {0};
    const char *all = arena_bytes(&arena, (const char *)bytes, size), *code = strchr(all, '\f');
    const char *page = arena_bytes(&arena, all, strcspn(all, "\f"));
    size_t languages = 1;
    while (syntaxes[languages])
        languages++;
    const struct syntax *syntax = code ? syntaxes[size % languages] : NULL;

    struct imported imported = import_page(&arena, page, syntax, code ? code + 1 : NULL);
    bool is_read =
        imported.file && read_problem_file(&arena, "p.md", imported.file, strlen(imported.file),
                                           &(struct file_fault){0});
    if (imported.file ? is_read == (imported.needs.count > 0) : !imported.why_not)
        abort();

    restate_copied(&arena, code ? code + 1 : "");
    struct page_writer writer = {0};
    write_elements(&writer, page);
    text_release(&writer.text);
    return 0;
}
