/* What splits a table's rows into cells. */
#ifndef FORMATS_SEPARATOR_H
#define FORMATS_SEPARATOR_H

#include <stdbool.h>
#include <stddef.h>

/* The length of the blank at `text`, which may be a no-break or a full-width space, or 0. */
size_t separator_blank_at(const char *text);
/* The length of the separator at `text`, which may be its full-width form, or 0. */
size_t separator_at(const char *text, char separator);
/* Whether the line is a comment, in a table that has comments. */
bool separator_is_comment(const char *line);
/* '\t', ';' or ',' if most of the first rows have it between cells, in that order; else ' '. */
char separator_choose(const char *text, bool has_comments);

#endif
