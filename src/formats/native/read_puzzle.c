/*
 * Sliding puzzles: header lines, then a row of tiles a line. That is a .puzzle. Other people's
 * files may also have a title or the size above the board, and a second board that is the goal,
 * below it or beside it.
 */
#include "formats/detect/margins.h"
#include "formats/native/header_lines.h"
#include "formats/native/tile_rows.h"
#include "formats/scripts/parts.h"
#include "formats/tables/rows.h"

#include <string.h>

enum {
    LARGEST_FILE = 1 << 20 /* that is tried as a puzzle unasked */
};

struct sheet {
    struct reading *reading; /* NULL while the text is only looked at */
    struct diagnostic *error;
    struct tile_tally all; /* of the lines that are meant as rows */
    struct tile_rows rows;
    int after_gap; /* the last row that has an empty line or a label above it */
    bool is_goal_first;
    bool has_labels;
    bool names_board; /* as its goal */
    bool is_marked;   /* in a way that no grid is */
    size_t width;     /* of the last line, in tiles */
    struct titles titles;
    size_t holes; /* fields that commas leave empty */
    int hole_row; /* the last of those */
    size_t hole_column;
};

/* Such as +---+---+. */
static bool is_rule(const char *line) {
    return line[strspn(line, "+-=|: ")] == '\0' && strlen(line) > ASTAR_MAX_PUZZLE_SIDE;
}

static void take_label(struct sheet *sheet, enum purpose label) {
    sheet->is_goal_first |= label == PURPOSE_GOAL && !sheet->has_labels && sheet->rows.count <= 1;
    sheet->has_labels = true;
}

static void find_hole(struct sheet *sheet, const char *line) {
    size_t column = 0;
    for (const char *at = line; strchr(line, ',') != NULL && at != NULL; column++) {
        at += column > 0;
        if (strchr(",", at[strspn(at, " ")]) != NULL) {
            sheet->holes++;
            sheet->hole_row = sheet->rows.count;
            sheet->hole_column = column;
        }
        at = strchr(at, ',');
    }
}

/* In a table that has no blank, the one empty field is the blank. */
static void fill_hole(struct sheet *sheet) {
    if (sheet->holes != 1 || sheet->all.blanks > 0 || sheet->hole_row >= sheet->rows.count) {
        return;
    }
    struct tile_row *row = &sheet->rows.items[sheet->hole_row];
    size_t at = sheet->hole_column;
    if (row->count < sheet->rows.items[sheet->hole_row == 0].count && at <= (size_t)row->count) {
        memmove(row->tiles + at + 1, row->tiles + at, (size_t)row->count++ - at);
        row->tiles[at] = BLANK_TILE;
    }
}

static bool take_row(struct sheet *sheet, const char *line, struct place place) {
    int count = sheet->rows.count;
    if (count > 0 && place.line > sheet->rows.items[count - 1].place.line + 1) {
        sheet->after_gap = count;
    }
    if (sheet->reading != NULL) {
        header_anchor(sheet->reading, LINE_ROW,
                      (size_t)(count < ASTAR_MAX_PUZZLE_SIDE ? count : 0));
    }
    find_hole(sheet, line);
    tile_rows_count(&sheet->all, line);
    sheet->width = tile_rows_tally(line).tiles;
    sheet->is_marked |= strpbrk(line, "/|[(") != NULL;
    return tile_rows_add(&sheet->rows, line, place, sheet->error);
}

/* An arrow may lead from a board to the one beside it. Between two numbers it is an edge. */
static void erase_arrow(char *line) {
    static const char *const arrows[] = {"-->", "->", "==>", "=>", "→", "⇒"};
    for (size_t i = 0; i < COUNT_OF(arrows); i++) {
        char *arrow = strstr(line, arrows[i]);
        size_t length = strlen(arrows[i]);
        struct tile_tally right = tile_rows_tally(arrow != NULL ? arrow + length : "");
        struct tile_tally all = tile_rows_tally(arrow != NULL ? line : "");
        size_t words = right.tiles + right.strays;
        if (arrow != NULL && words > 1 && all.tiles + all.strays == 2 * words + 1) {
            memset(arrow, ' ', length);
        }
    }
}

/* A # that only cells follow is a wall. */
static void erase_comment(char *row) {
    for (char *at = row + 1; *at != '\0'; at++) {
        bool is_hashed = *at == '#' && at[strspn(at, "#.0123456789SG,; \t")] != '\0';
        if (is_hashed || (*at == '/' && at[1] == '/')) {
            *at = '\0';
            return;
        }
    }
}

