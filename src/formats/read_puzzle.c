/* .puzzle: header lines, then a row of tiles a line. */
#include "formats/header_lines.h"
#include "formats/reader.h"
#include "maps/board.h"
#include "text/number.h"

#include <string.h>

struct rows {
    struct board board;
    struct place places[ASTAR_MAX_PUZZLE_SIDE];
};

static bool take_row(struct reading *reading, struct rows *rows, char *line, struct place place) {
    struct board *board = &rows->board;
    int count = 0;
    char *rest = NULL;
    for (char *word = strtok_r(line, " \t,", &rest); word != NULL;
         word = strtok_r(NULL, " \t,", &rest), count++) {
        int tile = board_parse_tile((struct span){word, strlen(word)});
        if (tile < 0) {
            return FAIL(reading->error, place, MSG_BOARD_NO_TILE, {"value", word});
        }
        if (count == ASTAR_MAX_PUZZLE_SIDE || board->height == ASTAR_MAX_PUZZLE_SIDE) {
            return FAIL(reading->error, place, MSG_BOARD_SIZE, NO_FILLS);
        }
        board->tiles[board_cells(board) + count] = (uint8_t)tile;
    }
    if (board->height > 0 && count != board->width) {
        return FAIL(reading->error, place, MSG_GRID_RAGGED,
                    {"count", number_count((uint64_t)count).text},
                    {"usual", number_count((uint64_t)board->width).text});
    }
    header_anchor(reading, LINE_ROW, (size_t)board->height);
    board->width = count;
    rows->places[board->height++] = place;
    return true;
}

static bool read_puzzle(struct reading *reading) {
    struct rows rows = {0};
    struct lines lines = lines_open(reading->source);
    bool is_read = true;
    for (char *line = NULL; is_read && (line = lines_next_filled(&lines)) != NULL;) {
        char *key = NULL;
        char *value = NULL;
        if (!header_take_comment(reading, line)) {
            is_read = header_split(line, &key, &value)
                          ? header_take(reading, key, value, lines.place)
                          : take_row(reading, &rows, line, lines.place);
        }
    }
    lines_close(&lines);
    struct problem *problem = reading->problem;
    if (is_read && library_checked(astar_puzzle_new(rows.board.width, rows.board.height,
                                                    &problem->map)) != ASTAR_OK) {
        return FAIL(reading->error, reading_place(reading), MSG_BOARD_SIZE, NO_FILLS);
    }
    if (!is_read || !board_check(&rows.board, rows.places, reading->error)) {
        return false;
    }
    problem->setup.start = board_node(problem->map, &rows.board);
    problem->is_own_format = true;
    return true;
}

/* A table whose blank is _ can be nothing else. */
static bool recognizes_puzzle(const struct reading *reading) {
    struct lines lines = lines_open(reading->source);
    bool has_blank = false;
    bool is_table = true;
    for (char *line = NULL; is_table && (line = lines_next_filled(&lines)) != NULL;) {
        char *key = NULL;
        char *value = NULL;
        if (strncmp(line, "//", 2) != 0) {
            bool has_key = header_split(line, &key, &value);
            is_table = has_key ? header_is_key(key) : line[strspn(line, "0123456789_ \t,")] == '\0';
            has_blank |= !has_key && strchr(line, '_') != NULL;
        }
    }
    lines_close(&lines);
    return is_table && has_blank;
}

const struct reader puzzle_reader = {recognizes_puzzle, read_puzzle, false};
