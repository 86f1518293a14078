#include "runs/log.h"

#include "base/memory.h"
#include "base/minmax.h"
#include "search/cost.h"

#include <assert.h>
#include <string.h>

enum {
    EVENTS_BETWEEN_TALLIES = 128,
    /* A bookmark takes four bytes a node, so this spacing makes it a byte an entry at most. */
    ENTRIES_A_NODE_BETWEEN_BOOKMARKS = 4,
    FEWEST_ENTRIES_BETWEEN_BOOKMARKS = 4096
};

/* An event's byte. An offer's is its outcome, and these come after any of those. */
enum {
    CODE_SELECTED = 16,
    CODE_EXPANDED,
    CODE_REACHED
};

static void count_event(struct tally *tally, uint8_t code) {
    tally->steps += code == CODE_SELECTED;
    tally->expanded += code == CODE_EXPANDED;
    tally->reopened += code == ASTAR_REOPENED;
    tally->open += code == ASTAR_ADDED || code == ASTAR_REOPENED;
    tally->open -= code == CODE_SELECTED;
    tally->largest_open = tally->open > tally->largest_open ? tally->open : tally->largest_open;
}

/* ---- Writing ---- */

static moment now(const struct run *run) {
    return (moment)run->events.count;
}

static size_t bookmark_size(const struct run *run) {
    return astar_map_node_count(run->map) * sizeof *run->latest_entry;
}

static void add_bookmark_if_due(struct run *run) {
    size_t spacing = max_size(FEWEST_ENTRIES_BETWEEN_BOOKMARKS,
                              ENTRIES_A_NODE_BETWEEN_BOOKMARKS * astar_map_node_count(run->map));
    if (run->entries.count >= (run->bookmarks.count + 1) * spacing) {
        uint32_t *copy = memory_new(bookmark_size(run), 1);
        memcpy(copy, run->latest_entry, bookmark_size(run));
        ARRAY_PUSH(&run->bookmarks, (struct bookmark){now(run), copy});
    }
}

static void remove_entry(struct run *run, entry_id id) {
    struct block_of_entries *block = &run->blocks.items[id / ENTRIES_IN_BLOCK];
    assert(run->entries.items[id].removed == NEVER);
    run->entries.items[id].removed = now(run);
    block->still_open--;
    block->last_removed = now(run);
}

static void add_entry(struct run *run, astar_node node, entry_id parent, astar_cost g) {
    struct log_entry entry = {g, node, parent, now(run), NEVER, .earlier = run->latest_entry[node]};
    if (parent != NO_ENTRY) {
        assert(parent < run->entries.count);
        entry.depth = run->entries.items[parent].depth;
        entry.depth++;
    }
    if (entry.earlier != 0) {
        run->entries.items[entry.earlier - 1].has_later = true;
    }
    if (run->entries.count % ENTRIES_IN_BLOCK == 0) {
        ARRAY_PUSH(&run->blocks, (struct block_of_entries){0, 0});
    }
    run->blocks.items[run->blocks.count - 1].still_open++;
    ARRAY_PUSH(&run->entries, entry);
    run->latest_entry[node] = (uint32_t)run->entries.count;
}

static void note_closed(struct run *run, astar_node node) {
    if (run->first_closed[node] == 0) {
        run->first_closed[node] = now(run);
    }
    if (run->first_closed_in_group[node / NODES_IN_GROUP] == 0) {
        run->first_closed_in_group[node / NODES_IN_GROUP] = now(run);
    }
}

static uint8_t code_of(const struct run_event *event) {
    if (event->kind == ASTAR_NEIGHBOR) {
        return (uint8_t)event->outcome;
    }
    return event->kind == ASTAR_SELECT ? CODE_SELECTED
                                       : (event->is_goal ? CODE_REACHED : CODE_EXPANDED);
}

