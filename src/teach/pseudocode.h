/* The pseudocode for the options in force, and a run walked through it line by line. */
#ifndef TEACH_PSEUDOCODE_H
#define TEACH_PSEUDOCODE_H

#include "runs/snapshot.h"

enum code_line {
    CODE_WHILE,
    CODE_SELECT,
    CODE_DROP, /* a stale entry, or one that is cut off even if it is a goal */
    CODE_GOAL_TEST,
    CODE_LIMIT,
    CODE_CLOSE,
    CODE_FOR,
    CODE_OFFER,
    CODE_COMPARE,
    CODE_OPEN,
    CODE_JOIN,
    CODE_EARLY_TEST,
    CODE_DEEPEN,
    CODE_SETTLE,
    CODE_NO_PATH,
    CODE_LINE_COUNT
};

/* A line's text, indented. Empty if this run's pseudocode has no such line. */
struct sentence code_line_text(const struct run *run, enum code_line line, enum language language);

size_t code_line_count(const struct run *run);

/* One line being carried out, as a part of one event. Event 0 is step 0, before any line. */
struct beat {
    moment event;
    enum code_line line;
};

/* The last line carried out by a moment. */
struct beat beat_at(struct snapshot now);
/* These stay put at the ends of what is recorded, and return false. */
bool beat_forward(const struct run *run, struct beat *beat);
bool beat_back(const struct run *run, struct beat *beat);
/* The search as it stands once the line is carried out. */
struct snapshot beat_snapshot(const struct run *run, struct beat beat);
/* The neighbor that the line is about, or ASTAR_NO_NODE. */
astar_node beat_neighbor(const struct run *run, struct beat beat);
/* What the line comes to, with its values: "offer = 140 + 99 = 239". */
struct sentence beat_text(const struct run *run, struct beat beat, enum language language);

#endif
