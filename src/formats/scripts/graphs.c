/* The ways in which one literal spells out a graph. */
#include "formats/build.h"
#include "formats/scripts/fields.h"
#include "formats/scripts/links.h"
#include "formats/scripts/parts.h"
#include "formats/scripts/shape.h"
#include "formats/tables/columns.h"
#include "maps/node_name.h"
#include "text/number.h"

struct graph {
    struct links links;
    struct reading *reading;
    struct literals *document;
    bool both_ways;
    astar_node from;     /* the node whose neighbors are being read */
    bool has_records;    /* each node is a dictionary of its h, its edges and the like */
    bool is_cost_first;  /* in a pair of two numbers */
    bool has_nodes;      /* a list of nodes came first, so an edge may name no other */
    bool links_by_index; /* those nodes have names and no ids */
};

static void open_graph(struct graph *graph, struct reading *reading, struct literals *document,
                       bool both_ways) {
    *graph = (struct graph){.reading = reading,
                            .document = document,
                            .both_ways = both_ways && !reading->options->is_directed};
    links_open(&graph->links, reading, document);
}

static bool find_node(struct graph *graph, const struct literal *name, astar_node *node) {
    struct reading *reading = graph->reading;
    if (!graph->has_nodes || !literal_is_name(name)) {
        return fields_node(reading, graph->document, name, node);
    }
    const char *text = literal_text(graph->document, name);
    uint64_t index = 0;
    *node = build_find(reading, text);
    if (*node == ASTAR_NO_NODE && graph->links_by_index && name->kind == LITERAL_NUMBER &&
        number_parse_count(text, &index) && index < astar_map_node_count(reading->problem->map)) {
        *node = (astar_node)index;
    }
    return *node != ASTAR_NO_NODE ||
           node_parse(reading->problem->map, text, literal_place(graph->document, name), node,
                      reading->error);
}

/* ---- From each node to its neighbors ---- */

static bool add_arc(struct graph *graph, const struct literal *name, const struct literal *cost) {
    struct astar_edge edge = {.from = graph->from, .both_ways = graph->both_ways};
    return find_node(graph, name, &edge.to) && links_add(&graph->links, edge, cost, name->line);
}

static bool cannot_read(struct graph *graph, const struct literal *value) {
    return FAIL(graph->reading->error, literal_place(graph->document, value), MSG_LITERAL_NEIGHBORS,
                {"name", astar_graph_name(graph->reading->problem->map, graph->from)});
}

static bool take_neighbor(struct graph *graph, const struct literal *item) {
    if (item->kind == LITERAL_DICT) {
        const struct literal *name =
            fields_find(graph->document, item, FIELDS("to", "target", "node", "name", "id"));
        if (name == NULL) {
            return item->size == 3 ? add_arc(graph, item + 1, item + 2) : cannot_read(graph, item);
        }
        return add_arc(graph, name, item);
    }
    if (item->kind != LITERAL_LIST) {
        return add_arc(graph, item, NULL);
    }
    if (literal_count(item) != 2) {
        return cannot_read(graph, item);
    }
    const struct literal *first = item + 1;
    const struct literal *second = first + first->size;
    bool is_cost_first = literal_is_point(item)
                             ? graph->is_cost_first
                             : first->kind == LITERAL_NUMBER && second->kind == LITERAL_STRING;
    return is_cost_first ? add_arc(graph, second, first) : add_arc(graph, first, second);
}

static bool take_neighbors(struct graph *graph, const struct literal *value) {
    if (value->kind != LITERAL_NONE && value->kind < LITERAL_LIST) {
        return cannot_read(graph, value);
    }
    if (value->kind == LITERAL_LIST && value->size == 3 && value[1].kind == LITERAL_STRING &&
        value[2].kind == LITERAL_NUMBER) {
        return add_arc(graph, value + 1, value + 2);
    }
    bool is_read = true;
    for (const struct literal *item = literal_first(value); is_read && item != NULL;
         item = literal_next(value, item)) {
        if (value->kind == LITERAL_DICT) {
            is_read = add_arc(graph, item, item + item->size);
            item += item->size;
        } else if (literal_is_name(item) && item->kind != value[1].kind) {
            /* ['B', 1, 'C', 2] would make nodes of the costs. */
            is_read = cannot_read(graph, item);
        } else {
            is_read = take_neighbor(graph, item);
        }
    }
    return is_read;
}

static bool is_amount(const struct literal *value) {
    return value->kind == LITERAL_NUMBER || value->kind == LITERAL_INFINITY;
}

