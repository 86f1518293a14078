/* Matrices: a grid with a number or a mark in each cell. */
#include "base/minmax.h"
#include "formats/build.h"
#include "formats/tables/columns.h"
#include "formats/tables/rows.h"
#include "maps/node_name.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

/* A cell is a number, or one of these, which no number that can be read equals. */
#define MARK_UNKNOWN (ASTAR_MAX_COST + 1)
#define MARK_WALL (ASTAR_MAX_COST + 2)
#define MARK_FLOOR (ASTAR_MAX_COST + 3)
#define MARK_START (ASTAR_MAX_COST + 4)
#define MARK_GOAL (ASTAR_MAX_COST + 5)
#define MARK_INFINITY (ASTAR_MAX_COST + 6)

/* How many of a row's cells are of each sort. */
struct row_look {
    size_t filled;
    size_t strokes; /* # and . */
    size_t letters; /* marks that could be the names of nodes */
    size_t costs;   /* numbers other than 0 and 1 */
    size_t unknown;
    unsigned seen; /* a wall counts as both a 0 and a 1 */
};

enum {
    SAMPLE_ROWS = 60,
    SEEN_0 = 1,
    SEEN_1 = 2
};

static astar_cost parse_character(char mark) {
    if (isdigit((unsigned char)mark)) {
        return (mark - '0') * ASTAR_UNIT;
    }
    if (strchr("#%Xx", mark) != NULL) {
        return MARK_WALL;
    }
    if (strchr("._", mark) != NULL) {
        return MARK_FLOOR;
    }
    if (strchr("Ss", mark) != NULL) {
        return MARK_START;
    }
    return strchr("GEFgef", mark) != NULL ? MARK_GOAL : MARK_UNKNOWN;
}

static astar_cost parse_mark(const char *cell, char separator) {
    if (cell[0] != '\0' && cell[1] == '\0') {
        return parse_character(cell[0]);
    }
    if (cells_is_infinity(cell)) {
        return MARK_INFINITY;
    }
    if (strcasecmp(cell, "true") == 0 || strcasecmp(cell, "false") == 0) {
        return strcasecmp(cell, "true") == 0 ? ASTAR_UNIT : 0;
    }
    struct cell_number number = splitter_number(cell, separator);
    if (number.fault == NUMBER_TOO_LARGE) {
        return ASTAR_MAX_COST;
    }
    return number.fault == NUMBER_OK ? number.value : MARK_UNKNOWN;
}

static struct row_look look_at(const struct splitter *row) {
    struct row_look look = {0};
    for (size_t i = cells_next_filled(row, 0); i < row->count; i = cells_next_filled(row, i + 1)) {
        const char *cell = splitter_cell(row, i);
        astar_cost mark = parse_mark(cell, row->separator);
        look.filled++;
        look.seen |= (mark == 0 ? SEEN_0 : 0U) | (mark == ASTAR_UNIT ? SEEN_1 : 0U) |
                     (mark == MARK_WALL ? SEEN_0 | SEEN_1 : 0U);
        if (mark == MARK_UNKNOWN) {
            look.unknown++;
        } else if (mark > ASTAR_MAX_COST && mark != MARK_INFINITY) {
            *(isalpha((unsigned char)*cell) ? &look.letters : &look.strokes) += 1;
        } else {
            look.costs += mark != 0 && mark != ASTAR_UNIT;
        }
    }
    return look;
}

/* A row that starts with # and goes on in words. */
static bool is_comment(const struct splitter *row, struct row_look look) {
    const char *first = splitter_cell(row, 0);
    return separator_is_comment(first) && look.unknown > 0 &&
           (row->separator == ' ' ? look.unknown >= look.strokes : 2 * look.unknown > look.filled);
}

struct sample {
    struct row_look rows[SAMPLE_ROWS];
    size_t count;
    size_t width;
    unsigned seen;
    bool heads_costs; /* a cell of the first row is a heading such as "cost" */
};

static struct sample take_sample(const struct rows *rows) {
    struct sample sample = {.count = 0};
    struct walk walk = walk_open(rows, SPLIT_EVERYTHING);
    for (size_t row = 0; sample.count < SAMPLE_ROWS && row < ASTAR_MAX_SIDE && walk_next(&walk);
         row++) {
        sample.rows[sample.count] = look_at(&walk.row);
        sample.heads_costs |= row == 0 && walk.row.separator != ' ' &&
                              cells_find_heading(&walk.row, columns_cost_names) != NO_COLUMN;
        sample.count += !is_comment(&walk.row, sample.rows[sample.count]);
    }
    walk_close(&walk, NULL);

