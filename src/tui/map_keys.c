/* The keys that move through a study, and those that change how it is shown. */
#include "base/minmax.h"
#include "draw/view/views.h"
#include "tui/app.h"

static bool is_held_by_question(struct app *app) {
    bool is_held = app->study.is_asking && study_step(&app->study) == app->study.asked_at;
    if (is_held) {
        app_say_message(app, ROLE_KEY, MSG_ANSWER_FIRST);
    }
    return is_held;
}

static void step(struct app *app, int key) {
    playback_stop(app);
    if (key == K_LEFT || key == 'b' || key == K_PAGE_UP) {
        study_back(&app->study);
    } else if (!study_forward(&app->study)) {
        is_held_by_question(app);
    }
}

static void jump(struct app *app, int key) {
    playback_stop(app);
    study_go(&app->study, key == K_HOME ? 0 : SIZE_MAX);
    if (key == K_END) {
        is_held_by_question(app);
    }
}

static bool go_to_typed_step(struct app *app, const char *text, struct diagnostic *error) {
    uint64_t number = 0;
    if (!number_parse_count(text, &number)) {
        return FAIL(error, NOWHERE, MSG_BAD_STEP, {"value", text});
    }
    study_go(&app->study, (size_t)number);
    return true;
}

static void ask_step(struct app *app, int key) {
    (void)key;
    prompt_ask(app, message_text(app->language, MSG_ASK_STEP), "", go_to_typed_step);
}

static void switch_view(struct app *app, int key) {
    (void)key;
    struct study *study = &app->study;
    study->view = study->view == VIEW_STEP ? VIEW_COMPARE : VIEW_STEP;
    study->is_by_line = false;
    study->zoom = 0;
    study_go(study, study->wanted_step);
}

static void toggle_by_line(struct app *app, int key) {
    (void)key;
    study_set_by_line(&app->study, !app->study.is_by_line);
}

/* Whether two runs that did the same in the step before do not in this one. */
static bool is_parting(const struct race *race, size_t step) {
    for (size_t first = 0; first < race->count; first++) {
        for (size_t second = first + 1; second < race->count; second++) {
            if (race_differs(race, (struct difference){step, first, second}) &&
                !race_differs(race, (struct difference){step - 1, first, second})) {
                return true;
            }
        }
    }
    return false;
}

static void next_difference(struct app *app, int key) {
    struct study *study = &app->study;
    playback_stop(app);
    if (study->is_asking) {
        app_say_message(app, ROLE_KEY, MSG_ANSWER_FIRST);
        return;
    }
    struct difference difference;
    race_work(&study->race, study_step(study) + 1);
    bool is_found = race_next_difference(&study->race, study_step(study), &difference);
    while (is_found && key == 'D' && !is_parting(&study->race, difference.step)) {
        is_found = race_next_difference(&study->race, difference.step, &difference);
    }
    if (!is_found) {
        bool is_sure = race_length_is_known(&study->race);
        app_say_message(app, ROLE_TEXT, is_sure ? MSG_NO_DIFFERENCE : MSG_NO_DIFFERENCE_YET);
        return;
    }
    study->view = VIEW_COMPARE;
    study->is_by_line = false;
    study_go(study, difference.step);
    app_say(app, ROLE_STRONG, describe_difference(study, difference.step, app->language).text);
}

static void choose_run(struct app *app, int key) {
    struct study *study = &app->study;
    if ((size_t)(key - '1') < study->race.count) {
        study->view = study->is_inspecting ? study->view : VIEW_STEP;
        study_set_focus(study, (size_t)(key - '1'));
    }
}

const struct binding stepping_keys[] = {
    {{K_LEFT, K_RIGHT, 'b', 'n', K_PAGE_UP, K_PAGE_DOWN}, step, MSG_KEY_STEP, MSG_HINT_STEP, 2},
    {{' '}, playback_toggle, MSG_KEY_PLAY, MSG_HINT_PLAY, 1},
    {{'<', '>'}, playback_change_speed, MSG_KEY_SPEED, MSG_NONE, 0},
    {{K_HOME, K_END}, jump, MSG_KEY_ENDS, MSG_NONE, 0},
    {{'g'}, ask_step, MSG_KEY_GO, MSG_NONE, 0},
    {{K_TAB}, switch_view, MSG_KEY_VIEW, MSG_HINT_VIEW, 1},
    {{'1', '2', '3', '4'}, choose_run, MSG_KEY_RUN, MSG_NONE, 0},
    {{'f'}, toggle_by_line, MSG_KEY_BY_LINE, MSG_NONE, 0},
    {{'d'}, next_difference, MSG_KEY_DIFFERENCE, MSG_NONE, 0},
    {{'D'}, next_difference, MSG_KEY_PARTING, MSG_NONE, 0},
    {{0}, NULL, MSG_NONE, MSG_NONE, 0},
};

