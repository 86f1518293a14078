#include "formats/scripts/links.h"

#include "formats/build.h"
#include "formats/scripts/fields.h"
#include "formats/tables/columns.h"
#include "formats/tables/row_cells.h"
#include "text/number.h"
#include "text/unicode.h"

#include <stdio.h>

void links_open(struct links *links, struct reading *reading, struct literals *document) {
    *links = (struct links){.reading = reading, .document = document};
    build_graph(reading);
    reading->used.directed = true;
}

/* Adds the keys that hold numbers or are named like a cost, except those in `used`. */
static void survey_keys(struct links *links, const struct literal *dict, const char *const *used,
                        struct columns *keys) {
    struct literals *document = links->document;
    for (const struct literal *key = literal_first(dict); key != NULL;
         key = literal_next(dict, key + key->size)) {
        const char *value = literal_text(document, key + key->size);
        bool is_number = cells_is_number(value) || cells_is_infinity(value);
        bool has_number = cells_starts_number(value);
        bool is_bit = direction_is_bit(value);
        const char *name = literal_text(document, key);
        bool is_cost = is_number || cells_heading_rank(name, columns_cost_names) < PARTIAL_HEADING;
        if ((is_cost || has_number) && cells_heading_rank(name, used) >= PARTIAL_HEADING &&
            !(is_bit && direction_is_switch(name))) {
            columns_add(keys, name, is_cost);
        }
    }
}

static void direct(struct links *links, const struct literal *attributes, struct astar_edge *edge) {
    struct literals *document = links->document;
    for (const struct literal *key = literal_first(attributes); key != NULL;
         key = literal_next(attributes, key + key->size)) {
        const struct literal *value = key + key->size;
        struct heading field;
        unicode_copy(field.name, sizeof field.name, literal_text(document, key));
        if (value->kind != LITERAL_NONE && direction_is_field(field.name)) {
            const char *truth = literal_is_true(document, value) ? "true" : "false";
            direction_apply(links->reading, field.name,
                            value->kind == LITERAL_BOOLEAN ? truth : literal_text(document, value),
                            literal_place(document, value), edge);
        }
    }
}

bool links_add(struct links *links, struct astar_edge edge, const struct literal *cost,
               size_t line) {
    if (links->count == 2 * (size_t)ASTAR_MAX_EDGES) {
        return FAIL(links->reading->error, ((struct place){links->reading->source->name, line}),
                    MSG_LIMIT_EDGES, {"limit", number_count(ASTAR_MAX_EDGES).text});
    }
    if (cost != NULL && cost->kind == LITERAL_DICT) {
        survey_keys(links, cost, FIELDS("source", "from", "target", "to", "node", "name", "id"),
                    &links->edge_keys);
        direct(links, cost, &edge);
    }
    size_t index = cost != NULL ? (size_t)(cost - links->document->items) : NO_VALUE;
    ARRAY_PUSH(links, (struct script_link){edge, index, line, links->count});
    return true;
}

/* As in networkx, an edge with no key takes the first number that is free. */
size_t links_merge(struct links *links, bool has_keys, const struct literal *key) {
    struct script_link *link = &links->items[links->count - 1];
    bool is_turned = link->edge.both_ways && link->edge.from > link->edge.to;
    if (links->known == NULL) {
        library_checked(astar_graph_new(&links->known));
    }
    astar_node place = 0;
    size_t number = 0;
    do {
        char name[ASTAR_MAX_NAME];
        snprintf(name, sizeof name, "%u %u %.200s", is_turned ? link->edge.to : link->edge.from,
                 is_turned ? link->edge.from : link->edge.to,
                 key != NULL ? literal_text(links->document, key) : number_count(number++).text);
        if (library_checked(astar_graph_add_node(links->known, name, &place)) != ASTAR_OK) {
            return link->updated;
        }
    } while (has_keys && key == NULL && place < links->firsts.count);
    if (place == links->firsts.count) {
        ARRAY_PUSH(&links->firsts, link->updated);
    }
    return link->updated = links->firsts.items[place];
}

bool links_add_row(struct links *links, const struct literal *row, bool both_ways) {
    struct reading *reading = links->reading;
    size_t count = row->kind == LITERAL_LIST ? literal_count(row) : 0;
    if (count != 2 && count != 3) {
        return FAIL(reading->error, literal_place(links->document, row), MSG_LITERAL_EDGE,
                    NO_FILLS);
    }
    struct astar_edge edge = {.both_ways = both_ways};
    return fields_node(reading, links->document, row + 1, &edge.from) &&
           fields_node(reading, links->document, row + 2, &edge.to) &&
           links_add(links, edge, count == 3 ? row + 3 : NULL, row->line);
}

