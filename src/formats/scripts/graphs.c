/* The ways in which one literal spells out a graph. */
#include "formats/build.h"
#include "formats/scripts/links.h"
#include "formats/scripts/parts.h"
#include "maps/node_name.h"
#include "text/number.h"

#include <string.h>

struct graph {
    struct links links;
    struct literals *document;
    astar_map *map;
    bool both_ways;
    astar_node from;     /* the node whose neighbors are being read */
    bool has_records;    /* each node is a dictionary of its h, its edges and the like */
    bool is_cost_first;  /* in a pair of two numbers */
    bool has_nodes;      /* a list of nodes came first, so an edge may name no other */
    bool links_by_index; /* those nodes have names and no ids */
};

static astar_node find_node(struct graph *graph, const struct literal *name) {
    struct links *links = &graph->links;
    if (!graph->has_nodes || !literal_is_name(name)) {
        return links_node(links, name);
    }
    size_t count = graph->links_by_index ? astar_map_node_count(graph->map) : 0;
    size_t index = literal_index(graph->document, name, count);
    const char *text = literal_text(graph->document, name);
    astar_node node = build_find(links->reading, text);
    node = node == ASTAR_NO_NODE && index < count ? (astar_node)index : node;
    links->is_read =
        links->is_read &&
        (node != ASTAR_NO_NODE || node_parse(graph->map, text, literal_place(graph->document, name),
                                             &node, links->reading->error));
    return node;
}

static void add_arc(struct graph *graph, const struct literal *name, const struct literal *cost) {
    struct astar_edge edge = {graph->from, find_node(graph, name), 0, graph->both_ways};
    links_add(&graph->links, edge, cost, name->line);
}

/* ---- From each node to its neighbors ---- */

/*
 * A number does not show whether it is a node or a cost. What speaks against its being a neighbor
 * is that it is no listed node, and that it is the node itself or a fraction.
 */
static void order_pairs(struct graph *graph, const struct literal *nodes) {
    struct literals *document = graph->document;
    const struct literal *example = NULL;
    size_t unlisted[2] = {0, 0};
    size_t absurd[2] = {0, 0};
    astar_map *listed = names_new();
    for (size_t pass = 0; pass < 2; pass++) {
        size_t index = 0;
        LITERAL_EACH(at, nodes) {
            const struct literal *id =
                nodes->kind == LITERAL_DICT ? at : fields_find(document, at, FIELDS("id"));
            at += nodes->kind == LITERAL_DICT ? at->size : 0;
            astar_node from = names_add(listed, id != NULL ? literal_text(document, id)
                                                           : number_count(index++).text);
            const struct literal *list =
                at->kind == LITERAL_DICT ? fields_neighbors(document, at) : at;
            for (size_t i = 1;
                 pass > 0 && list != NULL && list->kind == LITERAL_LIST && i < list->size; i++) {
                for (size_t side = 0; side < 2 && literal_is_point(list + i); side++) {
                    const char *name = literal_text(document, list + i + 1 + side);
                    astar_node to = astar_graph_find(listed, name);
                    unlisted[side] += to == ASTAR_NO_NODE;
                    absurd[side] += to == ASTAR_NO_NODE ? strchr(name, '.') != NULL : to == from;
                    example = example != NULL ? example : list + i;
                }
            }
        }
    }
    astar_map_free(listed);
    struct reading *reading = graph->links.reading;
    const char *asked = reading->options->cost_column;
    /* Either fault alone is fair: a leaf may be left unlisted, and a graph may have a loop. */
    graph->is_cost_first = unlisted[1] + absurd[1] == 0 && unlisted[0] > 0 && absurd[0] > 0;
    if (example != NULL && asked != NULL && (strcmp(asked, "1") == 0 || strcmp(asked, "2") == 0)) {
        reading->used.cost_column = true;
        graph->is_cost_first = *asked == '1';
    } else if (example != NULL && unlisted[1] + absurd[1] <= unlisted[0] + absurd[0]) {
        struct number first;
        unicode_copy(first.text, sizeof first.text, literal_text(document, example + 1));
        NOTE(&reading->problem->notes, literal_place(document, example),
             graph->is_cost_first ? MSG_LITERAL_COST_FIRST : MSG_LITERAL_COST_SECOND,
             {"first", first.text}, {"second", literal_text(document, example + 2)});
    }
}

