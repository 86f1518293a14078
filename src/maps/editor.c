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

/* Makes a change, and returns the value that it replaces. */
static astar_cost exchange(struct problem *problem, struct change change) {
    astar_node node = (astar_node)change.index;
    astar_cost old = 0;
    switch (change.kind) {
    case CHANGE_TERRAIN:
        old = astar_grid_terrain(problem->map)[node];
        astar_grid_set(problem->map, node, (int)change.value);
        break;
    case CHANGE_START:
        old = problem->setup.start;
        problem->setup.start = (astar_node)change.value;
        break;
    case CHANGE_COST:
        old = astar_graph_edge(problem->map, change.index).cost;
        astar_graph_set_cost(problem->map, change.index, change.value);
        break;
    case CHANGE_SHAPE:
        version_exchange(change.version, problem);
        break;
    case CHANGE_H:
        old = astar_graph_h(problem->map, node);
        astar_graph_set_h(problem->map, node, change.value);
        break;
    default:
        old = setup_is_goal(&problem->setup, node);
        set_goal(&problem->setup, node, change.value != 0);
    }
    return old;
}

static void make(struct editor *editor, struct problem *problem, struct change change) {
    astar_cost old = exchange(problem, change);
    if (old != change.value || change.kind == CHANGE_SHAPE) {
        ARRAY_PUSH(editor, (struct change){change.kind, change.index, old, !editor->has_begun,
                                           change.version});
        editor->has_begun = true;
    }
}

void editor_begin(struct editor *editor) {
    editor->has_begun = false;
}

static enum message objection(const struct problem *problem, struct change change) {
    const struct setup *setup = &problem->setup;
    astar_node node = (astar_node)change.index;
    if (change.kind == CHANGE_TERRAIN) {
        bool is_end = node == setup->start || setup_is_goal(setup, node);
        return is_end && change.value == ASTAR_WALL ? MSG_EDIT_WALL_ON_ENDPOINT : MSG_NONE;
    }
    if (change.kind == CHANGE_GOAL && map_kind(problem->map)->one_goal != MSG_NONE) {
        return map_kind(problem->map)->one_goal;
    }
    if (change.kind == CHANGE_GOAL && setup->goal_count == (change.value ? ASTAR_MAX_GOALS : 1)) {
        return change.value ? MSG_LIMIT_GOALS : MSG_EDIT_LAST_GOAL;
    }
    bool is_on_wall = change.kind < CHANGE_COST && !astar_map_is_passable(problem->map, node);
    return is_on_wall ? MSG_EDIT_ENDPOINT_ON_WALL : MSG_NONE;
}

bool editor_change(struct editor *editor, struct problem *problem, struct change change,
                   struct diagnostic *error) {
    enum message reason = objection(problem, change);
    if (reason != MSG_NONE) {
        return FAIL(error, NOWHERE, reason, {"limit", number_count(ASTAR_MAX_GOALS).text});
    }
    for (size_t i = problem->setup.goal_count; change.kind == CHANGE_ONLY_GOAL && i-- > 0;) {
        if (problem->setup.goals[i] != change.index) {
            make(editor, problem,
                 (struct change){CHANGE_GOAL, problem->setup.goals[i], .value = 0});
        }
    }
    if (change.kind == CHANGE_MOVED_GOAL) {
        make(editor, problem, (struct change){CHANGE_GOAL, (size_t)change.value, .value = false});
        change = (struct change){CHANGE_GOAL, change.index, .value = true};
    }
    make(editor, problem, change);
    return true;
}

bool editor_undo(struct editor *editor, struct problem *problem) {
    bool has_changes = editor->count > 0;
    for (bool is_whole = !has_changes; !is_whole;) {
        struct change last = editor->items[--editor->count];
        exchange(problem, last);
        if (last.version != NULL) {
            version_free(editor->undone);
            editor->undone = last.version;
        }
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
    for (size_t i = 0; i < editor->count; i++) {
        version_free(editor->items[i].version);
    }
    version_free(editor->undone);
    ARRAY_FREE(editor);
}
