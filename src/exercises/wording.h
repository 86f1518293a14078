/* Words that sheets and feedback share, so that the two agree. */
#ifndef EXERCISES_WORDING_H
#define EXERCISES_WORDING_H

#include "base/buffer.h"
#include "maps/node_name.h"
#include "maps/options.h"

void wording_add_sentence(struct buffer *paragraph, enum language language, const char *sentence);
/* A node as an answer writes it: a cell is (x,y). */
struct node_name wording_node(const astar_map *map, astar_node node);
/* "f = g + h = 220 + 193 = 413" */
struct sentence wording_f(enum language language, const struct astar_options *options, astar_cost g,
                          astar_cost h, astar_cost f, int decimals);

#endif
