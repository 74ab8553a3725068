/* `edges is a tree on 0..n - 1`, and `(u, v) is simple and connected on 1..n`. */
#include "problem/structures/networks.h"
#include "problem/structures/structure.h"

#include <math.h>

/* ---- Reading ---- */

/* Rows of other lengths would be an adjacency list or a matrix. If no line gives their length, they
 * are pairs. */
static bool imply_width(struct reader *reader, const struct structure *graph, struct term *row) {
    bool is_mentioned = false;
    const struct term *width = NULL;
    for (int i = 0; i < reader->rules->all.count; i++) {
        const struct rule *rule = reader->rules->all.items[i];
        for (int turn = 0; turn < 2 && is_comparison(rule); turn++) {
            const struct term *side = turn ? rule->right : rule->left;
            if (side->kind != TERM_PLACE || side->place.argument != graph->argument ||
                side->place.depth != 1)
                continue;
            is_mentioned = true;
            if (rule->relation == EQUAL && other_side(rule, side)->kind == TERM_CONSTANT)
                width = other_side(rule, side);
        }
    }
    if (is_mentioned && !width)
        return set_fault(reader->fault, graph->at,
                         "each row must be one edge, as `%s[i].length == 2` says; test a graph in "
                         "another form in a Valid section",
                         argument_name(reader, graph->argument));
    return add_rule(reader, length_term(reader, row), EQUAL,
                    constant_term(reader, graph->at, width ? saturated(width->constant) : 2));
}

static bool imply_length(struct reader *reader, const struct structure *graph,
                         struct term *length) {
    struct term *one_less = count_term(reader, graph, -1);
    if (graph->is_tree)
        return add_rule(reader, length, EQUAL, one_less);
    struct term *pairs = operation_term(reader, count_term(reader, graph, 0), MULTIPLY, one_less);
    if ((graph->properties & (DIRECTED | ACYCLIC)) != DIRECTED)
        pairs = operation_term(reader, pairs, DIVIDE, constant_term(reader, graph->at, 2));
    return (!(graph->properties & CONNECTED) || add_rule(reader, one_less, AT_MOST, length)) &&
           (!(graph->properties & UNREPEATED) || add_rule(reader, length, AT_MOST, pairs));
}

static bool read_graph(struct reader *reader, struct structure *graph, struct term *table) {
    enum { TREE = LOOPLESS | UNREPEATED | CONNECTED };
    static const struct {
        const char *words;
        unsigned properties;
    } adjectives[] = {{"tree", TREE},
                      {"simple", LOOPLESS | UNREPEATED},
                      {"loopless", LOOPLESS},
                      {"acyclic", ACYCLIC | LOOPLESS},
                      {"connected", CONNECTED},
                      {"directed", DIRECTED},
                      {"undirected|graph|a|,", 0}};
    if (table->place.depth || !has_whole_numbers(reader, table, 2))
        return set_fault(reader->fault, table->at,
                         "only a table of whole numbers, with an edge in each row, is a graph");
    for (size_t i = 0; i < COUNT_OF(adjectives);) {
        bool is_taken = take_words(reader, adjectives[i].words);
        graph->properties |= is_taken ? adjectives[i].properties : 0;
        graph->is_tree |= is_taken && adjectives[i].properties == TREE;
        i = is_taken ? 0 : i + 1;
    }
    struct term *row = item_of(reader, table), *ends[2];
    if (!imply_width(reader, graph, row))
        return false;
    if (take(&reader->at, "on")) {
        if (!read_span(reader, graph))
            return false;
    } else if (!infer_span(reader, graph)) {
        return REFUSE(reader, reader->at,
                      "say which the vertices are: add `on 0..n - 1` or `on 1..n`");
    }
    for (int i = 0; i < 2; i++) {
        ends[i] = item_of(reader, row);
        ends[i]->place.index[1] = (struct index){NO_VARIABLE, graph->columns[i]};
        if (!imply_span(reader, graph, ends[i]))
            return false;
    }
    return imply_length(reader, graph, length_term(reader, table));
}

/* ---- Checking ---- */

static struct value *end_of(struct instance instance, int64_t row, int end) {
    return &instance.list->items[row].items[instance.structure->columns[end]];
}

static bool has_edges(struct instance instance) {
    const int *columns = instance.structure->columns;
    for (int i = 0; i < instance.list->count; i++)
        if (instance.list->items[i].count <= max64(columns[0], columns[1]))
            return false;
    return true;
}

static bool lies_in(struct instance instance, struct range span) {
    for (int64_t i = 0; i < 2 * (int64_t)instance.list->count; i++)
        if (!is_in_range(end_of(instance, i / 2, (int)(i % 2))->integer, span))
            return false;
    return true;
}

