#include "formats/build.h"

#include "base/memory.h"
#include "base/minmax.h"
#include "formats/tables/rows.h"
#include "maps/node_name.h"
#include "text/number.h"
#include "text/unicode.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

/* Normalization joins at most a few characters into one, so a longer name cannot come to fit. */
enum {
    LONGEST_WRITTEN_NAME = 4 * ASTAR_MAX_NAME
};

bool build_past_limit(struct reading *reading, enum message message, uint64_t limit,
                      struct place place) {
    return FAIL(reading->error, place, message, {"limit", number_count(limit).text});
}

bool build_check_side(struct reading *reading, size_t side, struct place place) {
    return side <= ASTAR_MAX_SIDE ||
           build_past_limit(reading, MSG_LIMIT_SIDE, ASTAR_MAX_SIDE, place);
}

bool build_grid(struct reading *reading, size_t width, size_t height, struct place place) {
    if (width == 0 || height == 0) {
        return FAIL_AS(ERROR_NO_MAP, reading->error, place, MSG_MAP_EMPTY, NO_FILLS);
    }
    if (!build_check_side(reading, width, place) || !build_check_side(reading, height, place)) {
        return false;
    }
    library_checked(astar_grid_new((int)width, (int)height, &reading->problem->map));
    return true;
}

bool build_mark(struct reading *reading, enum option which, astar_node cell, struct place place) {
    struct setup *setup = &reading->problem->setup;
    const astar_map *map = reading->problem->map;
    if (which == OPTION_GOAL) {
        if (setup->goal_count == ASTAR_MAX_GOALS) {
            return build_past_limit(reading, MSG_LIMIT_GOALS, ASTAR_MAX_GOALS, place);
        }
        setup->goals[setup->goal_count++] = cell;
    } else if (setup->start != ASTAR_NO_NODE) {
        return FAIL(reading->error, place, MSG_TWO_STARTS, {"second", node_name(map, cell).text},
                    {"first", node_name(map, setup->start).text});
    } else {
        setup->start = cell;
    }
    setup->given[which] = true;
    return true;
}

void build_graph(struct reading *reading) {
    reading->has_names = true;
    library_checked(astar_graph_new(&reading->problem->map));
}

static bool has_control_character(const char *name) {
    for (; *name != '\0'; name++) {
        if ((unsigned char)*name < ' ' && *name != '\t') {
            return true;
        }
    }
    return false;
}

bool build_node(struct reading *reading, const char *name, struct place place, astar_node *node) {
    if (name[0] == '\0') {
        return FAIL(reading->error, place, MSG_NAME_EMPTY, NO_FILLS);
    }
    if (strlen(name) > LONGEST_WRITTEN_NAME) {
        return build_past_limit(reading, MSG_LIMIT_NAME, ASTAR_MAX_NAME, place);
    }
    if (has_control_character(name)) {
        return FAIL(reading->error, place, MSG_NAME_CONTROL, {"name", name});
    }
    char *normal = unicode_normalize(name);
    bool is_long = strlen(normal) > ASTAR_MAX_NAME;
    enum astar_error failure = astar_graph_add_node(reading->problem->map, normal, node);
    free(normal);
    if (library_checked(failure) == ASTAR_OK) {
        return true;
    }
    return is_long ? build_past_limit(reading, MSG_LIMIT_NAME, ASTAR_MAX_NAME, place)
                   : build_past_limit(reading, MSG_LIMIT_NODES, ASTAR_MAX_NODES, place);
}

bool build_edge(struct reading *reading, struct astar_edge edge, struct place place) {
    return library_checked(astar_graph_add_edge(reading->problem->map, edge)) == ASTAR_OK ||
           build_past_limit(reading, MSG_LIMIT_EDGES, ASTAR_MAX_EDGES, place);
}

astar_node build_find(const struct reading *reading, const char *name) {
    if (strlen(name) > LONGEST_WRITTEN_NAME) {
        return ASTAR_NO_NODE;
    }
    char *normal = unicode_normalize(name);
    astar_node node = astar_graph_find(reading->problem->map, normal);
    free(normal);
    return node;
}

/* Whether a digit other than 0 stands past the sixth decimal. The point may be a comma. */
static bool is_too_fine(const char *text) {
    long decimals = 0;
    long zeros = 0;
    bool has_point = false;
    bool has_value = false;
    for (; *text != '\0' && *text != 'e' && *text != 'E'; text++) {
        if (isdigit((unsigned char)*text)) {
            decimals += has_point;
            zeros = *text == '0' ? zeros + 1 : 0;
            has_value |= *text != '0';
        } else if (*text == '.' || *text == ',') {
            has_point = true;
            decimals = 0;
        }
    }
    long exponent = *text != '\0' ? strtol(text + 1, NULL, 10) : 0;
    return has_value && decimals - zeros - DECIMALS_EXACT > exponent;
}

bool build_warn_if_rounded(struct reading *reading, const char *text, astar_cost cost,
                           struct place place) {
    bool is_rounded = is_too_fine(text);
    if (is_rounded && !reading->has_rounded[cost == 0]) {
        reading->has_rounded[cost == 0] = true;
        NOTE(&reading->problem->notes, place, MSG_COST_ROUNDED, {"text", text},
             {"value", number_exact(cost).text});
    }
    return is_rounded;
}

