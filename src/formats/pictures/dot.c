#include "formats/pictures/dot.h"

#include "formats/build.h"
#include "formats/tables/rows.h"
#include "maps/node_name.h"
#include "text/unicode.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

enum {
    MOST_DEPTH = 64
};

struct dot_parser {
    struct reading *reading;
    struct dot_graph *graph;
    const char *at;
    struct place place;
    struct buffer id; /* the last one read */
    bool is_strict;
    size_t depth;
    struct dot_attributes defaults; /* from `edge [...]` */
    struct nodes named;             /* by the statements being read, in order */
    astar_map *merged;              /* the edges that may come again */
    astar_map *subgraphs;           /* by name; a subgraph that sets defaults has an h */
};

static void advance(struct dot_parser *parser, size_t length) {
    for (; length > 0; length--) {
        parser->place.line += *parser->at++ == '\n';
    }
}

static void skip_space(struct dot_parser *parser) {
    for (const char *at = NULL; at != parser->at;) {
        at = parser->at;
        const char *end = strncmp(at, "/*", 2) == 0 ? strstr(at + 2, "*/") : NULL;
        bool is_comment = *at == '#' || strncmp(at, "//", 2) == 0;
        advance(parser, end != NULL ? (size_t)(end + 2 - at)
                                    : (is_comment ? strcspn(at, "\n") : strspn(at, " \t\n")));
    }
}

static size_t word_length(const char *text) {
    size_t length = 0;
    while (isalnum((unsigned char)text[length]) || text[length] == '_' ||
           (unsigned char)text[length] >= 0x80) {
        length++;
    }
    return length;
}

/* A sign, or a keyword in any letter case. */
static bool accept(struct dot_parser *parser, const char *sign) {
    skip_space(parser);
    size_t length = strlen(sign);
    bool is_next = strncasecmp(parser->at, sign, length) == 0 &&
                   (word_length(sign) == 0 || word_length(parser->at) == length);
    parser->at += is_next ? length : 0;
    return is_next;
}

static bool cannot_read(struct dot_parser *parser) {
    char text[24];
    unicode_copy(text, sizeof text, parser->at);
    text[strcspn(text, "\n")] = '\0';
    return FAIL(parser->reading->error, parser->place,
                *text == '\0' ? MSG_DOT_CUT_SHORT : MSG_DOT_SYNTAX, {"text", text});
}

/* Only a quote and a line's end are escaped. Other backslashes are a label's own. */
static bool take_string(struct dot_parser *parser) {
    const char *at = parser->at + 1;
    for (; *at != '"' && *at != '\0'; at++) {
        bool is_pair = *at == '\\' && at[1] != '\0';
        buffer_add_span(&parser->id, at, is_pair && at[1] != '"' && at[1] != '\n');
        at += is_pair;
        buffer_add_span(&parser->id, at, !is_pair || *at != '\n');
    }
    advance(parser, *at == '"' ? (size_t)(at + 1 - parser->at) : 0);
    return *at == '"';
}

/* A tag or an entity becomes a space, so that two cells never make one number. */
static bool take_html(struct dot_parser *parser) {
    const char *at = parser->at + 1;
    buffer_add_char(&parser->id, DOT_HTML);
    for (int depth = 1; *at != '\0' && (depth += (*at == '<') - (*at == '>')) > 0; at++) {
        size_t entity = *at == '&' ? 1 + (at[1] == '#') : 0;
        entity += entity > 0 ? word_length(at + entity) : 0;
        at += at[entity] == ';' ? entity : 0;
        buffer_add_span(&parser->id, strchr(">;\n", *at) != NULL ? " " : at, depth == 1);
    }
    advance(parser, *at == '>' ? (size_t)(at + 1 - parser->at) : 0);
    return *at == '>';
}

static bool take_id(struct dot_parser *parser) {
    skip_space(parser);
    buffer_truncate(&parser->id, 0);
    const char *at = parser->at;
    if (*at == '"') {
        bool is_closed = take_string(parser);
        while (is_closed && accept(parser, "+")) {
            skip_space(parser);
            is_closed = *parser->at == '"' && take_string(parser);
        }
        return is_closed;
    }
    if (*at == '<') {
        return take_html(parser);
    }
    size_t numeral = cells_starts_number(at) ? 1 + strspn(at + 1, "0123456789.") : 0;
    size_t length = numeral + word_length(at + numeral);
    buffer_add_span(&parser->id, at, length);
    /* Graphviz would split 2nd into two names. */
    bool is_id = length > 0 && (numeral == 0 || cells_is_number(parser->id.items));
    parser->at += is_id ? length : 0;
    return is_id;
}

