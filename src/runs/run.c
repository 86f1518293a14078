/* Filling a run's log: from a search, or with events as they are written. */
#include "base/memory.h"
#include "maps/problem.h"
#include "runs/log.h"

#include "search/cost.h"
#include <assert.h>

/* Scanning a smaller open set for its first entries takes well under a millisecond. */
enum {
    LARGE_OPEN_SET = 1 << 14
};

void run_end(struct run *run, enum run_status result) {
    run->result = result;
    if (result == RUN_FOUND && run->meetings.count > 0) {
        /* The goal is where the backward half of the path began. */
        run->found = run->meetings.items[run->meetings.count - 1].entries[ASTAR_BACKWARD];
        while (run_parent(run, run->found) != NO_ENTRY) {
            run->found = log_entry_on(run, ASTAR_BACKWARD, run_parent_node(run, run->found), NEVER);
        }
    } else if (result == RUN_FOUND) {
        entry_id taken = run_entry_taken_at(run, run->taken.count);
        bool is_taken = run->entries.items[taken].fate == ENTRY_GOAL;
        run->found = is_taken ? taken : (entry_id)run->entries.count - 1;
    }
    astar_search_free(run->search);
    run->search = NULL;
    recorder_free(&run->recorder);
}

/* Each new entry on a puzzle may also be a board, held by the map and by the search. */
static size_t size_of_states(const struct run *run) {
    const size_t bytes_a_board = 128;
    return astar_map_is_on_demand(run->map) ? run->entries.count * bytes_a_board : 0;
}

static void end_if_over(struct run *run, const astar_search *search) {
    enum astar_status status = astar_get_status(search);
    if (status != ASTAR_RUNNING || log_size(run) + size_of_states(run) >= run->cap) {
        run_end(run, status == ASTAR_RUNNING ? RUN_LOG_FULL : (enum run_status)status);
    }
}

void run_write(struct run *run, struct run_event event) {
    assert(run->result == RUN_SEARCHING && run->written.count == run->events.count);
    log_append(run, &event);
    event.taken = run_entry_taken_at(run, run->taken.count);
    ARRAY_PUSH(&run->written, event);
}

static void keep_head(struct run *run, const struct recorder *recorder, astar_search *search) {
    struct head head = {(moment)run->events.count, .next_entry = (entry_id)run->entries.count};
    astar_open_entries(search, head.entries, ENTRIES_IN_HEAD);
    for (size_t i = 0; i < ENTRIES_IN_HEAD; i++) {
        head.entries[i] = (entry_id)recorder->ids.items[head.entries[i]];
    }
    ARRAY_PUSH(&run->heads, head);
}

void run_follow(struct run *run, const struct recorder *recorder, astar_search *search,
                struct run_event event) {
    if (run->result != RUN_SEARCHING) {
        return;
    }
    if (run->setup.options.mistake != ASTAR_NO_MISTAKE) {
        /* Its numbers do not follow from the space, so they are kept. */
        recorder_complete(recorder, search, &event);
        run_write(run, event);
    } else {
        log_append(run, &event);
    }
    if (!recorder->live.ends_step) {
        return;
    }
    if (run->kind->note_step != NULL) {
        run->kind->note_step(run, search);
    }
    if (run->tally.open > LARGE_OPEN_SET && run->taken.count % STEPS_BETWEEN_HEADS == 1) {
        keep_head(run, recorder, search);
    }
    end_if_over(run, search);
}

void run_record(struct run *run, size_t until) {
    while (run->search != NULL && (run->taken.count < until || !run->recorder.live.ends_step)) {
        struct run_event event;
        if (recorder_next(&run->recorder, run->search, &event)) {
            run_follow(run, &run->recorder, run->search, event);
        } else {
            end_if_over(run, run->search);
        }
    }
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
        run->recorder = recorder_new(run->search, setup);
        end_if_over(run, run->search);
    }
    return run;
}

void run_free(struct run *run) {
    if (run != NULL) {
        astar_search_free(run->search);
        astar_space_free(run->space);
        recorder_free(&run->recorder);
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

bool run_merges(const struct run *run) {
    return run->setup.options.repeats == ASTAR_MERGE;
}

bool run_has_two_sides(const struct run *run) {
    return run->kind->sides == 2;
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

astar_cost run_offer_base(const struct run *run, const struct run_event *offer) {
    bool is_mistaken = run->setup.options.mistake != ASTAR_NO_MISTAKE;
    return is_mistaken ? offer->values.g - offer->move_cost : run_values(run, offer->taken).g;
}

astar_cost run_move_cost(const struct run *run, entry_id id) {
    return run_event_at(run, run->entries.items[id].added).move_cost;
}

astar_cost run_cost(const struct run *run) {
    if (run->found != NO_ENTRY && run->meetings.count > 0) {
        return run->meetings.items[run->meetings.count - 1].cost;
    }
    if (run->found == NO_ENTRY || run->setup.options.mistake == ASTAR_NO_MISTAKE) {
        return run->found == NO_ENTRY ? ASTAR_INFINITY : run->entries.items[run->found].g;
    }
    /* The mistake has made g wrong, so the moves are added up. */
    astar_cost cost = 0;
    for (entry_id id = run->found; run_parent(run, id) != NO_ENTRY; id = run_parent(run, id)) {
        cost = cost_add(cost, run_move_cost(run, id));
    }
    return cost;
}
