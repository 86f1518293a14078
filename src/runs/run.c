/* Recording. */
#include "base/memory.h"
#include "base/minmax.h"
#include "maps/problem.h"
#include "runs/log.h"

#include <string.h>

/* A bookmark takes four bytes a node, so at this spacing it takes no more than a byte a stay. */
enum {
    STAYS_A_NODE_BETWEEN_BOOKMARKS = 4,
    FEWEST_STAYS_BETWEEN_BOOKMARKS = 4096
};

static moment now(const struct run *run) {
    return (moment)run->events.count;
}

static void end_stay(struct run *run, uint32_t index) {
    struct stay_block *block = &run->blocks.items[index / STAYS_IN_BLOCK];
    run->stays.items[index].ended = now(run);
    block->unended--;
    block->last_end = now(run);
}

static size_t bookmark_size(const struct run *run) {
    return astar_map_node_count(run->map) * sizeof *run->latest_stay;
}

static void add_bookmark_if_due(struct run *run) {
    size_t spacing = max_size(FEWEST_STAYS_BETWEEN_BOOKMARKS,
                              STAYS_A_NODE_BETWEEN_BOOKMARKS * astar_map_node_count(run->map));
    if (run->stays.count >= (run->bookmarks.count + 1) * spacing) {
        uint32_t *copy = memory_new(bookmark_size(run), 1);
        memcpy(copy, run->latest_stay, bookmark_size(run));
        ARRAY_PUSH(&run->bookmarks, (struct bookmark){now(run), copy});
    }
}

static void begin_stay(struct run *run, astar_node node, uint32_t offered_by, astar_cost g) {
    uint32_t earlier = run->latest_stay[node];
    if (earlier != 0) {
        run->stays.items[earlier - 1].replaced = now(run);
        if (run->stays.items[earlier - 1].ended == NEVER) {
            end_stay(run, earlier - 1);
        }
    }
    if (run->stays.count % STAYS_IN_BLOCK == 0) {
        ARRAY_PUSH(&run->blocks, (struct stay_block){0, 0});
    }
    run->blocks.items[run->blocks.count - 1].unended++;
    ARRAY_PUSH(&run->stays, (struct stay){g, node, offered_by, now(run), NEVER, NEVER, earlier});
    run->latest_stay[node] = (uint32_t)run->stays.count;
}

static size_t log_size(const struct run *run) {
    return run->stays.count * sizeof(struct stay) + run->blocks.count * sizeof(struct stay_block) +
           run->steps.count * sizeof *run->steps.items + run->tallies.count * sizeof(struct tally) +
           run->events.count + run->bookmarks.count * bookmark_size(run);
}

static void finish_step(struct run *run, uint32_t taken) {
    static const enum run_status statuses[] = {
        [ASTAR_RUNNING] = RUN_SEARCHING, [ASTAR_FOUND] = RUN_FOUND,
        [ASTAR_NO_PATH] = RUN_NO_PATH,   [ASTAR_STEP_LIMIT] = RUN_STEP_LIMIT,
        [ASTAR_OVERFLOW] = RUN_OVERFLOW,
    };
    if (run->steps.count % STEPS_BETWEEN_TALLIES == 0) {
        struct astar_counters counters = astar_get_counters(run->search);
        ARRAY_PUSH(&run->tallies,
                   (struct tally){(uint32_t)counters.open, (uint32_t)counters.largest_open,
                                  (uint32_t)counters.reopened});
    }
    ARRAY_PUSH(&run->steps, taken);
    add_bookmark_if_due(run);
    run->result = statuses[astar_get_status(run->search)];
    if (run->result == RUN_FOUND) {
        run->cost = astar_path_cost(run->search);
    } else if (run->result == RUN_SEARCHING && log_size(run) >= run->cap) {
        run->result = RUN_LOG_FULL;
    }
}

static void note_closed(struct run *run, astar_node node) {
    if (run->first_closed[node] == 0) {
        run->first_closed[node] = now(run);
    }
    if (run->first_closed_in_group[node / NODES_IN_GROUP] == 0) {
        run->first_closed_in_group[node / NODES_IN_GROUP] = now(run);
    }
}

static void record_step(struct run *run) {
    struct astar_event event = {.ends_step = false};
    uint32_t taken = 0;
    while (!event.ends_step && astar_next_event(run->search, &event)) {
        ARRAY_PUSH(&run->events, (uint8_t)event.outcome);
        if (event.kind == ASTAR_SELECT) {
            taken = run->latest_stay[event.node] - 1;
            end_stay(run, taken);
        } else if (event.kind == ASTAR_GOAL_TEST) {
            if (!astar_is_goal(run->search, event.node)) {
                note_closed(run, event.node);
            }
        } else if (event.outcome != ASTAR_KEPT && event.outcome != ASTAR_IGNORED) {
            begin_stay(run, event.node, taken + 1, event.offer);
        }
    }
    finish_step(run, taken);
}

void run_record(struct run *run, size_t until) {
    while (run->result == RUN_SEARCHING && run_recorded_steps(run) < until) {
        record_step(run);
    }
}

struct run *run_new(const astar_map *map, const struct setup *setup, struct diagnostic *error) {
    astar_search *search = setup_start_search(setup, map, error);
    if (search == NULL) {
        return NULL;
    }
    struct run *run = memory_new(1, sizeof *run);
    run->map = map;
    run->setup = *setup;
    run->setup.options = astar_options_in_force(map, setup->options);
    run->search = search;
    run->cost = ASTAR_INFINITY;
    run->cap = (size_t)RUN_CAP_MIB << 20;
    run->latest_stay = memory_new(astar_map_node_count(map), sizeof *run->latest_stay);
    run->first_closed = memory_new(astar_map_node_count(map), sizeof *run->first_closed);
    run->first_closed_in_group = memory_new(astar_map_node_count(map) / NODES_IN_GROUP + 1,
                                            sizeof *run->first_closed_in_group);
    begin_stay(run, setup->start, 0, 0);
    finish_step(run, 0);
    return run;
}

void run_free(struct run *run) {
    if (run == NULL) {
        return;
    }
    astar_search_free(run->search);
    ARRAY_FREE(&run->stays);
    ARRAY_FREE(&run->blocks);
    ARRAY_FREE(&run->steps);
    ARRAY_FREE(&run->tallies);
    ARRAY_FREE(&run->events);
    for (size_t i = 0; i < run->bookmarks.count; i++) {
        free(run->bookmarks.items[i].latest_stay);
    }
    ARRAY_FREE(&run->bookmarks);
    free(run->latest_stay);
    free(run->first_closed);
    free(run->first_closed_in_group);
    free(run);
}

void run_set_cap(struct run *run, size_t bytes) {
    run->cap = bytes < run->cap ? bytes : run->cap;
}

const astar_map *run_map(const struct run *run) {
    return run->map;
}

const struct setup *run_setup(const struct run *run) {
    return &run->setup;
}

const astar_search *run_search(const struct run *run) {
    return run->search;
}

size_t run_recorded_steps(const struct run *run) {
    return run->steps.count - 1;
}

enum run_status run_result(const struct run *run) {
    return run->result;
}

astar_cost run_cost(const struct run *run) {
    return run->cost;
}
