// Boost at its best: a compressed sparse row graph with 32-bit indices, and maps allocated once.
// Walls get no vertex, because astar_search initializes every vertex for every query.
#include "boost.h"

#include <boost/graph/astar_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <utility>
#include <vector>

namespace {

using vertex = uint32_t;

struct arc {
    astar_cost cost;
};

struct cell {
    int x;
    int y;
};

using csr_graph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, arc,
                                                     boost::no_property, vertex, uint32_t>;

struct octile {
    const cell *cells;
    cell goal;
    astar_cost straight;
    astar_cost diagonal;

    astar_cost operator()(vertex from) const {
        int dx = std::abs(cells[from].x - goal.x);
        int dy = std::abs(cells[from].y - goal.y);
        return diagonal * std::min(dx, dy) + straight * std::abs(dx - dy);
    }
};

// Throwing is the way that Boost's manual gives to stop at the goal.
struct goal_reached {};

struct stop_at_goal : boost::default_astar_visitor {
    vertex goal;
    uint64_t *expanded;

    void examine_vertex(vertex taken, const csr_graph & /*graph*/) const {
        if (taken == goal) {
            throw goal_reached{};
        }
        ++*expanded;
    }
};

} // namespace

struct boost_grid {
    astar_options options;
    std::vector<vertex> vertex_of; // by node
    std::vector<cell> cells;       // this and the rest by vertex
    csr_graph graph;
    std::vector<vertex> parent;
    std::vector<astar_cost> g;
    std::vector<astar_cost> f;
    std::vector<boost::default_color_type> color;
};

static csr_graph copy_moves(const boost_grid &grid, const astar_search *search) {
    std::vector<std::pair<vertex, vertex>> ends;
    std::vector<arc> arcs;
    for (astar_node node = 0; node < grid.vertex_of.size(); node++) {
        astar_neighbors neighbors;
        astar_space_neighbors(astar_get_space(search), node, &neighbors);
        for (size_t i = 0; i < neighbors.count; i++) {
            ends.emplace_back(grid.vertex_of[node], grid.vertex_of[neighbors.moves[i].to]);
            arcs.push_back({neighbors.moves[i].cost});
        }
    }
    return {boost::edges_are_sorted, ends.begin(), ends.end(), arcs.begin(),
            static_cast<vertex>(grid.cells.size())};
}

boost_grid *boost_grid_new(const astar_map *map, const astar_search *search,
                           const astar_options *options) {
    auto *grid = new boost_grid;
    grid->options = *options;
    int width = astar_grid_width(map);
    for (astar_node node = 0; node < astar_map_node_count(map); node++) {
        grid->vertex_of.push_back(static_cast<vertex>(grid->cells.size()));
        if (astar_map_is_passable(map, node)) {
            grid->cells.push_back({static_cast<int>(node) % width, static_cast<int>(node) / width});
        }
    }
    grid->graph = copy_moves(*grid, search);
    grid->parent.resize(grid->cells.size());
    grid->g.resize(grid->cells.size());
    grid->f.resize(grid->cells.size());
    grid->color.resize(grid->cells.size());
    return grid;
}

void boost_grid_free(boost_grid *grid) {
    delete grid;
}

answer boost_grid_solve(boost_grid *grid, astar_node start, astar_node goal) {
    answer result = {ASTAR_INFINITY, 0};
    vertex last = grid->vertex_of[goal];
    octile heuristic = {grid->cells.data(), grid->cells[last], grid->options.straight_cost,
                        grid->options.diagonal_cost};
    try {
        boost::astar_search(grid->graph, grid->vertex_of[start], heuristic,
                            stop_at_goal{{}, last, &result.expanded}, grid->parent.data(),
                            grid->f.data(), grid->g.data(), boost::get(&arc::cost, grid->graph),
                            boost::get(boost::vertex_index, grid->graph), grid->color.data(),
                            std::less<>(), std::plus<>(), ASTAR_INFINITY, astar_cost{0});
    } catch (const goal_reached &) {
        result.cost = grid->g[last];
    }
    return result;
}
