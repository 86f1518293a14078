/* The study by itself, and what every screen that shows it has in common. */
#include "base/minmax.h"
#include "draw/view/views.h"
#include "tui/app.h"

enum {
    WHEEL_ROWS = 2
};

struct sentence study_title(const struct app *app) {
    bool is_edited = editor_has_unsaved(&app->editing.changes);
    return SAY(app->language, is_edited ? MSG_TITLE_EDITED : MSG_TITLE,
               {"title", problem_title(&app->study.problem, app->language)});
}

struct rect draw_study_frame(struct app *app, struct rect area, const char *title) {
    draw_header(&app->canvas, rect_cut_top(&area, 1), &app->study, title);
    rect_cut_left(&area, 1);
    rect_cut_right(&area, 1);
    draw_timeline(&app->canvas, rect_cut_bottom(&area, 1), &app->study, playback_state(app).text);
    app->status_row = rect_cut_bottom(&area, 1).y;
    return area;
}

/* After the view, because the legend tells how much of the map that had room for. */
void draw_study_legend(struct app *app) {
    draw_legend(&app->canvas, (struct rect){1, app->status_row, app->canvas.width - 2, 1},
                &app->study);
}

void draw_study_screen(struct app *app, struct rect area) {
    draw_study(&app->canvas, draw_study_frame(app, area, study_title(app).text), &app->study, true);
    draw_study_legend(app);
}

void focus_pane_at(struct app *app, struct input input) {
    struct study *study = &app->study;
    for (size_t i = 0; study->view == VIEW_COMPARE && !study->is_asking && i < study->race.count;
         i++) {
        if (rect_holds(study->panes[i], input.x, input.y)) {
            study_set_focus(study, i);
        }
    }
}

void press_map_key(struct app *app, int key) {
    const struct binding *binding = screen_binding(&map_screen, key);
    if (binding != NULL) {
        binding->act(app, key);
    }
}

static void turn_wheel(struct app *app, struct input input, struct target target) {
    struct study *study = &app->study;
    for (enum panel panel = 0; panel < PANEL_COUNT; panel++) {
        if (rect_holds(study->panels[panel], input.x, input.y)) {
            study->scroll[panel] =
                max_int(0, study->scroll[panel] + WHEEL_ROWS * key_dy(input.key));
            return;
        }
    }
    if (target.kind == TARGET_NODE) {
        study->panned_to = input.key == K_UP ? target.id : study->panned_to;
        screen_press(app, input.key == K_UP ? '+' : '-');
    }
}

void point_at_study(struct app *app, struct input input, struct target target) {
    struct study *study = &app->study;
    if (input.kind == INPUT_WHEEL) {
        turn_wheel(app, input, target);
    } else if (target.kind == TARGET_STEP) {
        playback_stop(app);
        study_go(study, target.id);
    } else if (input.kind == INPUT_CLICK && target.kind == TARGET_RUN) {
        press_map_key(app, '1' + (int)target.id);
    } else if (input.kind == INPUT_CLICK && target.kind == TARGET_NODE) {
        focus_pane_at(app, input);
        inspect_open(app, target.id);
    }
}

static void inspect(struct app *app, int key) {
    (void)key;
    inspect_open(app, study_camera(&app->study, app->study.focus).center);
}

/* Undoes one thing at a time, the most confining first. */
static void back_out(struct app *app, int key) {
    (void)key;
    struct study *study = &app->study;
    if (app->playback.is_playing) {
        playback_stop(app);
    } else if (study->is_by_line) {
        study_set_by_line(study, false);
    } else {
        study->zoom = 0;
        study->panned_to = ASTAR_NO_NODE;
        study->flagging = FLAG_NOTHING;
    }
}

const struct binding experiment_keys[] = {
    {{'o'}, options_open, MSG_KEY_OPTIONS, MSG_HINT_OPTIONS, 1},
    {{'i'}, inspect, MSG_KEY_INSPECT, MSG_HINT_INSPECT, 1},
    {{'e'}, edit_open, MSG_KEY_EDIT, MSG_HINT_EDIT, 1},
    {{'p'}, predict_open, MSG_KEY_PREDICT, MSG_HINT_PREDICT, 1},
    {{'m'}, start_open, MSG_KEY_MENU, MSG_HINT_MENU, 1},
    {{'w'}, save_ask, MSG_KEY_SAVE, MSG_NONE, 0},
    {{0}, NULL, MSG_NONE, MSG_NONE, 0},
};

static const struct binding own_keys[] = {
    {{'r'}, app_reload, MSG_KEY_RELOAD, MSG_NONE, 0},
    {{K_ESCAPE}, back_out, MSG_KEY_BACK_OUT, MSG_NONE, 0},
    {{0}, NULL, MSG_NONE, MSG_NONE, 0},
};

const struct screen map_screen = {
    .draw = draw_study_screen,
    .bindings = {stepping_keys, experiment_keys, viewing_keys, own_keys, global_keys},
    .point = point_at_study,
};
