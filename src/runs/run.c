/* Filling a run's log: from a search, or with events as they are written. */
#include "base/memory.h"
#include "maps/problem.h"
#include "runs/log.h"

#include <assert.h>

void run_end(struct run *run, enum run_status result, astar_node goal) {
    run->result = result;
    run->found = result == RUN_FOUND ? log_entry_at(run, goal, NEVER) : NO_ENTRY;
    astar_search_free(run->search);
    run->search = NULL;
}

static void end_if_over(struct run *run) {
    static const enum run_status statuses[] = {
        [ASTAR_RUNNING] = RUN_LOG_FULL,  [ASTAR_FOUND] = RUN_FOUND,
        [ASTAR_NO_PATH] = RUN_NO_PATH,   [ASTAR_STEP_LIMIT] = RUN_STEP_LIMIT,
        [ASTAR_OVERFLOW] = RUN_OVERFLOW,
    };
    enum astar_status status = astar_get_status(run->search);
    if (status != ASTAR_RUNNING || log_size(run) >= run->cap) {
        run_end(run, statuses[status], astar_current(run->search));
    }
}

void run_record(struct run *run, size_t until) {
    while (run->search != NULL && run->taken.count < until) {
        struct astar_event event = {.ends_step = false};
        while (!event.ends_step && astar_next_event(run->search, &event)) {
            log_append(run, &(struct run_event){
                                .kind = event.kind,
                                .values = {.node = event.node, .g = event.offer},
                                .is_goal = event.kind == ASTAR_GOAL_TEST &&
                                           astar_get_status(run->search) == ASTAR_FOUND,
                                .outcome = event.outcome,
                            });
        }
        end_if_over(run);
    }
}

void run_write(struct run *run, struct run_event event) {
    assert(run->search == NULL && run->result == RUN_SEARCHING);
    log_append(run, &event);
    event.taken = run_entry_taken_at(run, run->taken.count);
    ARRAY_PUSH(&run->written, event);
}

struct run *run_new_written(const astar_map *map, const struct setup *setup,
                            struct diagnostic *error) {
    astar_space *space = setup_make_space(setup, map, error);
    if (space == NULL) {
        return NULL;
    }
    struct run *run = memory_new(1, sizeof *run);
    run->map = map;
    run->setup = *setup;
    run->setup.options = astar_options_in_force(map, setup->options);
    run->space = space;
    run->found = NO_ENTRY;
    run->cap = (size_t)RUN_CAP_MIB << 20;
    log_open(run);
    return run;
}

struct run *run_new(const astar_map *map, const struct setup *setup, struct diagnostic *error) {
    struct run *run = run_new_written(map, setup, error);
    if (run != NULL) {
        library_checked(astar_search_in(run->space, &run->search));
        end_if_over(run);
    }
    return run;
}

void run_free(struct run *run) {
    if (run != NULL) {
        astar_search_free(run->search);
        astar_space_free(run->space);
        log_close(run);
        free(run);
    }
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

const astar_space *run_space(const struct run *run) {
    return run->space;
}

bool run_is_goal(const struct run *run, astar_node node) {
    return astar_space_is_goal(run->space, node);
}

size_t run_recorded_steps(const struct run *run) {
    return run->taken.count;
}

enum run_status run_result(const struct run *run) {
    return run->result;
}

astar_cost run_cost(const struct run *run) {
    return run->found == NO_ENTRY ? ASTAR_INFINITY : run->entries.items[run->found].g;
}
