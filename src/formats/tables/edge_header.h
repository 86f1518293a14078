/* The row of an edge list that names its columns. */
#ifndef FORMATS_TABLES_EDGE_HEADER_H
#define FORMATS_TABLES_EDGE_HEADER_H

#include "formats/tables/cells.h"
#include "formats/tables/sheet.h"

struct edge_header {
    size_t row; /* counting from 1; 0 if there is no header */
    size_t count;
    size_t from;
    size_t to;
    size_t cost;           /* may be NO_COLUMN */
    bool is_cost_in_doubt; /* it has some other name, or other columns hold numbers too */
    char from_name[64];
    char to_name[64];
    char cost_name[64];
};

struct edge_header edge_header_find(const struct sheet *sheet);
/* Whether the row is the header again, as where two files were joined. */
bool edge_header_repeats(const struct edge_header *header, const struct splitter *row);

#endif