static void set_attribute(struct dot_parser *parser, const char *name, bool is_edge,
                          struct dot_attributes *attributes) {
    static const char *const keys[] = {
        "label", "xlabel",    "weight",  "style",  "dir",  "arrowhead", "arrowtail", "key", "pos",
        "h",     "heuristic", "h_value", "hvalue", "h(n)", "estimate",  "sld",       NULL};
    struct buffer *text = &parser->graph->text;
    const char *value = buffer_text(&parser->id);
    const char *asked = parser->reading->options->cost_column;
    size_t key = cells_heading_rank(name, keys);
    bool is_asked = asked != NULL && strcasecmp(name, asked) == 0;
    if (is_asked) {
        attributes->values[DOT_ASKED] = (uint32_t)text->count;
    }
    if (key < PARTIAL_HEADING) {
        attributes->values[key < DOT_H ? key : DOT_H] = (uint32_t)text->count;
    }
    if (is_edge && !is_asked && key != DOT_KEY && cells_is_number(value)) {
        columns_add(&parser->graph->others, name, true);
    }
    buffer_add_span(text, value, is_asked || key < PARTIAL_HEADING ? strlen(value) + 1 : 0);
}

/* Any number of `[a=b, c=d]`, of which the later wins. */
static bool take_attributes(struct dot_parser *parser, bool is_edge,
                            struct dot_attributes *attributes) {
    while (accept(parser, "[")) {
        while (!accept(parser, "]")) {
            struct heading key;
            bool has_key = take_id(parser);
            unicode_copy(key.name, sizeof key.name, buffer_text(&parser->id));
            if (!has_key || !accept(parser, "=") || !take_id(parser)) {
                return cannot_read(parser);
            }
            set_attribute(parser, key.name, is_edge, attributes);
            (void)(accept(parser, ",") || accept(parser, ";"));
        }
    }
    return true;
}

static void overlay(struct dot_attributes *under, const struct dot_attributes *over) {
    for (size_t key = 0; key < DOT_KEY_COUNT; key++) {
        under->values[key] = over->values[key] != 0 ? over->values[key] : under->values[key];
    }
    under->line = over->line;
}

/* An edge that comes again, in a strict graph or under its key, takes only what is written on it.
 */
static bool add_edge(struct dot_parser *parser, astar_node tail, astar_node head,
                     const struct dot_attributes *written) {
    struct dot_graph *graph = parser->graph;
    size_t index = graph->edges.count;
    if (parser->is_strict || written->values[DOT_KEY] != 0) {
        const char *key = parser->is_strict ? "" : graph->text.items + written->values[DOT_KEY];
        index = names_add_edge(parser->merged,
                               (struct astar_edge){tail, head, 0, !graph->is_directed}, key, index);
    }
    if (index >= ASTAR_MAX_EDGES) {
        size_t limit = index == SIZE_MAX ? ASTAR_MAX_NODES : ASTAR_MAX_EDGES;
        return build_past_limit(parser->reading, MSG_LIMIT_EDGES, limit, parser->place);
    }
    if (index == graph->edges.count) {
        ARRAY_PUSH(&graph->edges, (struct dot_edge){tail, head, parser->defaults});
    }
    overlay(&graph->edges.items[index].attributes, written);
    return true;
}

static bool read_subgraph(struct dot_parser *parser, bool *is_reopened);

/* A node, nodes split by commas, or a subgraph. Appends what it names. `a = b` names nothing. */
static bool read_operand(struct dot_parser *parser, bool *is_reopened) {
    if (accept(parser, "subgraph") || *parser->at == '{') {
        return read_subgraph(parser, is_reopened);
    }
    do {
        struct place place = parser->place;
        astar_node node = 0;
        if (!take_id(parser)) {
            return cannot_read(parser);
        }
        if (accept(parser, "=")) {
            return take_id(parser) || cannot_read(parser);
        }
        const char *name = buffer_text(&parser->id);
        if (!build_node(parser->reading, name + (*name == DOT_HTML), place, &node)) {
            return false;
        }
        if (node == parser->graph->nodes.count) {
            ARRAY_PUSH(&parser->graph->nodes, (struct dot_attributes){.line = 0});
        }
        ARRAY_PUSH(&parser->named, node);
        /* A port says where on the node an edge is drawn. In `A -> B: 3` it would hide a cost. */
        while (accept(parser, ":")) {
            skip_space(parser);
            if (cells_starts_number(parser->at) || !take_id(parser)) {
                return cannot_read(parser);
            }
        }
    } while (accept(parser, ","));
    return true;
}

