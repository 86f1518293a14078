/*
 * A problem under study: its runs, the step they are at, and how they are shown. Anyone may read
 * its fields, but only this folder writes them. It knows nothing of canvases or keys.
 */
#ifndef STUDY_STUDY_H
#define STUDY_STUDY_H

#include "maps/editor.h"
#include "runs/race.h"
#include "teach/audit.h"
#include "teach/pseudocode.h"

#define NO_EDGE SIZE_MAX

struct stage;

enum study_view {
    VIEW_COMPARE,
    VIEW_STEP
};

/* The values on the map. */
enum overlay {
    OVERLAY_F,
    OVERLAY_G,
    OVERLAY_H,
    OVERLAY_PARENTS,
    OVERLAY_ORDER,
    OVERLAY_CONTOURS,
    OVERLAY_COUNT
};

enum flagging {
    FLAG_NOTHING,
    FLAG_LONE,      /* nodes that only one run expanded */
    FLAG_OFFENDERS, /* nodes that fail the audit */
    FLAG_MARKED     /* nodes that a lesson points out */
};

enum study_panel {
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
    struct editor edits;
    struct lineup lineup;
    struct watch watch;
    /* Made from those by study_restart. */
    struct race race;
    size_t restarts; /* goes up whenever the map or the runs may have changed */
    size_t revision; /* goes up whenever the run in focus is another */
    struct audits audits;

    size_t wanted_step; /* may be out of reach yet, or past the end */
    size_t focus;       /* the run of the step view */
    bool is_by_line;
    struct beat beat; /* the focus run's place, when going line by line */

    /* Along the focus run's path, with the cursor. Stepping then goes by its moves. */
    bool is_walking;
    size_t moves_walked;
    astar_node walked_from; /* in the last of those */

    enum study_view view;
    bool shows_tree; /* in place of the map, or beside it where there is room */
    bool shows_heap; /* likewise, and never with the tree: ask study_shows_heap */
    enum overlay overlay;
    enum flagging flagging;
    struct nodes marked;
    struct sentence mark_label;
    unsigned hidden; /* the screen_part bits that a lesson hides: ask study_shows */
    int zoom;
    astar_node panned_to; /* ASTAR_NO_NODE to follow the search */
    astar_node cursor;
    size_t cursor_edge;
    entry_id cursor_entry; /* of the focus run, if one was picked: ask study_cursor_entry */
    bool is_inspecting;
    bool is_asking;  /* a question is open, so nothing may give its answer away */
    bool is_unaided; /* and its reader must work out every g and f */
    bool hides_next; /* and it asks which node is taken next */
    size_t asked_at; /* the step that the question is about, which is then the last within reach */
    astar_node secret;
    int scroll[PANEL_COUNT];
};

/*
 * Replaces the study, which may be a zeroed one, unless it fails. It takes over the problem either
 * way. `lineup` is NULL for the default runs.
 */
bool study_open(struct study *study, struct problem problem, const struct lineup *lineup,
                struct watch watch, struct diagnostic *error);
/* The same for a file that was read again: the runs, the view and the step stay. */
bool study_reopen(struct study *study, struct problem problem, struct diagnostic *error);
/* Shows what a lesson's page calls for. */
void study_stage(struct study *study, const struct stage *stage);
/* Takes over the nodes, and flags them until the map or the runs change. */
void study_mark(struct study *study, struct nodes nodes, const char *label);
/* Whether any of these screen_part bits is on show. */
bool study_shows(const struct study *study, unsigned parts);
/* The overlay, unless its values are hidden: then g, or else h. */
enum overlay study_overlay(const struct study *study);
enum overlay study_first_overlay(const struct problem *problem);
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
/* Whether it shows a student's answer beside the right run, and so cannot be changed. */
bool study_is_replay(const struct study *study);
void study_set_focus(struct study *study, size_t index);

/* Records a slice more of the runs, the wanted step first. */
void study_work(struct study *study);
/* SIZE_MAX while it is unknown. The step view shows one run, and so ends where that run does. */
size_t study_last_step(const struct study *study);
/* The step on show. */
size_t study_step(const struct study *study);
/* Whether the wanted step is still being worked toward. */
bool study_is_seeking(const struct study *study);
void study_go(struct study *study, size_t step);
/* By 1 or -1 steps, lines, or moves of a walk. False if there is none that way. */
bool study_move(struct study *study, int by);
void study_set_by_line(struct study *study, bool is_by_line);

struct snapshot study_snapshot(const struct study *study, size_t index);

void study_set_view(struct study *study, enum study_view view);
void study_show_tree(struct study *study, bool shows_tree);
/* Only for a run that keeps one. It would give away hidden values, and the answer to a question. */
bool study_shows_heap(const struct study *study, size_t index);
/* `deepest` is as far in as the picture goes. */
void study_zoom(struct study *study, int by, int deepest);
void study_pan(struct study *study, astar_node node);
/* The node that a run's pane keeps in view. */
astar_node study_center(const struct study *study, size_t index);
void study_scroll_to(struct study *study, enum study_panel panel, int row);

/* Puts the cursor on a node and on one of its edges, or NO_EDGE. A panned view holds still. */
void study_select(struct study *study, astar_node node, size_t edge);
/* With these two, the view follows the cursor. */
void study_move_cursor(struct study *study, astar_node node);
bool study_find(struct study *study, const char *name, struct diagnostic *error);
/* Puts the cursor on one entry of the focus run. */
void study_select_entry(struct study *study, entry_id id);
/* NO_ENTRY unless the cursor is on an entry that there is at this step. */
entry_id study_cursor_entry(const struct study *study);
/* Tells all about a node, or stops doing so for ASTAR_NO_NODE. */
void study_inspect(struct study *study, astar_node node);
/* The milestones of the cursor's node that may be shown. */
void study_history(const struct study *study, struct milestones *history);
/* The open set in the order of names, which gives nothing away. */
void open_set_by_name(struct snapshot now, struct entry_ids *ids);

/* walk.c */

/* Goes to the end of the focus run, and to the start of its path. False if it has found none. */
bool study_start_walk(struct study *study);
/* False if there is no move that way. */
bool study_walk(struct study *study, int by);
void study_stop_walk(struct study *study);
/* Moves the cursor. */
void study_go_to_parent(struct study *study);
/* Tells of the move just made. */
struct sentence study_walk_words(const struct study *study, enum language language);

/* run_names.c */
struct sentence study_run_name(const struct study *study, size_t index, enum language language);
/* The name, shortened if it is wider than this. */
struct sentence study_run_label(const struct study *study, size_t index, enum language language,
                                int width);
/* What each run did in a step. */
struct sentence study_difference(const struct study *study, size_t step, enum language language);

#endif
