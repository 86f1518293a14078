/* The study by itself or with a cursor, and what every screen that shows it has in common. */
#include "tui/app.h"

enum {
    WHEEL_ROWS = 2
};

static const struct screen inspect_screen;

struct sentence app_title(const struct app *app) {
    bool is_edited = editor_has_unsaved(&app->study.edits);
    return SAY(app->language, is_edited ? MSG_TITLE_EDITED : MSG_TITLE,
               {"title", problem_title(&app->study.problem, app->language)});
}

struct rect inside_bars(struct rect area) {
    return (struct rect){area.x + 1, area.y + 1, area.width - 2, area.height - 2};
}

struct rect app_draw_bars(struct app *app, struct rect area, const char *title) {
    struct rect inside = inside_bars(area);
    app->status_row = inside.y + inside.height - 1;
    draw_title_bar(&app->canvas, rect_cut_top(&area, 1), &app->study, title);
    return inside;
}

/* After the view, because the legend tells of what that drew. */
void app_draw_legend(struct app *app) {
    draw_footer(&app->canvas, (struct rect){1, app->status_row + 1, app->canvas.width - 2, 1},
                &app->display, playback_state(app).text);
}

void app_draw_study(struct app *app, struct rect area, bool explains) {
    draw_study(&app->canvas, area, &app->display, explains);
    app_draw_legend(app);
    app->has_drawn_study = true;
}

enum message hint_for_quiz(const struct quiz *quiz, enum message hint) {
    switch (hint) {
    case MSG_HINT_GO_ON:
        return !quiz->is_open ? hint
                              : (quiz_has_answer(quiz) ? MSG_HINT_ANSWER : MSG_HINT_SHOW_ANSWER);
    case MSG_HINT_PICK:
        return quiz->is_open && !question_wants_number(&quiz->question) ? hint : MSG_NONE;
    case MSG_HINT_STEP:
    case MSG_HINT_PLAY:
        return quiz->is_open ? MSG_NONE : hint;
    default:
        return hint;
    }
}

static bool go_to_typed_step(struct app *app, const char *text) {
    uint64_t number = 0;
    if (!number_parse_count(text, &number)) {
        return FAIL(&app->error, NOWHERE, MSG_BAD_STEP, {"value", text});
    }
    study_go(&app->study, (size_t)number);
    return true;
}

static bool find_typed_node(struct app *app, const char *text) {
    return study_find(&app->study, text, &app->error);
}

static void inspect(struct app *app, astar_node node) {
    if (app_top(app) != &inspect_screen) {
        app_push(app, &inspect_screen);
        /* Without the audit, all but the true cost can still be shown. */
        const astar_map *map = app->study.problem.map;
        app_check(app, !astar_heuristic_suits(map, ASTAR_H_PERFECT) ||
                           study_audit(&app->study, &app->error));
    }
    study_inspect(&app->study, node);
}

static void stop_inspecting(struct app *app) {
    study_inspect(&app->study, ASTAR_NO_NODE);
}

static void tell_overlay(struct app *app) {
    static const enum message meanings[] = {MSG_OVERLAY_F, MSG_OVERLAY_G, MSG_OVERLAY_H,
                                            MSG_OVERLAY_PARENTS, MSG_OVERLAY_ORDER};
    enum overlay overlay = app->study.overlay;
    bool shows = overlay == OVERLAY_PARENTS || app->display.framing.shows_values;
    if (overlay != OVERLAY_CONTOURS) {
        APP_SAY(app, ROLE_TEXT, shows ? MSG_OVERLAY_SHOWN : MSG_OVERLAY_NEEDS_ZOOM,
                {"what", message_text(app->language, meanings[overlay])});
    }
}

/* The requests that are measured on the picture. */
static void move_over_picture(struct app *app, struct request request) {
    struct study *study = &app->study;
    struct display *display = &app->display;
    struct framing framing = display->framing;
    enum astar_direction way = (enum astar_direction)request.value;
    if (request.name == REQUEST_ZOOM) {
        study_zoom(study, request.value, framing.deepest_zoom);
    } else if (request.name != REQUEST_PAN && study->shows_tree &&
               (display->map_area.width == 0 || study_cursor_entry(study) != NO_ENTRY)) {
        study_select_entry(study, display_entry_toward(display, way));
    } else if (request.name != REQUEST_PAN) {
        int stride = request.name == REQUEST_CURSOR ? framing.cells_across : framing.stride;
        study_move_cursor(study, display_toward(display, study->cursor, way, stride));
    } else if (framing.is_partial) {
        astar_node center = study_center(study, study->focus);
        study_pan(study, display_toward(display, center, way, framing.stride));
    }
}

static void tell_study(struct app *app, struct request request) {
    enum request_name name = request.name;
    if (name == REQUEST_BACK_OUT && app->playback.is_playing) {
        playback_stop(app);
        return;
    }
    if (name == REQUEST_STEP || name == REQUEST_GO || name == REQUEST_DIFFERENCE ||
        name == REQUEST_PARTING) {
        playback_stop(app);
    }
    app_reply(app, study_request(&app->study, request, app->language));
    if (name == REQUEST_WALK && app->study.is_walking) {
        playback_stop(app);
        playback_toggle(app);
    }
    if (name == REQUEST_VALUES) {
        tell_overlay(app);
    }
}