static bool read_statement(struct dot_parser *parser) {
    struct dot_attributes written = {.line = 0};
    if (accept(parser, "edge")) {
        return take_attributes(parser, true, &parser->defaults);
    }
    written.line = (uint32_t)parser->place.line;
    if (accept(parser, "node") || accept(parser, "graph")) {
        return take_attributes(parser, false, &written);
    }
    struct nodes bounds = {0}; /* of each operand, among the named */
    ARRAY_PUSH(&bounds, (astar_node)parser->named.count);
    bool is_read = true;
    bool is_reopened = false;
    do {
        is_read = read_operand(parser, &is_reopened);
        ARRAY_PUSH(&bounds, (astar_node)parser->named.count);
    } while (is_read && accept(parser, parser->graph->is_directed ? "->" : "--"));
    bool is_edge = bounds.count > 2;
    is_read = is_read && take_attributes(parser, is_edge, &written) &&
              (!is_edge || !is_reopened ||
               FAIL(parser->reading->error, parser->place, MSG_DOT_REOPENED, NO_FILLS));
    const astar_node *named = parser->named.items;
    for (const astar_node *at = bounds.items; at + 2 < bounds.items + bounds.count; at++) {
        for (size_t i = at[0]; is_read && i < at[1]; i++) {
            for (size_t j = at[1]; is_read && j < at[2]; j++) {
                is_read = add_edge(parser, named[i], named[j], &written);
            }
        }
    }
    for (size_t i = bounds.items[0]; is_read && !is_edge && i < bounds.items[1]; i++) {
        overlay(&parser->graph->nodes.items[named[i]], &written);
    }
    ARRAY_FREE(&bounds);
    return is_read;
}

static int compare_nodes(const void *first, const void *second) {
    return (*(const astar_node *)first > *(const astar_node *)second) -
           (*(const astar_node *)first < *(const astar_node *)second);
}

/* A subgraph holds each node once, in the order in which the nodes were made. */
static void keep_set(struct nodes *named, size_t first) {
    if (named->count > first) {
        qsort(named->items + first, named->count - first, sizeof *named->items, compare_nodes);
        size_t count = first + 1;
        for (size_t i = count; i < named->count; i++) {
            named->items[count] = named->items[i];
            count += named->items[i] != named->items[count - 1];
        }
        named->count = count;
    }
}

/* An optional name, then statements in braces. A name that comes again goes on with its subgraph.
 */
static bool read_subgraph(struct dot_parser *parser, bool *is_reopened) {
    astar_node name = ASTAR_NO_NODE;
    if (!accept(parser, "{")) {
        if (!take_id(parser) || !accept(parser, "{")) {
            return cannot_read(parser);
        }
        *is_reopened |=
            astar_graph_find(parser->subgraphs, buffer_text(&parser->id)) != ASTAR_NO_NODE;
        name = parser->depth > 0 ? names_add(parser->subgraphs, buffer_text(&parser->id)) : name;
        if (name != ASTAR_NO_NODE && astar_graph_has_h(parser->subgraphs, name)) {
            return FAIL(parser->reading->error, parser->place, MSG_DOT_REOPENED, NO_FILLS);
        }
    }
    if (++parser->depth > MOST_DEPTH) {
        return build_past_limit(parser->reading, MSG_LITERAL_LIMIT_DEPTH, MOST_DEPTH,
                                parser->place);
    }
    struct dot_attributes outer = parser->defaults;
    size_t first = parser->named.count;
    while (!accept(parser, "}")) {
        if (!accept(parser, ";") && !read_statement(parser)) {
            return false;
        }
    }
    if (name != ASTAR_NO_NODE && memcmp(&outer, &parser->defaults, sizeof outer) != 0) {
        astar_graph_set_h(parser->subgraphs, name, 0);
    }
    parser->defaults = outer;
    parser->depth--;
    keep_set(&parser->named, first);
    return true;
}

static bool take_opening(struct dot_parser *parser, bool *is_directed) {
    parser->is_strict = accept(parser, "strict");
    *is_directed = accept(parser, "digraph");
    return *is_directed || accept(parser, "graph");
}

enum text_fit dot_fit(const struct reading *reading) {
    struct dot_parser parser = {.at = reading->source->text};
    bool is_directed = false;
    bool is_dot = take_opening(&parser, &is_directed) &&
                  (accept(&parser, "{") || (take_id(&parser) && accept(&parser, "{")));
    ARRAY_FREE(&parser.id);
    return is_dot ? FITS_SIGNATURE : FITS_NOT;
}

bool dot_parse(struct reading *reading, struct dot_graph *graph) {
    const struct source *source = reading->source;
    struct dot_parser parser = {.reading = reading,
                                .graph = graph,
                                .at = source->text,
                                .place = {source->name, source->first_line},
                                .merged = names_new(),
                                .subgraphs = names_new()};
    buffer_add_span(&graph->text, "", 1);
    bool is_reopened = false;
    bool is_read = take_opening(&parser, &graph->is_directed) ? read_subgraph(&parser, &is_reopened)
                                                              : cannot_read(&parser);
    accept(&parser, ";");
    skip_space(&parser);
    is_read = is_read && (*parser.at == '\0' ||
                          FAIL(reading->error, parser.place, MSG_DOT_LEFTOVER, NO_FILLS));
    astar_map_free(parser.merged);
    astar_map_free(parser.subgraphs);
    ARRAY_FREE(&parser.id);
    ARRAY_FREE(&parser.named);
    return is_read;
}
