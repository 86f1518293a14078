/*
 * The search loop. Start reading here.
 *
 *     while open is not empty
 *         n = the open node with the lowest f            select_node
 *         if n is a goal: return its path                test_goal
 *         move n to closed
 *         for each neighbor m of n                       visit_neighbor
 *             offer = g(n) + cost(n, m)
 *             if m is new or offer < g(m)                judge_offer
 *                 g(m) = offer; parent(m) = n            open_node
 *                 put m in open
 *
 * Select, goal test and each visit are the events, and the loop can pause after any of them. The
 * four algorithms differ only in f, and in the options that astar_options_in_force fixes for them.
 */
#include "search/search.h"

#include "search/cost.h"

static inline astar_cost f_of(const astar_search *search, astar_node node, astar_cost g,
                              astar_cost h) {
    switch (search->options.algorithm) {
    case ASTAR_ASTAR:
        return cost_add(g, cost_weighted(h, search->options.weight));
    case ASTAR_DIJKSTRA:
        return g;
    case ASTAR_GREEDY:
        return h;
    default:
        return search->depth[node] * ASTAR_UNIT;
    }
}

static int64_t name_rank(const astar_search *search, astar_node node) {
    if (!search->map->is_grid) {
        return search->name_rank[node];
    }
    int64_t width = search->map->grid.width;
    return node % width * ASTAR_MAX_SIDE + node / width;
}

/* Among equal f, the lowest of these goes first. */
static inline int64_t tie_of(const astar_search *search, astar_node node, astar_cost h,
                             uint64_t arrival) {
    switch (search->options.ties) {
    case ASTAR_TIES_LOW_H:
        return h;
    case ASTAR_TIES_HIGH_H:
        return -h;
    case ASTAR_TIES_LIFO:
        return -(int64_t)arrival;
    case ASTAR_TIES_NAME:
        return name_rank(search, node);
    default:
        return 0;
    }
}

static inline struct astar_priority priority_of(const astar_search *search, astar_node node,
                                                astar_cost g, uint64_t arrival) {
    astar_cost h = astar_heuristic_at(&search->heuristic, node);
    return (struct astar_priority){
        .f = f_of(search, node, g, h),
        .tie = tie_of(search, node, h, arrival),
        .arrival = arrival,
    };
}

struct astar_priority astar_priority_of(const astar_search *search, astar_node node, astar_cost g,
                                        uint64_t arrival) {
    return priority_of(search, node, g, arrival);
}

/* g(m) = offer; parent(m) = n; put m in open. */
static void open_node(astar_search *search, astar_node node, astar_node parent, astar_cost g) {
    if (search->options.algorithm == ASTAR_BFS) {
        search->depth[node] = parent == ASTAR_NO_NODE ? 0 : search->depth[parent] + 1;
    }
    struct astar_priority priority = priority_of(search, node, g, search->arrivals++);
    if (priority.f == ASTAR_INFINITY) {
        search->status = ASTAR_OVERFLOW;
    }

    enum astar_state state = search_state(search, node);
    if (state == ASTAR_CLOSED) {
        astar_closed_remove(&search->closed, node);
        search->reopened++;
    }
    if (state == ASTAR_OPEN) {
        astar_open_update(&search->open, node, priority);
    } else {
        astar_open_add(&search->open, node, priority);
    }
    if (search->open.count > search->largest_open) {
        search->largest_open = search->open.count;
    }

    struct record *record = &search->records[node];
    record->g = g;
    record->parent = parent;
    record->state = ASTAR_OPEN;
    record->generation = search->generation;
}

/* if m is new or offer < g(m) */
static inline enum astar_outcome judge_offer(const astar_search *search, astar_node node,
                                             astar_cost offer) {
    enum astar_state state = search_state(search, node);
    if (state == ASTAR_UNSEEN) {
        return ASTAR_ADDED;
    }
    if (offer >= search->records[node].g) {
        return ASTAR_KEPT;
    }
    if (state == ASTAR_OPEN) {
        return search->options.update ? ASTAR_UPDATED : ASTAR_IGNORED;
    }
    return search->options.reopen ? ASTAR_REOPENED : ASTAR_IGNORED;
}

