/* Adjacency matrices: the cell in row A and column B is the cost from A to B. */
#include "base/memory.h"
#include "formats/build.h"
#include "formats/tables/rows.h"
#include "maps/node_name.h"

#include <string.h>
#include <strings.h>

/* Where the names are. */
struct frame {
    size_t top_row; /* counting from 1; 0 if there are no names along the top */
    size_t first_name;
    bool has_side;
    size_t side;
    size_t first_entry;
};

enum {
    LEAST_STAND_IN = 99, /* for infinity */
    STAND_IN_RATIO = 10  /* to the next largest cost, if it is no round number */
};

struct adjacency {
    struct reading *reading;
    struct frame frame;
    size_t size;
    size_t rows;
    bool *has_row;
    bool has_free_zeros; /* no edge is written another way, so a 0 off the diagonal is an edge */
    size_t zero_line;    /* of the first such 0 */
    bool has_gaps;       /* some two nodes have no edge */
    struct arcs arcs;
};

static bool is_blank(const char *cell) {
    return *cell == '\0' || strcmp(cell, "-") == 0 || cells_is_infinity(cell);
}

static size_t count_entries(const struct splitter *row, size_t first) {
    size_t entries = 0;
    for (size_t i = first; i < row->count; i++) {
        entries += is_blank(splitter_cell(row, i)) || cells_is_number(splitter_cell(row, i));
    }
    return entries;
}

static size_t find_name(const struct splitter *top, size_t first, const char *name) {
    for (size_t i = first; i < top->count; i++) {
        if (strcmp(splitter_cell(top, i), name) == 0) {
            return i;
        }
    }
    return NO_COLUMN;
}

/* Numbers are names only if the top counts up from the first row's. */
static bool counts_up(const struct splitter *top, size_t first, const char *side) {
    uint64_t start = 0;
    uint64_t value = 0;
    bool is_counting = number_parse_count(side, &start);
    for (size_t i = first; is_counting && i < top->count; i++) {
        is_counting =
            number_parse_count(splitter_cell(top, i), &value) && value == start + i - first;
    }
    return is_counting;
}

/* A row with a wall or a floor is a grid's. */
static bool has_strokes(const struct splitter *row) {
    for (size_t i = 0; i < row->count; i++) {
        const char *cell = splitter_cell(row, i);
        if (cell[0] != '\0' && cell[1] == '\0' && strchr("#%._", cell[0]) != NULL) {
            return true;
        }
    }
    return false;
}

/* Whether `top` holds the names, given the row below it. Its corner is empty, a label or absent. */
static bool fits_frame(const struct splitter *top, const struct splitter *below,
                       struct frame *frame) {
    size_t side = cells_next_filled(below, 0);
    const char *name = splitter_cell(below, side);
    const char *corner = splitter_cell(top, side);
    bool is_first_name = strcmp(corner, name) == 0 && find_name(top, side + 1, name) == NO_COLUMN;
    bool lacks_corner = *corner != '\0' && (below->count > top->count || is_first_name);
    size_t first = lacks_corner ? side : side + 1;
    *frame = (struct frame){0, first, true, side, side + 1};
    if (top->count < first + 2 || has_strokes(below) || below->count <= side ||
        (*corner != '\0' && count_entries(below, side + 1) != below->count - side - 1) ||
        2 * count_entries(below, side + 1) < below->count - side - 1) {
        return false;
    }
    size_t size = top->count - first;
    if (count_entries(top, first) > 0) {
        bool has_label = strlen(corner) > 1 && !cells_starts_number(corner);
        bool is_framed = *corner == '\0' || (size > 2 && (lacks_corner || has_label));
        return is_framed && below->width == side + 1 + size && counts_up(top, first, name);
    }
    /* A misspelled name on the side should get this reader's error. */
    bool has_named_side = !cells_is_number(name) && *corner == '\0';
    return below->width >= side + 1 + size &&
           (find_name(top, first, name) != NO_COLUMN || has_named_side);
}

/* With --input-format, a row of names over rows of as many numbers is enough. */
static bool fits_top_alone(const struct splitter *top, const struct splitter *below) {
    return top->count > 1 && count_entries(top, 0) == 0 && below->width == top->count &&
           count_entries(below, 0) == below->count;
}

static struct frame find_frame(const struct rows *rows, bool is_asked) {
    struct walk top = walk_open(rows, SPLIT_WITH_COMMENTS);
    struct walk below = walk_open(rows, SPLIT_WITH_COMMENTS);
    struct frame frame = {0};
    bool has_rows = !rows->is_packed && walk_next(&below);
    for (size_t row = 1; has_rows && frame.top_row == 0 && row <= HEAD_ROWS; row++) {
        has_rows = walk_next(&top) && walk_next(&below);
        if (has_rows && fits_frame(&top.row, &below.row, &frame)) {
            frame.top_row = row;
        } else {
            bool fits = has_rows && is_asked && fits_top_alone(&top.row, &below.row);
            frame = (struct frame){.top_row = fits ? row : 0};
        }
    }
    walk_close(&top, NULL);
    walk_close(&below, NULL);
    return frame;
}

