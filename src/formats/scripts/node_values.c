#include "formats/scripts/parts.h"

#include "formats/build.h"
#include "formats/scripts/fields.h"
#include "formats/scripts/shape.h"
#include "maps/node_name.h"

/* How sure it is that a variable is the table. A program's own, like {start: 0}, are small. */
enum fit {
    FIT_NONE,
    FIT_SHAPE,
    FIT_NODES, /* it has most of the graph's nodes */
    FIT_NAME,
    FIT_NAME_AND_NODES,
    FIT_ASKED
};

static bool has_most_nodes(struct reading *reading, struct literals *document,
                           const struct literal *dict) {
    size_t shared = 0;
    for (const struct literal *key = literal_first(dict); key != NULL;
         key = literal_next(dict, key + key->size)) {
        shared += build_find(reading, literal_text(document, key)) != ASTAR_NO_NODE;
    }
    return 2 * shared > astar_map_node_count(reading->problem->map);
}

/* A table for each goal, or one with a node and a goal in each key. */
static bool is_by_goal(struct script *script, const struct variable *variable) {
    const struct literal *value = script_value(script, variable);
    enum shape shape = shape_of(script, variable);
    if (shape != SHAPE_NEIGHBORS || variable == script->map) {
        return shape == SHAPE_PAIR_COSTS && variable != script->map;
    }
    for (const struct literal *key = literal_first(value); key != NULL;
         key = literal_next(value, key + key->size)) {
        if (key[key->size].kind != LITERAL_DICT) {
            return false;
        }
    }
    return true;
}

