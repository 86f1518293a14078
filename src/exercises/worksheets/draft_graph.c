/* Graphs for exercises: columns of nodes from S to G, joined by short edges that never cross. */
#include "exercises/worksheets/draft.h"

#include "base/minmax.h"
#include "layout/layout.h"
#include "maps/problem.h"

enum {
    SPACING = 10,
    JITTER = 1,
    LONGEST_EDGE = 21,
    CLEARANCE = 4, /* between an edge and a node that it passes */
    HIGHEST_COST = 9,
    UNREACHED = HIGHEST_COST * DRAFT_MOST_GRAPH_NODES
};

static struct vector position(const struct draft *draft, int node) {
    return (struct vector){draft->nodes[node].x, draft->nodes[node].y};
}

static int random_percent(const struct draft *draft, struct random *random) {
    if (draft->honesty == H_ANY && random_between(random, 1, draft->count) == 1) {
        return random_between(random, 110, 170);
    }
    return random_between(random, draft->honesty == H_CONSISTENT ? 50 : 25, 100);
}

static void place_nodes(struct draft *draft, struct random *random) {
    int inner = draft->count - 2;
    int tallest = inner <= 4 ? 2 : 3 + (inner > 12);
    int columns = (inner + tallest - 1) / tallest;
    columns += inner > 4 && inner % tallest == 0 ? random_between(random, 0, 1) : 0;
    int heights[DRAFT_MOST_GRAPH_NODES] = {0};
    int first = random_between(random, 0, columns - 1);
    for (int i = 0; i < inner; i++) {
        heights[(first + i) % columns]++;
    }
    int node = 1;
    for (int column = 0; column < columns; column++) {
        for (int row = 0; row < heights[column]; row++, node++) {
            draft->nodes[node].x = SPACING * (column + 1) + random_between(random, -JITTER, JITTER);
            draft->nodes[node].y = SPACING * (2 * row + tallest - heights[column] + 1) / 2 +
                                   random_between(random, -JITTER, JITTER);
        }
    }
    draft->nodes[draft->start].x = 0;
    draft->nodes[draft->goal].x = SPACING * (columns + 1);
    draft->nodes[draft->start].y = draft->nodes[draft->goal].y = SPACING * tallest / 2;
}

static bool is_clear(const struct draft *draft, struct draft_edge link) {
    struct vector from = position(draft, link.from);
    struct vector to = position(draft, link.to);
    for (int node = 0; node < draft->count; node++) {
        if (node != link.from && node != link.to &&
            squared_distance_to_segment(position(draft, node), from, to) < CLEARANCE * CLEARANCE) {
            return false;
        }
    }
    for (int i = 0; i < draft->edge_count; i++) {
        if (segments_cross(from, to, position(draft, draft->edges[i].from),
                           position(draft, draft->edges[i].to))) {
            return false;
        }
    }
    return true;
}

static int compare_ends(const void *a, const void *b) {
    const struct draft_edge *first = a;
    const struct draft_edge *second = b;
    return first->from != second->from ? first->from - second->from : first->to - second->to;
}

/* A total order, so that the result does not depend on the system's qsort. */
static int compare_costs(const void *a, const void *b) {
    int difference = ((const struct draft_edge *)a)->cost - ((const struct draft_edge *)b)->cost;
    return difference != 0 ? difference : compare_ends(a, b);
}

/* Pairs are joined roughly from the nearest up, so at first a link's cost is about its length. */
static bool join_nodes(struct draft *draft, struct random *random) {
    struct draft_edge links[DRAFT_MOST_GRAPH_NODES * DRAFT_MOST_GRAPH_NODES / 2];
    size_t count = 0;
    for (int from = 0; from < draft->count; from++) {
        for (int to = from + 1; to < draft->count; to++) {
            int length = (int)distance(position(draft, from), position(draft, to));
            if (length <= LONGEST_EDGE) {
                links[count++] =
                    (struct draft_edge){from, to, length + random_between(random, 0, 8)};
            }
        }
    }
    qsort(links, count, sizeof *links, compare_costs);
    int wanted = (7 * draft->count + 1) / 4 - 2;
    for (size_t i = 0; i < count && draft->edge_count < wanted; i++) {
        if (is_clear(draft, links[i])) {
            links[i].cost = random_between(random, 1, HIGHEST_COST);
            draft->edges[draft->edge_count++] = links[i];
        }
    }
    /* This gives each node its neighbors in alphabetical order, after S and before G. */
    qsort(draft->edges, (size_t)draft->edge_count, sizeof *draft->edges, compare_ends);
    return draft->edge_count == wanted;
}

