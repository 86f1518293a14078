#include "runs/log.h"

#include "base/memory.h"
#include "base/minmax.h"
#include "runs/recording.h"
#include "search/cost.h"

#include <assert.h>
#include <string.h>

enum {
    EVENTS_BETWEEN_TALLIES = 128,
    FEWEST_ENTRIES_BETWEEN_BOOKMARKS = 4096
};

/* An event's byte. An offer's is its outcome, and these come after any of those. */
enum {
    CODE_SELECTED = 16,
    CODE_DEEPENED,
    CODE_TESTED /* plus the result */
};

static void count_event(const struct run *run, struct tally *tally, uint8_t code) {
    if (code == CODE_SELECTED) {
        tally->open--;
        if (run->frees_entries) {
            tally->held =
                tally->open + run->entries.items[run->taken.items[tally->steps]].depth + 1U;
        }
        tally->steps++;
    } else if (code == ASTAR_ADDED || code == ASTAR_REOPENED || code == CODE_DEEPENED) {
        tally->open++;
        tally->reopened += code == ASTAR_REOPENED;
        tally->held += code == ASTAR_ADDED;
        tally->largest_open = tally->open > tally->largest_open ? tally->open : tally->largest_open;
        tally->most_held = tally->held > tally->most_held ? tally->held : tally->most_held;
    }
    tally->expanded += code == CODE_TESTED + ASTAR_RESULT_EXPANDED;
}

/* ---- Writing ---- */

static moment now(const struct run *run) {
    return (moment)run->events.count;
}

static void *widen(void *items, size_t count, size_t wider, size_t size) {
    void *copy = memory_new(wider, size);
    if (items != NULL) {
        memcpy(copy, items, count * size);
    }
    free(items);
    return copy;
}

static void make_room_for_nodes(struct run *run) {
    size_t old = run->node_count;
    size_t count = max_size(astar_map_node_count(run->map), old + old / 2);
    run->latest_entry = widen(run->latest_entry, old, count, sizeof *run->latest_entry);
    run->first_closed = widen(run->first_closed, old, count, sizeof(moment));
    run->first_closed_in_group = widen(run->first_closed_in_group, old / NODES_IN_GROUP + 1,
                                       count / NODES_IN_GROUP + 1, sizeof(moment));
    run->node_count = count;
}

static void add_bookmark_if_due(struct run *run) {
    size_t spacing = max_size(FEWEST_ENTRIES_BETWEEN_BOOKMARKS,
                              run->kind->bookmark_spacing * run->node_count / 2);
    if (run->entries.count >= (run->bookmarks.count + 1) * spacing) {
        uint32_t *copy = memory_new(run->node_count, sizeof *copy);
        memcpy(copy, run->latest_entry, run->node_count * sizeof *copy);
        ARRAY_PUSH(&run->bookmarks, (struct bookmark){now(run), run->node_count, copy});
        run->bookmark_bytes += run->node_count * sizeof *copy;
    }
}

static void remove_entry(struct run *run, entry_id id) {
    struct block_of_entries *block = &run->blocks.items[id / ENTRIES_IN_BLOCK];
    assert(run->entries.items[id].removed == NEVER);
    run->entries.items[id].removed = now(run);
    block->still_open--;
    block->last_removed = now(run);
}

