/* Graphviz DOT. Its names and attribute lists become literals, and are read as a script's are. */
#include "formats/build.h"
#include "formats/scripts/fields.h"
#include "formats/scripts/links.h"
#include "formats/scripts/token.h"
#include "formats/tables/labels.h"
#include "formats/tables/row_cells.h"
#include "maps/node_name.h"
#include "text/number.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

struct dot {
    struct parser parser;
    struct links links;
    struct labels labels;
    bool has_html; /* as a label */
    bool has_unused_label;
    bool is_directed;
    size_t defaults;    /* the attributes from `edge [...]`, or NO_VALUE */
    struct nodes named; /* by the statements being read, in order */
};

static bool read_block(struct dot *dot);

static bool accept(struct parser *parser, const char *sign) {
    literal_skip_space(parser);
    size_t length = strlen(sign);
    bool is_next = strncasecmp(parser->at, sign, length) == 0 &&
                   (token_name_length(sign) == 0 || token_name_length(parser->at) == length);
    parser->at += is_next ? length : 0;
    return is_next;
}

static bool cannot_read(struct dot *dot) {
    struct parser *parser = &dot->parser;
    parser->fault = parser->fault != MSG_NONE ? parser->fault : MSG_DOT_SYNTAX;
    return literal_failed(parser, dot->links.reading->error);
}

/* An HTML label, which is no name and no number. */
static bool skip_html(struct parser *parser) {
    bool has_room = literal_push(parser, LITERAL_CODE);
    size_t depth = 0;
    do {
        depth += *parser->at == '<';
        depth -= *parser->at == '>';
        parser->line += *parser->at++ == '\n';
    } while (depth > 0 && *parser->at != '\0');
    return has_room;
}

static bool parse_id(struct parser *parser) {
    literal_skip_space(parser);
    size_t number = token_number_length(parser->at);
    if (*parser->at == '<') {
        return skip_html(parser);
    }
    if (*parser->at == '"' || (number > 0 && token_name_length(parser->at + number) == 0)) {
        return literal_parse(parser);
    }
    return token_name_length(parser->at) > 0 && literal_take_word(parser);
}

/* Any number of `[a=b, c=d]`, as one dictionary. The defaults come last, so they give way. */
static bool parse_attributes(struct dot *dot, size_t defaults, size_t *index) {
    struct parser *parser = &dot->parser;
    struct literals *document = parser->document;
    *index = document->count;
    bool is_parsed = literal_push(parser, LITERAL_DICT);
    while (is_parsed && accept(parser, "[")) {
        while (is_parsed && !accept(parser, "]")) {
            is_parsed = parse_id(parser) && accept(parser, "=") && parse_id(parser);
            (void)(accept(parser, ",") || accept(parser, ";"));
        }
    }
    for (size_t i = 1; is_parsed && defaults != NO_VALUE && i < document->items[defaults].size;
         i++) {
        is_parsed = literal_push(parser, LITERAL_NONE);
        document->items[document->count - 1] = document->items[defaults + i];
    }
    if (is_parsed) {
        document->items[*index].size = (uint32_t)(document->count - *index);
    }
    return is_parsed || cannot_read(dot);
}

/* A node, nodes split by commas, or a block. Appends what it names. `a = b` names nothing. */
static bool read_operand(struct dot *dot) {
    struct parser *parser = &dot->parser;
    struct literals *document = parser->document;
    bool is_block = accept(parser, "subgraph");
    literal_skip_space(parser);
    if (is_block || *parser->at == '{') {
        return read_block(dot);
    }
    do {
        size_t name = document->count;
        astar_node node = 0;
        if (!parse_id(parser)) {
            return cannot_read(dot);
        }
        if (accept(parser, "=")) {
            return parse_id(parser) || cannot_read(dot);
        }
        if (!fields_node(dot->links.reading, document, &document->items[name], &node)) {
            return false;
        }
        ARRAY_PUSH(&dot->named, node);
        while (accept(parser, ":")) { /* a port says where on the node an edge is drawn */
            if (!parse_id(parser) || document->items[document->count - 1].kind == LITERAL_NUMBER) {
                return cannot_read(dot);
            }
        }
        document->count = name;
    } while (accept(parser, ","));
    return true;
}

/* Where the h of "h = 3" stands in a label, or NULL. */
static char *find_h(char *label) {
    char *sign = strrchr(label, '=');
    while (sign != NULL && sign > label && sign[-1] == ' ') {
        sign--;
    }
    bool is_h = sign != NULL && sign > label && sign[-1] == 'h' &&
                (sign - 1 == label || token_name_length(sign - 2) == 0);
    return is_h ? sign - 1 : NULL;
}

