/* The text that passes between us and a program: a problem one way, and a reply the other. */
#ifndef EXERCISES_PROGRAMS_PROTOCOL_H
#define EXERCISES_PROGRAMS_PROTOCOL_H

#include "exercises/marking/answer.h"
#include "maps/problem.h"

struct program_reply {
    struct answer answer; /* a cost that is no number is given, and negative */
    struct buffer takes;  /* the lines that counted, as they were printed: the first take lines, */
    struct buffer ending; /* and the last path line with the last cost line */
};

/* Both take a grid or a graph. */
void protocol_write_problem(const struct problem *problem, struct buffer *out);
/* Any bytes are a reply, though perhaps one that says nothing. */
struct program_reply protocol_read_reply(const astar_map *map, const char *bytes, size_t length);
void program_reply_free(struct program_reply *reply);

/* A node as a program names it. A cell is "row,column", where the rest of astar has "x,y". */
struct node_name protocol_name(const astar_map *map, astar_node node);

#endif
