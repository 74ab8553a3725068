#include "import/import.h"

#include "import/parts.h"

struct imported import_page(struct arena *arena, const char *page, const struct syntax *syntax,
                            const char *code) {
    struct parts parts = {arena};
    page = plain_page(arena, page);
    (void)syntax, (void)code;
    if (!parts.statement)
        return (struct imported){.why_not = "no problem was found: there are no examples"};
    return write_parts(&parts);
}
