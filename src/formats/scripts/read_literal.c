/* Programs and JSON: choosing the literal that is the map, and those that go with it. */
#include "base/minmax.h"
#include "formats/scripts/fields.h"
#include "formats/scripts/numbered.h"
#include "formats/scripts/parts.h"
#include "formats/scripts/shape.h"
#include "formats/tables/rows.h"
#include "text/suggest.h"

#include <string.h>

enum {
    /* An assignment that was a literal for this many values was probably meant as data. */
    FEWEST_VALUES_OF_DATA = 6
};

struct choice {
    const struct variable *variable;
    enum shape shape;
    const struct variable *rival;
};

/* How surely a variable is the map: 0 for not at all, and 1 if it is more often something else. */
static int claim_of(const struct variable *variable, enum shape shape) {
    if (shape < (variable->purpose == PURPOSE_MAP ? SHAPE_PAIRS : SHAPE_ROWS)) {
        return 0;
    }
    return shape >= SHAPE_PAIR_COSTS || variable->purpose == PURPOSE_H ? 1 : 2;
}

static bool must_be_table(const struct reading *reading, const struct script *script) {
    enum format asked = reading->asked;
    return asked == FORMAT_EDGES || asked == FORMAT_MATRIX || asked == FORMAT_MAZE ||
           script_ends_are_cells(script);
}

/* Neighbors by index could be any lists of numbers, so they must be named as the map. */
static bool is_indexed(struct reading *reading, struct script *script,
                       const struct variable *variable) {
    bool is_named = variable->purpose == PURPOSE_MAP || variable->name[0] == '\0' ||
                    reading->asked == FORMAT_ADJACENCY ||
                    script_is_listed(variable, reading->options->variable);
    return is_named &&
           numbered_fit_index(&script->document, script_value(script, variable)) != INDEX_UNFIT &&
           !must_be_table(reading, script);
}

/* The literals that could be the map: only those that --variable lists, if `is_listed`. */
static struct choice find_map(struct reading *reading, struct script *script, bool is_listed) {
    struct choice choice = {0};
    struct choice indexed = {0}; /* which gives way to any other map */
    int best = 0;
    for (size_t i = 0; i < script->count; i++) {
        struct variable variable = script->items[i];
        if (is_listed ? !script_is_listed(&variable, reading->options->variable)
                      : variable.purpose == PURPOSE_START || variable.purpose == PURPOSE_GOAL) {
            continue;
        }
        variable.purpose =
            is_listed && variable.purpose == PURPOSE_NONE ? PURPOSE_MAP : variable.purpose;
        enum shape shape = shape_of(script, &variable);
        int claim = claim_of(&variable, shape);
        if (claim > best) {
            choice = (struct choice){&script->items[i], shape, NULL};
            best = claim;
        } else if (claim > 0 && claim == best && choice.rival == NULL) {
            choice.rival = &script->items[i];
        } else if (best == 0 && indexed.rival == NULL && is_indexed(reading, script, &variable)) {
            *(indexed.variable == NULL ? &indexed.variable : &indexed.rival) = &script->items[i];
            indexed.shape = SHAPE_ROWS;
        }
    }
    return best > 0 ? choice : indexed;
}

static bool refuse_for_no_map(struct reading *reading, struct script *script) {
    for (const struct variable *at = script->items;
         at != NULL && at < script->items + script->count; at++) {
        if (shape_of(script, at) == SHAPE_MAPS) {
            return FAIL(reading->error, ((struct place){reading->source->name, at->line}),
                        MSG_SCRIPT_SEVERAL_MAPS,
                        {"name", at->name[0] != '\0' ? at->name : reading->source->name});
        }
    }
    return script->broken.is_map ? literal_failed(&script->broken.parser, reading->error)
                                 : FAIL_AS(ERROR_NO_MAP, reading->error, reading_place(reading),
                                           MSG_SCRIPT_NO_MAP, NO_FILLS);
}

