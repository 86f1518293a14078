/* The two views of a study, and the panels they are made of. */
#ifndef DRAW_VIEW_VIEWS_H
#define DRAW_VIEW_VIEWS_H

#include "draw/map_picture.h"
#include "draw/passage.h"
#include "draw/tree_picture.h"
#include "study/heap.h"
#include "study/quiz.h"
#include "teach/lesson.h"
#include "teach/set_table.h"

/* Between panes and panels. */
enum {
    GUTTER = 2
};

enum {
    HEAP_LEVELS = 6,
    HEAP_SPOTS = (1 << HEAP_LEVELS) - 1
};

/* heap_panel.c. What it keeps between frames, for one run. Start from a zeroed one. */
struct heap_picture {
    struct heap heap;
    struct heap earlier;
    /* As the step began. */
    moment began;
    entry_id top[HEAP_SPOTS];
    uint64_t swaps;
};

/* A study, which drawing only reads, and what drawing keeps. Start with `{.study = study}`. */
struct display {
    const struct study *study;
    struct graph_picture *graph; /* made when first drawn */
    struct tree_picture trees[LINEUP_MAX];
    struct heap_picture heaps[LINEUP_MAX];
    size_t restarts; /* the study's, when the pictures were made */

    /* Of the last frame. */
    struct framing framing; /* of the run in focus */
    struct rect map_area;   /* likewise; empty if only its tree shows */
    struct rect panes[LINEUP_MAX];
    struct rect panels[PANEL_COUNT];
    int scroll[PANEL_COUNT]; /* the furthest that any pane had use for */
};

void display_free(struct display *display);
/* The entry that lies that way from the cursor's in the tree last drawn. */
entry_id display_entry_toward(struct display *display, enum astar_direction way);
/* The node that lies that way on the picture last drawn. */
astar_node display_toward(struct display *display, astar_node node, enum astar_direction way,
                          int stride);

/* One run while it is being drawn. */
struct pane {
    struct canvas *canvas;
    struct display *display;
    const struct study *study;
    size_t index;
    struct scene scene;
};

/* The caller closes its scene. */
struct pane pane_open(struct canvas *canvas, struct display *display, size_t index);

/* The study in its current view. Without `explains`, the caller has words of its own to show. */
void draw_study(struct canvas *canvas, struct rect area, struct display *display, bool explains);
void draw_compare_view(struct canvas *canvas, struct rect area, struct display *display,
                       bool explains);
void draw_step_view(struct canvas *canvas, struct rect area, struct display *display,
                    bool explains);
/* One run's column of the comparison. */
void draw_lone_pane(struct canvas *canvas, struct rect area, struct display *display, size_t index);

/* Rows that go around a view. */
void draw_title_bar(struct canvas *canvas, struct rect row, const struct study *study,
                    const char *title);
/* The legend of the colors that are above the row, and the timeline, with a word on its `state`. */
void draw_footer(struct canvas *canvas, struct rect row, const struct display *display,
                 const char *state);

/* Panels. */
void draw_map_panel(const struct pane *pane, struct rect area);
struct framing draw_heap_panel(const struct pane *pane, struct rect area);
/* What the step took and why, in two rows. */
void draw_reason(const struct pane *pane, struct rect area);
/* Every set of the run that is on show; the rows that show something of each; and the rows that
 * would hold them whole. */
void draw_sets(const struct pane *pane, struct rect area);
int sets_fewest_rows(const struct study *study, const struct run *run);
int sets_rows_needed(const struct pane *pane, int width);
/* The same, if the closed set is only a list of names. */
int sets_rows_at_least(const struct pane *pane, struct rect area);
/* One set. The backward side scrolls as the closed set does. */
void draw_set_panel(const struct pane *pane, struct rect area, enum set_name set);
/* The rows that it needs as a table, and as a list of names in at most the rows of `area`. */
int set_rows_as_table(const struct pane *pane, enum set_name set, int width);
int set_rows_as_list(const struct pane *pane, struct rect area, enum set_name set);
/* What draw_reason leaves untold of a step. */
struct passage write_consequences(const struct pane *pane, int width);
void draw_explanation_panel(const struct pane *pane, struct rect area);
void draw_pseudocode_panel(const struct pane *pane, struct rect area);
void draw_inspect_panel(struct canvas *canvas, struct rect area, struct display *display);
/* In one row: the cost of the path and whether it is the cheapest, or why there is none. */
void draw_result(struct canvas *canvas, struct rect area, const struct study *study, size_t index);
/* Takes a row for each run, and one more. */
void draw_scoreboard(struct canvas *canvas, struct rect area, const struct study *study);

struct share {
    int rows;
    int needed;
};
/* Those that need more than their rows get what the others can spare, and no more, so that panels
 * hold still. */
void share_rows(struct share *shares, int count);

/* A column of numbers, lined up on the decimal point. Start from a zeroed one. */
struct number_column {
    int whole;
    int fraction; /* with the point */
};
void number_column_fit(struct number_column *column, const char *number);
/* The column ends where `spot` does. */
void draw_number(struct canvas *canvas, struct rect spot, struct number_column column,
                 enum role role, const char *number);

/* A passage under a heading, scrolled by the study's PANEL_TEXT. Frees the passage. */
void draw_text_panel(struct display *display, struct rect area, const char *title,
                     struct passage *passage);

/* Airy prose has empty rows between its blocks. */
void write_prose(const struct prose *prose, bool is_airy, struct passage *passage);
/* The question, and the answer so far or the judgment of it. */
void write_quiz(const struct quiz *quiz, const astar_map *map, struct passage *passage);

#endif
