/*
 * The editor for graphs. Its prompt takes lines as in a .graph file. With the mouse, a drag from a
 * node to another joins them, a drag to an empty place moves the node, and a click there adds one.
 */
#include "tui/app.h"

#include "base/memory.h"
#include "formats/detect/source.h"
#include "layout/geometry.h"
#include "study/changes.h"
#include "text/number.h"

#include <math.h>
#include <string.h>
#include <strings.h>

enum {
    NUDGES_ACROSS = 10
};

struct sketch {
    astar_node dragged; /* the node that the button went down on, plus 1 */
    astar_node joined;  /* to the cursor's, by the edge whose cost is being asked */
    struct vector spot; /* on the screen, of the node whose name is being asked */
};

static struct sentence about_edge(const struct app *app, enum message message,
                                  struct astar_edge edge) {
    const astar_map *map = app->study.problem.map;
    return SAY(app->language, message, {"from", astar_graph_name(map, edge.from)},
               {"arrow", edge.both_ways ? "--" : "->"}, {"to", astar_graph_name(map, edge.to)},
               {"cost", number_exact(edge.cost).text});
}

static struct sentence about_node(const struct app *app, enum message message) {
    const astar_map *map = app->study.problem.map;
    return SAY(app->language, message, {"node", astar_graph_name(map, app->study.cursor)},
               {"h", number_exact(astar_graph_h(map, app->study.cursor)).text});
}

static bool set_value(struct app *app, const char *text, enum change_kind kind) {
    astar_cost value = 0;
    if (!cost_parse(text, NOWHERE, &value, &app->error)) {
        return false;
    }
    app_reply(app, study_change(&app->study, kind, value, app->language));
    return true;
}

static bool set_cost(struct app *app, const char *text) {
    return set_value(app, text, CHANGE_COST);
}

static bool set_h(struct app *app, const char *text) {
    return set_value(app, text, CHANGE_H);
}

static void ask_cost(struct app *app) {
    struct study *study = &app->study;
    if (study->cursor_edge == NO_EDGE) {
        map_handle(app, (struct request){REQUEST_PICK_EDGE, 0});
    }
    if (study->cursor_edge != NO_EDGE) {
        struct astar_edge edge = astar_graph_edge(study->problem.map, study->cursor_edge);
        prompt_ask(app, about_edge(app, MSG_ASK_COST, edge).text, number_exact(edge.cost).text,
                   set_cost);
    }
}

/* ---- Positions ---- */

/* The middle of each node's label in the last frame, with a row as two columns. NULL if any is out
 * of view. */
static struct vector *find_labels(const struct app *app) {
    size_t count = astar_map_node_count(app->study.problem.map);
    struct vector *sums = memory_new(count, sizeof *sums);
    double *cells = memory_new(count, sizeof *cells);
    struct rect pane = app->display.map_area;
    size_t found = 0;
    for (int i = 0; i < pane.width * pane.height; i++) {
        int x = pane.x + i % pane.width;
        int y = pane.y + i / pane.width;
        const struct cell *cell = canvas_cell(&app->canvas, x, y);
        if (cell != NULL && cell->target.kind == TARGET_NODE && cell->target.id < count) {
            found += cells[cell->target.id]++ == 0;
            sums[cell->target.id] = vector_add(sums[cell->target.id], (struct vector){x, 2 * y});
        }
    }
    for (size_t node = 0; found == count && node < count; node++) {
        sums[node] = vector_scale(sums[node], 1 / cells[node]);
    }
    free(cells);
    if (found < count) {
        free(sums);
    }
    return found == count ? sums : NULL;
}

/* Where the nodes are, on the screen and in the map's own units. */
struct chart {
    astar_map *part; /* every node with its position */
    struct box on_screen;
    struct box on_map;
};

