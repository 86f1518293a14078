/* Edge lists: from, to and an optional cost. */
#include "formats/build.h"
#include "formats/literal/fields.h"
#include "formats/tables/row_cells.h"
#include "formats/tables/rows.h"
#include "formats/titles.h"
#include "text/unicode.h"

#include <string.h>
#include <strings.h>

/* The row that names the columns. */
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

static struct edge_header edge_header_find(const struct rows *rows) {
    struct edge_header header = {0};
    struct walk walk = walk_open(rows, SPLIT_WITH_COMMENTS);
    for (size_t row = 1; header.row == 0 && row <= HEAD_ROWS && walk_next(&walk); row++) {
        header.row = parse_header(&walk.row, &header) ? row : 0;
    }
    if (header.row > 0 && walk_next(&walk)) {
        check_against_edge(&walk.row, &header);
    }
    walk_close(&walk, NULL);
    return header;
}

/* Whether the row is the header again, as where two files were joined. */
static bool edge_header_repeats(const struct edge_header *header, const struct splitter *row) {
    return header->row > 0 && strcmp(splitter_cell(row, header->from), header->from_name) == 0 &&
           strcmp(splitter_cell(row, header->to), header->to_name) == 0 && !cells_has_number(row);
}

bool edges_has_header(const struct rows *rows) {
    return edge_header_find(rows).row > 0;
}

enum {
    MOST_NAMES_COMPARED = 1000 /* a larger graph was not typed by hand */
};

struct edge_list {
    struct reading *reading;
    struct edge_header header;
    size_t first_row; /* of the edges, counting from 1 */
    size_t edges;
    struct place first_place;
    bool has_costs; /* as the first edge has it */
    bool has_doubted;
    bool is_names_then_numbers; /* in every row so far, as in a table of h */
    uint64_t first_to;          /* the first edge's second node, if that is a number */
};

struct edge_row {
    const char *from;
    const char *to;
    const char *cost;
    const char *extra;
};

static struct edge_row split_row(const struct edge_header *header, const struct splitter *row) {
    if (header->row > 0) {
        return (struct edge_row){splitter_cell(row, header->from), splitter_cell(row, header->to),
                                 splitter_cell(row, header->cost),
                                 splitter_cell(row, cells_next_filled(row, header->count))};
    }
    size_t from = cells_next_filled(row, 0);
    size_t to = cells_next_filled(row, from + 1);
    size_t cost = cells_next_filled(row, to + 1);
    return (struct edge_row){splitter_cell(row, from), splitter_cell(row, to),
                             splitter_cell(row, cost),
                             splitter_cell(row, cells_next_filled(row, cost + 1))};
}

/* The first row with a cost; if none has one, the first of two cells. What is above is titles. */
static size_t find_first_row(const struct rows *rows) {
    struct walk walk = walk_open(rows, SPLIT_WITH_COMMENTS);
    size_t with_cost = 0;
    size_t with_two = 0;
    for (size_t row = 1; with_cost == 0 && row <= ASTAR_MAX_EDGES && walk_next(&walk); row++) {
        struct edge_row cells = split_row(&(struct edge_header){0}, &walk.row);
        bool is_prose =
            walk.row.separator == ' ' && *cells.extra != '\0' && !cells_starts_number(cells.extra);
        with_cost = cells_starts_number(cells.cost) && !is_prose ? row : 0;
        with_two = with_two == 0 && *cells.to != '\0' && *cells.cost == '\0' ? row : with_two;
    }
    walk_close(&walk, NULL);
    return with_cost > 0 ? with_cost : with_two;
}

static bool is_digits(const char *cell) {
    return *cell != '\0' && cell[strspn(cell, "0123456789")] == '\0';
}

static bool check_cells(struct edge_row cells, const struct splitter *row,
                        struct diagnostic *error) {
    if (*cells.from == '\0' || *cells.to == '\0') {
        return FAIL(error, row->place, MSG_EDGES_ROW, NO_FILLS);
    }
    /* In `A: B`, the colon would quietly make a second node of each name. */
    if (row->separator == ' ' && cells.from[strlen(cells.from) - 1] == ':') {
        return FAIL(error, row->place, MSG_EDGES_COLON, {"text", cells.from});
    }
    if (row->separator == ',' && is_digits(cells.cost) && is_digits(cells.extra)) {
        return FAIL(error, row->place, MSG_EDGES_SPLIT_NUMBER, {"first", cells.cost},
                    {"second", cells.extra});
    }
    return *cells.extra == '\0' ||
           FAIL(error, row->place, row->separator == ' ' ? MSG_EDGES_WORDS : MSG_EDGES_CELLS,
                {"text", cells.extra});
}

static bool check_like_first(struct edge_list *list, struct edge_row cells,
                             const struct splitter *row) {
    struct diagnostic *error = list->reading->error;
    bool has_cost = *cells.cost != '\0';
    if (list->edges == 0) {
        list->first_place = row->place;
        list->has_costs = has_cost;
        list->first_to = number_parse_count(cells.to, &list->first_to) ? list->first_to : 0;
    }
    if (has_cost != list->has_costs && (!has_cost || cells_is_number(cells.cost))) {
        size_t with = has_cost ? row->place.line : list->first_place.line;
        return FAIL(error, has_cost ? list->first_place : row->place, MSG_EDGES_MIXED,
                    {"line", number_count(with).text});
    }
    return true;
}