static bool take_key(struct sheet *sheet, char *key, char *value, struct place place) {
    enum purpose label = margins_label(key);
    if (label != PURPOSE_NONE && *value != '\0') {
        erase_comment(value);
        value = unicode_trim(value);
    }
    size_t tiles = tile_rows_tally(value).tiles;
    if (label != PURPOSE_NONE && margins_label(value) != PURPOSE_NONE && tiles == 0) {
        *value = '\0'; /* the label of the board beside this one */
    }
    bool is_cell = tiles == 2 && strchr(value, ',') != NULL;
    if (label != PURPOSE_NONE && !is_cell &&
        (label != PURPOSE_GOAL || *value == '\0' || !header_is_key(key))) {
        take_label(sheet, label);
        return *value == '\0' || take_row(sheet, value, place);
    }
    for (size_t i = 0; label == PURPOSE_GOAL && i < USUAL_GOAL_COUNT; i++) {
        sheet->names_board |= tiles > 3 || strcmp(value, usual_goal_names[i]) == 0;
    }
    return sheet->reading == NULL || header_take(sheet->reading, key, value, place);
}

static bool take_line(struct sheet *sheet, char *line, struct place place) {
    char *key = NULL;
    char *value = NULL;
    bool is_comment = sheet->reading != NULL ? header_take_comment(sheet->reading, line)
                                             : strncmp(line, "//", 2) == 0;
    if (is_comment || is_rule(line) || line[0] == '#') {
        return true;
    }
    if (strcspn(line, "#/") < strcspn(line, ":")) {
        erase_comment(line);
    }
    if (header_split(line, &key, &value)) {
        return take_key(sheet, key, value, place);
    }
    erase_arrow(line);
    struct tile_tally tally = tile_rows_tally(line);
    if (tally.tiles == 0 && margins_label(line) != PURPOSE_NONE) {
        take_label(sheet, margins_label(line));
        return true;
    }
    if (sheet->rows.count == 0 && tally.strays > 0 && tally.strays >= tally.tiles) {
        titles_add_line(&sheet->titles, line, place);
        return true;
    }
    return tally.tiles + tally.strays == 0 || take_row(sheet, line, place);
}

/* Looking goes on past a fault, to see how near the text comes to a board. */
static bool take_lines(struct sheet *sheet, const struct source *source) {
    struct lines lines = lines_open(source);
    bool is_read = true;
    for (char *line = NULL;
         (is_read || sheet->reading == NULL) && (line = lines_next_filled(&lines)) != NULL;) {
        is_read &= take_line(sheet, line, lines.place);
    }
    lines_close(&lines);
    fill_hole(sheet);
    tile_rows_stack_halves(&sheet->rows);
    return is_read;
}

/* The row at which a second board begins, or the count of rows if there is only one board. */
static int find_second(const struct sheet *sheet, int first) {
    const struct tile_rows *rows = &sheet->rows;
    int half = first + (rows->count - first) / 2;
    int gap = sheet->after_gap;
    if (tile_rows_are_board(rows, first, rows->count)) {
        return rows->count;
    }
    if (gap > first + 1 && gap + 1 < rows->count &&
        (tile_rows_are_board(rows, first, gap) || tile_rows_are_board(rows, gap, rows->count))) {
        return gap;
    }
    bool is_halved =
        2 * half == first + rows->count &&
        (tile_rows_are_board(rows, first, half) || tile_rows_are_board(rows, half, rows->count));
    return is_halved ? half : rows->count;
}

/* "3", "3 4" or "3x4", either way round; or the number of tiles, as in "8" or "15". */
static bool gives_size(const struct tile_row *row, int width, int height) {
    int first = row->tiles[0];
    int last = row->tiles[row->count - 1];
    bool is_pair = row->count == 2 || (row->count == 3 && row->tiles[1] == BLANK_TILE);
    if (is_pair && first * last == width * height && (first == width || last == width)) {
        return true;
    }
    int number = row->count == 1 ? first : 10 * first + last;
    return row->count <= 2 &&
           ((number == width && number == height) || number == width * height - 1);
}

static bool starts_with_size(const struct sheet *sheet) {
    const struct tile_rows *rows = &sheet->rows;
    return rows->count > 2 && !tile_rows_are_board(rows, 0, find_second(sheet, 0)) &&
           gives_size(&rows->items[0], rows->items[1].count, find_second(sheet, 1) - 1);
}