/* Unless every node has a position, they all get the one that they have on the screen. */
static bool open_chart(struct app *app, struct chart *chart) {
    const astar_map *map = app->study.problem.map;
    struct vector *labels = find_labels(app);
    if (labels == NULL) {
        return FAIL(&app->error, NOWHERE, MSG_EDIT_OUT_OF_VIEW, NO_FILLS);
    }
    bool has_positions = astar_heuristic_suits(map, ASTAR_H_EUCLIDEAN);
    library_checked(astar_graph_new(&chart->part));
    for (astar_node node = 0; node < astar_map_node_count(map); node++) {
        struct astar_point at = {lround(labels[node].x) * ASTAR_UNIT,
                                 lround(labels[node].y) * ASTAR_UNIT};
        if (has_positions) {
            astar_graph_position(map, node, &at);
        }
        library_checked(astar_graph_add_node(chart->part, astar_graph_name(map, node), &node));
        astar_graph_set_position(chart->part, node, at);
        struct vector place = {(double)at.x / ASTAR_UNIT, (double)at.y / ASTAR_UNIT};
        chart->on_map = box_including(node > 0 ? chart->on_map : (struct box){place, place}, place);
        chart->on_screen = box_including(
            node > 0 ? chart->on_screen : (struct box){labels[0], labels[0]}, labels[node]);
    }
    free(labels);
    return true;
}

/* How many of the map's units a column is, across and down. */
static struct vector chart_scale(const struct chart *chart) {
    struct vector map = box_size(chart->on_map);
    struct vector screen = box_size(chart->on_screen);
    double usual = map.x + map.y > 0 ? (map.x + map.y) / larger(screen.x + screen.y, 1) : 1;
    return (struct vector){map.x > 0 && screen.x > 2 ? map.x / screen.x : usual,
                           map.y > 0 && screen.y > 2 ? map.y / screen.y : usual};
}

/* Puts a node, which may be a new one, at a place in the map's units, and frees the chart. */
static bool pin(struct app *app, struct chart *chart, const char *name, struct vector place) {
    const astar_cost hundredth = ASTAR_UNIT / 100;
    astar_node node = 0;
    bool is_placed =
        library_checked(astar_graph_add_node(chart->part, name, &node)) == ASTAR_OK ||
        FAIL(&app->error, NOWHERE, MSG_LIMIT_NAME, {"limit", number_count(ASTAR_MAX_NAME).text});
    if (is_placed) {
        astar_graph_set_position(chart->part, node,
                                 (struct astar_point){llround(place.x * 100) * hundredth,
                                                      llround(place.y * 100) * hundredth});
        is_placed = study_rework(&app->study, (struct rework){REWORK_MERGE, .part = chart->part},
                                 name, &app->error);
    }
    astar_map_free(chart->part);
    return is_placed;
}

static bool put_at_spot(struct app *app, const char *name) {
    const struct sketch *sketch = app_state(app, &graph_editor);
    struct chart chart;
    if (!open_chart(app, &chart)) {
        return false;
    }
    struct vector scale = chart_scale(&chart);
    struct vector offset = vector_between(chart.on_screen.low, sketch->spot);
    char *normal = unicode_normalize(name);
    bool is_put =
        pin(app, &chart, normal,
            vector_add(chart.on_map.low, (struct vector){offset.x * scale.x, offset.y * scale.y}));
    free(normal);
    return is_put;
}

static bool nudge(struct app *app, enum astar_direction way) {
    struct chart chart;
    struct astar_point at;
    if (!open_chart(app, &chart)) {
        return false;
    }
    astar_graph_position(chart.part, app->study.cursor, &at);
    struct vector scale = chart_scale(&chart);
    struct rect pane = app->display.map_area;
    struct vector by = {((way == ASTAR_E) - (way == ASTAR_W)) * scale.x * pane.width,
                        ((way == ASTAR_S) - (way == ASTAR_N)) * scale.y * 2 * pane.height};
    struct vector place = {(double)at.x / ASTAR_UNIT, (double)at.y / ASTAR_UNIT};
    return pin(app, &chart, node_name(chart.part, app->study.cursor).text,
               vector_add(place, vector_scale(by, 1.0 / NUDGES_ACROSS)));
}