/* The vertices count from the span's start. With no span, they are ranked among those in use. */
static struct graph graph_in(struct arena *arena, struct instance instance,
                             const struct range *span) {
    int64_t count = instance.list->count;
    struct graph graph = {ARENA_NEW(arena, struct edge, count), count};
    struct codes used = {ARENA_NEW(arena, int64_t, span ? 0 : 2 * count), span ? 0 : 2 * count};
    for (int64_t i = 0; i < used.count; i++)
        used.items[i] = end_of(instance, i / 2, (int)(i % 2))->integer;
    sort_codes(used);
    for (int64_t i = 0; i < used.count; i++)
        if (!i || used.items[i] != used.items[graph.vertices - 1])
            used.items[graph.vertices++] = used.items[i];
    for (int64_t i = 0; i < 2 * count; i++) {
        int64_t label = end_of(instance, i / 2, (int)(i % 2))->integer, rank = 0;
        for (int64_t step = INT64_C(1) << 24; !span && step; step /= 2)
            rank += rank + step < graph.vertices && used.items[rank + step] <= label ? step : 0;
        graph.edges[i / 2].ends[i % 2] = span ? label - span->least : rank;
    }
    graph.vertices = span ? count_values(*span) : graph.vertices;
    return graph;
}

/* There may be far too many vertices to give each a place in memory. */
static bool is_roomy(struct instance instance, struct range span) {
    return count_values(span) > 2 * (int64_t)instance.list->count + 2;
}

static bool is_graph(struct instance instance) {
    SCOPED_ARENA scratch = {0};
    unsigned properties = instance.structure->properties;
    struct range span = span_in(instance);
    if (!has_edges(instance) || !lies_in(instance, span))
        return false;
    struct graph graph = graph_in(&scratch, instance, is_roomy(instance, span) ? NULL : &span);
    int32_t *groups = new_groups(&scratch, graph.vertices);
    int64_t parts = count_values(span);
    for (int64_t i = 0; i < graph.count; i++)
        parts -= join_groups(groups, graph.edges[i].ends[0], graph.edges[i].ends[1]);
    if (properties & CONNECTED && parts > 1)
        return false;
    if (count_values(span) - parts == graph.count)
        return true; /* A forest has no loop, repeat or cycle. */
    struct value_set seen = {0};
    for (int64_t i = 0; i < graph.count; i++)
        if (!admit_edge(&scratch, &seen, graph.edges[i], properties))
            return false;
    return !(properties & ACYCLIC) || is_acyclic(&scratch, graph);
}

/* ---- Building ---- */

static struct slot cell_slot(struct instance instance, int64_t row, int column) {
    return (struct slot){instance.structure->argument, 2, {(int)row, column}};
}

/* `order` is -1 if the first end must be the lesser, 1 if it must be the greater, or else 0. */
static void place_edge(struct instance instance, int64_t row, struct edge edge, int64_t least,
                       int order) {
    bool is_turned = order && ORDER(edge.ends[0], edge.ends[1]) != order;
    for (int end = 0; end < 2; end++)
        *end_of(instance, row, end) = integer_value(capped_sum(least, edge.ends[end ^ is_turned]));
}

/* Tries an edge in the first row, to learn of rules such as u < v and u != v. */
static bool fits_first_row(struct instance instance, int64_t least, int64_t from, int64_t to) {
    place_edge(instance, 0, (struct edge){{from, to}}, least, 0);
    for (int end = 0; end < 2; end++)
        if (!fits_so_far(instance.constraints, instance.arguments,
                         cell_slot(instance, 0, instance.structure->columns[end])))
            return false;
    return true;
}

static int order_of_ends(struct instance instance, int64_t least) {
    bool may_fall = fits_first_row(instance, least, 1, 0);
    return may_fall - fits_first_row(instance, least, 0, 1);
}

/* A row's own range is dear to find, so the last one is used for as long as it serves. */
static bool fill_column(const struct builder *builder, struct instance instance, int column) {
    struct sampler sampler = sampler_for(builder, instance.structure->argument);
    for (int64_t row = 0; row < instance.list->count; row++) {
        struct slot slot = cell_slot(instance, row, column);
        if (row && place_code(builder, &sampler, slot, sampler.range, draw_code(&sampler)))
            continue;
        sampler.range = codes_for(builder->constraints, &sampler.coding, builder->arguments, slot);
        if (!count_values(sampler.range) ||
            !place_code(builder, &sampler, slot, sampler.range, draw_code(&sampler)))
            return false;
    }
    return true;
}