    /* A row of marks outweighs a row of words, and of two as common the wider wins. */
    size_t most = 0;
    for (size_t i = 0; i < sample.count; i++) {
        size_t votes = 0;
        sample.seen |= sample.rows[i].seen;
        for (size_t j = 0; j < sample.count; j++) {
            size_t weight = sample.rows[j].unknown == 0 ? 3 : 2;
            votes += sample.rows[j].filled == sample.rows[i].filled ? weight : 0;
        }
        if (votes > most || (votes == most && sample.rows[i].filled > sample.width)) {
            most = votes;
            sample.width = sample.rows[i].filled;
        }
    }
    return sample;
}

bool matrix_recognizes(const struct rows *rows, bool has_wall_flag) {
    struct sample sample = take_sample(rows);
    struct row_look all = {0};
    size_t counted = 0;
    size_t clean_rows = 0;
    for (const struct row_look *row = sample.rows; row < sample.rows + sample.count; row++) {
        bool is_title = counted == 0 && 2 * row->unknown > row->filled && row->costs == 0;
        if (row->filled == sample.width && !is_title) {
            all.strokes += row->strokes;
            all.letters += row->letters;
            all.costs += row->costs;
            all.unknown += row->unknown;
            counted++;
            clean_rows += row->unknown == 0;
        }
    }
    if (sample.heads_costs && sample.rows->filled == sample.width && !has_wall_flag) {
        return false; /* no column of a grid is named for the cost */
    }
    if (sample.width >= 4 && all.strokes == 0 && all.unknown > 0 &&
        all.letters + all.unknown == 2 * counted) {
        return false; /* two names, and then numbers */
    }
    if (sample.width > 3 || all.strokes > 0 || has_wall_flag) {
        return counted > 0 &&
               (3 * all.unknown < counted * sample.width || all.strokes > all.unknown);
    }
    /* As narrow as an edge list, so the nodes' names must tell. */
    if (sample.width < 2 || counted == 0 || 2 * clean_rows < counted ||
        all.letters + all.unknown > counted) {
        return false;
    }
    return all.costs == 0 || (sample.width == 3 && all.unknown == 0);
}

struct matrix {
    struct reading *reading;
    const struct rows *rows;
    bool is_settled; /* as a grid, by a flag or by the file */
    size_t width;
    bool has_walls; /* so that it would be misread if a stray mark were made the wall */
    size_t margin;  /* empty columns on the left */
    struct {
        ARRAY_OF(astar_cost);
    } cells;
    struct {
        ARRAY_OF(size_t);
    } lines;
    struct titles titles;
    bool has_headings; /* the last title has a cell above each column */
    char goal_letter;
    size_t crosses; /* cells that hold x */
    bool has_zero;
    bool has_one;
    bool has_costs;
    bool has_strokes;
    bool has_usual_ends; /* a lone 2 for the start and a lone 3 for the goal */
};

static bool take_cell(struct matrix *matrix, const struct splitter *row, size_t column) {
    const char *cell = splitter_cell(row, column);
    const char *wall = matrix->reading->options->wall;
    astar_cost mark = parse_mark(cell, row->separator);
    if (wall != NULL && mark > ASTAR_MAX_COST && strcasecmp(cell, wall) == 0) {
        mark = MARK_WALL;
    }
    if (mark == MARK_GOAL) {
        /* With two letters, one may be a mark of something else, such as E for empty. */
        char letter = (char)toupper((unsigned char)*cell);
        mark = matrix->goal_letter == '\0' || matrix->goal_letter == letter ? mark : MARK_UNKNOWN;
        matrix->goal_letter = letter;
    }
    if (mark == MARK_UNKNOWN) {
        return DOUBT(matrix->reading, TRY_ADJACENCY | (matrix->has_walls ? 0 : TRY_MARK),
                     row->place, *cell == '\0' ? MSG_MATRIX_EMPTY_CELL : MSG_MATRIX_MARK,
                     {"mark", cell}, {"column", number_count(column + 1).text});
    }
    matrix->crosses += strcasecmp(cell, "x") == 0;
    matrix->has_zero |= mark == 0;
    matrix->has_one |= mark == ASTAR_UNIT;
    matrix->has_costs |= mark != 0 && mark != ASTAR_UNIT && mark <= ASTAR_MAX_COST;
    matrix->has_strokes |= mark == MARK_WALL || mark == MARK_FLOOR;
    ARRAY_PUSH(&matrix->cells, mark);
    return true;
}

