#include "formats/scripts/links.h"

#include "base/minmax.h"
#include "formats/build.h"
#include "formats/tables/rows.h"
#include "text/number.h"
#include "text/unicode.h"

void links_open(struct links *links, struct reading *reading, struct literals *document) {
    *links = (struct links){
        .reading = reading, .document = document, .known = names_new(), .is_read = true};
    build_graph(reading);
    reading->used.directed = true;
}

void links_refuse(struct links *links, const struct literal *value, enum message message,
                  astar_node node) {
    const astar_map *map = links->reading->problem->map;
    links->is_read =
        links->is_read &&
        FAIL(links->reading->error, literal_place(links->document, value), message,
             {"text", literal_text(links->document, value)},
             {"name", node < astar_map_node_count(map) ? astar_graph_name(map, node) : ""});
}

astar_node links_node(struct links *links, const struct literal *name) {
    astar_node node = 0;
    if (!literal_is_name(name)) {
        links_refuse(links, name, MSG_LITERAL_NAME, 0);
    }
    links->is_read =
        links->is_read && build_node(links->reading, literal_text(links->document, name),
                                     literal_place(links->document, name), &node);
    return node;
}

/* Adds the keys that hold numbers or are named like a cost, except those in `used`. */
static void survey_keys(struct links *links, const struct literal *dict, const char *const *used,
                        struct columns *keys) {
    LITERAL_EACH_KEY(key, dict) {
        const char *value = literal_text(links->document, key + key->size);
        bool is_number = cells_is_number(value) || cells_is_infinity(value);
        bool has_number = cells_starts_number(value);
        bool is_bit = direction_is_bit(value);
        const char *name = literal_text(links->document, key);
        bool is_cost = is_number || cells_heading_rank(name, columns_cost_names) < PARTIAL_HEADING;
        if ((is_cost || has_number) && cells_heading_rank(name, used) >= PARTIAL_HEADING &&
            !(is_bit && direction_is_switch(name))) {
            columns_add(keys, name, is_cost);
        }
    }
}

void links_add(struct links *links, struct astar_edge edge, const struct literal *cost,
               size_t line) {
    struct literals *document = links->document;
    static const struct literal none = {.size = 1, .kind = LITERAL_NONE};
    const struct literal *attributes = cost != NULL ? cost : &none;
    survey_keys(links, attributes, FIELDS("source", "from", "target", "to", "node", "name", "id"),
                &links->edge_keys);
    LITERAL_EACH_KEY(key, attributes) {
        const struct literal *value = key + key->size;
        struct heading field;
        unicode_copy(field.name, sizeof field.name, literal_text(document, key));
        if (value->kind != LITERAL_NONE && direction_is_field(field.name)) {
            direction_apply(links->reading, field.name, literal_text(document, value),
                            literal_place(document, value), &edge);
        }
    }
    size_t index = cost != NULL ? (size_t)(cost - document->items) : NO_VALUE;
    ARRAY_PUSH(links, (struct script_link){edge, index, line, links->count});
}

/* As in networkx, an edge with no key takes the first number that is free. */
size_t links_merge(struct links *links, bool has_keys, const struct literal *key) {
    size_t last = links->count - 1;
    size_t first = 0;
    for (size_t number = 0; number == 0 || (has_keys && key == NULL && first < last); number++) {
        first = names_add_edge(
            links->known, links->items[last].edge,
            key != NULL ? literal_text(links->document, key) : number_count(number).text, last);
    }
    if (first == SIZE_MAX && links->is_read) {
        links->is_read = build_past_limit(links->reading, MSG_LIMIT_EDGES, ASTAR_MAX_NODES,
                                          reading_place(links->reading));
    }
    return links->items[last].first = min_size(first, last);
}

#define H_KEYS "h", "heuristic", "h_value", "hvalue", "h(n)", "estimate", "sld"

/* The file's edges, ends and tables go by id, so a node keeps that as its name. */
static void note_label(struct links *links, astar_node node, const struct literal *attributes) {
    struct reading *reading = links->reading;
    const struct literal *label = fields_find(links->document, attributes, FIELDS("label", "name"));
    if (links->has_met_label || !links->is_read || label == NULL || label->kind != LITERAL_STRING) {
        return;
    }
    const char *text = literal_text(links->document, label);
    if (*text != '\0' && build_find(reading, text) != node) {
        links->has_met_label = true;
        NOTE(&reading->problem->notes, literal_place(links->document, label), MSG_LABELS_UNUSED,
             {"name", text}, {"id", astar_graph_name(reading->problem->map, node)});
    }
}

