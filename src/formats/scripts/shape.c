#include "formats/scripts/shape.h"

#include "base/memory.h"
#include "base/minmax.h"
#include "formats/tables/rows.h"

#include <string.h>

/* A row's string may have brackets of its own, as C allows: {"#..#"}. */
static const struct literal *unwrap_string(const struct literal *row) {
    return row + (row->kind == LITERAL_LIST && row->size == 2 && row[1].kind == LITERAL_STRING);
}

/* A long string is indented with the code around it. */
void shape_add_drawing(struct literals *document, const struct literal *value, struct buffer *out) {
    const char *text = value->kind == LITERAL_STRING ? literal_text(document, value) : "";
    size_t indent = SIZE_MAX;
    for (const char *line = text; *line != '\0'; line += *line == '\n') {
        size_t spaces = strspn(line, " ");
        indent = (unsigned char)line[spaces] > '\n' ? min_size(indent, spaces) : indent;
        line += strcspn(line, "\n");
    }
    buffer_add(out, "");
    for (const char *at = text; *at != '\0'; at += *at != '\0') {
        at += at == text || at[-1] == '\n' ? min_size(indent, strspn(at, " ")) : 0;
        buffer_add_span(out, at, *at != '\0');
    }
    LITERAL_EACH(row, value) {
        buffer_format(out, "%s\n", literal_text(document, unwrap_string(row)));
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
    return fields_find(document, value, FIELDS_FROM) != NULL &&
           fields_find(document, value, FIELDS_TO) != NULL;
}

static enum shape shape_of_list(struct literals *document, const struct literal *list,
                                enum purpose purpose) {
    const struct literal *row = literal_first(list);
    if (row == NULL || row->kind == LITERAL_STRING) {
        return row != NULL ? shape_of_text(document, list, purpose) : SHAPE_NONE;
    }
    if (unwrap_string(row) != row && shape_of_text(document, list, purpose) == SHAPE_DRAWING) {
        return SHAPE_DRAWING;
    }
    if (row->kind != LITERAL_LIST) {
        bool is_node = fields_neighbors(document, row) != NULL &&
                       fields_find(document, row, FIELDS("id", "name", "label")) != NULL;
        return is_node || is_edge_object(document, row) ? SHAPE_NODE_LINK : SHAPE_NONE;
    }
    size_t width = literal_count(row);
    bool has_negative = false;
    for (const struct literal *at = list; width <= 3 && at < list + list->size; at++) {
        has_negative |= at->kind == LITERAL_NUMBER && document->source->text[at->offset] == '-';
    }
    if (width == 0 || row[1].kind >= LITERAL_LIST || (width > 1 && row[2].kind == LITERAL_LIST) ||
        list->size <= 3) {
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

bool shape_is_node_link(struct literals *document, const struct literal *dict) {
    const struct literal *nodes = fields_find(document, dict, FIELDS("nodes"));
    const struct literal *links = fields_find(document, dict, FIELDS("links", "edges"));
    const struct literal *first =
        nodes != NULL && nodes->size >= 3 ? nodes + 1 + (nodes->kind == LITERAL_DICT) : NULL;
    if (links == NULL || links->kind != LITERAL_LIST) {
        return links == NULL && first != NULL && fields_neighbors(document, first) != NULL;
    }
    return nodes == NULL ? links->size > 1 && is_edge_object(document, links + 1)
                         : links->size == 1 || links[1].kind == LITERAL_DICT ||
                               (first != NULL && first->kind == LITERAL_DICT);
}

static enum shape shape_of_dict(struct literals *document, const struct literal *dict,
                                enum purpose purpose) {
    size_t count = 0;
    size_t numbers = 0;
    size_t points = 0;
    size_t neighbors = 0;
    size_t leaves = 0;
    size_t pairs = 0;
    LITERAL_EACH_KEY(key, dict) {
        const struct literal *value = key + key->size;
        count++;
        pairs += key->size == 3 && literal_is_name(key + 1) && value->kind == LITERAL_NUMBER;
        if (!literal_is_name(key) && pairs < count) {
            return SHAPE_NONE;
        }
        /* A word's neighbors are no numbers, so {"up": (0, 1)} is no graph. */
        bool is_tuple =
            value->kind == LITERAL_LIST && value->size > 1 && value[1].kind == LITERAL_NUMBER &&
            (purpose == PURPOSE_POSITIONS || !cells_is_number(literal_text(document, key)));
        numbers += literal_is_amount(value) || (value->kind == LITERAL_STRING &&
                                                cells_is_number(literal_text(document, value)));
        points += is_tuple && literal_is_point(value);
        neighbors += value->size > 1 && (!is_tuple || purpose == PURPOSE_MAP);
        leaves += value->size == 1 && (value->kind == LITERAL_NONE || value->kind >= LITERAL_LIST);
    }
    /* By majority, so that one wrong entry gets an error and does not hide the whole. */
    if (pairs > 0 || 2 * points > count) {
        return pairs > 1 ? SHAPE_PAIR_COSTS : (pairs > 0 ? SHAPE_NONE : SHAPE_POINTS);
    }
    if (neighbors > 0 && 2 * (neighbors + leaves) >= count) {
        return SHAPE_NEIGHBORS;
    }
    return numbers > 0 && 2 * numbers >= count ? SHAPE_NUMBERS : SHAPE_NONE;
}

/* A dictionary's first value, or a list's largest item. */
static const struct literal *sample_item(const struct literal *value) {
    if (value->kind == LITERAL_DICT) {
        return value + (value->size > 1 ? 1 + value[1].size : 1);
    }
    const struct literal *largest = value + 1;
    LITERAL_EACH(item, value) {
        largest = item->size > largest->size ? item : largest;
    }
    return largest;
}

/* Going by one item, which is a grid of three columns at least or a graph. */
static bool holds_maps(struct literals *document, const struct literal *value) {
    const struct literal *item = sample_item(value);
    if (value->size < 3 || (item->kind == LITERAL_DICT && value->kind == LITERAL_DICT)) {
        return false;
    }
    if (item->kind == LITERAL_DICT) {
        return shape_is_node_link(document, item) ||
               shape_of_dict(document, item, PURPOSE_NONE) == SHAPE_NEIGHBORS;
    }
    bool is_text =
        item->kind == LITERAL_STRING || (item->size > 1 && item[1].kind == LITERAL_STRING);
    if (is_text) {
        return shape_of_text(document, item, PURPOSE_NONE) == SHAPE_DRAWING;
    }
    /* Under a number, rows of three may be a node's neighbors. */
    bool is_numbered = value->kind == LITERAL_DICT && value[1].kind == LITERAL_NUMBER;
    return item->kind == LITERAL_LIST && item->size > 1 && item[1].size > (is_numbered ? 4 : 3) &&
           (value->kind == LITERAL_LIST || item[1].size > 4 || item[2].kind == LITERAL_NUMBER) &&
           shape_of_list(document, item, PURPOSE_NONE) == SHAPE_ROWS;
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
    if (value->kind == LITERAL_LIST) {
        enum shape shape = shape_of_list(document, value, variable->purpose);
        return shape <= SHAPE_PAIRS && holds_maps(document, value) ? SHAPE_MAPS : shape;
    }
    if (shape_is_node_link(document, value)) {
        return SHAPE_NODE_LINK;
    }
    return holds_maps(document, value) ? SHAPE_MAPS
                                       : shape_of_dict(document, value, variable->purpose);
}

enum index_fit shape_fit_index(struct literals *document, const struct literal *list) {
    size_t count = list->kind == LITERAL_LIST ? literal_count(list) : 0;
    size_t *seen_in = memory_new(count + 1, sizeof *seen_in); /* a row, counting from 1 */
    size_t number = 0;
    size_t items[2] = {0, 0}; /* plain, and pairs */
    bool is_fit = count > 1;
    bool is_no_table = false;
    for (const struct literal *row = list + 1; is_fit && number < count; row += row->size) {
        seen_in[number] = seen_in[count] = number + 1;
        number++;
        is_fit = row->kind == LITERAL_LIST || (row->kind == LITERAL_DICT && row->size == 1);
        is_no_table |= row->size != list[1].size || row->size < 3;
        LITERAL_EACH(item, row) {
            bool is_pair = literal_is_point(item);
            size_t to = literal_index(document, item + is_pair, count);
            items[is_pair]++;
            is_fit &= is_pair ? to < count || literal_index(document, item + 2, count) < count
                              : seen_in[to] != number;
            seen_in[to] = number;
        }
    }
    free(seen_in);
    if (!is_fit || (items[0] > 0) == (items[1] > 0)) {
        return INDEX_UNFIT;
    }
    return is_no_table || items[1] > 0 ? INDEX_SURE : INDEX_POSSIBLE;
}
