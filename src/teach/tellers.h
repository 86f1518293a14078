/* What is told differently for each kind of step, and for each kind of map. */
#ifndef TEACH_TELLERS_H
#define TEACH_TELLERS_H

#include "teach/explain.h"
#include "teach/pseudocode.h"

struct step_teller {
    /* The step's headline, and why its entry went first. */
    void (*choice)(struct snapshot now, struct rivals rivals, struct explanation *explanation);
    /* What there is to say of an expansion, before its offers. */
    void (*expansion)(struct snapshot now, struct explanation *explanation);
    /* Why the path found is not the cheapest. */
    void (*cause)(struct snapshot now, const struct optimum *optimum,
                  struct explanation *explanation);
    enum message rule;         /* a convention that only this kind has */
    enum message stop_rule[2]; /* by enum astar_goal_test */
    enum message found[2];     /* by whether the goal is still open */
    enum message no_path;
    /* Its own lines of pseudocode, and what they come to. */
    enum message lines[CODE_LINE_COUNT];
    enum message beats[CODE_LINE_COUNT];
    struct sentence (*worked_beats[CODE_LINE_COUNT])(enum language language, struct snapshot now);
};

const struct step_teller *step_teller(const struct astar_options *in_force);

struct kind_teller {
    enum message (*moves)(const struct astar_options *options); /* the convention for them */
    /* These two may be NULL. The first adds to the remark on an offer. */
    void (*tell_move)(enum language language, struct snapshot after, const struct run_event *offer,
                      struct remark *remark);
    struct sentence (*tell_h)(enum language language, const struct run *run, astar_node node);
    enum message hopeless; /* why it is known at step 0 that there is no path */
};

const struct kind_teller *kind_teller(const astar_map *map);

/* Any better joined path that the step has found, and whether the search may stop. */
void explain_meeting(struct snapshot now, struct explanation *explanation);
/* Whether the search has ended for want of open entries, on its only side or on either of two. */
bool sides_have_run_dry(struct snapshot now);

/* The rows' parts that are in explain.c and ending.c. */
void explain_choice(struct snapshot now, struct rivals rivals, struct explanation *explanation);
void explain_cause(struct snapshot now, const struct optimum *optimum,
                   struct explanation *explanation);
void explain_cause_in_tree(struct snapshot now, const struct optimum *optimum,
                           struct explanation *explanation);

/* For an explanation whose language has been set. */
#define REMARK(explanation, kind, ...) \
    explanation_add(explanation, kind, SAY((explanation)->language, __VA_ARGS__))

#endif
