/* Edge lists: from, to and an optional cost. */
#include "formats/build.h"
#include "formats/tables/columns.h"
#include "formats/tables/node_table.h"
#include "formats/tables/rows.h"
#include "maps/node_name.h"
#include "text/unicode.h"

#include <string.h>
#include <strings.h>

/* The row that names the columns. */
struct edge_header {
    size_t row; /* counting from 1; 0 if there is no header */
    size_t count;
    size_t from;
    size_t to;
    size_t cost; /* may be NO_COLUMN */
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
                                   .cost = cells_find_heading(row, columns_cost_names)};
    if (header->cost != NO_COLUMN && header->from == NO_COLUMN) {
        header->from = cells_find_heading(row, weak_from_words);
    }
    if (header->cost != NO_COLUMN && header->to == NO_COLUMN) {
        header->to = cells_find_heading(row, weak_to_words);
    }
    if (header->from == NO_COLUMN || header->to == NO_COLUMN || cells_has_number(row)) {
        return false;
    }
    /* Split by spaces, "From Arad to Bucharest" is a title. */
    size_t distance =
        header->from < header->to ? header->to - header->from : header->from - header->to;
    return row->separator != ' ' || distance == 1 || (row->count == 3 && header->cost != NO_COLUMN);
}

static struct edge_header edge_header_find(const struct rows *rows) {
    struct edge_header header = {0};
    struct walk walk = walk_open(rows, SPLIT_WITH_COMMENTS);
    for (size_t row = 1; header.row == 0 && row <= HEAD_ROWS && walk_next(&walk); row++) {
        header.row = parse_header(&walk.row, &header) ? row : 0;
    }
    walk_close(&walk, NULL);
    return header;
}

bool edges_has_header(const struct rows *rows) {
    return edge_header_find(rows).row > 0;
}

enum {
    SURVEYED_ROWS = 1000,      /* that show which columns hold numbers */
    MOST_NAMES_COMPARED = 1000 /* a larger graph was not typed by hand */
};

