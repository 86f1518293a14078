/*
 * Judges a heuristic against the true remaining cost of every node, before any weight.
 *
 * It is admissible if no node's h is above its true cost, so h may be infinite only where no goal
 * can be reached. It is consistent if, besides, no edge
 * has h(from) > cost + h(to). A large grid can have millions of findings, so the audit keeps their
 * count and the worst few, and works out any other when asked.
 */
#ifndef TEACH_AUDIT_H
#define TEACH_AUDIT_H

#include "maps/options.h"
#include "runs/lineup.h"

enum {
    AUDIT_WORST = 5
};

/* A node whose h is above `cost + h_after`. */
struct finding {
    astar_node node;
    astar_node to; /* where the edge leads; ASTAR_NO_NODE for an overestimate */
    astar_cost h;
    astar_cost cost;    /* of the edge, or the true remaining cost */
    astar_cost h_after; /* at the edge's other end; 0 for an overestimate */
};

struct findings {
    size_t count; /* of all there are */
    size_t kept;
    struct finding worst[AUDIT_WORST]; /* worst first */
};

struct audit {
    bool admissible;
    bool consistent;
    struct astar_options options; /* those of A*, in force, so the heuristic is not "default" */
    size_t node_count;
    astar_cost *true_costs; /* by node; ASTAR_INFINITY where no goal can be reached */
    bool *offenders;        /* by node: it overestimates, or an inconsistent edge leaves it */
    size_t offender_count;
    struct findings overestimates;
    struct findings inconsistent_edges;
    const astar_map *map;
    astar_space *space;
};

/*
 * Judges the heuristic that A* would use with this setup, whatever its algorithm. The setup's
 * keep_going can cancel it. The map must outlive the audit. On failure the audit is zeroed.
 */
bool audit_run(const astar_map *map, const struct setup *setup, struct audit *audit,
               struct diagnostic *error);
void audit_free(struct audit *audit);

struct promises {
    bool admissible;
    bool consistent;
};

/* The verdicts on h times this weight. */
struct promises audit_at_weight(const struct audit *audit, astar_cost weight);

/* How h compares with the map's default, at the nodes from which a goal can be reached. It
 * dominates the default if it is below it at none. */
struct dominance {
    struct astar_options usual; /* with the default heuristic named */
    size_t above;
    size_t below;
    astar_node example; /* where it is furthest below */
    astar_cost usual_h; /* there */
};

bool audit_dominance(const struct audit *audit, const struct setup *setup,
                     struct dominance *dominance, struct diagnostic *error);
bool audit_is_offender(const struct audit *audit, astar_node node);
/* A node's h, even where the setup's own algorithm uses none. */
astar_cost audit_h(const struct audit *audit, astar_node node);
/* Each is true if there is something to find, and fills in `finding` either way. */
bool audit_overestimate(const struct audit *audit, astar_node node, struct finding *finding);
bool audit_edge(const struct audit *audit, astar_node from, struct astar_move move,
                struct finding *finding);

/* For a header: "h consistent", "h inconsistent" or "h overestimates". */
const char *audit_verdict(enum language language, const struct audit *audit);
/* A finding with its arithmetic. */
struct sentence audit_describe_finding(enum language language, const struct audit *audit,
                                       const struct finding *finding);
/* A node's overestimate, else its worst edge. Empty for a node that is no offender. */
struct sentence audit_describe_node(enum language language, const struct audit *audit,
                                    astar_node node);

/* The audit of each run in a comparison. Runs with the same heuristic and moves share one. */

/* A zeroed one has not been made. */
struct audits {
    struct audit made[LINEUP_MAX];
    size_t used_by[LINEUP_MAX]; /* for each run, an index into `made` */
    size_t count;
};

/* On failure they are left unmade. */
bool audits_run(const astar_map *map, const struct setup *base, const struct lineup *lineup,
                struct audits *audits, struct diagnostic *error);
void audits_free(struct audits *audits);
/* NULL if they have not been made. */
const struct audit *audits_of(const struct audits *audits, size_t run);

#endif