static bool take_title(struct matrix *matrix, const struct splitter *row, struct row_look look) {
    bool is_title = look.unknown > 0 &&
                    (look.filled != matrix->width || 2 * look.unknown > look.filled) &&
                    (2 * look.unknown >= look.filled || look.filled < 3);
    if (is_title) {
        titles_add(&matrix->titles, row);
        matrix->has_headings = look.filled == matrix->width && row->separator != ' ';
    }
    return is_title;
}

static bool take_row(struct matrix *matrix, const struct splitter *row) {
    struct reading *reading = matrix->reading;
    bool is_first = matrix->lines.count == 0;
    if (matrix->rows->list == NULL && !matrix->rows->is_packed &&
        (is_first || strchr("#/", *splitter_cell(row, 0)) != NULL)) {
        struct row_look look = look_at(row);
        if (is_comment(row, look) || (is_first && take_title(matrix, row, look))) {
            return true;
        }
    }
    if (is_first && row->count > matrix->width) {
        matrix->margin = cells_next_filled(row, 0);
    }
    size_t first = min_size(matrix->margin, cells_next_filled(row, 0));
    if (!build_check_side(reading, row->count - first, row->place)) {
        return false;
    }
    for (size_t column = first; column < row->count; column++) {
        if (!take_cell(matrix, row, column)) {
            return false;
        }
    }
    if (row->count - first != matrix->width) {
        bool is_preface = is_first && 2 * row->count < matrix->width;
        return FAIL(reading->error, row->place, is_preface ? MSG_MATRIX_PREFACE : MSG_GRID_RAGGED,
                    {"count", number_count(row->count - first).text},
                    {"usual", number_count(matrix->width).text});
    }
    if (matrix->width == 3 && matrix->has_costs && !matrix->has_strokes && !matrix->is_settled &&
        !matrix->rows->is_packed) {
        return DOUBT(reading, TRY_EDGES | TRY_ADJACENCY | TRY_GRID, row->place, MSG_MATRIX_OR_EDGES,
                     NO_FILLS);
    }
    ARRAY_PUSH(&matrix->lines, row->place.line);
    return build_check_side(reading, matrix->lines.count, row->place);
}

/* Square, with a diagonal of 0 or of inf, and some other entry. */
static bool could_be_adjacency(const struct matrix *matrix, bool if_symmetric) {
    size_t size = matrix->width;
    bool has_entry = false;
    for (size_t i = 0; matrix->lines.count == size && i < matrix->cells.count; i++) {
        astar_cost cell = matrix->cells.items[i];
        size_t mirror = i % size * size + i / size;
        if ((mirror == i &&
             cell != (matrix->cells.items[0] == MARK_INFINITY ? MARK_INFINITY : 0)) ||
            (if_symmetric && cell != matrix->cells.items[mirror]) ||
            (cell > ASTAR_MAX_COST && cell != MARK_INFINITY)) {
            return false;
        }
        has_entry |= cell != 0 && mirror != i;
    }
    return has_entry;
}

/* Four columns of numbers, of which the first two differ in every row. */
static bool could_be_edges(const struct matrix *matrix) {
    bool could_be = matrix->width == 4 && !matrix->is_settled && !matrix->has_strokes;
    for (size_t i = 0; could_be && i < matrix->cells.count; i += matrix->width) {
        could_be = matrix->cells.items[i] != matrix->cells.items[i + 1];
    }
    return could_be && !could_be_adjacency(matrix, false);
}

/* A negative number, else the largest. */
static astar_cost likeliest_wall(const struct matrix *matrix) {
    astar_cost wall = 0;
    for (size_t i = 0; wall >= 0 && i < matrix->cells.count; i++) {
        astar_cost mark = matrix->cells.items[i];
        wall = mark < 0 || (mark > wall && mark <= ASTAR_MAX_COST) ? mark : wall;
    }
    return wall;
}

