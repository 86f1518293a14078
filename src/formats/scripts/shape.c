#include "formats/scripts/shape.h"

#include "base/memory.h"
#include "base/minmax.h"
#include "formats/scripts/fields.h"
#include "formats/tables/row_cells.h"
#include "text/number.h"

#include <string.h>

/* A long string is indented with the code around it. */
static void add_without_indent(const char *text, struct buffer *out) {
    size_t indent = SIZE_MAX;
    for (const char *line = text; *line != '\0'; line += *line == '\n') {
        size_t spaces = strspn(line, " ");
        indent = (unsigned char)line[spaces] > '\n' ? min_size(indent, spaces) : indent;
        line += strcspn(line, "\n");
    }
    for (const char *line = text; *line != '\0';) {
        line += min_size(indent, strspn(line, " "));
        size_t length = strcspn(line, "\n");
        length += line[length] == '\n';
        buffer_add_span(out, line, length);
        line += length;
    }
}

void shape_add_drawing(struct literals *document, const struct literal *value, struct buffer *out) {
    buffer_add(out, "");
    if (value->kind == LITERAL_STRING) {
        add_without_indent(literal_text(document, value), out);
    }
    for (const struct literal *row = literal_first(value); row != NULL;
         row = literal_next(value, row)) {
        buffer_add(out, literal_text(document, row));
        buffer_add(out, "\n");
    }
}

static enum shape shape_of_text(struct literals *document, const struct literal *value,
                                enum purpose purpose) {
    struct buffer text = {0};
    shape_add_drawing(document, value, &text);
    struct drawing drawing = drawing_survey(&(struct source){"", text.items, 1}, NULL);
    size_t marks = drawing_count(&drawing, purpose == PURPOSE_MAP ? "#%.01X|\1" : "#%\1");
    bool is_drawing = drawing.kind != DRAWING_NONE && drawing.titles.count == 0 && marks > 2 &&
                      strchr(text.items, '\n') != NULL;
    ARRAY_FREE(&text);
    return is_drawing ? SHAPE_DRAWING : SHAPE_NONE;
}

static bool is_edge_object(struct literals *document, const struct literal *value) {
    return fields_find(document, value, fields_from) != NULL &&
           fields_find(document, value, fields_to) != NULL;
}

static enum shape shape_of_list(struct literals *document, const struct literal *list,
                                enum purpose purpose) {
    const struct literal *row = literal_first(list);
    if (row == NULL || row->kind != LITERAL_LIST) {
        if (row != NULL && row->kind == LITERAL_STRING) {
            return shape_of_text(document, list, purpose);
        }
        bool is_node = row != NULL && fields_neighbors(document, row) != NULL &&
                       fields_find(document, row, FIELDS("id", "name", "label")) != NULL;
        return is_node || (row != NULL && is_edge_object(document, row)) ? SHAPE_NODE_LINK
                                                                         : SHAPE_NONE;
    }
    size_t width = literal_count(row);
    bool has_negative = false;
    for (const struct literal *at = list; width <= 3 && at < list + list->size; at++) {
        has_negative |= at->kind == LITERAL_NUMBER && document->source->text[at->offset] == '-';
    }
    if (width == 0 || row[1].kind >= LITERAL_LIST || list->size <= 3) {
        return SHAPE_NONE;
    }
    if (width == 3 && row->size > 4 && row[3].kind == LITERAL_DICT) {
        return SHAPE_NODE_LINK; /* ('A', 'B', {'weight': 3}) */
    }
    bool is_slight =
        has_negative || literal_count(list) == 1 || width == 1 ||
        (width == 2 && (row[1].kind != LITERAL_STRING || row[2].kind != LITERAL_STRING));
    return is_slight ? SHAPE_PAIRS : SHAPE_ROWS;
}

bool shape_has_node_records(struct literals *document, const struct literal *dict) {
    const struct literal *nodes = fields_find(document, dict, FIELDS("nodes"));
    const struct literal *links = fields_find(document, dict, FIELDS("links", "edges"));
    if (nodes == NULL || nodes->size < 3) {
        return false;
    }
    const struct literal *first = nodes + (nodes->kind == LITERAL_DICT ? 2 : 1);
    return first->kind == LITERAL_DICT &&
           (links != NULL ? links->kind == LITERAL_LIST
                          : fields_neighbors(document, first) != NULL);
}

static bool is_node_link(struct literals *document, const struct literal *dict) {
    if (shape_has_node_records(document, dict)) {
        return true;
    }
    const struct literal *links = fields_find(document, dict, FIELDS("links", "edges"));
    if (links == NULL || links->kind != LITERAL_LIST) {
        return false;
    }
    bool has_nodes = fields_find(document, dict, FIELDS("nodes")) != NULL;
    return links->size == 1 ? has_nodes
                            : links[1].kind == LITERAL_DICT &&
                                  (has_nodes || is_edge_object(document, links + 1));
}