static bool take_record(struct graph *graph, const struct literal *record) {
    const struct literal *edges = fields_neighbors(graph->document, record);
    if (edges != NULL) {
        return take_neighbors(graph, edges);
    }
    for (const struct literal *key = literal_first(record); key != NULL;
         key = literal_next(record, key + key->size)) {
        if (key[key->size].size > 1 && !literal_is_point(key + key->size)) {
            return cannot_read(graph, key); /* these may be its edges, under another name */
        }
    }
    return true;
}

/* A node's neighbors, alone, in a record, or paired with its h. */
static bool take_entry(struct graph *graph, const struct literal *value) {
    if (graph->has_records && value->kind == LITERAL_DICT) {
        return links_describe_node(&graph->links, graph->from, value) && take_record(graph, value);
    }
    if (value->kind == LITERAL_LIST && literal_count(value) == 2) {
        const struct literal *first = value + 1;
        const struct literal *second = first + first->size;
        const struct literal *h = is_amount(first) ? first : second;
        const struct literal *edges = is_amount(first) ? second : first;
        if (is_amount(h) && (edges->kind >= LITERAL_LIST || edges->kind == LITERAL_NONE)) {
            return links_set_h(&graph->links, graph->from, h) && take_neighbors(graph, edges);
        }
    }
    return take_neighbors(graph, value);
}

static bool take_entries(struct graph *graph, const struct literal *dict) {
    graph->is_cost_first = shape_is_cost_first(graph->reading, graph->document, dict);
    for (const struct literal *key = literal_first(dict); key != NULL;
         key = literal_next(dict, key + key->size)) {
        graph->has_records |= fields_neighbors(graph->document, key + key->size) != NULL;
    }
    bool is_read = true;
    for (const struct literal *key = literal_first(dict); is_read && key != NULL;
         key = literal_next(dict, key + key->size)) {
        is_read = fields_node(graph->reading, graph->document, key, &graph->from) &&
                  take_entry(graph, key + key->size);
    }
    return is_read;
}

static bool take_indexed(struct graph *graph, const struct literal *list) {
    struct reading *reading = graph->reading;
    struct place place = literal_place(graph->document, list);
    size_t count = literal_count(list);
    NOTE(&reading->problem->notes, place, MSG_LITERAL_INDEXED,
         {"last", number_count(count - 1).text});
    graph->is_cost_first = shape_is_cost_first(reading, graph->document, list);
    bool is_read = true;
    for (size_t i = 0; is_read && i < count; i++) {
        is_read = build_node(reading, number_count(i).text, place, &graph->from);
    }
    graph->from = 0;
    for (const struct literal *row = literal_first(list); is_read && row != NULL;
         row = literal_next(list, row), graph->from++) {
        is_read = take_neighbors(graph, row);
    }
    return is_read;
}

bool graphs_read_neighbors(struct reading *reading, struct literals *document,
                           const struct literal *nodes, bool is_undirected) {
    struct graph graph;
    open_graph(&graph, reading, document, is_undirected);
    graph.links.joins_twins = graph.links.needs_all_costs = true;
    return links_close(&graph.links, nodes->kind == LITERAL_DICT ? take_entries(&graph, nodes)
                                                                 : take_indexed(&graph, nodes));
}

/* ---- A list of nodes and a list of links, as networkx and d3 write them ---- */

static bool take_node(struct graph *graph, const struct literal *item) {
    struct reading *reading = graph->reading;
    const struct literal *name = fields_find(graph->document, item, FIELDS("id"));
    if (name == NULL) {
        name = fields_find(graph->document, item, FIELDS("name", "label"));
        graph->links_by_index =
            name != NULL ? name->kind == LITERAL_STRING : item->kind == LITERAL_STRING;
    }
    if (name == NULL && item->kind == LITERAL_DICT) {
        return FAIL(reading->error, literal_place(graph->document, item), MSG_LITERAL_NO_ID,
                    NO_FILLS);
    }
    size_t known = astar_map_node_count(reading->problem->map);
    astar_node node = 0;
    if (!fields_node(reading, graph->document, name != NULL ? name : item, &node)) {
        return false;
    }
    if (node < known) {
        return FAIL(reading->error, literal_place(graph->document, item), MSG_LITERAL_NODE_TWICE,
                    {"name", astar_graph_name(reading->problem->map, node)});
    }
    graph->has_nodes = true;
    return links_describe_node(&graph->links, node, item);
}

