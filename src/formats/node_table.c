#include "formats/node_table.h"

#include "base/memory.h"
#include "formats/build.h"
#include "maps/node_name.h"
#include "text/number.h"
#include "text/suggest.h"
#include "text/unicode.h"

enum {
    MOST_WARNINGS = 5, /* each way */
    MOST_STRAYS = 1000,
    MOST_CANDIDATES = 20000 /* for a suggestion */
};

struct node_table node_table_open(struct reading *reading, enum node_column column,
                                  struct place place) {
    reading->has_h_table |= column == NODE_H;
    size_t count = astar_map_node_count(reading->problem->map);
    return (struct node_table){.reading = reading,
                               .column = column,
                               .place = place,
                               .is_given = memory_new(count + 1, sizeof(bool))};
}

static void add_stray(struct node_table *table, const char *name, struct place place) {
    if (table->stray_count++ < MOST_STRAYS) {
        struct node_name kept;
        unicode_copy(kept.text, sizeof kept.text, name);
        ARRAY_PUSH(&table->strays, (struct stray){memory_copy_text(kept.text), place});
    }
}

bool node_table_add(struct node_table *table, const char *name, struct astar_point value,
                    struct place place) {
    astar_map *map = table->reading->problem->map;
    astar_node node = build_find(table->reading, name);
    if (node == ASTAR_NO_NODE) {
        add_stray(table, name, place);
        return true;
    }
    if (table->is_given[node]) {
        struct astar_point earlier = {astar_graph_h(map, node), 0};
        if (table->column == NODE_POSITION) {
            astar_graph_position(map, node, &earlier);
        }
        enum message differs = table->column == NODE_H ? MSG_H_TWICE : MSG_POSITION_TWICE;
        return (earlier.x == value.x && earlier.y == value.y) ||
               FAIL(table->reading->error, place, differs, {"name", name});
    }
    table->is_given[node] = true;
    if (table->column == NODE_H) {
        astar_graph_set_h(map, node, value.x);
    } else {
        astar_graph_set_position(map, node, value);
    }
    return true;
}

/* A node that the table lacks is the likelier meaning, so those are tried first. */
static const char *nearest_node(const struct node_table *table, const char *name) {
    const astar_map *map = table->reading->problem->map;
    struct suggestion suggestion = {.typed = name};
    for (int given = 0; given <= 1 && suggestion.best == NULL; given++) {
        size_t tried = 0;
        for (astar_node node = 0; node < astar_map_node_count(map); node++) {
            if (table->is_given[node] == (given == 1) && tried++ < MOST_CANDIDATES) {
                suggestion_consider(&suggestion, astar_graph_name(map, node));
            }
        }
    }
    return suggestion.best;
}

static void warn_of_strays(const struct node_table *table) {
    struct notes *notes = &table->reading->problem->notes;
    for (size_t i = 0; i < table->strays.count && i < MOST_WARNINGS; i++) {
        const struct stray *stray = &table->strays.items[i];
        const char *nearest = nearest_node(table, stray->name);
        NOTE(notes, stray->place, nearest != NULL ? MSG_NODES_STRAY_NEAR : MSG_NODES_STRAY,
             {"name", stray->name}, {"nearest", nearest != NULL ? nearest : ""});
    }
    if (table->stray_count > MOST_WARNINGS) {
        NOTE(notes, table->place, MSG_NODES_STRAY_MORE,
             {"count", number_count(table->stray_count - MOST_WARNINGS).text});
    }
}

static void warn_of_gap(const struct node_table *table, const char *name) {
    static const enum message messages[][2] = {
        [NODE_H] = {MSG_NODES_NO_H, MSG_NODES_NO_H_NEAR},
        [NODE_POSITION] = {MSG_NODES_NO_POSITION, MSG_NODES_NO_POSITION_NEAR},
    };
    struct suggestion suggestion = {.typed = name};
    for (size_t i = 0; i < table->strays.count; i++) {
        suggestion_consider(&suggestion, table->strays.items[i].name);
    }
    NOTE(&table->reading->problem->notes, table->place,
         messages[table->column][suggestion.best != NULL], {"name", name},
         {"nearest", suggestion.best != NULL ? suggestion.best : ""});
}

void node_table_close(struct node_table *table) {
    astar_map *map = table->reading->problem->map;
    warn_of_strays(table);
    size_t gaps = 0;
    for (astar_node node = 0; node < astar_map_node_count(map); node++) {
        if (!table->is_given[node] && gaps++ < MOST_WARNINGS) {
            warn_of_gap(table, astar_graph_name(map, node));
        }
        /* The table replaces the map's own, since a mix of two heuristics is neither. */
        if (!table->is_given[node] && table->column == NODE_H && astar_graph_has_h(map, node)) {
            astar_graph_set_h(map, node, 0);
        }
    }
    if (gaps > MOST_WARNINGS) {
        NOTE(&table->reading->problem->notes, table->place, MSG_NODES_MISSING_MORE,
             {"count", number_count(gaps - MOST_WARNINGS).text});
    }
    for (size_t i = 0; i < table->strays.count; i++) {
        free(table->strays.items[i].name);
    }
    ARRAY_FREE(&table->strays);
    free(table->is_given);
}
