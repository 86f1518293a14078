/* A generated problem while it is being tuned. It owns no memory: copy it to undo a change. */
#ifndef EXERCISES_WORKSHEETS_DRAFT_H
#define EXERCISES_WORKSHEETS_DRAFT_H

#include "base/random.h"
#include "maps/options.h"

enum {
    DRAFT_MOST_GRAPH_NODES = 24,
    DRAFT_MOST_EDGES = 2 * DRAFT_MOST_GRAPH_NODES,
    DRAFT_MOST_OPEN_CELLS = 36,
    DRAFT_MOST_CELLS = 2 * DRAFT_MOST_OPEN_CELLS
};

/* How far a graph's h may stray. */
enum honesty {
    H_CONSISTENT,
    H_ADMISSIBLE,
    H_ANY
};

struct draft_edge {
    int from;
    int to;
    int cost;
};

struct draft {
    int count; /* of nodes, or of cells with the walls */
    int start;
    int goal;

    enum honesty honesty;
    struct {
        int x;
        int y;
        int percent; /* h as a share of the true cost, before it is made honest */
    } nodes[DRAFT_MOST_GRAPH_NODES];
    struct draft_edge edges[DRAFT_MOST_EDGES];
    int edge_count;

    int width;
    uint8_t terrain[DRAFT_MOST_CELLS];
};

struct draft_kind {
    size_t fewest_nodes;
    size_t usual_nodes;
    size_t most_nodes;
    int percent_taken; /* the share of its nodes that a good exercise takes */
    /* Fills in a draft whose honesty is set. False if it came out unfit. */
    bool (*begin)(struct draft *draft, int nodes, struct random *random);
    /* Makes one small random change. */
    void (*change)(struct draft *draft, struct random *random);
    astar_map *(*build)(const struct draft *draft);
};

/* The default options, with the draft's start and goal. */
static inline struct setup draft_setup(const struct draft *draft) {
    struct setup setup = setup_default();
    setup.start = (astar_node)draft->start;
    setup.goals[setup.goal_count++] = (astar_node)draft->goal;
    return setup;
}

extern const struct draft_kind graph_drafts;
extern const struct draft_kind grid_drafts;

#endif
