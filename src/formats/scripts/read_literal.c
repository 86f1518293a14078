/* Programs and JSON: choosing the literal that is the map, and those that go with it. */
#include "base/minmax.h"
#include "formats/build.h"
#include "formats/scripts/parts.h"
#include "formats/tables/rows.h"
#include "text/suggest.h"

#include <string.h>

static bool must_be_table(const struct reading *reading) {
    enum format asked = reading->asked;
    return asked == FORMAT_EDGES || asked == FORMAT_MATRIX || asked == FORMAT_MAZE ||
           reading->has_cell_ends;
}

/* To be listed by --variable is as good as to be named like a map. */
static enum shape map_shape(struct reading *reading, struct script *script,
                            struct variable variable) {
    if (variable.purpose == PURPOSE_NONE &&
        script_is_listed(&variable, reading->options->variable)) {
        variable.purpose = PURPOSE_MAP;
    }
    enum shape shape = shape_of(script, &variable);
    bool is_named = variable.purpose == PURPOSE_MAP;
    /* Neighbors by index could be any lists of numbers, so they must be named as the map. */
    if (shape <= SHAPE_PAIRS && (is_named || reading->asked == FORMAT_ADJACENCY) &&
        !must_be_table(reading) &&
        shape_fit_index(&script->document, script_value(script, &variable)) != INDEX_UNFIT) {
        return shape == SHAPE_PAIRS ? SHAPE_ROWS : SHAPE_INDEXED;
    }
    return shape == SHAPE_PAIRS ? (is_named ? SHAPE_ROWS : SHAPE_NONE) : shape;
}

/* The map is what --variable lists, else what the search uses, else what is most like a map. */
static int claim_of_map(struct reading *reading, struct script *script,
                        const struct variable *variable) {
    enum shape shape = map_shape(reading, script, *variable);
    bool is_listed = script_is_listed(variable, reading->options->variable);
    bool is_named = variable->purpose == PURPOSE_MAP;
    bool is_other = variable->purpose != PURPOSE_NONE && !is_named;
    if (shape < SHAPE_ROWS || (is_other && variable->purpose <= PURPOSE_GOAL && !is_listed)) {
        return 0;
    }
    bool is_doubtful = is_other || (!is_named && (shape == SHAPE_BROKEN || variable->is_inline));
    bool is_searched = !is_doubtful && (variable->search != 0 || variable->copy_search != 0);
    int likeness = is_doubtful || variable->is_used || shape >= SHAPE_INDEXED ? 1 : 2;
    return 8 * is_listed + 4 * is_searched + likeness + (likeness == 2 && shape < SHAPE_PAIR_COSTS);
}

/* Each name that --variable lists must be a map or a table of the nodes. */
static bool check_listed(struct reading *reading, struct script *script, const char *list) {
    char name[sizeof script->items->name];
    unicode_copy(name, min_size(sizeof name, strcspn(list, ", ") + 1), list);
    struct suggestion suggestion = {.typed = name};
    SCRIPT_EACH(at, script) {
        if (script_is_listed(at, name) && map_shape(reading, script, *at) != SHAPE_NONE) {
            return true;
        }
        if (!script_is_listed(at, name) && at->index != 0) {
            suggestion_consider(&suggestion, at->name);
        }
    }
    return FAIL(reading->error, reading_place(reading),
                suggestion.best != NULL ? MSG_SCRIPT_VARIABLE_NEAR : MSG_SCRIPT_VARIABLE,
                {"name", name}, {"nearest", suggestion.best != NULL ? suggestion.best : ""});
}

static bool choose_map(struct reading *reading, struct script *script) {
    /* With --h-table, a name may be one in that file. */
    const char *list = reading->options->h_table == NULL ? reading->options->variable : NULL;
    for (; list != NULL && *list != '\0'; list += strspn(list, ", ")) {
        if (!check_listed(reading, script, list)) {
            return false;
        }
        list += strcspn(list, ", ");
    }
    if (!parts_choose(reading, script, claim_of_map, MSG_SCRIPT_TWO_MAPS, &script->map)) {
        return false;
    }
    const struct variable *built = NULL;
    SCRIPT_EACH(at, script) {
        if (script->map == NULL && shape_of(script, at) == SHAPE_MAPS) {
            return FAIL(reading->error, script_place(script, at->line), MSG_SCRIPT_SEVERAL_MAPS,
                        {"name", at->name[0] != '\0' ? at->name : reading->source->name});
        }
        bool is_after_search =
            script->search != 0 && at->time > script->events.items[script->search].end;
        if (built == NULL && !is_after_search && !at->is_foreign && at->definition == NULL &&
            at->name[0] != '\0' && (at->purpose == PURPOSE_MAP || at->is_networkx)) {
            built = at;
        }
    }
    return script->map != NULL || FAIL_AS(ERROR_NO_MAP, reading->error,
                                          script_place(script, built != NULL ? built->line : 0),
                                          built != NULL ? MSG_SCRIPT_BUILT : MSG_SCRIPT_NO_MAP,
                                          {"name", built != NULL ? built->name : ""});
}

