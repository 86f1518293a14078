/*
 * A screenful of cells, which everything is drawn on and the terminal only copies out.
 *
 * Invariant: a wide character fills its cell and the next, whose text is empty. Overwriting either
 * half blanks the other, so a row always has the canvas's width.
 */
#ifndef DRAW_CANVAS_H
#define DRAW_CANVAS_H

#include "draw/role.h"
#include "text/message.h"
#include "text/unicode.h"

struct rect {
    int x;
    int y;
    int width;
    int height;
};

enum glyph_set {
    GLYPHS_FULL,
    GLYPHS_NARROW, /* none of ambiguous width, which many CJK terminals draw two columns wide */
    GLYPHS_ASCII
};

/* Every character drawn that is not text. */
enum glyph {
    GLYPH_RULE,
    GLYPH_TRACK_DONE,
    GLYPH_METER,
    GLYPH_PATH,       /* on a cell */
    GLYPH_HEAVY_LINE, /* these two are samples of edges, for the legend */
    GLYPH_LINE,
    GLYPH_ELLIPSIS,
    GLYPH_YES,
    GLYPH_NO,
    GLYPH_UPPER_HALF, /* empty where the set has none */
    /* In the order of enum astar_direction. */
    GLYPH_UP,
    GLYPH_RIGHT,
    GLYPH_DOWN,
    GLYPH_LEFT,
    GLYPH_UP_RIGHT,
    GLYPH_DOWN_RIGHT,
    GLYPH_DOWN_LEFT,
    GLYPH_UP_LEFT,
    /* The line from a parent in a tree to its children: over the first, the last and any other
     * child, under the parent, and both at once. */
    GLYPH_FIRST_CHILD,
    GLYPH_LAST_CHILD,
    GLYPH_CHILD,
    GLYPH_PARENT,
    GLYPH_PARENT_AND_CHILD,
    GLYPH_ONLY_CHILD,
    /* On graphs. In ASCII, these may be two columns wide. */
    GLYPH_START,
    GLYPH_GOAL,
    GLYPH_LOOP, /* before the cost of an edge from a node to itself */
    GLYPH_MORE, /* after the name of a node with neighbors that are not shown */
    GLYPH_COUNT
};

enum target_kind {
    TARGET_NONE,
    TARGET_NODE,    /* a node, on a map or in a table */
    TARGET_EDGE,    /* an edge of a graph, by its index */
    TARGET_STEP,    /* a step, on the timeline or in a node's history */
    TARGET_REQUEST, /* a key on the key bar */
    TARGET_ITEM,    /* a row of a list */
    TARGET_TAB,     /* a tab over a list */
    TARGET_RUN      /* a run of a comparison */
};

/* What a click on a cell means. */
struct target {
    enum target_kind kind;
    uint32_t id;
};

struct cell {
    char text[12]; /* a character, and its combining marks as far as they fit */
    enum role role;
    bool is_bold;  /* whatever its role */
    bool is_split; /* in two halves, colored as the backgrounds of `role` and `lower` */
    enum role lower;
    struct target target;
    uint32_t entry; /* 1 + the entry that a TARGET_NODE shows, or 0 */
};

struct canvas {
    int width;
    int height;
    struct cell *cells;
    enum language language;
    enum glyph_set glyphs;
    bool has_rich_color; /* enough colors to tell the roles apart */
    bool hides_marks;    /* color alone shows a state, which takes rich color */
};

/* Makes the canvas blank, at this size. Start from a zeroed one. */
void canvas_reset(struct canvas *canvas, int width, int height);
void canvas_free(struct canvas *canvas);
struct rect canvas_area(const struct canvas *canvas);
/* NULL outside the canvas. */
struct cell *canvas_cell(const struct canvas *canvas, int x, int y);
/* One column wide, except as noted. */
const char *glyph_text(enum glyph_set set, enum glyph glyph);
/* The arrow for a direction, given by the signs of dx and dy, which are not both 0. */
enum glyph glyph_toward(int dx, int dy);
const char *canvas_glyph(const struct canvas *canvas, enum glyph glyph);
/* The character that tells a role of the ground or of a state without color. */
char role_mark(enum role role);
/* A message in the canvas's language. */
const char *canvas_message(const struct canvas *canvas, enum message message);

/* All drawing is clipped to the canvas. Text stops at `width` columns, with an ellipsis if there
 * is more, and returns those used. */
int canvas_text(struct canvas *canvas, int x, int y, int width, enum role role, const char *text);
/* The same, ending at the right edge of the `width` columns. */
int canvas_text_right(struct canvas *canvas, int x, int y, int width, enum role role,
                      const char *text);
/* Fills with a character that is one column wide. */
void canvas_fill(struct canvas *canvas, struct rect area, enum role role, const char *character);
/* Whether the halves of a cell can have two colors, as the next function needs. */
bool canvas_has_halves(const struct canvas *canvas);
void canvas_halves(struct canvas *canvas, int x, int y, enum role upper, enum role lower);
void canvas_set_role(struct canvas *canvas, struct rect area, enum role role);
void canvas_set_target(struct canvas *canvas, struct rect area, enum target_kind kind, size_t id);
void canvas_set_entry(struct canvas *canvas, struct rect area, uint32_t node, uint32_t entry);
void canvas_set_bold(struct canvas *canvas, struct rect area);

/* Each cuts a piece off `area`, no larger than there is, and returns the piece. */
struct rect rect_cut_top(struct rect *area, int rows);
struct rect rect_cut_bottom(struct rect *area, int rows);
struct rect rect_cut_left(struct rect *area, int columns);
struct rect rect_cut_right(struct rect *area, int columns);

static inline bool rect_holds(struct rect area, int x, int y) {
    return x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
}

/* Small parts that several views draw. Each takes one row. */
/* "Title ───── note", cut off the top of `area`. A note that does not fit is left out. */
void draw_heading(struct canvas *canvas, struct rect *area, const char *title, const char *note);
/* A bar as long as `value` is of `most`. */
void draw_meter(struct canvas *canvas, struct rect row, enum role role, uint64_t value,
                uint64_t most);
/* Writes at the left of `row`, and cuts off the columns used. Returns them. */
struct rect draw_word(struct canvas *canvas, struct rect *row, enum role role, const char *text);
/* The same, and cuts off `gap` columns more. */
void draw_spaced(struct canvas *canvas, struct rect *row, enum role role, const char *text,
                 int gap);
/* In the middle of `row`. Returns the columns used. */
struct rect draw_centered(struct canvas *canvas, struct rect row, enum role role, const char *text);
/* As draw_spaced, at the right of `row`. */
void draw_at_end(struct canvas *canvas, struct rect *row, enum role role, const char *text,
                 int gap);
/* Fills a row as a bar, and returns what is right of its margin. */
struct rect draw_bar(struct canvas *canvas, struct rect row);
/* Writes on the top row of `area`, and cuts that off. */
void draw_top_row(struct canvas *canvas, struct rect *area, enum role role, const char *text);
/* The line from a parent's column to those of its children, left to right, as far as it is in
 * `row`. */
void draw_branches(struct canvas *canvas, struct rect row, int parent, const int *children,
                   size_t count);

#endif
