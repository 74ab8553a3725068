/* What stands in for libarchive.c when the library was not found. */
#include "archive/zip.h"

static bool explain_absence(struct text *why_not) {
    text_add(why_not, "this build has no zip support; use a folder, or install libarchive-dev and "
                      "build again");
    return false;
}

bool unpack_zip(const char *zip, const char *folder, path_filter *is_wanted,
                struct allowance *allowance, struct text *why_not) {
    (void)zip, (void)folder, (void)is_wanted, (void)allowance;
    return explain_absence(why_not);
}

bool pack_zip(const char *folder, struct text *zip, struct text *why_not) {
    (void)folder, (void)zip;
    return explain_absence(why_not);
}
