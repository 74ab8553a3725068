/* Files that appear whole or not at all. On failure these return false and leave errno set. */
#pragma once

#include "base/text.h"
#include "system/words.h"

/* Refuses anything but a regular file of at most `limit` bytes. */
bool read_whole_file(const char *path, size_t limit, struct text *content);

enum existing { KEEP_EXISTING, REPLACE_EXISTING };

/* Makes missing parent folders. With KEEP_EXISTING, a file in the way is the error EEXIST. */
bool write_whole_file(const char *path, const struct text *content, enum existing existing);
bool write_string_to(const char *path, const char *content);

/* Whether a file is wanted, or a folder is worth entering. */
typedef bool path_filter(const char *path, bool is_a_folder);

/* Adds the paths of up to `most` ordinary files in the folder or below it, sorted by name. Links
 * are not followed, since one could lead to somebody else's work. `is_wanted` may be NULL. */
void list_files(const char *folder, path_filter *is_wanted, int most, struct words *files);

bool make_parent_folders(const char *path);
void remove_tree(const char *path);

/* Makes a new private folder whose path is `stem` and six random characters, and adds those. */
bool make_unique_folder(struct text *stem);

bool is_folder(const char *path);
bool path_exists(const char *path);
const char *base_name(const char *path);
/* With its dot; "" if there is none. */
const char *extension_of(const char *path);

/* The mode that a new file or folder would get. Call it before starting threads. */
unsigned usual_mode(unsigned most);