static bool is_broken_listed(const struct reading *reading, const struct script *script) {
    return script->broken.values > 0 &&
           script_is_listed(&script->broken.variable, reading->options->variable);
}

/* Each name that --variable lists must be a map or a table of the nodes. */
static bool check_listed(struct reading *reading, struct script *script, const char *name) {
    struct suggestion suggestion = {.typed = name};
    for (size_t i = 0; i < script->count; i++) {
        struct variable variable = script->items[i];
        variable.purpose = variable.purpose == PURPOSE_NONE ? PURPOSE_MAP : variable.purpose;
        if (script_is_listed(&variable, name) &&
            (shape_of(script, &variable) != SHAPE_NONE || is_indexed(reading, script, &variable))) {
            return true;
        }
        if (!script_is_listed(&variable, name)) {
            suggestion_consider(&suggestion, script->items[i].name);
        }
    }
    if (is_broken_listed(reading, script)) {
        return literal_failed(&script->broken.parser, reading->error);
    }
    return FAIL(reading->error, reading_place(reading),
                suggestion.best != NULL ? MSG_SCRIPT_VARIABLE_NEAR : MSG_SCRIPT_VARIABLE,
                {"name", name}, {"nearest", suggestion.best != NULL ? suggestion.best : ""});
}

static bool choose_map(struct reading *reading, struct script *script, struct choice *choice) {
    const char *list = reading->options->variable;
    *choice = find_map(reading, script, true);
    reading->used.variable = choice->shape != SHAPE_NONE;
    /* With --h-table, a name may be one in that file. */
    while (list != NULL && *list != '\0' && reading->options->h_table == NULL) {
        char name[sizeof script->broken.variable.name];
        size_t length = strcspn(list, ", ");
        unicode_copy(name, min_size(sizeof name, length + 1), list);
        if (!check_listed(reading, script, name)) {
            return false;
        }
        list += length + strspn(list + length, ", ");
    }
    *choice = choice->shape != SHAPE_NONE ? *choice : find_map(reading, script, false);
    if (choice->rival != NULL) {
        script_ambiguous(script, choice->variable, choice->rival, MSG_SCRIPT_TWO_MAPS,
                         reading->error);
        return false;
    }
    if (choice->shape == SHAPE_NONE) {
        refuse_for_no_map(reading, script);
        return false;
    }
    return true;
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

static bool says_directed(const struct script *script, bool wanted) {
    for (size_t i = 0; i < script->count; i++) {
        const struct literal *value = script_value(script, &script->items[i]);
        if (script->items[i].purpose == PURPOSE_DIRECTED && value->kind == LITERAL_BOOLEAN) {
            return literal_is_true(&script->document, value) == wanted;
        }
    }
    return false;
}

/* A list of lists is a table, unless it can only be each node's neighbors, or a flag says so. */
static bool read_lists(struct reading *reading, struct script *script,
                       const struct variable *variable) {
    const struct literal *list = script_value(script, variable);
    enum format asked = reading->asked;
    bool is_named_edges =
        strstr(variable->name, "edge") != NULL || strstr(variable->name, "EDGE") != NULL;
    bool is_table = must_be_table(reading, script) || (is_named_edges && asked != FORMAT_ADJACENCY);
    enum index_fit fit = numbered_fit_index(&script->document, list);
    if (!is_table && fit >= (asked == FORMAT_ADJACENCY ? INDEX_POSSIBLE : INDEX_SURE)) {
        return graphs_read_neighbors(reading, &script->document, list,
                                     says_directed(script, false));
    }
    if (!is_table && fit == INDEX_POSSIBLE) {
        NOTE(&reading->problem->notes, literal_place(&script->document, list),
             MSG_LITERAL_MAYBE_INDEXED, NO_FILLS);
    }
    return rows_read(
        reading,
        &(struct rows){.source = reading->source, .document = &script->document, .list = list});
}

static bool read_shape(struct reading *reading, struct script *script, struct choice choice) {
    struct literals *document = &script->document;
    const struct literal *value = script_value(script, choice.variable);
    reading->has_cell_ends = script_ends_are_cells(script);
    switch (choice.shape) {
    case SHAPE_NEIGHBORS:
        return graphs_read_neighbors(reading, document, value,
                                     value->is_undirected || says_directed(script, false));
    case SHAPE_NODE_LINK:
        return graphs_read_node_link(reading, document, value);
    case SHAPE_PAIR_COSTS:
        return graphs_read_pairs(reading, document, value);
    case SHAPE_CALLS:
        return calls_read_graph(reading, script, choice.variable);
    case SHAPE_DRAWING:
        return read_drawing(reading, document, value);
    default:
        return read_lists(reading, script, choice.variable);
    }
}

/* What the script says about direction counts as --directed, unless the literal says otherwise. */
static bool read_map(struct reading *reading, struct script *script, struct choice choice) {
    const struct load_options *given = reading->options;
    struct load_options options = *given;
    const struct literal *value = script_value(script, choice.variable);
    options.is_directed |= choice.shape != SHAPE_NEIGHBORS && !value->is_undirected &&
                           ((choice.shape != SHAPE_CALLS && says_directed(script, true)) ||
                            calls_say_directed(script, choice.variable));
    reading->options = &options;
    bool is_read = fields_check_keys(&script->document, value, reading->error) &&
                   read_shape(reading, script, choice);
    reading->options = given;
    return is_read;
}

/* Data that could have been the map, or a part of it, and is not read. */
static bool is_left_out(struct reading *reading, struct script *script,
                        const struct variable *variable) {
    if (variable->is_built) {
        for (size_t i = 0; i < script->calls.count; i++) {
            if (script->calls.items[i].graph == (size_t)(variable - script->items)) {
                return true;
            }
        }
        return false;
    }
    enum shape shape = shape_of(script, variable);
    return variable->purpose == PURPOSE_H ? !reading->has_names && shape >= SHAPE_ROWS
                                          : shape == SHAPE_PAIR_COSTS;
}

static void note_code(struct reading *reading, struct script *script, const struct variable *map) {
    struct notes *notes = &reading->problem->notes;
    const char *file = reading->source->name;
    script_note_changes(reading, script, map);
    const struct broken *broken = &script->broken;
    const char *name = broken->variable.name;
    if ((broken->is_map && broken->values >= FEWEST_VALUES_OF_DATA) ||
        script_purpose((struct span){name, strlen(name)}) == PURPOSE_H) {
        NOTE(notes, ((struct place){file, broken->parser.line}), MSG_SCRIPT_PASSED_OVER,
             {"name", name});
    }
    for (size_t i = 0; reading->options->variable == NULL && i < script->count; i++) {
        const struct variable *other = &script->items[i];
        if (other != map && is_left_out(reading, script, other)) {
            NOTE(notes, ((struct place){file, other->line}), MSG_SCRIPT_LEFT_OUT,
                 {"name", other->name});
            return;
        }
    }
}

static bool read_script(struct reading *reading, struct script *script) {
    const struct load_options *options = reading->options;
    struct choice choice;
    if (!choose_map(reading, script, &choice) || !read_map(reading, script, choice)) {
        return false;
    }
    if (astar_map_node_count(reading->problem->map) == 0) {
        return FAIL_AS(ERROR_NO_MAP, reading->error, reading_place(reading), MSG_MAP_EMPTY,
                       NO_FILLS);
    }
    note_code(reading, script, choice.variable);
    /* The goal comes first, since an h table may depend on it. */
    script->map = choice.variable;
    return script_ends_read(reading, script) &&
           (!reading->has_names ||
            ((options->h_table != NULL || node_values_read(reading, script, NODE_H)) &&
             (options->positions != NULL || node_values_read(reading, script, NODE_POSITION))));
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
