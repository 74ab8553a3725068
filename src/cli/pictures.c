#include "cli/pictures.h"

#include "cli/terminal.h"
#include "system/files.h"

#include <errno.h>
#include <string.h>
#include <strings.h>

struct page terminal_page(void) {
    return (struct page){true, terminal_width(stdout), wants_colour(stdout)};
}

struct page page_for(const struct invocation *invocation) {
    return invocation->flag[FLAG_OUTPUT] ? (struct page){.width = SLIDE_WIDTH} : terminal_page();
}

enum exit_status check_picture_path(const struct invocation *invocation) {
    const char *path = invocation->flag[FLAG_OUTPUT];
    SCOPED_TEXT old = {0};
    if (!path || strcmp(path, "-") == 0)
        return EXIT_DONE;
    if (strcasecmp(extension_of(path), ".svg") != 0)
        return complain(
            "pictures are SVG, so -o needs a name that ends in .svg, or - for standard output");
    if (path_exists(path) &&
        !(read_whole_file(path, 256 << 20, &old) && (!old.length || strstr(old.bytes, "<svg"))))
        return complain("%s exists and is not a picture, so it is not overwritten", path);
    return EXIT_DONE;
}

enum exit_status save_picture(const struct invocation *invocation, const struct text *svg) {
    const char *path = invocation->flag[FLAG_OUTPUT];
    if (strcmp(path, "-") == 0)
        return print_text(svg);
    return write_whole_file(path, svg, REPLACE_EXISTING)
               ? EXIT_DONE
               : complain("%s: %s", path, strerror(errno));
}
