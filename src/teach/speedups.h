/* What the faster searches add to the explanation of a step. Each is silent on other searches. */
#ifndef TEACH_SPEEDUPS_H
#define TEACH_SPEEDUPS_H

#include "teach/explain.h"

/* What the step's scans passed, and what makes each of their finds a jump point. */
void explain_scans(struct snapshot now, struct explanation *explanation);

/* The headline of a step that one of two sides took, and why it went first. */
void explain_side(struct snapshot now, struct rivals rivals, struct explanation *explanation);
/* Any better joined path that the step has found, and whether the search may stop. */
void explain_meeting(struct snapshot now, struct explanation *explanation);
/* What came of asking whether both sides know the node that has just been opened. */
struct diagnostic explain_join(struct snapshot now, astar_node node);
/* At the end of a step: how the best joined path compares with the lowest f. */
struct diagnostic explain_settling(struct snapshot now);
/* Whether the search has ended for want of open entries, on its only side or on either of two. */
bool sides_have_run_dry(struct snapshot now);

#endif