static void take_neighbor(struct graph *graph, const struct literal *item) {
    const struct literal *name =
        fields_find(graph->document, item, FIELDS("to", "target", "node", "name", "id"));
    if (name != NULL || item->kind < LITERAL_LIST) {
        add_arc(graph, name != NULL ? name : item, name != NULL ? item : NULL);
    } else if (literal_count(item) != 2) {
        links_refuse(&graph->links, item, MSG_LITERAL_NEIGHBORS, graph->from);
    } else {
        const struct literal *second = item + 1 + item[1].size;
        bool is_cost_first = literal_is_point(item)
                                 ? graph->is_cost_first
                                 : item[1].kind == LITERAL_NUMBER && second->kind == LITERAL_STRING;
        add_arc(graph, is_cost_first ? second : item + 1, is_cost_first ? item + 1 : second);
    }
}

static void take_neighbors(struct graph *graph, const struct literal *value) {
    if (value->kind != LITERAL_NONE && value->kind < LITERAL_LIST) {
        links_refuse(&graph->links, value, MSG_LITERAL_NEIGHBORS, graph->from);
    }
    bool is_pair =
        value->size == 3 && value[1].kind == LITERAL_STRING && value[2].kind == LITERAL_NUMBER;
    LITERAL_EACH(item, value) {
        if (value->kind == LITERAL_DICT || is_pair) {
            add_arc(graph, item, item + item->size);
            item += item->size;
        } else if (literal_is_name(item) && item->kind != value[1].kind) {
            /* ['B', 1, 'C', 2] would make nodes of the costs. */
            links_refuse(&graph->links, item, MSG_LITERAL_NEIGHBORS, graph->from);
        } else {
            take_neighbor(graph, item);
        }
    }
}

/* A node's neighbors, alone, in a record, or paired with its h. */
static void take_entry(struct graph *graph, const struct literal *value) {
    const struct literal *edges = value;
    if (graph->has_records && value->kind == LITERAL_DICT) {
        links_describe(&graph->links, graph->from, value);
        edges = fields_neighbors(graph->document, value);
        LITERAL_EACH_KEY(key, value) {
            if (edges == NULL && key[key->size].size > 1 && !literal_is_point(key + key->size)) {
                /* These may be its edges, under another name. */
                links_refuse(&graph->links, key, MSG_LITERAL_NEIGHBORS, graph->from);
            }
        }
    } else if (value->kind == LITERAL_LIST && literal_count(value) == 2) {
        const struct literal *second = value + 1 + value[1].size;
        const struct literal *h = literal_is_amount(value + 1) ? value + 1 : second;
        const struct literal *other = h == second ? value + 1 : second;
        if (literal_is_amount(h) && (other->kind >= LITERAL_LIST || other->kind == LITERAL_NONE)) {
            links_describe(&graph->links, graph->from, h);
            edges = other;
        }
    }
    if (edges != NULL) {
        take_neighbors(graph, edges);
    }
}

/* The nodes of a list are already made, in its order. */
static void take_entries(struct graph *graph, const struct literal *nodes) {
    order_pairs(graph, nodes);
    graph->links.joins_twins = true;
    LITERAL_EACH(value, nodes) {
        graph->has_records |= fields_neighbors(graph->document, value) != NULL;
    }
    astar_node index = 0;
    LITERAL_EACH(at, nodes) {
        graph->from = nodes->kind == LITERAL_DICT ? links_node(&graph->links, at) : index++;
        at += nodes->kind == LITERAL_DICT ? at->size : 0;
        take_entry(graph, at);
    }
}

static void number_nodes(struct graph *graph, const struct literal *list) {
    struct links *links = &graph->links;
    struct place place = literal_place(graph->document, list);
    size_t count = literal_count(list);
    NOTE(&links->reading->problem->notes, place, MSG_LITERAL_INDEXED,
         {"last", number_count(count - 1).text});
    for (size_t i = 0; links->is_read && i < count; i++) {
        links->is_read = build_node(links->reading, number_count(i).text, place, &graph->from);
    }
}

/* ---- A list of nodes and a list of links, as networkx and d3 write them ---- */