/* A label's first line is a name, unless it is a number, a formula, or the id with or without one.
 * It replaces an id that only counts, such as 0 or n0. Any other id is a name already. */
static bool take_name(struct dot *dot, astar_node node, char *text, size_t line) {
    const char *id = astar_graph_name(dot->links.reading->problem->map, node);
    text[strcspn(text, "\n\\")] = '\0';
    char *bracket = text + strcspn(text, "([");
    if (*bracket != '\0' && (bracket[1] == '\0' || cells_starts_number(bracket + 1))) {
        *bracket = '\0';
    }
    size_t length = strlen(text);
    while (length > 0 && strchr(" ,:;", text[length - 1]) != NULL) {
        text[--length] = '\0';
    }
    text += strspn(text, " ");
    bool is_id = strncmp(text, id, strlen(id)) == 0 && strchr(" ,:;", text[strlen(id)]) != NULL &&
                 (text[strlen(id)] == '\0' || strpbrk(text + strlen(id), "0123456789") != NULL);
    bool is_name = *text != '\0' && !is_id && !cells_is_number(text) && strpbrk(text, "=|") == NULL;
    if (is_name && isdigit((unsigned char)id[strlen(id) - 1])) {
        labels_set(&dot->labels, node, text, line);
    } else if (is_name && !dot->has_unused_label) {
        dot->has_unused_label = true;
        NOTE(&dot->links.reading->problem->notes,
             ((struct place){dot->links.reading->source->name, line}), MSG_LABELS_UNUSED,
             {"name", text}, {"id", id});
    }
    return is_name;
}

static bool take_label(struct dot *dot, astar_node node, const struct literal *label,
                       bool may_name) {
    if (label == NULL) {
        return true;
    }
    struct literals *document = dot->parser.document;
    struct reading *reading = dot->links.reading;
    struct place place = literal_place(document, label);
    if (label->kind == LITERAL_CODE) {
        if (!dot->has_html) {
            NOTE(&reading->problem->notes, place, MSG_DOT_HTML, NO_FILLS);
        }
        dot->has_html = true;
        return true;
    }
    struct node_name text;
    unicode_copy(text.text, sizeof text.text, literal_text(document, label));
    char *h = find_h(text.text);
    if (h != NULL) {
        astar_cost value = 0;
        char *number = strchr(h, '=') + 1;
        number[strcspn(number, ")]\n")] = '\0';
        if (!build_parse_h(reading, unicode_trim(number), place, &value)) {
            return false;
        }
        astar_graph_set_h(reading->problem->map, node, value);
        *h = '\0';
    }
    struct node_name name = text;
    bool is_name = may_name && take_name(dot, node, name.text, place.line);
    if (h == NULL && strpbrk(text.text + (is_name ? strlen(name.text) : 0), "0123456789") != NULL &&
        strcmp(text.text, astar_graph_name(reading->problem->map, node)) != 0) {
        columns_add(&dot->links.node_keys, literal_text(document, label - 1), false);
    }
    return true;
}

/* What only DOT says of a node: pos="3,4!", and a label such as "A\nh=3". */
static bool describe_node(struct dot *dot, astar_node node, const struct literal *attributes) {
    struct literals *document = dot->parser.document;
    struct reading *reading = dot->links.reading;
    const struct literal *pos = fields_find(document, attributes, FIELDS("pos"));
    struct node_name text = {""};
    unicode_copy(text.text, sizeof text.text, pos != NULL ? literal_text(document, pos) : "");
    text.text[strcspn(text.text, "!")] = '\0';
    char *y = strchr(text.text, ',');
    struct astar_point at;
    if (y != NULL) {
        *y++ = '\0';
        if (number_parse_signed(unicode_trim(text.text), &at.x) == NUMBER_OK &&
            number_parse_signed(unicode_trim(y), &at.y) == NUMBER_OK) {
            astar_graph_set_position(reading->problem->map, node,
                                     (struct astar_point){at.x, -at.y});
        }
    }
    return take_label(dot, node, fields_find(document, attributes, FIELDS("label")), true) &&
           take_label(dot, node, fields_find(document, attributes, FIELDS("xlabel")), false) &&
           links_describe_node(&dot->links, node, attributes);
}

/* Where each operand's nodes begin among those named, and then where the last one's end. */
struct bounds {
    ARRAY_OF(size_t);
};

