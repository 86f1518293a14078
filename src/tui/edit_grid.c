/* The grid editor. A click does what the last tool key did, and a drag paints. */
#include "tui/edit.h"

static int terrain_for(const struct study *study, int key) {
    if (key == ' ') {
        return astar_map_is_passable(study->problem.map, study->cursor) ? ASTAR_WALL : ASTAR_FLOOR;
    }
    return key == '#' ? ASTAR_WALL : (key == '.' ? ASTAR_FLOOR : key - '0');
}

static void lay_stroke(struct app *app) {
    struct study *study = &app->study;
    struct diagnostic error;
    if (astar_grid_terrain(study->problem.map)[study->cursor] == app->editing.stroke) {
        return;
    }
    if (editor_paint(&app->editing.changes, &study->problem, study->cursor, app->editing.stroke,
                     &error)) {
        edit_commit(app);
    } else {
        app_complain(app, &error);
    }
}

static void paint(struct app *app, int key) {
    app->editing.brush = key;
    app->editing.stroke = terrain_for(&app->study, key);
    editor_begin(&app->editing.changes);
    lay_stroke(app);
}

static void point(struct app *app, struct input input, struct target target) {
    struct study *study = &app->study;
    if (input.kind == INPUT_CLICK) {
        app->editing.is_dragging = target.kind == TARGET_NODE;
    }
    if (target.kind != TARGET_NODE || input.kind == INPUT_WHEEL || !app->editing.is_dragging) {
        point_at_study(app, input, target);
        return;
    }
    /* The view holds still under the mouse. */
    study->panned_to = study_camera(study, study->focus).center;
    study->cursor = target.id;
    int brush = app->editing.brush;
    if (input.kind == INPUT_CLICK) {
        screen_press(app, brush);
    } else if (brush == 's' || brush == 'g') {
        edit_place_endpoint(app, brush);
    } else if (brush != 'G') {
        lay_stroke(app);
    }
}

static void draw(struct app *app, struct rect area) {
    const struct study *study = &app->study;
    int brush = app->editing.brush;
    enum message tool = brush == ' ' || brush == '#' ? MSG_BRUSH_WALL : MSG_BRUSH_TERRAIN;
    if (brush == 's' || brush == 'g' || brush == 'G') {
        tool = brush == 's' ? MSG_BRUSH_START : MSG_BRUSH_GOAL;
    }
    char digit[] = {(char)(brush == '.' ? '1' : brush), '\0'};
    edit_draw(app, area,
              SAY(app->language, tool, {"node", node_name(study->problem.map, study->cursor).text},
                  {"cost", digit})
                  .text);
}

static const struct binding keys[] = {
    {{K_LEFT, K_RIGHT, K_UP, K_DOWN}, move_cursor, MSG_KEY_CURSOR, MSG_NONE, 0},
    {{'H', 'J', 'K', 'L', K_SHIFT_LEFT, K_SHIFT_DOWN, K_SHIFT_UP, K_SHIFT_RIGHT},
     move_cursor,
     MSG_KEY_CURSOR_FAR,
     MSG_NONE,
     0},
    {{' '}, paint, MSG_KEY_TOGGLE_WALL, MSG_HINT_WALL, 1},
    {{'#', '.'}, paint, MSG_KEY_WALL_FLOOR, MSG_NONE, 0},
    {{'1', '2', '3', '4', '5', '6', '7', '8', '9'}, paint, MSG_KEY_TERRAIN, MSG_NONE, 0},
    {{0}, NULL, MSG_NONE, MSG_NONE, 0},
};

const struct screen grid_edit_screen = {
    .draw = draw,
    .bindings = {keys, edit_keys, stepping_keys, viewing_keys, global_keys},
    .point = point,
    .leave = edit_leave,
};
