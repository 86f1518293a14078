#include "draw/graph/room.h"

#include "base/minmax.h"
#include "maps/problem.h"
#include "text/number.h"

enum {
    MOST_EVENTS = 20000,
    MOST_NODES_PRECOMPUTED = 2000,
    /* For a search that goes on past MOST_EVENTS. */
    SPARE_DIGITS = 1
};

/* The most digits seen on each side of the point. */
struct digits {
    int whole;
    int decimals;
};

struct survey {
    struct digits g;
    struct digits h;
    struct digits f;
    int spare;
};

static void note(struct digits *digits, astar_cost value) {
    if (value == ASTAR_INFINITY) {
        return;
    }
    int whole = 1;
    for (astar_cost rest = value / ASTAR_UNIT; rest >= 10; rest /= 10) {
        whole++;
    }
    digits->whole = max_int(digits->whole, whole);
    if (value % ASTAR_UNIT != 0) {
        int decimals = value % (ASTAR_UNIT / 10) == 0 ? 1 : DECIMALS_SHOWN;
        digits->decimals = max_int(digits->decimals, decimals);
    }
}

static int columns(struct digits digits) {
    return max_int(digits.whole, 1) + (digits.decimals > 0 ? 1 + digits.decimals : 0);
}

static void survey_search(struct survey *survey, const astar_map *map, const struct setup *setup) {
    struct diagnostic ignored;
    astar_search *search = setup_start_search(setup, map, &ignored);
    if (search == NULL) {
        return;
    }
    struct astar_event event;
    for (int i = 0; i < MOST_EVENTS && astar_next_event(search, &event); i++) {
        struct astar_info info = astar_inspect(search, event.node);
        note(&survey->g, info.g);
        note(&survey->h, info.h);
        note(&survey->f, info.f);
    }
    if (astar_get_status(search) == ASTAR_RUNNING) {
        survey->spare = SPARE_DIGITS;
    }
    astar_search_free(search);
}

static void survey_searches(struct survey *survey, const astar_map *map, struct setup setup) {
    bool is_large = astar_map_node_count(map) > MOST_NODES_PRECOMPUTED;
    enum astar_heuristic heuristic = setup.options.heuristic;
    if (is_large && (heuristic == ASTAR_H_PERFECT || heuristic == ASTAR_H_LANDMARKS)) {
        setup.options.heuristic = ASTAR_H_TABLE;
    }
    setup.options.keep_going = NULL;
    static const enum astar_algorithm algorithms[] = {ASTAR_ASTAR, ASTAR_DIJKSTRA, ASTAR_GREEDY};
    for (size_t i = 0; i < (is_large ? 1 : COUNT_OF(algorithms)); i++) {
        setup.options.algorithm = algorithms[i];
        survey_search(survey, map, &setup);
    }
}

struct room room_needed(const astar_map *map, const struct setup *setup) {
    struct survey survey = {.spare = 0};
    for (astar_node node = 0; node < astar_map_node_count(map); node++) {
        note(&survey.h, astar_graph_h(map, node));
    }
    if (setup->start != ASTAR_NO_NODE) {
        survey_searches(&survey, map, *setup);
    }
    int g = columns(survey.g) + survey.spare;
    int h = columns(survey.h);
    int f = columns(survey.f) + survey.spare;
    return (struct room){max_int(max_int(g, h), f), g + 1 + h + 1 + f};
}
