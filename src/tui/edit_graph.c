/* The graph editor: an edge's cost, a node's h, the start and the goals. */
#include "maps/cost_input.h"
#include "tui/edit.h"

static bool touches(const astar_map *map, size_t edge, astar_node node) {
    return astar_graph_edge(map, edge).from == node || astar_graph_edge(map, edge).to == node;
}

/* The cursor's next edge after the picked one, going round. */
static void pick_edge(struct app *app, int key) {
    (void)key;
    struct study *study = &app->study;
    size_t count = astar_graph_edge_count(study->problem.map);
    size_t first = study->cursor_edge == NO_EDGE ? 0 : study->cursor_edge + 1;
    study->cursor_edge = NO_EDGE;
    for (size_t i = 0; i < count && study->cursor_edge == NO_EDGE; i++) {
        if (touches(study->problem.map, (first + i) % count, study->cursor)) {
            study->cursor_edge = (first + i) % count;
        }
    }
    if (study->cursor_edge == NO_EDGE) {
        app_say_message(app, ROLE_BAD, MSG_NO_EDGES);
    }
}

static struct sentence about_edge(const struct app *app, enum message message) {
    const astar_map *map = app->study.problem.map;
    struct astar_edge edge = astar_graph_edge(map, app->study.cursor_edge);
    return SAY(app->language, message, {"from", astar_graph_name(map, edge.from)},
               {"arrow", edge.both_ways ? "--" : "->"}, {"to", astar_graph_name(map, edge.to)},
               {"cost", number_exact(edge.cost).text});
}

static bool set_cost(struct app *app, const char *text, struct diagnostic *error) {
    astar_cost cost = 0;
    if (!cost_parse(text, NOWHERE, &cost, error)) {
        return false;
    }
    editor_begin(&app->editing.changes);
    editor_set_cost(&app->editing.changes, &app->study.problem, app->study.cursor_edge, cost);
    edit_commit(app);
    return true;
}

static void ask_cost(struct app *app, int key) {
    struct study *study = &app->study;
    if (study->cursor_edge == NO_EDGE) {
        pick_edge(app, key);
    }
    if (study->cursor_edge != NO_EDGE) {
        astar_cost cost = astar_graph_edge(study->problem.map, study->cursor_edge).cost;
        prompt_ask(app, about_edge(app, MSG_ASK_COST).text, number_exact(cost).text, set_cost);
    }
}

static bool set_h(struct app *app, const char *text, struct diagnostic *error) {
    struct problem *problem = &app->study.problem;
    astar_cost h = 0;
    if (!cost_parse(text, NOWHERE, &h, error)) {
        return false;
    }
    enum astar_heuristic in_use = problem->setup.options.heuristic;
    if (in_use != ASTAR_H_DEFAULT && in_use != ASTAR_H_TABLE) {
        app_say_message(app, ROLE_KEY, MSG_TABLE_NOT_IN_USE);
    }
    editor_begin(&app->editing.changes);
    editor_set_h(&app->editing.changes, problem, app->study.cursor, h);
    edit_commit(app);
    return true;
}

static struct sentence about_node(const struct app *app, enum message message) {
    const astar_map *map = app->study.problem.map;
    return SAY(app->language, message, {"node", astar_graph_name(map, app->study.cursor)},
               {"h", number_exact(astar_graph_h(map, app->study.cursor)).text});
}

static void ask_h(struct app *app, int key) {
    (void)key;
    astar_cost h = astar_graph_h(app->study.problem.map, app->study.cursor);
    prompt_ask(app, about_node(app, MSG_ASK_H).text, number_exact(h).text, set_h);
}

static void move(struct app *app, int key) {
    app->study.cursor_edge = NO_EDGE;
    move_cursor(app, key);
}

static void point(struct app *app, struct input input, struct target target) {
    struct study *study = &app->study;
    if (input.kind == INPUT_CLICK && target.kind == TARGET_NODE) {
        study->cursor = target.id;
        study->cursor_edge = NO_EDGE;
    } else if (input.kind == INPUT_CLICK && target.kind == TARGET_EDGE) {
        study->cursor = astar_graph_edge(study->problem.map, target.id).from;
        study->cursor_edge = target.id;
        ask_cost(app, 0);
    } else {
        point_at_study(app, input, target);
    }
}

static void draw(struct app *app, struct rect area) {
    bool has_edge = app->study.cursor_edge != NO_EDGE;
    edit_draw(app, area,
              (has_edge ? about_edge(app, MSG_AT_EDGE) : about_node(app, MSG_AT_NODE)).text);
}

static const struct binding keys[] = {
    {{K_LEFT, K_RIGHT, K_UP, K_DOWN}, move, MSG_KEY_CURSOR, MSG_NONE, 0},
    {{' '}, pick_edge, MSG_KEY_PICK_EDGE, MSG_NONE, 0},
    {{'c'}, ask_cost, MSG_KEY_SET_COST, MSG_HINT_COST, 1},
    {{'h'}, ask_h, MSG_KEY_SET_H, MSG_HINT_H, 1},
    {{0}, NULL, MSG_NONE, MSG_NONE, 0},
};

const struct screen graph_edit_screen = {
    .draw = draw,
    .bindings = {keys, edit_keys, stepping_keys, viewing_keys, global_keys},
    .point = point,
    .leave = edit_leave,
};