/* The strings are read as if they were a file of their own. */
static bool read_drawing(struct reading *reading, struct literals *document,
                         const struct literal *value) {
    struct buffer text = {0};
    shape_add_drawing(document, value, &text);
    struct source part = {reading->source->name, text.items,
                          value[value->kind == LITERAL_LIST].line};
    bool is_read = reading_read_drawing(reading, &part);
    ARRAY_FREE(&text);
    return is_read;
}

/* A list of lists is a table, unless it can only be each node's neighbors, or a flag says so. */
static bool read_lists(struct reading *reading, struct script *script, enum ways ways) {
    const struct literal *list = script_value(script, script->map);
    bool is_asked = reading->asked == FORMAT_ADJACENCY;
    bool is_table = must_be_table(reading) ||
                    (!is_asked && script_name_has(script->map, " edge edges edgelist "));
    enum index_fit fit = shape_fit_index(&script->document, list);
    if (!is_table && fit >= (is_asked ? INDEX_POSSIBLE : INDEX_SURE)) {
        return graphs_read(reading, script, SHAPE_INDEXED, ways);
    }
    if (!is_table && fit == INDEX_POSSIBLE) {
        NOTE(&reading->problem->notes, literal_place(&script->document, list),
             MSG_LITERAL_MAYBE_INDEXED, NO_FILLS);
    }
    return rows_read(
        reading,
        &(struct rows){.source = reading->source, .document = &script->document, .list = list});
}

static bool read_shape(struct reading *reading, struct script *script, enum shape shape,
                       enum ways ways) {
    switch (shape) {
    case SHAPE_ROWS:
    case SHAPE_INDEXED:
        return read_lists(reading, script, ways);
    case SHAPE_CALLS:
        return calls_read_graph(reading, script);
    case SHAPE_DRAWING:
        return read_drawing(reading, &script->document, script_value(script, script->map));
    case SHAPE_BROKEN:
        return script_broken(script, script->map, reading->error);
    default:
        return graphs_read(reading, script, shape, ways);
    }
}

/* What the script says about direction counts as --directed. */
static bool read_map(struct reading *reading, struct script *script, enum shape shape) {
    enum ways ways = script->map->ways;
    for (size_t i = 0; ways == WAYS_UNSAID && i < script->count; i++) {
        const struct literal *value = script_value(script, &script->items[i]);
        if (script->items[i].purpose == PURPOSE_DIRECTED && value->kind == LITERAL_BOOLEAN) {
            ways = literal_is_true(&script->document, value) ? WAYS_ONE : WAYS_BOTH;
        }
    }
    const struct load_options *given = reading->options;
    struct load_options options = *given;
    options.is_directed |= ways == WAYS_ONE;
    reading->options = &options;
    bool is_read =
        fields_check_keys(&script->document, script_value(script, script->map), reading->error) &&
        read_shape(reading, script, shape, ways);
    reading->options = given;
    return is_read;
}

/* Whether a literal tells of the map's cells, nodes or edges: their costs, or which are closed. */
static bool bears_on_map(struct reading *reading, struct script *script,
                         const struct variable *variable) {
    const struct literal *value = script_value(script, variable);
    enum shape shape = shape_of(script, variable);
    size_t nodes = 0;
    size_t numbers = 0;
    bool has_negative = false; /* as a list of moves has */
    for (const struct literal *at = value + 1; at < value + value->size; at++) {
        const char *text = literal_text(&script->document, at);
        nodes +=
            reading->has_names && literal_is_name(at) && build_find(reading, text) != ASTAR_NO_NODE;
        numbers += literal_is_amount(at);
        has_negative |= *text == '-';
    }
    bool is_nested = value->size > literal_count(value) + 1;
    if (!reading->has_names) {
        bool is_filled = value->size == 1 && variable->change != 0 &&
                         shape_of(script, script->map) != SHAPE_DRAWING;
        return is_filled || shape == SHAPE_NUMBERS || (is_nested && numbers > 0 && !has_negative);
    }
    /* A list of all the nodes, or a table of their labels, changes nothing. */
    return nodes > 0 && shape != SHAPE_POINTS && variable->purpose != PURPOSE_H &&
           (is_nested ||
            (value->kind == LITERAL_DICT ? numbers > 0
                                         : nodes < astar_map_node_count(reading->problem->map)));
}