/* while open is not empty */
static void end_step(astar_search *search) {
    search->next_event = ASTAR_SELECT;
    if (search->status != ASTAR_RUNNING) {
        return;
    }
    if (search->open.count == 0) {
        search->status = ASTAR_NO_PATH;
    } else if (search->steps >= search->options.max_steps) {
        search->status = ASTAR_STEP_LIMIT;
    }
}

/* n = the open node with the lowest f */
static struct astar_event select_node(astar_search *search) {
    search->current = astar_open_take(&search->open);
    astar_prefetch_next_step(search);
    search->records[search->current].state = ASTAR_TAKEN;
    search->steps++;
    search->next_event = ASTAR_GOAL_TEST;
    return (struct astar_event){.kind = ASTAR_SELECT, .node = search->current};
}

/* if n is a goal: return its path. Otherwise move n to closed. */
static inline struct astar_event test_goal(astar_search *search) {
    astar_node node = search->current;
    if (search->records[node].is_goal) {
        search->status = ASTAR_FOUND;
    } else {
        search->records[node].state = ASTAR_CLOSED;
        astar_closed_add(&search->closed, node);
        search->expanded++;
        search->neighbors = moves_start(&search->moves, node);
        search->next_event = ASTAR_NEIGHBOR;
    }
    return (struct astar_event){.kind = ASTAR_GOAL_TEST, .node = node};
}

/* for each neighbor m of n: offer it g(n) + cost(n, m) */
static inline struct astar_event visit_neighbor(astar_search *search, struct move_cursor *cursor) {
    struct astar_move move = moves_next(&search->moves, cursor);
    astar_cost offer = cost_add(search->records[cursor->from].g, move.cost);
    enum astar_outcome outcome = judge_offer(search, move.to, offer);
    if (outcome != ASTAR_KEPT && outcome != ASTAR_IGNORED) {
        open_node(search, move.to, cursor->from, offer);
        if (search->options.goal_test == ASTAR_TEST_ON_GENERATE &&
            search->records[move.to].is_goal && search->status == ASTAR_RUNNING) {
            search->current = move.to;
            search->status = ASTAR_FOUND;
        }
    }
    if (offer == ASTAR_INFINITY) {
        search->status = ASTAR_OVERFLOW;
    }
    return (struct astar_event){ASTAR_NEIGHBOR, move.to, outcome, offer, false};
}

static bool has_more_neighbors(const astar_search *search, const struct move_cursor *cursor) {
    return search->status == ASTAR_RUNNING && cursor->left != 0;
}

void astar_search_begin(astar_search *search, const astar_node *sources, size_t source_count) {
    search->status = ASTAR_RUNNING;
    for (size_t i = 0; i < source_count; i++) {
        open_node(search, sources[i], ASTAR_NO_NODE, 0);
    }
    end_step(search);
}

__attribute__((flatten)) enum astar_status astar_step(astar_search *search) {
    if (search->status != ASTAR_RUNNING) {
        return search->status;
    }
    if (search->next_event == ASTAR_SELECT) {
        select_node(search);
    }
    if (search->next_event == ASTAR_GOAL_TEST) {
        test_goal(search);
    }
    struct move_cursor cursor = search->neighbors; /* a copy can stay in registers */
    while (has_more_neighbors(search, &cursor)) {
        visit_neighbor(search, &cursor);
    }
    end_step(search);
    return search->status;
}

enum astar_status astar_run(astar_search *search) {
    while (search->status == ASTAR_RUNNING) {
        astar_step(search);
    }
    return search->status;
}

bool astar_next_event(astar_search *search, struct astar_event *event) {
    if (search->status != ASTAR_RUNNING) {
        return false;
    }
    if (search->next_event == ASTAR_SELECT) {
        *event = select_node(search);
        return true;
    }
    *event = search->next_event == ASTAR_GOAL_TEST ? test_goal(search)
                                                   : visit_neighbor(search, &search->neighbors);
    if (!has_more_neighbors(search, &search->neighbors)) {
        event->ends_step = true;
        end_step(search);
    }
    return true;
}
