/* One pass along an answer, which replay.c drives and the other files mark parts of. */
#ifndef EXERCISES_MARKING_WALK_H
#define EXERCISES_MARKING_WALK_H

#include "exercises/marking/replay.h"

/* An entry that a heap with no updates would still hold. */
struct ghost {
    struct standing standing;
    size_t step;     /* that made it */
    bool was_closed; /* its node, by then */
};

/* A place where the answer does not say which of several allowed entries it takes. */
struct tie_choice {
    size_t taken;
    size_t count;
};

struct tie_choices {
    ARRAY_OF(struct tie_choice);
};

struct answer_walk {
    const struct rules *rules;
    astar_search *search;
    const struct answer *answer;
    struct replay replay;
    struct tie_choices *choices; /* to make, and then those that were made */
    size_t choices_made;
    size_t work; /* in steps taken */
    size_t step; /* of the answer, from 1 */
    size_t slips;
    astar_entry entry; /* that this step takes, if any */
    bool takes_goal;
    struct standing taken;    /* by the last step */
    struct standing expanded; /* likewise, but a goal that was taken does not count */
    bool has_taken_goal;      /* a search that ends on sight of a goal still lets it be written */
    bool has_own_g;           /* a wrong one, that later steps were marked by */
    const struct mentions *sets_before[2];
    struct {
        ARRAY_OF(struct ghost);
    } ghosts;
    struct {
        ARRAY_OF(astar_entry);
    } open;
};

enum timing {
    TIMING_BEFORE,
    TIMING_AFTER,
    TIMING_NO_STEP /* the search took none, so the two are the same */
};

struct standing standing_of(const astar_search *search, astar_entry entry);
/* What the node last taken offers along a move. */
struct standing offer_of(const struct answer_walk *walk, struct astar_move move);
/* The one with that label, or else the bare one that stands for it in this form. */
struct written_value value_of(const struct mention *mention, int form, enum quantity quantity);
bool may_be_parent(const struct rules *rules, astar_node parent, struct standing standing);
/* The first number or parent of a mention that is wrong, as a fault; or FAULT_NONE. */
struct fault compare_values(const struct rules *rules, const struct mention *mention, int form,
                            struct standing standing);
/* Counts one thing marked under the fault's aspect, and keeps the fault if it is the first. */
void note_mark(struct answer_walk *walk, struct fault fault, size_t line, bool is_right);
void note_blank(struct answer_walk *walk, enum aspect aspect, bool is_doubtful);

/* These are of ties.c, which keeps its list of entries in `open`. */
bool walk_has_tie(const struct answer_walk *walk, astar_entry a, astar_entry b);
void walk_peek(struct answer_walk *walk, size_t count);
void walk_list_allowed(struct answer_walk *walk);
astar_entry walk_choose(struct answer_walk *walk, size_t count);
void walk_favor_path(struct answer_walk *walk, size_t count);
astar_entry walk_pick(struct answer_walk *walk, const struct mention *step, bool is_allowed);
astar_entry walk_pick_allowed(struct answer_walk *walk, const struct mention *step);

/* Those of the walk's step. */
void mark_facts(struct answer_walk *walk, enum timing timing);
/* When the answer's steps are over. */
void mark_ending(struct answer_walk *walk);
/* In place of that, with no goal. */
void mark_distances(struct answer_walk *walk);

#endif