static enum shape shape_of_dict(struct literals *document, const struct literal *dict,
                                enum purpose purpose) {
    size_t count = 0;
    size_t numbers = 0;
    size_t points = 0;
    size_t neighbors = 0;
    size_t leaves = 0;
    for (const struct literal *key = literal_first(dict); key != NULL; count++) {
        const struct literal *value = key + key->size;
        if (!literal_is_name(key)) {
            return SHAPE_NONE;
        }
        /* A word's neighbors are no numbers: {"up": (0, 1)} and {"red": (255, 0, 0)} are no graphs.
         */
        bool is_tuple =
            value->kind == LITERAL_LIST && value->size > 1 && value[1].kind == LITERAL_NUMBER &&
            (purpose == PURPOSE_POSITIONS || !cells_is_number(literal_text(document, key)));
        numbers +=
            value->kind == LITERAL_NUMBER || value->kind == LITERAL_INFINITY ||
            (value->kind == LITERAL_STRING && cells_is_number(literal_text(document, value)));
        points += is_tuple && literal_is_point(value);
        neighbors += value->size > 1 && (!is_tuple || purpose == PURPOSE_MAP);
        leaves += value->size == 1 && (value->kind == LITERAL_NONE || value->kind >= LITERAL_LIST);
        key = literal_next(dict, value);
    }
    /* By majority, so that one wrong entry gets an error and does not hide the whole. */
    if (2 * points > count) {
        return SHAPE_POINTS;
    }
    if (neighbors > 0 && 2 * (neighbors + leaves) >= count) {
        return SHAPE_NEIGHBORS;
    }
    return numbers > 0 && 2 * numbers >= count ? SHAPE_NUMBERS : SHAPE_NONE;
}

static bool has_pair_costs(const struct literal *dict) {
    const struct literal *key = literal_first(dict);
    while (key != NULL && key->kind == LITERAL_LIST && key->size == 3 && literal_is_name(key + 1) &&
           literal_is_name(key + 2) && key[3].kind == LITERAL_NUMBER) {
        key = literal_next(dict, key + 3);
    }
    return key == NULL && literal_count(dict) > 2;
}

/* Going by the first, which is a grid of three columns at least or a graph. */
static bool holds_maps(struct literals *document, const struct literal *value) {
    const struct literal *first =
        value + (value->kind == LITERAL_DICT && value->size > 1 ? 1 + value[1].size : 1);
    if (value->size < 3 || (first->kind == LITERAL_DICT && value->kind == LITERAL_DICT)) {
        return false;
    }
    if (first->kind == LITERAL_DICT) {
        return is_node_link(document, first) ||
               shape_of_dict(document, first, PURPOSE_NONE) == SHAPE_NEIGHBORS;
    }
    bool is_text =
        first->kind == LITERAL_STRING || (first->size > 1 && first[1].kind == LITERAL_STRING);
    if (is_text) {
        return shape_of_text(document, first, PURPOSE_NONE) == SHAPE_DRAWING;
    }
    /* Under a number, rows of three may be a node's neighbors. */
    bool is_numbered = value->kind == LITERAL_DICT && value[1].kind == LITERAL_NUMBER;
    return first->kind == LITERAL_LIST && first->size > 1 &&
           first[1].size > (is_numbered ? 4 : 3) &&
           (value->kind == LITERAL_LIST || first[1].size > 4 || first[2].kind == LITERAL_NUMBER) &&
           shape_of_list(document, first, PURPOSE_NONE) == SHAPE_ROWS;
}

enum shape shape_of(struct script *script, const struct variable *variable) {
    struct literals *document = &script->document;
    const struct literal *value = script_value(script, variable);
    if (variable->has_edges || variable->broken != NULL) {
        return variable->has_edges ? SHAPE_CALLS : SHAPE_BROKEN;
    }
    if (value->kind == LITERAL_STRING) {
        return shape_of_text(document, value, variable->purpose);
    }
    if (value->kind < LITERAL_LIST) {
        return SHAPE_NONE;
    }
    if (value->kind == LITERAL_LIST) {
        enum shape shape = shape_of_list(document, value, variable->purpose);
        return shape <= SHAPE_PAIRS && holds_maps(document, value) ? SHAPE_MAPS : shape;
    }
    if (is_node_link(document, value)) {
        return SHAPE_NODE_LINK;
    }
    if (holds_maps(document, value)) {
        return SHAPE_MAPS;
    }
    return has_pair_costs(value) ? SHAPE_PAIR_COSTS
                                 : shape_of_dict(document, value, variable->purpose);
}

/* ---- Graphs whose nodes are numbers ---- */

static bool is_index(struct literals *document, const struct literal *value, size_t count,
                     uint64_t *index) {
    return value->kind == LITERAL_NUMBER &&
           number_parse_count(literal_text(document, value), index) && *index < count;
}