void log_append(struct run *run, const struct run_event *event) {
    uint8_t code = code_of(event);
    astar_node node = event->values.node;
    bool follows_select = now(run) > 0 && run->events.items[now(run) - 1] == CODE_SELECTED;
    assert(follows_select == (event->kind == ASTAR_GOAL_TEST));
    ARRAY_PUSH(&run->events, code);
    if (event->kind == ASTAR_SELECT) {
        assert(run->latest_entry[node] != 0);
        ARRAY_PUSH(&run->taken, run->latest_entry[node] - 1);
        remove_entry(run, run->latest_entry[node] - 1);
    }
    assert(run->taken.count > 0);
    entry_id taken = run->taken.items[run->taken.count - 1];
    if (code == CODE_EXPANDED) {
        run->entries.items[taken].fate = FATE_EXPANDED;
        note_closed(run, node);
    } else if (code == CODE_REACHED) {
        run->entries.items[taken].fate = FATE_GOAL;
    } else if (event->kind == ASTAR_NEIGHBOR && astar_opens(event->outcome)) {
        if (event->outcome == ASTAR_UPDATED) {
            remove_entry(run, run->latest_entry[node] - 1);
        }
        add_entry(run, node, taken, event->values.g);
    }
    count_event(&run->tally, code);
    if (now(run) % EVENTS_BETWEEN_TALLIES == 0) {
        ARRAY_PUSH(&run->tallies, run->tally);
        add_bookmark_if_due(run);
    }
}

void log_open(struct run *run) {
    size_t count = astar_map_node_count(run->map);
    run->latest_entry = memory_new(count, sizeof *run->latest_entry);
    run->first_closed = memory_new(count, sizeof *run->first_closed);
    run->first_closed_in_group = memory_new(count / NODES_IN_GROUP + 1, sizeof(moment));
    add_entry(run, run->setup.start, NO_ENTRY, 0);
    count_event(&run->tally, ASTAR_ADDED);
    ARRAY_PUSH(&run->tallies, run->tally);
}

void log_close(struct run *run) {
    ARRAY_FREE(&run->entries);
    ARRAY_FREE(&run->events);
    ARRAY_FREE(&run->written);
    ARRAY_FREE(&run->taken);
    ARRAY_FREE(&run->tallies);
    ARRAY_FREE(&run->blocks);
    for (size_t i = 0; i < run->bookmarks.count; i++) {
        free(run->bookmarks.items[i].latest_entry);
    }
    ARRAY_FREE(&run->bookmarks);
    free(run->latest_entry);
    free(run->first_closed);
    free(run->first_closed_in_group);
}

size_t log_size(const struct run *run) {
    return run->entries.count * sizeof(struct log_entry) + run->events.count +
           run->taken.count * sizeof(entry_id) + run->tallies.count * sizeof(struct tally) +
           run->blocks.count * sizeof(struct block_of_entries) +
           run->bookmarks.count * bookmark_size(run);
}

/* ---- Reading ---- */

/* The links as of the first bookmark from `at` on, or as they are now. */
static const uint32_t *links_after(const struct run *run, moment at) {
    size_t low = 0;
    size_t high = run->bookmarks.count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (run->bookmarks.items[middle].at < at) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low < run->bookmarks.count ? run->bookmarks.items[low].latest_entry : run->latest_entry;
}

entry_id log_entry_at(const struct run *run, astar_node node, moment at) {
    uint32_t link = links_after(run, at)[node];
    while (link != 0 && run->entries.items[link - 1].added > at) {
        link = run->entries.items[link - 1].earlier;
    }
    return link == 0 ? NO_ENTRY : link - 1;
}

struct astar_values run_values(const struct run *run, entry_id id) {
    const struct log_entry *entry = &run->entries.items[id];
    if (entry->added > 0 && run->written.count > 0) {
        return run->written.items[entry->added - 1].values;
    }
    return astar_values_of(run->space, entry->node, entry->g, entry->depth);
}

