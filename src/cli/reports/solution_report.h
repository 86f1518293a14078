/* The result of one search, as solve, compare and trace print it. */
#ifndef CLI_REPORTS_SOLUTION_REPORT_H
#define CLI_REPORTS_SOLUTION_REPORT_H

#include "runs/solution.h"
#include "text/json.h"

/* The members of a solution's JSON object, without its braces. */
void json_solution(struct json *json, const astar_map *map, const struct solution *solution);

/* Why a search found no path. */
void text_giving_up(struct buffer *out, int indent, enum language language, const astar_map *map,
                    const struct solution *solution);
/* The path, its cost and the counts, as lines of text. */
void text_solution(struct buffer *out, enum language language, const astar_map *map,
                   const struct solution *solution);
/* The keys "distances" and "parents", each an object by name, or null if there are no labels. */
void json_labels(struct json *json, const astar_map *map, const struct labels *labels);

#endif
