/* The two views of a study, and the panels they are made of. Drawing settles scroll positions. */
#ifndef DRAW_VIEW_VIEWS_H
#define DRAW_VIEW_VIEWS_H

#include "draw/passage.h"
#include "draw/view/study.h"

/* Between panes and panels. */
enum {
    GUTTER = 2
};

/* The study in its current view. Without `explains`, the caller has words of its own to show. */
void draw_study(struct canvas *canvas, struct rect area, struct study *study, bool explains);
void draw_compare_view(struct canvas *canvas, struct rect area, struct study *study, bool explains);
void draw_step_view(struct canvas *canvas, struct rect area, struct study *study, bool explains);
/* One run's column of the comparison. */
void draw_lone_pane(struct canvas *canvas, struct rect area, struct study *study, size_t index);

/* Rows that go around a view. */
void draw_header(struct canvas *canvas, struct rect row, const struct study *study,
                 const char *title);
void draw_legend(struct canvas *canvas, struct rect row, const struct study *study);
void draw_timeline(struct canvas *canvas, struct rect row, const struct study *study,
                   const char *state);

/* Panels. */
void draw_map_panel(struct canvas *canvas, struct rect area, struct study *study, size_t index,
                    const struct scene *scene);
void draw_set_panel(struct canvas *canvas, struct rect area, struct study *study,
                    const struct scene *scene, enum panel which);
void draw_explanation_panel(struct canvas *canvas, struct rect area, struct study *study,
                            size_t index);
void draw_pseudocode_panel(struct canvas *canvas, struct rect area, const struct study *study);
void draw_inspect_panel(struct canvas *canvas, struct rect area, struct study *study);
void draw_scoreboard(struct canvas *canvas, struct rect area, const struct study *study);

/* A passage under a heading, scrolled by the study's PANEL_TEXT. Frees the passage. */
void draw_text_panel(struct canvas *canvas, struct rect area, struct study *study,
                     const char *title, struct passage *passage);
/* The open set in the order of names, which gives nothing away. */
void open_set_by_name(struct snapshot now, struct nodes *nodes);
struct sentence study_run_name(const struct study *study, size_t index, enum language language);
/* The name, shortened if it is wider than this. */
struct sentence study_run_label(const struct study *study, size_t index, enum language language,
                                int width);
/* What each run did in a step. */
struct sentence describe_difference(const struct study *study, size_t step, enum language language);
/* The milestones of the cursor's node that may be shown. */
void inspected_history(const struct study *study, struct milestones *history);

#endif
