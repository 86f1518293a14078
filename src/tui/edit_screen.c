/* The editors, one for each kind of map. Every change shows in the runs at once. */
#include "maps/cost_input.h"
#include "study/changes.h"
#include "tui/app.h"

/* On a grid, a click does what the last tool key did, and a drag paints. */
struct brush {
    struct request tool;
    int stroke;       /* the terrain that a drag is laying */
    bool is_dragging; /* the last click was on a cell */
};

static const struct screen grid_editor;

/* With a line about the cursor in place of the legend. */
static void draw_editor(struct app *app, struct rect area, const char *about_cursor) {
    struct sentence title = SAY(app->language, MSG_TITLE_EDITING, {"title", app_title(app).text});
    app_draw_study(app, app_draw_bars(app, area, title.text), true);
    struct rect row = {1, app->status_row, area.width - 2, 1};
    canvas_fill(&app->canvas, row, ROLE_TEXT, " ");
    draw_word(&app->canvas, &row, ROLE_STRONG, about_cursor);
}

static void leave(struct app *app) {
    study_select(&app->study, ASTAR_NO_NODE, NO_EDGE);
}

static void handle_on_grid(struct app *app, struct request request) {
    struct brush *brush = app_state(app, &grid_editor);
    switch (request.name) {
    case REQUEST_TOGGLE_WALL:
        brush->tool = request;
        brush->stroke = astar_map_is_passable(app->study.problem.map, app->study.cursor)
                            ? ASTAR_WALL
                            : ASTAR_FLOOR;
        request = (struct request){REQUEST_PAINT, brush->stroke};
        break;
    case REQUEST_PAINT:
        brush->stroke = request.value;
        /* fall through */
    case REQUEST_SET_START:
    case REQUEST_MOVE_GOAL:
    case REQUEST_TOGGLE_GOAL:
        brush->tool = request;
        break;
    default:
        break;
    }
    map_handle(app, request);
}

static void point_at_grid(struct app *app, struct input input, struct target target) {
    struct brush *brush = app_state(app, &grid_editor);
    struct study *study = &app->study;
    if (input.kind == INPUT_CLICK) {
        brush->is_dragging = target.kind == TARGET_NODE;
    }
    if (target.kind != TARGET_NODE || input.kind == INPUT_WHEEL || !brush->is_dragging) {
        map_point(app, input, target);
        return;
    }
    /* The view holds still under the mouse. */
    study_pan(study, study_center(study, study->focus));
    study_select(study, target.id, NO_EDGE);
    enum request_name tool = brush->tool.name;
    if (input.kind == INPUT_CLICK || tool == REQUEST_SET_START || tool == REQUEST_MOVE_GOAL) {
        handle_on_grid(app, brush->tool);
    } else if (tool != REQUEST_TOGGLE_GOAL) {
        map_handle(app, (struct request){REQUEST_PAINT_ON, brush->stroke});
    }
}

static void draw_grid(struct app *app, struct rect area) {
    const struct brush *brush = app_state(app, &grid_editor);
    struct request tool = brush->tool;
    enum message about = tool.name == REQUEST_SET_START ? MSG_BRUSH_START : MSG_BRUSH_GOAL;
    if (tool.name == REQUEST_TOGGLE_WALL || tool.name == REQUEST_PAINT) {
        about = tool.value == ASTAR_WALL ? MSG_BRUSH_WALL : MSG_BRUSH_TERRAIN;
    }
    draw_editor(app, area,
                SAY(app->language, about,
                    {"node", node_name(app->study.problem.map, app->study.cursor).text},
                    {"cost", number_count((uint64_t)tool.value).text})
                    .text);
}

static struct sentence about_edge(const struct app *app, enum message message) {
    const astar_map *map = app->study.problem.map;
    struct astar_edge edge = astar_graph_edge(map, app->study.cursor_edge);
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
        astar_cost cost = astar_graph_edge(study->problem.map, study->cursor_edge).cost;
        prompt_ask(app, about_edge(app, MSG_ASK_COST).text, number_exact(cost).text, set_cost);
    }
}

static void handle_on_graph(struct app *app, struct request request) {
    if (request.name == REQUEST_ASK_COST) {
        ask_cost(app);
    } else if (request.name == REQUEST_ASK_H) {
        astar_cost h = astar_graph_h(app->study.problem.map, app->study.cursor);
        prompt_ask(app, about_node(app, MSG_ASK_H).text, number_exact(h).text, set_h);
    } else {
        map_handle(app, request);
    }
}

static void point_at_graph(struct app *app, struct input input, struct target target) {
    struct study *study = &app->study;
    if (input.kind == INPUT_CLICK && target.kind == TARGET_NODE) {
        study_select(study, target.id, NO_EDGE);
    } else if (input.kind == INPUT_CLICK && target.kind == TARGET_EDGE) {
        study_select(study, astar_graph_edge(study->problem.map, target.id).from, target.id);
        ask_cost(app);
    } else {
        map_point(app, input, target);
    }
}

static void draw_graph(struct app *app, struct rect area) {
    bool has_edge = app->study.cursor_edge != NO_EDGE;
    draw_editor(app, area,
                (has_edge ? about_edge(app, MSG_AT_EDGE) : about_node(app, MSG_AT_NODE)).text);
}

static const struct screen grid_editor = {
    .keys = KEYS_GRID | KEYS_EDIT | KEYS_STEPPING | KEYS_VIEWING | KEYS_GLOBAL,
    .draw = draw_grid,
    .handle = handle_on_grid,
    .point = point_at_grid,
    .leave = leave,
    .state_size = sizeof(struct brush),
};

static const struct screen graph_editor = {
    .keys = KEYS_GRAPH | KEYS_EDIT | KEYS_STEPPING | KEYS_VIEWING | KEYS_GLOBAL,
    .draw = draw_graph,
    .handle = handle_on_graph,
    .point = point_at_graph,
    .leave = leave,
};

void edit_open(struct app *app) {
    static const struct screen *const editors[] = {
        [ASTAR_GRID] = &grid_editor, [ASTAR_GRAPH] = &graph_editor};
    struct study *study = &app->study;
    struct brush *brush = app_state(app, &grid_editor);
    *brush = (struct brush){.tool = {REQUEST_TOGGLE_WALL, ASTAR_WALL}};
    study_set_by_line(study, false);
    study_select(study, study_center(study, study->focus), NO_EDGE);
    app_push(app, editors[astar_map_kind(study->problem.map)]);
}