static bool take_boards(struct reading *reading, const struct sheet *sheet) {
    const struct tile_rows *rows = &sheet->rows;
    struct notes *notes = &reading->problem->notes;
    int first = starts_with_size(sheet);
    int second = find_second(sheet, first);
    bool has_goal = second < rows->count;
    struct board boards[2];
    if (!tile_rows_board(rows, first, second, &boards[0], reading->error) ||
        (has_goal && !tile_rows_board(rows, second, rows->count, &boards[1], reading->error))) {
        return false;
    }
    titles_note(&sheet->titles, reading);
    if (first > 0) {
        NOTE(notes, rows->items[0].place, MSG_MARGIN_COUNTS, NO_FILLS);
    }
    bool is_swapped = has_goal && sheet->is_goal_first;
    tile_rows_set_start(reading, &boards[is_swapped]);
    reading->problem->is_own_format =
        first == 0 && !has_goal && !sheet->has_labels && sheet->titles.count == 0;
    if (has_goal && !sheet->has_labels) {
        NOTE(notes, rows->items[second].place, MSG_PUZZLE_SECOND_BOARD, NO_FILLS);
    }
    return !has_goal || tile_rows_set_goal(reading, &boards[!is_swapped],
                                           rows->items[is_swapped ? first : second].place);
}

static bool read_puzzle(struct reading *reading) {
    if (boards_fit(reading) != FITS_NOT) {
        return boards_read_script(reading);
    }
    struct sheet sheet = {.reading = reading, .error = reading->error};
    bool is_read = take_lines(&sheet, reading->source);
    if (is_read && sheet.rows.count == 0) {
        return FAIL_AS(ERROR_NO_MAP, reading->error, reading_place(reading), MSG_PUZZLE_NO_BOARD,
                       NO_FILLS);
    }
    return is_read && take_boards(reading, &sheet);
}

/* Whether hardly a tile comes more often than there are boards. */
static bool is_nearly_a_board(const struct sheet *sheet) {
    const struct tile_tally *all = &sheet->all;
    size_t sized = sheet->rows.count > 3 && sheet->rows.items[0].count == 1;
    size_t extra = 0;
    for (size_t tile = 1; tile < COUNT_OF(all->times); tile++) {
        extra += all->times[tile] > all->blanks ? all->times[tile] - all->blanks : 0;
    }
    if (all->blanks == 0 || all->blanks > 2 || all->tiles < 3 ||
        all->strays + extra > 1 + sized + all->tiles / 16) {
        return sheet->names_board && all->tiles > 3;
    }
    /* Without a mark of its own, it must be a rectangle that no other reader would take. */
    size_t width = (size_t)sheet->rows.items[sized].count;
    return all->underscores > 0 || sheet->names_board ||
           (all->dots == 0 && sheet->titles.count == 0 && width > 2 && all->tiles > 2 * width &&
            all->tiles - sized == width * ((size_t)sheet->rows.count - sized) &&
            (!sized || sheet->rows.items[0].tiles[0] == width) &&
            all->highest <= all->tiles / all->blanks);
}

static enum text_fit fit_puzzle(const struct reading *reading) {
    if (strnlen(reading->source->text, LARGEST_FILE) == LARGEST_FILE) {
        return FITS_NOT;
    }
    enum text_fit in_script = boards_fit(reading);
    if (in_script != FITS_NOT) {
        return in_script;
    }
    struct diagnostic unused;
    struct sheet sheet = {.error = &unused};
    const struct tile_rows *rows = &sheet.rows;
    bool has_wall = reading->options->wall != NULL;
    bool is_read = take_lines(&sheet, reading->source) && rows->count > 0;
    int first = is_read && starts_with_size(&sheet);
    int second = is_read ? find_second(&sheet, first) : 0;
    if (!tile_rows_are_board(rows, first, second) ||
        (second < rows->count && !tile_rows_are_board(rows, second, rows->count))) {
        return !has_wall && is_nearly_a_board(&sheet) && !script_recognizes(reading->source)
                   ? FITS_SYNTAX
                   : FITS_NOT;
    }
    /* Without a flag, a grid has nothing around it, and three columns of numbers are none. */
    bool is_grid =
        has_wall || (sheet.all.dots > 0 && sheet.titles.count == 0 && sheet.after_gap != second &&
                     (sheet.width != 3 || reading->drawing.kind != DRAWING_NONE));
    bool is_terrain = is_grid && !sheet.has_labels && !sheet.is_marked && !sheet.names_board &&
                      sheet.all.highest <= ASTAR_MAX_TERRAIN;
    bool is_edges = sheet.titles.count > 0 &&
                    edges_has_header(&(struct rows){.source = reading->source}) &&
                    !sheet.has_labels;
    return is_terrain || is_edges ? FITS_ALSO : FITS_WHOLE;
}

const struct reader puzzle_reader = {fit_puzzle, read_puzzle, false};
