#include "formats/tables/node_table.h"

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

void node_table_add_for_goal(struct node_table *table, const char *name, const char *goal,
                             astar_cost h, struct place place) {
    struct goal_h entry = {build_find(table->reading, name), build_find(table->reading, goal), h};
    if (entry.node != ASTAR_NO_NODE && entry.goal != ASTAR_NO_NODE) {
        ARRAY_PUSH(&table->by_goal, entry);
    } else {
        add_stray(table, entry.node == ASTAR_NO_NODE ? name : goal, place);
    }
}

/*
 * Lowers each node's h to its entry for this goal. Tables are written either way round, or hold
 * each pair once, so the way that has more entries for the goal is taken, and the other fills gaps.
 */
static bool take_goal(struct node_table *table, astar_node goal) {
    astar_map *map = table->reading->problem->map;
    const struct goal_h *end = table->by_goal.items + table->by_goal.count;
    size_t counts[2] = {0, 0};
    for (const struct goal_h *at = table->by_goal.items; at < end; at++) {
        counts[0] += at->goal == goal;
        counts[1] += at->node == goal;
    }
    if (2 * (counts[0] + counts[1] + 1) <= astar_map_node_count(map)) {
        return FAIL(table->reading->error, table->place, MSG_NODES_NO_SUCH_GOAL,
                    {"name", astar_graph_name(map, goal)});
    }
    bool *is_taken = memory_new(astar_map_node_count(map), sizeof(bool));
    bool is_turned = counts[1] > counts[0];
    for (int pass = 0; pass < 2; pass++, is_turned = !is_turned) {
        for (const struct goal_h *at = table->by_goal.items; at < end; at++) {
            astar_node node = is_turned ? at->goal : at->node;
            if ((is_turned ? at->node : at->goal) != goal || is_taken[node]) {
                continue;
            }
            if (!table->is_given[node] || at->h < astar_graph_h(map, node)) {
                astar_graph_set_h(map, node, at->h);
            }
            table->is_given[node] = is_taken[node] = true;
        }
    }
    if (!is_taken[goal]) {
        astar_graph_set_h(map, goal, 0);
        table->is_given[goal] = true;
    }
    free(is_taken);
    return true;
}

/* The goal that every entry is for, or ASTAR_NO_NODE. */
static astar_node only_goal(const struct node_table *table) {
    struct goal_h shared = table->by_goal.items[0];
    for (size_t i = 1; i < table->by_goal.count; i++) {
        shared.goal = table->by_goal.items[i].goal == shared.goal ? shared.goal : ASTAR_NO_NODE;
        shared.node = table->by_goal.items[i].node == shared.node ? shared.node : ASTAR_NO_NODE;
    }
    return shared.goal != ASTAR_NO_NODE ? shared.goal : shared.node;
}

static bool take_goals(struct node_table *table) {
    struct reading *reading = table->reading;
    const astar_map *map = reading->problem->map;
    const struct settings *settings = reading_is_overridden(reading, OPTION_GOAL)
                                          ? reading->options->overrides
                                          : &reading->settings;
    if (settings_find(settings, OPTION_GOAL) == NULL) {
        astar_node goal = only_goal(table);
        return goal != ASTAR_NO_NODE
                   ? take_goal(table, goal)
                   : FAIL(reading->error, table->place, MSG_NODES_WHICH_GOAL, NO_FILLS);
    }
    struct sentence names = {""};
    for (const struct setting *at = settings->items; at < settings->items + settings->count; at++) {
        astar_node goal = 0;
        if (at->option == OPTION_GOAL && goal_is_none(map, at->value)) {
            return true;
        }
        if (at->option != OPTION_GOAL) {
            continue;
        }
        if (!node_parse(map, at->value, at->place, &goal, reading->error) ||
            !take_goal(table, goal)) {
            return false;
        }
        sentence_add(&names, names.text[0] != '\0' ? ", " : "");
        sentence_add(&names, astar_graph_name(map, goal));
    }
    NOTE(&reading->problem->notes, table->place, MSG_NODES_FOR_GOAL, {"names", names.text});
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

static void warn_of_gaps(const struct node_table *table) {
    astar_map *map = table->reading->problem->map;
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
}

bool node_table_close(struct node_table *table, bool is_read) {
    is_read = is_read && (table->by_goal.count == 0 || take_goals(table));
    if (is_read) {
        warn_of_strays(table);
        warn_of_gaps(table);
    }
    for (size_t i = 0; i < table->strays.count; i++) {
        free(table->strays.items[i].name);
    }
    ARRAY_FREE(&table->strays);
    ARRAY_FREE(&table->by_goal);
    free(table->is_given);
    return is_read;
}
