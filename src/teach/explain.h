/* What happened in a step and why, with the real arithmetic. The screen and the trace both print
 * it. */
#ifndef TEACH_EXPLAIN_H
#define TEACH_EXPLAIN_H

#include "base/buffer.h"
#include "runs/snapshot.h"
#include "runs/solution.h"
#include "teach/rivals.h"
#include "teach/tiles.h"

enum remark_kind {
    REMARK_HEADLINE,
    REMARK_DETAIL,
    REMARK_ASIDE,    /* on why this entry went first; it can wait if room is short */
    REMARK_NEIGHBOR, /* with a node and its outcome, shown before the words */
    REMARK_GOOD,
    REMARK_BAD
};

struct remark {
    enum remark_kind kind;
    astar_node node;
    enum astar_outcome outcome;
    struct slide slide; /* that leads to a neighbor on a puzzle; else its tile is 0 */
    struct sentence words;
};

/* Free it with ARRAY_FREE. */
struct explanation {
    ARRAY_OF(struct remark);
    enum language language; /* of the remarks being added */
};

/*
 * Appends remarks on the step that `now` is in, as far as it has got. The last step's verdict on
 * the path needs a known optimum, and is left out if `optimum` is NULL. Of very many neighbors,
 * the latest `most_neighbors` are told.
 */
void explain_step(enum language language, struct snapshot now, const struct optimum *optimum,
                  size_t most_neighbors, struct explanation *explanation);
/* The same, for a caller that knows the step's rivals already. */
void explain_step_among(enum language language, struct snapshot now, struct rivals rivals,
                        const struct optimum *optimum, size_t most_neighbors,
                        struct explanation *explanation);
/* Only the remarks on how the search ended, or on why it never will. */
void explain_ending(enum language language, struct snapshot now, const struct optimum *optimum,
                    struct explanation *explanation);
/* Why a search with these options in force gave up, after so many steps. */
void explain_giving_up(enum language language, const astar_map *map,
                       const struct astar_options *options, enum run_status status, uint64_t steps,
                       struct cycle cycle, struct explanation *explanation);
/* A message about an entry, which may use its node, depth, g, h and f, and the bound, limit and
 * width in force. */
struct sentence explain_entry(enum language language, struct snapshot now, enum message message,
                              struct astar_values entry, int decimals);
/* Why an entry that is stale or cut off was dropped. */
struct sentence explain_drop(enum language language, struct snapshot now, entry_id id);
/* How a node's h comes about, as a board's does from its tiles. Empty if there is nothing to tell.
 */
struct sentence explain_node_h(enum language language, const struct run *run, astar_node node);
/* For a moment at which the bound has just grown. */
struct sentence explain_deepening(enum language language, struct snapshot now);
/* A neighbor's short name, which on a puzzle is the way that the blank goes. */
struct node_name remark_label(const struct remark *remark, const astar_map *map,
                              enum language language);
/* A remark as one line of text. */
struct sentence remark_text(const struct remark *remark, const astar_map *map,
                            enum language language);
/* How a node's f comes about: "140 + 253 = 393", "g = 140", "h = 253", or the moves of BFS. */
struct sentence explain_f(const struct astar_options *options, struct astar_values entry,
                          int decimals);

struct remark *explanation_add(struct explanation *explanation, enum remark_kind kind,
                               struct sentence words);

#endif
