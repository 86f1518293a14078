/* What the editors share, and those for grids and puzzles. Every change shows in the runs at once.
 */
#include "study/changes.h"
#include "tui/app.h"

/* On a grid, a click does what the last tool key did, and a drag paints or moves a marker. */
struct brush {
    struct request tool;
    int stroke;       /* the terrain that a drag is laying */
    bool is_dragging; /* the last click was on a cell */
    astar_node held;  /* where the start or the goal that is being dragged is, or ASTAR_NO_NODE */
    bool has_left;    /* the mouse has left the cell where it took hold */
};

static const struct screen grid_editor;

void editor_draw(struct app *app, struct rect area, const char *about_cursor) {
    struct sentence title = SAY(app->language, MSG_TITLE_EDITING, {"title", app_title(app).text});
    area = app_draw_bars(app, area, title.text);
    struct rect row = rect_cut_bottom(&area, 1);
    app_draw_study(app, area, true);
    draw_word(&app->canvas, &row, ROLE_STRONG, about_cursor);
}

void editor_leave(struct app *app) {
    study_select(&app->study, ASTAR_NO_NODE, NO_EDGE);
}

static bool paints(struct request tool) {
    return tool.name == REQUEST_TOGGLE_WALL || tool.name == REQUEST_PAINT;
}

static void handle_on_grid(struct app *app, struct request request) {
    struct brush *brush = app_state(app, &grid_editor);
    enum request_name name = request.name;
    if (paints(request) || name == REQUEST_SET_START || name == REQUEST_MOVE_GOAL ||
        name == REQUEST_TOGGLE_GOAL) {
        brush->tool = request;
    }
    if (name == REQUEST_TOGGLE_WALL) {
        bool is_open = astar_map_is_passable(app->study.problem.map, app->study.cursor);
        request = (struct request){REQUEST_PAINT, is_open ? ASTAR_WALL : ASTAR_FLOOR};
    }
    brush->stroke = paints(request) ? request.value : brush->stroke;
    map_handle(app, request);
}

static bool lays_walls(struct request tool) {
    return paints(tool) && tool.value == ASTAR_WALL;
}

static bool has_marker(const struct study *study, astar_node node) {
    return node == study->problem.setup.start || setup_is_goal(&study->problem.setup, node);
}

/* It follows the mouse, but waits at a wall or at another marker. An undo ends the drag. */
static void drag_marker(struct app *app, struct brush *brush) {
    struct study *study = &app->study;
    astar_node node = study->cursor;
    brush->has_left |= node != brush->held;
    if (!has_marker(study, brush->held) || !astar_map_is_passable(study->problem.map, node) ||
        has_marker(study, node)) {
        return;
    }
    app_reply(app, brush->held == study->problem.setup.start
                       ? study_change_on(study, CHANGE_START, node, app->language)
                       : study_change_on(study, CHANGE_MOVED_GOAL, brush->held, app->language));
    brush->held = node;
}

static void point_at_grid(struct app *app, struct input input, struct target target) {
    struct brush *brush = app_state(app, &grid_editor);
    struct study *study = &app->study;
    if (input.kind == INPUT_CLICK) {
        brush->is_dragging = target.kind == TARGET_NODE;
        brush->held =
            brush->is_dragging && has_marker(study, target.id) ? target.id : ASTAR_NO_NODE;
        brush->has_left = false;
        editor_begin(&study->edits);
    }
    if (target.kind != TARGET_NODE || input.kind == INPUT_WHEEL || !brush->is_dragging) {
        map_point(app, input, target);
        return;
    }
    /* The view holds still under the mouse. */
    study_pan(study, study_center(study, study->focus));
    study_select(study, target.id, NO_EDGE);
    enum request_name tool = brush->tool.name;
    if (brush->held != ASTAR_NO_NODE) {
        drag_marker(app, brush);
    } else if (input.kind == INPUT_CLICK || tool == REQUEST_SET_START ||
               tool == REQUEST_MOVE_GOAL) {
        handle_on_grid(app, brush->tool);
    } else if (tool != REQUEST_TOGGLE_GOAL) {
        map_handle(app, (struct request){REQUEST_PAINT_ON, brush->stroke});
    }
}

