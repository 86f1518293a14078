#include "formats/tables/edge_header.h"

#include "formats/literal/fields.h"
#include "formats/tables/kinds.h"
#include "text/unicode.h"

#include <string.h>

static const char *const from_words[] = {"from",  "source", "src",  "origin", "node1",
                                         "city1", "起點",   "來源", NULL};
static const char *const to_words[] = {"to",    "target", "dst",  "dest", "destination",
                                       "node2", "city2",  "終點", "目標", NULL};
/* These are also the names of nodes, so they head columns only beside a cost's heading. */
static const char *const weak_from_words[] = {"start", "u", NULL};
static const char *const weak_to_words[] = {"end", "v", "goal", NULL};

static bool parse_header(const struct splitter *row, struct edge_header *header) {
    *header = (struct edge_header){.count = row->count,
                                   .from = cells_find_heading(row, from_words),
                                   .to = cells_find_heading(row, to_words),
                                   .cost = cells_find_heading(row, fields_cost)};
    if (header->cost != NO_COLUMN && header->from == NO_COLUMN) {
        header->from = cells_find_heading(row, weak_from_words);
    }
    if (header->cost != NO_COLUMN && header->to == NO_COLUMN) {
        header->to = cells_find_heading(row, weak_to_words);
    }
    if (header->from == NO_COLUMN || header->to == NO_COLUMN || cells_has_number(row)) {
        return false;
    }
    if (header->cost == NO_COLUMN && row->count == header->to + 2 && header->from < header->to) {
        header->cost = header->to + 1;
        header->is_cost_in_doubt = true;
    }
    unicode_copy(header->from_name, sizeof header->from_name, splitter_cell(row, header->from));
    unicode_copy(header->to_name, sizeof header->to_name, splitter_cell(row, header->to));
    unicode_copy(header->cost_name, sizeof header->cost_name, splitter_cell(row, header->cost));
    /* Split by spaces, "From Arad to Bucharest" is a title. */
    size_t distance =
        header->from < header->to ? header->to - header->from : header->from - header->to;
    return row->separator != ' ' || distance == 1 || (row->count == 3 && header->cost != NO_COLUMN);
}

/* The first edge shows whether a column of another name holds costs. */
static void check_against_edge(const struct splitter *row, struct edge_header *header) {
    if (header->is_cost_in_doubt && !cells_starts_number(splitter_cell(row, header->cost))) {
        header->cost = NO_COLUMN;
    }
    for (size_t i = header->to + 1; i < row->count && i < header->count; i++) {
        header->is_cost_in_doubt |=
            i != header->from && i != header->cost && cells_is_number(splitter_cell(row, i));
    }
}

struct edge_header edge_header_find(const struct sheet *sheet) {
    struct edge_header header = {0};
    struct walk walk = walk_open(sheet, SPLIT_WITH_COMMENTS);
    for (size_t row = 1; header.row == 0 && row <= HEAD_ROWS && walk_next(&walk); row++) {
        header.row = parse_header(&walk.row, &header) ? row : 0;
    }
    if (header.row > 0 && walk_next(&walk)) {
        check_against_edge(&walk.row, &header);
    }
    walk_close(&walk, NULL);
    return header;
}

bool edge_header_repeats(const struct edge_header *header, const struct splitter *row) {
    return header->row > 0 && strcmp(splitter_cell(row, header->from), header->from_name) == 0 &&
           strcmp(splitter_cell(row, header->to), header->to_name) == 0 && !cells_has_number(row);
}

bool edges_has_header(const struct sheet *sheet) {
    return edge_header_find(sheet).row > 0;
}
