/*
 * The one way from a search's events to records. A search uses its numbers for entries again, so
 * the recorder numbers them itself: from 0, in the order added. It keeps nothing of the past, so
 * its events can be streamed as well as logged.
 */
#ifndef RUNS_RECORDER_H
#define RUNS_RECORDER_H

#include "runs/run.h"

struct recorder {
    struct {
        ARRAY_OF(uint64_t);
    } ids; /* by the search's own numbers */
    uint64_t entries;
    entry_id taken;          /* by this step */
    size_t offers;           /* in this step */
    struct astar_event live; /* the last event, as the search gave it */
};

/* For a search that is at step 0. */
struct recorder recorder_new(astar_search *search, const struct setup *setup);
void recorder_free(struct recorder *recorder);
/* Has the search do one event; false if it has ended. Of the values, it gives the node and g. */
bool recorder_next(struct recorder *recorder, astar_search *search, struct run_event *event);
/* Fills in the rest of that event, for a run in which it does not follow from the space. */
void recorder_complete(const struct recorder *recorder, const astar_search *search,
                       struct run_event *event);
/* Numbers the search's last entry. Call this only for one that no event has added. */
void recorder_note_added(struct recorder *recorder, const astar_search *search);

/* Logs the event that was just recorded, in a run from run_new_written, unless that has ended. */
void run_follow(struct run *run, const struct recorder *recorder, astar_search *search,
                struct run_event event);

#endif
