/* Matrices: a grid with a number or a mark in each cell. */
#include "base/minmax.h"
#include "formats/build.h"
#include "formats/tables/marks.h"
#include "formats/tables/row_cells.h"
#include "formats/tables/rows.h"
#include "formats/tables/titles.h"
#include "maps/node_name.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

struct matrix {
    struct reading *reading;
    const struct rows *rows;
    bool is_settled; /* as a grid, by a flag or by the file */
    size_t width;
    size_t margin; /* empty columns on the left */
    struct {
        ARRAY_OF(astar_cost);
    } cells;
    struct {
        ARRAY_OF(size_t);
    } lines;
    struct titles titles;
    struct place size_place; /* of a row above the matrix that gives its size */
    astar_cost size[2];
    char goal_letter;
    bool has_zero;
    bool has_one;
    bool has_costs;
    bool has_strokes;
};

static bool is_ragged(struct matrix *matrix, struct place place, size_t count) {
    return FAIL(matrix->reading->error, place, MSG_GRID_RAGGED, {"count", number_count(count).text},
                {"usual", number_count(matrix->width).text});
}

static bool take_cell(struct matrix *matrix, const struct splitter *row, size_t column) {
    const char *cell = splitter_cell(row, column);
    const char *wall = matrix->reading->options->wall;
    astar_cost mark = marks_parse(cell, row->separator);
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
        return FAIL(matrix->reading->error, row->place,
                    *cell == '\0' ? MSG_MATRIX_EMPTY_CELL : MSG_MATRIX_MARK, {"mark", cell},
                    {"column", number_count(column + 1).text});
    }
    matrix->has_zero |= mark == 0;
    matrix->has_one |= mark == ASTAR_UNIT;
    matrix->has_costs |= mark != 0 && mark != ASTAR_UNIT && mark <= ASTAR_MAX_COST;
    matrix->has_strokes |= mark == MARK_WALL || mark == MARK_FLOOR;
    ARRAY_PUSH(&matrix->cells, mark);
    return true;
}

/* Passes over a title, or a row such as "5 7" that gives the size. */
static bool take_title(struct matrix *matrix, const struct splitter *row, struct row_look look) {
    bool is_title =
        look.unknown > 0 && (look.filled != matrix->width || 2 * look.unknown > look.filled);
    is_title = is_title && (2 * look.unknown >= look.filled || look.filled < 3);
    bool is_size = look.filled <= 2 && look.filled < matrix->width && look.costs > 0 &&
                   look.unknown + look.strokes + look.letters == 0 && matrix->size_place.line == 0;
    if (is_size) {
        matrix->size_place = row->place;
        matrix->size[0] = marks_parse(splitter_cell(row, cells_next_filled(row, 0)), ',');
        matrix->size[1] = marks_parse(splitter_cell(row, row->count - 1), ',');
    }
    if (is_title || is_size) {
        titles_add(&matrix->titles, row);
    }
    return is_title || is_size;
}

