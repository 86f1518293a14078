#include "exercises/programs/imitation.h"

#include "base/memory.h"
#include "base/random.h"

#include <assert.h>

enum {
    MOST_STEPS = 10000,
    TIE_RULES = ASTAR_TIES_NAME + 1,
    TIE_ORDERS = 200 /* those rules, and then orders by chance */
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
    BOOKKEEPING_COUNT
};

struct footprint {
    bool is_taken;
    bool is_on_path; /* the program's */
    struct route routes[BOOKKEEPING_COUNT];
};

struct imitation {
    const struct problem *problem;
    astar_search *search;
    struct footprint *nodes;
    bool has_met_tie;
};

/* ---- One search ---- */

/* Among the entries that tie to go first, chooses one by chance, or one on the program's path. */
static void break_tie(struct imitation *imitation, unsigned order, struct random *random) {
    astar_entry open[16];
    astar_search *search = imitation->search;
    size_t count = astar_open_entries(search, open, COUNT_OF(open));
    int tied = 1;
    while ((size_t)tied < count && astar_inspect_entry(search, open[tied]).values.f ==
                                       astar_inspect_entry(search, open[0]).values.f) {
        tied++;
    }
    imitation->has_met_tie |= tied > 1;
    if (order < TIE_RULES) {
        return;
    }
    astar_choose(search, open[random_between(random, 0, tied - 1)]);
    for (int i = 0; i < tied && order % 2 == 1; i++) {
        if (imitation->nodes[astar_inspect_entry(search, open[i]).values.node].is_on_path) {
            astar_choose(search, open[i]);
        }
    }
}

static void note_offer(struct imitation *imitation, astar_node from, struct astar_event event) {
    struct route *routes = imitation->nodes[event.node].routes;
    astar_cost move = cheapest_move(astar_get_space(imitation->search), from, event.node);
    struct route route = {from, move, event.offer};
    if (astar_opens(event.outcome)) {
        routes[KEEPS_CLOSED_ROUTES] = routes[AMENDS_CLOSED_ROUTES] = route;
    } else if (event.outcome == ASTAR_IGNORED && imitation->nodes[event.node].is_taken &&
               route.g < routes[AMENDS_CLOSED_ROUTES].g) {
        routes[AMENDS_CLOSED_ROUTES] = route;
    }
}

static struct imitation imitate(const struct problem *problem, struct astar_options options,
                                unsigned order, const struct mentions *path) {
    struct setup setup = problem->setup;
    struct diagnostic unused;
    setup.options = options;
    setup.options.ties = (enum astar_ties)(order % TIE_RULES);
    setup.options.max_steps = MOST_STEPS;
    struct imitation imitation = {
        .problem = problem,
        .search = setup_start_search(&setup, problem->map, &unused),
        .nodes = memory_new(astar_map_node_count(problem->map), sizeof *imitation.nodes)};
    assert(imitation.search != NULL);
    for (size_t i = 0; i < path->count; i++) {
        if (path->items[i].node != ASTAR_NO_NODE) {
            imitation.nodes[path->items[i].node].is_on_path = true;
        }
    }
    struct random random = {order};
    astar_node taken = setup.start;
    for (struct astar_event event; astar_next_event(imitation.search, &event);) {
        if (event.kind == ASTAR_SELECT) {
            taken = event.node;
            imitation.nodes[taken].is_taken = true;
        } else if (event.kind == ASTAR_NEIGHBOR) {
            note_offer(&imitation, taken, event);
        }
        if (event.ends_step && astar_get_status(imitation.search) == ASTAR_RUNNING) {
            break_tie(&imitation, order, &random);
        }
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
    if (!has_ended || cost != trial->path_cost) {
        return LIKENESS_NONE;
    }
    astar_cost g = imitation->nodes[trial->problem.setup.goals[0]].routes[bookkeeping].g;
    return trial_states_cost(trial, cost) || trial_states_cost(trial, g) ? LIKENESS_WHOLE
                                                                         : LIKENESS_PATH;
}

/* ---- Every way of making a mistake ---- */

static enum likeness best_of_ties(const struct trial *trial, struct astar_options options,
                                  enum likeness best) {
    bool has_ties = true;
    for (unsigned order = 0; order < TIE_ORDERS && has_ties && best != LIKENESS_WHOLE; order++) {
        struct imitation imitation =
            imitate(&trial->problem, options, order, &trial->reply.answer.path);
        for (enum bookkeeping way = 0; way < BOOKKEEPING_COUNT; way++) {
            enum likeness likeness = compare(&imitation, way, trial);
            best = likeness > best ? likeness : best;
        }
        has_ties = imitation.has_met_tie;
        imitation_free(&imitation);
    }
    return best;
}

static enum likeness best_of_habits(const struct trial *trial, enum mistake mistake,
                                    struct astar_options options, enum likeness best) {
    best = best_of_ties(trial, options, best);
    if (mistake == MISTAKE_GREEDY) {
        /* Greedy search never reopens, but A* that has lost its g may: there h outweighs any g. */
        struct astar_options reopening = options;
        reopening.algorithm = ASTAR_ASTAR;
        reopening.weight = ASTAR_MAX_WEIGHT;
        best = best_of_ties(trial, reopening, best);
        options.update = false;
    }
    options.reopen = false;
    return best_of_ties(trial, options, best);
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
        return LIKENESS_WHOLE;
    }
    struct astar_options options = mistake_options(mistake, setup->options);
    enum likeness best = may_be_lucky(trial, mistake) ? LIKENESS_LUCK : LIKENESS_NONE;
    best = best_of_habits(trial, mistake, options, best);
    if (astar_map_is_grid(trial->problem.map)) {
        options.heuristic = ASTAR_H_EUCLIDEAN;
        best = best_of_habits(trial, mistake, options, best);
    }
    return best;
}

bool imitation_may_take(const struct problem *problem, const struct mentions *path) {
    struct imitation imitation = imitate(problem, problem->setup.options, 0, path);
    bool takes_all = true;
    for (size_t i = 0; i < path->count; i++) {
        takes_all &= imitation.nodes[path->items[i].node].is_taken;
    }
    bool may_take = takes_all || imitation.has_met_tie;
    imitation_free(&imitation);
    return may_take;
}
