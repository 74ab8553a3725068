#include "import/import.h"

#include "import/contest/page.h"

struct imported import_page(struct arena *arena, const char *page, const struct syntax *syntax,
                            const char *code) {
    struct parts parts = {arena};
    (void)syntax;
    if (!code)
        read_contest_page(&parts, page);
    if (!parts.statement)
        return (struct imported){.why_not = "no problem was found: there are no examples"};
    return write_parts(&parts);
}