/* The number that stands for a wall, or MARK_WALL if none does. */
static bool choose_wall(struct matrix *matrix, astar_cost *wall) {
    struct reading *reading = matrix->reading;
    struct place place = reading_place(reading);
    *wall = MARK_WALL;
    if (reading->options->wall != NULL) {
        astar_cost given = parse_mark(reading->options->wall, ',');
        *wall = given <= ASTAR_MAX_COST ? given : MARK_WALL;
        reading->used.wall = true;
        return given <= ASTAR_MAX_COST || matrix->has_strokes ||
               FAIL(reading->error, place, MSG_MATRIX_BAD_WALL, {"value", reading->options->wall});
    }
    if (matrix->has_zero && matrix->has_costs && !matrix->has_usual_ends) {
        return DOUBT(reading, TRY_ADJACENCY | TRY_ZERO | TRY_ONE | TRY_MARK, place,
                     MSG_MATRIX_MIXED, {"mark", number_exact(likeliest_wall(matrix)).text});
    }
    if (matrix->has_zero && matrix->has_one && matrix->crosses == 1) {
        return FAIL(reading->error, place, MSG_MATRIX_LONE_X, NO_FILLS);
    }
    if (matrix->has_zero) {
        *wall = ASTAR_UNIT;
        reading->has_guessed_wall = matrix->has_one;
        if (matrix->has_one) {
            NOTE(&reading->problem->notes, place, MSG_MATRIX_ONE_IS_WALL, NO_FILLS);
        }
    } else if (matrix->has_one || matrix->has_costs) {
        NOTE(&reading->problem->notes, place, MSG_MATRIX_COSTS, NO_FILLS);
    }
    return true;
}

static bool fill_cell(struct matrix *matrix, astar_node cell, astar_cost wall) {
    struct reading *reading = matrix->reading;
    astar_cost mark = matrix->cells.items[cell];
    struct place place = {reading->source->name, matrix->lines.items[cell / matrix->width]};
    if (mark == wall || mark == MARK_WALL || mark == MARK_INFINITY) {
        astar_grid_set(reading->problem->map, cell, ASTAR_WALL);
    } else if (mark == MARK_START || mark == MARK_GOAL) {
        return build_mark(reading, mark == MARK_START ? OPTION_START : OPTION_GOAL, cell, place);
    } else if (mark != MARK_FLOOR && mark != 0) {
        if (mark < 0 || mark % ASTAR_UNIT != 0 || mark > ASTAR_MAX_TERRAIN * ASTAR_UNIT) {
            return DOUBT(reading, TRY_ADJACENCY | TRY_MARK, place, MSG_MATRIX_COST,
                         {"mark", number_exact(mark).text});
        }
        astar_grid_set(reading->problem->map, cell, (int)(mark / ASTAR_UNIT));
    }
    return true;
}

/* In a maze of 0 and 1, two other numbers that come once each are often its start and its goal. */
static void find_end_marks(struct matrix *matrix) {
    struct reading *reading = matrix->reading;
    const astar_cost *marks = matrix->cells.items;
    astar_cost wall =
        parse_mark(reading->options->wall != NULL ? reading->options->wall : "1", ',');
    astar_node cells[2];
    size_t count = 0;
    for (astar_node cell = 0; cell < matrix->cells.count; cell++) {
        bool is_other = marks[cell] != 0 && marks[cell] != ASTAR_UNIT && marks[cell] != wall;
        if (marks[cell] == MARK_START || marks[cell] == MARK_GOAL) {
            return;
        }
        if (is_other && marks[cell] <= ASTAR_MAX_COST) {
            cells[count++ % 2] = cell;
        }
    }
    reading->has_end_marks = count == 2 && matrix->has_zero && marks[cells[0]] != marks[cells[1]];
    if (reading->has_end_marks) {
        size_t low = marks[cells[0]] > marks[cells[1]];
        reading->end_marks[0] = cells[low];
        reading->end_marks[1] = cells[!low];
        matrix->has_usual_ends = marks[cells[low]] == 2 * ASTAR_UNIT &&
                                 marks[cells[!low]] == 3 * ASTAR_UNIT &&
                                 (matrix->is_settled || !could_be_adjacency(matrix, false));
    }
}