/* ---- Adding, renaming and deleting ---- */

/* Takes `start: A` and `goal: G`. False if the line is neither. */
static bool names_an_end(const char *line, enum request_name *request, const char **name) {
    size_t key = strcspn(line, ":");
    *request = key == strlen("goal") ? REQUEST_MOVE_GOAL : REQUEST_SET_START;
    *name = line + key + strspn(line + key, ": ");
    return line[key] == ':' && strchr(line, '=') == NULL &&
           (strncasecmp(line, "start:", key + 1) == 0 || strncasecmp(line, "goal:", key + 1) == 0);
}

static bool merge_line(struct app *app, const char *line) {
    bool is_lone_name =
        strpbrk(line, ":\"") == NULL && strstr(line, "--") == NULL && strstr(line, "->") == NULL;
    /* "A B 3" is an edge with its signs left out, and "New York" is a name. */
    const char *last_word = strrchr(line, ' ');
    astar_cost cost = 0;
    if (is_lone_name && last_word != NULL && last_word != strchr(line, ' ') &&
        number_parse_cost(last_word + 1, &cost) == NUMBER_OK) {
        return FAIL(&app->error, NOWHERE, MSG_GRAPH_LINE, NO_FILLS);
    }
    struct buffer text = {0};
    buffer_format(&text, is_lone_name ? "\"%s\"" : "%s", line);
    struct source source;
    struct problem part = problem_empty();
    bool is_merged =
        source_from_bytes("", text.items, text.count, NULL, &source, &app->error) &&
        problem_read(&source, &(struct load_options){.format = "graph"}, &part, &app->error);
    if (is_merged) {
        astar_node last = (astar_node)astar_map_node_count(part.map) - 1;
        is_merged = study_rework(&app->study, (struct rework){REWORK_MERGE, .part = part.map},
                                 astar_graph_name(part.map, last), &app->error);
    }
    app->error.file[0] = '\0';
    app->error.line = 0;
    problem_free(&part);
    source_free(&source);
    ARRAY_FREE(&text);
    return is_merged;
}

/* The prompt stays, for the next line. */
static bool take_line(struct app *app, const char *line) {
    struct request request = {0};
    const char *name = NULL;
    if (!names_an_end(line, &request.name, &name)) {
        if (!merge_line(app, line)) {
            return false;
        }
    } else if (study_find(&app->study, name, &app->error)) {
        map_handle(app, request);
    } else {
        return false;
    }
    prompt_ask(app, message_text(app->language, MSG_ASK_NEXT_LINE), "", take_line);
    return true;
}

static bool rename_node(struct app *app, const char *name) {
    return study_rework(&app->study,
                        (struct rework){REWORK_RENAME, app->study.cursor, .name = name}, name,
                        &app->error);
}

static bool add_at_spot(struct app *app, const char *name) {
    astar_node node = 0;
    if (node_parse(app->study.problem.map, name, NOWHERE, &node, &app->error)) {
        return FAIL(&app->error, NOWHERE, MSG_EDIT_NAME_TAKEN, {"name", name});
    }
    return put_at_spot(app, name);
}

static bool join(struct app *app, const char *text) {
    const struct sketch *sketch = app_state(app, &graph_editor);
    const astar_map *map = app->study.problem.map;
    struct astar_edge edge = {.both_ways = true};
    astar_map *part = NULL;
    if (!cost_parse(text, NOWHERE, &edge.cost, &app->error)) {
        return false;
    }
    struct node_name to = node_name(map, sketch->joined);
    library_checked(astar_graph_new(&part));
    library_checked(
        astar_graph_add_node(part, astar_graph_name(map, app->study.cursor), &edge.from));
    library_checked(astar_graph_add_node(part, to.text, &edge.to));
    library_checked(astar_graph_add_edge(part, edge));
    bool is_joined = study_rework(&app->study, (struct rework){REWORK_MERGE, .part = part}, to.text,
                                  &app->error);
    astar_map_free(part);
    return is_joined;
}

