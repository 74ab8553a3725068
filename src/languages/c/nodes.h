/* ListNode and TreeNode: LeetCode's definitions, unless the file has its own. */
#pragma once

#include "languages/toolchain.h"

/* Adds the definitions that the file needs and lacks, to come before it. */
void write_missing_nodes(struct text *out, const struct build *build, bool is_cpp);

/* Adds what names the nodes for an adapter in C, which cannot ask the compiler about members. */
void write_c_node_forms(struct text *out, const struct build *build);