void matrix_settle_end_marks(struct reading *reading) {
    struct problem *problem = reading->problem;
    const astar_node *cells = reading->end_marks;
    const struct setup *setup = &problem->setup;
    int marks[2];
    bool is_end[2];
    for (size_t i = 0; i < 2; i++) {
        marks[i] = astar_grid_terrain(problem->map)[cells[i]];
        is_end[i] =
            cells[i] == setup->start || (setup->goal_count == 1 && cells[i] == setup->goals[0]);
    }
    bool are_ends = is_end[0] && is_end[1];
    bool is_floor = are_ends || (marks[0] == 2 && marks[1] == 3 && (is_end[0] || is_end[1]));
    for (size_t i = 0; is_floor && i < 2; i++) {
        astar_grid_set(problem->map, cells[i], ASTAR_FLOOR);
    }
    NOTE(&problem->notes, reading_place(reading), is_floor ? MSG_MATRIX_ENDS : MSG_MATRIX_END_MARKS,
         {"first", number_count((uint64_t)marks[0]).text},
         {"second", number_count((uint64_t)marks[1]).text},
         {"start", node_name(problem->map, cells[0]).text},
         {"goal", node_name(problem->map, cells[1]).text});
}

static bool build(struct matrix *matrix) {
    struct reading *reading = matrix->reading;
    struct place place = reading_place(reading);
    if (!matrix->is_settled && could_be_adjacency(matrix, true)) {
        /* Terrain does not mirror itself by chance, though walls may. */
        bool is_weighted = matrix->has_costs && likeliest_wall(matrix) > 0;
        return DOUBT(reading, is_weighted ? TRY_ADJACENCY : TRY_ADJACENCY | TRY_GRID, place,
                     MSG_MATRIX_OR_ADJACENCY, NO_FILLS);
    }
    if (matrix->has_headings && matrix->has_costs && could_be_edges(matrix)) {
        return DOUBT(reading, TRY_EDGES | TRY_GRID, place, MSG_MATRIX_OR_WIDE_EDGES, NO_FILLS);
    }
    titles_note(&matrix->titles, reading);
    astar_cost wall = MARK_WALL;
    find_end_marks(matrix);
    bool is_built = build_grid(reading, matrix->width, matrix->lines.count, place) &&
                    choose_wall(matrix, &wall);
    for (astar_node cell = 0; is_built && cell < matrix->cells.count; cell++) {
        is_built = fill_cell(matrix, cell, wall);
    }
    if (!is_built && reading->error->class == ERROR_AMBIGUOUS && could_be_edges(matrix)) {
        reading->error->message = MSG_MATRIX_OR_WIDE_EDGES;
    }
    if (is_built && !matrix->is_settled && could_be_adjacency(matrix, false)) {
        NOTE(&reading->problem->notes, place, MSG_MATRIX_MAYBE_ADJACENCY, NO_FILLS);
    }
    if (is_built && matrix->has_usual_ends) {
        return build_mark(reading, OPTION_START, reading->end_marks[0], place) &&
               build_mark(reading, OPTION_GOAL, reading->end_marks[1], place);
    }
    return is_built;
}

bool matrix_read(struct reading *reading, const struct rows *rows) {
    struct sample sample = take_sample(rows);
    struct matrix matrix = {
        .reading = reading,
        .rows = rows,
        .is_settled = reading->asked == FORMAT_MATRIX || reading->asked == FORMAT_MAZE ||
                      reading->options->wall != NULL || reading->has_cell_ends,
        .width = sample.width,
        .has_walls = sample.seen == (SEEN_0 | SEEN_1),
    };
    struct walk walk = walk_open(rows, SPLIT_EVERYTHING);
    bool is_read = true;
    while (is_read && walk_next(&walk)) {
        is_read = take_row(&matrix, &walk.row);
    }
    is_read = walk_close(&walk, reading->error) && is_read;
    /* A row too long for the splitter is past the lower limit on a grid's side. */
    is_read = build_check_side(reading, walk.row.fault != MSG_NONE ? walk.row.count : 0,
                               walk.row.place) &&
              is_read && build(&matrix);
    ARRAY_FREE(&matrix.cells);
    ARRAY_FREE(&matrix.lines);
    return is_read;
}
