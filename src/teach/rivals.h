/*
 * What a step's choice was made against. Finding that in a log takes a scan of the open set, which
 * suits one step. To tell every step of a long search, follow it with a watch instead.
 */
#ifndef TEACH_RIVALS_H
#define TEACH_RIVALS_H

#include "runs/snapshot.h"

struct rivals {
    struct astar_values runner_up; /* its node is ASTAR_NO_NODE if the entry taken was alone */
    size_t tied; /* how many other open entries had its f, where that is the reason given */
};

/* Those of the step that `now` is in. Step 0 has none. */
struct rivals rivals_at(struct snapshot now);

struct rival_watch {
    struct rivals latest; /* those of the last step begun */
    struct {
        ARRAY_OF(astar_cost);
    } f;          /* by entry, as it was last opened */
    void *counts; /* a tsearch tree: how many open entries have each f */
};

/* For a search that is at step 0. Show the watch every event, as soon as it has happened. */
struct rival_watch rival_watch_new(astar_search *search);
void rival_watch_see(struct rival_watch *watch, astar_search *search,
                     const struct astar_event *event);
void rival_watch_free(struct rival_watch *watch);

#endif
