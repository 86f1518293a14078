#include "exercises/marking/grade.h"

#include "maps/problem.h"
#include "runs/solution.h"
#include "search/cost.h"

const char *mistake_word(enum mistake mistake) {
    static const char *const words[MISTAKE_COUNT] = {
        [MISTAKE_WRONG_VALUE] = "wrong-value",     [MISTAKE_WRONG_TIE] = "wrong-tie",
        [MISTAKE_STOPPED_EARLY] = "stopped-early", [MISTAKE_EARLY_GOAL_TEST] = "early-goal-test",
        [MISTAKE_NO_REOPEN] = "no-reopen",         [MISTAKE_NO_UPDATE] = "no-update",
        [MISTAKE_DIJKSTRA] = "dijkstra",           [MISTAKE_GREEDY] = "greedy",
        [MISTAKE_PATH_ONLY] = "path-only",
    };
    return words[mistake];
}

struct astar_options mistake_options(enum mistake mistake, struct astar_options options) {
    switch (mistake) {
    case MISTAKE_EARLY_GOAL_TEST:
        options.goal_test = ASTAR_TEST_ON_GENERATE;
        break;
    case MISTAKE_NO_REOPEN:
        options.reopen = false;
        break;
    case MISTAKE_NO_UPDATE:
        options.update = false;
        break;
    case MISTAKE_DIJKSTRA:
        options.algorithm = ASTAR_DIJKSTRA;
        break;
    case MISTAKE_GREEDY:
        options.algorithm = ASTAR_GREEDY;
        break;
    default:
        break;
    }
    return options;
}

bool grade_ties_are_free(const struct setup *setup) {
    return !setup->given[OPTION_TIES];
}

bool grade_early_test_is_sound(const struct setup *setup) {
    return astar_formula_of(setup->options.algorithm) == ASTAR_F_DEPTH;
}

bool grade_goal_test_is_free(const struct setup *setup) {
    return grade_early_test_is_sound(setup) && !setup->given[OPTION_GOAL_TEST];
}

bool grader_open(struct grader *grader, const astar_map *map, const struct setup *setup,
                 struct diagnostic *error) {
    struct solution solution;
    bool is_solved = solution_find(map, setup, &solution, error);
    *grader = (struct grader){.map = map, .setup = setup, .path_cost = solution.cost};
    solution_free(&solution);
    if (is_solved) {
        grader->searches[MISTAKE_NONE] = setup_start_search(setup, map, error);
    }
    return grader->searches[MISTAKE_NONE] != NULL;
}

void grader_close(struct grader *grader) {
    for (size_t i = 0; i < MISTAKE_COUNT; i++) {
        astar_search_free(grader->searches[i]);
        grader->searches[i] = NULL;
    }
}

/* Their search is NULL if the map cannot be searched with this mistake. */
static struct rules rules_with(struct grader *grader, enum mistake mistake) {
    struct setup setup = *grader->setup;
    setup.options = mistake_options(mistake, setup.options);
    if (grader->searches[mistake] == NULL) {
        struct diagnostic unused;
        grader->searches[mistake] = setup_start_search(&setup, grader->map, &unused);
    }
    return (struct rules){
        .map = grader->map,
        .search = grader->searches[mistake],
        .ties_are_free = mistake == MISTAKE_WRONG_TIE || grade_ties_are_free(&setup),
    };
}

/* The cheapest move from a node to `to`, or to any goal if that is ASTAR_NO_NODE. */
static astar_cost cheapest_move(const astar_search *search, astar_node from, astar_node to) {
    struct astar_neighbors neighbors;
    astar_get_neighbors(search, from, &neighbors);
    astar_cost cheapest = ASTAR_INFINITY;
    for (size_t i = 0; i < neighbors.count; i++) {
        struct astar_move move = neighbors.moves[i];
        bool arrives = to == ASTAR_NO_NODE ? astar_is_goal(search, move.to) : move.to == to;
        if (arrives && move.cost < cheapest) {
            cheapest = move.cost;
        }
    }
    return cheapest;
}

/* Ties can lead to other paths than the library's, so any path of the same cost counts. */
static bool is_the_path(const struct grader *grader, const struct answer *answer) {
    const astar_search *search = grader->searches[MISTAKE_NONE];
    if (answer->count == 0 || answer->items[0].node != grader->setup->start) {
        return false;
    }
    astar_node last = grader->setup->start;
    astar_cost cost = 0;
    for (size_t i = 1; i < answer->count; i++) {
        const struct answer_step *step = &answer->items[i];
        if (step->node == ASTAR_NO_NODE || astar_is_goal(search, last)) {
            return false;
        }
        cost = cost_add(cost, cheapest_move(search, last, step->node));
        if (!written_value_agrees(step->values[QUANTITY_G], cost)) {
            return false;
        }
        last = step->node;
    }
    if (!astar_is_goal(search, last)) {
        cost = cost_add(cost, cheapest_move(search, last, ASTAR_NO_NODE));
    }
    return cost != ASTAR_INFINITY && cost == grader->path_cost;
}

static bool explains(struct grader *grader, enum mistake mistake, const struct answer *answer) {
    if (mistake == MISTAKE_PATH_ONLY) {
        return is_the_path(grader, answer);
    }
    struct rules rules = rules_with(grader, mistake);
    if (rules.search == NULL) {
        return false;
    }
    struct replay replay = replay_answer(&rules, answer);
    /* Someone who orders by g or by h alone may still fill in the h and f columns as for A*. */
    bool only_g_counts = mistake == MISTAKE_DIJKSTRA || mistake == MISTAKE_GREEDY;
    return replay.order.kind == FAULT_NONE &&
           (only_g_counts ? replay.is_g_right : replay.value.kind == FAULT_NONE);
}

static enum mistake first_classic_mistake(struct grader *grader, const struct answer *answer) {
    for (enum mistake mistake = MISTAKE_EARLY_GOAL_TEST; mistake < MISTAKE_COUNT; mistake++) {
        if (explains(grader, mistake, answer)) {
            return mistake;
        }
    }
    return MISTAKE_NONE;
}

struct grade grader_mark(struct grader *grader, const struct answer *answer) {
    struct rules rules = rules_with(grader, MISTAKE_NONE);
    struct replay replay = replay_answer(&rules, answer);
    if (replay.order.kind != FAULT_NONE && grade_goal_test_is_free(grader->setup)) {
        struct rules on_sight = rules_with(grader, MISTAKE_EARLY_GOAL_TEST);
        struct replay other = on_sight.search != NULL ? replay_answer(&on_sight, answer) : replay;
        replay = other.order.kind == FAULT_NONE ? other : replay;
    }
    bool are_values_right = replay.value.kind == FAULT_NONE;
    /* Values are checked only in steps whose node is right, so a wrong one comes first. */
    struct grade grade = {.fault = are_values_right ? replay.order : replay.value};
    if (replay.order.kind == FAULT_NONE) {
        grade.mistake = are_values_right ? MISTAKE_NONE : MISTAKE_WRONG_VALUE;
    } else if (!rules.ties_are_free && explains(grader, MISTAKE_WRONG_TIE, answer)) {
        grade.mistake = MISTAKE_WRONG_TIE;
    } else if (grade.fault.kind == FAULT_MISSING) {
        grade.mistake = MISTAKE_STOPPED_EARLY;
        grade.stops_there = first_classic_mistake(grader, answer);
    } else {
        grade.mistake = first_classic_mistake(grader, answer);
    }
    return grade;
}
