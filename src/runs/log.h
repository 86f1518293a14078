/*
 * The log behind a run.
 *
 * It holds every entry that was ever open, with the moments at which it was added and removed. An
 * update or a reopening makes a new entry, so entries never change, and an entry's number is its
 * place in the order of arrival. At moment t, the open set is the entries added by t and not yet
 * removed. When the run merges, a node stands as its last entry added by t does.
 *
 * Invariants: entries are in the order of `added`; a parent comes before its children; each step
 * is a select, a goal test, its offers, and perhaps a new bound; and a select takes an open entry.
 *
 * Three runs on a million cells must fit in 400 MB, so what follows from the space is not stored:
 * an event is one byte, and an entry has no h or f. Only log.c knows that. An event that may not
 * follow from the space, as in a student's run, is stored whole, and reads the same way.
 *
 * The rest is indexes. Blocks of entries are summarized, so finding the open ones skips the
 * long-finished past. A node's entries are linked from the latest back, and reopening can make
 * millions of them, so a long log has bookmarks: copies of every node's latest link.
 */
#ifndef RUNS_LOG_H
#define RUNS_LOG_H

#include "runs/recorder.h"
#include "runs/snapshot.h"

#define NEVER UINT32_MAX

enum {
    ENTRIES_IN_BLOCK = 128,
    NODES_IN_GROUP = 16,
    STEPS_BETWEEN_HEADS = 256,
    ENTRIES_IN_HEAD = STEPS_BETWEEN_HEADS + 128,
    NODES_REMEMBERED = 1024
};

struct log_entry {
    astar_cost g;
    astar_node node;
    entry_id parent;
    moment added;
    moment removed;
    uint32_t earlier; /* 1 + the node's entry before this one, or 0 */
    uint32_t depth : 27;
    uint32_t side : 1;      /* an enum astar_side */
    uint32_t fate : 3;      /* an enum entry_state: ENTRY_REPLACED until a step has tested it */
    uint32_t has_later : 1; /* whether its node ever got another entry */
};

struct block_of_entries {
    uint32_t still_open;
    moment last_removed;
};

/* The counters at a moment. Those of the moments between two tallies follow from the events. */
struct tally {
    uint32_t steps;
    uint32_t expanded;
    uint32_t reopened;
    uint32_t open;
    uint32_t largest_open;
    uint32_t held; /* entries in the search's memory */
    uint32_t most_held;
};

/* A joined path that was cheaper than all before it, by its two entries. */
struct log_meeting {
    moment at;
    astar_cost cost;
    entry_id entries[2]; /* by side */
};

struct iteration {
    entry_id root;
    astar_cost bound;
};

/* The first entries of a large open set at a step's end, in order. They spare a scan of the rest.
 */
struct head {
    moment at;
    entry_id next_entry; /* the first that was added later */
    entry_id entries[ENTRIES_IN_HEAD];
};

struct bookmark {
    moment at;
    size_t node_count;
    uint32_t *latest_entry;
};

/* The entry that stood best for a node when it was last asked about. */
struct stand_in {
    astar_node node;
    entry_id id;
    moment at;
    uint32_t step;
};

/* What was read last. Only a cache, so reading may change it. */
struct last_read {
    struct entry_ids path;
    struct nodes path_nodes;
    struct stand_in stand_ins[NODES_REMEMBERED];
};

/* What differs in the log with the kind of step that the search takes. */
struct log_kind {
    size_t sides;
    size_t bookmark_spacing; /* in entries for every two nodes */
    /* The entry that stands for a node; and the one that has taken an entry's place, or itself. */
    entry_id (*entry_for)(struct snapshot now, astar_node node);
    entry_id (*in_place_of)(struct snapshot now, entry_id id);
    /* These may be NULL. The last is given a path, from nodes->items[first] on. */
    void (*note_entry)(struct run *run, entry_id id);
    void (*note_step)(struct run *run, const astar_search *search);
    void (*fill_in_path)(const astar_map *map, struct nodes *nodes, size_t first);
};

const struct log_kind *log_kind_of(const struct astar_options *in_force);

struct run {
    const astar_map *map;
    struct setup setup;
    astar_space *space;
    astar_search *search; /* only to record from, so NULL once the run has ended */
    struct recorder recorder;
    const struct log_kind *kind;
    const struct recording *recording; /* that it was played from, or NULL */
    enum run_status result;
    entry_id found;
    size_t cap;

    struct {
        ARRAY_OF(struct log_entry);
    } entries;
    struct {
        ARRAY_OF(uint8_t); /* an event's kind and outcome */
    } events;
    struct {
        ARRAY_OF(struct run_event); /* every event of a written run; else empty */
    } written;
    struct entry_ids taken; /* by step, from step 1 */
    struct {
        ARRAY_OF(struct iteration); /* one, with no bound, unless the algorithm deepens */
    } iterations;

    struct {
        ARRAY_OF(struct log_meeting);
    } meetings;
    struct {
        ARRAY_OF(uint64_t); /* cells so far, by step from step 1; empty unless the search jumps */
    } scanned;
    size_t root_count;  /* of an iteration: the start, and with two sides the goals */
    bool frees_entries; /* as a depth-first tree search does */
    struct {
        ARRAY_OF(struct head);
    } heads;
    size_t bookmark_bytes;
    struct tally tally; /* now */
    struct {
        ARRAY_OF(struct tally);
    } tallies;
    struct {
        ARRAY_OF(struct block_of_entries);
    } blocks;
    struct {
        ARRAY_OF(struct bookmark);
    } bookmarks;
    size_t node_count;      /* that the next three have room for; a puzzle keeps making more */
    uint32_t *latest_entry; /* by node: 1 + an entry, or 0 */
    moment *first_closed;   /* by node; 0 if never */
    moment *first_closed_in_group; /* the earliest of those, for each group of nodes */
    struct last_read *last_read;
};

/* Starts with the start alone in the open set. */
void log_open(struct run *run);
void log_close(struct run *run);
/* Of the event it keeps the kind, what it takes, the result, the outcome and the bound, and the
 * node and g of an entry. */
void log_append(struct run *run, const struct run_event *event);
size_t log_size(const struct run *run);

/* A node's last entry added by `at`, or NO_ENTRY. */
entry_id log_entry_at(const struct run *run, astar_node node, moment at);
/* The same, on one side. */
entry_id log_entry_on(const struct run *run, enum astar_side side, astar_node node, moment at);
/* The moment of a step's select event. Steps count from 1. */
moment log_select_moment(const struct run *run, size_t step);
enum astar_outcome log_outcome_at(const struct run *run, moment at);
/* That of the step that a moment is in. */
const struct iteration *log_iteration_at(const struct run *run, moment at);
struct tally log_tally_at(const struct run *run, moment at);

#endif
