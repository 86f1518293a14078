/* What one picture of a map shows. Grids, graphs and exported figures all ask it how a node looks.
 */
#ifndef DRAW_SCENE_H
#define DRAW_SCENE_H

#include "draw/canvas.h"
#include "study/study.h"
#include "teach/audit.h"
#include "text/number.h"

enum scan_mark {
    SCAN_PASSED = 1,
    SCAN_FORCING_WALL = 2
};

struct scene;

/* All that drawing does differently for each of the library's four steps. */
struct step_style {
    /* The entry that stands for a node on one side of the search, or NO_ENTRY. */
    entry_id (*entry_on)(const struct scene *scene, enum astar_side side, astar_node node);
    enum message sides[2]; /* their names, if there is more than one */
    /* Adds to a scene what the step did beyond its entries. May be NULL. */
    void (*mark)(struct scene *scene);
    /* Work that a count of expansions would hide: its name, and a message with its {count}. */
    enum message work_name;
    enum message work_done;
    uint64_t (*work)(struct snapshot now);
};

const struct step_style *step_style(const struct run *run);
/* "120 scanned", or nothing. */
struct sentence step_work_text(struct snapshot now, enum language language);

struct scene {
    const astar_map *map;
    const struct setup *setup;
    struct snapshot now; /* its run is NULL for a map that is not being searched */

    /* Set by scene_open. */
    const struct step_style *style;
    astar_node current;
    entry_id next;     /* to be taken, or NO_ENTRY */
    struct nodes path; /* from the start to the current node; or the best joined path, if any */
    size_t node_count; /* so far */
    uint8_t *on_path;  /* by node: 1 or 0 */
    uint8_t *scanned;  /* by node, an enum scan_mark or 0; NULL unless the search jumps */
    int decimals;

    /* Change these freely after it. */
    enum overlay overlay;
    astar_cost lowest_band; /* the f contours are spread between these two */
    astar_cost highest_band;
    astar_node cursor;
    size_t cursor_edge;
    entry_id cursor_entry;     /* if the cursor is on one of its node's entries */
    astar_node neighbor;       /* the one being offered a route, when stepping line by line */
    astar_node secret;         /* one whose g, h and f a question asks for */
    const struct audit *audit; /* flag its offenders */
    struct nodes marked;       /* flag these too; the scene does not own them */
    bool hides_h;
    astar_node walked_from; /* to the cursor */
    bool is_walking;        /* the cursor goes along the path */
    /* If there are any, flag the nodes that this run has expanded and none of these has. */
    struct snapshot rivals[LINEUP_MAX];
    size_t rival_count;
};

struct look {
    enum role state; /* in the search; or ROLE_FLAGGED */
    enum role role;  /* the same, unless a contour, the cursor or a sign colors it */
    bool is_on_path; /* which is shown beside its state, and never in place of it */
    bool is_start;
    bool is_goal;
    struct astar_info info;
};

/* The room for a label's numbers, in columns. */
struct number_widths {
    int value; /* any one number */
    int sum;   /* g+h=f */
};

/* All that decides where a graph's labels go, apart from the graph. */
struct graph_frame {
    int width;
    int height;
    enum glyph_set glyphs;
    bool has_marks;
    struct number_widths numbers;
};

struct graph_view {
    struct graph_frame frame;
    astar_node center; /* ASTAR_NO_NODE for the whole graph */
    int zoom;          /* of a subgraph; the whole graph is magnified by placing it larger */
};

/* Which part of a map a pane shows. */
struct camera {
    int zoom;          /* 0 shows the whole map where that is possible, and each more is closer */
    astar_node center; /* the node to keep in view, when not all of the map fits */
    struct graph_picture *graph; /* remembers where the labels of a graph go */
};

/* What came of drawing a map. */
struct framing {
    int deepest_zoom;       /* zooming in further than this changes nothing */
    bool is_partial;        /* some of the map is out of view */
    size_t nodes_shown;     /* of a graph */
    int cells_across;       /* of a grid: how many cells one column stands for */
    int stride;             /* of a grid: how many cells make a comfortable pan */
    bool shows_sums;        /* nodes show g + h as well as the overlay's value */
    bool shows_values;      /* nodes show the overlay's value */
    struct graph_view view; /* of a graph: what was placed */
};

/* From a node to the one that lies in a direction, on a picture that has been drawn. */
struct hop {
    const astar_map *map;
    struct graph_picture *graph;
    struct graph_view view;
    astar_node from;
    int dx; /* these two are -1, 0 or 1 */
    int dy;
    int stride; /* in cells, on a grid */
};

struct scene scene_open(struct snapshot now);
struct scene scene_without_search(const astar_map *map, const struct setup *setup);
void scene_close(struct scene *scene);

struct look scene_look(const struct scene *scene, astar_node node);
/* Of one entry, which has been added by now. */
struct look scene_entry_look(const struct scene *scene, entry_id id, bool is_on_path);
bool scene_is_at_cursor(const struct scene *scene, entry_id id);
/* Two columns: the mark of its state, and a star if it is on the path. */
struct number look_marks(const struct look *look);
/* The role of an entry that is open or closed, which tells its side. */
enum role scene_set_role(const struct scene *scene, entry_id id, bool is_open);
bool scene_is_flagged(const struct scene *scene, astar_node node);
/* The role of the contour that an f falls in. */
enum role scene_band(const struct scene *scene, astar_cost f);
/* How the edge between two nodes looks: on the path, in the search tree, in focus, or plain. */
enum role scene_edge_role(const struct scene *scene, astar_node a, astar_node b);
/* The scene's decimals, or more if it takes more to tell these entries' f apart. */
int scene_decimals(const struct scene *scene, const entry_id *ids, size_t count);
/* One of a node's g, h and f as shown: "?" for the secret node's. */
struct number scene_number(const struct scene *scene, astar_node node, astar_cost value);
/* The number that the overlay puts on a node, which is f for parents and contours. May be empty. */
struct number scene_value(const struct scene *scene, astar_node node, const struct look *look);
/* What goes before that number to say what it is, such as "f=". */
const char *scene_value_name(const struct scene *scene);
/* Whether f is g + h, with no weight. */
bool is_plain_sum(const struct astar_options *options);
/* False where f is no sum, or where a mistake has made it another number. */
bool scene_f_is_sum(const struct scene *scene, struct astar_values entry);
/* The same for a node, and false if it is unseen. */
bool look_is_sum(const struct scene *scene, const struct look *look);
/* Whether the run has an h to show, which Dijkstra and a lesson that hides it do not. */
bool scene_has_h(const struct scene *scene);

#endif