static void ask_step(struct app *app) {
    prompt_ask(app, message_text(app->language, MSG_ASK_STEP), "", go_to_typed_step);
}

static void ask_node(struct app *app) {
    prompt_ask(app, message_text(app->language, MSG_ASK_NODE), "", find_typed_node);
}

/* Those that would change the runs or put others in their place, or that need a search's reasons.
 */
static bool is_barred_in_replay(enum request_name name) {
    return name == REQUEST_OPTIONS || name == REQUEST_EDIT || name == REQUEST_PREDICT ||
           name == REQUEST_RELOAD || name == REQUEST_MENU || name == REQUEST_BY_LINE ||
           (name >= REQUEST_SET_START && name <= REQUEST_UNDO);
}

void map_handle(struct app *app, struct request request) {
    static app_action *const actions[] = {
        [REQUEST_PLAY] = playback_toggle, [REQUEST_ASK_STEP] = ask_step,
        [REQUEST_ASK_NODE] = ask_node,    [REQUEST_OPTIONS] = options_open,
        [REQUEST_EDIT] = edit_open,       [REQUEST_PREDICT] = predict_open,
        [REQUEST_MENU] = start_open,      [REQUEST_SAVE] = app_save,
        [REQUEST_RELOAD] = app_reload,
    };
    if (study_is_replay(&app->study) && is_barred_in_replay(request.name)) {
        APP_SAY(app, ROLE_KEY, MSG_REPLAY_IS_FIXED, NO_FILLS);
    } else if (request.name < COUNT_OF(actions) && actions[request.name] != NULL) {
        actions[request.name](app);
    } else if (request.name >= REQUEST_ZOOM && request.name <= REQUEST_CURSOR_FAR) {
        move_over_picture(app, request);
    } else if (request.name == REQUEST_SPEED) {
        playback_change_speed(app, request.value);
    } else if (request.name == REQUEST_INSPECT) {
        inspect(app, study_center(&app->study, app->study.focus));
    } else {
        tell_study(app, request);
    }
}

static void focus_pane_at(struct app *app, struct input input) {
    struct study *study = &app->study;
    for (size_t i = 0; study->view == VIEW_COMPARE && !study->is_asking && i < study->race.count;
         i++) {
        if (rect_holds(app->display.panes[i], input.x, input.y)) {
            study_set_focus(study, i);
        }
    }
}

static void turn_wheel(struct app *app, struct input input, struct target target) {
    struct study *study = &app->study;
    for (enum study_panel panel = 0; panel < PANEL_COUNT; panel++) {
        if (rect_holds(app->display.panels[panel], input.x, input.y)) {
            study_scroll_to(study, panel, study->scroll[panel] + WHEEL_ROWS * input.turn);
            return;
        }
    }
    if (target.kind == TARGET_NODE) {
        study_pan(study, input.turn < 0 ? target.id : study->panned_to);
        map_handle(app, (struct request){REQUEST_ZOOM, -input.turn});
    }
}

void map_point(struct app *app, struct input input, struct target target) {
    if (input.kind == INPUT_WHEEL) {
        turn_wheel(app, input, target);
    } else if (target.kind == TARGET_STEP) {
        map_handle(app, (struct request){REQUEST_GO, (int)target.id});
    } else if (input.kind == INPUT_CLICK && target.kind == TARGET_RUN) {
        map_handle(app, (struct request){REQUEST_SHOW_RUN, (int)target.id});
    } else if (input.kind == INPUT_CLICK && target.kind == TARGET_NODE) {
        focus_pane_at(app, input);
        inspect(app, target.id);
        uint32_t entry = canvas_cell(&app->canvas, input.x, input.y)->entry;
        if (entry > 0 &&
            snapshot_has_entry(study_snapshot(&app->study, app->study.focus), entry - 1)) {
            study_select_entry(&app->study, entry - 1);
        }
    }
}

static void draw(struct app *app, struct rect area) {
    app_draw_study(app, app_draw_bars(app, area, app_title(app).text), true);
}

static enum message adapt_hint(struct app *app, enum message hint) {
    bool is_barred = hint == MSG_HINT_OPTIONS || hint == MSG_HINT_EDIT ||
                     hint == MSG_HINT_PREDICT || hint == MSG_HINT_MENU;
    bool has_path = snapshot_status(study_snapshot(&app->study, app->study.focus)) == RUN_FOUND;
    bool is_idle =
        (hint == MSG_HINT_WALK && !has_path) || (is_barred && study_is_replay(&app->study));
    return is_idle ? MSG_NONE : hint;
}

const struct screen map_screen = {
    .adapt_hint = adapt_hint,
    .keys = KEYS_EXPERIMENT | KEYS_MAP | KEYS_SEARCH,
    .draw = draw,
    .handle = map_handle,
    .point = map_point,
};

static const struct screen inspect_screen = {
    .keys = KEYS_INSPECT | KEYS_SEARCH,
    .draw = draw,
    .handle = map_handle,
    .point = map_point,
    .leave = stop_inspecting,
};