bool links_set_h(struct links *links, astar_node node, const struct literal *h) {
    astar_cost value = 0;
    if (!build_parse_h(links->reading, literal_text(links->document, h),
                       literal_place(links->document, h), &value)) {
        return false;
    }
    astar_graph_set_h(links->reading->problem->map, node, value);
    return true;
}

#define H_KEYS "h", "heuristic", "h_value", "hvalue", "h(n)", "estimate", "sld"
#define POSITION_KEYS "position", "coords", "coordinates", "location"

/* The file's edges, ends and tables go by id, so a node keeps that as its name. */
static void note_label(struct links *links, astar_node node, const struct literal *attributes) {
    struct reading *reading = links->reading;
    const struct literal *label = fields_find(links->document, attributes, FIELDS("label", "name"));
    if (links->has_met_label || label == NULL || label->kind != LITERAL_STRING) {
        return;
    }
    const char *text = literal_text(links->document, label);
    if (*text != '\0' && build_find(reading, text) != node) {
        links->has_met_label = true;
        NOTE(&reading->problem->notes, literal_place(links->document, label), MSG_LABELS_UNUSED,
             {"name", text}, {"id", astar_graph_name(reading->problem->map, node)});
    }
}

bool links_describe_node(struct links *links, astar_node node, const struct literal *attributes) {
    struct literals *document = links->document;
    if (attributes->kind != LITERAL_DICT) {
        return true;
    }
    note_label(links, node, attributes);
    const struct literal *pos = fields_find(document, attributes, FIELDS("pos"));
    const struct literal *pair =
        pos != NULL ? pos : fields_find(document, attributes, FIELDS(POSITION_KEYS));
    bool has_pair = pair != NULL && literal_is_point(pair);
    const struct literal *x = has_pair ? pair + 1 : fields_find(document, attributes, FIELDS("x"));
    const struct literal *y = has_pair ? pair + 2 : fields_find(document, attributes, FIELDS("y"));
    if (x != NULL && y != NULL) {
        struct astar_point at;
        if (!fields_parse_point(document, x, y, &at, links->reading->error)) {
            return false;
        }
        at.y = has_pair && pos != NULL ? -at.y : at.y; /* networkx draws y upward */
        astar_graph_set_position(links->reading->problem->map, node, at);
    }
    survey_keys(links, attributes, FIELDS(H_KEYS, "x", "y", "pos", "id", "name", "label"),
                &links->node_keys);
    const struct literal *h = fields_find(document, attributes, FIELDS(H_KEYS));
    return h == NULL || links_set_h(links, node, h);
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

static bool check_costs(const struct links *links, size_t line_with, size_t line_without) {
    struct reading *reading = links->reading;
    struct place place = {reading->source->name, line_without};
    if (line_without > 0 && line_with == 0) {
        NOTE(&reading->problem->notes, reading_place(reading), MSG_IMPORT_NO_COSTS, NO_FILLS);
    } else if (line_without > 0 && links->needs_all_costs) {
        return FAIL(reading->error, place, MSG_EDGES_MIXED, {"line", number_count(line_with).text});
    } else if (line_without > 0) {
        NOTE(&reading->problem->notes, place, MSG_LITERAL_LINK_COST, NO_FILLS);
    }
    return true;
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
            links->items[links->items[i].updated].cost = links->items[i].cost;
        }
    }
    for (size_t i = 0; is_built && i < links->count; i++) {
        struct script_link link = links->items[i];
        struct place place = {reading->source->name, link.line};
        const struct literal *cost = find_cost(links, &link, key);
        if (link.updated != i || (cost != NULL && cost->kind == LITERAL_INFINITY)) {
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
    return is_built && check_costs(links, first_lines[1], first_lines[0]) &&
           arcs_build(reading, arcs, true);
}

bool links_close(struct links *links, bool is_read) {
    struct arcs arcs = {0};
    is_read = is_read && build(links, &arcs);
    ARRAY_FREE(&arcs);
    astar_map_free(links->known);
    ARRAY_FREE(&links->firsts);
    ARRAY_FREE(links);
    return is_read;
}
