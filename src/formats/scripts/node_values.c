/* A script's tables of h and of positions. */
#include "formats/scripts/parts.h"

#include "formats/build.h"
#include "formats/scripts/token.h"
#include "maps/node_name.h"

/* How sure it is that a variable is the table. A program's own, like {start: 0}, are small. */
enum claim {
    CLAIM_NONE,
    CLAIM_NODES, /* it has most of the graph's nodes, or is a file of its own */
    CLAIM_NAME,
    CLAIM_NAME_AND_NODES,
    CLAIM_LOOKED_UP, /* by the program's heuristic, or by its search */
    CLAIM_LISTED
};

/* A table for each goal, or one with a node and a goal in each key. */
static bool is_by_goal(const struct literal *dict) {
    return dict->size > 1 && (dict[1].size == 3 || dict[1 + dict[1].size].kind == LITERAL_DICT);
}

/* Every value is infinite, unless it is the start's 0. */
static bool is_starting_distances(struct literals *document, const struct literal *dict) {
    size_t finite = 0;
    size_t infinite = 0;
    LITERAL_EACH_KEY(key, dict) {
        const struct literal *value = key + key->size;
        infinite += value->kind == LITERAL_INFINITY;
        finite += value->kind == LITERAL_INFINITY
                      ? 0
                      : 1U + (strtod(literal_text(document, value), NULL) != 0);
    }
    return infinite > 0 && finite <= 1;
}

static int claim_of_table(struct reading *reading, struct script *script,
                          const struct variable *variable, enum purpose purpose) {
    const struct literal *dict = script_value(script, variable);
    size_t shared = 0;
    LITERAL_EACH_KEY(key, dict) {
        shared += build_find(reading, literal_text(&script->document, key)) != ASTAR_NO_NODE;
    }
    bool has_nodes = 2 * shared > astar_map_node_count(reading->problem->map);
    if (script_is_listed(variable, reading->options->variable)) {
        return CLAIM_LISTED;
    }
    if (purpose == PURPOSE_H &&
        (variable->is_looked_up || (variable->purpose == purpose && variable->search != 0))) {
        return CLAIM_LOOKED_UP;
    }
    if (variable->purpose == purpose && (has_nodes || purpose == PURPOSE_H)) {
        return has_nodes ? CLAIM_NAME_AND_NODES : CLAIM_NAME;
    }
    return !variable->is_touched && (has_nodes || script->map == NULL) ? CLAIM_NODES : CLAIM_NONE;
}

static int claim_of_h(struct reading *reading, struct script *script,
                      const struct variable *variable) {
    const struct literal *dict = script_value(script, variable);
    bool is_named =
        variable->purpose == PURPOSE_H || variable->is_looked_up || variable->name[0] == '\0';
    bool is_table = dict->kind == LITERAL_DICT && variable != script->map &&
                    (is_by_goal(dict) ? is_named && shape_of(script, variable) >= SHAPE_NEIGHBORS
                                      : shape_of(script, variable) == SHAPE_NUMBERS) &&
                    !is_starting_distances(&script->document, dict);
    return is_table ? claim_of_table(reading, script, variable, PURPOSE_H) : CLAIM_NONE;
}

/* A file that is one dictionary has no name to say that its pairs are not neighbors. */
static int claim_of_positions(struct reading *reading, struct script *script,
                              const struct variable *variable) {
    struct variable table = *variable;
    table.purpose = script->map == NULL ? PURPOSE_POSITIONS : table.purpose;
    return shape_of(script, &table) == SHAPE_POINTS && variable->change == 0
               ? claim_of_table(reading, script, variable, PURPOSE_POSITIONS)
               : CLAIM_NONE;
}

static bool take_for_goal(struct node_table *table, struct literals *document,
                          const struct literal *node, const struct literal *goal,
                          const struct literal *value) {
    struct place place = literal_place(document, value);
    astar_cost h = 0;
    if (!build_parse_h(table->reading, literal_text(document, value), place, &h)) {
        return false;
    }
    struct node_name name;
    unicode_copy(name.text, sizeof name.text, literal_text(document, node));
    node_table_add_for_goal(table, name.text, literal_text(document, goal), h, place);
    return true;
}

static bool take_entry(struct node_table *table, struct script *script, const struct literal *key) {
    struct literals *document = &script->document;
    const struct literal *value = key + key->size;
    struct place place = literal_place(document, key);
    struct astar_point point = {0, 0};
    bool is_read = true;
    if (table->column == NODE_POSITION) {
        is_read =
            literal_is_point(value)
                ? literal_parse_point(document, value + 1, value + 2, &point, table->reading->error)
                : FAIL(table->reading->error, place, MSG_NODES_POSITION_ROW, NO_FILLS);
        point.y = script->uses_networkx ? -point.y : point.y; /* it draws y upward */
    } else if (key->size == 3) {
        return take_for_goal(table, document, key + 1, key + 2, value);
    } else if (value->kind == LITERAL_DICT) {
        LITERAL_EACH_KEY(node, value) {
            is_read = is_read && take_for_goal(table, document, node, key, node + node->size);
        }
        return is_read;
    } else {
        is_read = build_parse_h(table->reading, literal_text(document, value), place, &point.x);
    }
    return is_read && node_table_add(table, literal_text(document, key), point, place);
}

