/*
 * A run that is made ahead, event by event, because no search would make it unaided: its choices
 * and its numbers are a student's. It may have a note for each step.
 */
#ifndef RUNS_RECORDING_H
#define RUNS_RECORDING_H

#include "runs/recorder.h"

struct recording {
    struct setup setup;
    enum message name;
    bool has_own_numbers; /* so only its notes can explain it */
    struct astar_values start;
    struct {
        ARRAY_OF(struct run_event);
    } events;
    struct texts notes; /* by step, from 0; NULL for a step that has none */
    size_t steps;
    size_t first_wrong_step; /* 0 if none is; one past the last if it stops short */
    enum run_status result;
    /* While it is being made. */
    struct recorder recorder;
    struct entry_ids opened_by; /* by entry: 1 + the index of the event that added it, or 0 */
};

/* Of a search that is at step 0. */
void recording_begin(struct recording *recording, const struct setup *setup, astar_search *search);
/* Has the search take a step. */
void recording_add_step(struct recording *recording, astar_search *search);
/* After astar_impose has opened an entry: shows it as the last step's offer. */
void recording_add_imposed(struct recording *recording, const astar_search *search,
                           bool was_closed);
/* The numbers that an open entry of the search is to show. */
struct astar_values *recording_values(struct recording *recording, astar_entry entry);
/* Adds to the note on the last step. */
void recording_note(struct recording *recording, enum language language, const char *text);
void recording_free(struct recording *recording);

/* The recording must outlive the run. NULL on failure. */
struct run *recording_play(const struct recording *recording, const astar_map *map,
                           struct diagnostic *error);
/* NULL unless the run was played from one. */
const struct recording *run_recording(const struct run *run);
/* NULL if the step has none. */
const char *run_note(const struct run *run, size_t step);

#endif
