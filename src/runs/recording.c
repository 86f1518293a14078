#include "runs/recording.h"

#include "base/minmax.h"
#include "runs/log.h"

void recording_begin(struct recording *recording, const struct setup *setup, astar_search *search) {
    *recording = (struct recording){
        .setup = *setup,
        .start = astar_inspect_entry(search, astar_last_added(search)).values,
        .recorder = recorder_new(search, setup),
    };
    ARRAY_PUSH(&recording->notes, NULL);
    ARRAY_PUSH(&recording->opened_by, 0);
}

struct astar_values *recording_values(struct recording *recording, astar_entry entry) {
    size_t event = recording->opened_by.items[recording->recorder.ids.items[entry]];
    return event == 0 ? &recording->start : &recording->events.items[event - 1].values;
}

static void add_event(struct recording *recording, struct run_event event) {
    ARRAY_PUSH(&recording->events, event);
    if (recording->opened_by.count < recording->recorder.entries) {
        ARRAY_PUSH(&recording->opened_by, (entry_id)recording->events.count);
    }
}

void recording_add_step(struct recording *recording, astar_search *search) {
    struct run_event event;
    for (bool goes_on = true; goes_on && recorder_next(&recording->recorder, search, &event);) {
        recorder_complete(&recording->recorder, search, &event);
        if (event.kind == ASTAR_SELECT || event.kind == ASTAR_GOAL_TEST) {
            event.values = *recording_values(recording, astar_last_taken(search));
        }
        add_event(recording, event);
        goes_on = !recording->recorder.live.ends_step;
    }
    recording->steps++;
    recording->result = (enum run_status)astar_get_status(search);
    ARRAY_PUSH(&recording->notes, NULL);
}

void recording_add_imposed(struct recording *recording, const astar_search *search,
                           bool was_closed) {
    recorder_note_added(&recording->recorder, search);
    add_event(
        recording,
        (struct run_event){ASTAR_NEIGHBOR, .outcome = was_closed ? ASTAR_REOPENED : ASTAR_ADDED,
                           .values = astar_inspect_entry(search, astar_last_added(search)).values});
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
    texts_free(&recording->notes);
    ARRAY_FREE(&recording->events);
    recorder_free(&recording->recorder);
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