/* Leaves `best` NULL if the script has no such table. */
static bool take_table(struct reading *reading, struct script *script, enum node_column column,
                       const struct variable **best) {
    if (!parts_choose(reading, script, column == NODE_H ? claim_of_h : claim_of_positions,
                      column == NODE_H ? MSG_SCRIPT_TWO_H : MSG_SCRIPT_TWO_POSITIONS, best)) {
        return false;
    }
    if (*best == NULL) {
        return true;
    }
    if (column == NODE_H && (*best)->name[0] != '\0' &&
        claim_of_h(reading, script, *best) == CLAIM_NODES) {
        NOTE(&reading->problem->notes, script_place(script, (*best)->line), MSG_SCRIPT_H_GUESSED,
             {"name", (*best)->name});
    }
    const struct literal *dict = script_value(script, *best);
    struct node_table table = node_table_open(reading, column, script_place(script, dict->line));
    bool is_read = parts_check(reading, script, *best, true) &&
                   fields_check_keys(&script->document, dict, reading->error);
    LITERAL_EACH_KEY(key, dict) {
        is_read = is_read && take_entry(&table, script, key);
    }
    return node_table_close(&table, is_read);
}

/* The first event that gives an h which is not the one read, or NULL. */
static const struct event *find_unread_h(struct script *script, const struct variable *table,
                                         bool has_h) {
    bool has_estimate = has_h;
    for (const struct event *at = script->events.items;
         at < script->events.items + script->events.count; at++) {
        const struct variable *giver = &script->items[at->variable];
        if (at->kind == EVENT_USE && !has_h && giver->search != 0 &&
            shape_of(script, giver) == SHAPE_POINTS) {
            return at;
        }
        if (at->kind != EVENT_ESTIMATE) {
            continue;
        }
        has_estimate = true;
        struct value h = script->arguments.items[at->first].value;
        const struct literal *value = script_literal(script, h);
        bool is_zero = value->kind == LITERAL_NUMBER
                           ? strtod(literal_text(&script->document, value), NULL) == 0
                           : value->size == 1;
        bool is_nothing = is_starting_distances(&script->document, value) ||
                          (giver->change == 0 && (giver->is_touched || (h.index != 0 && is_zero)));
        bool is_lookup = h.relation != RELATION_COMPUTED && h.variable != 0;
        bool is_unused =
            table != NULL && table->search != 0 &&
            (size_t)(at - script->events.items) >= script->events.items[table->search].end;
        if (!is_nothing &&
            (!has_h || ((giver->definition != NULL || h.is_lambda) && !is_lookup && !is_unused))) {
            return at;
        }
    }
    /* A search of the program's own that is called A* has some h, whatever it calls that. */
    const struct event *search = search_of(script);
    const struct piece *own = script->items[search->variable].definition;
    bool is_stub = own == NULL || own->size < own->value + 8;
    return !has_estimate && !is_stub && token_has_word(search->name, " astar star greedy ") ? search
                                                                                            : NULL;
}

/* Without its h, the search that the user asks for may not be the program's. */
static bool check_h(struct reading *reading, struct script *script, const struct variable *table) {
    const astar_map *map = reading->problem->map;
    bool has_h = table != NULL;
    for (astar_node node = 0; !has_h && node < astar_map_node_count(map); node++) {
        has_h = astar_graph_has_h(map, node);
    }
    const struct event *unread = find_unread_h(script, table, has_h);
    if (unread == NULL || (table != NULL && script_is_listed(table, reading->options->variable))) {
        return true;
    }
    struct setup setup = reading->problem->setup;
    struct diagnostic unused;
    if (reading->options->overrides != NULL) {
        settings_apply(reading->options->overrides, map, &setup, &unused);
    }
    const struct variable *giver = &script->items[unread->variable];
    struct place place =
        script_place(script, giver->definition != NULL ? giver->line : unread->line);
    if (reading->options->is_as_written || !astar_uses_h(setup.options.algorithm) ||
        reading_is_overridden(reading, OPTION_HEURISTIC)) {
        NOTE(&reading->problem->notes, place, MSG_SCRIPT_H_UNREAD, {"name", giver->name});
        return true;
    }
    return FAIL(reading->error, place, MSG_SCRIPT_H_COMPUTED, {"name", giver->name});
}

bool node_values_read(struct reading *reading, struct script *script) {
    const struct variable *table = NULL;
    return (reading->options->h_table != NULL ||
            (take_table(reading, script, NODE_H, &table) && check_h(reading, script, table))) &&
           (reading->options->positions != NULL ||
            take_table(reading, script, NODE_POSITION, &table));
}

bool node_values_read_file(struct reading *reading, const struct source *source,
                           enum node_column column) {
    struct script script;
    const struct variable *table = NULL;
    bool is_read = script_read(source, &script, reading->error) &&
                   take_table(reading, &script, column, &table);
    for (size_t i = 0; is_read && table == NULL && i < script.count; i++) {
        is_read = script.items[i].broken == NULL ||
                  script_broken(&script, &script.items[i], reading->error);
    }
    is_read =
        is_read && (table != NULL ||
                    FAIL(reading->error, script_place(&script, 0),
                         column == NODE_H ? MSG_NODES_H_ROW : MSG_NODES_POSITION_ROW, NO_FILLS));
    script_free(&script);
    return is_read;
}