static bool delete_selected(struct app *app) {
    struct study *study = &app->study;
    bool is_edge = study->cursor_edge != NO_EDGE;
    struct rework rework = {is_edge ? REWORK_DROP_EDGE : REWORK_DROP_NODE,
                            .index = is_edge ? study->cursor_edge : study->cursor};
    return study_rework(study, rework, node_name(study->problem.map, study->cursor).text,
                        &app->error);
}

static void handle(struct app *app, struct request request) {
    const astar_map *map = app->study.problem.map;
    switch (request.name) {
    case REQUEST_ASK_COST:
        ask_cost(app);
        break;
    case REQUEST_ASK_H:
        prompt_ask(app, about_node(app, MSG_ASK_H).text,
                   number_exact(astar_graph_h(map, app->study.cursor)).text, set_h);
        break;
    case REQUEST_ASK_LINE:
        prompt_ask(app, message_text(app->language, MSG_ASK_LINE), "", take_line);
        break;
    case REQUEST_ASK_NAME:
        prompt_ask(app, about_node(app, MSG_ASK_NEW_NAME).text,
                   astar_graph_name(map, app->study.cursor), rename_node);
        break;
    case REQUEST_DELETE:
        app_check(app, delete_selected(app));
        break;
    case REQUEST_NUDGE:
        app_check(app, nudge(app, (enum astar_direction)request.value));
        break;
    default:
        map_handle(app, request);
    }
}

static void point(struct app *app, struct input input, struct target target) {
    struct sketch *sketch = app_state(app, &graph_editor);
    struct study *study = &app->study;
    if (input.kind != INPUT_CLICK) {
        if (sketch->dragged == 0) {
            map_point(app, input, target);
        }
        return;
    }
    sketch->dragged = target.kind == TARGET_NODE ? target.id + 1 : 0;
    if (target.kind == TARGET_NODE) {
        study_select(study, target.id, NO_EDGE);
    } else if (target.kind == TARGET_EDGE) {
        study_select(study, astar_graph_edge(study->problem.map, target.id).from, target.id);
        ask_cost(app);
    } else if (rect_holds(app->display.map_area, input.x, input.y)) {
        sketch->spot = (struct vector){input.x, 2 * input.y};
        prompt_ask(app, message_text(app->language, MSG_ASK_NAME), "", add_at_spot);
    } else {
        map_point(app, input, target);
    }
}

static void release(struct app *app, struct input input, struct target target) {
    struct sketch *sketch = app_state(app, &graph_editor);
    const astar_map *map = app->study.problem.map;
    astar_node from = app->study.cursor;
    bool is_drag =
        sketch->dragged == from + 1 && rect_holds(app->display.map_area, input.x, input.y);
    sketch->dragged = 0;
    if (is_drag && target.kind != TARGET_NODE) {
        sketch->spot = (struct vector){input.x, 2 * input.y};
        app_check(app, put_at_spot(app, node_name(map, from).text));
    } else if (is_drag && target.id != from) {
        sketch->joined = target.id;
        struct astar_edge edge = {.from = from, .to = target.id, .both_ways = true};
        prompt_ask(app, about_edge(app, MSG_ASK_COST, edge).text, "1", join);
    }
}

static void draw(struct app *app, struct rect area) {
    size_t edge = app->study.cursor_edge;
    struct sentence about =
        edge == NO_EDGE
            ? about_node(app, MSG_AT_NODE)
            : about_edge(app, MSG_AT_EDGE, astar_graph_edge(app->study.problem.map, edge));
    editor_draw(app, area, about.text);
}

const struct screen graph_editor = {
    .keys = KEYS_GRAPH | KEYS_EDIT | KEYS_SEARCH,
    .draw = draw,
    .handle = handle,
    .point = point,
    .release = release,
    .leave = editor_leave,
    .state_size = sizeof(struct sketch),
};
