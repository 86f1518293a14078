#include "exercises/programs/imitation.h"

#include "base/memory.h"
#include "base/random.h"

#include <assert.h>
#include <math.h>
#include <string.h>

enum {
    MOST_STEPS = 10000,
    MOST_RANKED = 64, /* of the open entries */
    TIE_RULES = ASTAR_TIES_NAME + 1,
    AS_TAKEN = TIE_RULES,
    TIE_ORDERS = 200 /* those, and then orders by chance */
};

/* The last move of a route to a node. */
struct route {
    astar_node parent;
    astar_cost move;
    astar_cost g;
};

/* A program that does not reopen a closed node may still note the cheaper route to it. */
enum bookkeeping {
    KEEPS_CLOSED_ROUTES,
    AMENDS_CLOSED_ROUTES,
    OVERWRITES_ROUTES, /* this one is a bug: each route to a node that is not closed is noted */
    BOOKKEEPING_COUNT
};

/* What the open set is ordered by. All but the first are ways of having a bug. */
enum ranking {
    BY_RULES,
    BY_NAME,
    BY_NUMBER,
    BY_ARRIVAL,
    BY_LAST_F,  /* with the g that overwrote the others */
    BY_LEAST_F, /* of all those that were pushed with such a g */
    BY_SQUARES,
    BY_MANHATTAN,
    BY_STRAIGHT_LINE
};

struct way {
    struct astar_options options;
    enum ranking ranking;
    bool overwrites;
};

struct footprint {
    size_t arrival;
    size_t turn; /* when the program first took it, counted from 1 */
    astar_cost least_g;
    bool is_taken;
    bool is_on_path;   /* the program's */
    astar_node before; /* on that path */
    struct route routes[BOOKKEEPING_COUNT];
};

struct imitation {
    const struct problem *problem;
    astar_search *search;
    enum ranking ranking;
    struct footprint *nodes;
    size_t arrivals;
    size_t last_turn;
    bool has_strayed; /* from the program's order */
    bool has_met_tie;
};

/* ---- One search ---- */

static astar_cost rank_by_name(const astar_map *map, astar_node node) {
    if (astar_map_is_grid(map)) {
        int width = astar_grid_width(map);
        return (astar_cost)node % width * astar_grid_height(map) + node / (astar_node)width;
    }
    astar_cost rank = 0;
    for (astar_node other = 0; other < astar_map_node_count(map); other++) {
        rank += strcmp(astar_graph_name(map, other), astar_graph_name(map, node)) < 0;
    }
    return rank;
}

static astar_cost rank_of(const struct imitation *imitation, struct astar_values entry) {
    const astar_map *map = imitation->problem->map;
    const struct footprint *footprint = &imitation->nodes[entry.node];
    int width = astar_map_is_grid(map) ? astar_grid_width(map) : 1;
    int goal = (int)imitation->problem->setup.goals[0];
    astar_cost dx = abs((int)entry.node % width - goal % width);
    astar_cost dy = abs((int)entry.node / width - goal / width);
    switch (imitation->ranking) {
    case BY_NAME:
        return rank_by_name(map, entry.node);
    case BY_NUMBER:
        return entry.node;
    case BY_ARRIVAL:
        return (astar_cost)footprint->arrival;
    case BY_LAST_F:
        return footprint->routes[OVERWRITES_ROUTES].g + entry.h;
    case BY_LEAST_F:
        return footprint->least_g + entry.h;
    case BY_SQUARES:
        return entry.g + (dx * dx + dy * dy) * ASTAR_UNIT;
    case BY_MANHATTAN:
        return entry.g + (dx + dy) * ASTAR_UNIT;
    case BY_STRAIGHT_LINE:
        return entry.g + (astar_cost)(hypot((double)dx, (double)dy) * ASTAR_UNIT);
    default:
        return entry.f;
    }
}

/* Among the entries that tie to go first, chooses by a rule of the library's, or the one that the
 * program took first, or one on the program's path, or one by chance. */
