/* A sliding puzzle's boards as people write them, and the goals that courses use. */
#ifndef MAPS_BOARD_H
#define MAPS_BOARD_H

#include "maps/node_name.h"
#include "text/unicode.h"

enum {
    BLANK_TILE = 0,
    MOST_ONE_DIGIT_CELLS = 10
};

struct board {
    int width;
    int height;
    uint8_t tiles[ASTAR_MAX_CELLS]; /* row by row */
};

enum usual_goal {
    GOAL_BLANK_LAST,
    GOAL_BLANK_FIRST,
    GOAL_SPIRAL,
    USUAL_GOAL_COUNT
};

/* It ends with NULL. */
extern const char *const usual_goal_names[];

struct board board_of(const astar_map *map, astar_node node);
/* The board must be whole, and of the map's size. */
astar_node board_node(const astar_map *map, const struct board *board);
struct board board_usual_goal(int width, int height, enum usual_goal goal);
int board_cells(const struct board *board);
int board_find(const struct board *board, int tile);
/* How many moves a tile would need from one cell to another, if nothing stood in its way. */
int board_distance(const struct board *board, int from, int to);
/* Each usual goal that a board can reach, with its name: "spiral (123/8_4/765)". May be empty. */
struct sentence board_goals_in_reach(const astar_map *map, astar_node from);
/* Moves the blank one cell. False if it is at that edge. */
bool board_slide(struct board *board, enum astar_direction direction);
/* The way that the blank goes from one board to the next. */
enum astar_direction board_move_between(const struct board *from, const struct board *to);

/* "283/164/7_5", or with spaces between the tiles if some have two digits. */
struct node_name board_name(const astar_map *map, astar_node node);
/* One row, with the tiles in columns and `gap` between them. */
struct node_name board_row(const struct board *board, int row, const char *gap);
/* Reads a name, a list of all the tiles, or the word for a usual goal. */
bool board_parse(const astar_map *map, const char *text, struct place place, astar_node *node,
                 struct diagnostic *error);

/* The tile that a word stands for, or -1. */
int board_parse_tile(struct span word);
/* Whether each tile is there once. The error names one that is not, at `row_places[its row]`. */
bool board_check(const struct board *board, const struct place *row_places,
                 struct diagnostic *error);

#endif