/* Nodes may also be a dictionary from each name to its attributes. */
static bool take_named_nodes(struct graph *graph, const struct literal *dict) {
    bool is_read = true;
    for (const struct literal *key = literal_first(dict); is_read && key != NULL;
         key = literal_next(dict, key + key->size)) {
        const struct literal *value = key + key->size;
        is_read = fields_node(graph->reading, graph->document, key, &graph->from) &&
                  links_describe_node(&graph->links, graph->from, value);
        if (is_amount(value) || literal_is_point(value)) {
            columns_add(&graph->links.node_keys, "nodes", false);
        }
    }
    return is_read;
}

static bool take_link(struct graph *graph, const struct literal *link) {
    struct literals *document = graph->document;
    if (link->kind == LITERAL_LIST) {
        return links_add_row(&graph->links, link, graph->both_ways);
    }
    const struct literal *from = fields_find(document, link, fields_from);
    const struct literal *to = fields_find(document, link, fields_to);
    if (from == NULL || to == NULL) {
        return FAIL(graph->reading->error, literal_place(document, link), MSG_LITERAL_LINK,
                    NO_FILLS);
    }
    return find_node(graph, from, &graph->from) && add_arc(graph, to, link);
}

/* The nodes were made in this order. */
static bool take_own_edges(struct graph *graph, const struct literal *record) {
    bool is_read = record->kind != LITERAL_DICT || take_record(graph, record);
    graph->from++;
    return is_read;
}

static bool take_each(struct graph *graph, const struct literal *list,
                      bool (*take)(struct graph *, const struct literal *)) {
    bool is_read = true;
    if (list != NULL && list->kind == LITERAL_LIST) {
        for (const struct literal *item = literal_first(list); is_read && item != NULL;
             item = literal_next(list, item)) {
            is_read = take(graph, item);
        }
    }
    return is_read;
}

/* networkx keeps a graph's own attributes under "graph". */
static void take_endpoint(struct graph *graph, const struct literal *whole, enum option which,
                          const char *const *names) {
    struct literals *document = graph->document;
    const struct literal *attributes = fields_find(document, whole, FIELDS("graph"));
    const struct literal *name = fields_find(document, whole, names);
    name = name == NULL && attributes != NULL ? fields_find(document, attributes, names) : name;
    if (name != NULL && literal_is_name(name)) {
        settings_add(&graph->reading->settings, which, literal_text(document, name),
                     literal_place(document, name));
    }
}

bool graphs_read_node_link(struct reading *reading, struct literals *document,
                           const struct literal *whole) {
    const struct literal *directed = fields_find(document, whole, FIELDS("directed"));
    const struct literal *nodes = fields_find(document, whole, FIELDS("nodes"));
    const struct literal *links = fields_find(document, whole, FIELDS("links", "edges"));
    if (whole->kind == LITERAL_LIST) {
        *(fields_neighbors(document, whole + 1) != NULL ? &nodes : &links) = whole;
    }
    bool is_stated = directed != NULL && directed->kind == LITERAL_BOOLEAN;
    struct graph graph;
    open_graph(&graph, reading, document,
               is_stated ? !literal_is_true(document, directed) : links != NULL);
    graph.links.joins_twins = links == NULL;
    bool is_read = true;
    if (nodes != NULL && nodes->kind == LITERAL_DICT) {
        is_read = links != NULL ? take_named_nodes(&graph, nodes) : take_entries(&graph, nodes);
    }
    is_read = is_read && take_each(&graph, nodes, take_node);
    if (links == NULL && nodes != NULL && nodes->kind == LITERAL_LIST) {
        graph.is_cost_first = shape_is_cost_first(reading, document, nodes);
    }
    graph.from = 0;
    is_read = is_read && (links != NULL ? take_each(&graph, links, take_link)
                                        : take_each(&graph, nodes, take_own_edges));
    take_endpoint(&graph, whole, OPTION_START, FIELDS("start"));
    take_endpoint(&graph, whole, OPTION_GOAL, FIELDS("goal", "end"));
    if (graph.both_ways && !is_stated) {
        direction_note_both_ways(reading);
    }
    return links_close(&graph.links, is_read);
}

/* ---- From each pair of nodes to its cost ---- */

bool graphs_read_pairs(struct reading *reading, struct literals *document,
                       const struct literal *dict) {
    struct graph graph;
    open_graph(&graph, reading, document, true);
    graph.links.joins_twins = true;
    bool is_read = true;
    for (const struct literal *key = literal_first(dict); is_read && key != NULL;
         key = literal_next(dict, key + key->size)) {
        is_read = find_node(&graph, key + 1, &graph.from) && add_arc(&graph, key + 2, key + 3);
    }
    if (graph.both_ways) {
        direction_note_both_ways(reading);
    }
    return links_close(&graph.links, is_read);
}
