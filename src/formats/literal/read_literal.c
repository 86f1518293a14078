/* Python and JSON: choosing the literal that is the map, and those that go with it. */
#include "base/minmax.h"
#include "formats/literal/fields.h"
#include "formats/literal/parts.h"
#include "formats/literal/shape.h"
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

/* The literals that could be the map: only those that --variable lists, if `is_listed`. */
static struct choice find_map(struct reading *reading, struct script *script, bool is_listed) {
    struct choice choice = {0};
    for (size_t i = 0; i < script->count; i++) {
        struct variable variable = script->items[i];
        if (is_listed && !script_is_listed(&variable, reading->options->variable)) {
            continue;
        }
        if (!is_listed && (variable.purpose == PURPOSE_START || variable.purpose == PURPOSE_GOAL)) {
            continue;
        }
        variable.purpose =
            is_listed && variable.purpose == PURPOSE_NONE ? PURPOSE_MAP : variable.purpose;
        enum shape shape = shape_of(script, &variable);
        if (shape < (variable.purpose == PURPOSE_MAP ? SHAPE_PAIRS : SHAPE_ROWS)) {
            continue;
        }
        if (choice.shape == SHAPE_NONE) {
            choice = (struct choice){&script->items[i], shape, NULL};
        } else {
            choice.rival = &script->items[i];
            break;
        }
    }
    return choice;
}

static bool is_broken_listed(const struct reading *reading, const struct script *script) {
    return script->broken_values > 0 &&
           script_is_listed(&script->broken, reading->options->variable);
}

/* Each name that --variable lists must be a map or a table of the nodes. */
static bool check_listed(struct reading *reading, struct script *script, const char *name) {
    struct suggestion suggestion = {.typed = name};
    for (size_t i = 0; i < script->count; i++) {
        struct variable variable = script->items[i];
        variable.purpose = variable.purpose == PURPOSE_NONE ? PURPOSE_MAP : variable.purpose;
        if (script_is_listed(&variable, name) && shape_of(script, &variable) != SHAPE_NONE) {
            return true;
        }
        if (!script_is_listed(&variable, name)) {
            suggestion_consider(&suggestion, script->items[i].name);
        }
    }
    if (is_broken_listed(reading, script)) {
        return literal_failed(&script->broken_parser, reading->error);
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
        char name[sizeof script->broken.name];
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
    if (choice->shape == SHAPE_NONE && script->broken_values > 0) {
        literal_failed(&script->broken_parser, reading->error);
        return false;
    }
    return choice->shape != SHAPE_NONE ||
           FAIL(reading->error, reading_place(reading), MSG_SCRIPT_NO_MAP, NO_FILLS);
}

/* The strings are read as if they were a file of their own. */
static bool read_drawing(struct reading *reading, struct literals *document,
                         const struct literal *value) {
    struct buffer text = {0};
    shape_add_drawing(document, value, &text);
    const struct source *whole = reading->source;
    struct source part = {whole->name, text.items, value[value->kind == LITERAL_LIST].line};
    reading->source = &part;
    reading->drawing = drawing_survey(&part, reading->options->wall != NULL);
    bool is_grid = reading->drawing.kind == DRAWING_GRID && reading->asked != FORMAT_MAZE;
    bool is_read = (is_grid ? grid_reader : maze_reader).read(reading);
    reading->problem->is_own_format = false;
    reading->source = whole;
    reading->drawing = (struct drawing){.kind = DRAWING_NONE};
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

static bool read_rows(struct reading *reading, struct script *script, const struct literal *list) {
    struct rows rows = {.source = reading->source,
                        .document = &script->document,
                        .list = list,
                        .has_cell_endpoints = script_ends_are_cells(script)};
    const struct load_options *given = reading->options;
    struct load_options options = *given;
    options.is_directed |= says_directed(script, true);
    reading->options = &options;
    bool is_read = rows_read(reading, &rows);
    reading->options = given;
    return is_read;
}

static bool read_map(struct reading *reading, struct script *script, struct choice choice) {
    struct literals *document = &script->document;
    const struct literal *value = script_value(script, choice.variable);
    if (!fields_check_keys(document, value, reading->error)) {
        return false;
    }
    switch (choice.shape) {
    case SHAPE_NEIGHBORS:
        return graphs_read_neighbors(reading, document, value,
                                     value->is_undirected || says_directed(script, false));
    case SHAPE_NODE_LINK:
        return graphs_read_node_link(reading, document, value);
    case SHAPE_DRAWING:
        return read_drawing(reading, document, value);
    default:
        return read_rows(reading, script, value);
    }
}

static void note_code(struct reading *reading, const struct script *script,
                      const struct variable *map) {
    struct notes *notes = &reading->problem->notes;
    const char *file = reading->source->name;
    if (map->changed_at > 0) {
        NOTE(notes, ((struct place){file, map->changed_at}), MSG_SCRIPT_CHANGED,
             {"name", map->name});
    }
    const char *broken = script->broken.name;
    bool is_h = script_purpose((struct span){broken, strlen(broken)}) == PURPOSE_H;
    if (script->broken_values >= FEWEST_VALUES_OF_DATA || is_h) {
        NOTE(notes, ((struct place){file, script->broken_parser.line}), MSG_SCRIPT_PASSED_OVER,
             {"name", broken});
    }
}

static bool read_script(struct reading *reading, struct script *script) {
    const struct load_options *options = reading->options;
    struct choice choice;
    if (!choose_map(reading, script, &choice) || !read_map(reading, script, choice)) {
        return false;
    }
    note_code(reading, script, choice.variable);
    if (reading->has_names &&
        ((options->h_table == NULL && !node_values_read(reading, script, NODE_H)) ||
         (options->positions == NULL && !node_values_read(reading, script, NODE_POSITION)))) {
        return false;
    }
    return script_ends_read(reading, script);
}

static bool read_literal(struct reading *reading) {
    struct script script;
    bool is_read =
        script_read(reading->source, &script, reading->error) && read_script(reading, &script);
    script_free(&script);
    return is_read;
}

static bool recognizes_literal(const struct reading *reading) {
    return script_recognizes(reading->source);
}

const struct reader literal_reader = {recognizes_literal, read_literal};