bool adjacency_has_names(const struct rows *rows) {
    return find_frame(rows, false).top_row > 0;
}

/* With no names along the top, the nodes count from 0. */
static bool take_names(struct adjacency *matrix, const struct splitter *row) {
    bool is_named = matrix->frame.top_row > 0;
    matrix->size = is_named ? row->count - matrix->frame.first_name : row->width;
    matrix->has_row = memory_new(matrix->size + 1, sizeof(bool));
    for (size_t i = 0; i < matrix->size; i++) {
        struct number number = number_count(i);
        const char *name =
            is_named ? splitter_cell(row, matrix->frame.first_name + i) : number.text;
        astar_node node = 0;
        if (!build_node(matrix->reading, name, row->place, &node)) {
            return false;
        }
        if (node != i) {
            return FAIL(matrix->reading->error, row->place, MSG_ADJACENCY_TWICE, {"name", name});
        }
    }
    return true;
}

static bool find_row_node(struct adjacency *matrix, const struct splitter *row, astar_node *node) {
    struct reading *reading = matrix->reading;
    *node = (astar_node)matrix->rows++;
    if (!matrix->frame.has_side) {
        return *node < matrix->size || FAIL(reading->error, row->place, MSG_ADJACENCY_TALL,
                                            {"size", number_count(matrix->size).text});
    }
    const char *name = splitter_cell(row, matrix->frame.side);
    *node = build_find(reading, name);
    for (astar_node other = 0; *node == ASTAR_NO_NODE && other < matrix->size; other++) {
        if (strcasecmp(name, astar_graph_name(reading->problem->map, other)) == 0) {
            *node = other;
        }
    }
    if (*node == ASTAR_NO_NODE) {
        const char *nearest = node_nearest_name(reading->problem->map, name);
        return FAIL(reading->error, row->place,
                    nearest != NULL ? MSG_ADJACENCY_SIDE_NEAR : MSG_ADJACENCY_SIDE, {"name", name},
                    {"nearest", nearest != NULL ? nearest : ""});
    }
    return !matrix->has_row[*node] ||
           FAIL(reading->error, row->place, MSG_ADJACENCY_TWICE, {"name", name});
}

/* inf, -1, or what --wall names. */
static bool is_no_edge(struct reading *reading, const char *cell, struct cell_number number) {
    const char *wall = reading->options->wall;
    struct cell_number named = splitter_number(wall != NULL ? wall : "", ',');
    bool is_wall = wall != NULL && (strcasecmp(cell, wall) == 0 ||
                                    (named.fault != NUMBER_MALFORMED &&
                                     number.fault == named.fault && number.value == named.value));
    reading->used.wall |= is_wall;
    return is_wall || cells_is_infinity(cell) || number.value == -ASTAR_UNIT;
}

static bool spells_out_no_edge(const struct adjacency *matrix, const struct rows *rows) {
    struct walk walk = walk_open(rows, SPLIT_WITH_COMMENTS);
    const struct splitter *row = &walk.row;
    bool is_found = false;
    for (size_t number = 1; !is_found && walk_next(&walk); number++) {
        bool is_data = number > matrix->frame.top_row &&
                       (matrix->frame.top_row > 0 || 2 * count_entries(row, 0) > row->count);
        for (size_t i = matrix->frame.first_entry; is_data && i < row->count; i++) {
            const char *cell = splitter_cell(row, i);
            is_found |= is_no_edge(matrix->reading, cell, splitter_number(cell, row->separator));
        }
    }
    walk_close(&walk, NULL);
    return is_found;
}

static bool take_row(struct adjacency *matrix, const struct splitter *row) {
    struct reading *reading = matrix->reading;
    size_t first = matrix->frame.first_entry;
    struct astar_edge edge = {0};
    if (!find_row_node(matrix, row, &edge.from)) {
        return false;
    }
    matrix->has_row[edge.from] = true;
    /* Some spreadsheets leave out the empty cells that end a row. Spaces cannot hold one at all. */
    bool may_be_short = matrix->frame.has_side && row->separator != ' ';
    if (row->count > first + matrix->size || (row->width < first + matrix->size && !may_be_short)) {
        return FAIL(reading->error, row->place, MSG_ADJACENCY_ROW,
                    {"count", number_count(row->width - first).text},
                    {"size", number_count(matrix->size).text});
    }
    for (; first + edge.to < row->count; edge.to++) {
        const char *cell = splitter_cell(row, first + edge.to);
        struct cell_number number = splitter_number(cell, row->separator);
        bool is_zero = number.fault == NUMBER_OK && number.value == 0 &&
                       !build_warn_if_rounded(reading, cell, 0, row->place);
        if (is_blank(cell) || is_no_edge(reading, cell, number) ||
            (is_zero && (!matrix->has_free_zeros || edge.from == edge.to))) {
            matrix->has_gaps |= edge.from != edge.to;
            continue;
        }
        matrix->zero_line = is_zero && matrix->zero_line == 0 ? row->place.line : matrix->zero_line;
        if (number.fault == NUMBER_TOO_LARGE) {
            return DOUBT(reading, TRY_MARK, row->place, MSG_ADJACENCY_HUGE, {"mark", cell},
                         {"limit", number_exact(ASTAR_MAX_COST).text});
        }
        if (!cells_cost(reading, row, cell, &edge.cost) ||
            !arcs_add(reading, &matrix->arcs, edge, row->place)) {
            return false;
        }
    }
    return true;
}