/* Lowers values until none is above a neighbor's plus the edge between them. */
static void relax(const struct draft *draft, int *values) {
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        for (int i = 0; i < draft->edge_count; i++) {
            int *from = &values[draft->edges[i].from];
            int *to = &values[draft->edges[i].to];
            int limit = min_int(*from, *to) + draft->edges[i].cost;
            has_changed = has_changed || *from > limit || *to > limit;
            *from = min_int(*from, limit);
            *to = min_int(*to, limit);
        }
    }
}

static void find_true_costs(const struct draft *draft, int *costs) {
    for (int node = 0; node < draft->count; node++) {
        costs[node] = node == draft->goal ? 0 : UNREACHED;
    }
    relax(draft, costs);
}

static astar_map *build(const struct draft *draft) {
    static const char names[DRAFT_MOST_GRAPH_NODES] = "SABCDEFHIJKLMNOPQRTUVWX";
    int h[DRAFT_MOST_GRAPH_NODES] = {0};
    find_true_costs(draft, h);
    for (int node = 0; node < draft->count; node++) {
        h[node] = (h[node] * draft->nodes[node].percent + 99) / 100;
    }
    if (draft->honesty == H_CONSISTENT) {
        relax(draft, h);
    }
    astar_map *map = NULL;
    library_checked(astar_graph_new(&map));
    for (int i = 0; i < draft->count; i++) {
        const char name[] = {(char)(i == draft->goal ? 'G' : names[i]), '\0'};
        astar_node node = ASTAR_NO_NODE;
        library_checked(astar_graph_add_node(map, name, &node));
        astar_graph_set_h(map, node, h[i] * ASTAR_UNIT);
        astar_graph_set_position(
            map, node,
            (struct astar_point){draft->nodes[i].x * ASTAR_UNIT, draft->nodes[i].y * ASTAR_UNIT});
    }
    for (int i = 0; i < draft->edge_count; i++) {
        struct draft_edge edge = draft->edges[i];
        library_checked(astar_graph_add_edge(
            map, (struct astar_edge){(astar_node)edge.from, (astar_node)edge.to,
                                     edge.cost * ASTAR_UNIT, true}));
    }
    return map;
}

/* Judged as a page will show it, which is wider than it was laid out. */
static bool is_readable(const struct draft *draft) {
    const double page_aspect = 1.9;
    const double least_room = 0.3;
    astar_map *map = build(draft);
    struct setup setup = draft_setup(draft);
    struct layout layout = layout_new(map, &setup, page_aspect);
    struct readability measured = layout_readability(&layout, map);
    layout_free(&layout);
    astar_map_free(map);
    return measured.node_to_edge >= least_room * measured.node_to_node;
}

/* Every node is joined to the goal, and none is a dead end. */
static bool is_well_joined(const struct draft *draft) {
    int costs[DRAFT_MOST_GRAPH_NODES] = {0};
    int degrees[DRAFT_MOST_GRAPH_NODES] = {0};
    find_true_costs(draft, costs);
    for (int i = 0; i < draft->edge_count; i++) {
        degrees[draft->edges[i].from]++;
        degrees[draft->edges[i].to]++;
    }
    for (int node = 0; node < draft->count; node++) {
        if (costs[node] >= UNREACHED || degrees[node] < 2) {
            return false;
        }
    }
    return true;
}

static bool begin(struct draft *draft, int nodes, struct random *random) {
    draft->count = nodes;
    draft->goal = nodes - 1;
    place_nodes(draft, random);
    for (int node = 0; node < nodes; node++) {
        draft->nodes[node].percent = random_percent(draft, random);
    }
    return join_nodes(draft, random) && is_well_joined(draft) && is_readable(draft);
}

static void change(struct draft *draft, struct random *random) {
    int which = random_between(random, 0, draft->edge_count + draft->count - 1);
    if (which < draft->edge_count) {
        draft->edges[which].cost = random_between(random, 1, HIGHEST_COST);
    } else {
        draft->nodes[which - draft->edge_count].percent = random_percent(draft, random);
    }
}

const struct draft_kind graph_drafts = {4, 8, DRAFT_MOST_GRAPH_NODES, 75, begin, change, build};
