#include "search/moves.h"

#include <stdlib.h>

static const struct {
    int dx;
    int dy;
} compass[ASTAR_DIRECTION_COUNT] = {
    [ASTAR_N] = {0, -1},  [ASTAR_E] = {1, 0},  [ASTAR_S] = {0, 1},   [ASTAR_W] = {-1, 0},
    [ASTAR_NE] = {1, -1}, [ASTAR_SE] = {1, 1}, [ASTAR_SW] = {-1, 1}, [ASTAR_NW] = {-1, -1},
};

static const int entry_cost[ASTAR_WATER + 1] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, [ASTAR_WATER] = 1};

static bool init_grid(struct moves *moves, const struct astar_options *options) {
    for (int i = 0; i < ASTAR_DIRECTION_COUNT; i++) {
        int dx = compass[options->neighbors[i]].dx;
        int dy = compass[options->neighbors[i]].dy;
        bool diagonal = dx != 0 && dy != 0;
        if (diagonal && options->moves == 4) {
            continue;
        }
        moves->steps[moves->step_count++] = (struct grid_step){
            .dx = dx,
            .dy = dy,
            .offset = dy * moves->map->grid.width + dx,
            .cost = diagonal ? options->diagonal_cost : options->straight_cost,
        };
    }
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

/* A counting sort of the arcs by the node they leave. Filling from the back keeps file order. */
static bool init_graph(struct moves *moves) {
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
    for (size_t node = 1; node <= node_count; node++) {
        moves->first_arc[node] += moves->first_arc[node - 1];
    }
    for (size_t i = edge_count; i-- > 0;) {
        struct astar_edge edge = oriented_edge(moves, i);
        moves->arcs[--moves->first_arc[edge.from]] = (struct astar_move){edge.to, edge.cost};
        if (edge.both_ways) {
            moves->arcs[--moves->first_arc[edge.to]] = (struct astar_move){edge.from, edge.cost};
        }
    }
    return true;
}

bool astar_moves_init(struct moves *moves, const astar_map *map,
                      const struct astar_options *options, enum travel travel) {
    *moves = (struct moves){.map = map, .travel = travel};
    return map->is_grid ? init_grid(moves, options) : init_graph(moves);
}

void astar_moves_free(struct moves *moves) {
    free(moves->legal);
    free(moves->first_arc);
    free(moves->arcs);
}

/* Water is a wall to someone on land, and land is a wall to someone in the water. */
static bool is_blocked(const struct grid *grid, int x, int y, bool swimming) {
    if (x < 0 || y < 0 || x >= grid->width || y >= grid->height) {
        return true;
    }
    int terrain = grid->terrain[y * grid->width + x];
    return terrain == ASTAR_WALL || (terrain == ASTAR_WATER) != swimming;
}

static uint8_t find_legal_steps(const struct moves *moves, astar_node cell) {
    const struct grid *grid = &moves->map->grid;
    int x = (int)cell % grid->width;
    int y = (int)cell / grid->width;
    bool swimming = grid->terrain[cell] == ASTAR_WATER;
    unsigned legal = 0;
    for (int i = 0; i < moves->step_count && grid->terrain[cell] != ASTAR_WALL; i++) {
        const struct grid_step *step = &moves->steps[i];
        if (is_blocked(grid, x + step->dx, y + step->dy, swimming)) {
            continue;
        }
        /* For a straight step these two are its own ends, so it passes no walls. */
        int walls_passed = is_blocked(grid, x + step->dx, y, swimming) +
                           is_blocked(grid, x, y + step->dy, swimming);
        if (walls_passed <= (int)moves->cut_corners) {
            legal |= 1U << i;
        }
    }
    return (uint8_t)legal;
}

static void moves_from_cell(const struct moves *moves, astar_node cell,
                            struct astar_neighbors *out) {
    if (moves->legal[cell] == 0) {
        moves->legal[cell] = find_legal_steps(moves, cell);
    }
    const uint8_t *terrain = moves->map->grid.terrain;
    bool forward = moves->travel == TRAVEL_FORWARD;
    size_t count = 0;
    for (unsigned legal = moves->legal[cell]; legal != 0; legal &= legal - 1) {
        const struct grid_step *step = &moves->steps[__builtin_ctz(legal)];
        astar_node to = (astar_node)((int)cell + step->offset);
        astar_cost cost = step->cost * entry_cost[terrain[forward ? to : cell]];
        out->room[count++] = (struct astar_move){to, cost};
    }
    out->moves = out->room;
    out->count = count;
}

void astar_moves_from(const struct moves *moves, astar_node node, struct astar_neighbors *out) {
    if (moves->map->is_grid) {
        moves_from_cell(moves, node, out);
        return;
    }
    out->moves = &moves->arcs[moves->first_arc[node]];
    out->count = moves->first_arc[node + 1] - moves->first_arc[node];
}
