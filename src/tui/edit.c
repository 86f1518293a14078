#include "tui/edit.h"

#include "draw/view/views.h"
#include "draw/widgets.h"

void edit_open(struct app *app, int key) {
    (void)key;
    struct study *study = &app->study;
    study_set_by_line(study, false);
    study->cursor = study_camera(study, study->focus).center;
    app->editing.brush = ' ';
    app->editing.is_dragging = false;
    app_push(app, astar_map_is_grid(study->problem.map) ? &grid_edit_screen : &graph_edit_screen);
}

void edit_leave(struct app *app) {
    app->study.cursor = ASTAR_NO_NODE;
    app->study.cursor_edge = NO_EDGE;
}

void edit_commit(struct app *app) {
    struct study *study = &app->study;
    struct diagnostic error;
    if (!study_restart(study, &error)) {
        editor_undo(&app->editing.changes, &study->problem);
        study_recover(study);
        app_complain(app, &error);
    }
}

void edit_draw(struct app *app, struct rect area, const char *about_cursor) {
    struct sentence title = SAY(app->language, MSG_TITLE_EDITING, {"title", study_title(app).text});
    draw_study(&app->canvas, draw_study_frame(app, area, title.text), &app->study, true);
    struct rect row = {1, app->status_row, area.width - 2, 1};
    draw_word(&app->canvas, &row, ROLE_STRONG, about_cursor);
}

void edit_place_endpoint(struct app *app, int key) {
    struct editor *changes = &app->editing.changes;
    struct study *study = &app->study;
    struct diagnostic error;
    bool (*place)(struct editor *, struct problem *, astar_node, struct diagnostic *) =
        key == 's' ? editor_set_start : (key == 'g' ? editor_move_goal : editor_toggle_goal);
    app->editing.brush = key;
    editor_begin(changes);
    if (place(changes, &study->problem, study->cursor, &error)) {
        edit_commit(app);
    } else {
        app_complain(app, &error);
    }
}

static void undo(struct app *app, int key) {
    (void)key;
    if (editor_undo(&app->editing.changes, &app->study.problem)) {
        study_recover(&app->study);
    } else {
        app_say_message(app, ROLE_TEXT, MSG_NOTHING_TO_UNDO);
    }
}

const struct binding edit_keys[] = {
    {{'s'}, edit_place_endpoint, MSG_KEY_SET_START, MSG_HINT_START, 1},
    {{'g'}, edit_place_endpoint, MSG_KEY_MOVE_GOAL, MSG_HINT_GOAL, 1},
    {{'G'}, edit_place_endpoint, MSG_KEY_TOGGLE_GOAL, MSG_NONE, 0},
    {{'u'}, undo, MSG_KEY_UNDO, MSG_HINT_UNDO, 1},
    {{'w'}, save_ask, MSG_KEY_SAVE, MSG_HINT_SAVE, 1},
    {{K_ESCAPE, 'e'}, app_back, MSG_KEY_STOP_EDITING, MSG_HINT_DONE, 1},
    {{'/'}, ask_for_node, MSG_KEY_FIND, MSG_NONE, 0},
    {{0}, NULL, MSG_NONE, MSG_NONE, 0},
};