static bool take_edge(struct edge_list *list, const struct splitter *row) {
    struct reading *reading = list->reading;
    struct edge_row cells = split_row(&list->header, row);
    struct astar_edge edge = {.cost = ASTAR_UNIT, .both_ways = !reading->options->is_directed};
    if (!check_cells(cells, row, reading->error) || !check_like_first(list, cells, row) ||
        (*cells.cost != '\0' &&
         !cells_cost(reading, row, cells.cost, &edge.cost, &list->has_doubted))) {
        return false;
    }
    list->edges++;
    list->is_names_then_numbers =
        list->is_names_then_numbers && !cells_is_number(cells.from) && cells_is_number(cells.to);
    return build_node(reading, cells.from, row->place, &edge.from) &&
           build_node(reading, cells.to, row->place, &edge.to) &&
           build_edge(reading, edge, row->place);
}

/* A title such as `Romania map 2024` has the shape of an edge, but no other edge meets it. */
static bool is_first_edge_apart(const astar_map *map) {
    size_t count = astar_graph_edge_count(map);
    for (size_t i = 1; i < count; i++) {
        struct astar_edge first = astar_graph_edge(map, 0);
        struct astar_edge edge = astar_graph_edge(map, i);
        if (edge.from == first.from || edge.from == first.to || edge.to == first.from ||
            edge.to == first.to) {
            return false;
        }
    }
    return count > 1;
}

/* A skipped row such as `New York Boston 5` is an edge, if it starts or ends with a node. */
static bool check_title(struct reading *reading, struct titles titles) {
    char *last = strrchr(titles.text, ' ');
    if (last == NULL || !cells_is_number(last + 1)) {
        return true;
    }
    *last = '\0';
    const char *to = strrchr(titles.text, ' ');
    if (to == NULL) {
        return true;
    }
    *strchr(titles.text, ' ') = '\0';
    bool has_node = build_find(reading, titles.text) != ASTAR_NO_NODE ||
                    build_find(reading, to + 1) != ASTAR_NO_NODE;
    return !has_node || FAIL(reading->error, titles.place, MSG_EDGES_WORDS, {"text", last + 1});
}

static void note_twin_names(struct reading *reading) {
    const astar_map *map = reading->problem->map;
    for (astar_node node = 0; node < astar_map_node_count(map) && node < MOST_NAMES_COMPARED;
         node++) {
        const char *name = astar_graph_name(map, node);
        for (astar_node other = 0; other < node && name[1] != '\0'; other++) {
            if (strcasecmp(name, astar_graph_name(map, other)) == 0) {
                NOTE(&reading->problem->notes, reading_place(reading), MSG_EDGES_TWINS,
                     {"first", astar_graph_name(map, other)}, {"second", name});
                return;
            }
        }
    }
}

static void add_notes(const struct edge_list *list) {
    struct reading *reading = list->reading;
    struct notes *notes = &reading->problem->notes;
    struct place place = reading_place(reading);
    if (!reading->options->is_directed) {
        NOTE(notes, place, MSG_EDGES_UNDIRECTED, NO_FILLS);
    }
    if (!list->has_costs) {
        NOTE(notes, place, MSG_IMPORT_NO_COSTS, NO_FILLS);
    } else if (list->header.is_cost_in_doubt && list->header.row > 0) {
        NOTE(notes, place, MSG_EDGES_COST_COLUMN, {"name", list->header.cost_name});
    }
    if (!list->has_costs && list->first_row == 1 && list->edges > 2 &&
        list->first_to == list->edges - 1) {
        NOTE(notes, list->first_place, MSG_EDGES_COUNTS, NO_FILLS);
    } else if (list->header.row == 0 && is_first_edge_apart(reading->problem->map)) {
        NOTE(notes, list->first_place, MSG_EDGES_FIRST_APART, NO_FILLS);
    }
}

bool edges_read(struct reading *reading, const struct rows *rows) {
    struct edge_list list = {.reading = reading, .header = edge_header_find(rows)};
    bool has_header = list.header.row > 0;
    list.is_names_then_numbers = !has_header && reading->asked != FORMAT_EDGES;
    if (has_header) {
        list.first_row = list.header.row + 1;
    } else {
        list.first_row = rows->list != NULL ? 1 : find_first_row(rows);
    }
    build_graph(reading);
    reading->used.directed = true;

    struct titles titles = {0};
    struct walk walk = walk_open(rows, SPLIT_WITH_COMMENTS);
    bool is_read = true;
    for (size_t row = 1; is_read && walk_next(&walk); row++) {
        if (row >= list.first_row) {
            is_read = edge_header_repeats(&list.header, &walk.row) || take_edge(&list, &walk.row);
        } else if (row != list.header.row) {
            titles_add(&titles, &walk.row);
        }
    }
    if (!walk_close(&walk, reading->error) || !is_read) {
        return false;
    }
    if (list.edges > 0 && list.is_names_then_numbers) {
        return FAIL(reading->error, list.first_place, MSG_EDGES_NODE_TABLE, NO_FILLS);
    }
    titles_note(&titles, reading);
    add_notes(&list);
    note_twin_names(reading);
    return has_header || check_title(reading, titles);
}