bool build_parse_cost(struct reading *reading, const char *text, struct place place,
                      astar_cost *cost) {
    if (!cost_parse(text, place, cost, reading->error)) {
        return false;
    }
    build_warn_if_rounded(reading, text, *cost, place);
    return true;
}

bool build_parse_h(struct reading *reading, const char *text, struct place place, astar_cost *h) {
    *h = ASTAR_INFINITY;
    return cells_is_infinity(text) || build_parse_cost(reading, text, place, h);
}

bool build_end_cell(struct reading *reading, enum option which, const char *row, const char *column,
                    struct place place) {
    struct buffer name = {0};
    buffer_format(&name, "%s,%s", column, row);
    astar_node cell = 0;
    bool is_open = node_parse(reading->problem->map, name.items, place, &cell, reading->error);
    const struct fill fills[] = {
        {"row", row}, {"column", column}, {"flag", option_info(which)->name}, NO_FILLS};
    if (!is_open) {
        bool is_wall = reading->error->class == ERROR_ON_WALL;
        reading->trials = is_wall ? TRY_ZERO | TRY_ONE : 0;
        diagnostic_set_as(ERROR_AMBIGUOUS, reading->error, place,
                          is_wall ? MSG_SCRIPT_CELL_WALL : MSG_SCRIPT_CELL_OUTSIDE, fills);
    } else if (strcmp(row, column) != 0 && settings_find(&reading->settings, which) == NULL) {
        notes_add(&reading->problem->notes, place,
                  reading->has_xy_ends ? MSG_SCRIPT_X_Y : MSG_SCRIPT_ROW_COLUMN, fills);
    }
    settings_add(&reading->settings, which, name.items, place);
    ARRAY_FREE(&name);
    return is_open;
}

astar_map *names_new(void) {
    astar_map *names = NULL;
    library_checked(astar_graph_new(&names));
    return names;
}

astar_node names_add(astar_map *names, const char *name) {
    astar_node place = 0;
    return library_checked(astar_graph_add_node(names, name, &place)) == ASTAR_OK ? place
                                                                                  : ASTAR_NO_NODE;
}

/* The index is kept as the name's h. */
size_t names_add_edge(astar_map *names, struct astar_edge edge, const char *key, size_t index) {
    bool is_turned = edge.both_ways && edge.from > edge.to;
    char name[ASTAR_MAX_NAME];
    snprintf(name, sizeof name, "%u %u %.200s", is_turned ? edge.to : edge.from,
             is_turned ? edge.from : edge.to, key);
    astar_node place = names_add(names, name);
    if (place != ASTAR_NO_NODE && !astar_graph_has_h(names, place)) {
        astar_graph_set_h(names, place, (astar_cost)index);
    }
    return place != ASTAR_NO_NODE ? (size_t)astar_graph_h(names, place) : SIZE_MAX;
}

bool arcs_add(struct reading *reading, struct arcs *arcs, struct astar_edge edge,
              struct place place) {
    if (arcs->count == 2 * (size_t)ASTAR_MAX_EDGES) {
        return build_past_limit(reading, MSG_LIMIT_EDGES, ASTAR_MAX_EDGES, place);
    }
    ARRAY_PUSH(arcs, (struct arc){edge.from, edge.to, edge.cost, (uint32_t)place.line,
                                  .is_mirrored = edge.from == edge.to});
    return true;
}

static uint64_t ends_of(const struct arc *arc) {
    return (uint64_t)min_size(arc->from, arc->to) << 32 | max_size(arc->from, arc->to);
}

/* Sorts arcs between the same two nodes, at the same cost, together and in the order written. */
static int compare_arcs(const void *first, const void *second) {
    const struct arc *a = *(struct arc *const *)first;
    const struct arc *b = *(struct arc *const *)second;
    if (ends_of(a) != ends_of(b)) {
        return ends_of(a) < ends_of(b) ? -1 : 1;
    }
    if (a->cost != b->cost) {
        return a->cost < b->cost ? -1 : 1;
    }
    return a < b ? -1 : 1;
}

bool arcs_pair(struct arcs *arcs) {
    struct arc **sorted = (struct arc **)memory_new(arcs->count + 1, sizeof(struct arc *));
    size_t unpaired = 0;
    for (size_t i = 0; i < arcs->count; i++) {
        sorted[i] = &arcs->items[i];
        unpaired += !sorted[i]->is_mirrored;
    }
    qsort((void *)sorted, arcs->count, sizeof(struct arc *), compare_arcs);
    for (size_t i = 1; i < arcs->count; i++) {
        struct arc *earlier = sorted[i - 1];
        struct arc *later = sorted[i];
        if (earlier->from == later->to && earlier->to == later->from &&
            earlier->cost == later->cost && !earlier->is_mirrored) {
            earlier->is_mirrored = later->is_mirrored = later->is_echo = true;
            unpaired -= 2;
        }
    }
    free((void *)sorted);
    return unpaired == 0;
}

bool arcs_build(struct reading *reading, const struct arcs *arcs, bool both_ways) {
    for (size_t i = 0; i < arcs->count; i++) {
        const struct arc *arc = &arcs->items[i];
        struct astar_edge edge = {arc->from, arc->to, arc->cost, both_ways};
        if (!(both_ways && arc->is_echo) &&
            !build_edge(reading, edge, reading_line(reading, arc->line))) {
            return false;
        }
    }
    return true;
}
