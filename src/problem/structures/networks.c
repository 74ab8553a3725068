#include "problem/structures/networks.h"

int32_t *new_groups(struct arena *arena, int64_t count) {
    int32_t *groups = ARENA_NEW(arena, int32_t, count);
    for (int32_t i = 0; i < count; i++)
        groups[i] = i;
    return groups;
}

static int32_t leader_of(int32_t *groups, int64_t vertex) {
    while (groups[vertex] != vertex)
        vertex = groups[vertex] = groups[groups[vertex]];
    return (int32_t)vertex;
}

bool join_groups(int32_t *groups, int64_t a, int64_t b) {
    int32_t first = leader_of(groups, a), second = leader_of(groups, b);
    groups[max64(first, second)] = (int32_t)min64(first, second);
    return first != second;
}

/* Kahn's algorithm. Each vertex has a linked list of its edges, which count from 1. */
bool is_acyclic(struct arena *arena, struct graph graph) {
    int32_t *incoming = ARENA_NEW(arena, int32_t, graph.vertices),
            *first = ARENA_NEW(arena, int32_t, graph.vertices),
            *next = ARENA_NEW(arena, int32_t, graph.count),
            *ready = ARENA_NEW(arena, int32_t, graph.vertices), count = 0;
    for (int32_t i = 0; i < graph.count; i++) {
        incoming[graph.edges[i].ends[1]]++;
        next[i] = first[graph.edges[i].ends[0]];
        first[graph.edges[i].ends[0]] = i + 1;
    }
    for (int32_t vertex = 0; vertex < graph.vertices; vertex++)
        if (!incoming[vertex])
            ready[count++] = vertex;
    for (int32_t done = 0; done < count; done++)
        for (int32_t edge = first[ready[done]]; edge; edge = next[edge - 1])
            if (!--incoming[graph.edges[edge - 1].ends[1]])
                ready[count++] = (int32_t)graph.edges[edge - 1].ends[1];
    return count == graph.vertices;
}

bool admit_edge(struct arena *arena, struct value_set *seen, struct edge edge,
                unsigned properties) {
    return (!(properties & LOOPLESS) || edge.ends[0] != edge.ends[1]) &&
           (!(properties & UNREPEATED) ||
            add_to_set(arena, seen, edge_key(edge, properties & DIRECTED)));
}

void connect_graph(struct arena *arena, struct graph graph) {
    int32_t *groups = new_groups(arena, graph.vertices),
            *spare = ARENA_NEW(arena, int32_t, graph.count), spares = 0;
    for (int32_t i = 0; i < graph.count; i++)
        if (!join_groups(groups, graph.edges[i].ends[0], graph.edges[i].ends[1]))
            spare[spares++] = i;
    for (int64_t vertex = 1; vertex < graph.vertices && spares; vertex++)
        if (join_groups(groups, vertex - 1, vertex))
            graph.edges[spare[--spares]] = (struct edge){{vertex - 1, vertex}};
}

/* ---- Trees ---- */

enum graph_form choose_graph_form(const struct builder *builder) {
    if (builder->shape->form)
        return builder->shape->form;
    return builder->shape->is_worst || random_chance(builder->random, 60)
               ? GRAPH_RANDOM
               : (enum graph_form)random_between(builder->random, GRAPH_RANDOM, GRAPH_FORMS - 1);
}

int64_t draw_parent(struct random *random, enum graph_form form, int64_t vertex, int64_t count) {
    switch (form) {
    case GRAPH_PATH:
    case GRAPH_REVERSED_PATH:
        return vertex - 1;
    case GRAPH_STAR:
        return 0;
    case GRAPH_CATERPILLAR:
        return vertex <= count / 2 ? vertex - 1 : random_between(random, 0, count / 2);
    case GRAPH_DEEP:
        return random_between(random, max64(vertex - 3, 0), vertex - 1);
    case GRAPH_BINARY:
        return (vertex - 1) / 2;
    default:
        return random_between(random, 0, vertex - 1);
    }
}

/* Rules such as parent[i] < i want everything in order, so that comes after a dead end. */
static bool is_shuffled(const struct builder *builder, enum graph_form form) {
    if (builder->attempt % 2)
        return false;
    return builder->shape->is_worst ? form != GRAPH_PATH && form != GRAPH_REVERSED_PATH
                                    : random_chance(builder->random, 65);
}

int64_t *draw_labels(const struct builder *builder, enum graph_form form, int64_t count,
                     int64_t kept) {
    struct codes labels = {ARENA_NEW(builder->arena, int64_t, count), count};
    bool is_reversed = form == GRAPH_REVERSED_PATH && builder->attempt % 2 == 0;
    for (int64_t i = 0; i < count; i++)
        labels.items[i] = is_reversed && i >= kept ? count - 1 + kept - i : i;
    if (!is_reversed && is_shuffled(builder, form))
        shuffle_codes(builder->random, (struct codes){labels.items + kept, count - kept});
    return labels.items;
}

/* ---- Graphs ---- */

/* An edge joins a vertex to one at most `reach` before it, on the same side of `split`. */
struct network {
    const struct builder *builder;
    int64_t vertices, wanted, split, reach;
    bool has_loops, has_repeats, goes_both_ways;
    struct edge *edges;
    int64_t count;
    struct value_set seen;
};

static struct range partners_of(const struct network *network, int64_t vertex) {
    return (struct range){
        max64(vertex - network->reach, vertex >= network->split ? network->split : 0),
        vertex - !network->has_loops};
}

