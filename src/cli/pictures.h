/* Where a command's picture goes: to the terminal, or with -o to an SVG file. */
#pragma once

#include "cli/command.h"
#include "present/scene.h"

struct page terminal_page(void);
struct page page_for(const struct invocation *invocation);

/* A picture may replace an older picture, and nothing else. */
enum exit_status check_picture_path(const struct invocation *invocation);
enum exit_status save_picture(const struct invocation *invocation, const struct text *svg);
