#include "formats/literal/parts.h"

#include "formats/build.h"
#include "maps/node_name.h"
#include "text/number.h"

#include <string.h>

bool script_ends_are_cells(const struct script *script) {
    for (size_t i = 0; i < script->count; i++) {
        const struct variable *variable = &script->items[i];
        bool is_plural = variable->name[0] != '\0' && strchr(variable->name, '\0')[-1] == 's' &&
                         strstr(variable->name, "pos") == NULL;
        if ((variable->purpose == PURPOSE_START || variable->purpose == PURPOSE_GOAL) &&
            !is_plural && literal_is_point(script_value(script, variable))) {
            return true;
        }
    }
    return false;
}

/* A number that names no node is something else, as in `start = 0` before a loop. */
static bool names_one(struct reading *reading, struct literals *document,
                      const struct literal *value) {
    if (!reading->has_names) {
        return literal_is_point(value);
    }
    if (value->kind == LITERAL_NUMBER) {
        const char *example = astar_graph_name(reading->problem->map, 0);
        return strspn(example, "0123456789") == strlen(example) ||
               build_find(reading, literal_text(document, value)) != ASTAR_NO_NODE;
    }
    return value->kind == LITERAL_STRING && strspn(literal_text(document, value), " \n") == 0 &&
           *literal_text(document, value) != '\0';
}

static bool add_cell(struct reading *reading, struct literals *document, const struct literal *pair,
                     enum option which) {
    const astar_map *map = reading->problem->map;
    struct place place = literal_place(document, pair);
    struct number row;
    struct number column;
    unicode_copy(row.text, sizeof row.text, literal_text(document, pair + 1));
    unicode_copy(column.text, sizeof column.text, literal_text(document, pair + 2));
    struct buffer name = {0};
    buffer_format(&name, "%s,%s", column.text, row.text);
    astar_node cell = 0;
    bool is_open = node_parse(map, name.items, place, &cell, reading->error);
    const struct fill fills[] = {
        {"row", row.text}, {"column", column.text}, {"flag", option_info(which)->name}, NO_FILLS};
    if (!is_open) {
        bool is_wall = reading->error->message == MSG_CELL_WALL;
        diagnostic_set(reading->error, place,
                       is_wall ? MSG_SCRIPT_CELL_WALL : MSG_SCRIPT_CELL_OUTSIDE, fills);
    } else if (strcmp(row.text, column.text) != 0 &&
               settings_find(&reading->settings, which) == NULL) {
        notes_add(&reading->problem->notes, place, MSG_SCRIPT_ROW_COLUMN, fills);
    }
    settings_add(&reading->settings, which, name.items, place);
    ARRAY_FREE(&name);
    return is_open;
}

static bool add_one(struct reading *reading, struct literals *document, const struct literal *value,
                    enum option which) {
    struct place place = literal_place(document, value);
    if (reading->settings.count > ASTAR_MAX_GOALS + OPTION_COUNT) {
        return FAIL(reading->error, place, MSG_LIMIT_GOALS,
                    {"limit", number_count(ASTAR_MAX_GOALS).text});
    }
    if (!reading->has_names && literal_is_point(value)) {
        return add_cell(reading, document, value, which);
    }
    settings_add(&reading->settings, which, literal_text(document, value), place);
    return true;
}

static bool names_several(struct reading *reading, struct literals *document,
                          const struct literal *value, enum option which) {
    return value->kind == LITERAL_LIST && value->size > 1 &&
           (which == OPTION_GOAL || literal_count(value) == 1) &&
           names_one(reading, document, value + 1);
}

static bool add_all(struct reading *reading, struct literals *document, const struct literal *value,
                    enum option which) {
    if (names_one(reading, document, value)) {
        return add_one(reading, document, value, which);
    }
    bool is_read = true;
    for (const struct literal *item = literal_first(value); is_read && item != NULL;
         item = literal_next(value, item)) {
        is_read = add_one(reading, document, item, which);
    }
    return is_read;
}

static bool take_purpose(struct reading *reading, struct script *script, enum purpose purpose,
                         enum option which) {
    const struct settings *overrides = reading->options->overrides;
    if (overrides != NULL && settings_find(overrides, which) != NULL) {
        return true;
    }
    struct literals *document = &script->document;
    const struct variable *first = NULL;
    for (const struct variable *at = script->items; at < script->items + script->count; at++) {
        const struct literal *value = script_value(script, at);
        if (at->purpose != purpose || (!names_one(reading, document, value) &&
                                       !names_several(reading, document, value, which))) {
            continue;
        }
        if (first != NULL) {
            NOTE(&reading->problem->notes, literal_place(document, value), MSG_SCRIPT_SECOND_END,
                 {"name", at->name}, {"line", number_count(first->line).text},
                 {"flag", option_info(which)->name});
            break;
        }
        first = at;
    }
    return first == NULL || add_all(reading, document, script_value(script, first), which);
}

bool script_ends_read(struct reading *reading, struct script *script) {
    return astar_map_node_count(reading->problem->map) == 0 ||
           (take_purpose(reading, script, PURPOSE_START, OPTION_START) &&
            take_purpose(reading, script, PURPOSE_GOAL, OPTION_GOAL));
}