enum index_fit shape_fit_index(struct literals *document, const struct literal *list) {
    size_t count = list->kind == LITERAL_LIST ? literal_count(list) : 0;
    size_t *seen_in = memory_new(count + 1, sizeof *seen_in); /* a row, counting from 1 */
    size_t number = 0;
    size_t items[2] = {0, 0}; /* plain, and pairs */
    bool is_fit = count > 1;
    bool is_no_table = false;
    for (const struct literal *row = literal_first(list); is_fit && row != NULL;
         row = literal_next(list, row)) {
        seen_in[number] = number + 1;
        number++;
        is_fit = row->kind == LITERAL_LIST || (row->kind == LITERAL_DICT && row->size == 1);
        is_no_table |= row->size != list[1].size || row->size < 3;
        for (const struct literal *item = literal_first(row); is_fit && item != NULL;
             item = literal_next(row, item)) {
            uint64_t to = 0;
            bool is_pair = literal_is_point(item);
            items[is_pair]++;
            if (is_pair) {
                is_fit = is_index(document, item + 1, count, &to) ||
                         is_index(document, item + 2, count, &to);
            } else {
                is_fit = is_index(document, item, count, &to) && seen_in[to] != number;
                seen_in[is_fit ? to : count] = number;
            }
        }
    }
    free(seen_in);
    if (!is_fit || (items[0] > 0) == (items[1] > 0)) {
        return INDEX_UNFIT;
    }
    return is_no_table || items[1] > 0 ? INDEX_SURE : INDEX_POSSIBLE;
}

/* What speaks against the first numbers of the pairs being the neighbors, and against the second.
 */
struct evidence {
    struct literals *document;
    astar_map *listed; /* a graph with no edges, as a set of names */
    const struct literal *example;
    size_t unlisted[2];
    size_t absurd[2]; /* the node itself, or a fraction */
};

static void weigh_pair(struct evidence *evidence, astar_node from, const struct literal *pair) {
    evidence->example = evidence->example != NULL ? evidence->example : pair;
    for (size_t side = 0; side < 2; side++) {
        const char *name = literal_text(evidence->document, pair + 1 + side);
        astar_node to = astar_graph_find(evidence->listed, name);
        evidence->unlisted[side] += to == ASTAR_NO_NODE;
        evidence->absurd[side] += to == ASTAR_NO_NODE ? strchr(name, '.') != NULL : to == from;
    }
}

/* A pair is an item of a list. One under a key is a position. */
static void weigh_node(struct evidence *evidence, astar_node from, const struct literal *value) {
    const struct literal *edges = fields_neighbors(evidence->document, value);
    value = edges != NULL ? edges : value;
    for (const struct literal *list = value;
         value->kind == LITERAL_LIST && list < value + value->size; list++) {
        for (const struct literal *item = literal_first(list);
             list->kind == LITERAL_LIST && item != NULL; item = literal_next(list, item)) {
            if (literal_is_point(item)) {
                weigh_pair(evidence, from, item);
            }
        }
    }
}

/* Lists each node, by its key, its id or its index; and if `weighs`, weighs its pairs. */
static void visit_nodes(struct evidence *evidence, const struct literal *nodes, bool weighs) {
    size_t index = 0;
    for (const struct literal *at = literal_first(nodes); at != NULL;
         at = literal_next(nodes, at)) {
        const struct literal *name = fields_find(evidence->document, at, FIELDS("id"));
        if (nodes->kind == LITERAL_DICT) {
            name = at;
            at += at->size;
        }
        struct number number = number_count(index++);
        const char *text = name != NULL ? literal_text(evidence->document, name) : number.text;
        astar_node node = 0;
        if (library_checked(astar_graph_add_node(evidence->listed, text, &node)) == ASTAR_OK &&
            weighs) {
            weigh_node(evidence, node, at);
        }
    }
}

static bool has_point(const struct literal *value) {
    for (const struct literal *at = value; at < value + value->size; at++) {
        if (literal_is_point(at)) {
            return true;
        }
    }
    return false;
}

bool shape_is_cost_first(struct reading *reading, struct literals *document,
                         const struct literal *nodes) {
    if (!has_point(nodes)) {
        return false;
    }
    struct evidence evidence = {.document = document};
    library_checked(astar_graph_new(&evidence.listed));
    visit_nodes(&evidence, nodes, false);
    visit_nodes(&evidence, nodes, true);
    astar_map_free(evidence.listed);
    if (evidence.example == NULL) {
        return false;
    }
    const char *asked = reading->options->cost_column;
    if (asked != NULL && (strcmp(asked, "1") == 0 || strcmp(asked, "2") == 0)) {
        reading->used.cost_column = true;
        return *asked == '1';
    }
    size_t against_second = evidence.unlisted[1] + evidence.absurd[1];
    /* Either fault alone is fair: a leaf may be left unlisted, and a graph may have a loop. */
    bool is_cost_first = against_second == 0 && evidence.unlisted[0] > 0 && evidence.absurd[0] > 0;
    if (against_second <= evidence.unlisted[0] + evidence.absurd[0]) {
        struct number first;
        unicode_copy(first.text, sizeof first.text, literal_text(document, evidence.example + 1));
        NOTE(&reading->problem->notes, literal_place(document, evidence.example),
             is_cost_first ? MSG_LITERAL_COST_FIRST : MSG_LITERAL_COST_SECOND,
             {"first", first.text}, {"second", literal_text(document, evidence.example + 2)});
    }
    return is_cost_first;
}
