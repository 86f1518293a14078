/* What a user can ask for, by name. Keys and clicks both become requests. */
#ifndef STUDY_REQUEST_H
#define STUDY_REQUEST_H

#include "study/study.h"

/* A comment tells what the request's value is. "By" is a signed number of places. */
enum request_name {
    /* study_request carries these out. */
    REQUEST_STEP, /* by 1 or -1 */
    REQUEST_GO,   /* a step, or LAST_STEP */
    REQUEST_SWITCH_VIEW,
    REQUEST_SWITCH_TREE,
    REQUEST_SWITCH_HEAP,
    REQUEST_SHOW_RUN, /* its index */
    REQUEST_BY_LINE,
    REQUEST_WALK,
    REQUEST_DIFFERENCE,
    REQUEST_PARTING,
    REQUEST_VALUES, /* by */
    REQUEST_FOLLOW,
    REQUEST_SCROLL_OPEN, /* by; these three are in the order of the panels */
    REQUEST_SCROLL_CLOSED,
    REQUEST_SCROLL_TEXT,
    REQUEST_FLAG_LONE,
    REQUEST_AUDIT,
    REQUEST_BACK_OUT,
    REQUEST_MILESTONE,
    REQUEST_PARENT,

    /* And these, which edit the map at the cursor. */
    REQUEST_SET_START,
    REQUEST_MOVE_GOAL,
    REQUEST_TOGGLE_GOAL,
    REQUEST_PAINT,    /* a terrain */
    REQUEST_PAINT_ON, /* the same, but it is undone together with the last edit */
    REQUEST_SLIDE,    /* the enum astar_direction that the blank goes */
    REQUEST_PICK_EDGE,
    REQUEST_UNDO,

    /* These depend on the picture, so a screen measures that before it tells the study. */
    REQUEST_ZOOM, /* by */
    REQUEST_PAN,  /* these three take an enum astar_direction */
    REQUEST_CURSOR,
    REQUEST_CURSOR_FAR,

    /* The rest are for the screens. Each gives the first few a meaning of its own. */
    REQUEST_ACCEPT, /* 0, or WITHOUT_ANSWERING */
    REQUEST_CHOOSE, /* by */
    REQUEST_CHANGE, /* by */
    REQUEST_TAB,    /* its index, NEXT_TAB or PREVIOUS_TAB */
    REQUEST_DIGIT,  /* from 0 to 9 */
    REQUEST_TYPE,   /* a character */
    REQUEST_ERASE,  /* 0, 1 or FURTHEST characters */
    REQUEST_BACK,
    REQUEST_HELP,
    REQUEST_QUIT,
    REQUEST_PLAY,
    REQUEST_SPEED, /* by */
    REQUEST_ASK_STEP,
    REQUEST_ASK_NODE,
    REQUEST_ASK_COST,
    REQUEST_ASK_H,
    REQUEST_ASK_LINE,
    REQUEST_ASK_NAME,
    REQUEST_DELETE,
    REQUEST_NUDGE, /* an enum astar_direction */
    REQUEST_TOGGLE_WALL,
    REQUEST_OPTIONS,
    REQUEST_INSPECT,
    REQUEST_EDIT,
    REQUEST_PREDICT,
    REQUEST_MENU,
    REQUEST_SAVE,
    REQUEST_RELOAD,
    REQUEST_ADD_RUN,
    REQUEST_REMOVE_RUN,
    REQUEST_PAGE, /* by 1 or -1 */
    REQUEST_SHOWCASE,
    REQUEST_OPEN_FILE,
    REQUEST_NEW_MAP
};

enum {
    LAST_STEP = -1,
    NEXT_TAB = -1,
    PREVIOUS_TAB = -2,
    WITHOUT_ANSWERING = 1,
    FURTHEST = 1 << 20 /* more places than any list has */
};

struct request {
    enum request_name name;
    int value;
};

enum reply_tone {
    REPLY_PLAIN,
    REPLY_FINDING,
    REPLY_ADVICE,
    REPLY_GOOD,
    REPLY_BAD
};

/* What to tell the user. The text is mostly empty. */
struct reply {
    enum reply_tone tone;
    struct sentence text;
};

/* The place after or before another among `count`, going round. `count` or more is no place. */
size_t place_beside(size_t place, size_t count, int by);
struct reply reply_of(enum reply_tone tone, enum language language, enum message message);
struct reply study_request(struct study *study, struct request request, enum language language);

#endif
