/* The map that a Graphviz drawing shows: its labels are costs and names, and its arrows the ways.
 */
#include "base/memory.h"
#include "formats/build.h"
#include "formats/pictures/dot.h"
#include "formats/tables/rows.h"
#include "maps/node_name.h"
#include "text/unicode.h"

#include <ctype.h>
#include <string.h>

struct drawn {
    struct reading *reading;
    struct dot_graph graph;
    struct buffer shown;
    struct columns unused; /* the nodes' labels that hold numbers */
    bool has_unused_label;
    bool has_unused_weight;
};

static struct place place_of(const struct drawn *drawn, const struct dot_attributes *attributes) {
    return reading_line(drawn->reading, attributes->line);
}

/* The value as it is shown, trimmed, and with real line ends. It lasts until the next. */
static char *show(struct drawn *drawn, const struct dot_attributes *attributes, enum dot_key key) {
    const char *at = drawn->graph.text.items + attributes->values[key];
    buffer_truncate(&drawn->shown, 0);
    buffer_add(&drawn->shown, "");
    for (at += *at == DOT_HTML; *at != '\0'; at++) {
        bool is_escape = *at == '\\' && at[1] != '\0';
        bool is_space = strncmp(at, "&nbsp;", strlen("&nbsp;")) == 0;
        buffer_add_span(&drawn->shown, is_escape ? "\n" : (is_space ? " " : at), 1);
        at += is_space ? strlen("nbsp;") : is_escape;
    }
    return unicode_trim(drawn->shown.items);
}

/* Cuts "h = 3", "h(n)=3" or "h: 3" off a label, and returns its number, or NULL. */
static char *cut_h(char *label) {
    for (char *h = strchr(label, 'h'); h != NULL; h = strchr(h + 1, 'h')) {
        char *sign = h + 1 + (h[1] == '(' && strchr(h, ')') != NULL ? strcspn(h, ")") : 0);
        sign += strspn(sign, " ");
        if ((h == label || !(isalpha((unsigned char)h[-1]) || h[-1] == '_')) &&
            (*sign == '=' || *sign == ':')) {
            char *number = sign + 1 + strspn(sign + 1, " ");
            number[strcspn(number, ")]}|; \n")] = *h = '\0';
            size_t length = strlen(number);
            number[length - (length > 0 && number[length - 1] == ',')] = '\0';
            return number;
        }
    }
    return NULL;
}

/* Cuts a label down to a name: its first line, unless that is a number, a formula, or the id. */
static bool cut_name(char *text, const char *id) {
    text[strcspn(text, "\n")] = '\0';
    char *bracket = text + strcspn(text, "([");
    if (*bracket != '\0' && (bracket[1] == '\0' || cells_starts_number(bracket + 1))) {
        *bracket = '\0';
    }
    size_t length = strlen(text);
    while (length > 0 && strchr(" ,:;", text[length - 1]) != NULL) {
        text[--length] = '\0';
    }
    bool is_id = strncmp(text, id, strlen(id)) == 0 && strchr(" ,:;", text[strlen(id)]) != NULL &&
                 (text[strlen(id)] == '\0' || strpbrk(text + strlen(id), "0123456789") != NULL);
    return *text != '\0' && !is_id && !cells_is_number(text) && strpbrk(text, "=|") == NULL;
}

static bool set_h(struct drawn *drawn, astar_node node, char *text) {
    astar_cost h = 0;
    bool is_h = build_parse_h(drawn->reading, unicode_trim(text),
                              place_of(drawn, &drawn->graph.nodes.items[node]), &h);
    return is_h && astar_graph_set_h(drawn->reading->problem->map, node, h) == ASTAR_OK;
}

/* A label such as "A\nh=3". Its name replaces an id that only counts, such as 0 or n0. */
static bool take_label(struct drawn *drawn, astar_node node, enum dot_key key, char **name) {
    const struct dot_attributes *attributes = &drawn->graph.nodes.items[node];
    const char *id = astar_graph_name(drawn->reading->problem->map, node);
    char *text = show(drawn, attributes, key);
    char *h = cut_h(text);
    if (h != NULL && !set_h(drawn, node, h)) {
        return false;
    }
    struct node_name first;
    unicode_copy(first.text, sizeof first.text, text);
    bool is_name = key == DOT_LABEL && cut_name(first.text, id);
    if (h == NULL && strpbrk(text + (is_name ? strlen(first.text) : 0), "0123456789") != NULL &&
        strcmp(text, id) != 0) {
        columns_add(&drawn->unused, key == DOT_LABEL ? "label" : "xlabel", false);
    }
    bool is_html = drawn->graph.text.items[attributes->values[key]] == DOT_HTML;
    if (is_name && !is_html && isdigit((unsigned char)id[strlen(id) - 1])) {
        *name = memory_copy_text(first.text);
    } else if (is_name && !drawn->has_unused_label) {
        drawn->has_unused_label = true;
        NOTE(&drawn->reading->problem->notes, place_of(drawn, attributes),
             is_html ? MSG_DOT_HTML : MSG_LABELS_UNUSED, {"name", first.text}, {"id", id});
    }
    return true;
}

