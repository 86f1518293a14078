/* A problem under study: its runs, the step they are at, and how they are shown. */
#ifndef DRAW_VIEW_STUDY_H
#define DRAW_VIEW_STUDY_H

#include "draw/map_picture.h"
#include "maps/problem.h"
#include "runs/race.h"
#include "teach/audits.h"
#include "teach/pseudocode.h"

enum view {
    VIEW_COMPARE,
    VIEW_STEP
};

enum flagging {
    FLAG_NOTHING,
    FLAG_LONE,     /* nodes that only one run expanded */
    FLAG_OFFENDERS /* nodes that fail the audit */
};

enum panel {
    PANEL_OPEN,
    PANEL_CLOSED,
    PANEL_TEXT,
    PANEL_COUNT
};

/* Asked during work that cannot be sliced. See astar_options.keep_going. */
struct watch {
    bool (*keep_going)(void *context, size_t done, size_t total);
    void *context;
};

struct study {
    struct problem problem;
    struct lineup lineup;
    struct watch watch;
    /* Made from those by study_restart. */
    struct race race;
    struct map_picture picture;
    size_t revision; /* goes up whenever the run in focus is another */
    struct audits audits;

    size_t wanted_step; /* may be out of reach yet, or past the end */
    size_t focus;       /* the run of the step view */
    bool is_by_line;
    struct beat beat; /* the focus run's place, when going line by line */

    enum view view;
    enum overlay overlay;
    enum flagging flagging;
    int zoom;
    astar_node panned_to; /* ASTAR_NO_NODE to follow the search */
    astar_node cursor;
    size_t cursor_edge;
    bool is_inspecting;
    bool is_asking;  /* a question is open, so nothing may give its answer away */
    size_t asked_at; /* the step that the question is about, which is then the last within reach */
    astar_node secret;
    int scroll[PANEL_COUNT];

    /* Left by the last drawing. */
    struct framing framing;
    struct rect panels[PANEL_COUNT];
    int furthest_scroll[PANEL_COUNT]; /* that any pane had use for */
    struct rect panes[LINEUP_MAX];
};

/* Takes over the problem and the lineup, and frees them if it fails. */
bool study_open(struct study *study, struct problem problem, struct lineup lineup,
                struct watch watch, struct diagnostic *error);
void study_close(struct study *study);
/* Starts the runs again after a change to the problem or the lineup. On failure the old ones stay.
 */
bool study_restart(struct study *study, struct diagnostic *error);
/* The same for a map that is back in an earlier state. It cannot fail or be canceled. */
void study_recover(struct study *study);
/* Makes the audits if there are none. A small map always has them. */
bool study_audit(struct study *study, struct diagnostic *error);
/* Of the runs on show that use h. NULL if there are none, or no audits. */
const struct audit *study_worst_audit(const struct study *study);
/* Whether a run on show weights h by more than 1. */
bool study_is_weighted(const struct study *study);
bool study_shows_run(const struct study *study, size_t index);
void study_set_focus(struct study *study, size_t index);

/* SIZE_MAX while it is unknown. The step view shows one run, and so ends where that run does. */
size_t study_last_step(const struct study *study);
/* The step on show. */
size_t study_step(const struct study *study);
/* Whether the wanted step is still being worked toward. */
bool study_is_seeking(const struct study *study);
void study_go(struct study *study, size_t step);
/* A step, or a line. False if there is none that way. */
bool study_forward(struct study *study);
bool study_back(struct study *study);
void study_set_by_line(struct study *study, bool is_by_line);

struct snapshot study_snapshot(const struct study *study, size_t index);
/* The caller closes it. */
struct scene study_scene(const struct study *study, size_t index);
struct camera study_camera(const struct study *study, size_t index);

#endif
