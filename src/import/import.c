#include "import/import.h"

#include "import/contest/page.h"
#include "import/function_page.h"

struct imported import_page(struct arena *arena, const char *page, const struct syntax *syntax,
                            const char *code) {
    struct parts parts = {arena};
    page = may_hold_problem(page) ? page : "";
    const char *plain = plain_page(arena, page);
    bool has_arguments = has_named_arguments(plain);
    /* An attempt at a contest problem is a program, and has no signature to give. */
    if (!has_arguments)
        read_contest_page(&parts, page);
    if (parts.statement || (code && read_function_page(&parts, plain, syntax, code)))
        return write_parts(&parts);
    return (struct imported){
        .why_not = has_arguments && !code
                       ? "this problem is a function; also give the site's starter or your "
                         "attempt, for its signature"
                       : "no problem was found: there is no example with an input and an output"};
}