void links_describe(struct links *links, astar_node node, const struct literal *value) {
    struct literals *document = links->document;
    struct reading *reading = links->reading;
    note_label(links, node, value);
    survey_keys(links, value, FIELDS(H_KEYS, "x", "y", "pos", "id", "name", "label"),
                &links->node_keys);
    const struct literal *pos = fields_find(document, value, FIELDS("pos"));
    const struct literal *pair = fields_find(
        document, value, FIELDS("pos", "position", "coords", "coordinates", "location"));
    bool has_pair = pair != NULL && literal_is_point(pair);
    const struct literal *x = has_pair ? pair + 1 : fields_find(document, value, FIELDS("x"));
    const struct literal *y = has_pair ? pair + 2 : fields_find(document, value, FIELDS("y"));
    const struct literal *h =
        literal_is_amount(value) ? value : fields_find(document, value, FIELDS(H_KEYS));
    struct astar_point at = {0, 0};
    if (links->is_read && x != NULL && y != NULL) {
        links->is_read = literal_parse_point(document, x, y, &at, reading->error);
        at.y = has_pair && pos != NULL ? -at.y : at.y; /* networkx draws y upward */
        astar_graph_set_position(reading->problem->map, node, at);
    }
    if (links->is_read && h != NULL) {
        links->is_read =
            build_parse_h(reading, literal_text(document, h), literal_place(document, h), &at.x);
        astar_graph_set_h(reading->problem->map, node, at.x);
    }
}

static const struct literal *find_cost(const struct links *links, const struct script_link *link,
                                       const char *key) {
    struct literals *document = links->document;
    const struct literal *value = link->cost != NO_VALUE ? &document->items[link->cost] : NULL;
    if (value == NULL || value->kind != LITERAL_DICT) {
        return value;
    }
    const struct literal *cost = fields_find(document, value, FIELDS(key));
    return cost != NULL || links->reading->used.cost_column || key == links->weight.name
               ? cost
               : fields_find(document, value, columns_cost_names);
}

static bool build(struct links *links, struct arcs *arcs) {
    struct reading *reading = links->reading;
    const char *key = NULL;
    size_t first_lines[2] = {0, 0}; /* without a cost, and with one */
    for (size_t i = 0; i < links->count; i++) {
        links->joins_twins &= links->items[i].edge.both_ways;
        if (links->weight.name[0] != '\0' && reading->options->cost_column == NULL &&
            find_cost(links, &links->items[i], links->weight.name) != NULL) {
            key = links->weight.name;
        }
    }
    bool is_built = key != NULL || columns_choose_cost(reading, &links->edge_keys, &key);
    for (size_t i = 0; i < links->count; i++) {
        if (find_cost(links, &links->items[i], key) != NULL) {
            links->items[links->items[i].first].cost = links->items[i].cost;
        }
    }
    for (size_t i = 0; is_built && i < links->count; i++) {
        struct script_link link = links->items[i];
        struct place place = {reading->source->name, link.line};
        const struct literal *cost = find_cost(links, &link, key);
        if (link.first != i || (cost != NULL && cost->kind == LITERAL_INFINITY)) {
            continue;
        }
        size_t *first_line = &first_lines[cost != NULL];
        *first_line = *first_line > 0 ? *first_line : link.line;
        link.edge.cost = ASTAR_UNIT;
        is_built = (cost == NULL ||
                    build_parse_cost(reading, literal_text(links->document, cost),
                                     literal_place(links->document, cost), &link.edge.cost)) &&
                   (links->joins_twins ? arcs_add(reading, arcs, link.edge, place)
                                       : build_edge(reading, link.edge, place));
    }
    arcs_pair(arcs);
    columns_note_unused(reading, &links->node_keys, reading_place(reading));
    struct place place = {reading->source->name, first_lines[1] > 0 ? first_lines[0] : 0};
    if (is_built && place.line > 0 && links->needs_all_costs) {
        return FAIL(reading->error, place, MSG_EDGES_MIXED,
                    {"line", number_count(first_lines[1]).text});
    }
    if (first_lines[0] > 0) {
        reading->has_guessed_costs = first_lines[1] == 0;
        NOTE(&reading->problem->notes, place,
             place.line > 0 ? MSG_LITERAL_LINK_COST : MSG_IMPORT_NO_COSTS, NO_FILLS);
    }
    return is_built && arcs_build(reading, arcs, true);
}

bool links_close(struct links *links) {
    struct arcs arcs = {0};
    bool is_read = links->is_read && build(links, &arcs);
    ARRAY_FREE(&arcs);
    astar_map_free(links->known);
    ARRAY_FREE(links);
    return is_read;
}
