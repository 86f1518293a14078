/* Changes to a problem, each of which can be undone. Searches on its map must start again after. */
#ifndef MAPS_EDITOR_H
#define MAPS_EDITOR_H

#include "maps/problem.h"
#include "maps/rework.h"

enum change_kind {
    CHANGE_TERRAIN,
    CHANGE_START,
    CHANGE_GOAL,       /* the value is whether the node is one */
    CHANGE_ONLY_GOAL,  /* the same, but no other goal stays */
    CHANGE_MOVED_GOAL, /* the node is a goal in place of the value, which was one */
    CHANGE_COST,
    CHANGE_H,
    CHANGE_SHAPE /* of a graph */
};

struct change {
    enum change_kind kind;
    size_t index; /* a node, or an edge */
    astar_cost value;
    bool begins_edit;
    struct version *version; /* of CHANGE_SHAPE, which the editor takes over */
};

/* Start from a zeroed one. */
struct editor {
    ARRAY_OF(struct change); /* those that undo the ones made */
    size_t saved_at; /* the count of changes when last saved; SIZE_MAX once undone past that */
    bool has_begun;
    struct version *undone; /* the last, kept while searches on its map may remain */
};

/* The changes from here to the next call are undone together. */
void editor_begin(struct editor *editor);
/* On failure nothing is changed. */
bool editor_change(struct editor *editor, struct problem *problem, struct change change,
                   struct diagnostic *error);
/* False if there is nothing to undo. */
bool editor_undo(struct editor *editor, struct problem *problem);
bool editor_has_unsaved(const struct editor *editor);
void editor_free(struct editor *editor);

#endif
