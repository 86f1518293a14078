/*
 * Follows a student's answer under one set of rules, which may be mistaken ones. The library's loop
 * does the searching, and the student's choices say which entry each step takes.
 */
#ifndef EXERCISES_MARKING_REPLAY_H
#define EXERCISES_MARKING_REPLAY_H

#include "exercises/marking/answer.h"

struct rules {
    const astar_map *map;
    astar_search *search; /* made with those rules; a replay restarts it */
    bool ties_are_free;
};

enum fault_kind {
    FAULT_NONE,
    FAULT_UNKNOWN,    /* the name is not on the map */
    FAULT_UNSEEN,     /* the node has not been in the open set */
    FAULT_CLOSED,     /* it has left the open set */
    FAULT_NOT_LOWEST, /* another has a lower f */
    FAULT_TIE,        /* another with the same f goes first */
    FAULT_NOT_GOAL,   /* a goal has just been seen, which ends the search under these rules */
    FAULT_VALUE,
    FAULT_MISSING,
    FAULT_AFTER_GOAL,
    FAULT_AFTER_EMPTY,
    FAULT_AFTER_LIMIT
};

enum {
    EXPECTED_LISTED = 6
};

/* A node as the search had it at some step. */
struct standing {
    astar_node node;
    astar_node parent;
    astar_cost move_cost; /* from the parent */
    astar_cost values[QUANTITY_COUNT];
};

struct fault {
    enum fault_kind kind;
    size_t step; /* from 1 */
    struct standing written;
    enum quantity quantity; /* of FAULT_VALUE */
    /* The first of the nodes that could have been taken, in the order of the tie rule. */
    struct standing expected[EXPECTED_LISTED];
    size_t expected_count;
    bool expected_more;
};

/* A wrong value does not end a replay, so each kind of fault has a first. */
struct replay {
    struct fault order;
    struct fault value;
    bool is_g_right;
};

struct replay replay_answer(const struct rules *rules, const struct answer *answer);

#endif