static int64_t capacity_of(const struct network *network) {
    int64_t capacity = 0;
    for (int64_t vertex = 0; vertex < network->vertices; vertex++)
        capacity += (count_values(partners_of(network, vertex)) << network->goes_both_ways) -
                    (network->has_loops && network->goes_both_ways);
    return capacity;
}

static bool has_room(const struct network *network) {
    return capacity_of(network) >= (network->has_repeats ? 1 : network->wanted);
}

static void add_edge(struct network *network, struct edge edge) {
    if (network->has_repeats ||
        add_to_set(network->builder->arena, &network->seen, edge_key(edge, true)))
        network->edges[network->count++] = edge;
}

/* Each edge that is still free is taken with the chance that leaves just enough. */
static void add_most_edges(struct network *network, int64_t left) {
    for (int64_t vertex = 0; vertex < network->vertices; vertex++) {
        struct range partners = partners_of(network, vertex);
        for (int64_t other = partners.least; other <= partners.most; other++)
            for (int way = 0; way <= (network->goes_both_ways && other != vertex); way++) {
                struct edge edge = {{way ? vertex : other, way ? other : vertex}};
                if (!is_in_set(&network->seen, edge_key(edge, true)) &&
                    random_between(network->builder->random, 1, left--) <=
                        network->wanted - network->count)
                    network->edges[network->count++] = edge;
            }
    }
}

static void add_random_edges(struct network *network) {
    struct random *random = network->builder->random;
    int64_t capacity = capacity_of(network);
    if (!network->has_repeats && network->count < network->wanted && capacity < 2 * network->wanted)
        add_most_edges(network, capacity - network->count);
    while (network->count < network->wanted) {
        int64_t vertex = random_between(random, 0, network->vertices - 1);
        if (!count_values(partners_of(network, vertex)))
            continue;
        int64_t other = draw_evenly(random, partners_of(network, vertex));
        bool is_back = network->goes_both_ways && random_chance(random, 50);
        add_edge(network, (struct edge){{is_back ? vertex : other, is_back ? other : vertex}});
    }
}

/* Gives up the form's own wishes, and then takes all that the properties allow, until the edges
 * fit. Two parts hold the most when one is a single vertex. */
static bool make_room(struct network *network, unsigned properties) {
    if (!has_room(network))
        network->reach = network->vertices;
    if (!has_room(network) && network->split)
        network->split = 1;
    if (!has_room(network))
        network->split = 0;
    if (!has_room(network))
        network->has_loops = !(properties & LOOPLESS);
    if (!has_room(network))
        network->has_repeats = !(properties & UNREPEATED);
    return has_room(network);
}

/* Every edge leads to a later vertex, unless they go both ways, until they get their labels. */
static void disguise(const struct network *network, enum graph_form form, bool may_turn) {
    const struct builder *builder = network->builder;
    const int64_t *labels = draw_labels(builder, form, network->vertices, 0);
    bool shuffles = is_shuffled(builder, form);
    int64_t percent_turned =
        may_turn && (shuffles || !builder->shape->is_worst) && builder->attempt % 2 == 0
            ? 50 * random_between(builder->random, 0, 2)
            : 0;
    for (int64_t i = 0; i < network->count; i++) {
        const int64_t *ends = network->edges[i].ends;
        bool is_turned = random_chance(builder->random, percent_turned);
        struct edge edge = {{labels[ends[is_turned]], labels[ends[!is_turned]]}};
        int64_t position = shuffles ? random_between(builder->random, 0, i) : i;
        network->edges[i] = network->edges[position];
        network->edges[position] = edge;
    }
}

struct edge *draw_edges(const struct builder *builder, unsigned properties, int64_t vertices,
                        int64_t count) {
    struct random *random = builder->random;
    enum graph_form form = choose_graph_form(builder);
    bool is_untidy = !builder->shape->is_worst && builder->attempt % 2 == 0;
    /* Short cuts would make a long graph shallow. */
    bool is_long = form == GRAPH_PATH || form == GRAPH_REVERSED_PATH || form == GRAPH_DEEP;
    struct network network = {
        builder,
        vertices,
        count,
        .split = form == GRAPH_DISCONNECTED && !(properties & CONNECTED) ? vertices / 2 : 0,
        .reach = is_long ? 3 + 2 * count / vertices : vertices,
        .has_loops = !(properties & LOOPLESS) && is_untidy && random_chance(random, 30),
        .has_repeats = !(properties & UNREPEATED) && is_untidy && random_chance(random, 50),
        .goes_both_ways = (properties & (DIRECTED | ACYCLIC)) == DIRECTED,
        .edges = ARENA_NEW(builder->arena, struct edge, count)};
    if (!make_room(&network, properties))
        return NULL;
    bool has_tree = properties & CONNECTED || builder->shape->is_worst ||
                    (form != GRAPH_RANDOM && form != GRAPH_SPARSE) || random_chance(random, 40);
    for (int64_t vertex = 1; has_tree && vertex < vertices && network.count < count; vertex++) {
        int64_t root = vertex >= network.split ? network.split : 0;
        if (vertex > root)
            add_edge(&network, (struct edge){{root + draw_parent(random, form, vertex - root,
                                                                 vertices - root),
                                              vertex}});
    }
    add_random_edges(&network);
    disguise(&network, form, !(properties & (DIRECTED | ACYCLIC)));
    return network.edges;
}
