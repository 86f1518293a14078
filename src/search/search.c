/*
 * A* search finds a cheapest path from a start node to a goal. No move may have a negative cost.
 *
 *     g(n)  is the cost of the cheapest path to the node n that has been found so far
 *     h(n)  is the heuristic: an estimate of the cost from n to a goal
 *     f(n)  is g(n) + h(n)
 *
 * The open set holds the nodes that have been reached and are waiting for their turn. The closed
 * set holds those that have had it. If h is admissible, which means that it never overestimates,
 * then the path that is found is a cheapest one.
 *
 *     open the start, with g = 0                     open_node
 *     while open is not empty                        astar_check_open
 *       n = take the lowest f                        astar_take
 *       if n is a goal: return its path              astar_test
 *       move n to closed                             astar_expand
 *       for each neighbor m of n                     astar_expand
 *         offer = g(n) + cost(n, m)                  offer_to
 *         if m is new or offer < g(m)                astar_judge
 *           open m with g = offer, parent = n        open_node
 *     return no path                                 astar_check_open
 *
 * Each line is carried out by the function beside it. The loop that calls them, and that can pause
 * between lines for the screen, is in machine/driver.c. The path is read backward: from the goal to
 * its parent, to that one's parent, and on to the start.
 *
 * Nodes are numbered, and here an astar_node and an astar_entry are both such a number. entries[n]
 * is what the search knows about n: its g, its parent, its depth (the number of moves from the
 * start) and its state. That is unseen, open, taken (out of open, and not yet closed) or closed.
 * The space is the problem: it gives a node's neighbors and its h, and says whether it is a goal.
 *
 * An astar_cost is a whole number, in which ASTAR_UNIT stands for 1. cost_add is +, except that a
 * sum too large to store stays too large, and does not wrap around.
 */
#include "search/search.h"

/* With another f, the very same code is another search. */
astar_cost astar_f_of(const astar_space *space, astar_cost g, astar_cost h, uint32_t depth) {
    switch (space->rules->f) {
    case ASTAR_F_SUM: /* A*: g + weight * h, where the weight is normally 1 */
        return cost_add(g, cost_weighted(h, space->options.weight));
    case ASTAR_F_G: /* Dijkstra's algorithm, which has no estimate */
        return g;
    case ASTAR_F_H: /* greedy search, which goes by the estimate alone */
        return h;
    default: /* breadth-first search, where every move counts as 1 */
        return depth * ASTAR_UNIT;
    }
}

/* Puts m in the open set, wherever it was before. The open set is a priority queue. */
inline void astar_put_in_open(astar_search *search, astar_entry m, astar_entry parent,
                              const struct astar_values *values) {
    struct entry *entry = &search->entries[m];
    /* The lowest f goes first. By default, a tie goes to the lowest h, and then to the oldest. */
    struct astar_priority priority = place_in_line(search, m, values);
    if (entry->state == ASTAR_CLOSED) {
        astar_closed_remove(&search->closed, m);
    }
    if (entry->state == ASTAR_OPEN) {
        astar_open_update(&search->open, m, priority);
    } else {
        astar_open_add(&search->open, m, priority);
    }
    *entry = open_entry(values->g, parent, values->depth); /* and its state is now open */
}

/* open m with this g and this parent. The start has no parent. */
static inline void open_node(astar_search *search, astar_node m, astar_cost g, astar_entry parent) {
    uint32_t depth = depth_below(search, parent); /* 1 more than the parent's */
    struct astar_values values = {.node = m, .g = g, .depth = depth};
    values.h = space_h(search->space, m);
    values.f = astar_f_of(search->space, g, values.h, depth);
    astar_put_in_open(search, m, parent, &values);
}

/* while open is not empty. Once it is empty, every node that can be reached has been tried. */
enum astar_status astar_check_open(astar_search *search) {
    return search->open.count > 0 ? ASTAR_RUNNING : ASTAR_NO_PATH;
}

/* n = take the lowest f */
astar_entry astar_take(astar_search *search) {
    astar_entry n = astar_open_take(&search->open);
    search->entries[n].state = ASTAR_TAKEN;
    return n;
}

/*
 * if n is a goal: return its path. Otherwise n is to be expanded. The test comes now, and not when
 * n was first reached, because until now a cheaper path to n could still have turned up.
 */
enum astar_result astar_test(astar_search *search, astar_node n) {
    return space_is_goal(search->space, n) ? ASTAR_RESULT_GOAL : ASTAR_RESULT_EXPANDED;
}

/* move n to closed */
inline void astar_close(astar_search *search, astar_entry n) {
    search->entries[n].state = ASTAR_CLOSED;
    astar_closed_add(&search->closed, n);
}

/* To expand n is to close it and to list its neighbors, each with the cost of the move there. */
struct neighbors astar_expand(astar_search *search, astar_node n) {
    astar_close(search, n);
    return space_neighbors(search->space, n);
}

/*
 * if m is new or offer < g(m). A cheaper offer updates an open node, and reopens a closed one. Each
 * of those has an option that turns it off, to show what goes wrong; the offer is then ignored.
 *
 * If h is consistent, so that h(n) <= cost(n, m) + h(m) for every move, no node is ever reopened.
 */
inline enum astar_outcome astar_judge(const astar_search *search, astar_entry m, astar_cost offer) {
    const struct entry *known = &search->entries[m];
    if (known->state == ASTAR_UNSEEN) {
        return ASTAR_ADDED;
    }
    if (offer >= known->g) {
        return ASTAR_KEPT; /* m keeps the path that it has */
    }
    if (known->state == ASTAR_OPEN) {
        return search->space->options.update ? ASTAR_UPDATED : ASTAR_IGNORED;
    }
    return search->space->options.reopen ? ASTAR_REOPENED : ASTAR_IGNORED;
}

/* Offers the neighbor m the path that goes through n. */
static struct offer offer_to(astar_search *search, astar_entry n, astar_node m, astar_cost cost) {
    astar_cost offer = cost_add(search->entries[n].g, cost);
    enum astar_outcome outcome = astar_judge(search, m, offer);
    if (outcome == ASTAR_ADDED || outcome == ASTAR_UPDATED || outcome == ASTAR_REOPENED) {
        open_node(search, m, offer, n);
    }
    return (struct offer){offer, outcome};
}

/* The list of these functions, for the loop. Best-first means that the lowest f is taken first. */
const struct step astar_best_first = {
    .open = open_node,
    .check = astar_check_open,
    .take = astar_take,
    .test = astar_test,
    .expand = astar_expand,
    .offer = offer_to,
};