entry_id run_entry_taken_at(const struct run *run, size_t step) {
    assert(step >= 1 && step <= run->taken.count);
    return run->taken.items[step - 1];
}

astar_node run_taken_at(const struct run *run, size_t step) {
    return run->entries.items[run_entry_taken_at(run, step)].node;
}

moment log_select_moment(const struct run *run, size_t step) {
    return run->entries.items[run_entry_taken_at(run, step)].removed;
}

moment run_end_of_step(const struct run *run, size_t step) {
    return step < run->taken.count ? log_select_moment(run, step + 1) - 1 : now(run);
}

enum astar_outcome log_outcome_at(const struct run *run, moment at) {
    assert(run->events.items[at - 1] < CODE_SELECTED);
    return (enum astar_outcome)run->events.items[at - 1];
}

struct tally log_tally_at(const struct run *run, moment at) {
    assert(at <= now(run));
    struct tally tally = run->tallies.items[at / EVENTS_BETWEEN_TALLIES];
    for (moment before = at - at % EVENTS_BETWEEN_TALLIES; before < at; before++) {
        count_event(&tally, run->events.items[before]);
    }
    return tally;
}

size_t run_step_at(const struct run *run, moment at) {
    assert(at <= now(run));
    size_t step = run->tallies.items[at / EVENTS_BETWEEN_TALLIES].steps;
    for (moment before = at - at % EVENTS_BETWEEN_TALLIES; before < at; before++) {
        step += run->events.items[before] == CODE_SELECTED;
    }
    return step;
}

struct run_event run_event_at(const struct run *run, moment at) {
    assert(at >= 1 && at <= now(run));
    if (run->written.count > 0) {
        return run->written.items[at - 1];
    }
    uint8_t code = run->events.items[at - 1];
    entry_id taken = run_entry_taken_at(run, run_step_at(run, at));
    struct run_event event = {
        .kind = code == CODE_SELECTED ? ASTAR_SELECT : ASTAR_GOAL_TEST,
        .taken = taken,
        .values = run_values(run, taken),
        .is_goal = code == CODE_REACHED,
    };
    if (code < CODE_SELECTED) {
        struct astar_neighbors neighbors;
        astar_space_neighbors(run->space, event.values.node, &neighbors);
        struct astar_move move = neighbors.moves[at - run->entries.items[taken].removed - 2];
        event.kind = ASTAR_NEIGHBOR;
        event.outcome = (enum astar_outcome)code;
        event.move_cost = move.cost;
        event.values = astar_values_of(run->space, move.to, cost_add(event.values.g, move.cost),
                                       event.values.depth + 1);
    }
    return event;
}

void run_history(const struct run *run, astar_node node, struct milestones *history) {
    static const enum milestone_kind arrivals[] = {[ASTAR_ADDED] = MILESTONE_ADDED,
                                                   [ASTAR_UPDATED] = MILESTONE_UPDATED,
                                                   [ASTAR_REOPENED] = MILESTONE_REOPENED};
    size_t first = history->count;
    for (uint32_t link = run->latest_entry[node]; link != 0;) {
        const struct log_entry *entry = &run->entries.items[link - 1];
        bool is_start = entry->parent == NO_ENTRY;
        astar_node parent = is_start ? ASTAR_NO_NODE : run->entries.items[entry->parent].node;
        if (entry->fate != FATE_REPLACED) {
            ARRAY_PUSH(history, (struct milestone){
                                    entry->fate == FATE_GOAL ? MILESTONE_REACHED : MILESTONE_CLOSED,
                                    run_step_at(run, entry->removed), entry->g, parent});
        }
        enum astar_outcome outcome = is_start ? ASTAR_ADDED : log_outcome_at(run, entry->added);
        ARRAY_PUSH(history, (struct milestone){arrivals[outcome], run_step_at(run, entry->added),
                                               entry->g, parent});
        link = entry->earlier;
    }
    ARRAY_REVERSE_FROM(history, first);
}
