#include "runs/recording.h"

#include "base/minmax.h"
#include "runs/log.h"

static void note_added(struct recording *recording, const astar_search *search) {
    astar_entry entry = astar_last_added(search);
    ARRAY_RESERVE(&recording->ids, (size_t)entry + 1);
    recording->ids.items[entry] = (entry_id)recording->opened_by.count;
    ARRAY_PUSH(&recording->opened_by, (entry_id)recording->events.count);
}

void recording_begin(struct recording *recording, const struct setup *setup,
                     const astar_search *search) {
    *recording = (struct recording){
        .setup = *setup, .start = astar_inspect_entry(search, astar_last_added(search)).values};
    ARRAY_PUSH(&recording->notes, NULL);
    note_added(recording, search);
}

struct astar_values *recording_values(struct recording *recording, astar_entry entry) {
    size_t event = recording->opened_by.items[recording->ids.items[entry]];
    return event == 0 ? &recording->start : &recording->events.items[event - 1].values;
}

void recording_add_step(struct recording *recording, astar_search *search) {
    struct astar_event live = {.ends_step = false};
    for (size_t offers = 0; !live.ends_step && astar_next_event(search, &live);) {
        struct run_event event = run_event_of_search(search, &live, offers);
        offers += live.kind == ASTAR_NEIGHBOR;
        if (live.kind == ASTAR_SELECT || live.kind == ASTAR_GOAL_TEST) {
            event.taken = recording->ids.items[astar_last_taken(search)];
            event.values = *recording_values(recording, astar_last_taken(search));
        }
        ARRAY_PUSH(&recording->events, event);
        if (event_adds_entry(&live)) {
            note_added(recording, search);
        }
    }
    recording->steps++;
    recording->result = (enum run_status)astar_get_status(search);
    ARRAY_PUSH(&recording->notes, NULL);
}

void recording_add_imposed(struct recording *recording, const astar_search *search,
                           bool was_closed) {
    ARRAY_PUSH(
        &recording->events,
        (struct run_event){ASTAR_NEIGHBOR, .outcome = was_closed ? ASTAR_REOPENED : ASTAR_ADDED,
                           .values = astar_inspect_entry(search, astar_last_added(search)).values});
    note_added(recording, search);
}

void recording_note(struct recording *recording, enum language language, const char *text) {
    char **note = &recording->notes.items[recording->steps];
    struct buffer whole = {0};
    buffer_add(&whole, *note != NULL ? *note : "");
    paragraph_join(&whole, language, text);
    free(*note);
    *note = buffer_release(&whole);
}

void recording_free(struct recording *recording) {
    for (size_t i = 0; i < recording->notes.count; i++) {
        free(recording->notes.items[i]);
    }
    ARRAY_FREE(&recording->notes);
    ARRAY_FREE(&recording->events);
    ARRAY_FREE(&recording->ids);
    ARRAY_FREE(&recording->opened_by);
}

struct run *recording_play(const struct recording *recording, const astar_map *map,
                           struct diagnostic *error) {
    struct run *run = run_new_written(map, &recording->setup, error);
    if (run != NULL) {
        run->recording = recording;
        for (size_t i = 0; i < recording->events.count; i++) {
            run_write(run, recording->events.items[i]);
        }
        run_end(run, recording->result == RUN_SEARCHING ? RUN_UNFINISHED : recording->result);
    }
    return run;
}

const struct recording *run_recording(const struct run *run) {
    return run->recording;
}

const char *run_note(const struct run *run, size_t step) {
    const struct recording *recording = run->recording;
    return recording != NULL ? recording->notes.items[min_size(step, recording->steps)] : NULL;
}