static bool take_row(struct matrix *matrix, const struct splitter *row) {
    struct reading *reading = matrix->reading;
    bool is_first = matrix->lines.count == 0;
    if (matrix->rows->list == NULL && !matrix->rows->is_packed &&
        (is_first || strchr("#/", *splitter_cell(row, 0)) != NULL)) {
        struct row_look look = marks_look_at(row);
        if (marks_is_comment(row, look) || (is_first && take_title(matrix, row, look))) {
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
        return is_ragged(matrix, row->place, row->count - first);
    }
    if (matrix->width == 3 && matrix->has_costs && !matrix->has_strokes && !matrix->is_settled &&
        !matrix->rows->is_packed) {
        return FAIL(reading->error, row->place, MSG_MATRIX_OR_EDGES, NO_FILLS);
    }
    ARRAY_PUSH(&matrix->lines, row->place.line);
    return build_check_side(reading, matrix->lines.count, row->place);
}

static bool check_size_row(struct matrix *matrix) {
    for (size_t i = 0; matrix->size_place.line > 0 && i < COUNT_OF(matrix->size); i++) {
        if (matrix->size[i] != (astar_cost)matrix->width * ASTAR_UNIT &&
            matrix->size[i] != (astar_cost)matrix->lines.count * ASTAR_UNIT) {
            return FAIL(matrix->reading->error, matrix->size_place, MSG_MATRIX_SIZE,
                        {"width", number_count(matrix->width).text},
                        {"height", number_count(matrix->lines.count).text});
        }
    }
    return true;
}

/* Square, with a zero diagonal and some other entry. */
static bool could_be_adjacency(const struct matrix *matrix, bool if_symmetric) {
    size_t size = matrix->width;
    bool has_entry = false;
    for (size_t i = 0; matrix->lines.count == size && i < matrix->cells.count; i++) {
        astar_cost cell = matrix->cells.items[i];
        size_t mirror = i % size * size + i / size;
        if ((mirror == i && cell != 0) || (if_symmetric && cell != matrix->cells.items[mirror]) ||
            (cell > ASTAR_MAX_COST && cell != MARK_INFINITY)) {
            return false;
        }
        has_entry |= cell != 0;
    }
    return has_entry;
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
        astar_cost given = marks_parse(reading->options->wall, ',');
        *wall = given <= ASTAR_MAX_COST ? given : MARK_WALL;
        reading->used.wall = true;
        return given <= ASTAR_MAX_COST || matrix->has_strokes ||
               FAIL(reading->error, place, MSG_MATRIX_BAD_WALL, {"value", reading->options->wall});
    }
    if (matrix->has_zero && matrix->has_costs) {
        return FAIL(reading->error, place, MSG_MATRIX_MIXED,
                    {"mark", number_exact(likeliest_wall(matrix)).text});
    }
    if (matrix->has_zero) {
        *wall = ASTAR_UNIT;
        NOTE(&reading->problem->notes, place, MSG_MATRIX_ONE_IS_WALL, NO_FILLS);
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
            return FAIL(reading->error, place, MSG_MATRIX_COST, {"mark", number_exact(mark).text});
        }
        astar_grid_set(reading->problem->map, cell, (int)(mark / ASTAR_UNIT));
    }
    return true;
}

/* In a maze of 0 and 1, two other numbers that come once each are often its start and its goal. */
static void note_end_marks(struct matrix *matrix, astar_cost wall) {
    astar_node cells[2];
    size_t count = 0;
    for (astar_node cell = 0; cell < matrix->cells.count; cell++) {
        astar_cost mark = matrix->cells.items[cell];
        if (mark > ASTAR_UNIT && mark <= ASTAR_MAX_COST && mark != wall) {
            cells[count++ % 2] = cell;
        }
    }
    if (count != 2 || !matrix->has_zero ||
        matrix->cells.items[cells[0]] == matrix->cells.items[cells[1]]) {
        return;
    }
    size_t low = matrix->cells.items[cells[0]] > matrix->cells.items[cells[1]];
    struct problem *problem = matrix->reading->problem;
    NOTE(&problem->notes, reading_place(matrix->reading), MSG_MATRIX_END_MARKS,
         {"first", number_exact(matrix->cells.items[cells[low]]).text},
         {"second", number_exact(matrix->cells.items[cells[!low]]).text},
         {"start", node_name(problem->map, cells[low]).text},
         {"goal", node_name(problem->map, cells[!low]).text});
}

static bool build(struct matrix *matrix) {
    struct reading *reading = matrix->reading;
    struct place place = reading_place(reading);
    if (!matrix->is_settled && could_be_adjacency(matrix, true)) {
        return FAIL(reading->error, place, MSG_MATRIX_OR_ADJACENCY, NO_FILLS);
    }
    titles_note(&matrix->titles, reading);
    astar_cost wall = MARK_WALL;
    bool is_built = build_grid(reading, matrix->width, matrix->lines.count, place) &&
                    check_size_row(matrix) && choose_wall(matrix, &wall);
    for (astar_node cell = 0; is_built && cell < matrix->cells.count; cell++) {
        is_built = fill_cell(matrix, cell, wall);
    }
    if (is_built && !matrix->is_settled && could_be_adjacency(matrix, false)) {
        NOTE(&reading->problem->notes, place, MSG_MATRIX_MAYBE_ADJACENCY, NO_FILLS);
    }
    if (is_built) {
        note_end_marks(matrix, wall);
    }
    return is_built;
}

bool matrix_read(struct reading *reading, const struct rows *rows) {
    struct matrix matrix = {
        .reading = reading,
        .rows = rows,
        .is_settled = reading->asked == FORMAT_MATRIX || reading->asked == FORMAT_MAZE ||
                      reading->options->wall != NULL || reading->has_cell_ends,
        .width = marks_usual_width(rows),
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
