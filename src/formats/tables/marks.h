/* What the cells of a matrix can be, and how its first rows look. */
#ifndef FORMATS_TABLES_MARKS_H
#define FORMATS_TABLES_MARKS_H

#include "formats/tables/rows.h"

/* A cell is a number, or one of these, which no number that can be read equals. */
#define MARK_UNKNOWN (ASTAR_MAX_COST + 1)
#define MARK_WALL (ASTAR_MAX_COST + 2)
#define MARK_FLOOR (ASTAR_MAX_COST + 3)
#define MARK_START (ASTAR_MAX_COST + 4)
#define MARK_GOAL (ASTAR_MAX_COST + 5)
#define MARK_INFINITY (ASTAR_MAX_COST + 6)

astar_cost marks_parse(const char *cell, char separator);

/* How many of a row's cells are of each sort. */
struct row_look {
    size_t filled;
    size_t strokes; /* # and . */
    size_t letters; /* marks that could be the names of nodes */
    size_t costs;   /* numbers other than 0 and 1 */
    size_t unknown;
};

struct row_look marks_look_at(const struct splitter *row);
/* A row that starts with # and goes on in words. */
bool marks_is_comment(const struct splitter *row, struct row_look look);
/* The commonest number of cells in the first rows. */
size_t marks_usual_width(const struct rows *rows);

#endif
