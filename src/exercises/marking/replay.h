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
    FAULT_PARENT,      /* `written.parent` is not the one in `expected` */
    FAULT_NOT_REACHED, /* the step offers nothing to a node that the answer says it does */
    FAULT_SET_LACKS,
    FAULT_SET_EXTRA,
    FAULT_SET_VALUE,
    FAULT_NO_SUCH_MOVE, /* in the path, from `written.parent` to `written.node` */
    FAULT_PATH_ENDS,
    FAULT_OTHER_PATH,
    FAULT_COST,
    FAULT_COUNT,
    FAULT_BLANK
};

enum {
    EXPECTED_LISTED = 6,
    BARE_FORMS = 6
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
    size_t line;
    bool is_doubtful; /* read in another way, what was written may be right */
    struct standing written;
    enum quantity quantity; /* these two are of a wrong number */
    struct written_value number;
    bool is_bare; /* it has no label */
    /* The first of the entries that could have been taken, in the order of the tie rule. */
    struct standing expected[EXPECTED_LISTED];
    size_t expected_count;
    bool expected_more;
};

/* What an answer leaves unsaid. Each is the same throughout, and the marker tries each way. */
struct habits {
    bool omits_drops;      /* it never lists an entry that is stale or cut off */
    bool miscopies;        /* a wrong g is a slip of the pen, and later steps go by the right one */
    bool labels_are_early; /* a row with a column a node stands as it was before its step */
    int bare_form;         /* what the numbers with no label are: see bare_quantity */
    int set_bare_form;     /* the same in the sets */
    bool sets_are_late[2]; /* the open and the closed, as they stand after the step, and not before
                              it */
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
    struct fault blank; /* the first, which is kept apart since it shows no mistake */
};

struct replay {
    struct mark marks[ASPECT_COUNT];
    struct habits habits;
    size_t stale_steps; /* that were passed over */
    size_t first_stale_step;
    size_t last_step_followed; /* 0 unless there were too many slips to follow them all */
    bool has_untried_choices;  /* of which one might have made the answer right */
    struct nodes path;         /* that the answer should give, if it gives one; free it */
    astar_cost cost;           /* likewise; ASTAR_INFINITY for none */
};

/* Where the answer leaves a choice open, it tries each until one makes the answer right. */
struct replay replay_answer(const struct rules *rules, const struct answer *answer,
                            struct habits habits);
/* The first of all its faults, by step. */
const struct fault *replay_first_fault(const struct replay *replay);

/* Which quantity the index-th of `count` numbers with no label is. */
enum quantity bare_quantity(int form, int count, int index);

#endif
