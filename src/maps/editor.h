/* Changes to a problem, each of which can be undone. Searches on its map must start again after. */
#ifndef MAPS_EDITOR_H
#define MAPS_EDITOR_H

#include "maps/problem.h"

enum change_kind {
    CHANGE_TERRAIN,
    CHANGE_START,
    CHANGE_GOAL, /* `old` is whether the node was one */
    CHANGE_COST,
    CHANGE_H
};

struct change {
    enum change_kind kind;
    size_t index; /* a node, or an edge */
    astar_cost old;
    bool begins_edit;
};

/* Start from a zeroed one. */
struct editor {
    ARRAY_OF(struct change);
    size_t saved_at; /* the count of changes when last saved; SIZE_MAX once undone past that */
    bool has_begun;
};

/* The changes from here to the next call are undone together. */
void editor_begin(struct editor *editor);
/* Those that can fail change nothing then. */
bool editor_paint(struct editor *editor, struct problem *problem, astar_node cell, int terrain,
                  struct diagnostic *error);
bool editor_set_start(struct editor *editor, struct problem *problem, astar_node node,
                      struct diagnostic *error);
/* Makes a node the only goal. */
bool editor_move_goal(struct editor *editor, struct problem *problem, astar_node node,
                      struct diagnostic *error);
bool editor_toggle_goal(struct editor *editor, struct problem *problem, astar_node node,
                        struct diagnostic *error);
void editor_set_cost(struct editor *editor, struct problem *problem, size_t edge, astar_cost cost);
void editor_set_h(struct editor *editor, struct problem *problem, astar_node node, astar_cost h);
/* False if there is nothing to undo. */
bool editor_undo(struct editor *editor, struct problem *problem);
bool editor_has_unsaved(const struct editor *editor);
void editor_free(struct editor *editor);

#endif
