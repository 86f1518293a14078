/* A cursor on the map, and all about the node under it. */
#include "draw/view/views.h"
#include "tui/app.h"

void inspect_open(struct app *app, astar_node node) {
    struct study *study = &app->study;
    struct diagnostic error;
    if (app_top(app) != &inspect_screen) {
        app_push(app, &inspect_screen);
        /* Without the audit, all but the true cost can still be shown. */
        if (!study_audit(study, &error)) {
            app_complain(app, &error);
        }
    }
    study->is_inspecting = true;
    study->cursor = node;
    study->scroll[PANEL_TEXT] = 0;
}

static void leave(struct app *app) {
    app->study.is_inspecting = false;
    app->study.cursor = ASTAR_NO_NODE;
}

void move_cursor(struct app *app, int key) {
    struct study *study = &app->study;
    bool is_arrow = key >= K_UP && key <= K_LEFT;
    int stride = is_arrow ? study->framing.cells_across : study->framing.stride;
    study->cursor = map_picture_toward(&study->picture, study->cursor, key_dx(key), key_dy(key),
                                       stride > 0 ? stride : 1);
    study->panned_to = ASTAR_NO_NODE;
    study->scroll[PANEL_TEXT] = 0;
}

/* To the first milestone after this step, and from the last round to the first. */
static void jump_to_milestone(struct app *app, int key) {
    (void)key;
    struct milestones history = {0};
    inspected_history(&app->study, &history);
    size_t next = 0;
    while (next < history.count && history.items[next].step <= study_step(&app->study)) {
        next++;
    }
    if (history.count > 0) {
        study_go(&app->study, history.items[next % history.count].step);
    }
    ARRAY_FREE(&history);
}

static void go_to_parent(struct app *app, int key) {
    (void)key;
    struct study *study = &app->study;
    astar_node parent = snapshot_inspect(study_snapshot(study, study->focus), study->cursor).parent;
    study->cursor = parent != ASTAR_NO_NODE ? parent : study->cursor;
}

/* A narrow pane shows only the start of each name, so that is enough to type. */
static bool find_typed_node(struct app *app, const char *text, struct diagnostic *error) {
    const astar_map *map = app->study.problem.map;
    astar_node node = 0;
    if (!node_parse(map, text, NOWHERE, &node, error)) {
        node = node_starting_with(map, text);
    }
    if (node == ASTAR_NO_NODE) {
        return false;
    }
    app->study.cursor = node;
    app->study.panned_to = ASTAR_NO_NODE;
    return true;
}

void ask_for_node(struct app *app, int key) {
    (void)key;
    prompt_ask(app, message_text(app->language, MSG_ASK_NODE), "", find_typed_node);
}

static const struct binding keys[] = {
    {{K_LEFT, K_RIGHT, K_UP, K_DOWN}, move_cursor, MSG_KEY_CURSOR, MSG_HINT_MOVE, 4},
    {{'H', 'J', 'K', 'L', K_SHIFT_LEFT, K_SHIFT_DOWN, K_SHIFT_UP, K_SHIFT_RIGHT},
     move_cursor,
     MSG_KEY_CURSOR_FAR,
     MSG_NONE,
     0},
    {{K_ENTER}, jump_to_milestone, MSG_KEY_MILESTONE, MSG_HINT_MILESTONE, 1},
    {{K_ESCAPE, 'i'}, app_back, MSG_KEY_BACK, MSG_HINT_BACK, 1},
    {{'u'}, go_to_parent, MSG_KEY_PARENT, MSG_HINT_PARENT, 1},
    {{'/'}, ask_for_node, MSG_KEY_FIND, MSG_HINT_FIND, 1},
    {{0}, NULL, MSG_NONE, MSG_NONE, 0},
};

const struct screen inspect_screen = {
    .draw = draw_study_screen,
    .bindings = {keys, stepping_keys, viewing_keys, global_keys},
    .point = point_at_study,
    .leave = leave,
};
