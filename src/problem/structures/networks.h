/* Trees and graphs on the vertices from 0, apart from any case: drawing, testing and joining them.
 */
#pragma once

#include "problem/cases/builder.h"
#include "value/set.h"

struct edge {
    int64_t ends[2];
};

struct graph {
    struct edge *edges;
    int64_t count, vertices;
};

/* What is asked of a graph, or of the way that it is drawn. */
enum property { LOOPLESS = 1, UNREPEATED = 2, CONNECTED = 4, ACYCLIC = 8, DIRECTED = 16 };

/* The shape's form, or else any. */
enum graph_form choose_graph_form(const struct builder *builder);

/* The parent of a vertex in a tree of `count`. It is an earlier vertex. */
int64_t draw_parent(struct random *random, enum graph_form form, int64_t vertex, int64_t count);

/* A new name for each vertex: in order, reversed or shuffled. The first `kept` keep theirs. */
int64_t *draw_labels(const struct builder *builder, enum graph_form form, int64_t count,
                     int64_t kept);

/* So many edges with those properties, or NULL if there are not enough to be had. */
struct edge *draw_edges(const struct builder *builder, unsigned properties, int64_t vertices,
                        int64_t count);

/* The same for both directions of an edge, unless it is directed. Ends must be below 2^31. */
static inline struct value edge_key(struct edge edge, bool is_directed) {
    bool is_turned = !is_directed && edge.ends[0] > edge.ends[1];
    return integer_value(edge.ends[is_turned] << 32 | edge.ends[!is_turned]);
}

/* Disjoint sets. Joining returns false if the two were in one set already. */
int32_t *new_groups(struct arena *arena, int64_t count);
bool join_groups(int32_t *groups, int64_t a, int64_t b);

bool is_acyclic(struct arena *arena, struct graph graph);

/* Notes an edge, and says whether the properties allow it after those that were noted before. */
bool admit_edge(struct arena *arena, struct value_set *seen, struct edge edge, unsigned properties);

/* Moves the edges that close a cycle, to join each stray part to the vertex before it. */
void connect_graph(struct arena *arena, struct graph graph);