static void choose_entry(struct imitation *imitation, unsigned order, struct random *random) {
    astar_entry open[MOST_RANKED];
    astar_search *search = imitation->search;
    size_t count =
        astar_open_entries(search, open, imitation->ranking == BY_RULES ? 16 : MOST_RANKED);
    struct astar_values values[MOST_RANKED];
    astar_cost least = ASTAR_INFINITY;
    int tied = 0;
    for (size_t i = 0; i < count; i++) {
        struct astar_values entry = astar_inspect_entry(search, open[i]).values;
        astar_cost rank = rank_of(imitation, entry);
        if (rank < least && (i == 0 || imitation->ranking != BY_RULES)) {
            least = rank;
            tied = 0;
        }
        if (rank == least) {
            values[tied] = entry;
            open[tied++] = open[i];
        }
    }
    imitation->has_met_tie |= tied > 1;
    int chosen = order <= AS_TAKEN || tied == 0 ? 0 : random_between(random, 0, tied - 1);
    for (int i = 0; i < tied && order >= AS_TAKEN; i++) {
        const struct footprint *footprint = &imitation->nodes[values[i].node];
        if (order == AS_TAKEN ? footprint->turn - 1 < imitation->nodes[values[chosen].node].turn - 1
                              : order % 2 == 1 && footprint->is_on_path) {
            chosen = i;
        }
    }
    if (chosen > 0 || imitation->ranking != BY_RULES) {
        astar_choose(search, open[chosen]);
    }
}

static void note_offer(struct imitation *imitation, astar_node from, struct astar_event event) {
    struct footprint *footprint = &imitation->nodes[event.node];
    struct route *routes = footprint->routes;
    astar_cost move = cheapest_move(astar_get_space(imitation->search), from, event.node);
    struct route route = {from, move, event.offer};
    /* Of two routes with the same g a program may keep either, which matters if that g is wrong. */
    bool is_programs_choice = !footprint->is_taken && footprint->is_on_path &&
                              footprint->before == from && route.g == routes[KEEPS_CLOSED_ROUTES].g;
    if (astar_opens(event.outcome) || is_programs_choice) {
        routes[KEEPS_CLOSED_ROUTES] = routes[AMENDS_CLOSED_ROUTES] = route;
    } else if (event.outcome == ASTAR_IGNORED && footprint->is_taken &&
               route.g < routes[AMENDS_CLOSED_ROUTES].g) {
        routes[AMENDS_CLOSED_ROUTES] = route;
    }
    if (!footprint->is_taken) {
        route.g = imitation->nodes[from].routes[OVERWRITES_ROUTES].g + move;
        routes[OVERWRITES_ROUTES] = route;
        if (event.outcome == ASTAR_ADDED || route.g < footprint->least_g) {
            footprint->least_g = route.g;
        }
    }
    if (event.outcome == ASTAR_ADDED || event.outcome == ASTAR_REOPENED) {
        footprint->arrival = ++imitation->arrivals;
    }
}

