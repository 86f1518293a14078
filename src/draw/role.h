/* Drawing code says what a cell is. A theme decides how that looks. */
#ifndef DRAW_ROLE_H
#define DRAW_ROLE_H

enum {
    BAND_COUNT = 8
};

enum role {
    /* Text on the screen's background. */
    ROLE_TEXT,
    ROLE_STRONG,
    ROLE_DIM,
    ROLE_RULE,
    ROLE_KEY,
    ROLE_GOOD,
    ROLE_BAD,
    ROLE_NEW,
    ROLE_METER,
    /* Lines of a graph, on that background too. */
    ROLE_EDGE,
    ROLE_EDGE_TREE,
    ROLE_EDGE_PATH,
    ROLE_EDGE_FOCUS,
    /* The bars at the top and bottom, and a chosen row. */
    ROLE_BAR,
    ROLE_BAR_STRONG,
    ROLE_BAR_KEY,
    ROLE_BAR_GOOD,
    ROLE_BAR_BAD,
    ROLE_SELECTED,
    /* Cells and nodes, each with a background of its own. */
    ROLE_FLOOR,
    ROLE_OTHER_FLOOR, /* every other cell, as on a chessboard */
    ROLE_VERY_ROUGH,
    ROLE_SOME_WALL, /* on a scaled-down grid */
    /* Figures have these too. Later ones matter more, when one tile must stand for several cells.
     */
    ROLE_UNSEEN_NODE,
    ROLE_ROUGH,
    ROLE_WATER,
    ROLE_WALL,
    ROLE_FORCING_WALL,
    ROLE_SCANNED,  /* by this step of jump point search */
    ROLE_REPLACED, /* these three are entries that were dropped */
    ROLE_STALE,
    ROLE_CUT_OFF,
    ROLE_CLOSED,
    ROLE_OPEN,
    ROLE_CLOSED_BACKWARD,
    ROLE_OPEN_BACKWARD,
    ROLE_MET, /* known to both sides */
    ROLE_CURRENT,
    ROLE_TILE_HOME, /* these three are of a puzzle */
    ROLE_TILE,
    ROLE_TILE_MOVED,
    /* On the screen alone. */
    ROLE_PATH,      /* as a line over a scaled-down grid */
    ROLE_PATH_MARK, /* as a mark on a closed cell */
    ROLE_START,
    ROLE_GOAL,
    ROLE_FLAGGED, /* expanded by one run only, or an offender of the audit */
    ROLE_CURSOR,
    ROLE_BAND, /* the lowest of the f contours; the rest follow */
    ROLE_COUNT = ROLE_BAND + BAND_COUNT
};

#endif