/* A table of numbers that are not all 0 or infinite, and no mere list of the nodes. */
static bool could_be_costs(struct reading *reading, struct script *script,
                           const struct variable *variable) {
    const struct literal *value = script_value(script, variable);
    enum shape shape = shape_of(script, variable);
    size_t numbers = 0;
    bool are_nodes = shape != SHAPE_NUMBERS && shape != SHAPE_ROWS;
    for (const struct literal *at = value + 1; at < value + value->size; at++) {
        const char *text = literal_text(&script->document, at);
        bool is_key = shape == SHAPE_NUMBERS && (at - value) % 2 == 1;
        if (at->kind == LITERAL_NUMBER && !is_key && strtod(text, NULL) != 0) {
            numbers++;
            are_nodes &= build_find(reading, text) != ASTAR_NO_NODE;
        }
    }
    /* A color or a size is a short list. */
    size_t edges = astar_graph_edge_count(reading->problem->map);
    return (variable->purpose == PURPOSE_NONE || variable->purpose == PURPOSE_MAP) &&
           shape != SHAPE_POINTS && numbers > 0 && (!are_nodes || numbers == edges) &&
           (variable->search != 0 ||
            (!variable->is_inline && (value->kind == LITERAL_DICT || 2 * numbers >= edges)));
}

/* Without all that its search reads, the map is not the program's. */
static bool check_unread(struct reading *reading, struct script *script) {
    SCRIPT_EACH(at, script) {
        enum shape shape = shape_of(script, at);
        bool is_other_map = reading->used.variable && shape == shape_of(script, script->map);
        if (at->is_used || at->is_scratch || at->is_foreign || at->origin != 0 ||
            at->purpose == PURPOSE_START || at->purpose == PURPOSE_GOAL || is_other_map) {
            continue;
        }
        bool is_needed =
            (at->search != 0 || shape == SHAPE_PAIR_COSTS) && bears_on_map(reading, script, at);
        if (is_needed || (reading->has_guessed_costs && could_be_costs(reading, script, at))) {
            return FAIL(reading->error, script_place(script, at->line),
                        is_needed ? MSG_SCRIPT_UNREAD : MSG_SCRIPT_COSTS_APART, {"name", at->name});
        }
    }
    return true;
}

/* Beside a list of the nodes, {1: [1, 2], 2: [1, 5]} may number edges, and not nodes. */
static bool check_lists(struct reading *reading, struct script *script, enum shape shape) {
    const struct variable *map = script->map;
    const struct literal *dict = script_value(script, map);
    bool are_pairs = shape == SHAPE_NEIGHBORS && map->search == 0 &&
                     !script_is_listed(map, reading->options->variable);
    bool has_node_list = false;
    SCRIPT_EACH(at, script) {
        has_node_list |= strcmp(at->name, "nodes") == 0 && script_value(script, at)->size > 1;
    }
    LITERAL_EACH_KEY(key, dict) {
        are_pairs &= key[key->size].kind == LITERAL_LIST && key[key->size].size == 3;
    }
    return !are_pairs || !has_node_list ||
           FAIL(reading->error, script_place(script, map->line), MSG_SCRIPT_LISTS_UNCLEAR,
                {"name", map->name});
}

static bool read_script(struct reading *reading, struct script *script) {
    reading->has_cell_ends = script_ends_are_cells(script);
    if (!choose_map(reading, script)) {
        return false;
    }
    /* A drawing or a list of edges has to be made into something else before it is searched. */
    enum shape shape = map_shape(reading, script, *script->map);
    if (!check_lists(reading, script, shape) ||
        !parts_check(reading, script, script->map,
                     shape == SHAPE_NEIGHBORS || shape == SHAPE_CALLS) ||
        !read_map(reading, script, shape) ||
        !parts_check(reading, script, script->map, shape == SHAPE_ROWS && !reading->has_names)) {
        return false;
    }
    if (astar_map_node_count(reading->problem->map) == 0) {
        return FAIL_AS(ERROR_NO_MAP, reading->error, reading_place(reading), MSG_MAP_EMPTY,
                       NO_FILLS);
    }
    /* The goal comes first, since an h table may depend on it. */
    return (reading->has_names || script_moves_read(reading, script)) &&
           script_ends_read(reading, script) &&
           (!reading->has_guessed_wall || walls_check(reading, script)) &&
           (!reading->has_names || node_values_read(reading, script)) &&
           (reading->options->is_as_written || check_unread(reading, script));
}

static bool read_literal(struct reading *reading) {
    struct script script;
    bool is_read =
        script_read(reading->source, &script, reading->error) && read_script(reading, &script);
    script_free(&script);
    return is_read;
}

static enum text_fit fit_literal(const struct reading *reading) {
    return script_recognizes(reading->source) ? FITS_SYNTAX : FITS_NOT;
}

const struct reader literal_reader = {fit_literal, read_literal, false};
