/* The path and the cost, wherever the lines of an answer give them. */
#ifndef EXERCISES_MARKING_LINE_RESULTS_H
#define EXERCISES_MARKING_LINE_RESULTS_H

#include "exercises/marking/line_kinds.h"

/* Gives the answer what the line says of them from word `from` on, and then sets `is_used`. */
bool line_read_results(struct page_of_lines *reader, struct answer_line *line, size_t from,
                       bool *is_used);
/* A program that prints a line a step often ends by printing its path, with no label. */
struct answer_line *page_find_bare_path(struct page_of_lines *reader);
/* The longest run of nodes from word `from` on. A colon ends a run, as in "from S to G: S A G". */
bool line_read_path(struct page_of_lines *reader, const struct answer_line *line, size_t from,
                    struct mentions *path);
/* In "S A G = 5" and "S A G (5)", a lone number after the path is its cost. */
void line_read_trailing_cost(const struct answer_line *line, struct written_value *cost);

#endif
