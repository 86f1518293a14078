/*
 * Follows a student's answer under one set of rules, which may be mistaken ones. The library's loop
 * does the searching, and the student's choices say which entry each step takes. After a slip it
 * goes on with the student's own choice and the student's own g.
 */
#ifndef EXERCISES_MARKING_REPLAY_H
#define EXERCISES_MARKING_REPLAY_H

#include "exercises/marking/answer.h"
#include "maps/problem.h"
#include "runs/recording.h"

/* What an answer can be marked on. */
enum aspect {
    ASPECT_ORDER,
    ASPECT_VALUES,
    ASPECT_OPEN,
    ASPECT_CLOSED,
    ASPECT_PATH,
    ASPECT_COST,
    ASPECT_COUNT
};

enum fault_kind {
    FAULT_NONE,
    FAULT_UNKNOWN,    /* the name is not on the map */
    FAULT_UNSEEN,     /* the node has not been in the open set */
    FAULT_CLOSED,     /* it has left the open set */
    FAULT_NOT_OPEN,   /* either, in a search that keeps no record of which */
    FAULT_NOT_LOWEST, /* another goes first */
    FAULT_TIE,        /* another that ties with it goes first */
    FAULT_NOT_GOAL,   /* a goal has just been seen, which ends the search under these rules */
    FAULT_MISSING,
    FAULT_AFTER_GOAL,
    FAULT_AFTER_EMPTY,
    FAULT_AFTER_LIMIT,
    FAULT_VALUE,
    FAULT_PARENT, /* `written.parent` is not the one in `expected` */
    FAULT_SET_LACKS,
    FAULT_SET_EXTRA,
    FAULT_SET_VALUE,
    FAULT_NO_SUCH_MOVE, /* in the path, from `written.parent` to `written.node` */
    FAULT_PATH_ENDS,
    FAULT_OTHER_PATH,
    FAULT_COST
};

enum {
    EXPECTED_LISTED = 6,
    BARE_FORMS = 3
};

/* An entry as the search had it at some step. A depth is in units, as a cost is. */
struct standing {
    astar_node node;
    astar_node parent;
    astar_cost values[QUANTITY_COUNT];
};

struct fault {
    enum fault_kind kind;
    enum aspect aspect;
    size_t step; /* from 1; 0 for the path and the cost */
    struct standing written;
    enum quantity quantity; /* these two are of a wrong number */
    struct written_value number;
    /* The first of the entries that could have been taken, in the order of the tie rule. */
    struct standing expected[EXPECTED_LISTED];
    size_t expected_count;
    bool expected_more;
};

/* What an answer leaves unsaid. Each is the same throughout, and the marker tries each way. */
struct habits {
    bool omits_drops;  /* it never lists an entry that is stale or cut off */
    bool miscopies;    /* a wrong g is a slip of the pen, and later steps go by the right one */
    int bare_form;     /* what the numbers with no label are: see bare_quantity */
    int set_bare_form; /* the same in the sets */
    bool sets_are_late[SET_COUNT]; /* as they stand after the step, and not before it */
};

struct rules {
    const astar_map *map;
    struct astar_options options; /* in force */
    astar_search *search;         /* made with those; a replay restarts it */
    bool ties_are_free;
    bool ignores_h_and_f;
    bool stops_at_fault;
    const struct nodes
        *key_path; /* to mark the path by, once the answer has gone wrong; may be NULL */
    /* If set, this hears of each step once it is taken, and `recording` gets its events. */
    void (*tell)(void *context, const struct fault *fault);
    void *context;
    struct recording *recording;
};

struct mark {
    size_t right; /* on the student's own numbers */
    size_t given;
    struct fault first; /* FAULT_NONE if all is right */
};

struct replay {
    struct mark marks[ASPECT_COUNT];
    struct habits habits;
    size_t stale_steps; /* that were passed over */
    size_t first_stale_step;
    struct nodes path; /* that the answer should give, if it gives one; free it */
    astar_cost cost;   /* likewise; ASTAR_INFINITY for none */
};

struct replay replay_answer(const struct rules *rules, const struct answer *answer,
                            struct habits habits);
/* The first of all its faults, by step. */
const struct fault *replay_first_fault(const struct replay *replay);

/* Which quantity the index-th of `count` numbers with no label is. */
enum quantity bare_quantity(int form, int count, int index);

/* sets.c and ending.c, for replay.c. */

/* An entry that a heap with no updates would still hold. */
struct ghost {
    struct standing standing;
    size_t step; /* that made it */
};

struct ghosts {
    ARRAY_OF(struct ghost);
};

struct standing standing_of(const astar_search *search, astar_entry entry);
/* Notes a fault in its aspect's mark, if it is the first there. */
void mark_fault(struct replay *replay, struct fault fault);
/* The first number of a mention that is wrong, as a fault of this kind, or FAULT_NONE. */
struct fault compare_values(const struct rules *rules, const struct mention *mention, int form,
                            struct standing standing);
void mark_set(const struct rules *rules, const struct answer *answer, size_t step,
              enum answer_set set, const struct ghosts *ghosts, struct replay *replay);
/* When the search has ended. */
void mark_ending(const struct rules *rules, const struct answer *answer, struct replay *replay);

#endif