/*
 * Programs write infinity as a number such as 999 or 1000, or as one that dwarfs every cost. Where
 * the matrix has another way to write no edge, it takes more to raise the doubt.
 */
static bool check_stand_in(const struct adjacency *matrix) {
    struct arc largest = {.cost = 0};
    astar_cost next = 0;
    for (size_t i = 0; i < matrix->arcs.count; i++) {
        struct arc arc = matrix->arcs.items[i];
        if (arc.from != arc.to && arc.cost > largest.cost) {
            next = largest.cost;
            largest = arc;
        } else if (arc.cost < largest.cost && arc.cost > next) {
            next = arc.cost;
        }
    }
    struct number number = number_exact(largest.cost);
    const char *digits = number.text;
    bool is_nines = digits[strspn(digits, "9")] == '\0';
    bool is_round = is_nines || (digits[0] == '1' && digits[1 + strspn(digits + 1, "0")] == '\0');
    astar_cost ratio = next > 0 ? largest.cost / next : 1;
    bool is_doubted = matrix->has_gaps ? (is_nines && strlen(digits) > 2) ||
                                             ratio >= (astar_cost)STAND_IN_RATIO * STAND_IN_RATIO
                                       : is_round || ratio >= STAND_IN_RATIO;
    struct reading *reading = matrix->reading;
    return largest.cost < LEAST_STAND_IN * ASTAR_UNIT || !is_doubted ||
           FAIL(reading->error, reading_line(reading, largest.line), MSG_ADJACENCY_STAND_IN,
                {"value", digits});
}

static bool finish(struct adjacency *matrix) {
    struct reading *reading = matrix->reading;
    struct place place = reading_place(reading);
    for (astar_node node = 0; node < matrix->size; node++) {
        if (!matrix->has_row[node]) {
            return FAIL(reading->error, place, MSG_ADJACENCY_SHORT,
                        {"name", astar_graph_name(reading->problem->map, node)});
        }
    }
    bool is_directed = reading->options->is_directed;
    bool both_ways = !is_directed && arcs_pair(&matrix->arcs);
    reading->used.directed = true;
    if (!both_ways && !is_directed) {
        NOTE(&reading->problem->notes, place, MSG_ADJACENCY_DIRECTED, NO_FILLS);
    }
    if (matrix->frame.top_row == 0 && matrix->size > 0) {
        NOTE(&reading->problem->notes, place, MSG_ADJACENCY_NUMBERED,
             {"last", number_count(matrix->size - 1).text});
    }
    if (matrix->zero_line > 0) {
        NOTE(&reading->problem->notes, ((struct place){place.file, matrix->zero_line}),
             MSG_ADJACENCY_FREE, NO_FILLS);
    }
    return (reading->used.wall || reading->options->is_as_written || check_stand_in(matrix)) &&
           arcs_build(reading, &matrix->arcs, both_ways);
}

static bool is_title(const struct adjacency *matrix, const struct splitter *row, size_t number) {
    if (matrix->frame.top_row > 0) {
        return number < matrix->frame.top_row;
    }
    return matrix->has_row == NULL && (row->width == 1 || 2 * count_entries(row, 0) <= row->count);
}

bool adjacency_read(struct reading *reading, const struct rows *rows) {
    struct adjacency matrix = {.reading = reading, .frame = find_frame(rows, true)};
    matrix.has_free_zeros = spells_out_no_edge(&matrix, rows);
    build_graph(reading);
    struct titles titles = {0};
    struct walk walk = walk_open(rows, SPLIT_WITH_COMMENTS);
    bool is_read = true;
    for (size_t row = 1; is_read && walk_next(&walk); row++) {
        if (rows->list == NULL && is_title(&matrix, &walk.row, row)) {
            titles_add(&titles, &walk.row);
        } else {
            is_read = (matrix.has_row != NULL || take_names(&matrix, &walk.row)) &&
                      (row == matrix.frame.top_row || take_row(&matrix, &walk.row));
        }
    }
    titles_note(&titles, reading);
    is_read = walk_close(&walk, reading->error) && is_read && finish(&matrix);
    free(matrix.has_row);
    ARRAY_FREE(&matrix.arcs);
    return is_read;
}