static struct imitation imitate(const struct problem *problem, struct way way, unsigned order,
                                const struct answer *answer) {
    struct setup setup = problem->setup;
    struct diagnostic unused;
    setup.options = way.options;
    setup.options.ties = (enum astar_ties)(order % TIE_RULES);
    setup.options.max_steps = MOST_STEPS;
    struct imitation imitation = {
        .problem = problem,
        .search = setup_start_search(&setup, problem->map, &unused),
        .ranking = way.ranking,
        .nodes = memory_new(astar_map_node_count(problem->map), sizeof *imitation.nodes)};
    assert(imitation.search != NULL);
    for (size_t i = 0; i < answer->path.count; i++) {
        if (answer->path.items[i].node != ASTAR_NO_NODE) {
            imitation.nodes[answer->path.items[i].node].is_on_path = true;
            imitation.nodes[answer->path.items[i].node].before =
                answer->path.items[i - (i > 0)].node;
        }
    }
    for (size_t i = answer->steps.count; i-- > 0;) {
        if (answer->steps.items[i].node != ASTAR_NO_NODE) {
            imitation.nodes[answer->steps.items[i].node].turn = i + 1;
        }
    }
    imitation.nodes[setup.goals[0]].turn = answer->steps.count + 1;
    struct random random = {order};
    astar_node taken = setup.start;
    for (struct astar_event event; astar_next_event(imitation.search, &event);) {
        if (event.kind == ASTAR_SELECT) {
            taken = event.node;
            struct footprint *footprint = &imitation.nodes[taken];
            if (!footprint->is_taken && taken != setup.goals[0]) {
                imitation.has_strayed |= footprint->turn <= imitation.last_turn;
                imitation.last_turn = footprint->turn;
            }
            footprint->is_taken = true;
        } else if (event.kind == ASTAR_NEIGHBOR) {
            note_offer(&imitation, taken, event);
        }
        if (event.ends_step && astar_get_status(imitation.search) == ASTAR_RUNNING) {
            choose_entry(&imitation, order, &random);
        }
    }
    for (astar_node node = 0; node < astar_map_node_count(problem->map); node++) {
        imitation.has_strayed |= node != setup.goals[0] && imitation.nodes[node].turn > 0 &&
                                 !imitation.nodes[node].is_taken;
    }
    return imitation;
}

static void imitation_free(struct imitation *imitation) {
    astar_search_free(imitation->search);
    free(imitation->nodes);
}

/* What the path back from the goal costs. False if the parents lead round in a circle. */
static bool trace_back(const struct imitation *imitation, enum bookkeeping bookkeeping,
                       astar_cost *cost) {
    const struct problem *problem = imitation->problem;
    if (astar_get_status(imitation->search) != ASTAR_FOUND) {
        *cost = ASTAR_INFINITY;
        return true;
    }
    *cost = 0;
    astar_node node = problem->setup.goals[0];
    for (size_t i = 0; i < astar_map_node_count(problem->map) && node != problem->setup.start;
         i++) {
        struct route route = imitation->nodes[node].routes[bookkeeping];
        *cost += route.move;
        node = route.parent;
    }
    return node == problem->setup.start;
}

static enum likeness compare(const struct imitation *imitation, enum bookkeeping bookkeeping,
                             const struct trial *trial) {
    astar_cost cost = 0;
    bool has_ended = trace_back(imitation, bookkeeping, &cost);
    if (!trial_is_answered(trial)) {
        return has_ended ? LIKENESS_NONE : LIKENESS_WHOLE;
    }
    const struct route *routes = imitation->nodes[trial->problem.setup.goals[0]].routes;
    bool states_g = trial_states_cost(trial, routes[bookkeeping].g) ||
                    trial_states_cost(trial, routes[KEEPS_CLOSED_ROUTES].g);
    enum likeness whole =
        trial->manner.is_observed && !imitation->has_strayed ? LIKENESS_ORDER : LIKENESS_WHOLE;
    bool has_no_path = trial->manner.gives_only_cost && trial->path_cost != ASTAR_INFINITY;
    if (has_no_path && cost != ASTAR_INFINITY && states_g) {
        return whole;
    }
    if (!has_ended || cost != trial->path_cost) {
        return LIKENESS_NONE;
    }
    return trial_states_cost(trial, cost) || states_g ? whole : LIKENESS_PATH;
}

/* ---- Every way of making a mistake ---- */

static enum likeness best_of_ties(const struct trial *trial, struct way way, enum likeness best) {
    bool has_ties = true;
    for (unsigned i = 0;
         i < TIE_ORDERS && has_ties && best < (i == 0 ? LIKENESS_ORDER : LIKENESS_WHOLE); i++) {
        unsigned order = i <= AS_TAKEN ? AS_TAKEN - i : i;
        struct imitation imitation = imitate(&trial->problem, way, order, &trial->reply.answer);
        for (enum bookkeeping kept = 0; kept < BOOKKEEPING_COUNT; kept++) {
            if (way.overwrites == (kept == OVERWRITES_ROUTES)) {
                enum likeness likeness = compare(&imitation, kept, trial);
                best = likeness > best ? likeness : best;
            }
        }
        has_ties = imitation.has_met_tie;
        imitation_free(&imitation);
    }
    return best;
}