static bool take_node(struct drawn *drawn, astar_node node, char **name) {
    const struct dot_attributes *attributes = &drawn->graph.nodes.items[node];
    astar_map *map = drawn->reading->problem->map;
    char *x = show(drawn, attributes, DOT_POS);
    x[strcspn(x, "!")] = '\0';
    char *y = strchr(x, ',');
    struct astar_point at;
    if (y != NULL) {
        *y++ = '\0';
        if (number_parse_signed(unicode_trim(x), &at.x) == NUMBER_OK &&
            number_parse_signed(unicode_trim(y), &at.y) == NUMBER_OK) {
            astar_graph_set_position(map, node, (struct astar_point){at.x, -at.y});
        }
    }
    return take_label(drawn, node, DOT_LABEL, name) && take_label(drawn, node, DOT_XLABEL, name) &&
           (attributes->values[DOT_H] == 0 || set_h(drawn, node, show(drawn, attributes, DOT_H)));
}

/* Renames the nodes, unless two would share a name. A note says which. There are no edges yet. */
static void take_names(struct drawn *drawn, char *const *names, astar_node first) {
    struct reading *reading = drawn->reading;
    struct problem *problem = reading->problem;
    astar_map *by_id = problem->map;
    build_graph(reading);
    for (astar_node node = 0; node < astar_map_node_count(by_id); node++) {
        const char *name = names[node] != NULL ? names[node] : astar_graph_name(by_id, node);
        struct place place = place_of(drawn, &drawn->graph.nodes.items[node]);
        astar_node added = 0;
        struct astar_point at;
        if (!build_node(reading, name, place, &added) || added != node) {
            NOTE(&problem->notes, place, MSG_LABELS_UNFIT, {"name", name});
            astar_map_free(problem->map);
            problem->map = by_id;
            return;
        }
        if (astar_graph_has_h(by_id, node)) {
            astar_graph_set_h(problem->map, node, astar_graph_h(by_id, node));
        }
        if (astar_graph_position(by_id, node, &at)) {
            astar_graph_set_position(problem->map, node, at);
        }
    }
    NOTE(&problem->notes, place_of(drawn, &drawn->graph.nodes.items[first]), MSG_LABELS_NAME_NODES,
         {"id", astar_graph_name(by_id, first)}, {"name", names[first]});
    astar_map_free(by_id);
}

static bool take_nodes(struct drawn *drawn) {
    size_t count = drawn->graph.nodes.count;
    char **names = (char **)memory_new(count + 1, sizeof *names);
    astar_node first = ASTAR_NO_NODE;
    bool is_read = true;
    for (astar_node node = 0; is_read && node < count; node++) {
        is_read = take_node(drawn, node, &names[node]);
        first = first == ASTAR_NO_NODE && names[node] != NULL ? node : first;
    }
    if (is_read && first != ASTAR_NO_NODE) {
        take_names(drawn, names, first);
    }
    for (size_t i = 0; i < count; i++) {
        free(names[i]);
    }
    free((void *)names);
    columns_note_unused(drawn->reading, &drawn->unused, reading_place(drawn->reading));
    return is_read;
}

/* An edge with one arrow goes that way. One with two, or none, goes both ways. */
static struct astar_edge follow_arrows(struct drawn *drawn, const struct dot_edge *edge) {
    const char *way = show(drawn, &edge->attributes, DOT_DIR);
    bool is_both = strcmp(way, "both") == 0;
    bool has_tail = is_both || strcmp(way, "back") == 0;
    bool has_head = is_both || strcmp(way, "forward") == 0 ||
                    (drawn->graph.is_directed && !has_tail && strcmp(way, "none") != 0);
    has_head &= strcmp(show(drawn, &edge->attributes, DOT_ARROWHEAD), "none") != 0;
    has_tail &= strcmp(show(drawn, &edge->attributes, DOT_ARROWTAIL), "none") != 0;
    bool is_back = has_tail && !has_head;
    return (struct astar_edge){is_back ? edge->head : edge->tail, is_back ? edge->tail : edge->head,
                               ASTAR_UNIT,
                               has_head == has_tail && !drawn->reading->options->is_directed};
}

