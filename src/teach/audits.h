/* The audit of each run in a comparison. Runs with the same heuristic and moves share one. */
#ifndef TEACH_AUDITS_H
#define TEACH_AUDITS_H

#include "runs/lineup.h"
#include "teach/audit.h"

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