/* A marker that was let go where it was taken has only been clicked, and no wall can go there. */
static void release_on_grid(struct app *app, struct input input, struct target target) {
    (void)input;
    (void)target;
    struct brush *brush = app_state(app, &grid_editor);
    if (brush->held != ASTAR_NO_NODE && !brush->has_left && !lays_walls(brush->tool)) {
        handle_on_grid(app, brush->tool);
    }
    brush->held = ASTAR_NO_NODE;
}

static struct sentence cell_contents(const struct study *study, enum language language) {
    int terrain = astar_grid_terrain(study->problem.map)[study->cursor];
    enum message what = terrain == ASTAR_FLOOR ? MSG_CELL_FLOOR : MSG_CELL_TERRAIN;
    if (has_marker(study, study->cursor)) {
        what = study->cursor == study->problem.setup.start ? MSG_LEGEND_START : MSG_LEGEND_GOAL;
    } else if (terrain == ASTAR_WALL || terrain == ASTAR_WATER) {
        what = terrain == ASTAR_WALL ? MSG_LEGEND_WALL : MSG_LEGEND_WATER;
    }
    return SAY(language, what, {"cost", number_count((uint64_t)terrain).text});
}

static void draw_grid(struct app *app, struct rect area) {
    const struct study *study = &app->study;
    const struct brush *brush = app_state(app, &grid_editor);
    struct request tool = brush->tool;
    enum message about = tool.name == REQUEST_SET_START ? MSG_BRUSH_START : MSG_BRUSH_GOAL;
    if (lays_walls(tool)) {
        about = has_marker(study, study->cursor) ? MSG_BRUSH_ON_MARKER : MSG_BRUSH_WALL;
    } else if (paints(tool)) {
        about = MSG_BRUSH_TERRAIN;
    }
    struct sentence line =
        SAY(app->language, MSG_CELL_AT, {"node", node_name(study->problem.map, study->cursor).text},
            {"what", cell_contents(study, app->language).text});
    sentence_join(
        &line, app->language,
        SAY(app->language, about, {"cost", number_count((uint64_t)tool.value).text}).text);
    editor_draw(app, area, line.text);
}

static const struct screen grid_editor = {
    .keys = KEYS_GRID | KEYS_EDIT | KEYS_SEARCH,
    .draw = draw_grid,
    .handle = handle_on_grid,
    .point = point_at_grid,
    .release = release_on_grid,
    .leave = editor_leave,
    .state_size = sizeof(struct brush),
};

static void draw_puzzle(struct app *app, struct rect area) {
    editor_draw(app, area, message_text(app->language, MSG_EDIT_PUZZLE));
}

/* A click on a tile beside the blank, or on a successor, makes that move. */
static void point_at_puzzle(struct app *app, struct input input, struct target target) {
    if (input.kind != INPUT_CLICK || target.kind != TARGET_NODE) {
        map_point(app, input, target);
        return;
    }
    study_move_cursor(&app->study, target.id);
    map_handle(app, (struct request){REQUEST_SET_START, 0});
}

/* The board on show is the start, whatever has become of that. */
static void follow_start(struct app *app) {
    if (app->study.cursor != app->study.problem.setup.start) {
        study_move_cursor(&app->study, app->study.problem.setup.start);
    }
}

static const struct screen puzzle_editor = {
    .keys = KEYS_PUZZLE | KEYS_EDIT | KEYS_SEARCH,
    .draw = draw_puzzle,
    .handle = map_handle,
    .point = point_at_puzzle,
    .after_input = follow_start,
    .leave = editor_leave,
};

void edit_open(struct app *app) {
    static const struct screen *const editors[] = {[ASTAR_GRID] = &grid_editor,
                                                   [ASTAR_GRAPH] = &graph_editor,
                                                   [ASTAR_PUZZLE] = &puzzle_editor};
    struct study *study = &app->study;
    struct brush *brush = app_state(app, &grid_editor);
    *brush = (struct brush){.tool = {REQUEST_TOGGLE_WALL, ASTAR_WALL}, .held = ASTAR_NO_NODE};
    study_set_by_line(study, false);
    study_show_tree(study, false);
    study_select(study, study_center(study, study->focus), NO_EDGE);
    app_push(app, editors[astar_map_kind(study->problem.map)]);
}