static void cycle_overlay(struct app *app, int key) {
    static const enum message meanings[] = {MSG_OVERLAY_F,     MSG_OVERLAY_G,
                                            MSG_OVERLAY_H,     MSG_OVERLAY_PARENTS,
                                            MSG_OVERLAY_ORDER, MSG_OVERLAY_CONTOURS};
    struct study *study = &app->study;
    study->overlay = (study->overlay + (key == 'v' ? 1 : OVERLAY_COUNT - 1)) % OVERLAY_COUNT;
    bool is_number = study->overlay != OVERLAY_PARENTS && study->overlay != OVERLAY_CONTOURS;
    if (study->overlay != OVERLAY_CONTOURS) {
        app_say(app, ROLE_TEXT,
                SAY(app->language,
                    is_number && !study->framing.shows_values ? MSG_OVERLAY_NEEDS_ZOOM
                                                              : MSG_OVERLAY_SHOWN,
                    {"what", message_text(app->language, meanings[study->overlay])})
                    .text);
    }
}

static void zoom(struct app *app, int key) {
    struct study *study = &app->study;
    int deepest = study->framing.deepest_zoom;
    int from = min_int(study->zoom, deepest);
    study->zoom = clamp_int(from + (key == '-' || key == '_' ? -1 : 1), 0, deepest);
    if (study->zoom == 0) {
        study->panned_to = ASTAR_NO_NODE;
    }
}

static void pan(struct app *app, int key) {
    struct study *study = &app->study;
    if (key == 'c') {
        study->panned_to = ASTAR_NO_NODE;
    } else if (study->framing.is_partial) {
        astar_node center = study_camera(study, study->focus).center;
        study->panned_to = map_picture_toward(&study->picture, center, key_dx(key), key_dy(key),
                                              study->framing.stride);
    }
}

static void scroll_panel(struct app *app, int key) {
    enum panel panel = key == '[' || key == ']' ? PANEL_CLOSED : PANEL_TEXT;
    panel = key == K_UP || key == K_DOWN ? PANEL_OPEN : panel;
    int *scroll = &app->study.scroll[panel];
    *scroll = max_int(0, *scroll + (key == K_UP || key == '[' || key == '{' ? -1 : 1));
}

static void flag_lone(struct app *app, int key) {
    (void)key;
    app->study.flagging = app->study.flagging == FLAG_LONE ? FLAG_NOTHING : FLAG_LONE;
}

static void tell_audit(struct app *app) {
    struct study *study = &app->study;
    const struct audit *audit = study_worst_audit(study);
    if (audit == NULL) {
        app_say_message(app, ROLE_TEXT, MSG_NO_H_TO_AUDIT);
    } else if (audit->offender_count == 0) {
        app_say_message(app, ROLE_GOOD,
                        study_is_weighted(study) ? MSG_NO_OFFENDERS_UNWEIGHTED : MSG_NO_OFFENDERS);
    } else {
        const struct findings *worst =
            audit->admissible ? &audit->inconsistent_edges : &audit->overestimates;
        study->flagging = FLAG_OFFENDERS;
        app_say(app, ROLE_BAD, audit_describe_finding(app->language, audit, &worst->worst[0]).text);
    }
}

static void flag_offenders(struct app *app, int key) {
    (void)key;
    struct study *study = &app->study;
    struct diagnostic error;
    if (study->flagging == FLAG_OFFENDERS) {
        study->flagging = FLAG_NOTHING;
    } else if (study->is_asking) {
        app_say_message(app, ROLE_KEY, MSG_ANSWER_FIRST);
    } else if (study_audit(study, &error)) {
        tell_audit(app);
    } else {
        app_complain(app, &error);
    }
}

const struct binding viewing_keys[] = {
    {{'v', 'V'}, cycle_overlay, MSG_KEY_VALUES, MSG_HINT_VALUES, 1},
    {{'+', '-', '=', '_'}, zoom, MSG_KEY_ZOOM, MSG_HINT_ZOOM, 2},
    {{'H', 'J', 'K', 'L', K_SHIFT_LEFT, K_SHIFT_DOWN, K_SHIFT_UP, K_SHIFT_RIGHT},
     pan,
     MSG_KEY_PAN,
     MSG_NONE,
     0},
    {{'c'}, pan, MSG_KEY_FOLLOW, MSG_NONE, 0},
    {{K_UP, K_DOWN}, scroll_panel, MSG_KEY_SCROLL_OPEN, MSG_NONE, 0},
    {{'[', ']'}, scroll_panel, MSG_KEY_SCROLL_CLOSED, MSG_NONE, 0},
    {{'{', '}'}, scroll_panel, MSG_KEY_SCROLL_TEXT, MSG_NONE, 0},
    {{'x'}, flag_lone, MSG_KEY_LONE, MSG_NONE, 0},
    {{'a'}, flag_offenders, MSG_KEY_AUDIT, MSG_NONE, 0},
    {{0}, NULL, MSG_NONE, MSG_NONE, 0},
};