static bool join(struct dot *dot, const size_t *bounds, const struct literal *attributes) {
    struct literals *document = dot->parser.document;
    const struct literal *arrow = fields_find(document, attributes, FIELDS("dir"));
    const char *way = arrow != NULL ? literal_text(document, arrow) : "";
    bool is_back = strcmp(way, "back") == 0;
    bool is_one_way = is_back || strcmp(way, "forward") == 0 ||
                      (dot->is_directed && *way == '\0') ||
                      dot->links.reading->options->is_directed;
    for (size_t i = bounds[0]; i < bounds[1]; i++) {
        for (size_t j = bounds[1]; j < bounds[2]; j++) {
            struct astar_edge edge = {.from = dot->named.items[is_back ? j : i],
                                      .to = dot->named.items[is_back ? i : j],
                                      .both_ways = !is_one_way};
            if (!links_add(&dot->links, edge, attributes, attributes->line)) {
                return false;
            }
        }
    }
    return true;
}

static bool read_statement(struct dot *dot) {
    struct parser *parser = &dot->parser;
    size_t index = 0;
    if (accept(parser, "edge")) {
        bool is_parsed = parse_attributes(dot, dot->defaults, &index);
        dot->defaults = index;
        return is_parsed;
    }
    if (accept(parser, "node") || accept(parser, "graph")) {
        return parse_attributes(dot, NO_VALUE, &index);
    }
    struct bounds bounds = {0};
    ARRAY_PUSH(&bounds, dot->named.count);
    bool is_read = true;
    do {
        is_read = read_operand(dot);
        ARRAY_PUSH(&bounds, dot->named.count);
    } while (is_read && accept(parser, dot->is_directed ? "->" : "--"));
    bool is_edge = bounds.count > 2;
    is_read = is_read && parse_attributes(dot, is_edge ? dot->defaults : NO_VALUE, &index);
    const struct literal *attributes = is_read ? &parser->document->items[index] : NULL;
    for (size_t i = 0; is_read && i + 2 < bounds.count; i++) {
        is_read = join(dot, &bounds.items[i], attributes);
    }
    for (size_t i = bounds.items[0];
         is_read && !is_edge && attributes->size > 1 && i < dot->named.count; i++) {
        is_read = describe_node(dot, dot->named.items[i], attributes);
    }
    ARRAY_FREE(&bounds);
    return is_read;
}

/* An optional name, then statements in braces. */
static bool read_block(struct dot *dot) {
    struct parser *parser = &dot->parser;
    if (!accept(parser, "{") && !(parse_id(parser) && accept(parser, "{"))) {
        return cannot_read(dot);
    }
    if (++parser->depth > LITERAL_MAX_DEPTH) {
        parser->fault = MSG_LITERAL_LIMIT_DEPTH;
        return cannot_read(dot);
    }
    size_t defaults = dot->defaults;
    while (!accept(parser, "}")) {
        if (!accept(parser, ";") && !read_statement(dot)) {
            return false;
        }
    }
    dot->defaults = defaults;
    parser->depth--;
    return true;
}

static bool accept_opening(struct parser *parser, bool *is_directed) {
    accept(parser, "strict");
    *is_directed = accept(parser, "digraph");
    return *is_directed || accept(parser, "graph");
}

static struct parser open_parser(struct literals *document) {
    const struct source *source = document->source;
    return (struct parser){.document = document,
                           .at = source->text,
                           .line = source->first_line,
                           .depth = 1,
                           .is_like_c = true};
}

static bool read_dot(struct reading *reading) {
    struct literals document = {.source = reading->source};
    struct dot dot = {.parser = open_parser(&document), .defaults = NO_VALUE};
    links_open(&dot.links, reading, &document);
    dot.links.has_met_label = true;
    bool is_read =
        accept_opening(&dot.parser, &dot.is_directed) ? read_block(&dot) : cannot_read(&dot);
    accept(&dot.parser, ";");
    literal_skip_space(&dot.parser);
    is_read =
        is_read && (*dot.parser.at == '\0' ||
                    FAIL(reading->error, ((struct place){reading->source->name, dot.parser.line}),
                         MSG_DOT_LEFTOVER, NO_FILLS));
    is_read = links_close(&dot.links, is_read);
    if (is_read) {
        labels_apply(&dot.labels, reading);
    }
    labels_free(&dot.labels);
    ARRAY_FREE(&dot.named);
    literals_free(&document);
    return is_read;
}

static bool recognizes_dot(const struct reading *reading) {
    struct literals document = {.source = reading->source};
    struct parser parser = open_parser(&document);
    bool is_directed = false;
    bool is_dot = accept_opening(&parser, &is_directed) &&
                  (accept(&parser, "{") || (parse_id(&parser) && accept(&parser, "{")));
    literals_free(&document);
    return is_dot;
}

const struct reader dot_reader = {recognizes_dot, read_dot, false};