/* Nodes may also be a dictionary from each name to its attributes. */
static void take_nodes(struct graph *graph, const struct literal *nodes) {
    struct links *links = &graph->links;
    LITERAL_EACH(item, nodes) {
        const struct literal *name =
            fields_find(graph->document, item, FIELDS("id", "name", "label"));
        if (name == NULL && item->kind == LITERAL_DICT) {
            links_refuse(links, item, MSG_LITERAL_NO_ID, 0);
        }
        name = name != NULL ? name : item;
        graph->links_by_index = name->kind == LITERAL_STRING &&
                                fields_find(graph->document, item, FIELDS("id")) == NULL;
        graph->has_nodes = nodes->kind == LITERAL_LIST;
        size_t known = astar_map_node_count(graph->map);
        astar_node node = links_node(links, name);
        if (node < known) {
            links_refuse(links, item, MSG_LITERAL_NODE_TWICE, node);
        }
        item += graph->has_nodes ? 0 : item->size;
        if (item->kind == LITERAL_DICT) {
            links_describe(links, node, item);
        } else if (!graph->has_nodes && (literal_is_amount(item) || literal_is_point(item))) {
            columns_add(&links->node_keys, "nodes", false);
        }
    }
}

/* A dictionary with a source and a target, or a list of them and perhaps a cost. */
static void take_link(struct graph *graph, const struct literal *link, const struct literal *cost) {
    const struct literal *from = fields_find(graph->document, link, FIELDS_FROM);
    const struct literal *to = fields_find(graph->document, link, FIELDS_TO);
    if (link->kind == LITERAL_LIST && (literal_count(link) == 2 || literal_count(link) == 3)) {
        from = link + 1;
        to = from + from->size;
        cost = cost != link ? cost : literal_next(link, to);
    }
    if (from == NULL || to == NULL) {
        links_refuse(&graph->links, link,
                     link->kind == LITERAL_LIST ? MSG_LITERAL_EDGE : MSG_LITERAL_LINK, 0);
        return;
    }
    graph->from = find_node(graph, from);
    add_arc(graph, to, cost);
}

/* Returns whether the edges are only assumed to go both ways. */
static bool take_node_link(struct graph *graph, const struct literal *whole) {
    struct literals *document = graph->document;
    const struct literal *directed = fields_find(document, whole, FIELDS("directed"));
    const struct literal *nodes = fields_find(document, whole, FIELDS("nodes"));
    const struct literal *links = fields_find(document, whole, FIELDS("links", "edges"));
    if (whole->kind == LITERAL_LIST) {
        *(fields_neighbors(document, whole + 1) != NULL ? &nodes : &links) = whole;
    }
    bool is_stated = directed != NULL && directed->kind == LITERAL_BOOLEAN;
    graph->both_ways &= is_stated ? !literal_is_true(document, directed) : links != NULL;
    if (nodes != NULL && (links != NULL || nodes->kind == LITERAL_LIST)) {
        take_nodes(graph, nodes);
    }
    if (links != NULL) {
        LITERAL_EACH(link, links) {
            take_link(graph, link, link);
        }
    } else if (nodes != NULL) {
        take_entries(graph, nodes);
    }
    /* networkx keeps a graph's own attributes under "graph". */
    const struct literal *attributes = fields_find(document, whole, FIELDS("graph"));
    for (enum option which = OPTION_START; which <= OPTION_GOAL; which++) {
        const char *const *names = which == OPTION_START ? FIELDS("start") : FIELDS("goal", "end");
        const struct literal *name = fields_find(document, whole, names);
        name = name == NULL && attributes != NULL ? fields_find(document, attributes, names) : name;
        if (name != NULL && literal_is_name(name)) {
            settings_add(&graph->links.reading->settings, which, literal_text(document, name),
                         literal_place(document, name));
        }
    }
    return !is_stated;
}

bool graphs_read(struct reading *reading, struct script *script, enum shape shape, enum ways ways) {
    const struct literal *value = script_value(script, script->map);
    struct graph graph = {.document = &script->document,
                          .both_ways = !reading->options->is_directed};
    links_open(&graph.links, reading, &script->document);
    graph.map = reading->problem->map;
    bool is_assumed = shape == SHAPE_PAIR_COSTS;
    if (shape == SHAPE_NODE_LINK) {
        is_assumed = take_node_link(&graph, value);
    } else if (shape == SHAPE_PAIR_COSTS) {
        graph.links.joins_twins = true;
        LITERAL_EACH_KEY(key, value) {
            take_link(&graph, key, key + key->size);
        }
    } else {
        graph.both_ways &= ways == WAYS_BOTH;
        graph.links.needs_all_costs = true;
        if (value->kind == LITERAL_LIST) {
            number_nodes(&graph, value);
        }
        take_entries(&graph, value);
    }
    if (graph.both_ways && is_assumed) {
        direction_note_both_ways(reading);
    }
    return links_close(&graph.links);
}
