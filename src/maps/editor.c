#include "maps/editor.h"

#include "maps/node_name.h"
#include "text/number.h"

static void set_goal(struct setup *setup, astar_node node, bool is_goal) {
    size_t kept = 0;
    for (size_t i = 0; i < setup->goal_count; i++) {
        if (setup->goals[i] != node) {
            setup->goals[kept++] = setup->goals[i];
        }
    }
    setup->goal_count = kept;
    if (is_goal) {
        setup->goals[setup->goal_count++] = node;
    }
}

/* Sets a value, and returns the one it replaces. */
static astar_cost exchange(struct problem *problem, enum change_kind kind, size_t index,
                           astar_cost value) {
    astar_node node = (astar_node)index;
    astar_cost old = 0;
    switch (kind) {
    case CHANGE_TERRAIN:
        old = astar_grid_terrain(problem->map)[node];
        astar_grid_set(problem->map, node, (int)value);
        break;
    case CHANGE_START:
        old = problem->setup.start;
        problem->setup.start = (astar_node)value;
        break;
    case CHANGE_GOAL:
        old = setup_is_goal(&problem->setup, node);
        set_goal(&problem->setup, node, value != 0);
        break;
    case CHANGE_COST:
        old = astar_graph_edge(problem->map, index).cost;
        astar_graph_set_cost(problem->map, index, value);
        break;
    default:
        old = astar_graph_h(problem->map, node);
        astar_graph_set_h(problem->map, node, value);
    }
    return old;
}

static void change(struct editor *editor, struct problem *problem, enum change_kind kind,
                   size_t index, astar_cost value) {
    astar_cost old = exchange(problem, kind, index, value);
    if (old != value) {
        ARRAY_PUSH(editor, (struct change){kind, index, old, !editor->has_begun});
        editor->has_begun = true;
    }
}

void editor_begin(struct editor *editor) {
    editor->has_begun = false;
}

bool editor_paint(struct editor *editor, struct problem *problem, astar_node cell, int terrain,
                  struct diagnostic *error) {
    if (terrain == ASTAR_WALL &&
        (cell == problem->setup.start || setup_is_goal(&problem->setup, cell))) {
        return FAIL(error, NOWHERE, MSG_EDIT_WALL_ON_ENDPOINT, NO_FILLS);
    }
    change(editor, problem, CHANGE_TERRAIN, cell, terrain);
    return true;
}

static bool check_open(const struct problem *problem, astar_node node, struct diagnostic *error) {
    return astar_map_is_passable(problem->map, node) ||
           FAIL(error, NOWHERE, MSG_EDIT_ENDPOINT_ON_WALL, NO_FILLS);
}

bool editor_set_start(struct editor *editor, struct problem *problem, astar_node node,
                      struct diagnostic *error) {
    if (!check_open(problem, node, error)) {
        return false;
    }
    change(editor, problem, CHANGE_START, 0, node);
    return true;
}

bool editor_move_goal(struct editor *editor, struct problem *problem, astar_node node,
                      struct diagnostic *error) {
    if (!check_open(problem, node, error)) {
        return false;
    }
    for (size_t i = problem->setup.goal_count; i-- > 0;) {
        if (problem->setup.goals[i] != node) {
            change(editor, problem, CHANGE_GOAL, problem->setup.goals[i], false);
        }
    }
    change(editor, problem, CHANGE_GOAL, node, true);
    return true;
}

bool editor_toggle_goal(struct editor *editor, struct problem *problem, astar_node node,
                        struct diagnostic *error) {
    bool is_goal = setup_is_goal(&problem->setup, node);
    if (is_goal && problem->setup.goal_count == 1) {
        return FAIL(error, NOWHERE, MSG_EDIT_LAST_GOAL, NO_FILLS);
    }
    if (!is_goal && problem->setup.goal_count == ASTAR_MAX_GOALS) {
        return FAIL(error, NOWHERE, MSG_LIMIT_GOALS, {"limit", number_count(ASTAR_MAX_GOALS).text});
    }
    if (!check_open(problem, node, error)) {
        return false;
    }
    change(editor, problem, CHANGE_GOAL, node, !is_goal);
    return true;
}

void editor_set_cost(struct editor *editor, struct problem *problem, size_t edge, astar_cost cost) {
    change(editor, problem, CHANGE_COST, edge, cost);
}

void editor_set_h(struct editor *editor, struct problem *problem, astar_node node, astar_cost h) {
    change(editor, problem, CHANGE_H, node, h);
}

bool editor_undo(struct editor *editor, struct problem *problem) {
    bool has_changes = editor->count > 0;
    for (bool is_whole = !has_changes; !is_whole;) {
        struct change last = editor->items[--editor->count];
        exchange(problem, last.kind, last.index, last.old);
        is_whole = last.begins_edit;
    }
    if (editor->count < editor->saved_at) {
        editor->saved_at = SIZE_MAX;
    }
    editor->has_begun = false;
    return has_changes;
}

bool editor_has_unsaved(const struct editor *editor) {
    return editor->count != editor->saved_at;
}

void editor_free(struct editor *editor) {
    ARRAY_FREE(editor);
    *editor = (struct editor){0};
}