/* The text of the cost, which is empty if there is none. */
static const char *find_cost(struct drawn *drawn, const struct dot_attributes *attributes) {
    if (drawn->reading->options->cost_column != NULL) {
        return show(drawn, attributes, DOT_ASKED);
    }
    const char *label = show(drawn, attributes, DOT_LABEL);
    if (!cells_is_number(label) && !cells_is_infinity(label)) {
        return show(drawn, attributes, DOT_WEIGHT);
    }
    const char *weight = drawn->graph.text.items + attributes->values[DOT_WEIGHT];
    drawn->has_unused_weight |= *weight != '\0' && strcmp(weight, label) != 0;
    return label;
}

/* An edge that would cost 1 for want of a number must not show one, as in "5 km". e5 is a name. */
static bool check_no_cost(struct drawn *drawn, const struct dot_attributes *attributes) {
    const struct load_options *options = drawn->reading->options;
    const char *label = show(drawn, attributes, DOT_LABEL);
    const char *digit = strpbrk(label, "0123456789");
    return options->is_as_written || options->cost_column != NULL || digit == NULL ||
           (digit > label &&
            (isalpha((unsigned char)digit[-1]) || strchr("_-", digit[-1]) != NULL)) ||
           FAIL(drawn->reading->error, place_of(drawn, attributes), MSG_DOT_LABEL, {"text", label});
}

/* Says what else could have been the cost of the edges that have none. */
static bool account_for_costs(struct drawn *drawn, bool has_costs, struct place bare) {
    struct reading *reading = drawn->reading;
    const char *asked = reading->options->cost_column;
    struct columns others = {.count = 0};
    const char *unused = NULL;
    if (asked != NULL && !has_costs && drawn->graph.others.count > 0) {
        return columns_choose_cost(reading, &drawn->graph.others, &unused);
    }
    reading->used.cost_column = has_costs;
    for (size_t i = 0; asked == NULL && i < drawn->graph.others.count; i++) {
        const char *name = drawn->graph.others.items[i].name;
        bool is_used = strcmp(name, "label") == 0 || strcmp(name, "weight") == 0;
        bool is_cost = cells_heading_rank(name, columns_cost_names) != NO_COLUMN;
        if (!is_used && is_cost && bare.line > 0 && !reading->options->is_as_written) {
            return FAIL(reading->error, bare, MSG_DOT_OTHER_COST, {"name", name});
        }
        columns_add(&others, !is_used && (is_cost || bare.line > 0) ? name : "", false);
    }
    columns_add(&others, drawn->has_unused_weight ? "weight" : "", false);
    columns_note_unused(reading, &others, reading_place(reading));
    if (bare.line > 0) {
        NOTE(&reading->problem->notes, has_costs ? bare : reading_place(reading),
             has_costs ? MSG_LITERAL_LINK_COST : MSG_IMPORT_NO_COSTS, NO_FILLS);
    }
    return true;
}

static bool take_edges(struct drawn *drawn) {
    struct reading *reading = drawn->reading;
    struct place bare = NOWHERE; /* the first edge with no cost */
    bool has_costs = false;
    for (size_t i = 0; i < drawn->graph.edges.count; i++) {
        const struct dot_attributes *attributes = &drawn->graph.edges.items[i].attributes;
        struct place place = place_of(drawn, attributes);
        struct astar_edge edge = follow_arrows(drawn, &drawn->graph.edges.items[i]);
        bool is_hidden = strstr(show(drawn, attributes, DOT_STYLE), "invis") != NULL;
        const char *cost = find_cost(drawn, attributes);
        if (is_hidden || cells_is_infinity(cost)) {
            continue;
        }
        has_costs |= *cost != '\0';
        bare = *cost == '\0' && bare.line == 0 ? place : bare;
        if (!(*cost != '\0' ? build_parse_cost(reading, cost, place, &edge.cost)
                            : check_no_cost(drawn, attributes)) ||
            !build_edge(reading, edge, place)) {
            return false;
        }
    }
    return account_for_costs(drawn, has_costs, bare);
}

static bool read_dot(struct reading *reading) {
    struct drawn drawn = {.reading = reading};
    build_graph(reading);
    reading->used.directed = true;
    bool is_read = dot_parse(reading, &drawn.graph) && take_nodes(&drawn) && take_edges(&drawn);
    ARRAY_FREE(&drawn.graph.text);
    ARRAY_FREE(&drawn.graph.nodes);
    ARRAY_FREE(&drawn.graph.edges);
    ARRAY_FREE(&drawn.shown);
    return is_read;
}

const struct reader dot_reader = {dot_fit, read_dot, false};