static void add_entry(struct run *run, enum astar_side side, astar_node node, entry_id parent,
                      astar_cost g) {
    if (node >= run->node_count) {
        make_room_for_nodes(run);
    }
    struct log_entry entry = {g, node, parent, now(run), NEVER, .earlier = run->latest_entry[node]};
    entry.side = side == ASTAR_BACKWARD;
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
    if (run->kind->note_entry != NULL) {
        run->kind->note_entry(run, (entry_id)run->entries.count - 1);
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

static uint8_t code_of(const struct run_event *event) {
    switch (event->kind) {
    case ASTAR_SELECT:
        return CODE_SELECTED;
    case ASTAR_GOAL_TEST:
        return (uint8_t)(CODE_TESTED + event->result);
    case ASTAR_NEIGHBOR:
        return (uint8_t)event->outcome;
    default:
        return CODE_DEEPENED;
    }
}

static void note_result(struct run *run, struct log_entry *taken, enum astar_result result) {
    static const uint8_t fates[] = {[ASTAR_RESULT_EXPANDED] = ENTRY_EXPANDED,
                                    [ASTAR_RESULT_GOAL] = ENTRY_GOAL,
                                    [ASTAR_RESULT_STALE] = ENTRY_STALE,
                                    [ASTAR_RESULT_CUTOFF] = ENTRY_CUT_OFF};
    taken->fate = fates[result] & 7U;
    if (result == ASTAR_RESULT_EXPANDED) {
        note_closed(run, taken->node);
    }
}

static void begin_iteration(struct run *run, astar_cost bound) {
    ARRAY_PUSH(&run->iterations, (struct iteration){(entry_id)run->entries.count, bound});
    add_entry(run, ASTAR_FORWARD, run->setup.start, NO_ENTRY, 0);
}

void log_append(struct run *run, const struct run_event *event) {
    uint8_t code = code_of(event);
    astar_node node = event->values.node;
    bool follows_select = now(run) > 0 && run->events.items[now(run) - 1] == CODE_SELECTED;
    assert(follows_select == (event->kind == ASTAR_GOAL_TEST));
    ARRAY_PUSH(&run->events, code);
    if (event->kind == ASTAR_SELECT) {
        assert(event->taken < run->entries.count && run_node(run, event->taken) == node);
        ARRAY_PUSH(&run->taken, event->taken);
        remove_entry(run, event->taken);
    }
    assert(run->taken.count > 0);
    entry_id taken = run->taken.items[run->taken.count - 1];
    if (event->kind == ASTAR_GOAL_TEST) {
        note_result(run, &run->entries.items[taken], event->result);
    } else if (event->kind == ASTAR_DEEPEN) {
        begin_iteration(run, event->bound);
    } else if (event->kind == ASTAR_NEIGHBOR && astar_opens(event->outcome)) {
        enum astar_side side = run->entries.items[taken].side;
        if (event->outcome == ASTAR_UPDATED) {
            remove_entry(run, log_entry_on(run, side, node, NEVER));
        }
        add_entry(run, side, node, taken, event->values.g);
    }
    count_event(run, &run->tally, code);
    if (now(run) % EVENTS_BETWEEN_TALLIES == 0) {
        ARRAY_PUSH(&run->tallies, run->tally);
        add_bookmark_if_due(run);
    }
}

void log_open(struct run *run) {
    run->kind = log_kind_of(&run->setup.options);
    run->last_read = memory_new(1, sizeof *run->last_read);
    run->frees_entries = astar_frees_entries(&run->setup.options);
    bool deepens = astar_deepens(run->setup.options.algorithm);
    begin_iteration(run, deepens ? astar_values_of(run->space, run->setup.start, 0, 0).f
                                 : ASTAR_INFINITY);
    for (enum astar_side side = ASTAR_BACKWARD; side < run->kind->sides; side++) {
        for (size_t i = 0; i < run->setup.goal_count; i++) {
            if (log_entry_on(run, side, run->setup.goals[i], 0) == NO_ENTRY) {
                add_entry(run, side, run->setup.goals[i], NO_ENTRY, 0);
            }
        }
    }
    for (; run->root_count < run->entries.count; run->root_count++) {
        count_event(run, &run->tally, ASTAR_ADDED);
    }
    ARRAY_PUSH(&run->tallies, run->tally);
}

void log_close(struct run *run) {
    ARRAY_FREE(&run->entries);
    ARRAY_FREE(&run->events);
    ARRAY_FREE(&run->written);
    ARRAY_FREE(&run->taken);
    ARRAY_FREE(&run->iterations);
    ARRAY_FREE(&run->meetings);
    ARRAY_FREE(&run->scanned);
    ARRAY_FREE(&run->heads);
    ARRAY_FREE(&run->tallies);
    ARRAY_FREE(&run->blocks);
    for (size_t i = 0; i < run->bookmarks.count; i++) {
        free(run->bookmarks.items[i].latest_entry);
    }
    ARRAY_FREE(&run->bookmarks);
    ARRAY_FREE(&run->last_read->path);
    ARRAY_FREE(&run->last_read->path_nodes);
    free(run->last_read);
    free(run->latest_entry);
    free(run->first_closed);
    free(run->first_closed_in_group);
}

size_t log_size(const struct run *run) {
    return run->entries.count * sizeof(struct log_entry) + run->events.count +
           run->scanned.count * sizeof(uint64_t) + run->taken.count * sizeof(entry_id) +
           run->tallies.count * sizeof(struct tally) +
           run->blocks.count * sizeof(struct block_of_entries) + run->bookmark_bytes +
           run->heads.count * sizeof(struct head) + run->written.count * sizeof(struct run_event);
}

/* ---- Reading ---- */

/* A node's link as of the first bookmark from `at` on, or as it is now. */
static uint32_t link_after(const struct run *run, astar_node node, moment at) {
    size_t past = 0;
    ARRAY_COUNT_WHILE(&run->bookmarks, past, run->bookmarks.items[past].at < at);
    struct bookmark links = past < run->bookmarks.count
                                ? run->bookmarks.items[past]
                                : (struct bookmark){at, run->node_count, run->latest_entry};
    return node < links.node_count ? links.latest_entry[node] : 0;
}

entry_id log_entry_at(const struct run *run, astar_node node, moment at) {
    uint32_t link = link_after(run, node, at);
    while (link != 0 && run->entries.items[link - 1].added > at) {
        link = run->entries.items[link - 1].earlier;
    }
    return link == 0 ? NO_ENTRY : link - 1;
}

entry_id log_entry_on(const struct run *run, enum astar_side side, astar_node node, moment at) {
    entry_id id = log_entry_at(run, node, at);
    while (id != NO_ENTRY && run->entries.items[id].side != side) {
        id = run->entries.items[id].earlier - 1;
    }
    return id;
}

enum astar_side run_side(const struct run *run, entry_id id) {
    return run->entries.items[id].side;
}

struct astar_values run_values(const struct run *run, entry_id id) {
    const struct log_entry *entry = &run->entries.items[id];
    if (entry->added > 0 && run->written.count > 0) {
        return run->written.items[entry->added - 1].values;
    }
    return run->recording != NULL ? run->recording->start
                                  : astar_values_of(astar_space_side(run->space, entry->side),
                                                    entry->node, entry->g, entry->depth);
}

astar_node run_node(const struct run *run, entry_id id) {
    return run->entries.items[id].node;
}

entry_id run_parent(const struct run *run, entry_id id) {
    return run->entries.items[id].parent;
}

astar_node run_parent_node(const struct run *run, entry_id id) {
    entry_id parent = run_parent(run, id);
    return parent == NO_ENTRY ? ASTAR_NO_NODE : run_node(run, parent);
}

struct entry_span run_children(const struct run *run, entry_id id) {
    const struct log_entry *entry = &run->entries.items[id];
    if (entry->fate != ENTRY_EXPANDED) {
        return (struct entry_span){0, 0};
    }
    entry_id first = (entry_id)snapshot_entry_count((struct snapshot){run, entry->removed});
    entry_id end =
        (entry_id)snapshot_entry_count(snapshot_of_step(run, run_step_at(run, entry->removed)));
    end -= end > first && run_parent(run, end - 1) == NO_ENTRY;
    return (struct entry_span){first, end - first};
}

const struct iteration *log_iteration_at(const struct run *run, moment at) {
    size_t begun = 0;
    size_t step = run->iterations.count > 1 ? run_step_at(run, at) : 0;
    entry_id taken = step > 0 ? run_entry_taken_at(run, step) : 0;
    ARRAY_COUNT_WHILE(&run->iterations, begun, run->iterations.items[begun].root <= taken);
    return &run->iterations.items[begun - 1];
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
        count_event(run, &tally, run->events.items[before]);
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
    };
    if (code >= CODE_TESTED) {
        event.result = (enum astar_result)(code - CODE_TESTED);
    } else if (code == CODE_DEEPENED) {
        const struct iteration *next = log_iteration_at(run, at) + 1;
        event.kind = ASTAR_DEEPEN;
        event.values = run_values(run, next->root);
        event.bound = next->bound;
    } else if (code < CODE_SELECTED) {
        struct astar_neighbors neighbors;
        const astar_space *space = astar_space_side(run->space, event.values.side);
        astar_space_offers(space, event.values.node, run_parent_node(run, taken), &neighbors);
        struct astar_move move = neighbors.moves[at - run->entries.items[taken].removed - 2];
        event.kind = ASTAR_NEIGHBOR;
        event.outcome = (enum astar_outcome)code;
        event.move_cost = move.cost;
        event.values = astar_values_of(space, move.to, cost_add(event.values.g, move.cost),
                                       event.values.depth + 1);
    }
    return event;
}

/* Only a start that is a goal has two milestones at one moment, one on each side. */
static int compare_milestones(const void *a, const void *b) {
    const struct milestone *first = a;
    const struct milestone *second = b;
    return first->at != second->at ? (first->at > second->at) - (first->at < second->at)
                                   : (int)first->side - (int)second->side;
}

void run_history(const struct run *run, astar_node node, struct milestones *history) {
    static const enum milestone_kind arrivals[] = {[ASTAR_ADDED] = MILESTONE_ADDED,
                                                   [ASTAR_UPDATED] = MILESTONE_UPDATED,
                                                   [ASTAR_REOPENED] = MILESTONE_REOPENED};
    const enum milestone_kind fates[] = {
        [ENTRY_EXPANDED] =
            astar_is_tree_search(&run->setup.options) ? MILESTONE_EXPANDED : MILESTONE_CLOSED,
        [ENTRY_GOAL] = MILESTONE_REACHED,
        [ENTRY_STALE] = MILESTONE_STALE,
        [ENTRY_CUT_OFF] = MILESTONE_CUT_OFF,
    };
    size_t first = history->count;
    for (uint32_t link = link_after(run, node, NEVER); link != 0;) {
        const struct log_entry *entry = &run->entries.items[link - 1];
        bool is_start = entry->parent == NO_ENTRY;
        astar_node parent = run_parent_node(run, link - 1);
        if (entry->fate != ENTRY_REPLACED) {
            ARRAY_PUSH(history, (struct milestone){fates[entry->fate], entry->removed,
                                                   run_step_at(run, entry->removed), entry->g,
                                                   parent, entry->side});
        }
        enum astar_outcome outcome = is_start ? ASTAR_ADDED : log_outcome_at(run, entry->added);
        ARRAY_PUSH(history, (struct milestone){arrivals[outcome], entry->added,
                                               run_step_at(run, entry->added), entry->g, parent,
                                               entry->side});
        link = entry->earlier;
    }
    /* Several entries of one node can be open at once, and be taken in any order. */
    if (history->count > first) {
        qsort(history->items + first, history->count - first, sizeof *history->items,
              compare_milestones);
    }
}