static enum fit fit_of(struct reading *reading, struct script *script,
                       const struct variable *variable, enum node_column column) {
    const struct literal *value = script_value(script, variable);
    struct variable as_table = *variable;
    /* A file that is one dictionary has no name to say that its pairs are not neighbors. */
    as_table.purpose = variable->name[0] == '\0' && script->document.source != reading->source
                           ? PURPOSE_POSITIONS
                           : variable->purpose;
    bool is_named_h =
        variable->purpose == PURPOSE_H || (variable->name[0] == '\0' && script->map == NULL);
    if (column == NODE_H && value->kind == LITERAL_DICT && is_named_h &&
        is_by_goal(script, variable)) {
        bool is_listed = script_is_listed(variable, reading->options->variable);
        reading->used.variable |= is_listed;
        return is_listed ? FIT_ASKED : FIT_NAME;
    }
    if (value->kind != LITERAL_DICT ||
        shape_of(script, &as_table) != (column == NODE_H ? SHAPE_NUMBERS : SHAPE_POINTS)) {
        return FIT_NONE;
    }
    if (script_is_listed(variable, reading->options->variable)) {
        reading->used.variable = true;
        return FIT_ASKED;
    }
    bool has_nodes = has_most_nodes(reading, &script->document, value);
    if (variable->purpose == (column == NODE_H ? PURPOSE_H : PURPOSE_POSITIONS)) {
        return has_nodes ? FIT_NAME_AND_NODES : (column == NODE_H ? FIT_NAME : FIT_SHAPE);
    }
    return has_nodes ? FIT_NODES : FIT_SHAPE;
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

static bool take_goal_entry(struct node_table *table, struct literals *document,
                            const struct literal *key) {
    const struct literal *value = key + key->size;
    if (key->kind == LITERAL_LIST) {
        return take_for_goal(table, document, key + 1, key + 2, value);
    }
    bool is_read = true;
    for (const struct literal *node = literal_first(value); is_read && node != NULL;
         node = literal_next(value, node + node->size)) {
        is_read = take_for_goal(table, document, node, key, node + node->size);
    }
    return is_read;
}

static bool take_entry(struct node_table *table, struct script *script, const struct literal *key) {
    struct literals *document = &script->document;
    struct diagnostic *error = table->reading->error;
    const struct literal *value = key + key->size;
    struct place place = literal_place(document, key);
    struct astar_point point = {0, 0};
    if (table->column == NODE_POSITION && !literal_is_point(value)) {
        return FAIL(error, place, MSG_NODES_POSITION_ROW, NO_FILLS);
    }
    bool has_value = table->column == NODE_H
                         ? build_parse_h(table->reading, literal_text(document, value),
                                         literal_place(document, value), &point.x)
                         : fields_parse_point(document, value + 1, value + 2, &point, error);
    point.y = script->is_y_upward ? -point.y : point.y;
    return has_value && node_table_add(table, literal_text(document, key), point, place);
}

static bool take_table(struct reading *reading, struct script *script,
                       const struct variable *variable, enum node_column column) {
    struct literals *document = &script->document;
    const struct literal *dict = script_value(script, variable);
    struct node_table table = node_table_open(reading, column, literal_place(document, dict));
    bool has_goals = column == NODE_H && is_by_goal(script, variable);
    bool is_read = fields_check_keys(document, dict, reading->error);
    for (const struct literal *key = literal_first(dict); is_read && key != NULL;
         key = literal_next(dict, key + key->size)) {
        is_read =
            has_goals ? take_goal_entry(&table, document, key) : take_entry(&table, script, key);
    }
    return node_table_close(&table, is_read);
}

static bool take_best(struct reading *reading, struct script *script, enum node_column column,
                      enum fit least, bool *is_found) {
    const struct variable *best = NULL;
    const struct variable *rival = NULL;
    enum fit best_fit = least;
    for (size_t i = 0; i < script->count; i++) {
        enum fit fit = fit_of(reading, script, &script->items[i], column);
        if (fit > best_fit || (fit == best_fit && best == NULL)) {
            best = &script->items[i];
            best_fit = fit;
            rival = NULL;
        } else if (fit == best_fit && rival == NULL) {
            rival = &script->items[i];
        }
    }
    *is_found = best != NULL;
    if (best == NULL) {
        return true;
    }
    if (rival != NULL) {
        return script_ambiguous(script, best, rival,
                                column == NODE_H ? MSG_SCRIPT_TWO_H : MSG_SCRIPT_TWO_POSITIONS,
                                reading->error);
    }
    if (column == NODE_H && best_fit < FIT_NAME && best->name[0] != '\0') {
        NOTE(&reading->problem->notes, ((struct place){script->document.source->name, best->line}),
             MSG_SCRIPT_H_GUESSED, {"name", best->name});
    }
    script_note_changes(reading, script, best);
    return take_table(reading, script, best, column);
}

/* The program has a heuristic, as a list or as code, and the search will not be using it. */
static void note_unread_h(struct reading *reading, const struct script *script) {
    const struct variable *h = &script->h_function;
    for (size_t i = 0; i < script->count; i++) {
        const struct variable *variable = &script->items[i];
        if (variable->purpose == PURPOSE_H &&
            script_value(script, variable)->kind >= LITERAL_LIST) {
            h = variable;
        }
    }
    if (h->line > 0) {
        NOTE(&reading->problem->notes, ((struct place){reading->source->name, h->line}),
             MSG_SCRIPT_H_UNREAD, {"name", h->name});
    }
}

bool node_values_read(struct reading *reading, struct script *script, enum node_column column) {
    bool is_found = false;
    bool is_read = take_best(reading, script, column, FIT_NODES, &is_found);
    if (column == NODE_H && !is_found && !astar_graph_has_h(reading->problem->map, 0)) {
        note_unread_h(reading, script);
    }
    return is_read;
}

bool node_values_read_file(struct reading *reading, const struct source *source,
                           enum node_column column) {
    struct script script;
    bool is_found = false;
    bool is_read = script_read(source, &script, reading->error) &&
                   take_best(reading, &script, column, FIT_SHAPE, &is_found);
    if (is_read && !is_found) {
        is_read = script.broken.values > 0
                      ? literal_failed(&script.broken.parser, reading->error)
                      : FAIL(reading->error, ((struct place){source->name, 0}),
                             column == NODE_H ? MSG_NODES_H_ROW : MSG_NODES_POSITION_ROW, NO_FILLS);
    }
    script_free(&script);
    return is_read;
}
