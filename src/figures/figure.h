/*
 * Figures of a search: one run, or several side by side, with captions and a legend.
 *
 * What does not change from step to step is worked out once, as a plan. So all the figures from a
 * plan have the same size, with every node in the same place, and can be shown as frames.
 */
#ifndef FIGURES_FIGURE_H
#define FIGURES_FIGURE_H

#include "figures/chart.h"
#include "runs/race.h"
#include "teach/set_table.h"

enum {
    FIGURE_MAX_NODES = 2000,
    FIGURE_MAX_EDGES = 5000,
    MOST_CELLS_WITH_VALUES = 24, /* along a side */
    MOST_LABELED_NODES = 100,
    MOST_LABELED_EDGES = 300,
    /* The most tiles along a grid's side. TeX holds a whole picture in a small memory, and a web
     * page holds many. */
    TILES_FOR_SVG = 256,
    TILES_FOR_TIKZ = 96,
    LISTING_ROWS = 12 /* at most, under the head */
};

enum figure_values {
    VALUES_ALL,
    VALUES_F,
    VALUES_G,
    VALUES_H,
    VALUES_ORDER,
    VALUES_NONE
};

/* All is borrowed. */
struct figure_request {
    const struct race *race; /* finished */
    const struct lineup *lineup;
    enum language language;
    const char *title;
    enum figure_values values;
    int most_tiles;
    bool shows_tree;
    bool lists_open;  /* the open set, beside each picture */
    bool is_bare;     /* with no title or captions, for a page that has its own */
    bool is_unsolved; /* the problem alone, to be drawn at step 0 */
};

struct figure_plan {
    struct figure_request request;
    const astar_map *map;
    struct vector picture; /* the size of one run's */
    struct vector box;     /* the size of an entry in a tree */
    struct chart chart;    /* of a graph */
};

/* Fails on a graph that is past the limits above. */
bool figure_can_show(const astar_map *map, struct diagnostic *error);
/* Whether a map is within the limits above, and so is drawn with names, costs and values. */
bool panel_can_label(const astar_map *map);
struct figure_plan figure_plan_new(const struct figure_request *request);
void figure_plan_free(struct figure_plan *plan);
struct figure figure_draw(const struct figure_plan *plan, size_t step);

/* The parts of a figure, for a page that arranges them itself. `index` is that of a run. */
struct figure figure_draw_picture(const struct figure_plan *plan, size_t index, size_t step);
struct figure figure_draw_legend(const struct figure_plan *plan, double width);
/* The end of a step. One that begins a new iteration is shown just before that, with the old tree,
 * the old bound and nothing open. */
struct snapshot figure_moment(const struct figure_request *request, size_t index, size_t step);
/* "A*: f = g + h" */
struct sentence figure_run_name(const struct figure_request *request, size_t index);
/* "5 expanded; cost 418, the cheapest" */
struct sentence figure_run_progress(const struct figure_request *request, size_t index,
                                    size_t step);
/* "step 2 of 6" */
struct sentence figure_step_name(const struct figure_request *request, size_t step);

/* The head of a set, as a table of text. Free its cells. */
struct listing {
    struct sentence title; /* with the size of the set, and its order */
    size_t columns;        /* a name, and then numbers */
    struct texts cells;    /* row by row, from the head */
    struct sentence rest;  /* how many are left out; empty if none is */
};

struct listing listing_of(struct snapshot now, enum set_name name, enum language language);

#endif
