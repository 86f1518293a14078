/*
 * Sliding puzzles: header lines, then a row of tiles a line. That is a .puzzle. Other people's
 * files may also have a title or the size above the board, and a second board that is the goal,
 * below it or beside it.
 */
#include "formats/native/header_lines.h"
#include "formats/native/tile_rows.h"
#include "formats/scripts/boards.h"
#include "formats/tables/titles.h"

#include <string.h>

enum {
    LARGEST_FILE = 1 << 20 /* that is tried as a puzzle unasked */
};

struct sheet {
    struct tile_rows rows;
    int after_gap; /* the last row that has an empty line or a label above it */
    bool is_goal_first;
    bool has_labels;
    struct titles titles;
};

/* Such as +---+---+. */
static bool is_rule(const char *line) {
    return line[strspn(line, "+-=|: ")] == '\0' && strlen(line) > ASTAR_MAX_PUZZLE_SIDE;
}

/* PURPOSE_START or PURPOSE_GOAL for words such as "Initial state". */
static enum purpose label_of(const char *text) {
    enum purpose purpose = script_purpose((struct span){text, strcspn(text, " :")});
    return purpose <= PURPOSE_GOAL ? purpose : PURPOSE_NONE;
}

static void take_label(struct sheet *sheet, enum purpose label) {
    sheet->is_goal_first |= label == PURPOSE_GOAL && !sheet->has_labels && sheet->rows.count <= 1;
    sheet->has_labels = true;
}

static bool take_row(struct reading *reading, struct sheet *sheet, const char *line,
                     struct place place) {
    int count = sheet->rows.count;
    if (count > 0 && place.line > sheet->rows.items[count - 1].place.line + 1) {
        sheet->after_gap = count;
    }
    header_anchor(reading, LINE_ROW, (size_t)(count < ASTAR_MAX_PUZZLE_SIDE ? count : 0));
    return tile_rows_add(&sheet->rows, line, place, reading->error);
}

static void take_title(struct sheet *sheet, const char *line, struct place place) {
    if (sheet->titles.count++ == 0) {
        sheet->titles.place = place;
        unicode_copy(sheet->titles.text, sizeof sheet->titles.text, line);
    }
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

static bool take_line(struct reading *reading, struct sheet *sheet, char *line,
                      struct place place) {
    char *key = NULL;
    char *value = NULL;
    if (header_take_comment(reading, line) || is_rule(line) || line[0] == '#') {
        return true;
    }
    if (header_split(line, &key, &value)) {
        enum purpose label = label_of(key);
        if (label != PURPOSE_NONE && label_of(value) != PURPOSE_NONE &&
            tile_rows_tally(value).tiles == 0) {
            *value = '\0'; /* the label of the board beside this one */
        }
        if (label == PURPOSE_NONE ||
            (label == PURPOSE_GOAL && *value != '\0' && header_is_key(key))) {
            return header_take(reading, key, value, place);
        }
        take_label(sheet, label);
        return *value == '\0' || take_row(reading, sheet, value, place);
    }
    erase_arrow(line);
    struct tile_tally tally = tile_rows_tally(line);
    if (tally.tiles == 0 && label_of(line) != PURPOSE_NONE) {
        take_label(sheet, label_of(line));
        return true;
    }
    if (sheet->rows.count == 0 && tally.strays > 0 && tally.strays >= tally.tiles) {
        take_title(sheet, line, place);
        return true;
    }
    return tally.tiles + tally.strays == 0 || take_row(reading, sheet, line, place);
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
    if (boards_are_in_script(reading->source)) {
        return boards_read_script(reading);
    }
    struct sheet sheet = {.after_gap = 0};
    struct lines lines = lines_open(reading->source);
    bool is_read = true;
    for (char *line = NULL; is_read && (line = lines_next_filled(&lines)) != NULL;) {
        is_read = take_line(reading, &sheet, line, lines.place);
    }
    lines_close(&lines);
    if (is_read && sheet.rows.count == 0) {
        return FAIL(reading->error, reading_place(reading), MSG_PUZZLE_NO_BOARD, NO_FILLS);
    }
    tile_rows_stack_halves(&sheet.rows);
    return is_read && take_boards(reading, &sheet);
}

/* What a text is made of, however its rows are arranged. */
struct survey {
    struct tile_tally all;
    bool names_usual_goal;
};

static void survey_line(struct survey *survey, char *line) {
    char *key = NULL;
    char *value = line;
    bool has_key = header_split(line, &key, &value);
    enum purpose label = has_key ? label_of(key) : PURPOSE_NONE;
    for (size_t i = 0; label == PURPOSE_GOAL && i < USUAL_GOAL_COUNT; i++) {
        survey->names_usual_goal |= strcmp(value, usual_goal_names[i]) == 0;
    }
    struct tile_tally tally = tile_rows_tally(value);
    if (has_key) {
        survey->all.tiles += label != PURPOSE_NONE ? tally.tiles : 0;
    } else if (tally.tiles >= tally.strays) {
        survey->all.tiles += tally.tiles;
        survey->all.strays += tally.strays;
        survey->all.blanks += tally.blanks;
        survey->all.underscores += tally.underscores;
    } else {
        survey->all.strays += survey->all.tiles > 0 && label_of(line) == PURPOSE_NONE;
    }
}

enum puzzle_likeness puzzle_likeness(const struct source *source) {
    if (strnlen(source->text, LARGEST_FILE) == LARGEST_FILE) {
        return UNLIKE_A_PUZZLE;
    }
    if (boards_are_in_script(source)) {
        return script_recognizes(source) ? MEANT_AS_A_PUZZLE : SURELY_A_PUZZLE;
    }
    struct survey survey = {.names_usual_goal = false};
    struct lines lines = lines_open(source);
    for (char *line = NULL; (line = lines_next_filled(&lines)) != NULL;) {
        if (strncmp(line, "//", 2) != 0 && !is_rule(line)) {
            survey_line(&survey, line);
        }
    }
    lines_close(&lines);
    struct tile_tally all = survey.all;
    if (all.tiles < 3 || all.tiles > (size_t)MOST_TILE_ROWS * MOST_TILE_ROWS) {
        return UNLIKE_A_PUZZLE;
    }
    /* A matrix may use _ for floor, but hardly just once for each board that it could be. */
    bool may_be_two =
        strstr(source->text, "\n\n") != NULL || (all.underscores == 2 && all.tiles % 2 == 0);
    size_t most_blanks = may_be_two ? 2 : 1;
    bool has_own_blank = all.underscores > 0 && all.blanks <= most_blanks;
    if (all.strays == 0 && (has_own_blank || (survey.names_usual_goal && all.blanks > 0))) {
        return SURELY_A_PUZZLE;
    }
    return has_own_blank && all.strays == 1 ? MEANT_AS_A_PUZZLE : MAYBE_A_PUZZLE;
}

const struct reader puzzle_reader = {NULL, read_puzzle, false};
