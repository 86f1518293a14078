/* Telling apart the files that draw a grid with one character a cell. */
#ifndef FORMATS_PICTURES_DRAWING_H
#define FORMATS_PICTURES_DRAWING_H

#include "formats/detect/source.h"

enum drawing_kind {
    DRAWING_NONE,
    DRAWING_GRID, /* a .grid, perhaps with a typo */
    DRAWING_MAZE,
    DRAWING_DIGITS
};

/* The full block, with which CS50 prints walls, is counted as this byte. */
#define DRAWING_BLOCK '\1'

/* The rows above a map that are no part of it, which are skipped with a note. */
struct titles {
    size_t count;
    struct place place; /* of the first */
    char text[64];      /* how the first begins */
};

struct drawing {
    enum drawing_kind kind;
    struct source body; /* the text below any titles; borrowed */
    char wall;          /* the mark from --wall if no .grid has it, or 0. It is counted as #. */
    struct titles titles;
    size_t counts[128]; /* of each mark in the body, in upper case */
};

/* `wall` is from --wall, or NULL. With it, rows that would make a .grid are a matrix or a maze. */
struct drawing drawing_survey(const struct source *source, const char *wall);
/* How often any of these marks occurs. */
size_t drawing_count(const struct drawing *drawing, const char *marks);
/* The mark at `*text` in upper case, or 127 for one outside ASCII. Moves past it. */
char drawing_take_mark(const char **text);
/* The marks that are walls in a maze: one family, since X is a goal in some mazes of #. */
const char *drawing_walls(const struct drawing *drawing);
bool drawing_is_pacman(const struct drawing *drawing);
/* Whether - or _ is all that could be floor between walls of #. */
bool drawing_has_dashed_floor(const struct drawing *drawing);

#endif
