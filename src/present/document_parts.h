/* What document.c and document_table.c share. */
#pragma once

#include "present/document.h"

struct piece {
    const char *at;
    size_t length;
};

/* Text with `code` and **bold** in it, as HTML or TeX. */
void write_inline_markup(struct text *out, struct piece piece, enum format format);

void write_table_block(struct text *out, struct piece block, enum format format);