struct edge_list {
    struct reading *reading;
    struct edge_header header;
    struct walk top;  /* which stays on the header's row */
    size_t direction; /* the column that says which way an edge goes, or NO_COLUMN */
    size_t first_row; /* of the edges, counting from 1 */
    size_t edges;
    struct place first_place;
    bool has_costs;             /* as the first edge has it */
    bool is_names_then_numbers; /* in every row so far, as in a table of h */
    bool is_headed_h;
    bool is_literal;   /* so that no comma is inside a number */
    uint64_t first_to; /* the first edge's second node, if that is a number */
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

/* Any two words pass for an edge, so a text is a map only once it has a header or a cost. */
static bool check_cells(const struct edge_list *list, struct edge_row cells,
                        const struct splitter *row) {
    struct diagnostic *error = list->reading->error;
    enum error_class class = list->has_costs || list->header.row > 0 ? ERROR_INVALID : ERROR_NO_MAP;
    if (*cells.from == '\0' || *cells.to == '\0') {
        return FAIL_AS(class, error, row->place, MSG_EDGES_ROW, NO_FILLS);
    }
    /* In `A: B`, the colon would quietly make a second node of each name. */
    if (row->separator == ' ' && cells.from[strlen(cells.from) - 1] == ':') {
        return FAIL(error, row->place, MSG_EDGES_COLON, {"text", cells.from});
    }
    if (cells_is_number(cells.cost) && cells_is_number(cells.extra)) {
        if (row->width > 4 && cells_is_number(cells.from) && cells_is_number(cells.to)) {
            return FAIL(error, row->place, MSG_EDGES_MATRIX_ROW, NO_FILLS);
        }
        bool may_be_one = !list->is_literal && row->separator == ',' && row->width == 4 &&
                          is_digits(cells.cost) && is_digits(cells.extra);
        return FAIL(error, row->place, may_be_one ? MSG_EDGES_SPLIT_NUMBER : MSG_EDGES_TWO_NUMBERS,
                    {"first", cells.cost}, {"second", cells.extra});
    }
    if (*cells.extra != '\0' && class == ERROR_NO_MAP && list->first_row == 0 &&
        !cells_has_number(row) && row->separator == ' ') {
        return FAIL_AS(class, error, row->place, MSG_EDGES_FEW, NO_FILLS);
    }
    return *cells.extra == '\0' ||
           FAIL_AS(class, error, row->place,
                   row->separator == ' ' ? MSG_EDGES_WORDS : MSG_EDGES_CELLS,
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
    struct edge_row headings = split_row(&list->header, &list->top.row);
    if (list->header.row > 0 && strcmp(cells.from, headings.from) == 0 &&
        strcmp(cells.to, headings.to) == 0 && !cells_has_number(row)) {
        return true; /* the header again, as where two files were joined */
    }
    struct astar_edge edge = {.cost = ASTAR_UNIT, .both_ways = !reading->options->is_directed};
    if (!check_cells(list, cells, row) || !check_like_first(list, cells, row) ||
        (*cells.cost != '\0' && !cells_cost(reading, row, cells.cost, &edge.cost))) {
        return false;
    }
    if (list->direction != NO_COLUMN && list->direction != list->header.cost) {
        direction_apply(reading, splitter_cell(&list->top.row, list->direction),
                        splitter_cell(row, list->direction), row->place, &edge);
    }
    list->edges++;
    list->is_headed_h |= list->edges == 1 && node_files_heads_h(row);
    bool has_value =
        cells_is_number(cells.to) || cells_is_infinity(cells.to) || strchr("=:", *cells.to) != NULL;
    list->is_names_then_numbers &= list->is_headed_h ? has_value || list->edges == 1
                                                     : has_value && !cells_is_number(cells.from);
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

/*
 * A row that was skipped is a spoiled edge if it names nodes: two before what should be a cost, or
 * one in a row such as `New York Boston 5`.
 */
static bool check_titles(const struct edge_list *list, const struct rows *rows) {
    struct reading *reading = list->reading;
    struct walk walk = walk_open(rows, SPLIT_WITH_COMMENTS);
    const struct splitter *row = &walk.row;
    bool is_fine = true;
    for (size_t number = 1; is_fine && number < list->first_row && walk_next(&walk); number++) {
        bool is_node[3];
        for (size_t i = 0; i < COUNT_OF(is_node); i++) {
            is_node[i] = build_find(reading, splitter_cell(row, i)) != ASTAR_NO_NODE;
        }
        const char *last = splitter_cell(row, row->count - 1);
        if (row->width == 3 && is_node[0] && is_node[1] && !is_node[2]) {
            is_fine = FAIL(reading->error, row->place, MSG_NUMBER_MALFORMED,
                           {"value", splitter_cell(row, 2)});
        } else if (row->count > 3 && cells_is_number(last) &&
                   (is_node[0] ||
                    build_find(reading, splitter_cell(row, row->count - 2)) != ASTAR_NO_NODE)) {
            is_fine =
                FAIL(reading->error, row->place,
                     row->separator == ' ' ? MSG_EDGES_WORDS : MSG_EDGES_CELLS, {"text", last});
        }
    }
    walk_close(&walk, NULL);
    return is_fine;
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
    direction_note_both_ways(reading);
    if (!list->has_costs) {
        reading->has_guessed_costs = true;
        NOTE(notes, place, MSG_IMPORT_NO_COSTS, NO_FILLS);
    }
    bool may_count = !list->has_costs && list->first_row == 1 && list->edges > 2;
    if (may_count && list->first_to == list->edges - 1) {
        NOTE(notes, list->first_place, MSG_EDGES_COUNTS, NO_FILLS);
    } else if (list->header.row == 0 && is_first_edge_apart(reading->problem->map)) {
        NOTE(notes, list->first_place, MSG_EDGES_FIRST_APART, NO_FILLS);
    }
}

/* Whether the first column only counts the rows, from the one that `walk` is on. */
static bool counts_rows(struct walk *walk) {
    uint64_t first = 0;
    uint64_t number = 0;
    size_t count = 1;
    bool is_count = number_parse_count(splitter_cell(&walk->row, 0), &first);
    for (; is_count && count < HEAD_ROWS && walk_next(walk); count++) {
        is_count =
            number_parse_count(splitter_cell(&walk->row, 0), &number) && number == first + count;
    }
    return is_count && count > 1;
}

/*
 * Under headings that are not known here, the first two of several columns are still the nodes,
 * unless the second and third could be, after a column that names or numbers the edges.
 */
static bool find_other_header(const struct reading *reading, const struct rows *rows,
                              struct edge_header *header) {
    *header = (struct edge_header){.to = 1, .cost = NO_COLUMN};
    struct place place = NOWHERE;
    struct walk walk = walk_open(rows, SPLIT_WITH_COMMENTS);
    size_t fewest = reading->options->cost_column != NULL ? 3 : 4;
    size_t row = 1;
    for (; row <= HEAD_ROWS && walk_next(&walk) && !cells_has_number(&walk.row); row++) {
        bool is_full = cells_count_filled(&walk.row) == walk.row.count;
        header->count = is_full && (walk.row.separator != ' ' || fewest == 3) ? walk.row.count : 0;
        place = walk.row.place;
    }
    bool fits = header->count >= fewest && walk.row.width >= header->count &&
                walk.row.count <= header->count && cells_has_number(&walk.row);
    header->row = fits ? row - 1 : 0;
    bool is_unclear = fits && header->count > 3 &&
                      (!cells_starts_number(splitter_cell(&walk.row, 2)) || counts_rows(&walk));
    walk_close(&walk, NULL);
    return !is_unclear || FAIL(reading->error, place, MSG_EDGES_WHICH_NODES, NO_FILLS);
}

static bool choose_columns(struct edge_list *list, const struct rows *rows) {
    struct edge_header *header = &list->header;
    const struct splitter *top = &list->top.row;
    struct walk walk = walk_open(rows, SPLIT_WITH_COMMENTS);
    for (size_t row = 1; row <= header->row; row++) {
        walk_next(&list->top);
        walk_next(&walk);
    }
    for (size_t i = 0; i < top->count; i++) {
        const char *name = splitter_cell(top, i);
        if (list->direction == NO_COLUMN ? direction_is_field(name) : direction_is_switch(name)) {
            list->direction = i;
        }
    }
    struct columns columns = {.count = 0};
    if (header->cost != list->direction) {
        columns_add(&columns, splitter_cell(top, header->cost), true);
    }
    for (size_t row = 0; row < SURVEYED_ROWS && walk_next(&walk); row++) {
        for (size_t i = 0; i < walk.row.count; i++) {
            const char *cell = splitter_cell(&walk.row, i);
            if (i != header->from && i != header->to && cells_starts_number(cell) &&
                !(direction_is_bit(cell) && direction_is_switch(splitter_cell(top, i)))) {
                columns_add(&columns, splitter_cell(top, i),
                            cells_is_number(cell) || header->count == 3);
            }
        }
    }
    const char *cost = NULL;
    bool is_chosen = columns_choose_cost(list->reading, &columns, &cost);
    header->cost = NO_COLUMN;
    for (size_t i = top->count; cost != NULL && i-- > 0;) {
        struct heading column;
        unicode_copy(column.name, sizeof column.name, splitter_cell(top, i));
        header->cost = strcmp(column.name, cost) == 0 ? i : header->cost;
    }
    walk_close(&walk, NULL);
    return is_chosen;
}

/* The names that start with # and stand second in a row. A row that has one is no comment. */
static astar_map *find_hashed_nodes(const struct edge_list *list, const struct rows *rows) {
    if (rows->list != NULL || strchr(rows->source->text, '#') == NULL) {
        return NULL;
    }
    astar_map *nodes = names_new();
    struct walk walk = walk_open(rows, SPLIT_WITH_COMMENTS);
    walk.row.shows_hashed_rows = true;
    while (walk_next(&walk)) {
        struct edge_row cells = split_row(&list->header, &walk.row);
        const char *other = splitter_cell(&walk.row, 1);
        if (*other == '#' && other[1] != '\0' && strcmp(splitter_cell(&walk.row, 0), "#") != 0 &&
            *cells.extra == '\0') {
            char *name = unicode_normalize(other);
            names_add(nodes, name);
            free(name);
        }
    }
    walk_close(&walk, NULL);
    return nodes;
}

/* Rows of a name and numbers, wholly above or below the edges, describe the edges' nodes. */
static bool check_one_meaning(struct reading *reading, const struct rows *rows) {
    struct walk walk = walk_open(rows, SPLIT_WITH_COMMENTS);
    size_t counts[2] = {0, 0}; /* of edges, and of such rows */
    size_t changes = 0;
    struct place place = NOWHERE;
    bool was_node = false;
    bool has_positions = false;
    while (changes < 2 && walk_next(&walk)) {
        struct edge_row cells = split_row(&(struct edge_header){0}, &walk.row);
        bool is_node = cells_is_number(cells.to);
        if (cells_is_number(cells.from)) {
            changes += *cells.cost != '\0' ? 2 : 0;
        } else if (is_node || cells_is_number(cells.cost)) {
            bool is_change = counts[0] + counts[1] > 0 && is_node != was_node;
            place = is_change ? walk.row.place : place;
            changes += is_change;
            counts[is_node]++;
            was_node = is_node;
            has_positions |= is_node && *cells.cost != '\0';
        }
    }
    walk_close(&walk, NULL);
    return changes != 1 || counts[1] < 2 ||
           FAIL(reading->error, place, MSG_EDGES_TWO_TABLES,
                {"flag", has_positions ? "--positions" : "--h-table"});
}

/* Rows that mostly end in a cell such as Sibiu:140 list a node's neighbors, and are no edges. */
static bool check_no_neighbors(struct reading *reading, const struct rows *rows) {
    struct walk walk = walk_open(rows, SPLIT_WITH_COMMENTS);
    size_t seen = 0;
    size_t listing = 0;
    for (; seen < HEAD_ROWS && walk_next(&walk); seen++) {
        const char *last = splitter_cell(&walk.row, walk.row.count - 1);
        const char *colon = strrchr(last, ':');
        if (colon != NULL && strchr(splitter_cell(&walk.row, 0), ':') == NULL &&
            cells_is_number(colon + 1 + strspn(colon + 1, " ")) && listing++ == 0) {
            diagnostic_set_as(ERROR_INVALID, reading->error, walk.row.place, MSG_EDGES_NEIGHBORS,
                              (const struct fill[]){{"text", last}, NO_FILLS});
        }
    }
    walk_close(&walk, NULL);
    return listing < 2 || 2 * listing < seen;
}

static bool read_edges(struct edge_list *list, const struct rows *rows) {
    struct reading *reading = list->reading;
    bool has_header = list->header.row > 0;
    list->is_names_then_numbers = !has_header && reading->asked != FORMAT_EDGES;
    if (has_header) {
        list->first_row = list->header.row + 1;
    } else {
        list->first_row = rows->list != NULL ? 1 : find_first_row(rows);
    }
    struct titles titles = {0};
    struct walk walk = walk_open(rows, SPLIT_WITH_COMMENTS);
    bool is_read = !has_header || choose_columns(list, rows);
    for (size_t row = 1; is_read && walk_next(&walk); row++) {
        if (row >= list->first_row) {
            is_read = take_edge(list, &walk.row);
        } else if (row != list->header.row) {
            titles_add(&titles, &walk.row);
        }
    }
    if (!walk_close(&walk, reading->error) || !is_read) {
        return false;
    }
    /* Prose or a program has a line here and there with the shape of an edge. */
    if (!has_header && titles.count > 2 && titles.count > list->edges &&
        reading->asked != FORMAT_EDGES) {
        return FAIL_AS(ERROR_NO_MAP, reading->error, titles.place, MSG_EDGES_FEW, NO_FILLS);
    }
    if (list->edges > 0 && list->is_names_then_numbers) {
        return FAIL_AS(ERROR_NO_MAP, reading->error, list->first_place, MSG_EDGES_NODE_TABLE,
                       NO_FILLS);
    }
    titles_note(&titles, reading);
    add_notes(list);
    note_twin_names(reading);
    return has_header || check_titles(list, rows);
}

bool edges_read(struct reading *reading, const struct rows *rows) {
    struct edge_list list = {.reading = reading,
                             .header = edge_header_find(rows),
                             .direction = NO_COLUMN,
                             .is_literal = rows->list != NULL};
    if (list.header.row == 0 && reading->asked != FORMAT_EDGES &&
        !check_no_neighbors(reading, rows)) {
        return false;
    }
    if (list.header.row == 0 && !find_other_header(reading, rows, &list.header)) {
        return false;
    }
    build_graph(reading);
    reading->used.directed = true;
    bool is_positional = list.header.row == 0 || (list.header.from == 0 && list.header.to == 1);
    if (reading->asked != FORMAT_EDGES && is_positional && !check_one_meaning(reading, rows)) {
        return false;
    }
    astar_map *nodes = find_hashed_nodes(&list, rows);
    struct rows all = *rows;
    all.nodes = nodes;
    list.top = walk_open(&all, SPLIT_WITH_COMMENTS);
    bool is_read = read_edges(&list, &all);
    walk_close(&list.top, NULL);
    astar_map_free(nodes);
    return is_read;
}
