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
    struct diagnostic words;
    struct slide slide; /* that leads to a neighbor on a puzzle; else its tile is 0 */
};

/* Free it with ARRAY_FREE. */
struct explanation {
    ARRAY_OF(struct remark);
};

/*
 * Appends remarks on the step that `now` is in, as far as it has got. The last step's verdict on
 * the path needs a known optimum, and is left out if `optimum` is NULL. Of very many neighbors,
 * the latest `most_neighbors` are told.
 */
void explain_step(struct snapshot now, const struct optimum *optimum, size_t most_neighbors,
                  struct explanation *explanation);
/* The same, for a caller that knows the step's rivals already. */
void explain_step_among(struct snapshot now, struct rivals rivals, const struct optimum *optimum,
                        size_t most_neighbors, struct explanation *explanation);
/* Only the remarks on how the search ended, or on why it never will. */
void explain_ending(struct snapshot now, const struct optimum *optimum,
                    struct explanation *explanation);
/* Why a search with these options in force gave up, after so many steps. */
void explain_giving_up(const astar_map *map, const struct astar_options *options,
                       enum run_status status, uint64_t steps, struct cycle cycle,
                       struct explanation *explanation);
/* A message about an entry, which may use its node, depth, g, h and f, and the bound, limit and
 * width in force. */
struct diagnostic explain_entry(struct snapshot now, enum message message,
                                struct astar_values entry, int decimals);
/* Why an entry that is stale or cut off was dropped. */
struct diagnostic explain_drop(struct snapshot now, entry_id id);
/* For a moment at which the bound has just grown. */
struct diagnostic explain_deepening(struct snapshot now);
/* A neighbor's short name, which on a puzzle is the way that the blank goes; and the reason. */
struct node_name remark_label(const struct remark *remark, const astar_map *map,
                              enum language language);
struct sentence remark_reason(const struct remark *remark, enum language language);
/* A remark as one line of text. */
struct sentence remark_text(const struct remark *remark, const astar_map *map,
                            enum language language);
/* How a node's f comes about: "140 + 253 = 393", "g = 140", "h = 253", or the moves of BFS. */
struct sentence explain_f(const struct astar_options *options, struct astar_info info,
                          int decimals);

#define REMARK(explanation, kind, message, ...) \
    explanation_add(explanation, kind, message, (const struct fill[]){__VA_ARGS__, {0, 0}})
struct remark *explanation_add(struct explanation *explanation, enum remark_kind kind,
                               enum message message, const struct fill *fills);

#endif
