#include "runs/recorder.h"

static void number_entry(struct recorder *recorder, astar_entry entry) {
    ARRAY_RESERVE(&recorder->ids, (size_t)entry + 1);
    recorder->ids.items[entry] = recorder->entries++;
}

/* At step 0 the start is open, and with two sides so are the goals. They get ids in that order. */
struct recorder recorder_new(astar_search *search, const struct setup *setup) {
    struct recorder recorder = {.live.ends_step = true};
    astar_entry roots[1 + ASTAR_MAX_GOALS];
    size_t count = astar_open_entries(search, roots, COUNT_OF(roots));
    for (size_t turn = 0; turn <= setup->goal_count; turn++) {
        for (size_t i = 0; i < count; i++) {
            struct astar_values root = astar_inspect_entry(search, roots[i]).values;
            if (root.side == ASTAR_FORWARD ? turn == 0
                                           : turn > 0 && root.node == setup->goals[turn - 1]) {
                number_entry(&recorder, roots[i]);
                roots[i] = roots[--count];
                break;
            }
        }
    }
    return recorder;
}

void recorder_free(struct recorder *recorder) {
    ARRAY_FREE(&recorder->ids);
}

void recorder_note_added(struct recorder *recorder, const astar_search *search) {
    number_entry(recorder, astar_last_added(search));
}

bool recorder_next(struct recorder *recorder, astar_search *search, struct run_event *event) {
    struct astar_event *live = &recorder->live;
    if (!astar_next_event(search, live)) {
        return false;
    }
    *event = (struct run_event){live->kind, .values = {.node = live->node, .g = live->offer},
                                .outcome = live->outcome};
    if (live->kind == ASTAR_SELECT) {
        recorder->taken = (entry_id)recorder->ids.items[astar_last_taken(search)];
        recorder->offers = 0;
    } else if (live->kind == ASTAR_GOAL_TEST) {
        event->result = astar_last_result(search);
    } else if (live->kind == ASTAR_DEEPEN) {
        event->bound = astar_bound(search);
    } else {
        recorder->offers++;
    }
    event->taken = recorder->taken;
    if (event_adds_entry(live)) {
        recorder_note_added(recorder, search);
    }
    return true;
}

void recorder_complete(const struct recorder *recorder, const astar_search *search,
                       struct run_event *event) {
    const astar_space *space = astar_get_space(search);
    struct astar_values taken = astar_inspect_entry(search, astar_last_taken(search)).values;
    event->values = taken;
    if (event_adds_entry(&recorder->live)) {
        event->values = astar_inspect_entry(search, astar_last_added(search)).values;
    } else if (event->kind == ASTAR_NEIGHBOR) {
        event->values =
            astar_values_of(space, recorder->live.node, recorder->live.offer, taken.depth + 1);
    }
    if (event->kind == ASTAR_NEIGHBOR) {
        struct astar_neighbors neighbors;
        astar_space_neighbors(space, taken.node, &neighbors);
        event->move_cost = neighbors.moves[recorder->offers - 1].cost;
    }
}