static enum likeness best_of_habits(const struct trial *trial, enum mistake mistake, struct way way,
                                    enum likeness best) {
    best = way.overwrites ? best : best_of_ties(trial, way, best);
    if (mistake == MISTAKE_GREEDY) {
        /* Greedy search never reopens, but A* that has lost its g may: there h outweighs any g. */
        struct way reopening = way;
        reopening.options.algorithm = ASTAR_ASTAR;
        reopening.options.weight = ASTAR_MAX_WEIGHT;
        best = best_of_ties(trial, reopening, best);
        way.options.update = false;
    }
    way.options.reopen = false;
    return best_of_ties(trial, way, best);
}

/* On a grid, a program chooses its own h. */
static enum likeness best_of_heuristics(const struct trial *trial, enum mistake mistake,
                                        struct way way, enum likeness best) {
    best = best_of_habits(trial, mistake, way, best);
    if (astar_map_is_grid(trial->problem.map) && way.ranking < BY_SQUARES) {
        way.options.heuristic = ASTAR_H_EUCLIDEAN;
        best = best_of_habits(trial, mistake, way, best);
    }
    return best;
}

/*
 * An entry whose f is changed inside a heap keeps its old place, until other entries happen to move
 * it. So such a program is often right by luck. On grids this excuse would fit too much.
 */
static bool may_be_lucky(const struct trial *trial, enum mistake mistake) {
    return mistake == MISTAKE_OLD_PRIORITY && !astar_map_is_grid(trial->problem.map) &&
           trial_is_answered(trial) && trial->path_cost == trial->key.cost;
}

enum likeness imitation_likeness(const struct trial *trial, enum mistake mistake) {
    const struct setup *setup = &trial->problem.setup;
    /* The library tests the start for the goal even so, but a program with this mistake may not. */
    if (mistake == MISTAKE_EARLY_GOAL_TEST && setup->start == setup->goals[0] &&
        trial_is_answered(trial)) {
        return LIKENESS_ORDER;
    }
    struct way way = {.options = mistake_options(mistake, setup->options)};
    return best_of_heuristics(trial, mistake, way,
                              may_be_lucky(trial, mistake) ? LIKENESS_LUCK : LIKENESS_NONE);
}

enum likeness imitation_of_bug(const struct trial *trial, enum bug bug) {
    static const enum ranking rankings[BUG_COUNT][3] = {
        [BUG_NO_PRIORITY] = {BY_NAME, BY_NUMBER, BY_ARRIVAL},
        [BUG_OVERWRITES_G] = {BY_RULES, BY_LAST_F, BY_LEAST_F},
        [BUG_OVERESTIMATES] = {BY_SQUARES, BY_MANHATTAN, BY_STRAIGHT_LINE},
    };
    enum likeness best = LIKENESS_NONE;
    for (size_t i = 0; i < COUNT_OF(rankings[bug]); i++) {
        struct way way = {trial->problem.setup.options, rankings[bug][i], bug == BUG_OVERWRITES_G};
        best = best_of_heuristics(trial, MISTAKE_NONE, way, best);
        way.options.update = false;
        best = bug == BUG_NO_PRIORITY ? best_of_heuristics(trial, MISTAKE_NONE, way, best) : best;
    }
    return best;
}

bool imitation_may_take(const struct problem *problem, const struct mentions *path) {
    struct imitation imitation = imitate(problem, (struct way){.options = problem->setup.options},
                                         0, &(struct answer){.path = *path});
    bool takes_all = true;
    for (size_t i = 0; i < path->count; i++) {
        takes_all &= imitation.nodes[path->items[i].node].is_taken;
    }
    bool may_take = takes_all || imitation.has_met_tie;
    imitation_free(&imitation);
    return may_take;
}
