#include "search/spaces/moves.h"

#include <stdlib.h>

static const struct {
    int dx;
    int dy;
} compass[ASTAR_DIRECTION_COUNT] = {
    [ASTAR_N] = {0, -1},  [ASTAR_E] = {1, 0},  [ASTAR_S] = {0, 1},   [ASTAR_W] = {-1, 0},
    [ASTAR_NE] = {1, -1}, [ASTAR_SE] = {1, 1}, [ASTAR_SW] = {-1, 1}, [ASTAR_NW] = {-1, -1},
};

static const int entry_cost[ASTAR_WATER + 1] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, [ASTAR_WATER] = 1};

/* The bit for one of the 3x3 cells around a cell. */
static unsigned bit_at(int dx, int dy) {
    return 1U << (3 * (dy + 1) + dx + 1);
}

static struct grid_step make_step(const struct moves *moves, int dx, int dy, astar_cost cost) {
    int offset = dy * moves->map->grid.width + dx;
    struct grid_step step = {
        .offset = offset,
        .paid_offset = moves->travel == TRAVEL_FORWARD ? offset : 0,
        .target = bit_at(dx, dy),
        /* For a straight step these two are its own ends, so it passes no walls. */
        .sides = {bit_at(dx, 0), bit_at(0, dy)},
    };
    for (int terrain = 0; terrain <= ASTAR_WATER; terrain++) {
        step.cost[terrain] = cost * entry_cost[terrain];
    }
    return step;
}

bool astar_grid_moves(struct moves *moves, const struct astar_options *options) {
    for (int i = 0; i < ASTAR_DIRECTION_COUNT; i++) {
        int dx = compass[options->neighbors[i]].dx;
        int dy = compass[options->neighbors[i]].dy;
        bool diagonal = dx != 0 && dy != 0;
        if (diagonal && options->moves == 4) {
            continue;
        }
        moves->steps[moves->step_count++] =
            make_step(moves, dx, dy, diagonal ? options->diagonal_cost : options->straight_cost);
    }
    moves->most = (size_t)moves->step_count;
    moves->terrain = moves->map->grid.terrain;
    moves->cut_corners = options->cut_corners;
    moves->legal = calloc(moves->map->node_count, sizeof *moves->legal);
    return moves->legal != NULL;
}

static struct astar_edge oriented_edge(const struct moves *moves, size_t index) {
    struct astar_edge edge = moves->map->graph.edges[index];
    return (struct astar_edge){
        .from = moves->travel == TRAVEL_FORWARD ? edge.from : edge.to,
        .to = moves->travel == TRAVEL_FORWARD ? edge.to : edge.from,
        .cost = edge.cost,
        .both_ways = edge.both_ways && edge.from != edge.to,
    };
}

struct ranked_arc {
    uint64_t
        rank; /* of its end's name, and then its own place, so that parallel arcs keep theirs */
    struct astar_move arc;
};

static int compare_ranks(const void *a, const void *b) {
    uint64_t first = ((const struct ranked_arc *)a)->rank;
    uint64_t second = ((const struct ranked_arc *)b)->rank;
    return (first > second) - (first < second);
}

static bool sort_arcs_by_name(struct moves *moves) {
    struct ranked_arc *ranked = malloc((moves->most + 1) * sizeof *ranked);
    for (size_t node = 0; ranked != NULL && node < moves->map->node_count; node++) {
        struct astar_move *arcs = &moves->arcs[moves->first_arc[node]];
        size_t count = moves->first_arc[node + 1] - moves->first_arc[node];
        for (size_t i = 0; i < count; i++) {
            ranked[i] =
                (struct ranked_arc){(uint64_t)moves->name_rank[arcs[i].to] << 32 | i, arcs[i]};
        }
        qsort(ranked, count, sizeof *ranked, compare_ranks);
        for (size_t i = 0; i < count; i++) {
            arcs[i] = ranked[i].arc;
        }
    }
    bool is_sorted = ranked != NULL;
    free(ranked);
    return is_sorted;
}

/* A counting sort of the arcs by the node they leave. Filling from the back keeps file order. */
bool astar_graph_moves(struct moves *moves, const struct astar_options *options) {
    (void)options;
    size_t node_count = moves->map->node_count;
    size_t edge_count = moves->map->graph.edge_count;
    moves->first_arc = calloc(node_count + 1, sizeof *moves->first_arc);
    moves->arcs = malloc((2 * edge_count + 1) * sizeof *moves->arcs);
    if (moves->first_arc == NULL || moves->arcs == NULL) {
        return false;
    }
    for (size_t i = 0; i < edge_count; i++) {
        struct astar_edge edge = oriented_edge(moves, i);
        moves->first_arc[edge.from]++;
        moves->first_arc[edge.to] += edge.both_ways ? 1 : 0;
    }
    moves->most = moves->first_arc[0];
    for (size_t node = 1; node <= node_count; node++) {
        moves->most = moves->first_arc[node] > moves->most ? moves->first_arc[node] : moves->most;
        moves->first_arc[node] += moves->first_arc[node - 1];
    }
    for (size_t i = edge_count; i-- > 0;) {
        struct astar_edge edge = oriented_edge(moves, i);
        moves->arcs[--moves->first_arc[edge.from]] = (struct astar_move){edge.to, edge.cost};
        if (edge.both_ways) {
            moves->arcs[--moves->first_arc[edge.to]] = (struct astar_move){edge.from, edge.cost};
        }
    }
    return moves->name_rank == NULL || sort_arcs_by_name(moves);
}

void astar_moves_free(struct moves *moves) {
    free(moves->legal);
    free(moves->first_arc);
    free(moves->states == NULL ? moves->arcs : NULL);
    astar_successors_free(&moves->successors);
}

/* Water is a wall to someone on land, and land is a wall to someone in the water. */
static unsigned blocked_around(const struct grid *grid, astar_node cell) {
    int x = (int)cell % grid->width;
    int y = (int)cell / grid->width;
    bool swimming = grid->terrain[cell] == ASTAR_WATER;
    unsigned passable = 0;
    for (int dy = y > 0 ? -1 : 0; dy <= 1 && y + dy < grid->height; dy++) {
        for (int dx = x > 0 ? -1 : 0; dx <= 1 && x + dx < grid->width; dx++) {
            int terrain = grid->terrain[(int)cell + dy * grid->width + dx];
            bool can_enter = (terrain != ASTAR_WALL) & ((terrain == ASTAR_WATER) == swimming);
            passable |= can_enter * bit_at(dx, dy);
        }
    }
    return ~passable;
}

uint8_t astar_legal_steps(const struct moves *moves, astar_node cell) {
    if (moves->terrain[cell] == ASTAR_WALL) {
        return 0;
    }
    unsigned blocked = blocked_around(&moves->map->grid, cell);
    unsigned legal = 0;
    for (int i = 0; i < moves->step_count; i++) {
        const struct grid_step *step = &moves->steps[i];
        int walls_passed = ((blocked & step->sides[0]) != 0) + ((blocked & step->sides[1]) != 0);
        /* Walls are unpredictable, so & here spares the branch that && would take. */
        bool is_legal = ((blocked & step->target) == 0) & (walls_passed <= (int)moves->cut_corners);
        legal |= (unsigned)is_legal << i;
    }
    return (uint8_t)legal;
}