static int64_t wish_for_vertices(const struct builder *builder, unsigned properties,
                                 int64_t edges) {
    double pairs = (double)edges / ((properties & (DIRECTED | ACYCLIC)) == DIRECTED ? 2 : 1);
    int64_t fewest = (int64_t)ceil(0.5 + sqrt(0.25 + 2 * pairs));
    enum graph_form form = builder->shape->form;
    if (form == GRAPH_DENSE)
        return fewest;
    if (form == GRAPH_SPARSE || form == GRAPH_DISCONNECTED)
        return random_between(builder->random, max64(edges, fewest), 2 * edges + 2);
    return builder->shape->is_worst || random_chance(builder->random, 30)
               ? edges + 1
               : random_between(builder->random, fewest, edges + 2);
}

static bool choose_vertices(const struct builder *builder, struct instance instance) {
    const struct structure *graph = instance.structure;
    int64_t offset = 0;
    const struct term *last = without_offset(graph->high, &offset);
    if (last->kind != TERM_PLACE || graph->low->kind != TERM_CONSTANT ||
        instance.arguments.items[last->place.argument].kind != VALUE_NONE)
        return true;
    struct slot slot = {last->place.argument};
    struct sampler sampler = sampler_for(builder, slot.argument);
    struct range range = codes_for(builder->constraints, &sampler.coding, builder->arguments, slot);
    int64_t wish = capped_sum(saturated(graph->low->constant),
                              wish_for_vertices(builder, graph->properties, instance.list->count) -
                                  1 - offset);
    return place_code(builder, &sampler, slot, range, nearest_in(range, wish));
}

static bool build_graph(const struct builder *builder, struct instance instance) {
    const struct structure *graph = instance.structure;
    struct range span = span_in(instance);
    int64_t count = instance.list->count;
    if (!count || !count_values(span) || !has_edges(instance))
        return !count;
    unsigned properties = graph->properties;
    int order = order_of_ends(instance, span.least);
    properties |= fits_first_row(instance, span.least, 0, 0) ? 0 : LOOPLESS;
    properties |= builder->constraints->limits[graph->argument].is_distinct ? UNREPEATED : 0;
    int64_t vertices = min64(count_values(span), 2 * count + 2);
    const struct edge *edges = draw_edges(builder, properties, vertices, count);
    if (!edges)
        return false;
    int64_t stride = random_chance(builder->random, 50) ? 1 : count_values(span) / vertices;
    for (int64_t row = 0; row < count; row++)
        place_edge(instance, row,
                   (struct edge){{edges[row].ends[0] * stride, edges[row].ends[1] * stride}},
                   span.least, order);
    for (int column = 0; column < instance.list->items[0].count; column++)
        if (column != graph->columns[0] && column != graph->columns[1] &&
            !fill_column(builder, instance, column))
            return false;
    return true;
}

/* ---- Shrinking. Edges are contracted in cases/edges.c, and this mends what any edit breaks ----
 */

/* Lists on the table's axis, such as one of weights, lose the same items. */
static void move_row(struct instance instance, int64_t from, int64_t to) {
    const struct limits *limits = instance.constraints->limits;
    int own = instance.structure->argument;
    for (int i = 0; i < instance.arguments.count; i++) {
        struct value *list = &instance.arguments.items[i];
        if ((i != own && (!limits[i].axes[0] || limits[i].axes[0] != limits[own].axes[0])) ||
            list->count <= to)
            continue;
        if (from < list->count)
            list->items[to] = list->items[from];
        else
            list->count = (int32_t)to;
    }
}

static void mend_graph(const struct builder *builder, struct instance instance) {
    (void)builder;
    SCOPED_ARENA scratch = {0};
    unsigned properties = instance.structure->properties;
    struct range span = span_in(instance);
    if (!count_values(span) || !instance.list->count || !has_edges(instance))
        return;
    bool keeps_labels = lies_in(instance, span) && count_values(span) <= INT32_MAX;
    struct graph graph = graph_in(&scratch, instance, keeps_labels ? &span : NULL);
    graph.vertices = count_values(span);
    for (int64_t i = 0; i < 2 * graph.count; i++)
        graph.edges[i / 2].ends[i % 2] %= graph.vertices;
    if (properties & CONNECTED && !is_roomy(instance, span))
        connect_graph(&scratch, graph);
    struct value_set seen = {0};
    int64_t kept = 0;
    int order = order_of_ends(instance, span.least);
    for (int64_t i = 0; i < graph.count; i++)
        if (admit_edge(&scratch, &seen, graph.edges[i], properties)) {
            move_row(instance, i, kept);
            place_edge(instance, kept++, graph.edges[i], span.least, order);
        }
    if (kept < graph.count)
        move_row(instance, INT64_MAX, kept);
}

const struct structure_kind graph_kind = {
    "tree|simple|loopless|connected|acyclic|directed|undirected",
    read_graph,
    .check = is_graph,
    .choose_number = choose_vertices,
    .build = build_graph,
    .mend = mend_graph};
