/* A graph as networkx and d3 write it: a list of nodes and a list of links. */
#include "formats/build.h"
#include "formats/literal/fields.h"
#include "formats/literal/parts.h"
#include "maps/node_name.h"
#include "text/number.h"

struct node_link {
    struct reading *reading;
    struct literals *document;
    bool has_nodes;
    bool links_by_index; /* the nodes have names and no ids */
    bool both_ways;
    size_t links;
    size_t without_cost;
    struct place first_without_cost;
};

static bool take_attributes(struct node_link *graph, const struct literal *item, astar_node node) {
    struct literals *document = graph->document;
    struct reading *reading = graph->reading;
    const struct literal *h = fields_find(document, item, FIELDS("h", "heuristic"));
    if (h != NULL) {
        astar_cost value = 0;
        if (!fields_parse_cost(document, h, &value, reading->error)) {
            return false;
        }
        astar_graph_set_h(reading->problem->map, node, value);
    }
    const struct literal *pair = fields_find(document, item, FIELDS("pos", "position"));
    bool has_pair = pair != NULL && literal_is_point(pair);
    const struct literal *x = has_pair ? pair + 1 : fields_find(document, item, FIELDS("x"));
    const struct literal *y = has_pair ? pair + 2 : fields_find(document, item, FIELDS("y"));
    if (x != NULL && y != NULL) {
        struct astar_point at;
        if (!fields_parse_point(document, x, y, &at, reading->error)) {
            return false;
        }
        astar_graph_set_position(reading->problem->map, node, at);
    }
    return true;
}

static bool take_node(struct node_link *graph, const struct literal *item) {
    struct reading *reading = graph->reading;
    const struct literal *name = fields_find(graph->document, item, FIELDS("id"));
    if (name == NULL) {
        name = fields_find(graph->document, item, FIELDS("name", "label"));
        graph->links_by_index =
            name != NULL ? name->kind == LITERAL_STRING : item->kind == LITERAL_STRING;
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
    return take_attributes(graph, item, node);
}

static bool find_end(struct node_link *graph, const struct literal *name, astar_node *node) {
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

static bool take_link(struct node_link *graph, const struct literal *link) {
    struct literals *document = graph->document;
    struct place place = literal_place(document, link);
    const struct literal *from = fields_find(document, link, fields_from);
    const struct literal *to = fields_find(document, link, fields_to);
    const struct literal *cost = fields_find(document, link, fields_cost);
    if (from == NULL || to == NULL) {
        return FAIL(graph->reading->error, place, MSG_LITERAL_LINK, NO_FILLS);
    }
    graph->links++;
    if (cost == NULL && graph->without_cost++ == 0) {
        graph->first_without_cost = place;
    }
    struct astar_edge edge = {.cost = ASTAR_UNIT, .both_ways = graph->both_ways};
    return find_end(graph, from, &edge.from) && find_end(graph, to, &edge.to) &&
           (cost == NULL || fields_parse_cost(document, cost, &edge.cost, graph->reading->error)) &&
           build_edge(graph->reading, edge, place);
}

static bool take_each(struct node_link *graph, const struct literal *list,
                      bool (*take)(struct node_link *, const struct literal *)) {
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
static void take_endpoint(struct node_link *graph, const struct literal *whole, enum option which,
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
    const struct literal *links = fields_find(document, whole, FIELDS("links", "edges"));
    bool is_stated = directed != NULL && directed->kind == LITERAL_BOOLEAN;
    struct node_link graph = {.reading = reading, .document = document};
    graph.both_ways =
        !reading->options->is_directed && !(is_stated && literal_is_true(document, directed));
    reading->used.directed = true;
    build_graph(reading);
    if (!take_each(&graph, fields_find(document, whole, FIELDS("nodes")), take_node) ||
        !take_each(&graph, links != NULL ? links : whole, take_link)) {
        return false;
    }
    take_endpoint(&graph, whole, OPTION_START, FIELDS("start"));
    take_endpoint(&graph, whole, OPTION_GOAL, FIELDS("goal", "end"));
    struct notes *notes = &reading->problem->notes;
    if (graph.both_ways && !is_stated) {
        NOTE(notes, reading_place(reading), MSG_EDGES_UNDIRECTED, NO_FILLS);
    }
    if (graph.without_cost > 0 && graph.without_cost == graph.links) {
        NOTE(notes, reading_place(reading), MSG_IMPORT_NO_COSTS, NO_FILLS);
    } else if (graph.without_cost > 0) {
        NOTE(notes, graph.first_without_cost, MSG_LITERAL_LINK_COST, NO_FILLS);
    }
    return true;
}
