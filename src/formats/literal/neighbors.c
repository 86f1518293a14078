/* A graph as a dictionary from each node to its neighbors. */
#include "formats/arcs.h"
#include "formats/build.h"
#include "formats/literal/fields.h"
#include "formats/literal/parts.h"
#include "text/number.h"

struct neighbors {
    struct reading *reading;
    struct literals *document;
    struct arcs arcs;
    astar_node from;
    size_t line_with_cost;
    size_t line_without_cost;
};

/* `cost` is a number, a dictionary of the edge's attributes, or NULL. */
static bool add_arc(struct neighbors *graph, const struct literal *name,
                    const struct literal *cost) {
    struct reading *reading = graph->reading;
    struct astar_edge edge = {.from = graph->from, .cost = ASTAR_UNIT};
    if (cost != NULL && cost->kind == LITERAL_DICT) {
        const struct literal *field = fields_find(graph->document, cost, fields_cost);
        cost = field != NULL || cost->size == 1 ? field : cost;
    }
    if (!fields_node(reading, graph->document, name, &edge.to)) {
        return false;
    }
    if (cost != NULL && cost->kind == LITERAL_INFINITY) {
        return true;
    }
    *(cost != NULL ? &graph->line_with_cost : &graph->line_without_cost) = name->line;
    if (graph->line_with_cost > 0 && graph->line_without_cost > 0) {
        return FAIL(reading->error,
                    ((struct place){reading->source->name, graph->line_without_cost}),
                    MSG_EDGES_MIXED, {"line", number_count(graph->line_with_cost).text});
    }
    return (cost == NULL || fields_parse_cost(graph->document, cost, &edge.cost, reading->error)) &&
           arcs_add(reading, &graph->arcs, edge, literal_place(graph->document, name));
}

static bool cannot_read(struct neighbors *graph, const struct literal *value) {
    return FAIL(graph->reading->error, literal_place(graph->document, value), MSG_LITERAL_NEIGHBORS,
                {"name", astar_graph_name(graph->reading->problem->map, graph->from)});
}

static bool take_neighbor(struct neighbors *graph, const struct literal *item) {
    struct literals *document = graph->document;
    if (item->kind == LITERAL_DICT) {
        const struct literal *name =
            fields_find(document, item, FIELDS("to", "target", "node", "name", "id"));
        if (name == NULL) {
            return item->size == 3 ? add_arc(graph, item + 1, item + 2) : cannot_read(graph, item);
        }
        return add_arc(graph, name, fields_find(document, item, fields_cost));
    }
    if (item->kind != LITERAL_LIST) {
        return add_arc(graph, item, NULL);
    }
    if (literal_count(item) != 2) {
        return cannot_read(graph, item);
    }
    const struct literal *first = item + 1;
    const struct literal *second = first + first->size;
    bool is_cost_first = first->kind == LITERAL_NUMBER && second->kind == LITERAL_STRING;
    return is_cost_first ? add_arc(graph, second, first) : add_arc(graph, first, second);
}

static bool take_neighbors(struct neighbors *graph, const struct literal *value) {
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

bool graphs_read_neighbors(struct reading *reading, struct literals *document,
                           const struct literal *dict, bool is_undirected) {
    struct neighbors graph = {.reading = reading, .document = document};
    build_graph(reading);
    bool is_read = true;
    for (const struct literal *key = literal_first(dict); is_read && key != NULL;
         key = literal_next(dict, key + key->size)) {
        is_read = fields_node(reading, document, key, &graph.from) &&
                  take_neighbors(&graph, key + key->size);
    }
    bool both_ways = is_undirected && !reading->options->is_directed;
    reading->used.directed = true;
    if (is_read && both_ways) {
        arcs_pair(&graph.arcs);
    }
    if (graph.line_without_cost > 0) {
        NOTE(&reading->problem->notes, reading_place(reading), MSG_IMPORT_NO_COSTS, NO_FILLS);
    }
    is_read = is_read && arcs_build(reading, &graph.arcs, both_ways);
    ARRAY_FREE(&graph.arcs);
    return is_read;
}
